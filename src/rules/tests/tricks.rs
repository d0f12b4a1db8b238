//! The glove, line, jelly, ghost and blaze.

use super::*;

#[test]
fn a_second_press_throws_the_bomb_underfoot_and_a_slide_goes_on() {
    let mut state = equipped("1~~~~~~", &[Item::Glove]);
    state.play(16, &[RIGHT]);
    state.play(2, &[Input::BOMB]);
    assert!(state.bombs.live[0].is_airborne());
    state.wait(60);
    assert_eq!((state.bomb_tiles(), state.player(0).tile), (vec![at(4, 0)], at(3, 0)));
}

#[test]
fn a_line_stops_at_the_first_tile_that_is_not_free_or_at_the_last_bomb() {
    for (rows, laid) in [("1.....", 4), ("1.+...", 2), ("1.._..", 3), ("1.2...", 2)] {
        let mut state = board_with(rows, |settings| {
            (settings.outfit.bombs, settings.outfit.items) = (4, vec![Item::Line])
        });
        state.players.0[0].facing = Dir::Right;
        state.play(2, &[Input::BOMB]);
        assert_eq!(state.bomb_tiles(), Vec::from_iter((0..laid).map(|x| at(x, 0))), "{rows}");
    }
}

#[test]
fn the_glove_and_the_line_replace_each_other_and_a_curse_works_neither() {
    let mut state = board("1glg.");
    for item in [Item::Glove, Item::Line, Item::Glove] {
        state.play(16, &[RIGHT]);
        assert_eq!(
            (Vec::from_iter(state.player(0).kit.abilities()), state.player(0).carried.iter().sum()),
            (vec![item], 1_u8)
        );
    }
    state.players.0[0].curse = Some(Curse { kind: CurseKind::Dropping, until: 999 });
    state.wait(5);
    assert_eq!(state.bombs.live[0].motion, Motion::Resting);
}

#[test]
fn a_jelly_bomb_bounces_between_obstacles_and_rests_when_blocked_both_ways() {
    let mut state = equipped("1...#", &[Item::Kick, Item::Jelly]);
    state.plant(at(1, 0), 1, 999);
    state.play(1, &[RIGHT]);
    let mut trail = Vec::from_iter((0..50).map(|_| {
        state.wait(1);
        state.bomb_tiles()[0].x
    }));
    trail.dedup();
    assert_eq!(trail, [1, 2, 3, 2, 1, 2, 3]);
    state.plant(at(2, 0), 1, 999);
    state.wait(20);
    assert!(!state.bombs.live[0].is_moving());
}

#[test]
fn a_ghost_walks_through_crates_only_and_can_do_nothing_inside_one() {
    for (rows, ground) in [("1B!", "..."), ("1B+", ".._")] {
        let mut state = equipped(rows, &[Item::Ghost]).over(ground);
        state.play(60, &[RIGHT]);
        state.play(1, &[Input::BOMB]);
        assert_eq!(
            (state.player(0).position(), state.player(0).kit.bombs, state.bombs.live.len()),
            ([TILE, 0], 1, 0)
        );
    }
}

#[test]
fn a_ghost_in_a_crate_is_hit_by_its_flame_and_crushed_by_a_wall() {
    let mut state = board_with("1+. ##2", |settings| {
        (settings.outfit.items, settings.time, settings.sudden_death) = (vec![Item::Ghost], 500, 400)
    });
    state.play(16, &[RIGHT]);
    let mut burnt = state.clone();
    burnt.plant(at(0, 0), 1, 1);
    burnt.wait(1);
    state.wait(500);
    assert!(matches!(burnt.player(0).life, Life::Dead { cause: Cause::Blast(_), .. }));
    assert!(matches!(state.player(0).life, Life::Dead { cause: Cause::Wall, .. }));
}

#[test]
fn blaze_gives_the_longest_range_and_shields_add_up_to_their_cap() {
    for (max_shields, shields) in [(1, 1), (2, 2)] {
        let mut state = board_with("1fhhh", |settings| settings.max_shields = max_shields);
        state.play(64, &[RIGHT]);
        assert_eq!((state.player(0).kit.range, state.player(0).kit.count(Item::Shield)), (8, shields));
    }
}
