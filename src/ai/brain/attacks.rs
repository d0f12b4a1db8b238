//! What a player could do to someone in the next few steps. The bot asks it of itself, and of its opponents.

use super::bits::{Bits, Place};
use super::flood::Runner;
use super::hazards::{Hazards, LaidBomb};
use super::situation::Situation;
use crate::ai::Span;
use crate::rules::bomb_motion::has_room;
use crate::rules::{Bomb, Dir, Item, NEVER, Player, Ticks, Tile};

/// A bomb within this many tiles of someone may hem them in, even if its blast misses.
const CLOSE: u32 = 2;
/// The most steps to each bomb of a pair.
const PAIR_STEPS: u32 = 2;
/// It bounds the work of a thought. The nearest are kept.
const MOST_ATTACKS: usize = 32;

pub struct Attack {
    /// The attacker, on the tile where it begins.
    pub from: Runner,
    /// When its first bomb is dropped. `None` if it only moves one that is there already.
    pub drops_at: Option<Ticks>,
    /// How many steps and further presses it takes.
    pub effort: u32,
    /// With its bombs in place.
    pub hazards: Hazards,
    /// The attacker, about to get away.
    pub getaway: Runner,
}

pub struct Attacker<'a> {
    pub situation: &'a Situation<'a>,
    pub hazards: &'a Hazards,
    pub player: &'a Player,
    pub targets: Bits,
}

impl Attacker<'_> {
    /// Those that begin within `steps` steps of `start`, and bear on the targets.
    pub fn attacks(&self, start: Runner, steps: u32) -> Vec<Attack> {
        let mut attacks = Vec::new();
        if !self.situation.view.bombs.is_armed(self.player) && self.shoving_items().next().is_none() {
            return attacks;
        }
        for (from, steps) in self.situation.flood(self.hazards, start).spots(steps) {
            if attacks.len() >= MOST_ATTACKS {
                break;
            }
            let fresh = self.bomb_from(from, self.hazards);
            if let Some(first) = fresh.filter(|bomb| self.bears_on_targets(bomb, CLOSE + 1)) {
                let single = self.dropping(first, from, steps);
                attacks.extend(self.late_drop(first, from, steps));
                attacks.extend(self.pairs(&single));
                attacks.push(single);
            }
            attacks.extend(self.shoves(from, steps, fresh));
        }
        attacks
    }

    fn shoving_items(&self) -> impl Iterator<Item = Item> {
        [Item::Kick, Item::Punch, Item::Glove].into_iter().filter(|&item| self.player.kit.has(item))
    }

    fn plans_two_presses(&self) -> bool {
        self.situation.profile.skill.presses >= 2
            && self.situation.opponents().any(|opponent| opponent.is_awake)
    }

    fn bomb_from(&self, from: Runner, hazards: &Hazards) -> Option<LaidBomb> {
        let Situation { view, now, ref board, .. } = *self.situation;
        let has_room = board.floor.has(from.place) && !hazards.is_barred(from.place, from.since);
        (has_room && view.bombs.is_armed(self.player))
            .then(|| self.situation.bomb(self.player, from.place, from.since.max(now) + 1))
    }

    fn bears_on_targets(&self, laid: &LaidBomb, within: u32) -> bool {
        !(laid.blast & self.targets).is_empty() || self.is_within(within, laid.place)
    }

    fn is_within(&self, tiles: u32, place: Place) -> bool {
        let tile = self.situation.tile(place);
        self.targets.places().any(|target| self.situation.tile(target).manhattan(tile) <= tiles)
    }

    fn dropping(&self, laid: LaidBomb, from: Runner, effort: u32) -> Attack {
        let hazards = self.hazards.with(laid);
        Attack { from, drops_at: Some(laid.span.start), effort, hazards, getaway: from.delayed(1) }
    }

    /// Dropped at the last moment in the line of another bomb, it carries the chain on with little warning.
    fn late_drop(&self, first: LaidBomb, from: Runner, steps: u32) -> Option<Attack> {
        let (fire, pace) = (self.hazards.next_fire(from.place, first.span.start), from.gait.own);
        let tick = fire.checked_sub(pace.from_rest + pace.per_tile + from.margin + 2)?;
        let wait = tick.checked_sub(first.span.start + 3)?;
        (fire < NEVER && !(first.blast & self.targets).is_empty()).then(|| Attack {
            getaway: Runner { since: tick, leaves: tick + pace.from_rest, ..from },
            ..self.dropping(
                self.situation.bomb(self.player, from.place, tick),
                from,
                steps + wait / pace.per_tile / 2,
            )
        })
    }

    /// `first`, and a second bomb a step or two on.
    fn pairs(&self, first: &Attack) -> Vec<Attack> {
        let (is_close, has_two) =
            (|place| self.is_within(CLOSE, place), self.situation.view.bombs.spare(self.player) >= 2);
        if !(self.plans_two_presses() && has_two && first.effort <= PAIR_STEPS && is_close(first.from.place))
        {
            return Vec::new();
        }
        let onward = self.situation.flood(&first.hazards, first.getaway).spots(PAIR_STEPS).skip(1);
        let pair = |(next, steps): (Runner, u32)| {
            let second = self.bomb_from(next, &first.hazards)?;
            let (effort, getaway) = (first.effort + steps + 1, next.delayed(1));
            Some(Attack { effort, hazards: first.hazards.with(second), getaway, ..*first })
        };
        onward.filter(|(next, _)| is_close(next.place)).filter_map(pair).collect()
    }

    /// Kicks, punches and throws, of a bomb that is there or of `fresh`.
    fn shoves(&self, from: Runner, steps: u32, fresh: Option<LaidBomb>) -> Vec<Attack> {
        let (board, mut attacks) = (&self.situation.board, Vec::new());
        let beside = |dir| board.window.place(self.situation.tile(from.place).step(dir));
        let is_open = |place: &Place| board.floor.has(*place) && !self.hazards.is_barred(*place, from.since);
        let fresh = fresh.filter(|_| self.plans_two_presses());
        for item in self.shoving_items() {
            for dir in Dir::ALL {
                let ahead = beside(dir).and_then(|place| self.hazards.bomb_on(place, from.since + 1));
                // A fresh bomb is thrown from where it lies, and kicked or punched from the tile behind it.
                let (ahead, behind) = match item {
                    Item::Glove => (None, Some(from)),
                    _ => {
                        (ahead, beside(dir.opposite()).filter(is_open).map(|back| from.on(back, from.leaves)))
                    }
                };
                let old = ahead.map(|&laid| (laid, from, None, steps));
                let new =
                    fresh.zip(behind).map(|(laid, behind)| (laid, behind, Some(laid.span.start), steps + 1));
                for (laid, getaway, drops_at, effort) in old.into_iter().chain(new) {
                    let moved = self.shoved(laid, item, dir, getaway.since);
                    let hazards = moved.filter(|moved| self.bears_on_targets(moved, CLOSE));
                    let hazards = hazards.map(|moved| self.hazards.with(moved));
                    attacks.extend(hazards.map(|hazards| Attack {
                        from,
                        drops_at,
                        effort,
                        hazards,
                        getaway,
                    }));
                }
            }
        }
        attacks
    }

    /// A rough guess at where a bomb ends up. A real press gets the real forecast.
    fn shoved(&self, laid: LaidBomb, item: Item, dir: Dir, tick: Ticks) -> Option<LaidBomb> {
        let Situation { view, ref board, .. } = *self.situation;
        let is_free = |tile: &Tile| has_room(*tile, view.map, view.players, view.bombs);
        let onward = |first: i16| (first..first + 16).map(|tiles| laid.bomb.tile.stride(dir, tiles));
        let tile = match item {
            Item::Kick => onward(1).take_while(is_free).last()?,
            _ => onward(view.settings.punch_distance.into()).find(is_free)?,
        };
        let (bomb, start) =
            (Bomb { tile, ..laid.bomb }, tick + laid.bomb.tile.manhattan(tile) * view.settings.slide);
        let span = Span { start, end: laid.span.end.clamp(start + 1, start + view.settings.fuse) };
        Some(LaidBomb { bomb, place: board.window.place(tile)?, blast: board.blast(&bomb, view), span })
    }
}
