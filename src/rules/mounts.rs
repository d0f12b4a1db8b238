//! Mounts: hatching one, and the trick that each does.

use super::flames::damage;
use super::movement::can_enter;
use super::{
    Bombs, Dir, Event, Events, Flames, Map, Player, Players, Round, SECOND, Secrets, Settings, Terrain,
    Ticks, Tile,
};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

/// How long a hop or a munch takes.
pub const TRICK: Ticks = SECOND / 2;
const HOPPER_REST: Ticks = SECOND;
/// How many times its rider's speed a dasher runs at.
pub const DASH: u32 = 3;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum MountKind {
    Hopper,
    Dasher,
    Muncher,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mount {
    pub kind: MountKind,
    pub hatched_at: Ticks,
    /// During a trick, which cannot be steered.
    pub trick_began: Option<Ticks>,
    pub ready_at: Ticks,
}

impl MountKind {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    pub const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Player {
    pub(super) fn hatch(&mut self, settings: &Settings, round: &Round, secrets: &Secrets) {
        let kind = settings.mounts[secrets.dice(round).for_mount(self, settings.mounts.len())];
        self.mount = Some(Mount { kind, hatched_at: round.tick, trick_began: None, ready_at: 0 });
    }

    /// The mount whose trick is under way.
    pub fn trick(&self) -> Option<MountKind> {
        self.mount.filter(|mount| mount.trick_began.is_some()).map(|mount| mount.kind)
    }

    /// In mid-hop. Their tile is already the one that they will land on, and nothing there touches them yet.
    pub fn is_airborne(&self) -> bool {
        self.trick() == Some(MountKind::Hopper)
    }

    /// The tile that a trick that way lands on, sets off for or eats, if it can be done now.
    pub fn trick_target(&self, dir: Dir, now: Ticks, map: &Map, bombs: &Bombs) -> Option<Tile> {
        let mount = self.mount.filter(|mount| mount.trick_began.is_none() && now >= mount.ready_at)?;
        let (ahead, is_open) = (self.tile.step(dir), |tile: &Tile| can_enter(self, *tile, map, bombs));
        match mount.kind {
            MountKind::Hopper if map.terrain(ahead) == Terrain::Gate => None,
            MountKind::Hopper => Some(ahead.step(dir)).filter(is_open),
            MountKind::Dasher => Some(ahead).filter(is_open),
            MountKind::Muncher => map.is_crate(ahead).then_some(ahead),
        }
    }

    pub(super) fn begin_trick(&mut self, now: Ticks, map: &Map, bombs: &Bombs, events: &mut Events) {
        let (Some(target), Some(mount)) = (self.trick_target(self.facing, now, map, bombs), &mut self.mount)
        else {
            return;
        };
        (mount.trick_began, self.gliding) = (Some(now), None);
        events.push(Event::TrickBegan { seat: self.seat, kind: mount.kind });
        if mount.kind == MountKind::Hopper {
            mount.ready_at = now + TRICK + HOPPER_REST;
            self.protected_until = self.protected_until.max(now + TRICK);
            (self.tile, self.offset, self.has_warped) = (target, [0, 0], false);
        }
    }

    pub(super) fn end_trick(&mut self) {
        self.mount.iter_mut().for_each(|mount| mount.trick_began = None);
    }
}

/// Hops and munches. A dash ends in `movement`, when something stops it.
#[inline(always)]
pub fn finish_tricks(
    round: &Round,
    secrets: &Secrets,
    bombs: &Bombs,
    flames: &Flames,
    map: &mut Map,
    players: &mut Players,
    events: &mut Events,
) {
    let is_due = |mount: Mount| {
        mount.kind != MountKind::Dasher && mount.trick_began.is_some_and(|began| round.tick >= began + TRICK)
    };
    for seat in players.in_turn(secrets, round, |player| player.mount.is_some_and(is_due)) {
        let player = &mut players.0[seat];
        let tile = player.tile.step(player.facing);
        // A crate that is burning has been credited already, and goes with its flame.
        if player.trick() == Some(MountKind::Muncher) && map.is_crate(tile) && !flames.burns(tile) {
            events.push(match map.terrain(tile) {
                Terrain::Strongbox => Event::StrongboxHit { tile },
                _ => Event::CrateHit { tile, by: seat },
            });
            damage(tile, map, events);
        }
        let far = map.grounds.warp_from(player.tile).filter(|&far| can_enter(player, far, map, bombs));
        if let Some(to) = far.filter(|_| player.is_airborne()) {
            events.push(Event::Warped { from: player.tile, to });
            (player.tile, player.has_warped) = (to, true);
        }
        player.end_trick();
    }
}
