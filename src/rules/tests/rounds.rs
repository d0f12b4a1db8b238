use super::*;
use crate::rules::closing::Closing;

#[test]
fn the_last_two_dying_in_one_tick_is_a_draw() {
    let mut state = board("1.2");
    state.plant(at(1, 0), 1, 5);
    state.wait(5);
    assert_eq!(state.round.outcome, Some(Outcome::Draw));
}

#[test]
fn whoever_is_left_when_time_is_up_draws() {
    let mut state = board_with("1.2", |settings| settings.time = 60);
    state.wait(59);
    assert_eq!(state.round.outcome, None);
    state.wait(1);
    assert_eq!(state.round.outcome, Some(Outcome::Draw));
}

#[test]
fn practice_ends_with_the_last_crate_and_has_no_walls() {
    let mut state = board_with("1#.+", |settings| settings.sudden_death = settings.time);
    state.plant(at(2, 0), 1, 1);
    state.wait(31);
    assert_eq!((state.round.outcome, state.round.closing.pending().len()), (Some(Outcome::Won(0)), 0));
}

#[test]
fn walls_spiral_inward_evenly_from_a_seeded_corner_and_direction() {
    let map = start("##### #...# #.#.# #...# #...# #####", |_| ()).map;
    let plan = |seed| Closing::plan(&map, seed, 1000, 110).pending().to_vec();
    let order: Vec<[i16; 2]> = plan(0).iter().map(|wall| wall.tile.into()).collect();
    assert_eq!(
        order,
        [[1, 1], [2, 1], [3, 1], [3, 2], [3, 3], [3, 4], [2, 4], [1, 4], [1, 3], [1, 2], [2, 3]]
    );
    assert!(plan(0).iter().map(|wall| wall.falls_at).eq((900..=1000).step_by(10)));
    let openings: std::collections::HashSet<_> =
        (0..8).map(|seed| (plan(seed)[0].tile, plan(seed)[1].tile)).collect();
    assert_eq!(openings.len(), 8);
}

#[test]
fn the_walls_around_a_tile_keep_their_order_and_times() {
    let map = start("##### #...# #.#.# #...# #...# #####", |_| ()).map;
    let near = Closing::plan(&map, 0, 1000, 110).around(at(1, 1), 1, 980);
    assert!(
        near.pending().iter().map(|wall| (wall.tile, wall.falls_at)).eq([(at(1, 1), 900), (at(2, 1), 910)])
    );
}

#[test]
fn walls_cover_a_map_of_any_shape_by_the_end() {
    for (width, height) in [(1, 9), (9, 1), (2, 2), (8, 5), (255, 255)] {
        let walls = Closing::plan(&Map::filled(width, height, Cell::FLOOR), 5, 100, 60);
        let tiles: std::collections::HashSet<Tile> =
            walls.falling_by(100).iter().map(|wall| wall.tile).collect();
        assert_eq!(tiles.len(), width as usize * height as usize);
    }
}

#[test]
fn a_wall_kills_through_a_shield_and_a_bubble_and_gives_a_swallowed_bomb_back() {
    let mut state = board_with("1...2", |settings| {
        (settings.time, settings.sudden_death, settings.outfit.items) = (50, 50, vec![Item::Shield])
    });
    let first = state.round.closing.pending()[0].tile;
    let seat = usize::from(first.x != 0);
    state.bombs.place(Bomb::plain(1 - seat, first, 1, 500));
    let mut bubbled = state.clone();
    bubbled.players.0[seat].life =
        Life::Bubbled { until: 500, blame: Blame { owner: 0, set_off_by: 0 }, monster: None };
    assert_eq!(state.bombs.spare(state.player(1 - seat)), 0);
    for mut state in [state, bubbled] {
        state.wait(10);
        assert_eq!(state.player(seat).life, Life::Dead { at: 10, cause: Cause::Wall });
        assert_eq!((state.bombs.spare(state.player(1 - seat)), state.flames.all().len()), (1, 0));
    }
}

#[test]
fn each_seat_starts_with_its_own_outfit() {
    let mut start = start("1.2", |_| ());
    start.seats[1].outfit = Outfit { speed: 500, bombs: 3, range: 4, items: vec![Item::Kick] };
    let kits =
        State::new(&start).players.0.into_iter().map(|player| (player.kit.bombs, player.kit.has(Item::Kick)));
    assert_eq!(Vec::from_iter(kits), [(1, false), (3, true)]);
}

#[test]
fn a_view_is_the_same_whatever_the_seed_and_whatever_the_crates_hide() {
    let [one, other] =
        [("1.K+2", 1), ("1.+B2", 2)].map(|(rows, seed)| State::new(&Start { seed, ..start(rows, |_| ()) }));
    assert_eq!(one.view(), other.view());
    assert_ne!(one, other);
}
