use super::*;

#[test]
fn a_blast_stops_before_walls_and_at_the_first_crate() {
    let mut state = board("..#.... .+#+.+. ....... #+...+# ....... .+#+.+. .......");
    state.plant(at(3, 3), 2, 1);
    state.wait(1);
    assert_eq!(state.drawing(), "..#.... .+#*.+. ...*... #*****# ...*... .+#*.+. .......");
    assert_eq!(state.map.crates().filter(|&tile| state.flames.burns(tile)).count(), 4);
}

#[test]
fn a_bomb_explodes_after_its_fuse_and_burns_for_the_flame_time() {
    let mut state = board("1.... #####");
    state.play(1, &[Input::BOMB]);
    state.play(149, &[RIGHT]);
    assert_eq!(state.drawing(), "..... #####");
    state.wait(1);
    assert_eq!(state.drawing(), "***.. #####");
    state.wait(29);
    assert_eq!(state.drawing(), "***.. #####");
    state.wait(1);
    assert_eq!(state.drawing(), "..... #####");
}

#[test]
fn a_chain_goes_off_in_one_tick_each_bomb_with_its_own_range() {
    let mut state = board("..... ##.## ##.## ##.## ##.##");
    state.plant(at(2, 1), 2, 500);
    state.plant(at(2, 0), 1, 500);
    state.plant(at(0, 0), 2, 1);
    state.wait(1);
    assert_eq!(state.drawing(), "****. ##*## ##*## ##*## ##.##");
}

#[test]
fn a_hit_crate_stops_blasts_and_walkers_until_it_stops_burning() {
    let mut state = board("..B.1");
    state.plant(at(0, 0), 4, 1);
    state.plant(at(1, 0), 4, 1);
    state.play(30, &[LEFT]);
    assert_eq!((state.drawing().as_str(), state.player(0).tile), ("***..", at(3, 0)));
    state.wait(1);
    assert_eq!(state.drawing(), "..b..");
}

#[test]
fn blasts_pass_over_loose_items_and_burn_them() {
    let mut state = board(".bs.r");
    state.plant(at(0, 0), 3, 1);
    state.wait(31);
    assert_eq!(state.drawing(), "....r");
}

#[test]
fn a_bomb_on_a_lingering_flame_explodes_at_once() {
    let mut state = board("......");
    state.plant(at(0, 0), 2, 1);
    state.wait(10);
    state.plant(at(2, 0), 2, 150);
    state.wait(1);
    assert_eq!(state.drawing(), "*****.");
}

#[test]
fn standing_on_a_bomb_is_fatal() {
    let mut state = board("1...2");
    state.play(1, &[Input::BOMB]);
    state.wait(150);
    assert_eq!(
        state.player(0).life,
        Life::Dead { at: 151, cause: Cause::Blast(Blame { owner: 0, set_off_by: 0 }) }
    );
    assert_eq!(state.round.outcome, Some(Outcome::Won(1)));
}

#[test]
fn a_death_records_the_owner_and_who_set_the_chain_off() {
    let mut state = board("....1 2#3##");
    state.bombs.place(Bomb::plain(1, at(1, 0), 1, 1));
    state.players.0[2].protected_until = NEVER;
    state.plant(at(2, 0), 2, 500);
    state.wait(1);
    assert_eq!(
        state.player(0).life,
        Life::Dead { at: 1, cause: Cause::Blast(Blame { owner: 2, set_off_by: 1 }) }
    );
    assert_eq!(state.players.killer_of(state.player(0)), Some(2));
}

#[test]
fn two_players_bombing_one_tile_make_one_bomb_and_both_walk_off() {
    let mut owners = Vec::new();
    for seed in 0..16 {
        let mut state = State::new(&Start { seed, ..start(".1.2.", |_| ()) });
        state.play(16, &[RIGHT, LEFT]);
        state.play(1, &[Input::BOMB, Input::BOMB]);
        assert_eq!(state.bombs.live.len(), 1);
        owners.push(state.bombs.live[0].owner);
        state.play(32, &[RIGHT, LEFT]);
        assert_eq!([state.player(0).tile, state.player(1).tile], [at(4, 0), at(0, 0)]);
    }
    assert!(owners.contains(&0) && owners.contains(&1), "the tie always went one way");
}
