//! Lives: who comes back after being put out, when, and where.

use super::bfs_chains::covers;
use super::bomb_motion::has_room;
use super::nearest::nearest;
use super::{
    Bombs, Cause, Event, Events, Flames, Item, Life, Map, Monsters, Player, Players, Round, SECOND, Secrets,
    Settings, Ticks, Tile,
};

/// For how long the place is marked before someone comes back on it.
pub const SIGNAL: Ticks = SECOND;
/// From a death until its ghost is there, so that a partner who is standing by cannot undo it at once.
const RISING: Ticks = 2 * SECOND;
const PROTECTION: Ticks = 2 * SECOND;
/// Nobody comes back within this many tiles of a monster.
const MONSTER_CLEARANCE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comeback {
    /// They wait for longer if no tile is safe by then.
    pub at: Ticks,
    /// Their spawn, or where their victim was.
    pub near: Tile,
    /// The place, once it is signalled. It moves if it stops being safe.
    pub marked: Option<Tile>,
}

/// Takes a life from each who has just died, and settles who is due back.
#[inline(always)]
pub fn spend_lives(settings: &Settings, round: &Round, events: &Events, players: &mut Players) {
    for seat in events.deaths() {
        let (victim, now) = (&mut players.0[seat], round.tick);
        victim.lives = victim.lives.map(|lives| lives - 1);
        if victim.lives != Some(0) && !victim.has_forfeited() {
            victim.expect_back(now + settings.respawn, victim.spawn, round);
        }
        let victim = *victim;
        let killer = players.killer_of(&victim).map(|killer| &mut players.0[killer]);
        if let Some(avenger) = killer.filter(|killer| settings.revenge_returns && killer.has_lobbed) {
            avenger.expect_back(now + SIGNAL, victim.tile, round);
        }
    }
}

#[inline(always)]
pub fn raise_partners(
    settings: &Settings,
    round: &Round,
    map: &Map,
    players: &mut Players,
    events: &mut Events,
) {
    for seat in (0..players.0.len()).filter(|_| settings.partners_return) {
        let Some(tile) = players.0[seat].ghost_at(settings, round) else { continue };
        // Nobody can get onto a wall that has fallen on them.
        let reach = u32::from(!map.is_floor(tile));
        let is_there = |other: &Player| {
            other.side == players.0[seat].side && other.is_active() && other.tile.manhattan(tile) <= reach
        };
        if players.0.iter().any(is_there) {
            players.0[seat].expect_back(round.tick + SIGNAL, tile, round);
            events.push(Event::Raised { seat });
        }
    }
}

#[inline(always)]
pub fn bring_back(
    settings: &Settings,
    round: &Round,
    secrets: &Secrets,
    map: &Map,
    bombs: &Bombs,
    flames: &Flames,
    monsters: &Monsters,
    players: &mut Players,
    events: &mut Events,
) {
    let now = round.tick;
    let is_due = |player: &Player| player.comeback.is_some_and(|comeback| comeback.at <= now + SIGNAL);
    for seat in players.in_turn(secrets, round, is_due) {
        let Some(comeback) = players.0[seat].comeback.take().filter(|_| !round.closing.has_begun()) else {
            continue;
        };
        let is_safe = |tile| is_safe(tile, map, players, bombs, flames, monsters);
        let anew = || nearest(comeback.near, map, secrets.dice_at(comeback.at), is_safe);
        let marked = is_safe(comeback.near).then_some(comeback.near);
        let marked = marked.or(comeback.marked.filter(|&tile| is_safe(tile))).or_else(anew);
        match marked {
            Some(tile) if now >= comeback.at => {
                players.0[seat].revive(tile, settings, round, secrets);
                events.push(Event::Returned { seat });
            }
            _ => {
                players.0[seat].comeback = Some(Comeback { marked, ..comeback });
                events
                    .0
                    .extend((marked.is_some() && comeback.marked.is_none()).then_some(Event::ReturnMarked));
            }
        }
    }
}

fn is_safe(
    tile: Tile,
    map: &Map,
    players: &Players,
    bombs: &Bombs,
    flames: &Flames,
    monsters: &Monsters,
) -> bool {
    has_room(tile, map, players, bombs)
        && !flames.burns(tile)
        && !bombs.live.iter().any(|bomb| !bomb.is_airborne() && covers(bomb, map, tile))
        && monsters
            .living()
            .flat_map(|monster| monster.body())
            .all(|at| at.manhattan(tile) > MONSTER_CLEARANCE)
}

impl Player {
    /// Alive, or due back.
    pub fn is_in(&self) -> bool {
        self.is_alive() || self.comeback.is_some()
    }

    /// Where a partner can bring them back.
    pub fn ghost_at(&self, settings: &Settings, round: &Round) -> Option<Tile> {
        let has_risen = matches!(self.life, Life::Dead { at, .. } if round.tick >= at + RISING);
        let is_waiting = self.comeback.is_none() && self.cart.is_none() && !self.has_forfeited();
        let has_time = !round.closing.is_under_way(round.tick);
        (settings.partners_return && has_risen && is_waiting && has_time).then_some(self.tile)
    }

    pub fn has_forfeited(&self) -> bool {
        matches!(self.life, Life::Dead { cause: Cause::Forfeit, .. })
    }

    /// Unless the walls will be falling by then.
    fn expect_back(&mut self, at: Ticks, near: Tile, round: &Round) {
        if !round.closing.has_begun() && at < round.closing.next_fall() {
            self.comeback = Some(Comeback { at, near, marked: None });
            (self.cart, self.has_lobbed) = (None, false);
        }
    }

    fn revive(&mut self, tile: Tile, settings: &Settings, round: &Round, secrets: &Secrets) {
        *self = Self {
            tile,
            protected_until: round.tick + PROTECTION,
            // Someone who is back from the cart had none left.
            lives: self.lives.map(|lives| lives.max(1)),
            supply: self.supply,
            ..Self::new(self.seat, self.side, self.spawn, self.starting_kit)
        };
        if self.kit.has(Item::Egg) {
            self.hatch(settings, round, secrets);
        }
    }
}
