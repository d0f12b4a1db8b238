//! What a place is worth going to: for an item, a crate, a bubble, an opponent or the centre.

use super::bits::{Bits, Place};
use super::choices::Leanings;
use super::compass::CUT_OFF;
use super::flood::{DOOMED, Runner};
use super::hazards::Hazards;
use super::moves::Move;
use super::situation::{Situation, supposing};
use crate::ai::Intent;
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::{
    Bomb, Bombs, Dir, Goal, Ground, Item, Life, Map, Monster, MonsterKind, SECOND, Ticks, Tile, mix,
};
use smallvec::SmallVec;

const MOST_STEPS: usize = 11;
const COMPASS_STEPS: usize = 3;
/// How many steps past the nearest place to dig it looks for a better one.
const FURTHER_DIGS: usize = 4;
/// An errand is not worth running past a bomb with less time than this to spare.
const ERRAND_MARGIN: Ticks = 16;
const BUBBLE_WORTH: i32 = 6000;

const RETREAT_WORTH: i32 = 2000;
/// Of heading for the centre before there is any hurry, and of keeping the last tile when there is.
const INWARD_URGE: i32 = 1200;
const LAST_TILE_WORTH: i32 = 1500;
const EXIT_URGE: i32 = 600;
const HUNTING_URGE: i32 = 20;
const CRATE_WORTH: i32 = 500;
const ITEM_WORTH: i32 = 6000;
/// Of a walk while it rests between bombs, and how many tiles make room for one.
const STROLL_WORTH: i32 = 24;
const STROLL_STEPS: usize = 3;
/// The most by which it favours the errand that it has.
const LOYALTY: i32 = 400;
const UNKNOWN: i16 = -1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Errand {
    pub intent: Intent,
    pub tile: Tile,
}

/// What is on offer in one thought.
pub struct Errands {
    held: Errand,
    doomed: Bits,
    /// In reach of a remote bomb. Its own count too, since they do not go off until it is clear.
    shunned: Bits,
    /// From where a bomb would break something new, and what that is worth where it has been worked out.
    digs: Bits,
    dig_worths: [i16; 256],
    bubbles: Bits,
    by_foes: Bits,
    by_monsters: Bits,
    /// Someone else is there, and was first.
    pub taken: Bits,
    /// During sudden death, how far from the walls' end an errand may take it.
    leash: u16,
    urge: i32,
    /// The worth of keeping the last tile.
    hold: i32,
    is_resting: bool,
}

impl Errands {
    pub fn new(situation: &Situation, hazards: &Hazards, real: &Bombs, leanings: &Leanings) -> Self {
        let Leanings { held, is_resting, .. } = *leanings;
        let own_remotes = real.live.iter().filter(|bomb| bomb.owner == situation.me.seat && bomb.is_remote());
        let shunned =
            own_remotes.fold(hazards.shunned, |all, bomb| all | situation.board.cover(bomb, situation.view));
        let Situation { view, me, board, compass, now, style, .. } = *situation;
        let doomed = hazards.doomed(now);
        let within_blast = |targets: Bits| {
            let mut tiles = Bits::NONE;
            for dir in Dir::ALL {
                let mut line = targets;
                for _ in 0..me.range().min(4) {
                    line = line.stepped(dir) & (board.floor | board.pits);
                    tiles |= line;
                }
            }
            tiles
        };
        let digs = if is_resting { Bits::NONE } else { within_blast(board.breakable - doomed) };
        // A turret that bars the way will not leave by itself.
        let is_quarry = |monster: &&&Monster| {
            view.round.goal.monsters
                || monster.kind == MonsterKind::Turret && compass.steps(monster.tile) < compass.steps(me.tile)
        };
        let quarry =
            board.window.bits(situation.monsters.iter().filter(is_quarry).flat_map(|monster| monster.body()));
        let by_monsters =
            if !quarry.is_empty() && view.bombs.is_armed(me) { within_blast(quarry) } else { Bits::NONE };
        let others = || view.players.0.iter().filter(|other| other.seat != me.seat);
        let company = board.window.bits(others().filter(|other| other.is_active()).map(|other| other.tile));
        let taken = situation.taken | (company - Bits::one(situation.runner.place));
        let foes = board.window.bits(
            others().filter(|other| other.is_active() && other.side != me.side).map(|other| other.tile),
        );
        // A third of the time that is left is kept for bombs in the way.
        let time_to_walk =
            compass.last_stand.saturating_sub(now + 150 + 5 * situation.skill.foresight) / 3 * 2;
        let leash = if compass.points_inward {
            (time_to_walk / situation.runner.gait.own.per_tile).min(Ticks::from(CUT_OFF - 1)) as u16
        } else {
            CUT_OFF
        };
        let urge = match compass.steps(me.tile) {
            steps if steps > leash && steps != CUT_OFF => RETREAT_WORTH,
            _ if compass.points_inward => INWARD_URGE,
            _ if view.round.is_exit_open => EXIT_URGE,
            _ if view.round.goal.monsters => EXIT_URGE / 5,
            _ if view.round.goal.crates => 40,
            // The urge to fight grows as the round wears on.
            _ => HUNTING_URGE * style.hunting / 100 * (60 + (now / SECOND).min(120) as i32) / 60,
        };
        let bubbles = board.window.bits(others().filter(|other| other.is_bubbled()).map(|other| other.tile));
        Self {
            held,
            doomed,
            shunned,
            digs: digs & board.floor,
            dig_worths: [UNKNOWN; 256],
            bubbles,
            by_foes: foes.beside() - foes,
            by_monsters,
            taken,
            leash,
            urge,
            hold: if leash == 0 { LAST_TILE_WORTH } else { urge },
            is_resting,
        }
    }

    /// The best errand that begins with `step`, and ends on a refuge. It favours the one that is held, so
    /// that two of about equal worth cannot pull the bot to and fro.
    pub fn best(
        &mut self,
        situation: &Situation,
        hazards: &mut Hazards,
        step: &Move,
        can_drop: bool,
    ) -> (i32, Errand) {
        let Situation { view, me, board, compass, now, .. } = *situation;
        let runner = Runner {
            margin: if compass.points_inward {
                step.runner.margin
            } else {
                ERRAND_MARGIN.min(view.settings.fuse / 4)
            },
            ..step.runner
        };
        // The flood is hopeful about going against a belt, so the first step must be too.
        let runner = if step.way.is_some() && runner.since > now + runner.gait.own.per_tile {
            runner.on(runner.place, now + runner.gait.own.per_tile)
        } else {
            runner
        };
        let (own_steps, mut best) = (compass.steps_of(me, view.map), (0, Errand::default()));
        let is_armed = view.bombs.is_armed(me);
        let is_sheltered = !(self.doomed | self.shunned | self.taken).has(situation.runner.place);
        let is_shunned = self.shunned.has(situation.runner.place);
        let goods = self.digs | board.items | self.bubbles | self.by_monsters;
        let sights = goods | self.by_foes;
        let held = board.window.bits([self.held.tile]);
        let mut layers = SmallVec::<[_; MOST_STEPS]>::new();
        let (mut flood, mut seen) = (situation.flood(hazards, runner), self.taken | self.shunned);
        (flood.avoids, flood.is_hopeful) =
            (if is_shunned { board.skulls } else { board.skulls | self.shunned }, true);
        // In a fight, only goods are worth looking far for.
        let is_fighting = situation.is_engaged() && !compass.points_inward;
        let (mut sought, mut digs_until) = (goods, MOST_STEPS);
        for steps in 0..MOST_STEPS {
            let tiles = flood.refuges() - seen - (board.breakable - self.doomed);
            if !tiles.is_empty() {
                layers.push((tiles, flood.from, steps));
                seen |= tiles;
                if !(tiles & self.digs).is_empty() {
                    digs_until = digs_until.min(steps + FURTHER_DIGS);
                }
                if steps >= digs_until {
                    sought = sought - (self.digs - board.items);
                }
                let is_content = is_fighting || digs_until < MOST_STEPS && !compass.points_inward;
                if is_content && steps > COMPASS_STEPS && (sought - seen).is_empty() {
                    break;
                }
            }
            if step.blind_end.is_some() || !flood.advance() {
                break;
            }
        }

        for &(tiles, tick, steps) in &layers {
            // The compass needs only the first few steps to show the way, and only the best tile of each.
            let tiles = if steps > COMPASS_STEPS && best.0 > 0 && !compass.points_inward {
                tiles & sights
            } else {
                let furthest_on = tiles.places().min_by_key(|&place| compass.steps(board.window.tile(place)));
                tiles & (sights | held | furthest_on.map_or(Bits::NONE, Bits::one))
            };
            // A wait counts as a step however short it is, or the bot could put an errand off for ever.
            let first_steps = if step.way.is_some() { 1 } else { 2 * i32::from(tick > now) };
            let trip = ((tick - now) / runner.gait.own.per_tile) as i32 + first_steps;
            let is_stroll = self.is_resting && steps == STROLL_STEPS && step.way.is_some();
            for place in tiles.places() {
                let tile = board.window.tile(place);
                let steps = match step.blind_end {
                    Some(end) if end == me.tile => own_steps,
                    end => compass.steps(end.unwrap_or(tile)),
                };
                let mut offer = |worth: i32, intent| {
                    let worth = if self.held == (Errand { intent, tile }) {
                        worth + (worth / 2).min(LOYALTY)
                    } else {
                        worth
                    };
                    if worth > best.0 {
                        best = (worth, Errand { intent, tile });
                    }
                };
                if !is_sheltered {
                    offer(if is_shunned { 600 } else { 80 } / (trip + 2), Intent::Flee);
                }
                if is_shunned {
                    continue;
                }
                if is_stroll && steps <= self.leash {
                    offer(STROLL_WORTH, Intent::Wait);
                }
                if steps < own_steps && own_steps != CUT_OFF {
                    let progress = i32::from(own_steps - steps);
                    let intent = if view.round.is_exit_open {
                        Intent::Leave
                    } else if compass.points_inward {
                        Intent::Retreat
                    } else if view.round.goal == Goal::CRATES {
                        Intent::Dig
                    } else {
                        Intent::Hunt
                    };
                    // The compass is a little out of date, which matters only when they are near.
                    if compass.points_inward || !situation.is_engaged() || steps > 2 {
                        offer(self.urge * 24 * progress / (progress + 4) / (trip + 16) + 1, intent);
                    }
                }
                if compass.points_inward && steps == 0 && own_steps == 0 {
                    offer(self.hold, Intent::Retreat);
                }
                // Off the leash, only what brings it nearer the centre is worth doing.
                if steps > self.leash && steps > own_steps {
                    continue;
                }
                if self.by_foes.has(place) && is_armed && (steps <= self.leash || own_steps == CUT_OFF) {
                    offer(self.urge.min(200) * 12 / (trip + 12), Intent::Hunt);
                }
                if self.by_monsters.has(place) {
                    offer(EXIT_URGE * 3 / (trip + 10), Intent::Hunt);
                }
                if self.bubbles.has(place) {
                    let caught = view.players.0.iter().find(|other| {
                        other.tile == tile
                            && matches!(other.life, Life::Bubbled { until, .. } if tick < until)
                    });
                    caught.into_iter().for_each(|other| {
                        offer(
                            BUBBLE_WORTH / (trip + 2),
                            if other.side == me.side { Intent::Rescue } else { Intent::Hunt },
                        )
                    });
                }
                if let Some(item) =
                    (board.items - self.doomed).has(place).then(|| view.map.loose_item(tile)).flatten()
                {
                    offer(item_worth(situation, item) / (trip + 2), Intent::Collect);
                }
                // Digging from where it stands is a deed, and not an errand.
                if self.digs.has(place) && !(can_drop && place == situation.runner.place) {
                    let worth = self.dig_worth(situation, place) * 5 / (3 * (trip + 5));
                    let worth = if self.held == (Errand { intent: Intent::Dig, tile }) {
                        worth + worth / 7
                    } else {
                        worth
                    };
                    if worth > best.0 && self.is_diggable(situation, hazards, runner.on(place, tick)) {
                        best = (worth, Errand { intent: Intent::Dig, tile });
                    }
                }
            }
        }
        best
    }

    /// Whether a bomb there leaves a way out, and spares teammates who stand still.
    fn is_diggable(&mut self, situation: &Situation, hazards: &mut Hazards, spot: Runner) -> bool {
        let drop = situation.drop(situation.me, spot.place, spot.since + 1);
        let is_by_mate = situation
            .others
            .iter()
            .any(|other| !other.is_foe && other.is_dozing && drop.cover.has(other.runner.place));
        let after = Runner {
            margin: situation.runner.margin,
            leaves: spot.since + spot.gait.own.from_rest + 1,
            ..spot
        };
        let is_safe =
            !is_by_mate && supposing(hazards, &[drop], |hazards| situation.peril(hazards, after)) < DOOMED;
        if !is_safe {
            self.digs = self.digs - Bits::one(spot.place);
        }
        is_safe
    }

    /// Counts the crates that a bomb here would be first to break, and more for those in the way.
    pub fn dig_worth(&mut self, situation: &Situation, place: Place) -> i32 {
        let Situation { view, me, board, compass, style, .. } = *situation;
        if !self.digs.has(place) {
            return 0;
        }
        if self.dig_worths[usize::from(place)] == UNKNOWN {
            let is_hurried = view.round.goal != Goal::SURVIVE && !view.round.goal.crates;
            let is_well_armed = me.kit.bombs >= 3 && me.kit.range >= 3 && view.round.goal == Goal::SURVIVE;
            let (bomb, mut worth, mut spoils_item) =
                (carried(situation.bomb(me, place, 0), view.map), 0, false);
            for_each_covered(&bomb, view.map, |tile, _| {
                let Some(covered) = board.window.place(tile).filter(|&covered| covered != place) else {
                    return;
                };
                spoils_item |= board.items.has(covered);
                if (board.breakable - self.doomed).has(covered) {
                    let usual = if is_well_armed { CRATE_WORTH / 2 } else { CRATE_WORTH };
                    let crate_worth = if board.barrels.has(covered) { 60 } else { usual }
                        * style.digging
                        * situation.skill.greed
                        / 10_000;
                    worth += crate_worth;
                    let is_in_the_way = compass.steps(tile) < compass.steps(bomb.tile);
                    if is_hurried {
                        worth += if is_in_the_way { EXIT_URGE * 2 } else { -crate_worth * 9 / 10 };
                    } else if is_in_the_way {
                        worth += if compass.points_inward { 2 * RETREAT_WORTH } else { 2 * style.hunting };
                    }
                }
            });
            // No crate is worth much of a risk.
            worth = if situation.is_engaged() && !compass.points_inward { worth * 2 / 5 } else { worth };
            let whim =
                80 + (mix(situation.whim, (bomb.tile.y as u64) << 16 | bomb.tile.x as u64) % 41) as i32;
            self.dig_worths[usize::from(place)] =
                (worth * whim / if spoils_item { 400 } else { 100 }).min(30_000) as i16;
        }
        self.dig_worths[usize::from(place)].into()
    }
}

/// The bomb where belts would leave it, roughly.
fn carried(mut bomb: Bomb, map: &Map) -> Bomb {
    for _ in 0..MOST_STEPS {
        match map.ground(bomb.tile) {
            Ground::Belt(dir) if map.is_floor(bomb.tile.step(dir)) => bomb.tile = bomb.tile.step(dir),
            _ => break,
        }
    }
    bomb
}

fn item_worth(situation: &Situation, item: Item) -> i32 {
    let Situation { view, me, style, .. } = *situation;
    let worth = match item {
        Item::Skull => 0,
        // Taking it still keeps it from the others.
        _ if me.kit.with(item, view.settings) == me.kit => 150,
        Item::Range | Item::Pierce | Item::Needle | Item::Line | Item::Jelly => ITEM_WORTH * 3 / 7,
        Item::Bomb
        | Item::Speed
        | Item::Kick
        | Item::Punch
        | Item::Remote
        | Item::Shield
        | Item::Glove
        | Item::Ghost
        | Item::Blaze => ITEM_WORTH,
    };
    worth * style.hoarding / 100 * situation.skill.greed / 100
}
