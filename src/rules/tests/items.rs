use super::*;

fn bomb_tiles(state: &State) -> Vec<Tile> {
    state.bombs.live.iter().map(|bomb| bomb.tile).collect()
}

#[test]
fn bomb_range_and_speed_add_up_to_their_caps() {
    let mut state = board("1bbbbbbbbbrrrrrrrrs....sssssss");
    state.play(19 * 16, &[RIGHT]);
    assert_eq!(state.player(0).kit, Outfit { bombs: 8, range: 8, speed: 425, items: Vec::new() }.bare_kit());
    state.play(300, &[RIGHT]);
    assert_eq!(state.player(0).kit.speed, 650);
}

#[test]
fn a_kicked_bomb_slides_until_something_stops_it() {
    for (rows, rests_at) in [("1.....#", 5), ("1....+.", 4), ("1...2..", 3), ("1..b...", 6)] {
        let mut state = equipped(rows, &[Item::Kick]);
        state.plant(at(1, 0), 1, 500);
        state.play(1, &[RIGHT]);
        state.wait(60);
        assert_eq!(
            (bomb_tiles(&state), state.bombs.live[0].motion),
            (vec![at(rests_at, 0)], Motion::Resting),
            "{rows}"
        );
    }
}

#[test]
fn a_kicked_bomb_explodes_on_entering_a_flame() {
    let mut state = equipped("1...... ####.##", &[Item::Kick]);
    state.plant(at(4, 1), 1, 1);
    state.plant(at(1, 0), 1, 500);
    state.play(1, &[RIGHT]);
    state.wait(20);
    assert_eq!(state.drawing(), "...***. ####*##");
}

#[test]
fn a_punched_bomb_flies_three_tiles_and_bounces_on_to_a_free_one() {
    for (rows, lands_at) in [("1.#+...", 4), ("1...#+.", 6), (".1..#", 0)] {
        let mut state = equipped(rows, &[Item::Punch]);
        state.plant(state.player(0).tile.step(Dir::Right), 1, 500);
        state.play(1, &[Input { action: true, ..RIGHT }]);
        state.wait(60);
        assert_eq!(
            (bomb_tiles(&state), state.bombs.live[0].motion),
            (vec![at(lands_at, 0)], Motion::Resting),
            "{rows}"
        );
    }
}

#[test]
fn a_piercing_blast_goes_on_through_crates_but_not_walls() {
    let mut state = board_with("1++.#.", |settings| {
        (settings.outfit.items, settings.outfit.range) = (vec![Item::Pierce], 5)
    });
    state.play(151, &[Input::BOMB]);
    assert_eq!(state.drawing(), "****#.");
}

#[test]
fn remote_bombs_wait_for_the_button_oldest_first() {
    let mut state = equipped("1.........", &[Item::Remote, Item::Bomb]);
    for _ in 0..2 {
        state.play(1, &[Input::BOMB]);
        state.play(64, &[RIGHT]);
    }
    state.wait(600);
    assert_eq!(bomb_tiles(&state), [at(0, 0), at(4, 0)]);
    state.play(1, &[Input::ACTION]);
    assert_eq!((state.drawing().as_str(), bomb_tiles(&state)), ("***.......", vec![at(4, 0)]));
    state.plant(at(5, 0), 1, 1);
    state.wait(1);
    assert_eq!(bomb_tiles(&state), []);
}

#[test]
fn a_remote_bomb_gets_a_fuse_when_its_owner_dies() {
    let mut state = equipped("1...2", &[Item::Remote]);
    state.play(1, &[Input::BOMB]);
    state.play(1, &[Input::FORFEIT]);
    assert_eq!(state.bombs.live[0].due, 152);
}

#[test]
fn a_shield_absorbs_one_hit_and_outlasts_its_flame() {
    let mut state =
        board_with("1.", |settings| (settings.outfit.items, settings.grace) = (vec![Item::Shield], 0));
    state.plant(at(1, 0), 1, 1);
    state.wait(100);
    assert!(state.player(0).is_active() && !state.player(0).kit.has(Item::Shield));
    state.plant(at(1, 0), 1, 1);
    state.wait(1);
    assert!(!state.player(0).is_alive());
}

fn cursed(rows: &str, kind: CurseKind) -> State {
    let mut state = board(rows);
    state.players.0[0].curse = Some(Curse { kind, until: 100 });
    state
}

#[test]
fn each_curse_does_what_it_says() {
    let after_a_step = |kind, input| {
        let mut state = cursed(".1..", kind);
        state.play(4, &[input]);
        state
    };
    assert_eq!(after_a_step(CurseKind::Slow, RIGHT).player(0).offset, [700, 0]);
    assert_eq!(after_a_step(CurseKind::Reversed, RIGHT).player(0).offset, [-1500, 0]);
    assert_eq!(after_a_step(CurseKind::ShortRange, Input::BOMB).bombs.live[0].range, 1);
    assert_eq!(bomb_tiles(&after_a_step(CurseKind::Dropping, Input::IDLE)), [at(1, 0)]);
}

#[test]
fn a_skull_curses_for_a_time_and_passes_on_by_touch() {
    let mut state = board("1u");
    state.play(9, &[RIGHT]);
    assert_eq!(state.player(0).curse.map(|curse| curse.until), Some(609));

    let mut state = cursed("1.2.3", CurseKind::ShortRange);
    state.play(32, &[RIGHT]);
    assert_eq!([0, 1, 2].map(|seat| state.player(seat).curse.is_some()), [true, true, false]);
    state.wait(68);
    assert!(state.players.0.iter().all(|player| player.curse.is_none()));
}

#[test]
fn a_dead_players_pick_ups_scatter_over_the_floor() {
    let mut state = equipped("1bbk.....2", &[Item::Punch]);
    state.play(48, &[RIGHT]);
    state.play(1, &[Input::FORFEIT]);
    let mut loose: Vec<Item> = state.map.loose_items().map(|(_, item)| item).collect();
    loose.sort();
    assert_eq!(loose, [Item::Bomb, Item::Bomb, Item::Kick]);
}
