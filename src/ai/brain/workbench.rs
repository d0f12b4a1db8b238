//! The exact and slower means: the real forecast, for bombs that move, and A*, for the last word on escape.

use super::deeds::Press;
use super::hazards::Hazards;
use super::situation::Situation;
use crate::ai::Danger;
use crate::ai::astar_escape::{Escape, escape};
use crate::ai::forecast::predict_for;
use crate::ai::safe_spans::{Field, Search, Walker};
use crate::rules::{Map, Ticks};

const ESCAPE_NODES: usize = 400;

pub struct Workbench {
    search: Search,
    danger: Danger,
    hazards: Hazards,
    /// The board is up to date for changes before this tick.
    pub surveyed_at: Ticks,
}

impl Workbench {
    pub fn new(map: &Map) -> Self {
        Self {
            search: Search::new(map),
            danger: Danger::new(map),
            hazards: Hazards::default(),
            surveyed_at: 0,
        }
    }

    fn predict(&mut self, situation: &Situation, press: &Press, budget: &Hazards) {
        let (view, horizon) = (situation.view, situation.senses.horizon);
        predict_for(situation.me.seat, view, horizon, &press.deeds, &mut self.danger);
        budget.work.add(600 + 20 * view.bombs.live.len().pow(2) + view.map.cells.values().len() / 8);
    }

    /// What would follow from `press`. The work is charged to `budget`.
    pub fn forecast(&mut self, situation: &Situation, press: &Press, budget: &Hazards) -> &mut Hazards {
        self.predict(situation, press, budget);
        self.hazards.read(&self.danger, situation.board, situation.senses.horizon.blasts, situation.view);
        self.hazards.work.set(budget.work.get());
        &mut self.hazards
    }

    pub fn is_survivable(&mut self, situation: &Situation, press: &Press, budget: &Hazards) -> bool {
        self.predict(situation, press, budget);
        let walker = Walker {
            margin: situation.runner.margin,
            ..Walker::of(situation.me, situation.view, situation.now)
        };
        let field = Field { map: situation.view.map, danger: &self.danger, shunned: None };
        matches!(escape(&mut self.search, field, &walker.delayed(press.hold), ESCAPE_NODES), Escape::Safe(_))
    }

    pub fn escape(&mut self, situation: &Situation, danger: &Danger, margin: Ticks) -> Escape {
        let field = Field { map: situation.view.map, danger, shunned: None };
        let walker = Walker { margin, ..Walker::of(situation.me, situation.view, situation.now) };
        escape(&mut self.search, field, &walker, ESCAPE_NODES)
    }
}
