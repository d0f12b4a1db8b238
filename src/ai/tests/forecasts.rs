use super::*;
use crate::level::tests::{eventful_level, lively_level, start_of};
use crate::rules::closing::WARNING;
use crate::rules::triggers::{Mark, Thing};
use crate::rules::{Bomb, Cell, CurseKind, Event, Inputs, NEVER, Terrain};
use proptest::prelude::*;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

fn spans(danger: &Danger, tile: Tile) -> Vec<[u32; 2]> {
    danger.burns(tile).iter().map(|span| [span.start, span.end]).collect()
}

#[test]
fn a_chain_cuts_a_fuse_short() {
    let mut state = board(".....");
    state.plant(at(0, 0), 2, 20);
    state.plant(at(2, 0), 2, 150);
    assert_eq!(spans(&forecast(&state), at(4, 0)), [[20, 50]]);
}

#[test]
fn a_later_blast_passes_where_a_crate_has_gone_and_touching_spans_merge() {
    for (fuse, beyond, on_crate) in [(39, vec![], [10, 69]), (40, vec![[40, 70]], [10, 70])] {
        let mut state = board("..+. ##.#");
        state.plant(at(2, 1), 1, 10);
        state.plant(at(0, 0), 3, fuse);
        let danger = forecast(&state);
        assert_eq!((spans(&danger, at(3, 0)), spans(&danger, at(2, 0))), (beyond, vec![on_crate]));
    }
}

#[test]
fn a_wall_enters_the_forecast_when_it_is_announced() {
    let mut state = board_with("1...2", |settings| (settings.time, settings.sudden_death) = (1000, 500));
    let first = state.round.closing.pending()[0].tile;
    state.wait(479);
    assert_eq!(spans(&forecast(&state), first), [[0; 2]; 0]);
    state.wait(1);
    assert_eq!(spans(&forecast(&state), first), [[600, NEVER]]);
}

#[test]
fn a_marked_bomb_is_in_the_forecast_and_so_is_what_it_opens() {
    let events = "events = [{ time = 1, put = 'lit_bomb', at = [[3, 0]], fuse = 1, range = 1 }, { blast = [[2, 0]], put = 'floor', at = [[5, 0]] }]";
    let mut state = crate::rules::tests::written("1#...|.+", events);
    state.wait(60);
    state.plant(at(6, 0), 1, 300);
    assert_eq!([at(2, 0), at(5, 0)].map(|tile| spans(&forecast(&state), tile)), [[[240, 270]], [[360, 390]]]);
}

#[test]
fn a_bomb_that_circles_for_ever_does_not_hang_it() {
    for due in [NEVER, NEVER - 1, 100_000] {
        let mut state = board(">v#1 ^<#2");
        state.bombs.place(Bomb::plain(0, at(0, 0), 1, due));
        assert_eq!(forecast(&state).tiles().iter().any(|tile| !tile.burns.is_empty()), due == 100_000);
    }
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { max_shrink_iters: 100, ..seeded(400) })]

    #[test]
    fn with_events_too_until_something_lands_that_was_not_marked(level in eventful_level(), seed: u64, ticks in 1..400) {
        let mut state = State::new(&start_of(&level, seed));
        let (mut rng, mut inputs) = (Xoshiro256PlusPlus::seed_from_u64(seed), Inputs::default());
        for _ in 0..ticks {
            mash(&mut inputs, &mut rng);
            state.step(&inputs);
        }
        let (danger, now, mut walls) = (forecast(&state), state.round.tick, state.map.clone());
        let marked = Vec::from_iter(state.round.triggers.announced());
        let known = state.round.closing.pending().iter().map(|wall| wall.falls_at).find(|&tick| tick > now + WARNING).unwrap_or(now + 400);
        for tick in now + 1..known {
            state.players.0.iter_mut().for_each(|player| _ = player.curse.take_if(|curse| curse.kind == CurseKind::Dropping));
            state.wait(1);
            let is_unforeseen = |(thing, mark): (Thing, Mark)| mark.due <= tick + 1 && !marked.contains(&(thing, mark));
            let is_secret = |event: &Event| match *event {
                Event::Returned { seat } => state.player(seat).tile != state.player(seat).spawn,
                _ => matches!(event, Event::Collected { .. } | Event::Arrived { thing: Thing::Item(_), .. }),
            };
            if state.round.triggers.announced().any(is_unforeseen) || state.events.0.iter().any(is_secret) {
                break;
            }
            for event in &state.events.0 {
                // The forecast takes a wall to stand for good.
                if let &Event::Arrived { tile, over: Terrain::Wall, .. } = event {
                    walls.cells[tile] = Cell::WALL;
                }
            }
            for tile in walls.cells.tiles().filter(|&tile| !walls.is_wall(tile)) {
                prop_assert_eq!(danger.burns_at(tile, tick), state.flames.burns(tile) || state.map.cells[tile] == Cell::WALL, "{} at {}", tile, tick);
            }
        }
    }

    #[test]
    fn when_nobody_acts_the_forecast_is_what_happens(level in lively_level(), seed: u64, ticks in 20..500) {
        let mut state = State::new(&start_of(&level, seed));
        let (mut rng, mut inputs) = (Xoshiro256PlusPlus::seed_from_u64(seed), Inputs::default());
        for _ in 0..ticks {
            mash(&mut inputs, &mut rng);
            state.step(&inputs);
        }
        let (danger, now, walls) = (forecast(&state), state.round.tick, state.map.clone());
        // Past this, walls that have not been announced could change things.
        let known = state.round.closing.pending().iter().map(|wall| wall.falls_at).find(|&tick| tick > now + WARNING).unwrap_or(now + 700);
        for tick in now + 1..known {
            // The curse that drops bombs is a way of acting.
            state.players.0.iter_mut().for_each(|player| _ = player.curse.take_if(|curse| curse.kind == CurseKind::Dropping));
            state.wait(1);
            // The ground can carry someone onto an item that was hidden, or onto a skull.
            if state.events.0.iter().any(|event| matches!(event, Event::Collected { .. })) && !state.map.grounds.is_plain() {
                break;
            }
            for tile in walls.cells.tiles().filter(|&tile| !walls.is_wall(tile)) {
                prop_assert_eq!(danger.burns_at(tile, tick), state.flames.burns(tile) || state.map.is_wall(tile), "{} at {}", tile, tick);
            }
        }
    }
}
