//! The classic faults of bots, each on a board drawn to bring it out.

use super::*;
use crate::rules::{Blame, Bomb, Curse, CurseKind, Event, Item, Life, NEVER, OnHit, Outcome, Ticks};

const CAPABLE: [Difficulty; 3] = [Difficulty::Normal, Difficulty::Hard, Difficulty::Expert];

fn bot_for(state: &State, difficulty: Difficulty, keys: &str) -> Bot {
    let personality = level(keys).personality(0, crate::level::Character::Pip);
    Bot::new(&BotKind::Brain(difficulty), 0, personality, 7, state.view(), Patience::default())
}

/// Lets a bot play seat 1 while the others do as `others` says. Returns the end, and what happened.
fn run_with(
    mut state: State,
    difficulty: Difficulty,
    ticks: Ticks,
    others: impl Fn(&State) -> Input,
) -> (State, Vec<Event>, Vec<Tile>) {
    let mut bot = bot_for(&state, difficulty, "");
    let (mut events, mut trail) = (Vec::new(), Vec::new());
    while state.round.tick < ticks && state.round.outcome.is_none() {
        state.play(1, &[bot.play(state.view()), others(&state)]);
        events.extend(&state.events.0);
        trail.push(state.player(0).tile);
    }
    trail.dedup();
    (state, events, trail)
}

fn run(state: &State, difficulty: Difficulty, ticks: Ticks) -> (State, Vec<Event>, Vec<Tile>) {
    run_with(state.clone(), difficulty, ticks, |_| Input::IDLE)
}

fn assert_all_survive(state: &State, ticks: Ticks) {
    for difficulty in Difficulty::ALL {
        assert!(run(state, difficulty, ticks).0.player(0).is_active(), "{difficulty:?}");
    }
}

fn has_bombed(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Placed { seat: 0, .. }))
}

#[test]
fn it_sees_a_fuse_cut_short_by_a_chain() {
    let mut state = board("...1...b ###.#### #######2");
    state.plant(at(2, 0), 5, 500);
    state.plant(at(0, 0), 2, 30);
    assert_all_survive(&state, 200);
}

#[test]
fn it_waits_out_a_lingering_flame() {
    let mut state = board_with("1.b ###  ##2", |settings| settings.flame = 200);
    state.map.cells[at(1, 1)] = crate::rules::Cell::FLOOR;
    state.plant(at(1, 1), 1, 1);
    for difficulty in Difficulty::ALL {
        assert_eq!(run(&state, difficulty, 300).0.player(0).kit.bombs, 2, "{difficulty:?}");
    }
}

#[test]
fn it_does_not_bomb_without_a_way_out_or_seal_its_own() {
    for difficulty in Difficulty::ALL {
        assert!(!has_bombed(&run(&board("+1.+"), difficulty, 600).1));
        let (end, ..) = run(
            &board_with("+1..+ +#.#+ +++++", |settings| {
                (settings.outfit.bombs, settings.outfit.range) = (6, 6)
            }),
            difficulty,
            9000,
        );
        assert_eq!(end.round.outcome, Some(Outcome::Won(0)), "{difficulty:?}");
    }
}

#[test]
fn it_does_not_follow_an_opponent_into_a_dead_end() {
    // The opponent walks in, turns, and would bomb the way out behind anyone who came after.
    let lure = |state: &State| match (state.player(0).tile.x, state.player(1).tile.x) {
        (bot, own) if bot > own && own >= 3 => Input::BOMB,
        (bot, _) if bot >= 3 => LEFT,
        _ => RIGHT,
    };
    for difficulty in [Difficulty::Hard, Difficulty::Expert] {
        let (end, ..) = run_with(board("...##### .1.2.... ...#####"), difficulty, 900, lure);
        assert!(end.player(0).is_alive(), "{difficulty:?}");
    }
}

#[test]
fn it_does_not_dither_between_equal_goals() {
    for difficulty in Difficulty::ALL {
        let (end, _, trail) = run(&board("b....1....b ########### ##########2"), difficulty, 260);
        assert_eq!((end.player(0).kit.bombs, trail.len()), (3, 16), "{difficulty:?}");
    }
}

#[test]
fn it_keeps_to_a_strike_whose_way_first_leads_away_from_the_opponent() {
    let rows = "2.... .#+#. .+++. .#+#. +++++ +#1#. .....";
    let state =
        board_with(rows, |settings| (settings.outfit.range, settings.outfit.items) = (7, vec![Item::Pierce]));
    for difficulty in [Difficulty::Hard, Difficulty::Expert] {
        assert_eq!(run(&state, difficulty, 3000).0.round.outcome, Some(Outcome::Won(0)), "{difficulty:?}");
    }
}

#[test]
fn an_unreachable_target_does_not_stop_it_digging() {
    for difficulty in Difficulty::ALL {
        let (end, ..) = run(&board("1..+#2b .#.+#.. ...+#.."), difficulty, 2400);
        assert!(end.player(0).is_active() && end.map.crates().count() == 0, "{difficulty:?}");
    }
}

#[test]
fn it_notices_a_bomb_only_after_its_reaction_time() {
    for (difficulty, reaction) in Difficulty::ALL.into_iter().zip([133, 90, 45, 22, 2]) {
        let mut state = board("21. #.#");
        let mut bot = bot_for(&state, difficulty, "bots = { aggression = 0, caution = 0 }");
        state.play(1, &[Input::IDLE, Input::BOMB]);
        // It neither hunts nor keeps its distance, so only noticing this one can make it move.
        while state.player(0).offset == [0, 0] && state.round.tick < 200 {
            state.play(1, &[bot.play(state.view())]);
        }
        assert_eq!(state.round.tick, reaction + 2, "{difficulty:?}");
    }
}

#[test]
fn hidden_items_make_no_difference_to_it() {
    for difficulty in Difficulty::ALL {
        let trail = |rows| run(&board(rows), difficulty, 170).2;
        assert_eq!(trail("+..1..B .#.#.#."), trail("B..1..+ .#.#.#."));
    }
}

#[test]
fn it_kicks_or_punches_its_way_out_of_a_trap() {
    for (item, difficulty) in
        [Item::Kick, Item::Punch].into_iter().flat_map(|item| CAPABLE.map(|difficulty| (item, difficulty)))
    {
        let mut state = equipped("1........ ########2", &[item]);
        state.map.cells[at(8, 0)] = crate::rules::Cell::WALL;
        state.plant(at(1, 0), 2, 150);
        assert!(run(&state, difficulty, 200).0.player(0).is_active(), "{item:?} {difficulty:?}");
    }
}

#[test]
fn it_digs_with_remote_bombs_and_keeps_clear_of_an_opponents() {
    for difficulty in Difficulty::ALL {
        let (end, ..) = run(&equipped("1..+ .#.+ ...+", &[Item::Remote]), difficulty, 3000);
        assert_eq!(end.round.outcome, Some(Outcome::Won(0)), "{difficulty:?}");
        let mut state = board(".1b. #.## ###2");
        state.bombs.place(Bomb::plain(1, at(0, 0), 3, NEVER));
        assert_eq!(run(&state, difficulty, 300).0.player(0).tile, at(1, 1), "{difficulty:?}");
    }
}

#[test]
fn it_goes_round_a_skull_and_copes_with_reversed_controls() {
    for difficulty in Difficulty::ALL {
        let mut state = board("1ub#2 ...##");
        let (end, ..) = run(&state, difficulty, 70);
        assert_eq!((end.player(0).kit.bombs, end.player(0).curse), (2, None), "{difficulty:?}");
        state.players.0[0].curse = Some(Curse { kind: CurseKind::Reversed, until: 999 });
        assert_eq!(run(&state, difficulty, 70).0.player(0).kit.bombs, 2, "{difficulty:?}");
    }
}

#[test]
fn it_pops_opponents_rescues_teammates_and_uses_its_needle() {
    let bubble = Life::Bubbled { until: 300, blame: Blame { owner: 2, set_off_by: 2 }, monster: None };
    for difficulty in Difficulty::ALL {
        let mut state = board_with("1....2#3", |settings| {
            (settings.on_hit, settings.outfit.items) = (OnHit::Bubble, vec![Item::Needle])
        });
        state.players.0[1].life = bubble;
        assert!(!run(&state, difficulty, 260).0.player(1).is_alive(), "{difficulty:?}");
        state.players.0[1].side = 0;
        assert!(run(&state, difficulty, 260).0.player(1).is_active(), "{difficulty:?}");
        state.players.0[0].life = bubble;
        assert!(run(&state, difficulty, 260).0.player(0).is_active(), "{difficulty:?}");
    }
}

#[test]
fn it_spares_a_teammate_who_could_not_get_away() {
    for difficulty in Difficulty::ALL {
        let mut state = board("...1.2 .###+# ###### 3#####");
        state.players.0[1].side = 0;
        state.map.cells[at(4, 1)] = crate::rules::Cell::CRATE;
        assert!(!has_bombed(&run(&state, difficulty, 600).1), "{difficulty:?}");
    }
}

#[test]
fn it_moves_inward_ahead_of_the_walls() {
    let state =
        board_with("1........ .#.#.#.#. ......... .#.#.#.#. ......... ########. ########2", |settings| {
            (settings.time, settings.sudden_death) = (1500, 1200)
        });
    for difficulty in Difficulty::ALL {
        let mut state = state.clone();
        state.players.0[0].kit.bombs = 0;
        // The other seat is kept alive on the last tile, so that the round goes the distance.
        state.players.0[1].tile = state.round.closing.pending().last().unwrap().tile;
        let (end, ..) = run(&state, difficulty, 1400);
        assert!(end.player(0).is_alive(), "{difficulty:?}");
    }
}
