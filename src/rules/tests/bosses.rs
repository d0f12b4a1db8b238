use super::*;

const HALL: &str =
    "########### #1........# #.........# #.........# #.........# #.........# #.........# ###########";

fn facing(kind: MonsterKind, keys: &str) -> State {
    let shields =
        "players = { max_shields = 9, items = ['shield', 'shield', 'shield', 'shield', 'shield', 'shield'] }";
    written(
        HALL,
        &format!(
            "{shields}\nround.goal = 'monsters'\nmonsters = [{{ kind = '{}', at = [[7, 4]], {keys} }}]",
            kind.name()
        ),
    )
}

fn bosses() -> impl Iterator<Item = MonsterKind> {
    MonsterKind::ALL.iter().copied().filter(|kind| kind.is_boss())
}

/// Plays on until its next attack has been marked, and returns how many tiles that takes.
fn next_attack(state: &mut State) -> usize {
    for _ in 0..20 * SECOND {
        state.wait(1);
        if state.events.0.contains(&Event::WoundUp) {
            return state.monsters.0[0].attack.as_ref().unwrap().tiles.len();
        }
    }
    panic!("it never attacked");
}

#[test]
fn one_attack_costs_someone_who_stands_still_one_shield() {
    for kind in bosses() {
        let mut state = facing(kind, "phases = 1");
        next_attack(&mut state);
        for attacks in 1..=3 {
            let before = state.player(0).kit.count(Item::Shield);
            next_attack(&mut state);
            let lost = before - state.player(0).kit.count(Item::Shield);
            assert!(
                lost == 1 || lost == 0 && kind == MonsterKind::Ram,
                "{kind:?} took {lost} with attack {attacks}"
            );
        }
    }
}

#[test]
fn the_king_lands_on_someone_in_a_corner_and_not_on_the_border() {
    let mut state = facing(MonsterKind::King, "phases = 1");
    next_attack(&mut state);
    state.wait(2 * SECOND);
    assert_eq!((state.monsters.0[0].tile, state.player(0).kit.count(Item::Shield)), (at(2, 2), 5));
}

#[test]
fn only_with_two_phases_does_a_boss_at_half_strength_attack_more() {
    for kind in bosses() {
        let [one, two] = [1, 2].map(|phases| {
            let mut state = facing(kind, &format!("hits = 2, phases = {phases}"));
            state.blast(0, at(7, 4));
            state.wait(1);
            assert_eq!(state.events.0.contains(&Event::Enraged { tile: at(7, 4) }), phases == 2);
            (next_attack(&mut state), state.monsters.0[0].owes_follow_up)
        });
        assert!(two > one, "{kind:?}: {one:?}, {two:?}");
    }
}

#[test]
fn a_partner_comes_back_when_the_other_goes_to_where_they_fell() {
    for partners_return in [true, false] {
        let mut start = start("1...2#+", |settings| settings.partners_return = partners_return);
        (start.goal, start.seats[1].side) = (Goal::CRATES, 0);
        let mut state = State::new(&start);
        state.blast(0, at(4, 0));
        state.wait(5 * SECOND);
        assert!(!state.player(1).is_in());
        state.play(3 * SECOND, &[RIGHT]);
        assert_eq!(state.player(1).is_alive(), partners_return);
    }
}
