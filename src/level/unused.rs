//! Warnings for settings that have no effect, because the level lacks what they are about.

use super::diagnostic::Diagnostics;
use super::keys::KEYS;
use super::parse::Places;
use super::schema::{HitWord, Level};
use crate::rules::triggers::Thing;
use crate::rules::{CurseKind, Ending, Goal, Item, Terrain};
use serde_json::json;

impl Level {
    /// Why this key has no effect, or `None` if it has one.
    fn reason_unused(&self, name: &str) -> Option<&'static str> {
        let (is_maze, has) = (self.map.layout.is_none(), |item| self.has_item(item));
        let (has_bubbles, has_curse) =
            (self.round.on_hit == HitWord::Bubble, |kind| self.items.curses.contains(&kind));
        Some(match name {
            "belt_speed" | "belt_carries" if !self.has_belts() => "there are no belts",
            "barrel_range"
                if !(is_maze && self.ground.barrels > 0.0
                    || self.draws(&['!'])
                    || self.puts(|thing| thing == Thing::Terrain(Terrain::Barrel))) =>
            {
                "there are no barrels"
            }
            "weights" if self.items.chance == 0.0 => "`chance` is 0",
            "chance" | "weights" if self.items.chance > 0.0 && !self.has_crates() => {
                "there are no plain crates"
            }
            "max_speed" | "speed_step" if !has(Item::Speed) => "there is no speed item",
            "max_bombs" if !has(Item::Bomb) => "there is no bomb item",
            "max_range" if !has(Item::Range) && !has(Item::Blaze) => "there is no range item or blaze",
            "max_shields" if !has(Item::Shield) => "there is no shield",
            "shield_time" if !has(Item::Shield) && !has(Item::Egg) && !has_bubbles => {
                "there are no shields, eggs or bubbles"
            }
            "mounts" if !has(Item::Egg) => "there is no egg",
            "kick_speed" if !has(Item::Kick) => "there is no kick",
            "punch_distance" if !(has(Item::Punch) || has(Item::Glove) || self.round.revenge) => {
                "there is no punch, glove or revenge"
            }
            _ if name.starts_with("curse") && !has(Item::Skull) => "there is no skull",
            "curse_speed" if !has_curse(CurseKind::Slow) => "\"slow\" is not in `curses`",
            "curse_fast_speed" if !has_curse(CurseKind::Fast) => "\"fast\" is not in `curses`",
            "curse_fuse" if !has_curse(CurseKind::ShortFuse) => "\"short_fuse\" is not in `curses`",
            "bubble_time" if !has_bubbles => "`on_hit` is not \"bubble\"",
            "friendly_fire" if self.teams().is_empty() && self.goal().is_battle() => "there are no teams",
            "target" if self.goal().ending() != Ending::BestScore || self.goal() == Goal::Holdout => {
                "the goal is not knockouts, paint or crown"
            }
            "respawn" if self.lives() == 1 => "everyone has one life",
            "revenge" if self.lives() == 0 => "with no limit on lives nobody is ever out",
            "revenge_returns" if !self.round.revenge => "there is no revenge",
            "sudden_death" if self.sudden_death() == 0.0 => return None,
            "sudden_death" | "tie_break" if self.goal_in_play() != Goal::Survive => {
                "the round is not won by outlasting opponents"
            }
            _ => return None,
        })
    }
}

/// A key at its default is let be, as `blastmaze new` writes them all.
pub fn check(level: &Level, places: &Places, found: &mut Diagnostics) {
    let (values, defaults) = (json!(level), json!(Level::default()));
    for key in KEYS.iter().filter(|key| key.of(&values) != key.of(&defaults)) {
        if let Some(reason) = level.reason_unused(key.name) {
            let problem = format!("`{}` has no effect, because {reason}", key.name);
            found.warn(places.of(key.name), problem, "take it out, or put a # before it");
        }
    }
}
