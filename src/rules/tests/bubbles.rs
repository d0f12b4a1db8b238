use super::*;

const BLAME: Blame = Blame { owner: 2, set_off_by: 2 };

/// Seat 1 is trapped at tick 1, and seat 2 is their teammate.
fn trapped(items: &[Item]) -> State {
    let mut start = start("2.1.3 ##.##", |settings| {
        (settings.on_hit, settings.outfit.items) = (OnHit::Bubble, items.to_vec())
    });
    start.seats[1].side = 0;
    let mut state = State::new(&start);
    state.plant(at(2, 1), 1, 1);
    state.wait(40);
    assert_eq!(state.player(0).life, Life::Bubbled { until: 301, blame: BLAME, monster: None });
    state
}

#[test]
fn a_bubble_holds_you_still_and_ends_you_when_its_time_is_up() {
    let mut state = trapped(&[]);
    state.play(261, &[Input { bomb: true, ..RIGHT }]);
    assert_eq!((state.player(0).tile, state.bombs.live.len()), (at(2, 0), 0));
    assert_eq!(state.player(0).life, Life::Dead { at: 301, cause: Cause::Blast(BLAME) });
}

#[test]
fn an_opponents_touch_pops_a_bubble() {
    let mut state = trapped(&[]);
    state.play(32, &[Input::IDLE, Input::IDLE, LEFT]);
    assert_eq!(
        state.player(0).life,
        Life::Dead { at: 64, cause: Cause::Popped { blame: BLAME, monster: None, by: 2 } }
    );
}

#[test]
fn a_teammates_touch_frees_even_when_an_opponent_arrives_with_them() {
    let mut state = trapped(&[]);
    state.play(32, &[Input::IDLE, RIGHT, LEFT]);
    assert!(state.player(0).is_active());
}

#[test]
fn a_needle_frees_you_once() {
    let mut state = trapped(&[Item::Needle]);
    state.play(1, &[Input::ACTION]);
    assert!(state.player(0).is_active());
    state.plant(at(2, 1), 1, 100);
    state.play(110, &[Input::ACTION]);
    assert!(state.player(0).is_bubbled());
}

#[test]
fn a_team_wins_together() {
    let mut state = trapped(&[]);
    state.play(1, &[Input::FORFEIT, Input::IDLE, Input::FORFEIT]);
    assert_eq!([0, 1, 2].map(|seat| state.round.is_winner(state.player(seat))), [true, true, false]);
}
