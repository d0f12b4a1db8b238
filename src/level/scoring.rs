//! Checks on lives, and on the goals that keep a score.

use super::diagnostic::Diagnostics;
use super::parse::Places;
use super::schema::Level;
use crate::rules::generate::Shape;
use crate::rules::{Goal, Ground};

pub fn check(level: &Level, places: &Places, found: &mut Diagnostics) {
    let goal = level.goal();
    if level.needs_clock() && level.round.time == 0.0 {
        let place = places.of("time");
        match goal {
            Goal::Survive => found.warn(
                place,
                "with no clock and no limit on lives, nobody can win",
                "set `lives`, or a `time`",
            ),
            Goal::Holdout => found.error(
                place,
                "there is no clock to hold out against",
                "set `time` to the seconds that it lasts",
            ),
            _ => found.error(
                place,
                "with no clock and no `target`, the round never ends",
                "set a `target` score, or a `time`",
            ),
        }
    }
    let Shape::Drawn(layout) = level.recipe().shape else { return };
    let mut thrones = layout.map.cells.tiles().filter(|&tile| layout.map.ground(tile) == Ground::Throne);
    let (first, second) = (thrones.next(), thrones.next());
    if let Some(tile) = first.filter(|_| goal != Goal::Crown && level.draws(&['c'])) {
        let help = "set `goal = \"crown\"` under [round], or make the c floor";
        found.warn(places.of_any(&["goal", "layout"]), "a crown is drawn, and it is not the goal", help);
        found.pin(tile);
    } else if let Some(tile) = second.filter(|_| goal == Goal::Crown) {
        found.error(places.of("layout"), format!("there is a second crown at {tile}"), "draw c only once");
        found.pin(tile);
    }
}

impl Level {
    /// Whether nothing else could end a round.
    pub fn needs_clock(&self) -> bool {
        match self.goal() {
            Goal::Survive => self.lives() == 0,
            Goal::Quest(_) => false,
            Goal::Knockouts | Goal::Paint | Goal::Crown => self.round.target == 0,
            Goal::Holdout => true,
        }
    }
}
