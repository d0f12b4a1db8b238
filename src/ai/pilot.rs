//! Following a route by pressing directions, as a person would.

use crate::rules::movement::{is_free, ticks_to_leave};
use crate::rules::{Dir, Input, Player, Ticks, Tile, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub tile: Tile,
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

    /// One step, to be taken at once.
    pub fn straight_to(tile: Tile) -> Self {
        Self(vec![Step { tile, entered: 0, not_before: 0 }])
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.0.iter().rev()
    }

    pub fn tiles(&self) -> Vec<Tile> {
        self.steps().map(|step| step.tile).collect()
    }

    pub fn next(&self) -> Option<&Step> {
        self.0.last()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Drops the next step if the player has taken it. Returns whether they have.
    pub fn advance(&mut self, player: &Player) -> bool {
        self.0.pop_if(|step| step.tile == player.tile).is_some()
    }

    /// The way to walk now to take the next step, if it is time to.
    pub fn heading(&self, player: &Player, view: View) -> Option<Dir> {
        let step = self.next()?;
        let dir = player.tile.dir_to(step.tile)?;
        (crossing(player, dir, view) >= step.not_before && is_free(step.tile, view.map, view.bombs))
            .then_some(dir)
    }

    /// Walks the route; while waiting, and at its end, makes for the tile's centre.
    pub fn input(&self, player: &Player, view: View) -> Input {
        let to_centre = || {
            let (lean, _) = player.lean().filter(|&(_, distance)| distance >= player.speed(view.settings))?;
            // Backing away from a step that is about to fall due would make it late.
            let is_imminent = |step: &Step| {
                step.tile == player.tile.step(lean) && crossing(player, lean, view) + 2 >= step.not_before
            };
            (!self.next().is_some_and(is_imminent)).then_some(lean.opposite())
        };
        Input {
            walk: self.heading(player, view).or_else(to_centre).map(|dir| player.steered(dir)),
            ..Input::IDLE
        }
    }
}

fn crossing(player: &Player, dir: Dir, view: View) -> Ticks {
    view.round.tick + ticks_to_leave(player, dir, player.speed(view.settings))
}
