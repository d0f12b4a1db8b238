use super::*;
use crate::level::tests::{jumbled_map, level, start_of};
use crate::rules::MonsterKind::{self, *};
use crate::rules::{Cause, Event, Life, Monster, OnHit, Outcome};
use proptest::prelude::*;

fn haunted(rows: &str, goal: Goal, monsters: &[(MonsterKind, Tile)]) -> State {
    State::new(&Start {
        goal,
        monsters: monsters.iter().map(|&(kind, tile)| (kind.into(), tile)).collect(),
        ..start(rows, |_| ())
    })
}

fn with(rows: &str, kind: MonsterKind, tile: Tile) -> State {
    haunted(rows, Goal::from_words(&["monsters"]).unwrap(), &[(kind, tile)])
}

/// The tiles that the first monster goes through.
fn trail(state: &mut State, ticks: Ticks) -> Vec<Tile> {
    let mut tiles = Vec::from_iter((0..ticks).map(|_| {
        state.wait(1);
        state.monsters.0[0].tile
    }));
    tiles.dedup();
    tiles
}

fn killer(state: &State) -> Option<MonsterKind> {
    if let Life::Dead { cause: Cause::Monster(kind), .. } = state.player(0).life { Some(kind) } else { None }
}

#[test]
fn a_touch_is_a_hit_under_either_rule() {
    for on_hit in [OnHit::Die, OnHit::Bubble] {
        let mut state = with("1...", Blob, at(3, 0));
        state.settings.on_hit = on_hit;
        state.wait(200);
        assert_eq!(state.player(0).is_bubbled(), on_hit == OnHit::Bubble);
        state.wait(400);
        assert_eq!((killer(&state), state.round.outcome), (Some(Blob), Some(Outcome::Draw)));
    }
}

#[test]
fn a_beetle_keeps_a_wall_on_its_left() {
    let tiles = trail(&mut with("...#1 .#.## ...##", Beetle, at(0, 1)), 240);
    assert_eq!(tiles[..8], [at(0, 1), at(0, 2), at(1, 2), at(2, 2), at(2, 1), at(2, 0), at(1, 0), at(0, 0)]);
}

#[test]
fn a_hound_takes_the_shortest_way_to_someone_near() {
    let mut state = with("..... .#.#. 1#...", Hound, at(2, 2));
    assert_eq!(trail(&mut state, 140)[..6], [at(2, 2), at(2, 1), at(2, 0), at(1, 0), at(0, 0), at(0, 1)]);
    assert_eq!(killer(&state), Some(Hound));
}

#[test]
fn only_a_wisp_goes_through_crates_and_none_goes_through_a_pit() {
    for (kind, furthest) in [(Wisp, 2), (Blob, 0)] {
        assert_eq!(
            trail(&mut with(".+._.#1", kind, at(0, 0)), 600).iter().map(|tile| tile.x).max(),
            Some(furthest)
        );
    }
}

#[test]
fn monsters_slide_on_ice_and_go_through_warps() {
    assert!(trail(&mut with(".~.#1 #.###", Blob, at(0, 0)), 2000).iter().all(|tile| tile.y == 0));
    assert!(trail(&mut with(".@#@.#1", Blob, at(0, 0)), 200).contains(&at(4, 0)));
}

#[test]
fn a_chomper_eats_a_bomb_which_returns_to_its_owner() {
    let mut state = with("....#1", Chomper, at(0, 0));
    state.plant(at(3, 0), 5, 150);
    state.wait(200);
    assert!(state.monsters.0[0].is_alive() && state.bombs.spare(state.player(0)) == 1);
}

#[test]
fn a_turret_marks_its_line_and_then_hits_whoever_is_still_on_it() {
    for (dodge, expected) in [(Input::IDLE, Some(Turret)), (DOWN, None)] {
        let mut state = with("1._.. .####", Turret, at(4, 0));
        state.wait(30);
        assert_eq!(state.monsters.0[0].attack.as_ref().unwrap().tiles.len(), 4);
        state.play(100, &[dodge]);
        assert_eq!(killer(&state), expected);
    }
}

#[test]
fn each_boss_warns_for_a_second_and_its_attack_finds_someone_who_stays() {
    for kind in [King, Ram, Drake] {
        let mut state = with("......... ......... .1....... ......... .........", kind, at(6, 2));
        let mut marked = 0;
        while state.round.outcome.is_none() {
            state.wait(1);
            marked +=
                u32::from(state.monsters.0[0].attack.iter().any(|attack| attack.tiles.contains(&at(1, 2))));
        }
        assert!(killer(&state) == Some(kind) && marked >= 60, "{kind:?}");
    }
}

#[test]
fn one_blast_counts_once_on_a_boss() {
    let mut state = with("....#1 ....## ....##", King, at(1, 1));
    (state.settings.flame, state.monsters.0[0].attacks_from) = (200, 9999);
    for hits_left in (0..King.description().hits).rev() {
        state.plant(at(3, 1), 3, 1);
        state.wait(250);
        assert_eq!(state.monsters.0[0].hits_left, hits_left);
    }
    assert_eq!(state.round.outcome, Some(Outcome::Won(0)));
}

#[test]
fn an_exit_is_shut_until_the_rest_is_done() {
    let mut state = haunted("1=#..", Goal::from_words(&["monsters", "exit"]).unwrap(), &[(Turret, at(4, 0))]);
    state.play(40, &[RIGHT]);
    assert_eq!(state.round.outcome, None);
    state.plant(at(3, 0), 1, 1);
    state.wait(1);
    assert!(state.events.0.contains(&Event::ExitOpened) && state.round.outcome == Some(Outcome::Won(0)));
}

#[test]
fn under_a_goal_outlasting_wins_nothing_and_the_most_destroyed_wins() {
    let mut state = haunted("1#2#+.+#.+", Goal::CRATES, &[]);
    let mut alone = state.clone();
    alone.play(5, &[Input::FORFEIT]);
    assert_eq!(alone.round.outcome, None);
    state.bombs.place(crate::rules::Bomb::plain(0, at(5, 0), 1, 1));
    state.plant(at(8, 0), 1, 50);
    state.wait(100);
    assert_eq!(state.round.outcome, Some(Outcome::Won(0)));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn monsters_keep_to_where_they_can_be_and_re_run_the_same(map in jumbled_map(2), seed: u64) {
        let mut start = start_of(&level(&format!("map = {{ {map} }}\nbots.count = 1\nround.time = 15\nplayers.items = ['kick', 'punch', 'shield']")), seed);
        let floor = start.map.cells.tiles().filter(|&tile| start.map.is_floor(tile));
        start.monsters = MonsterKind::ALL.iter().map(|&kind| kind.into()).zip(floor).collect();
        let (mut state, mut again) = (State::new(&start), State::new(&start));
        let (mut rng, mut inputs) = (<Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(seed), Inputs::default());
        for _ in 0..900 {
            mash(&mut inputs, &mut rng);
            state.step(&inputs);
            again.step(&inputs);
            let is_in_place = |monster: &Monster| if monster.kind.is_boss() { state.map.cells.contains(monster.tile) } else { state.map.admits(monster.tile, monster.kind == Wisp) };
            prop_assert!(state.monsters.living().all(is_in_place));
        }
        prop_assert_eq!(state, again);
    }
}
