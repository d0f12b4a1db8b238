use super::*;
use crate::ai::astar_escape::{Escape, escape};
use crate::ai::safe_spans::{Field, Search, Walker};
use crate::level::tests::{jumbled_map, level, start_of};
use crate::rules::Ticks;
use crate::rules::ways::Gait;
use proptest::prelude::*;
use std::collections::HashSet;
use std::ops::ControlFlow;

/// Whether it is a way out, and each tile with the tick at which it is entered.
fn flee(state: &State, from: Tile, per_tile: Ticks) -> (bool, Vec<(Tile, Ticks)>) {
    let danger = forecast(state);
    let field = Field::new(&state.map, &danger);
    let found = escape(
        &mut Search::new(&state.map),
        field,
        &Walker::at(from.into(), 0, Gait::exactly(per_tile, &state.settings), &state.map),
        usize::MAX,
    );
    let (Escape::Safe(route) | Escape::Doomed(route)) = &found;
    (matches!(found, Escape::Safe(_)), route.steps().map(|step| (step.to.tile, step.entered)).collect())
}

#[test]
fn an_escape_may_cross_a_tile_before_it_burns() {
    let mut state = board(".... ###.");
    state.plant(at(0, 0), 3, 41);
    assert_eq!(flee(&state, at(1, 0), 16), (true, vec![(at(2, 0), 9), (at(3, 0), 25), (at(3, 1), 41)]));
}

#[test]
fn an_escape_may_wait_for_a_flame_to_go_out() {
    let mut state = board("... ##.");
    state.plant(at(0, 0), 1, 100);
    state.plant(at(2, 1), 1, 5);
    assert_eq!(flee(&state, at(1, 0), 16), (true, vec![(at(2, 0), 35)]));
}

#[test]
fn with_no_way_out_the_route_lasts_longest() {
    let mut state = board("....");
    state.plant(at(0, 0), 1, 30);
    state.plant(at(3, 0), 2, 31);
    state.settings.flame = 100;
    assert_eq!(flee(&state, at(1, 0), 16), (false, vec![(at(2, 0), 9)]));
}

#[test]
fn an_escape_takes_a_warp_or_a_belt_when_that_is_quicker() {
    let mut state = board("...@.#@ .######");
    state.plant(at(4, 0), 9, 100);
    assert_eq!(flee(&state, at(2, 0), 16), (true, vec![(at(3, 0), 9), (at(6, 0), 16)]));
    let mut state = board_with("...>>>.. .######.", |settings| settings.belt_speed = 1500);
    state.bombs.place(crate::rules::Bomb::plain(0, at(2, 0), 9, 100));
    assert_eq!(flee(&state, at(2, 0), 16).1.last(), Some(&(at(0, 1), 41)));
    assert_eq!(flee(&state, at(3, 0), 16).1.last(), Some(&(at(7, 1), 43)));
}

/// Tries every choice at every tick against the real rules, and gives the tick of the first safe centre.
fn quickest_by_brute_force(state: &State, from: Tile, per_tile: Ticks) -> Option<Ticks> {
    let mut states = vec![state.clone()];
    for tick in 0..400 {
        states.push(states[tick].clone());
        states[tick + 1].wait(1);
    }
    let survives =
        |tile, mut ticks: std::ops::Range<Ticks>| ticks.all(|tick| !states[tick as usize].flames.burns(tile));
    let mut centres = vec![HashSet::new(); 400];
    centres[0].insert(from);
    for tick in 0..300 {
        for tile in centres[tick as usize].clone() {
            if survives(tile, tick..400) {
                return Some(tick);
            }
            let (now, crossing, arrival) = (&states[tick as usize], tick + per_tile / 2 + 1, tick + per_tile);
            if survives(tile, tick..tick + 2) {
                centres[tick as usize + 1].insert(tile);
            }
            let is_open = |&next: &Tile| {
                now.map.is_floor(next)
                    && now.bombs.at(next).is_none()
                    && survives(tile, tick..crossing)
                    && survives(next, crossing..arrival + 1)
            };
            centres[arrival as usize].extend(tile.neighbours().into_iter().filter(is_open));
        }
    }
    None
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The search without a heuristic is Dijkstra's, so any overestimate would show.
    #[test]
    fn the_heuristic_is_admissible_on_any_ground(map in jumbled_map(1), bombs in proptest::collection::vec((0..7_i16, 0..7_i16, 1..150_u32), 6..14), belt_speed in 0.5..15.0, per_tile in 1..30_u32) {
        let mut state = State::new(&start_of(&level(&format!("map = {{ {map} }}\nbots.count = 0\nground.belt_speed = {belt_speed}")), 0));
        for (x, y, fuse) in bombs.into_iter().filter(|&(x, y, _)| state.map.is_floor(at(x, y))) {
            state.bombs.place(crate::rules::Bomb::plain(0, at(x, y), 6, fuse));
        }
        let danger = forecast(&state);
        let (from, field) = (state.player(0).tile, Field::new(&state.map, &danger));
        let mut soonest = None;
        Search::new(&state.map).run(field, &Walker::at(from.into(), 0, Gait::exactly(per_tile, &state.settings), &state.map), |_, entered| entered, |_, node| {
            soonest = field.is_refuge(node).then_some(node.entered);
            if soonest.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (is_safe, steps) = flee(&state, from, per_tile);
        prop_assert_eq!(is_safe.then(|| steps.last().map_or(0, |&(_, entered)| entered)), soonest);
    }

    #[test]
    fn the_escape_is_the_quickest_there_is(rows in "(([.]|[.]|[.]|[.]|#|[+]){5} ){5}", bombs in proptest::collection::vec((0..5_i16, 0..5_i16, 1..5_u8, 1..90_u32), 3..9), per_tile in 1..20_u32) {
        let mut state = board(&rows);
        let from = at(2, 2);
        for (x, y, range, fuse) in bombs {
            state.map.cells[at(x, y)] = crate::rules::Cell::FLOOR;
            state.bombs.place(crate::rules::Bomb::plain(0, at(x, y), range, fuse));
        }
        state.map.cells[from] = crate::rules::Cell::FLOOR;
        let (is_safe, steps) = flee(&state, from, per_tile);
        let arrival = steps.last().map_or(0, |&(_, entered)| entered + per_tile - per_tile / 2 - 1);
        prop_assert_eq!(is_safe.then_some(arrival), quickest_by_brute_force(&state, from, per_tile));
    }
}

#[test]
fn a_route_waits_for_a_blast_and_goes_round_a_toll() {
    let mut state = board("... .#. ...");
    state.plant(at(2, 0), 1, 20);
    let (danger, gait) = (forecast(&state), Gait::exactly(16, &state.settings));
    let steps = |from: Tile, goal, toll: &dyn Fn(Tile) -> Ticks| {
        let (field, walker) =
            (Field { toll, ..Field::new(&state.map, &danger) }, Walker::at(from.into(), 0, gait, &state.map));
        let found =
            crate::ai::astar_route::route(&mut Search::new(&state.map), field, &walker, goal, 99, |node| {
                field.is_refuge(node)
            });
        Vec::from_iter(found.unwrap().steps().map(|step| (step.to.tile, step.entered)))
    };
    assert_eq!(steps(at(0, 0), at(1, 0), &|_| 0), [(at(1, 0), 20 + state.settings.flame)]);
    assert_eq!(steps(at(0, 0), at(0, 2), &|_| 0).len(), 2);
    assert_eq!(steps(at(0, 0), at(0, 2), &|tile| if tile == at(0, 1) { 500 } else { 0 }).len(), 6);
}
