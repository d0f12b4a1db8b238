use super::*;

fn after_the_only_bomb(rows: &str, rest: &str) -> State {
    let mut state = written(
        rows,
        &format!("players = {{ supply = 1, bombs = 2, range = 1, items = ['shield'] }}\n{rest}"),
    );
    state.play(1, &[Input::BOMB]);
    state.play(20, &[Input { bomb: true, ..RIGHT }]);
    assert_eq!(state.bomb_tiles(), [at(0, 0)]);
    state.wait(2 * SECOND);
    assert_eq!(state.round.outcome, None);
    state.wait(3 * SECOND);
    state
}

#[test]
fn a_quest_is_lost_when_the_last_bomb_leaves_something_to_destroy() {
    let exit = "round.goal = 'exit'";
    let switch = "round.goal = 'exit'\nevents = [{ step = [[2, 0]], put = 'floor', at = [[3, 0]] }]";
    let help = "events = [{ step = [[2, 0]], put = 'lit_bomb', at = [[2, 0]] }]";
    for (rows, rest, is_lost) in [
        ("1..+", "", true),
        ("1..+=", exit, true),
        ("1..=+", exit, false),
        ("1..|=", switch, false),
        ("1..|=", &switch.replace("step", "blast"), true),
        ("1.+.|=", &switch.replace("[3, 0]", "[4, 0]").replace("[2, 0]", "[3, 0]"), true),
        (
            "1..=#..",
            "round.goal = ['monsters', 'exit']\nevents = [{ step = [[1, 0]], put = 'blob', at = [[6, 0]] }]",
            false,
        ),
        ("1..+", help, false),
        ("1...2", "", false),
    ] {
        let round = after_the_only_bomb(rows, rest).round;
        assert_eq!(
            (round.is_out_of_bombs, round.outcome),
            (is_lost, is_lost.then_some(Outcome::Draw)),
            "{rows} {rest}"
        );
    }
}

#[test]
fn a_new_life_brings_no_new_bombs() {
    let mut state = written("1..2", "players.supply = 2\nround.lives = 2");
    state.play(1, &[Input::BOMB]);
    state.wait(7 * SECOND);
    assert_eq!(
        (state.player(0).lives, state.player(0).is_alive(), state.player(0).supply),
        (Some(1), true, Some(1))
    );
}
