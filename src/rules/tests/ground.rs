//! Ice, belts, warps, pits and barrels, and where they meet.

use super::*;

fn x(state: &State) -> SubTiles {
    state.player(0).position()[0]
}

#[test]
fn on_ice_you_slide_on_until_you_leave_it_and_can_turn_back() {
    let mut state = board("1~~~..");
    state.play(10, &[RIGHT]);
    state.wait(22);
    assert_eq!(x(&state), 2 * TILE);
    let mut turned = state.clone();
    turned.play(1, &[LEFT]);
    turned.wait(15);
    state.wait(200);
    assert_eq!((x(&turned), x(&state)), (TILE, 3 * TILE + HALF_TILE + 375));
}

#[test]
fn a_slide_stops_at_a_bomb_without_kicking_it_and_does_not_resume() {
    let mut state = equipped("1~~~~~ #####2", &[Item::Kick]);
    state.plant(at(3, 0), 0, 100);
    state.play(10, &[RIGHT]);
    state.wait(80);
    assert_eq!((x(&state), state.bomb_tiles()), (2 * TILE, vec![at(3, 0)]));
    state.wait(80);
    assert_eq!(x(&state), 2 * TILE);
}

#[test]
fn a_belt_adds_to_walking_and_walking_against_any_belt_gains_ground() {
    for (belt_speed, input, gained) in
        [(200, Input::IDLE, 2000), (200, RIGHT, 5750), (200, LEFT, -1750), (1500, LEFT, -940)]
    {
        let mut state = board_with("..1..", |settings| settings.belt_speed = belt_speed).over(">>>>>");
        state.play(10, &[input]);
        assert_eq!(x(&state) - 2 * TILE, gained);
    }
}

#[test]
fn a_belt_takes_a_player_round_a_corner_even_in_a_bubble_and_stops_at_a_pit() {
    let mut state = board("1. #. #. #2").over(">v .v ._ ..");
    state.players.0[0].life =
        Life::Bubbled { until: 999, blame: Blame { owner: 1, set_off_by: 1 }, monster: None };
    state.wait(200);
    assert_eq!(state.player(0).position(), [TILE, TILE]);
}

#[test]
fn an_arrow_carries_bombs_to_the_next_centre_and_ignores_players() {
    let mut state = board_with("1.....", |settings| settings.belts_carry_players = false).over(">>>...");
    state.plant(at(1, 0), 1, 999);
    state.wait(60);
    assert!(state.bombs.live[0].is_moving());
    state.wait(1);
    assert_eq!(
        (x(&state), state.bomb_tiles(), state.bombs.live[0].motion),
        (0, vec![at(3, 0)], Motion::Resting)
    );
}

#[test]
fn a_belt_holds_its_bomb_until_a_crate_has_crumbled_or_a_player_has_left() {
    let mut state = board(">+. #.# 1##");
    state.plant(at(0, 0), 1, 999);
    state.plant(at(1, 1), 1, 1);
    state.wait(31);
    assert_eq!((state.bomb_tiles(), state.drawing().as_str()), (vec![at(0, 0)], ">.. #.# .##"));
    state.wait(40);
    assert_eq!(state.bomb_tiles(), [at(1, 0)]);

    let mut state = board(">1.");
    state.plant(at(0, 0), 1, 999);
    state.wait(60);
    assert_eq!(state.bomb_tiles(), [at(0, 0)]);
    state.play(60, &[RIGHT]);
    assert_eq!(state.bomb_tiles(), [at(1, 0)]);
}

#[test]
fn of_two_belts_into_one_tile_the_older_bomb_gets_it() {
    for [first, second] in [[0, 2], [2, 0]] {
        let mut state = board(">.<#1");
        state.plant(at(first, 0), 1, 999);
        state.plant(at(second, 0), 1, 999);
        state.wait(100);
        assert_eq!(state.bomb_tiles(), [at(1, 0), at(second, 0)]);
    }
}

#[test]
fn a_belt_turns_a_sliding_bomb_but_not_the_kick_that_starts_on_it() {
    let mut state = equipped("1^.v. ..... .....", &[Item::Kick]);
    state.plant(at(1, 0), 1, 999);
    state.play(1, &[RIGHT]);
    state.wait(60);
    assert_eq!(state.bomb_tiles(), [at(3, 2)]);
}

#[test]
fn a_bomb_that_slides_rides_or_lands_in_a_pit_returns_to_its_owner() {
    for (rows, input) in [("1.._", RIGHT), ("1>>_", Input::IDLE), ("1..._.", Input { action: true, ..RIGHT })]
    {
        let mut state = equipped(rows, &[if input.action { Item::Punch } else { Item::Kick }]);
        state.plant(at(1, 0), 1, 999);
        state.play(1, &[input]);
        state.wait(90);
        assert_eq!((state.bombs.spare(state.player(0)), state.flames.all().len()), (1, 0), "{rows}");
    }
}

#[test]
fn blasts_cross_pits_and_do_not_go_through_warps() {
    let mut state = board("._@.#@.1");
    state.plant(at(0, 0), 9, 1);
    state.wait(1);
    assert_eq!(state.drawing(), "****#@..");
}

#[test]
fn warps_lead_on_in_reading_order_and_work_again_only_after_leaving_the_tile() {
    let mut state = board("1@#@. ####@");
    state.play(16, &[RIGHT]);
    assert_eq!(state.player(0).position(), [3 * TILE, 0]);
    state.play(4, &[RIGHT]);
    state.play(20, &[LEFT]);
    assert_eq!(state.player(0).position(), [3 * TILE, 0]);
    state.play(9, &[RIGHT]);
    state.play(9, &[LEFT]);
    assert_eq!(state.player(0).position(), [4 * TILE, TILE]);
}

#[test]
fn a_bomb_or_a_fallen_wall_on_the_far_warp_lets_players_and_bombs_pass_over() {
    for obstacle in ["none", "bomb", "wall"] {
        let mut state = equipped("1.@..#@..", &[Item::Kick]);
        state.plant(at(1, 0), 1, 999);
        match obstacle {
            "bomb" => state.plant(at(6, 0), 1, 999),
            "wall" => state.map.cells[at(6, 0)] = Cell::WALL,
            _ => {}
        }
        state.play(90, &[RIGHT]);
        let expected = if obstacle == "none" { [at(7, 0), at(8, 0)] } else { [at(3, 0), at(4, 0)] };
        assert_eq!([state.player(0).tile, state.bomb_tiles()[0]], expected, "{obstacle}");
    }
}

#[test]
fn a_falling_wall_buries_a_pit_or_a_warp_and_then_stops_blasts() {
    let mut state = board_with("_@1.2@_", |settings| (settings.time, settings.sudden_death) = (700, 700));
    state.wait(200);
    let fallen = Vec::from_iter(state.round.closing.fallen().iter().map(|wall| state.map.ground(wall.tile)));
    assert_eq!(fallen, [Ground::Plain; 2]);
    state.plant(at(3, 0), 9, 1);
    state.wait(1);
    assert!(["##*****", "*****##"].contains(&state.drawing().as_str()));
}

#[test]
fn barrels_chain_in_one_tick_burst_once_and_stand_until_they_stop_burning() {
    let mut state = board_with("..!.!..+1 #2#######", |settings| settings.barrel_range = 2);
    state.bombs.place(Bomb { handler: 0, ..Bomb::plain(1, at(0, 0), 2, 1) });
    state.plant(at(1, 0), 1, 99);
    state.wait(1);
    let bursts = state.events.0.iter().filter(|event| matches!(event, Event::BarrelBurst { .. })).count();
    assert_eq!((state.drawing().as_str(), bursts), ("*******+. #*#######", 2));
    assert_eq!(state.flames.blame(at(6, 0)), Some(Blame { owner: 0, set_off_by: 0 }));
    state.wait(29);
    assert!(!state.map.is_floor(at(2, 0)));
    state.wait(1);
    assert_eq!((state.drawing().as_str(), state.round.crates_left), (".......+. #.#######", 1));
}
