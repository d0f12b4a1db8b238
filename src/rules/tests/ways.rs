//! The model of walking that plans are made with, against real walking.

use super::*;
use crate::level::tests::{lively_level, start_of};
use crate::rules::movement::can_enter;
use crate::rules::ways::{Footing, Gait, Way, heading_for, heading_to_stay, origins};
use proptest::prelude::*;
use rand::SeedableRng;

/// Seat 1 alone on a board that nothing will change, somewhere between tiles.
fn wandered(level: &Level, seed: u64, mut check: impl FnMut(&State, &State)) -> (State, Xoshiro256PlusPlus) {
    let mut start = start_of(level, seed);
    start.seats.truncate(1);
    start.seats[0].outfit.items.retain(|&item| item != Item::Skull);
    start.goal = Goal::CRATES;
    let (mut state, mut rng, mut inputs) =
        (State::new(&start), Xoshiro256PlusPlus::seed_from_u64(seed), Inputs::default());
    for _ in 0..200 {
        mash(&mut inputs, &mut rng);
        let before = state.clone();
        state.play(1, &[Input { walk: inputs.0[0].walk, ..Input::IDLE }]);
        check(&before, &state);
    }
    (state, rng)
}

fn open_ways(state: &State, from: Footing) -> Vec<Way> {
    let is_open = |tile| can_enter(state.player(0), tile, &state.map, &state.bombs);
    from.ways(&state.map, Dir::ALL)
        .filter(|way| is_open(way.to.tile) && !way.needs_blocked.is_some_and(is_open))
        .collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_change_of_tile_is_a_way(level in lively_level(), seed: u64) {
        wandered(&level, seed, |before, after| {
            let (from, to) = (Footing::of(before.player(0)), after.player(0).tile);
            // At top speed on the fastest belt, one tick can both enter a warp and reach its centre.
            let leads_there = |way: &Way| way.to.tile == to || way.to.warp(&before.map) == Some(to);
            assert!(from.tile == to || open_ways(before, from).iter().any(leads_there), "{from:?} to {to}");
        });
    }

    /// So nobody is stuck for good while any way is open, however fast the belt.
    #[test]
    fn any_run_of_ways_can_be_walked_and_is_never_late(level in lively_level(), seed: u64) {
        let (mut state, mut rng) = wandered(&level, seed, |_, _| ());
        let gait = Gait::of(state.player(0), &state.settings);
        for _ in 0..12 {
            let from = Footing::of(state.player(0));
            let Some(&way) = open_ways(&state, from).choose(&mut rng) else { break };
            let (_, exactly) = heading_for(state.player(0), way.to.tile, state.view()).unwrap();
            let is_off_centre = from.side.is_none() && state.player(0).lean().is_some();
            let ticks = (1..1000).find(|_| {
                let (dir, _) = heading_for(state.player(0), way.to.tile, state.view()).unwrap();
                state.play(1, &[Input::walk(dir)]);
                state.player(0).tile != from.tile
            });
            prop_assert!(state.player(0).tile == way.to.tile || way.to.warp(&state.map) == Some(state.player(0).tile));
            prop_assert_eq!(ticks, Some(exactly));
            let is_by_warp = from.warp(&state.map) == Some(way.to.tile);
            prop_assert!(is_by_warp || is_off_centre || exactly <= gait.ticks(from, way, &state.map) + 1, "{:?} {:?} in {}", from, way, exactly);
        }
    }

    #[test]
    fn a_player_can_stay_on_any_tile(level in lively_level(), seed: u64) {
        let (mut state, _) = wandered(&level, seed, |_, _| ());
        let tile = state.player(0).tile;
        for _ in 0..200 {
            state.play(1, &[Input { walk: heading_to_stay(state.player(0), state.view()), ..Input::IDLE }]);
            prop_assert_eq!(state.player(0).tile, tile);
        }
    }

    #[test]
    fn the_solvers_routes_are_made_of_ways_and_origins_lead_back_along_them(level in lively_level(), seed: u64) {
        let Start { map, seats, .. } = start_of(&level, seed);
        let distances = bfs_solver::Distances::through_crates(seats[0].spawn, &map);
        for &goal in &distances.order {
            let route = distances.route_to(goal).unwrap();
            prop_assert_eq!((route[0], route.len() - 1), (seats[0].spawn, distances.steps_to(goal).unwrap().into()));
            let mut footings = vec![Footing::from(route[0])];
            for &tile in &route[1..] {
                let ways = footings.iter().flat_map(|footing| footing.ways(&map, Dir::ALL));
                footings = ways.filter(|way| way.to.tile == tile && way.needs_blocked.is_none_or(|far| !map.is_floor(far))).map(|way| way.to).collect();
            }
            prop_assert!(!footings.is_empty(), "{:?}", route);
            for way in Footing::from(goal).ways(&map, Dir::ALL).filter(|way| map.may_open(way.to.tile)) {
                let end = way.to.warp(&map).filter(|&far| map.may_open(far)).unwrap_or(way.to.tile);
                prop_assert!(origins(end, &map).any(|origin| origin == goal));
            }
        }
    }
}
