//! Triggers, and the tiles and monsters that came with them.

use super::*;
use crate::level::tests::{any_events, level, start_of};
use crate::rules::closing::WARNING;
use crate::rules::monsters::MAX_MONSTERS;
use proptest::prelude::*;
use rand::SeedableRng;

fn with_events(rows: &str, events: &str) -> State {
    written(rows, &format!("events = [{events}]"))
}

#[test]
fn a_switch_opens_its_gate_in_the_tick_that_it_is_reached() {
    let mut state = with_events("1.|+", "{ step = [[1, 0]], put = 'floor', at = [[2, 0]] }");
    while state.player(0).tile == at(0, 0) {
        assert_eq!(state.drawing(), "..|+");
        state.play(1, &[RIGHT]);
    }
    assert_eq!((state.drawing().as_str(), state.round.triggers.on_show(&state.map).count()), ("...+", 0));
}

#[test]
fn a_gate_stops_blasts_and_hoppers() {
    let mut state = written("1|.+", "players.items = ['egg']\nitems.mounts = ['hopper']");
    state.play(1, &[Input { action: true, ..RIGHT }]);
    state.plant(at(2, 0), 2, 1);
    state.wait(1);
    assert_eq!((state.player(0).tile, state.drawing().as_str()), (at(0, 0), ".|**"));
}

#[test]
fn what_comes_at_time_0_is_there_before_the_first_tick() {
    let state = with_events(
        "1...",
        "{ time = 0, put = 'crate', at = [[1, 0]] }, { time = 0, put = 'lit_bomb', at = [[3, 0]] }",
    );
    assert_eq!(
        (state.drawing().as_str(), state.bomb_tiles(), state.round.crates_left),
        (".+..", vec![at(3, 0)], 1)
    );
}

#[test]
fn a_crate_is_marked_first_and_waits_for_its_tile_and_a_wall_waits_for_nobody() {
    let mut state = with_events(
        "1..+",
        "{ time = 1, put = 'crate', at = [[0, 0], [2, 0]] }, { time = 9, put = 'wall', at = [[1, 0]] }",
    );
    state.wait(SECOND + WARNING - 1);
    assert_eq!((state.drawing().as_str(), state.round.triggers.announced().count()), ("...+", 2));
    state.wait(1);
    assert_eq!(state.drawing(), "..++");
    state.play(30, &[RIGHT]);
    assert_eq!(state.drawing(), "+.++");
    state.wait(9 * SECOND);
    assert_eq!(state.player(0).life, Life::Dead { at: 9 * SECOND + WARNING, cause: Cause::Wall });
}

#[test]
fn a_crate_that_grows_back_is_empty_and_counts_again() {
    let mut state = with_events("1#.K#+", "{ time = 1, repeat = 1, put = 'crate', at = [[3, 0]] }");
    state.blast(0, at(2, 0));
    state.wait(SECOND);
    assert_eq!((state.drawing().as_str(), state.round.crates_left), (".#.k#+", 1));
    state.blast(0, at(2, 0));
    state.wait(3 * SECOND);
    assert_eq!((state.drawing().as_str(), state.round.crates_left), (".#.+#+", 2));
    state.blast(0, at(2, 0));
    state.wait(40);
    assert_eq!(state.drawing(), ".#..#+");
}

#[test]
fn a_strongbox_takes_two_blasts_and_a_gem_any_number() {
    let mut state = written("1#d.$", "");
    for (left, outcome) in [(".#d.+", None), (".#d..", Some(Outcome::Won(0)))] {
        state.blast(0, at(3, 0));
        state.wait(SECOND);
        assert_eq!((state.drawing().as_str(), state.round.outcome), (left, outcome));
    }
}

#[test]
fn the_monsters_are_not_beaten_until_the_last_wave_is() {
    let mut state = written(
        "1#..",
        "round.goal = 'monsters'\nmonsters = [{ kind = 'turret', at = [[3, 0]] }]
        events = [{ wave = 1, put = 'turret', at = [[3, 0]], hits = 2, drops = 'gem' }, { time = 99, repeat = 9, put = 'blob' }]",
    );
    for (hits_left, outcome) in [(2, None), (1, None), (0, Some(Outcome::Won(0)))] {
        state.blast(0, at(2, 0));
        state.wait(3 * SECOND);
        assert_eq!(
            (state.monsters.living().map(|monster| monster.hits_left).sum::<u8>(), state.round.outcome),
            (hits_left, outcome)
        );
    }
    assert_eq!(state.drawing(), ".#.d");
}

#[test]
fn a_monster_goes_at_its_own_speed_the_way_that_it_faces() {
    let mut state = written(
        "1#......... ##+########",
        "monsters = [{ kind = 'beetle', at = [[9, 0]], speed = 6, facing = 'left' }]",
    );
    state.wait(SECOND);
    assert_eq!(state.monsters.0[0].tile, at(3, 0));
}

#[test]
fn an_events_bomb_scores_for_nobody_even_when_it_is_kicked() {
    for goal in ["knockouts", "paint"] {
        let mut state = written(
            "1.......2",
            &format!(
                "round.goal = '{goal}'\nplayers.items = ['kick']\nevents = [{{ time = 0, put = 'lit_bomb', at = [[1, 0]] }}]"
            ),
        );
        state.play(10, &[RIGHT]);
        state.wait(160);
        assert_eq!((state.player(1).is_alive(), state.round.scores), (false, Default::default()), "{goal}");
    }
}

#[test]
fn the_closing_walls_take_what_a_gate_has_opened_and_are_not_undone() {
    let mut state = written(
        "1.|.2",
        "round = { time = 10, sudden_death = 5 }\nevents = [{ time = 1, repeat = 0.1, put = 'floor', at = [[2, 0]] }]",
    );
    state.wait(11 * SECOND);
    assert_eq!(state.drawing(), "#####");
}

#[test]
fn the_crown_is_never_buried() {
    let mut state =
        written("1.c.2", "round.goal = 'crown'\nevents = [{ time = 1, put = 'wall', at = [[2, 0]] }]");
    state.wait(4 * SECOND);
    assert!([at(1, 0), at(3, 0)].map(Some).contains(&state.round.crown));
}

#[test]
fn endless_monsters_and_bombs_that_feed_each_other_stay_within_bounds() {
    let feeding = "{ time = 0, repeat = 0.1, put = 'blob', count = 200 }, { time = 0, repeat = 0.1, put = 'lit_bomb', count = 9, fuse = 0.1 },
        { blast = [[5, 5], [7, 7]], repeat = 0.1, put = 'lit_bomb', at = [[5, 5], [7, 7]], fuse = 0.1 }";
    let text = format!(
        "map = {{ width = 31, height = 31, crates = 0 }}\nround = {{ goal = 'knockouts' }}\nevents = [{feeding}]"
    );
    let mut state = State::new(&start_of(&level(&text), 1));
    for _ in 0..20 * SECOND {
        state.wait(1);
        assert!(
            state.monsters.living().count() <= MAX_MONSTERS && state.monsters.0.len() <= 3 * MAX_MONSTERS
        );
        assert!(state.round.triggers.announced().count() < 31 * 31);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_arrives_inside_anything_and_the_crates_add_up(events in any_events(7), seed: u64) {
        let text = format!("map = {{ width = 7, height = 7 }}\nround = {{ goal = 'knockouts' }}\nevents = [{events}]");
        let mut state = State::new(&start_of(&level(&text), seed));
        let (mut rng, mut inputs) = (Xoshiro256PlusPlus::seed_from_u64(seed), Inputs::default());
        for _ in 0..10 * SECOND {
            mash(&mut inputs, &mut rng);
            state.step(&inputs);
            let State { map, players, bombs, round, .. } = &state;
            prop_assert_eq!(round.crates_left, map.crates().count());
            prop_assert!(bombs.live.iter().all(|bomb| bomb.is_airborne() || map.is_floor(bomb.tile)));
            let is_standing = |player: &&Player| player.is_alive() && !player.is_airborne();
            prop_assert!(players.0.iter().filter(is_standing).all(|player| map.admits(player.tile, player.is_ghost())));
        }
    }
}
