//! Friendly fire, the tie-break and revenge.

use super::*;
use crate::rules::revenge::Cart;

#[test]
fn without_friendly_fire_only_a_teammates_blast_passes_through() {
    for (friendly_fire, survivors) in [(true, [false; 3]), (false, [true, false, false])] {
        let mut start = start("1.2.3", |settings| settings.friendly_fire = friendly_fire);
        start.seats[2].side = 0;
        let mut state = State::new(&start);
        state.plant(at(1, 0), 4, 1);
        state.wait(1);
        assert_eq!([0, 1, 2].map(|seat| state.player(seat).is_alive()), survivors);
    }
}

#[test]
fn an_opponents_flame_still_hurts_under_a_teammates() {
    let mut start = start(".1.#2#3", |settings| settings.friendly_fire = false);
    start.seats[2].side = 0;
    let mut state = State::new(&start);
    state.plant(at(0, 0), 1, 1);
    state.bombs.place(Bomb::plain(1, at(2, 0), 1, 5));
    state.wait(4);
    assert!(state.player(0).is_alive());
    state.wait(1);
    assert_eq!(state.players.killer_of(state.player(0)), Some(1));
}

#[test]
fn the_tie_break_goes_by_knock_outs_then_crates_among_the_last_to_go() {
    let (crate_, third, first, second) = (at(5, 0), at(7, 0), at(0, 0), at(2, 0));
    for (blasts, outcome) in [
        (vec![], Outcome::Draw),
        (vec![(1, crate_, 1)], Outcome::Won(1)),
        (vec![(1, crate_, 1), (0, third, 2)], Outcome::Won(0)),
        (vec![(2, crate_, 1), (2, third, 2)], Outcome::Draw),
        (vec![(1, crate_, 1), (2, third, 2), (0, first, 9), (1, second, 9)], Outcome::Won(1)),
    ] {
        for tie_break in [true, false] {
            let mut state =
                board_with("1#2#+.#3", |settings| (settings.tie_break, settings.time) = (tie_break, 60));
            for &(owner, tile, due) in &blasts {
                state.bombs.place(Bomb::plain(owner, tile, 1, due));
            }
            state.wait(60);
            assert_eq!(
                state.round.outcome,
                Some(if tie_break { outcome } else { Outcome::Draw }),
                "{blasts:?}"
            );
        }
    }
}

const YARD: &str = "####### #.1...# #.....# #.....# #.....# #3...2# #######";

fn riding(rows: &str) -> State {
    let mut state = board_with(rows, |settings| settings.revenge = true);
    state.plant(state.player(0).tile, 0, 1);
    state.wait(130);
    state
}

#[test]
fn whoever_is_out_rides_the_nearest_edge_and_lobs_one_short_bomb_at_a_time() {
    let mut state = riding(YARD);
    assert_eq!(state.player(0).cart, Some(Cart([2 * TILE, 0])));
    state.play(10, &[Input::walk(Dir::Right)]);
    state.play(40, &[Input::BOMB]);
    assert_eq!((state.bomb_tiles(), state.bombs.live[0].range), (vec![at(3, 3)], 1));
    state.wait(150);
    state.play(20, &[Input::ACTION]);
    assert_eq!(state.bomb_tiles(), [at(3, 1)]);
}

#[test]
fn a_cart_goes_round_the_corner_to_the_far_edge_and_lobs_from_there() {
    let mut state = riding(YARD);
    state.play(200, &[Input::walk(Dir::Down)]);
    state.play(40, &[Input::walk(Dir::Right)]);
    state.play(30, &[Input::BOMB]);
    assert_eq!(
        (state.player(0).cart, state.bomb_tiles()),
        (Some(Cart([4 * TILE, 6 * TILE])), vec![at(4, 3)])
    );
}

#[test]
fn carts_leave_when_the_walls_close_and_stay_on_the_edge_of_any_map() {
    for rows in [YARD, "1.2.3", "1 2 3", "1_. .2_ +!3"] {
        let mut start = start(rows, |settings| {
            (settings.revenge, settings.time, settings.sudden_death) = (true, 1500, 200)
        });
        start.seats[1..].iter_mut().for_each(|seat| seat.outfit.items = vec![Item::Shield]);
        let (mut state, mut inputs) = (State::new(&start), Inputs::default());
        let (mut rng, mut rides) = (rand::SeedableRng::seed_from_u64(3), 0);
        state.plant(state.player(0).tile, 0, 1);
        while state.round.tick < 1400 {
            mash(&mut inputs, &mut rng);
            state.play(1, &inputs.0[..1]);
            let Some(cart) = state.player(0).cart else { continue };
            rides += 1;
            assert!(Dir::ALL.iter().any(|&edge| cart.is_on(edge, &state.map)));
            assert!(!state.round.closing.is_under_way(state.round.tick));
            assert!(
                state.bombs.live.len() <= 1
                    && state.bomb_tiles().iter().all(|&tile| state.map.cells.contains(tile))
            );
        }
        assert!(rides > 1000 && state.player(0).cart.is_none(), "{rows}");
    }
}
