use super::*;
use crate::rules::scores::OVERTIME;

fn scores(state: &State) -> Vec<i32> {
    state.round.scores.by_seat(&state.players)
}

#[test]
fn a_knock_out_scores_one_and_putting_out_your_own_side_loses_one() {
    let mut state = contest(Goal::Knockouts, "1..2..3..4", |_| ());
    state.players.0[3].side = 2;
    for (owner, x) in [(0, 3), (0, 0), (2, 9)] {
        state.blast(owner, at(x, 0));
    }
    state.wait(1);
    assert_eq!(scores(&state), [0, 0, -1, -1]);
    state.blast(1, at(6, 0));
    state.wait(1);
    assert_eq!((scores(&state), state.round.outcome), (vec![0, 1, -1, -1], None));
}

#[test]
fn the_target_wins_at_once_and_otherwise_the_best_score_when_time_is_up() {
    for (target, ends_at) in [(1, 1), (2, 600), (0, 600)] {
        let mut state = contest(Goal::Knockouts, "1..2", |settings| {
            (settings.target, settings.time) = (target, 600 + OVERTIME)
        });
        state.blast(0, at(3, 0));
        state.wait(ends_at - 1);
        assert_eq!(state.round.outcome, None);
        state.wait(1);
        assert_eq!(state.round.outcome, Some(Outcome::Won(0)));
    }
}

#[test]
fn level_scores_go_to_the_next_to_lead_or_after_thirty_seconds_to_a_draw() {
    let mut state = contest(Goal::Knockouts, "1..2", |settings| {
        (settings.time, settings.sudden_death) = (600 + OVERTIME, 300)
    });
    state.wait(600 + OVERTIME - 2);
    let mut undecided = state.clone();
    state.blast(1, at(0, 0));
    state.wait(1);
    undecided.wait(1);
    assert_eq!((state.round.outcome, undecided.round.outcome), (Some(Outcome::Won(1)), None));
    undecided.wait(1);
    assert_eq!((undecided.round.outcome, undecided.round.closing.has_begun()), (Some(Outcome::Draw), false));
}

#[test]
fn the_last_of_several_sides_wins_whatever_its_score() {
    let mut state = contest(Goal::Paint, "1....2", |settings| settings.lives = 1);
    state.blast(0, at(1, 0));
    state.wait(1);
    assert_eq!((scores(&state), state.round.outcome), (vec![3, 0], Some(Outcome::Won(1))));
}

#[test]
fn a_blast_paints_over_and_two_sides_in_one_tick_leave_a_tile_bare() {
    let mut state = contest(Goal::Paint, "1#...._#2", |_| ());
    let colours = |state: &State| [2, 3, 4, 5, 6].map(|x| state.round.paint.at(at(x, 0)));
    state.blast(0, at(3, 0));
    state.blast(1, at(5, 0));
    state.wait(SECOND);
    assert_eq!((colours(&state), scores(&state)), ([Some(0), Some(0), None, Some(1), None], vec![2, 1]));
    state.blast(1, at(4, 0));
    state.wait(1);
    assert_eq!((colours(&state), scores(&state)), ([Some(0), Some(1), Some(1), Some(1), None], vec![1, 3]));
}

#[test]
fn the_crown_starts_where_it_is_drawn_or_on_the_floor_nearest_the_middle() {
    let start = |rows| contest(Goal::Crown, rows, |_| ()).round.crown.unwrap();
    assert_eq!(
        ["1c....2", "1.....2", "1.++..2", "1.#.##.2."].map(start),
        [at(1, 0), at(3, 0), at(4, 0), at(6, 0)]
    );
}

#[test]
fn the_crown_scores_by_the_second_takes_away_bombs_and_comes_off_to_a_hit_that_a_shield_takes() {
    let mut state = contest(Goal::Crown, "1c#2", |settings| settings.outfit.items = vec![Item::Shield]);
    state.play(16, &[RIGHT]);
    state.play(2 * SECOND, &[Input::BOMB]);
    assert_eq!((scores(&state), state.round.crown, state.bombs.live.len()), (vec![2, 0], None, 0));
    state.blast(1, at(0, 0));
    state.wait(1);
    assert_eq!((state.round.crown, state.player(0).is_active()), (Some(at(0, 0)), true));
    state.play(SECOND, &[LEFT]);
    assert!(!state.player(0).wears_crown, "it was taken under protection");
    state.wait(SECOND);
    assert!(state.player(0).wears_crown);
}

#[test]
fn holding_out_is_won_alone_by_lasting_and_between_sides_by_numbers() {
    let timed =
        |rows| contest(Goal::Holdout, rows, |settings| (settings.lives, settings.time) = (1, 600 + OVERTIME));
    let (mut alone, mut caught, mut sides) = (timed("1.."), timed("1.."), timed("1.2.3"));
    sides.players.0[2].side = 1;
    caught.blast(0, at(0, 0));
    for state in [&mut alone, &mut caught, &mut sides] {
        state.wait(600);
    }
    assert_eq!(
        [alone, caught, sides].map(|state| state.round.outcome.unwrap()),
        [Outcome::Won(0), Outcome::Draw, Outcome::Won(1)]
    );
}

#[test]
fn nobody_holds_out_by_being_due_back_when_time_is_up() {
    let mut state =
        contest(Goal::Holdout, "1..", |settings| (settings.lives, settings.time) = (2, 60 + OVERTIME));
    state.blast(0, at(0, 0));
    state.wait(60);
    assert_eq!(state.round.outcome, Some(Outcome::Draw));
}

#[test]
fn a_blast_that_takes_the_last_life_still_reaches_the_target_or_beats_those_who_go_with_it() {
    for (rows, target) in [("1.2...3", 3), ("1.2", 0)] {
        let mut state =
            contest(Goal::Paint, rows, |settings| (settings.lives, settings.target) = (1, target));
        state.blast(0, at(1, 0));
        state.wait(1);
        assert_eq!(state.round.outcome, Some(Outcome::Won(0)), "{rows}");
    }
}
