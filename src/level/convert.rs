//! The one conversion from the file's seconds and shares to the rules' ticks and sub-tiles.

use super::layout;
use super::schema::{CarryWord, Goals, HitWord, Level, TieWord};
use crate::rules::Seat;
use crate::rules::generate::{Brood, GroundShares, Opening, Recipe, Shape, Share};
use crate::rules::scores::OVERTIME;
use crate::rules::{Ending, Goal};
use crate::rules::{LONGEST_ROUND, OnHit, Outfit, RULES_VERSION, SECOND, Settings, SubTiles, TILE, Ticks};

pub(super) fn ticks(seconds: f64) -> Ticks {
    (seconds * f64::from(SECOND)).round() as Ticks
}

pub(super) fn per_tick(tiles_a_second: f64) -> SubTiles {
    (tiles_a_second * f64::from(TILE) / f64::from(SECOND)).round() as SubTiles
}

fn share(fraction: f64) -> Share {
    Share((fraction * f64::from(Share::WHOLE)).round() as u32)
}

impl Level {
    pub fn settings(&self) -> Settings {
        let Self { ground, players, bombs, items, round, .. } = self;
        let has_clock = round.time > 0.0;
        let overtime = if has_clock && self.goal().ending() == Ending::BestScore { OVERTIME } else { 0 };
        Settings {
            rules_version: RULES_VERSION,

            speed_step: per_tick(items.speed_step),
            max_speed: per_tick(players.max_speed),
            max_bombs: players.max_bombs,
            max_range: players.max_range,
            max_shields: players.max_shields,
            fuse: ticks(bombs.fuse),
            flame: ticks(bombs.flame),
            slide: ticks(1.0 / bombs.kick_speed),
            punch_distance: bombs.punch_distance,
            grace: ticks(items.shield_time),
            curse: ticks(items.curse_time),
            curses: items.curses.iter().copied().collect(),
            cursed_speed: per_tick(items.curse_speed),
            rushed_speed: per_tick(items.curse_fast_speed),
            short_fuse: ticks(items.curse_fuse),
            belt_speed: per_tick(ground.belt_speed),
            belts_carry_players: ground.belt_carries == CarryWord::All,
            barrel_range: ground.barrel_range,
            on_hit: if round.on_hit == HitWord::Bubble { OnHit::Bubble } else { OnHit::Die },
            bubble: ticks(round.bubble_time),
            time: if has_clock { ticks(round.time) + overtime } else { LONGEST_ROUND },
            has_clock,
            sudden_death: ticks(self.sudden_death()),
            friendly_fire: round.friendly_fire,
            revenge: round.revenge,
            tie_break: round.tie_break == TieWord::Score,
            lives: self.lives(),
            respawn: ticks(round.respawn),
            revenge_returns: round.revenge && round.revenge_returns,
            partners_return: false,
            target: round.target,
            overtime,
            mounts: items.mounts.iter().copied().collect(),
            supply: players.supply,
            sight: round.sight,
        }
    }

    pub fn goal(&self) -> Goal {
        let words = match &self.round.goal {
            Goals::One(word) => vec![word.as_str()],
            Goals::All(words) => words.iter().map(String::as_str).collect(),
        };
        Goal::from_words(&words).expect("reading checks the words")
    }

    /// The longest that a run may take for bronze, silver and gold.
    pub fn medals(&self) -> Option<[Ticks; 3]> {
        self.round.medals.map(|times| times.map(ticks))
    }

    pub fn outfit(&self) -> Outfit {
        let players = &self.players;
        Outfit {
            speed: per_tick(players.speed),
            bombs: players.bombs,
            range: players.range,
            items: players.items.clone(),
        }
    }

    pub fn outfit_of(&self, seat: Seat) -> Outfit {
        let (usual, own) = (self.outfit(), self.seat.get(&(seat + 1)).cloned().unwrap_or_default());
        Outfit {
            speed: own.speed.map_or(usual.speed, per_tick),
            bombs: own.bombs.unwrap_or(usual.bombs),
            range: own.range.unwrap_or(usual.range),
            items: own.items.unwrap_or(usual.items),
        }
    }

    pub fn recipe(&self) -> Recipe {
        let map = &self.map;
        let shape = match &map.layout {
            Some(rows) => Shape::Drawn(layout::read(rows, map.ground.as_deref())),
            None => Shape::Maze {
                width: map.width,
                height: map.height,
                loops: share(map.loops),
                symmetry: map.symmetry,
            },
        };
        let item_weights = self.items.weights.iter().map(|(&item, &weight)| (item, weight)).collect();
        let opening = Opening::new(&self.outfit(), &self.settings());
        Recipe {
            shape,
            opening,
            crates: share(map.crates),
            ground: GroundShares {
                ice: share(self.ground.ice),
                belts: share(self.ground.belts),
                pits: share(self.ground.pits),
                warp_pairs: self.ground.warps,
                barrels: share(self.ground.barrels),
            },
            item_chance: share(self.items.chance),
            item_weights,
            has_exit: self.goal().tasks().exit,
            monsters: Vec::from_iter(self.monsters.iter().map(|keys| Brood {
                breed: keys.breed.of_kind(keys.kind),
                count: keys.count.unwrap_or(0),
                at: keys.at.clone().unwrap_or_default(),
            })),
        }
    }
}
