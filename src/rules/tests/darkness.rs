use super::*;

const FAR: &str = "round.sight = 2\nmonsters = [{ kind = 'turret', at = [[8, 1]] }]
    events = [{ step = [[2, 0], [7, 0]], say = 'x' }, { time = 0.1, put = 'crate', at = [[6, 0]] }]";

/// Items, bombs, players, monsters, switches and marks.
fn counts(state: &State) -> [usize; 6] {
    let State { map, bombs, players, monsters, round, .. } = &State::seen_by(0, state.view()).unwrap();
    let (players, triggers) = (players.0.iter().filter(|player| !player.is_hidden), &round.triggers);
    [
        map.loose_items().count(),
        bombs.live.len(),
        players.count(),
        monsters.0.len(),
        triggers.on_show(map).count(),
        triggers.announced().count(),
    ]
}

#[test]
fn a_side_sees_round_itself_and_round_flames_and_no_more() {
    let mut state = written("1k...r..2 #######+.", FAR);
    state.plant(at(4, 0), 1, 600);
    state.wait(10);
    assert_eq!(counts(&state), [1, 0, 1, 0, 1, 0]);
    state.bombs.place(Bomb::plain(1, at(6, 0), 0, 0));
    state.wait(1);
    assert_eq!(counts(&state), [2, 1, 2, 1, 2, 1]);
}

#[test]
fn light_is_a_disc() {
    let state = written("+...... ....... ....... ...1... ....... ....... .......", "round.sight = 2");
    let sight = Sight::of_side(0, state.view()).unwrap();
    let rows = state.map.cells.rows(|tile, _| if sight.shows(tile) { 'o' } else { '.' });
    assert_eq!(rows.join(" "), "....... ..ooo.. .ooooo. .ooooo. .ooooo. ..ooo.. .......");
}

#[test]
fn a_crate_hides_the_key_under_it() {
    let mut state = written("1#.+#+", "events = [{ step = [[3, 0]], look = 'key', say = 'x' }]");
    assert_eq!(state.round.triggers.on_show(&state.map).count(), 0);
    state.blast(0, at(2, 0));
    state.wait(SECOND);
    assert_eq!(state.round.triggers.on_show(&state.map).count(), 1);
}
