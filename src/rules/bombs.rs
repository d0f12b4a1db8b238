//! Bombs in play, and their fuses.

use super::{Blame, CurseKind, Dir, Item, NEVER, Player, Round, Seat, Ticks, Tile};

/// Counts up through a round, so it also tells which bomb is oldest.
pub type BombId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Resting,
    /// It is, was or will be at its tile's centre at `centred_at`.
    Sliding {
        dir: Dir,
        centred_at: Ticks,
        /// It has yet to meet this tile's belt or warp.
        is_arriving: bool,
        is_jelly: bool,
    },
    /// By a belt, and timed as a slide is.
    Carried {
        dir: Dir,
        centred_at: Ticks,
    },
    /// In the air and on no tile; `Bomb::tile` is where it comes down.
    Flying {
        dir: Dir,
        tiles: u8,
        lands_at: Ticks,
        bounces: u16,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bomb {
    pub id: BombId,
    pub owner: Seat,
    /// Who last dropped, kicked or punched it.
    pub handler: Seat,
    pub tile: Tile,
    pub range: u8,
    pub pierce: bool,
    /// `NEVER` while it waits for its owner's button.
    pub due: Ticks,
    pub motion: Motion,
}

impl Bomb {
    /// The bomb that `player` would drop, before it is given an id.
    pub fn of(player: &Player, due: Ticks) -> Self {
        Self {
            pierce: player.kit.has(Item::Pierce),
            ..Self::plain(player.seat, player.tile, player.range(), due)
        }
    }

    pub fn plain(owner: Seat, tile: Tile, range: u8, due: Ticks) -> Self {
        Self { id: 0, owner, handler: owner, tile, range, pierce: false, due, motion: Motion::Resting }
    }

    pub fn is_remote(&self) -> bool {
        self.due == NEVER
    }

    pub fn is_airborne(&self) -> bool {
        matches!(self.motion, Motion::Flying { .. })
    }

    pub fn can_be_kicked(&self) -> bool {
        matches!(self.motion, Motion::Resting | Motion::Carried { .. })
    }

    pub fn is_moving(&self) -> bool {
        !matches!(self.motion, Motion::Resting)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Bombs {
    /// Oldest first.
    pub live: Vec<Bomb>,
    /// Going off in this tick; empty between ticks.
    pub lit: Vec<(Bomb, Blame)>,
    pub next_id: BombId,
}

impl Bombs {
    pub fn at(&self, tile: Tile) -> Option<&Bomb> {
        self.live.iter().find(|bomb| bomb.tile == tile && !bomb.is_airborne())
    }

    pub fn at_mut(&mut self, tile: Tile) -> Option<&mut Bomb> {
        self.live.iter_mut().find(|bomb| bomb.tile == tile && !bomb.is_airborne())
    }

    /// Derived from the bombs in play, so a bomb cannot be lost or returned twice.
    pub fn spare(&self, player: &Player) -> u8 {
        let out = self.live.iter().filter(|bomb| bomb.owner == player.seat).count();
        let spare = player.kit.bombs.saturating_sub(out as u8);
        player.supply.map_or(spare, |left| left.min(spare.into()) as u8)
    }

    /// Whether `player` has a bomb to lay, and is fit to lay it.
    pub fn is_armed(&self, player: &Player) -> bool {
        player.is_active()
            && !player.wears_crown
            && !player.suffers(CurseKind::NoBombs)
            && self.spare(player) > 0
    }

    /// Adds the bomb, unless it is on the ground and its tile already has one.
    pub fn place(&mut self, bomb: Bomb) -> Option<BombId> {
        if !bomb.is_airborne() && self.at(bomb.tile).is_some() {
            return None;
        }
        let id = self.next_id;
        self.next_id += 1;
        self.live.push(Bomb { id, ..bomb });
        Some(id)
    }

    /// A seat's waiting remote bombs, oldest first.
    pub fn remotes_mut(&mut self, seat: Seat) -> impl Iterator<Item = &mut Bomb> {
        self.live.iter_mut().filter(move |bomb| bomb.owner == seat && bomb.is_remote())
    }

    /// Moves to `lit` each bomb on the ground for which `igniter` names someone.
    pub fn light(&mut self, igniter: impl Fn(&Bomb) -> Option<Seat>) {
        let mut index = 0;
        while let Some(bomb) = self.live.get(index) {
            match Some(bomb).filter(|bomb| !bomb.is_airborne()).and_then(&igniter) {
                Some(set_off_by) => {
                    let bomb = self.live.remove(index);
                    self.lit.push((bomb, Blame { owner: bomb.owner, set_off_by }));
                }
                None => index += 1,
            }
        }
    }
}

#[inline(always)]
pub fn light_due_bombs(round: &Round, bombs: &mut Bombs) {
    bombs.light(|bomb| (bomb.due <= round.tick).then_some(bomb.handler));
}
