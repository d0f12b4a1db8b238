use super::*;
use crate::rules::mounts::TRICK;
use MountKind::{Dasher, Hopper, Muncher};

const TRICK_RIGHT: Input = Input { action: true, ..RIGHT };

fn riding(kind: MountKind, rows: &str, items: &[Item]) -> State {
    board_with(rows, |settings| {
        (settings.mounts, settings.outfit.items) = ([kind][..].into(), [&[Item::Egg], items].concat())
    })
}

#[test]
fn an_egg_gives_a_mount_and_a_rider_leaves_the_next_one_lying() {
    let mut state = board("1ee.#2");
    state.play(SECOND, &[RIGHT]);
    assert!(state.player(0).mount.is_some());
    assert_eq!(state.drawing(), "..e.#.");
}

#[test]
fn a_hit_takes_the_mount_before_the_shield_and_a_wall_takes_both() {
    let mut state = riding(Hopper, "1.#2", &[Item::Shield]);
    state.blast(1, at(0, 0));
    state.wait(SECOND);
    let Player { mount, kit, life, .. } = *state.player(0);
    assert_eq!((mount, kit.has(Item::Shield), life), (None, true, Life::Active));
    state.map.cells[at(3, 0)] = Cell::WALL;
    state.wait(1);
    assert_eq!((state.player(1).is_alive(), state.player(1).mount), (false, None));
}

#[test]
fn a_hopper_clears_a_wall_unhurt_and_then_rests_for_a_second() {
    let mut state = riding(Hopper, "1#.#.##2", &[]);
    state.play(1, &[TRICK_RIGHT]);
    state.settings.flame = 10;
    state.blast(1, at(2, 0));
    state.play(TRICK + SECOND - 1, &[TRICK_RIGHT]);
    assert_eq!((state.player(0).tile, state.player(0).mount.is_some()), (at(2, 0), true));
    state.play(1, &[TRICK_RIGHT]);
    assert_eq!(state.player(0).tile, at(4, 0));
    state.play(3 * SECOND, &[TRICK_RIGHT]);
    assert_eq!(state.player(0).tile, at(4, 0), "there is nothing beyond to stand on");
}

#[test]
fn a_dasher_runs_on_at_three_times_the_speed_until_something_stops_it() {
    let mut state = riding(Dasher, "1......+ .......2", &[]);
    state.play(1, &[TRICK_RIGHT]);
    state.play(10, &[DOWN]);
    assert_eq!(state.player(0).position(), [31 * 375, 0]);
    state.wait(SECOND);
    assert_eq!((state.player(0).position(), state.player(0).trick()), ([6 * TILE, 0], None));
}

#[test]
fn a_dash_between_two_warps_ends() {
    let mut state = riding(Dasher, "@1.@#2", &[]);
    state.play(1, &[TRICK_RIGHT]);
    state.wait(SECOND);
    assert_eq!((state.player(0).tile, state.player(0).trick()), (at(0, 0), None));
}

#[test]
fn a_muncher_eats_a_crate_in_half_a_second_and_uncovers_its_item() {
    let mut state = riding(Muncher, "1K+2", &[]);
    state.play(1, &[TRICK_RIGHT]);
    state.wait(TRICK - 1);
    assert_eq!(state.drawing(), ".++.");
    state.wait(1);
    assert_eq!((state.drawing().as_str(), state.round.crates_left), (".k+.", 1));
}

#[test]
fn the_item_button_is_the_mounts_only_when_there_is_nothing_to_detonate() {
    let mut state = riding(Dasher, "1.....#2", &[Item::Remote]);
    state.play(1, &[Input::BOMB]);
    state.play(50, &[RIGHT]);
    state.play(1, &[TRICK_RIGHT]);
    assert_eq!((state.bombs.live.len(), state.player(0).trick()), (0, None));
    state.play(1, &[TRICK_RIGHT]);
    assert_eq!(state.player(0).trick(), Some(Dasher));
}

#[test]
fn a_hopper_that_lands_on_a_warp_goes_through_it() {
    let mut state = riding(Hopper, "1#@#.@#2", &[]);
    state.play(1, &[TRICK_RIGHT]);
    state.wait(TRICK);
    assert_eq!(state.player(0).tile, at(5, 0));
}
