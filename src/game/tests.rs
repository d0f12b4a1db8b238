use super::steering::Steering;
use super::*;
use crate::level::tests::{any_file, level};
use crate::rules::tests::*;
use crate::rules::{Dir, State, TILE};
use proptest::prelude::*;

fn steer(state: &mut State, steering: &mut Steering, held: &[Dir], ticks: u32) {
    for _ in 0..ticks {
        steering.hold(|dir| held.contains(&dir));
        let input = steering.next_input(state.player(0), state.view());
        state.play(1, &[input]);
    }
}

#[test]
fn with_two_directions_held_you_take_the_turn_and_else_the_free_one() {
    let (mut state, mut steering) = (board("1.... ##.## ##..."), Steering::default());
    steer(&mut state, &mut steering, &[Dir::Right], 2);
    steer(&mut state, &mut steering, &[Dir::Right, Dir::Down], 94);
    assert_eq!(state.player(0).position(), [4 * TILE, 2 * TILE]);
}

#[test]
fn two_held_directions_cross_open_floor_without_losing_a_tick() {
    let (mut state, mut steering) = (board("1... .... .... ...."), Steering::default());
    steer(&mut state, &mut steering, &[Dir::Right, Dir::Down], 96);
    assert_eq!(state.player(0).position(), [3 * TILE, 3 * TILE]);
}

#[test]
fn releasing_one_direction_leaves_the_other_working() {
    let (mut state, mut steering) = (board(".1..."), Steering::default());
    steer(&mut state, &mut steering, &[Dir::Right], 16);
    steer(&mut state, &mut steering, &[Dir::Right, Dir::Left], 4);
    steer(&mut state, &mut steering, &[Dir::Right], 20);
    assert_eq!(state.player(0).position(), [3 * TILE, 0]);
}

#[test]
fn a_tap_between_two_ticks_counts_once() {
    let (mut state, mut steering) =
        (board_with("1....", |settings| settings.outfit.bombs = 5), Steering::default());
    steering.tap(Dir::Right);
    steering.press_bomb();
    steer(&mut state, &mut steering, &[], 10);
    assert_eq!(state.player(0).position(), [375, 0]);
    steering.tap(Dir::Right);
    steer(&mut state, &mut steering, &[Dir::Right], 31);
    steer(&mut state, &mut steering, &[], 10);
    assert_eq!((state.player(0).position(), state.bombs.live.len()), ([2 * TILE, 0], 1));
}

#[test]
fn teams_keep_their_numbers_and_loners_take_the_rest() {
    let lineup =
        Lineup { occupants: vec![Occupant::Person; 5], teams: vec![vec![], vec![2, 5]], ..Lineup::default() };
    assert_eq!(lineup.sides(), [0, 1, 2, 3, 1]);
}

#[test]
fn people_are_credited_with_beating_bots_only_when_the_win_is_theirs() {
    use crate::level::Difficulty::Hard;
    // P is a person and B a bot; a small letter is out. Each word is a side, and the first has won.
    let beaten = |sides: &str| {
        let seats = Vec::from_iter(
            sides.split(' ').zip(0..).flat_map(|(word, side)| word.chars().map(move |who| (who, side))),
        );
        let mut state = board(&"12345678"[..seats.len()]);
        let mut lineup = Lineup::of_bots(Hard, seats.len());
        for (seat, &(who, side)) in seats.iter().enumerate() {
            state.players.0[seat].side = side;
            if who.is_lowercase() {
                state.players.0[seat].life =
                    crate::rules::Life::Dead { at: 0, cause: crate::rules::Cause::Wall };
            }
            if who.eq_ignore_ascii_case(&'p') {
                lineup.occupants[seat] = Occupant::Person;
            }
        }
        state.round.outcome = Some(crate::rules::Outcome::Won(0));
        lineup.hardest_beaten(&state.players, &state.round)
    };
    assert_eq!(["P b", "P p b", "Pp bb", "PB bb"].map(beaten), [Some(Hard); 4]);
    assert_eq!(["pB pb", "PB pb", "pB bb", "B p b", "P p"].map(beaten), [None; 5]);
}

#[cfg(feature = "gui")]
#[test]
fn the_app_and_the_headless_step_agree_tick_by_tick() {
    use bevy::prelude::*;
    let level = level(
        "players.items = ['kick', 'punch']\nround = { time = 40, on_hit = 'bubble', teams = [[1, 2]] }",
    );
    let lineup = Lineup::new(&level, &[], false).unwrap();
    for seed in 0..6 {
        let deal = Deal { map_seed: seed, play_seed: seed, rotation: 0 };
        let mut headless = Headless::new(&level, &lineup, deal, false);
        let mut app = App::new();
        app.add_plugins(plugin::plugin);
        let bots = Bots::seat(&lineup, &level, deal, headless.state.view(), crate::ai::Patience::default());
        plugin::install(app.world_mut(), headless.state.clone(), bots, &[], plugin::Tape::Off);
        let mut parts = bevy::ecs::system::SystemState::<plugin::Parts>::new(app.world_mut());
        while !headless.is_over() {
            headless.step(|_| ());
            app.world_mut().run_schedule(plugin::Tick);
            assert_eq!(parts.get(app.world()).unwrap().view(), headless.state.view());
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Ten seconds of each are recorded. Then come its last ten, where a long round has its walls.
    #[test]
    fn any_level_that_passes_check_plays_and_replays(text in any_file(), seed: u64) {
        let read = crate::level::parse("any.toml", text.as_bytes());
        prop_assume!(read.is_ok());
        let (level, _) = read.unwrap();
        let lineup = Lineup::new(&level, &[], false).unwrap();
        let deal = Deal { map_seed: seed, play_seed: seed, rotation: 0 };
        let mut game = Headless::new(&level, &lineup, deal, true);
        while !game.is_over() && game.state.round.tick < 10 * SECOND {
            game.step(|_| ());
        }
        let replay = game.take_replay().unwrap();
        let stored = crate::replay::Replay::from_bytes(&replay.to_bytes()).unwrap();
        prop_assert!(stored.ticks() > 0 && stored == replay);
        prop_assert_eq!(&stored.verify().unwrap(), &game.state);
        while !game.is_over() {
            if game.state.round.tick == 10 * SECOND && game.state.settings.time > 30 * SECOND {
                game.state.round.tick = game.state.settings.time - 10 * SECOND;
                game.state.bombs.live.clear();
            }
            game.step(|_| ());
            prop_assert!(game.state.round.tick <= game.state.settings.time);
        }
    }
}
