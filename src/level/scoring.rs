//! Checks on the goals that keep a score.

use super::diagnostic::Diagnostics;
use super::parse::Places;
use super::schema::Level;
use crate::rules::generate::Shape;
use crate::rules::{Ending, Goal, Ground};

pub fn check(level: &Level, places: &Places, found: &mut Diagnostics) {
    let goal = level.goal();
    if !level.can_do_without_clock() && level.round.time == 0.0 {
        let (problem, help) = if goal == Goal::Holdout {
            ("there is no clock to hold out against", "set `time` to the seconds that it lasts")
        } else {
            ("with no clock and no `target`, the round never ends", "set a `target` score, or a `time`")
        };
        found.error(places.of("time"), problem, help);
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
    /// Whether something other than the clock can end a round.
    pub fn can_do_without_clock(&self) -> bool {
        self.goal().ending() != Ending::BestScore || self.goal() != Goal::Holdout && self.round.target > 0
    }
}
