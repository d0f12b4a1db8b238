use super::*;

/// Seat 1 has just picked up the skull to their right.
fn cursed(rows: &str, kind: CurseKind, prepare: impl FnOnce(&mut State)) -> State {
    let mut state = board_with(rows, |settings| {
        (settings.curses, settings.outfit.items) = ([kind][..].into(), vec![Item::Remote])
    });
    prepare(&mut state);
    state.play(9, &[RIGHT]);
    state
}

#[test]
fn fast_short_fuse_and_no_bombs_do_as_they_say() {
    let state = cursed("1u.", CurseKind::Fast, |_| ());
    assert_eq!(state.player(0).speed(&state.settings), 1000);
    for (kind, dues) in [(CurseKind::ShortFuse, vec![70]), (CurseKind::NoBombs, vec![])] {
        let mut state = cursed("1u.", kind, |_| ());
        state.play(1, &[Input::BOMB]);
        assert_eq!(Vec::from_iter(state.bombs.live.iter().map(|bomb| bomb.due)), dues);
    }
}

#[test]
fn a_swap_happens_once_and_is_not_passed_on() {
    let mut state = cursed("1u#2", CurseKind::Swap, |_| ());
    state.wait(60);
    assert_eq!(
        [0, 1].map(|seat| (state.player(seat).tile, state.player(seat).curse)),
        [(at(3, 0), None), (at(1, 0), None)]
    );
}

#[test]
fn a_swap_does_nothing_alone_or_with_someone_in_a_crate() {
    let alone = cursed("1u.", CurseKind::Swap, |_| ());
    let hidden = cursed("1u#2", CurseKind::Swap, |state| state.map.cells[at(3, 0)] = Cell::CRATE);
    assert_eq!(
        [alone, hidden].map(|state| (state.player(0).tile, state.player(0).curse)),
        [(at(1, 0), None); 2]
    );
}
