use super::*;

#[test]
fn speed_is_honoured_to_a_hundredth_of_a_tile_a_second() {
    let mut state = board_with("1.........", |settings| settings.outfit.speed = 377);
    state.play(120, &[RIGHT]);
    assert_eq!(state.player(0).position(), [754 * TILE / 100, 0]);
}

#[test]
fn a_centre_on_a_boundary_is_still_on_the_tile_it_came_from() {
    for dir in Dir::ALL {
        let mut state = board("... .1. ...");
        state.play(8, &[Input::walk(dir)]);
        assert_eq!(state.player(0).tile, at(1, 1));
        state.play(1, &[Input::walk(dir)]);
        assert_eq!(state.player(0).tile, at(1, 1).step(dir));
    }
}

#[test]
fn pressing_into_a_corner_slides_round_it_from_most_of_a_tile_away() {
    for ticks_along in 3..=29 {
        let mut state = board("1.. #.# #.#");
        state.play(ticks_along, &[RIGHT]);
        state.play(60, &[DOWN]);
        assert_eq!(state.player(0).position(), [TILE, 2 * TILE], "after {ticks_along} ticks along");
    }
}

#[test]
fn pressing_squarely_into_a_wall_moves_nobody() {
    let mut state = board("1.. #.#");
    state.play(2, &[RIGHT]);
    state.play(60, &[DOWN]);
    assert_eq!(state.player(0).position(), [750, 0]);
}

#[test]
fn a_bomb_blocks_entry_and_never_holds_or_pushes_anyone() {
    let mut state = board("1..");
    state.play(6, &[RIGHT]);
    state.plant(at(1, 0), 1, 500);
    state.play(20, &[RIGHT]);
    assert_eq!(state.player(0).position(), [2250, 0]);
    state.plant(at(0, 0), 1, 500);
    state.play(20, &[LEFT]);
    assert_eq!(state.player(0).position(), [0, 0]);
}
