//! A bot that is out, under revenge: it lines its cart up with an opponent, and lobs.

use crate::rules::revenge::{CART_SPEED, Cart};
use crate::rules::{Dir, HALF_TILE, Input, SECOND, Seat, SubTiles, TILE, Ticks, View};

pub fn ride(cart: Cart, seat: Seat, reaction: Ticks, view: View) -> Input {
    let View { players, map, settings, round, .. } = view;
    let foes = players.0.iter().filter(|foe| foe.is_alive() && foe.side != players.0[seat].side);
    let shots = foes.flat_map(|foe| Dir::ALL.map(|edge| (foe.tile, edge))).flat_map(|(target, edge)| {
        let post = Cart::abreast_of(target, edge, map);
        let depth = post.muzzle(map).manhattan(target);
        [(Input::BOMB, settings.punch_distance), (Input::ACTION, 1)]
            .map(|(press, tiles)| (post, edge, press, depth.abs_diff(tiles.into()) as SubTiles))
    });
    let best = shots.min_by_key(|&(post, _, _, miss)| cart.distance(post) + 3 * TILE * miss);
    let Some((post, edge, press, miss)) = best else { return Input::IDLE };
    // The slower its reaction, the fewer its chances to lob.
    let rhythm = SECOND + 2 * reaction;
    let is_ready = (round.tick + 23 * seat as Ticks) % rhythm < SECOND;
    let towards_post = Dir::ALL.into_iter().filter(|dir| dir.crosses(edge)).find(|dir| {
        let (dx, dy) = dir.delta();
        (post.0[0] - cart.0[0]) * SubTiles::from(dx) + (post.0[1] - cart.0[1]) * SubTiles::from(dy)
            >= CART_SPEED
    });
    let walk = if cart.is_on(edge, map) { towards_post } else { Some(edge) };
    let is_aimed = cart.distance(post) < HALF_TILE && miss <= 2;
    Input { walk, ..if is_aimed && is_ready { press } else { Input::IDLE } }
}

#[test]
fn a_bot_that_is_out_takes_revenge_on_someone_who_stands_still() {
    use crate::rules::tests::board_with;
    for reaction in [0, SECOND / 2, 2 * SECOND] {
        let mut state = board_with(
            "####### #1....# #.....# #.....# #...2.# #.....# #.....# #3....# #######",
            |settings| settings.revenge = true,
        );
        state.plant(state.player(0).tile, 0, 1);
        for _ in 0..20 * SECOND {
            let input = state.player(0).cart.map(|cart| ride(cart, 0, reaction, state.view()));
            state.play(1, &[input.unwrap_or_default()]);
        }
        assert!(
            [1, 2].iter().any(|&seat| state.players.killer_of(state.player(seat)) == Some(0)),
            "{reaction}"
        );
    }
}
