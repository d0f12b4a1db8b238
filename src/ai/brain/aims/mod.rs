//! What a bot might want. Each aim offers tiles with a worth, and knows nothing of the others.

mod attack;
mod bubbles;
mod crates;
mod crown;
mod dig;
mod exit;
mod explore;
mod hold;
mod holdout;
mod hunt;
mod items;
mod knockouts;
mod monsters;
mod paint;
mod partners;
mod remote;
mod shelter;
mod switches;
mod walls;

use super::bits::Bits;
use super::distances::Distances;
use super::flood::Runner;
use super::perception::NEAR;
use super::situation::{REACH_STEPS, Situation};
use crate::ai::Intent;
use crate::rules::{Dir, Ticks, Tile};

/// The `Distances` are the aim's own, and are kept between thoughts.
type Aim = fn(&Situation, &mut Distances) -> Vec<Offer>;

const AIMS: [Aim; 20] = [
    shelter::offers,
    items::offers,
    dig::offers,
    hold::offers,
    remote::offers,
    hunt::offers,
    attack::offers,
    bubbles::offers,
    walls::offers,
    crates::offers,
    monsters::offers,
    exit::offers,
    knockouts::offers,
    paint::offers,
    crown::offers,
    holdout::offers,
    switches::steps,
    switches::blasts,
    explore::offers,
    partners::offers,
];

pub struct Offer {
    pub intent: Intent,
    pub tile: Tile,
    pub purpose: Purpose,
    pub worth: f32,
    /// About how long it takes to get there.
    pub ticks: Ticks,
}

/// A tile to stay on must never burn again. One to visit needs only a way out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Stay,
    StayAndBomb,
    Visit,
    VisitAndBomb,
}

impl Purpose {
    pub fn bombs(self) -> bool {
        matches!(self, Self::StayAndBomb | Self::VisitAndBomb)
    }
}

impl Offer {
    /// For the tile that the bot would be on as `there`.
    fn at(there: Runner, situation: &Situation, intent: Intent, purpose: Purpose, worth: f32) -> Self {
        Self { intent, tile: situation.tile(there.place), purpose, worth, ticks: there.since - situation.now }
    }

    /// For any tile, timed as the crow flies.
    fn visit(tile: Tile, situation: &Situation, intent: Intent, worth: f32) -> Self {
        let ticks = tile.manhattan(situation.me.tile) * situation.runner.gait.own.per_tile;
        Self { intent, tile, purpose: Purpose::Visit, worth, ticks }
    }
}

#[derive(Default)]
pub struct Aims([Distances; AIMS.len()]);

impl Aims {
    pub fn offers(&mut self, situation: &Situation) -> Vec<Offer> {
        let each = AIMS.iter().zip(&mut self.0).flat_map(|(aim, distances)| aim(situation, distances));
        // Shelter is the one thing that it will seek for nothing.
        each.filter(|offer| offer.worth > 0.0 || matches!(offer.intent, Intent::Wait | Intent::Flee))
            .collect()
    }
}

/// An offer for each refuge in line with one of `targets`, with the `worth` of a blast from there.
pub fn bomb_spots(
    situation: &Situation,
    targets: Bits,
    intent: Intent,
    worth: impl Fn(Bits) -> f32,
) -> Vec<Offer> {
    let Situation { me, view, weights, ref board, .. } = *situation;
    let lines = Dir::ALL.into_iter().flat_map(|dir| {
        let further = move |line: &Bits| Some(line.stepped(dir) & (board.floor | board.pits));
        std::iter::successors(Some(targets), further).skip(1).take(me.range().min(15).into())
    });
    let in_line = lines.fold(Bits::NONE, |all, line| all | line);
    let spots = situation.refuges.iter().filter(|there| in_line.has(there.place));
    let offer = |&there: &Runner| {
        let laid = situation.bomb(me, there.place, there.since + 1);
        // A bomb that a belt would take away has to be held back, which is worth doing if nothing else is.
        let held = || weights.held_bomb_share * worth(board.blast(&laid.bomb, view));
        let worth = Some(worth(laid.blast)).filter(|&worth| worth > 0.0).unwrap_or_else(held);
        Offer::at(there, situation, intent, Purpose::StayAndBomb, worth)
    };
    spots.map(offer).collect()
}

/// An offer for each refuge that is further than the bot is from the nearest of `threats`, with `worth` for each tile
/// gained. A threat that is not near counts for nothing.
fn keeping_away(situation: &Situation, threats: &[Tile], worth: f32) -> Vec<Offer> {
    let clearance = |tile: Tile| threats.iter().map(|threat| threat.manhattan(tile)).fold(NEAR, u32::min);
    let offer = |&there: &Runner| {
        let gained =
            clearance(situation.tile(there.place)).checked_sub(clearance(situation.me.tile) + 1)? + 1;
        Some(Offer::at(there, situation, Intent::Retreat, Purpose::Stay, worth * gained as f32))
    };
    situation.refuges.iter().filter_map(offer).collect()
}
