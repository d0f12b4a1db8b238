//! Every walk that a bot takes: a route from A*, to a tile that an aim chose or else out of danger.

use super::aims::{Offer, Purpose};
use super::flood::Runner;
use super::situation::Situation;
use crate::ai::Danger;
use crate::ai::astar_escape::{Escape, escape};
use crate::ai::astar_route::route;
use crate::ai::pilot::Route;
use crate::ai::safe_spans::{Field, Node, Search, Walker};
use crate::rules::movement::{belt_under, move_player};
use crate::rules::ways::heading_to_stay;
use crate::rules::{CurseKind, Item, Ticks, Tile};

/// It bounds the work of one search.
const MOST_NODES: usize = 400;
/// How long it stands on a tile that will burn, before it thinks again.
pub const LINGER: Ticks = 4;

/// A route to the offer's tile, which the bot can survive.
pub fn route_to(offer: &Offer, situation: &Situation, search: &mut Search) -> Option<Route> {
    let Situation { view, me, weights, ref hazards, ref board, .. } = *situation;
    let in_remote_reach =
        |tile| board.window.place(tile).is_some_and(|place| hazards.remote_reach.has(place));
    let is_unwelcome = |tile| view.map.loose_item(tile) == Some(Item::Skull) || in_remote_reach(tile);
    let toll = |tile| if is_unwelcome(tile) { weights.detour as Ticks } else { 0 };
    let field = Field { toll: &toll, ..Field::new(view.map, &situation.danger) };
    let can_linger = offer.tile == me.tile && can_linger(situation, search);
    let can_leave_again = |node: &Node| match node.parent {
        None => can_linger,
        Some(_) => arrival(situation, node.tile, node.entered)
            .is_some_and(|runner| situation.peril(hazards, runner).is_some()),
    };
    let can_stop = |node: &Node| match offer.purpose {
        Purpose::Stay | Purpose::StayAndBomb => field.is_refuge(node) && !in_remote_reach(node.tile),
        Purpose::Visit | Purpose::VisitAndBomb => field.is_refuge(node) || can_leave_again(node),
    };
    let found = route(search, field, &walker(situation), offer.tile, MOST_NODES, can_stop)?;
    survives_curse(&found, situation).then_some(found)
}

/// The bot as it comes onto `tile` at `tick`, if that is in its window.
pub fn arrival(situation: &Situation, tile: Tile, tick: Ticks) -> Option<Runner> {
    Some(situation.runner.on(situation.board.window.place(tile)?, tick))
}

/// Whether A* finds a way out of `danger`, setting off after `delay`.
pub fn has_way_out(situation: &Situation, danger: &Danger, delay: Ticks, search: &mut Search) -> bool {
    escapes(&walker(situation).delayed(delay), Field::new(situation.view.map, danger), search)
}

/// To stand on a belt it makes for the tile's centre, and may undo a long walk against the belt in a moment.
fn can_linger(situation: &Situation, search: &mut Search) -> bool {
    let Situation { me, view, now, runner, .. } = *situation;
    let mut later = *me;
    if belt_under(me.tile, view.settings, view.map).is_some() {
        for _ in 0..LINGER {
            let heading = heading_to_stay(&later, view);
            move_player(&mut later, heading, view.settings, view.map, view.bombs);
        }
    }
    let walker = Walker { margin: runner.margin, ..Walker::of(&later, view, now) }.delayed(LINGER);
    escapes(&walker, Field::new(view.map, &situation.danger), search)
}

fn escapes(walker: &Walker, field: Field, search: &mut Search) -> bool {
    matches!(escape(search, field, walker, MOST_NODES), Escape::Safe(_))
}

/// For when no plan is safe: any way out, with no time to spare, or else the route that lives longest.
pub fn last_resort(situation: &Situation, search: &mut Search) -> Route {
    let (field, walker) = (Field::new(situation.view.map, &situation.danger), walker(situation));
    let (Escape::Safe(route) | Escape::Doomed(route)) =
        escape(search, field, &Walker { margin: 0, ..walker }, MOST_NODES);
    route
}

fn walker(situation: &Situation) -> Walker {
    Walker { margin: situation.runner.margin, ..Walker::of(situation.me, situation.view, situation.now) }
}

/// Under the curse that drops bombs, each step leaves one behind while there are any.
fn survives_curse(route: &Route, situation: &Situation) -> bool {
    let Situation { me, view, .. } = *situation;
    if !me.suffers(CurseKind::Dropping) {
        return true;
    }
    let mut hazards = situation.hazards.clone();
    let steps = route.steps().take(view.bombs.spare(me).into());
    steps.filter_map(|step| arrival(situation, step.to.tile, step.entered)).all(|runner| {
        let is_clear = !hazards.is_barred(runner.place, runner.since);
        hazards = hazards.with(situation.bomb(me, runner.place, runner.since));
        is_clear && situation.peril(&hazards, runner).is_some()
    })
}
