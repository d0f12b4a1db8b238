use super::*;

fn with_lives(rows: &str, lives: u8) -> State {
    board_with(rows, |settings| settings.lives = lives)
}

#[test]
fn you_come_back_at_your_spawn_with_your_starting_kit_and_two_seconds_of_protection() {
    let mut state = with_lives("1b#..2", 2);
    state.play(16, &[RIGHT]);
    state.blast(1, state.player(0).tile);
    state.wait(1);
    assert_eq!((state.player(0).lives, state.player(0).kit.bombs, state.round.outcome), (Some(1), 2, None));
    state.wait(2 * SECOND - 1);
    assert_eq!(state.player(0).comeback.unwrap().marked, None);
    state.wait(1);
    assert_eq!(state.player(0).comeback.unwrap().marked, Some(at(0, 0)));
    state.wait(SECOND - 1);
    assert!(!state.player(0).is_alive());
    state.wait(1);
    let Player { tile, protected_until, life, kit, .. } = *state.player(0);
    // The item that was left behind may have landed on the spawn.
    assert_eq!(
        (tile, life, kit.bombs - state.player(0).carried[Item::Bomb as usize]),
        (at(0, 0), Life::Active, 1)
    );
    assert_eq!(protected_until, state.round.tick + 2 * SECOND);
    state.wait(2 * SECOND);
    state.blast(1, at(0, 0));
    state.wait(1);
    assert_eq!(state.round.outcome, Some(Outcome::Won(1)));
}

#[test]
fn a_spawn_that_a_bomb_threatens_gives_way_to_the_nearest_safe_tile() {
    let mut state = with_lives("1....2", 0);
    state.blast(1, at(0, 0));
    state.wait(2 * SECOND + 30);
    state.plant(at(1, 0), 1, 10 * SECOND);
    state.wait(31);
    assert_eq!((state.player(0).life, state.player(0).tile), (Life::Active, at(3, 0)));
}

#[test]
fn nobody_is_due_back_once_the_walls_will_be_falling() {
    for (dies_at, outcome) in [(30, None), (500, Some(Outcome::Won(1)))] {
        let mut state = board_with("1....2", |settings| {
            (settings.lives, settings.time, settings.sudden_death) = (0, 600, 12)
        });
        state.wait(dies_at);
        state.blast(1, at(0, 0));
        state.wait(1);
        assert_eq!(state.round.outcome, outcome);
    }
}

#[test]
fn a_forfeit_is_final_even_while_waiting_to_come_back() {
    for was_hit in [false, true] {
        let mut state = with_lives("1....2", 0);
        if was_hit {
            state.blast(1, at(0, 0));
        }
        state.wait(5);
        state.play(1, &[Input::FORFEIT]);
        assert_eq!(state.round.outcome, Some(Outcome::Won(1)));
    }
}

#[test]
fn only_someone_who_is_not_due_back_gets_a_cart() {
    for (lives, has_cart) in [(1, true), (2, false)] {
        let mut state = board_with("1...2.3", |settings| {
            (settings.lives, settings.revenge, settings.respawn) = (lives, true, 600)
        });
        state.blast(1, at(0, 0));
        state.wait(3 * SECOND);
        assert_eq!(state.player(0).cart.is_some(), has_cart);
    }
}

#[test]
fn a_knock_out_from_the_cart_puts_its_rider_back_in_beside_the_victim() {
    for revenge_returns in [false, true] {
        let rows = "####### #1....# #.....# #.2..3# #######";
        let mut state = board_with(rows, |settings| {
            (settings.revenge, settings.revenge_returns) = (true, revenge_returns)
        });
        state.blast(2, at(1, 1));
        state.wait(2 * SECOND + 1);
        state.players.0[0].cart = Some(revenge::Cart::abreast_of(at(1, 1), Dir::Up, &state.map));
        state.play(1, &[Input::BOMB]);
        state.wait(4 * SECOND);
        assert!(!state.player(1).is_alive());
        assert_eq!(state.player(0).is_active() && state.player(0).tile == at(2, 3), revenge_returns);
        assert_eq!(state.round.outcome.is_none(), revenge_returns);
    }
}
