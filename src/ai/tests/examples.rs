//! The bundled examples, played. Each has to show its idea.

use crate::ai::BotKind::{self, Brain, Idle};
use crate::game::{Deal, Headless, Lineup};
use crate::level::Difficulty::Expert;
use crate::level::tests::{level, start_of};
use crate::level::{Level, library};
use crate::rules::bfs_solver::Distances;
use crate::rules::triggers::{Look, Thing};
use crate::rules::{Dir, Event, Input, Item, Outcome, SECOND, State, Terrain, Tile};

fn example(name: &str) -> Level {
    library::find(format!("examples/{name}").as_ref()).unwrap().load().unwrap().0
}

/// With `bot` in the first seat: how the round ended, and all that happened. Its replay has to verify.
fn play(level: &Level, bot: BotKind, seed: u64) -> (State, Vec<Event>) {
    let lineup = Lineup::for_arena(level, true, &[bot]).unwrap();
    let mut game = Headless::new(level, &lineup, Deal { map_seed: seed, play_seed: seed, rotation: 0 }, true);
    let mut events = Vec::new();
    while !game.is_over() {
        game.step(|_| ());
        events.extend(&game.state.events.0);
    }
    let stored = game.take_replay().unwrap().to_bytes();
    assert!(crate::replay::Replay::from_bytes(&stored).unwrap().verify().unwrap() == game.state);
    (game.state, events)
}

fn is_won(state: &State) -> bool {
    state.round.is_winner(state.player(0))
}

#[test]
fn expert_wins_each_quest_by_way_of_its_idea() {
    type Idea = fn(&Event) -> bool;
    let quests: [(_, usize, Idea); 7] = [
        ("keys-and-doors", 6, |event| matches!(event, Event::Arrived { over: Terrain::Gate, .. })),
        ("two-hit-blocks", 7, |event| matches!(event, Event::StrongboxHit { .. })),
        ("tough-monster", 2, |event| matches!(event, Event::MonsterHurt { .. })),
        ("waves", 7, |event| matches!(event, Event::MonsterDied { .. })),
        ("hold-out", 12, |event| matches!(event, Event::Arrived { thing: Thing::Monster(_), .. })),
        ("tutorial", 3, |event| matches!(event, Event::Triggered { look: Look::Sign, .. })),
        ("dark-maze", 3, |event| matches!(event, Event::MonsterDied { .. })),
    ];
    for (name, times, idea) in quests {
        let rounds = (0..6).map(|seed| play(&example(name), Brain(Expert), seed));
        let counts = Vec::from_iter(
            rounds
                .filter(|(state, _)| is_won(state))
                .map(|(_, events)| events.into_iter().filter(idea).count()),
        );
        assert!(counts.len() >= 3 && counts.iter().all(|&count| count == times), "{name}: {counts:?}");
    }
}

#[test]
fn each_battle_shows_its_idea() {
    let rounds = |name| (0..3).map(move |seed| play(&example(name), Brain(Expert), seed));
    let any_event = |name, idea: fn(&Event) -> bool| rounds(name).any(|(_, events)| events.iter().any(idea));
    assert!(any_event("deathmatch", |event| matches!(event, Event::Returned { .. })));
    assert!(any_event("regrowth", |event| matches!(
        event,
        Event::Arrived { thing: Thing::Terrain(Terrain::Crate), .. }
    )));
    assert!(any_event("bomb-rain", |event| matches!(
        event,
        Event::Arrived { thing: Thing::LitBomb { .. }, .. }
    )));
    assert!(
        rounds("bomb-rain")
            .all(|(state, _)| state.round.tick < state.settings.time && !state.round.closing.has_begun())
    );
    assert!(rounds("one-against-three").any(|(state, _)| is_won(&state)));
    let odds = State::new(&start_of(&example("one-against-three"), 1));
    assert_eq!(
        (odds.players.sides_in().filter(|&side| side == 0).count(), odds.player(0).kit.count(Item::Shield)),
        (3, 3)
    );
}

#[test]
fn the_puzzle_is_solved_by_kicking_and_not_by_waiting() {
    let mut state = State::new(&start_of(&example("three-bombs"), 1));
    let (right, down) = (Input::walk(Dir::Right), Input::walk(Dir::Down));
    for (x, y, press) in [
        (2, 1, right),
        (1, 2, down),
        (5, 5, Input::BOMB),
        (4, 5, Input::BOMB),
        (4, 3, Input::BOMB),
        (2, 1, Input::IDLE),
    ] {
        while let here = state.player(0).tile
            && let Some(route) =
                Distances::from(here, &state.map, |tile| state.map.is_floor(tile)).route_to(Tile::new(x, y))
            && let Some(dir) = route.get(1).and_then(|&next| here.dir_to(next))
        {
            assert_eq!(state.round.outcome, None);
            state.play(1, &[Input::walk(dir)]);
        }
        state.play(if press.walk.is_some() { 12 } else { 1 }, &[press]);
    }
    state.wait(15 * SECOND);
    assert_eq!(state.round.outcome, Some(Outcome::Won(0)), "{}", state.drawing());
    assert!(!is_won(&play(&example("three-bombs"), Idle, 1).0));
}

#[test]
fn a_bot_runs_for_a_gate_that_shuts_again_and_digs_for_one_that_counts_crates() {
    for events in [
        "{ step = [[0, 2]], repeat = 3, put = 'floor', at = [[5, 0]] }, { step = [[0, 2]], repeat = 3, put = 'gate', at = [[5, 0]] }",
        "{ crates_left = 0, put = 'floor', at = [[5, 0]] }",
    ] {
        let text = format!(
            "map.layout = ['1....|.=', '.#.#.###', '.....+##']\nbots.count = 0\nround.goal = 'exit'\nplayers.speed = 5\nevents = [{events}]"
        );
        assert!((0..4).all(|seed| is_won(&play(&level(&text), Brain(Expert), seed).0)), "{events}");
    }
}

#[test]
fn in_the_dark_a_bot_plays_the_same_wherever_what_it_cannot_see_is() {
    let walk = |rows: &str, key: [i16; 2]| {
        let text = format!(
            "map.layout = {rows}\nbots.count = 0\nround = {{ goal = 'exit', sight = 2 }}\nevents = [{{ step = [{key:?}], put = 'floor', at = [[7, 1]] }}]"
        );
        let level = level(&text);
        let lineup = Lineup::for_arena(&level, true, &[Brain(Expert)]).unwrap();
        let mut game = Headless::new(&level, &lineup, Deal { map_seed: 1, play_seed: 1, rotation: 0 }, false);
        (0..SECOND).for_each(|_| game.step(|_| ()));
        let early = game.state.player(0).position();
        game.finish();
        assert!(is_won(&game.state));
        early
    };
    let rest = "'#######|#######', '#######=#######']";
    assert_eq!(
        walk(&format!("['b......1.......', {rest}"), [0, 0]),
        walk(&format!("['.......1......b', {rest}"), [14, 0])
    );
}
