use super::*;
use crate::ai::astar_escape::{Escape, escape};
use crate::ai::safe_spans::{Ground, Search, Walker};
use crate::rules::Ticks;
use proptest::prelude::*;
use std::collections::HashSet;

/// Whether it is a way out, and each tile with the tick at which it is entered.
fn flee(state: &State, from: Tile, per_tile: Ticks) -> (bool, Vec<(Tile, Ticks)>) {
    let ground = Ground { map: &state.map, danger: &forecast(state), shunned: None };
    let found =
        escape(&mut Search::new(&state.map), ground, &Walker::at_centre(from, 0, per_tile), usize::MAX);
    let (Escape::Safe(route) | Escape::Doomed(route)) = &found;
    (matches!(found, Escape::Safe(_)), route.steps().map(|step| (step.tile, step.entered)).collect())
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
                crate::rules::movement::is_free(next, &now.map, &now.bombs)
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
