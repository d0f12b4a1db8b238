//! The quick model, held to the real forecast and to A*, which are held to the rules.

use super::bits::Window;
use super::board::Board;
use super::flood::Flood;
use super::hazards::{Hazards, LaidBomb};
use super::situation::runner_of;
use crate::ai::astar_escape::{Escape, escape};
use crate::ai::forecast::{Deed, Horizon, predict};
use crate::ai::safe_spans::{Field, Search, Walker};
use crate::ai::{Danger, Span};
use crate::level::tests::{jumbled_map, level, start_of};
use crate::rules::tests::{at, seeded};
use crate::rules::{Bomb, NEVER, State, Ticks};
use proptest::prelude::*;

fn mined() -> impl Strategy<Value = State> {
    let bombs = proptest::collection::vec((0..7_i16, 0..7_i16, 1..6_u8, 1..150_u32), 2..10);
    (jumbled_map(1), bombs, 1.0..15.0, 0.5..15.0).prop_map(|(map, bombs, speed, belts)| {
        let text = format!(
            "map = {{ {map} }}\nbots.count = 0\nplayers.speed = {speed}\nground.belt_speed = {belts}"
        );
        let mut state = State::new(&start_of(&level(&text), 0));
        for (x, y, range, fuse) in bombs.into_iter().filter(|&(x, y, ..)| state.map.is_floor(at(x, y))) {
            state.bombs.place(Bomb::plain(0, at(x, y), range, fuse));
        }
        state
    })
}

fn read(state: &State) -> (Danger, Board, Hazards) {
    let (mut danger, board) = (Danger::new(&state.map), Board::survey(Window::default(), state.view()));
    predict(state.view(), Horizon::announced(0), &[], &mut danger);
    let hazards = Hazards::read(&danger, &board, NEVER, state.view());
    (danger, board, hazards)
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_flood_finds_no_way_out_that_is_not_there(state in mined()) {
        let ((danger, board, hazards), me) = (read(&state), state.player(0));
        let runner = runner_of(me, board.window.place(me.tile).unwrap(), state.view(), Ticks::max);
        let survives = Flood::new(&board, &hazards, runner).peril(150).is_some();
        let field = Field::new(&state.map, &danger);
        let found = escape(&mut Search::new(&state.map), field, &Walker::of(me, state.view(), 0), usize::MAX);
        prop_assert!(!survives || matches!(found, Escape::Safe(_)), "{}", state.drawing());
    }

    /// Crates that go first and belts can change a blast, which is why a real press gets the real forecast.
    #[test]
    fn on_open_floor_a_supposed_bomb_burns_all_that_a_real_one_does(mut state in mined(), range in 1..6_u8, due in 2..150_u32) {
        state.map.grounds = Default::default();
        for tile in state.map.cells.tiles() {
            if state.map.terrain(tile).is_breakable() {
                state.map.cells[tile] = crate::rules::Cell::FLOOR;
            }
        }
        let bomb = Bomb::plain(0, state.player(0).tile, range, due);
        state.bombs.live.retain(|other| other.tile != bomb.tile);
        let (mut danger, board, hazards) = read(&state);
        let (place, blast) = (board.window.place(bomb.tile).unwrap(), board.blast(&bomb, state.view()));
        let hazards = hazards.with(LaidBomb { bomb, place, blast, span: Span { start: 1, end: due } });
        predict(state.view(), Horizon::announced(0), &[(1, Deed::Drop(bomb))], &mut danger);
        for tile in danger.tiles() {
            for tick in tile.burns.iter().flat_map(|burn| burn.start..burn.end) {
                prop_assert_eq!(hazards.next_fire(board.window.place(tile.tile).unwrap(), tick), tick, "{}", tile.tile);
            }
        }
    }
}
