//! The decision: of all that the aims offer and the buttons allow, the plan whose worth most exceeds its risk.

use super::aims::Offer;
use super::flood::Runner;
use super::harm::is_considerate;
use super::press::{Press, item_presses};
use super::risk::Threats;
use super::route::{arrival, route_to};
use super::situation::Situation;
use super::tricks;
use crate::ai::Intent;
use crate::ai::pilot::Route;
use crate::ai::safe_spans::Search;
use crate::rules::{SECOND, Ticks, Tile, mix};
use std::cell::LazyCell;

/// How many routes it tries for one intent. It bounds the work of a thought.
const MOST_ROUTES: usize = 6;
const LULL: Ticks = 10 * SECOND;

#[derive(Default)]
pub struct Plan {
    pub intent: Intent,
    pub action: Action,
}

pub enum Action {
    Walk(Route),
    Press(Press),
}

impl Default for Action {
    fn default() -> Self {
        Self::Walk(Route::default())
    }
}

impl Plan {
    pub fn flight(route: Route) -> Self {
        Self { intent: Intent::Flee, action: Action::Walk(route) }
    }

    /// The same, by a mount's trick if that is quicker.
    pub fn with_trick(self, situation: &Situation) -> Self {
        let Action::Walk(route) = &self.action else { return self };
        let is_doomed = || situation.peril(&situation.hazards, situation.setting_off()).is_none();
        match tricks::shortcut(route, situation).or_else(|| tricks::escape(situation).filter(|_| is_doomed()))
        {
            Some(dir) => Self { action: Action::Press(Press::trick(dir)), ..self },
            None => self,
        }
    }
}

/// What one thought passes on to the next.
pub struct Memory {
    /// The seed of its own taste in tiles.
    taste: u64,
    tile: Tile,
    /// The tile before that one, and when it was left.
    left: Option<(Tile, Ticks)>,
    /// How many of its latest steps each undid the one before.
    reversals: u16,
    pub dropped_at: Ticks,
}

impl Memory {
    pub fn new(tile: Tile, taste: u64) -> Self {
        Self { taste, tile, left: None, reversals: 0, dropped_at: 0 }
    }

    /// Returns whether that is a new tile.
    pub fn step_to(&mut self, tile: Tile, now: Ticks) -> bool {
        let before = std::mem::replace(&mut self.tile, tile);
        if before != tile {
            let is_reversal = self.left.is_some_and(|(earlier, _)| earlier == tile);
            self.reversals = if is_reversal { self.reversals.saturating_add(1) } else { 0 };
            self.left = Some((before, now));
        }
        before != tile
    }

    pub fn remember(&mut self, plan: &Plan, now: Ticks) {
        if matches!(&plan.action, Action::Press(press) if press.drops_bomb()) {
            (self.dropped_at, self.left) = (now, None);
        }
    }
}

/// `None` if nothing on offer can be survived.
pub fn choose(
    situation: &Situation,
    offers: Vec<Offer>,
    memory: &Memory,
    search: &mut Search,
) -> Option<Plan> {
    let mut ranked = Vec::from_iter(offers.into_iter().map(|offer| (gain(&offer, situation, memory), offer)));
    ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let threats = LazyCell::new(|| Threats::new(situation, &situation.hazards));
    let (mut best, mut best_score) = (None, f32::NEG_INFINITY);
    let (mut routed, mut step_risks) = (Vec::new(), Vec::new());
    for (gain, offer) in ranked {
        // Risk only takes away, so no later offer can do better.
        if gain <= best_score {
            break;
        }
        let is_due = offer.purpose.bombs() && offer.tile == situation.me.tile && offer.ticks == 0;
        let scored = if is_due && let Some(press) = Press::bomb(situation) {
            press.score(Some(gain), situation, search).map(|score| (score, Action::Press(press)))
        } else if routed.iter().filter(|&&intent| intent == offer.intent).count() < MOST_ROUTES
            && (!offer.purpose.bombs() || can_bomb_there(&offer, situation))
        {
            routed.push(offer.intent);
            route_to(&offer, situation, search).map(|route| {
                let cost = cost(&route, gain, situation, memory, &threats, &mut step_risks);
                (gain - cost, Action::Walk(route))
            })
        } else {
            None
        };
        if let Some((score, action)) = scored.filter(|&(score, _)| score > best_score) {
            (best, best_score) = (Some(Plan { intent: offer.intent, action }), score);
        }
    }
    for press in item_presses(situation).into_iter().take_while(|_| !situation.is_spent()) {
        if let Some(score) = press.score(None, situation, search).filter(|&score| score > best_score) {
            let plan = Plan { intent: Intent::Hunt, action: Action::Press(press) };
            (best, best_score) = (Some(plan), score);
        }
    }
    best
}

/// An offer's worth to this bot, less for the time that it takes.
fn gain(offer: &Offer, situation: &Situation, memory: &Memory) -> f32 {
    let weights = situation.weights;
    // Its taste changes with each bomb and in a long lull, so that it does not repeat what came to nothing.
    let mood = memory.dropped_at + situation.idle_for / LULL;
    let roll = mix(memory.taste ^ u64::from(mood), (offer.tile.y as u64) << 16 | offer.tile.x as u64) % 1001;
    let taste = 1.0 + weights.variety * (roll as f32 / 500.0 - 1.0);
    offer.worth * taste / (1.0 + offer.ticks as f32 / weights.half_worth.max(1.0))
}

/// Whether a bomb on the offer's tile looks safe enough to walk there for.
fn can_bomb_there(offer: &Offer, situation: &Situation) -> bool {
    arrival(situation, offer.tile, situation.now + offer.ticks).is_some_and(|there| {
        let after = situation.hazards.with(situation.bomb(situation.me, there.place, there.since + 1));
        let getaway = Runner { leaves: there.since + there.gait.own.from_rest + 1, ..there };
        situation.flood(&after, getaway).hopeful().peril(1).is_some() && is_considerate(situation, &after)
    })
}

/// The risks of a route's first step and of its end. `step_risks` keeps the former, which routes share.
fn cost(
    route: &Route,
    gain: f32,
    situation: &Situation,
    memory: &Memory,
    threats: &Threats,
    step_risks: &mut Vec<(Option<Tile>, f32)>,
) -> f32 {
    let Situation { weights, now, runner, .. } = *situation;
    // A step that is not due before the next thought is a wait.
    let next = route.next().filter(|step| step.not_before <= runner.leaves).map(|step| step.to.tile);
    let known = step_risks.iter().find(|&&(tile, _)| tile == next).map(|&(_, risk)| risk);
    let step_risk = known.unwrap_or_else(|| threats.risk(next, 0));
    step_risks.push((next, step_risk));

    let end =
        route.steps().last().map_or(Some(runner), |last| arrival(situation, last.to.tile, last.entered));
    let is_crowded = end.is_some_and(|end| situation.occupied.has(end.place));
    let is_recent = |&(_, tick): &(Tile, Ticks)| now < tick + 2 * runner.gait.own.per_tile;
    let turns_back = memory.left.filter(is_recent).is_some_and(|(tile, _)| Some(tile) == next);
    // A trap would take the gain too, so that no prize is large enough to lure it into one.
    let at_stake = 1.0 + gain / weights.stake.max(1.0);
    step_risk
        + end.map_or(0.0, |end| threats.dead_end_risk(end)) * at_stake
        + weights.crowding * f32::from(is_crowded)
        + weights.turning_back * f32::from(turns_back) * (1.0 + f32::from(memory.reversals))
}
