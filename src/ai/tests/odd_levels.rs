//! Levels that people write and bots were not tuned on.

use super::play;
use crate::ai::BotKind::{self, Brain, Idle, Simple};
use crate::level::Difficulty::{self, Easy, Expert, Hard, Normal};
use crate::level::tests::{jumbled_map, level, start_of};
use crate::rules::Item;
use crate::rules::bfs_solver::Distances;
use crate::rules::tests::seeded;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

fn alike(difficulty: Difficulty, seats: usize) -> Vec<BotKind> {
    vec![Brain(difficulty); seats]
}

#[test]
fn a_skull_in_the_only_corridor_does_not_stop_it() {
    let text = "map.layout = ['1..#########..2', '.#.....u.....#.', '...#########...']\nround = { time = 60, sudden_death = 0 }\nbots.count = 1";
    for difficulty in Difficulty::ALL {
        // It may pass on the curse that drops bombs, and notice one of those too late.
        assert_eq!(play(text, &[Brain(difficulty), Idle], 60).bots[1].deaths, 60, "{difficulty:?}");
    }
}

#[test]
fn under_the_curse_that_drops_bombs_it_finds_the_way_out_that_there_is() {
    let text = "map.layout = ['1....+', '.#.#.#', '.....+']\nbots.count = 0\nitems.curses = ['dropping']\nplayers = { items = ['skull'], bombs = 3 }";
    for difficulty in Difficulty::ALL {
        assert_eq!(play(text, &[Brain(difficulty)], 20).bots[0].deaths, 0, "{difficulty:?}");
    }
}

#[test]
fn bots_of_one_level_do_not_die_in_lockstep() {
    for difficulty in [Easy, Normal, Hard, Expert] {
        assert!(
            play("map = { loops = 1, crates = 0 }", &alike(difficulty, 4), 40).draws <= 10,
            "{difficulty:?}"
        );
        assert!(
            play("map.layout = ['12', '..']\nbots.count = 1", &alike(difficulty, 2), 100).draws <= 33,
            "{difficulty:?}"
        );
    }
}

#[test]
fn with_nothing_to_hide_behind_they_fight_for_the_last_tile() {
    let text = "map.layout = ['1.....3', '.......', '.......', '.......', '4.....2']\nround = { time = 30, sudden_death = 20 }";
    for difficulty in [Normal, Expert] {
        assert!(play(text, &alike(difficulty, 4), 400).draws < 160, "{difficulty:?}");
    }
}

#[test]
fn it_does_not_dig_through_a_teammate_who_stands_still() {
    let text = "map.layout = ['+2...1', '#.#.##', '#...##', '######', '3#####']\nbots.count = 2\nround = { teams = [[1, 2]], time = 15, sudden_death = 0 }";
    for difficulty in Difficulty::ALL {
        assert_eq!(play(text, &[Brain(difficulty), Idle, Idle], 12).bots[1].deaths, 0, "{difficulty:?}");
    }
}

#[test]
fn it_takes_a_warp_whose_far_end_it_cannot_see() {
    let text = "map.layout = ['1..@####################..=', '....####################...', '....####################@..']\nbots.count = 0\nround = { goal = 'exit', time = 10 }";
    for difficulty in Difficulty::ALL {
        assert_eq!(play(text, &[Brain(difficulty)], 4).bots[0].wins, 4, "{difficulty:?}");
    }
}

#[test]
fn simple_does_not_run_from_one_of_its_bombs_into_the_other() {
    let text = "map.loops = 1\nplayers.bombs = 2\nitems.chance = 0\nround.sudden_death = 0";
    assert_eq!(play(text, &[Simple], 40).bots[0].deaths, 0);
}

/// Any ground and any kit, at speeds and fuses that leave time to get away. No skulls: a curse can be fatal.
fn any_arena(seats: usize) -> impl Strategy<Value = String> {
    let maze = (3..6, 3..6, 0.0..0.9, 0.0..1.0).prop_map(|(width, height, crates, loops)| {
        format!("width = {}, height = {}, loops = {loops}, crates = {crates}", 2 * width + 1, 2 * height + 1)
    });
    let ground = select(&["", "ice = 0.3, belts = 0.3, pits = 0.1, warps = 2, barrels = 0.3,"]);
    let harmless = Vec::from_iter(Item::NAMES.iter().copied().filter(|&name| name != "skull"));
    let weights = Vec::from_iter(harmless.iter().map(|name| format!("{name} = 1"))).join(", ");
    let numbers = (2.5..9.0, 1..5, 1..5, 1.8..4.0, 0.1..1.0, 0.5..5.0);
    (prop_oneof![maze, jumbled_map(seats)], ground, numbers, subsequence(harmless, 0..5)).prop_map(move |(map, ground, numbers, items)| {
        let (speed, bombs, range, fuse, flame, belts) = numbers;
        format!(
            "seed = 1\nmap = {{ {map} }}\nground = {{ {ground} belt_speed = {belts} }}\nbots.count = {}
            players = {{ speed = {speed}, bombs = {bombs}, range = {range}, items = {items:?} }}
            bombs = {{ fuse = {fuse}, flame = {flame} }}\nitems.weights = {{ {weights} }}\nround = {{ time = 120, sudden_death = 0 }}",
            seats - 1
        )
    })
}

proptest! {
    #![proptest_config(proptest::test_runner::Config { max_shrink_iters: 0, ..seeded(300) })]

    #[test]
    fn alone_a_bot_does_not_die(text in any_arena(1), difficulty in select(&Difficulty::ALL)) {
        prop_assert_eq!(play(&text, &[Brain(difficulty)], 1).bots[0].deaths, 0);
    }

    /// A drawn jumble may have no bomb that can be survived, so this keeps to generated maps.
    #[test]
    fn a_bot_that_can_reach_an_idle_opponent_finishes_it(text in any_arena(2).prop_filter("generated", |text| !text.contains("layout")), difficulty in select(&Difficulty::ALL)) {
        let start = start_of(&level(&text), 1);
        prop_assert!(Distances::through_crates(start.seats[0].spawn, &start.map).steps_to(start.seats[1].spawn).is_some());
        prop_assert_eq!(play(&text.replace("time = 120", "time = 400"), &[Brain(difficulty), Idle], 1).bots[0].wins, 1);
    }
}

#[test]
fn expert_beats_each_monster_and_leaves_by_the_exit() {
    for kind in crate::rules::MonsterKind::ALL {
        let (name, map) = (
            kind.name(),
            if kind.is_boss() {
                "layout = ['1..........', '...........', '...........', '...........', '...........', '...........', '...........', '...........', '..........=']"
            } else {
                "crates = 0.2"
            },
        );
        let text = format!(
            "map = {{ {map} }}\nbots.count = 0\nplayers.bombs = 2\nitems.chance = 0\nround = {{ goal = ['monsters', 'exit'], time = 300 }}\n[[monsters]]\nkind = '{name}'"
        );
        let wins = play(&text, &[Brain(Expert)], 10).bots[0].wins;
        assert!(wins >= 7, "{name}: {wins} of 10");
    }
}

#[test]
fn it_does_not_step_ahead_of_its_own_bomb_into_a_dead_end() {
    let text = "map.layout = ['1.+', 'v##', '+##', '+##']\nground.belt_carries = 'bombs'\nbots.count = 0\nitems.chance = 0";
    for difficulty in Difficulty::ALL {
        assert_eq!(play(text, &[Brain(difficulty)], 20).bots[0].wins, 20, "{difficulty:?}");
    }
}

#[test]
fn it_holds_back_a_bomb_that_a_belt_would_carry_off() {
    let text =
        "map.layout = ['1..<<<<+=', '.########']\nbots.count = 0\nitems.chance = 0\nround.goal = 'exit'";
    for difficulty in Difficulty::ALL {
        let bot = &play(text, &[Brain(difficulty)], 20).bots[0];
        assert!(bot.wins == 20 && bot.deaths == 0, "{difficulty:?}: {} of 20", bot.wins);
    }
}

#[test]
fn it_digs_from_a_belt_with_an_opponent_behind_the_wall() {
    let text =
        "map.layout = ['1...v#v...2', '####+#+####', '####...####']\nbots.count = 1\nround.sudden_death = 0";
    for difficulty in Difficulty::ALL {
        assert_eq!(play(text, &[Brain(difficulty), Idle], 5).bots[0].crates, 10, "{difficulty:?}");
    }
}

#[test]
fn a_levels_keys_change_how_its_bots_play() {
    let duel = |keys: &str, rival| {
        play(&format!("round = {{ time = 60, sudden_death = 0 }}\n{keys}"), &[Brain(Hard), rival], 20)
    };
    let (usual, peaceful) = (duel("", Idle), duel("map.crates = 0\nbots.aggression = 0", Idle));
    assert!(usual.bots[0].kills > 10 && peaceful.bots[0].kills == 0);
    assert_eq!(duel("bots = { aggression = 0, greed = 0 }", Idle).bots[0].crates, 0);
    assert!(duel("bots.greed = 3\nseat.1.greed = 0", Idle).bots[0].crates < usual.bots[0].crates * 2 / 3);
    let slow = duel("map.crates = 0\nseat.1.reaction = 3", Brain(Hard));
    assert!(slow.bots[0].deaths > 3 * slow.bots[1].deaths);
}

#[test]
fn it_does_not_give_up_a_walk_against_a_belt_to_hold_a_bomb_back() {
    let text = "seed = 1\nbots.count = 0\nground.belt_speed = 4.25\nbombs = { fuse = 3.27, flame = 0.1 }
        players = { speed = 4.38, bombs = 3, range = 1 }
        map.layout = ['#...#+.', '..#!..#', '.!....#', '.......', '..+....', '.1.#.#.', '....+!.']
        map.ground = ['~...<>.', 'v>....<', '^<>~>.~', '<~^~~.>', '..v>.^<', '.v.~^.v', '><><v.>']";
    assert_eq!(play(text, &[Brain(Difficulty::Beginner)], 10).bots[0].deaths, 0);
}
