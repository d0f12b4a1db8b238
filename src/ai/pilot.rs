//! Following a route by pressing directions, as a person would.

use crate::rules::movement::drifts;
use crate::rules::ways::{Footing, heading_for, heading_to_stay};
use crate::rules::{Dir, Input, Player, Ticks, Tile, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub to: Footing,
    /// When the plan has the player cross onto the tile.
    pub entered: Ticks,
    pub not_before: Ticks,
}

/// Stored last step first, so that taking a step is a pop.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Route(Vec<Step>);

impl Route {
    pub fn from_last(steps: impl Iterator<Item = Step>) -> Self {
        Self(steps.collect())
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().rev()
    }

    pub fn tiles(&self) -> Vec<Tile> {
        self.steps().map(|step| step.to.tile).collect()
    }

    pub fn next(&self) -> Option<&Step> {
        self.0.last()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops the next step if the player has taken it. Returns whether they have.
    pub fn advance(&mut self, player: &Player) -> bool {
        self.0.pop_if(|step| step.to.tile == player.tile).is_some()
    }

    /// The way to walk now to take the next step, if it is time to.
    pub fn heading(&self, player: &Player, view: View) -> Option<Dir> {
        let step = self.next()?;
        let (dir, ticks) = heading_for(player, step.to.tile, view)?;
        (view.round.tick + ticks >= step.not_before).then_some(dir)
    }

    /// Walks the route; while waiting, and at its end, makes for the tile's centre.
    pub fn input(&self, player: &Player, view: View) -> Input {
        // Backing away from a step that is about to fall due would make it late.
        let is_imminent = |step: &Step| {
            heading_for(player, step.to.tile, view).is_some_and(|(dir, ticks)| {
                player.along(dir) > 0 && view.round.tick + ticks + 2 >= step.not_before
            }) && !drifts(player, view.settings, view.map, view.bombs)
        };
        let to_centre = || heading_to_stay(player, view).filter(|_| !self.next().is_some_and(is_imminent));
        Input {
            walk: self.heading(player, view).or_else(to_centre).map(|dir| player.steered(dir)),
            ..Input::IDLE
        }
    }
}
