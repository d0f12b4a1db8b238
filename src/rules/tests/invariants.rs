use super::*;
use crate::level::tests::{jumbled_map, level, lively_level, start_of};
use proptest::prelude::*;
use rand::SeedableRng;
use std::collections::HashSet;

/// Mashes through a round, and returns every tick's inputs.
fn mash_through(state: &mut State, seed: u64, mut check: impl FnMut(&State)) -> Vec<Inputs> {
    let (mut rng, mut inputs, mut all) =
        (Xoshiro256PlusPlus::seed_from_u64(seed), Inputs::default(), Vec::new());
    while state.round.outcome.is_none() {
        assert!(state.round.tick < state.settings.time, "the round outlasted its clock");
        mash(&mut inputs, &mut rng);
        state.step(&inputs);
        all.push(inputs);
        check(state);
    }
    all
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nobody_is_inside_anything_and_no_tile_has_two_bombs(level in lively_level(), seed: u64) {
        mash_through(&mut State::new(&start_of(&level, seed)), seed, |state| {
            for player in state.players.0.iter().filter(|player| player.is_alive() && !player.is_airborne()) {
                assert!(state.map.admits(player.tile, player.is_ghost()));
                assert!(player.offset.contains(&0) && player.offset.iter().all(|offset| offset.abs() <= HALF_TILE));
            }
            let mut tiles = HashSet::new();
            for bomb in state.bombs.live.iter().filter(|bomb| !bomb.is_airborne()) {
                assert!(state.map.is_floor(bomb.tile) && tiles.insert(bomb.tile));
            }
        });
    }

    #[test]
    fn every_bomb_returns_to_its_owner_exactly_once(level in lively_level(), seed: u64) {
        let mut out = std::collections::HashMap::new();
        mash_through(&mut State::new(&start_of(&level, seed)), seed, |state| {
            for event in &state.events.0 {
                match *event {
                    Event::Placed { seat, bomb } => assert!(out.insert(bomb, seat).is_none()),
                    Event::Exploded { bomb, .. } | Event::Swallowed { bomb } | Event::Plunged { bomb, .. } => assert!(out.remove(&bomb).is_some()),
                    _ => {}
                }
            }
            for player in &state.players.0 {
                let in_play = out.values().filter(|&&owner| owner == player.seat).count() as u8;
                // Someone who has come back may have more out than their starting kit holds.
                assert_eq!(state.bombs.spare(player), player.kit.bombs.saturating_sub(in_play));
            }
        });
    }

    #[test]
    fn nobody_comes_back_inside_anything_or_into_a_flame(level in lively_level(), seed: u64) {
        mash_through(&mut State::new(&start_of(&level, seed)), seed, |state| {
            let State { map, bombs, flames, monsters, round, .. } = state;
            let was_swapped = state.events.0.iter().any(|event| matches!(event, Event::Swapped { .. }));
            for event in state.events.0.iter().filter(|_| !was_swapped) {
                let &Event::Returned { seat } = event else { continue };
                let player = state.player(seat);
                assert!(map.is_floor(player.tile) && bombs.at(player.tile).is_none() && !flames.burns(player.tile));
                assert!(!round.closing.has_begun() && !monsters.living().any(|monster| monster.body().any(|tile| tile == player.tile)));
            }
        });
    }

    #[test]
    fn there_is_always_exactly_one_crown(mut level in lively_level(), seed: u64) {
        level.round.goal = Goal::Crown.into();
        mash_through(&mut State::new(&start_of(&level, seed)), seed, |state| {
            let wearers = state.players.0.iter().filter(|player| player.wears_crown);
            assert_eq!(wearers.clone().count() + state.round.crown.iter().count(), 1);
            assert!(wearers.into_iter().all(Player::is_active) && state.round.crown.is_none_or(|tile| state.map.is_floor(tile)));
        });
    }

    #[test]
    fn scores_add_up(level in lively_level(), seed: u64) {
        let (mut knock_outs, mut worn) = ([0; MAX_SEATS], [0; MAX_SEATS]);
        mash_through(&mut State::new(&start_of(&level, seed)), seed, |State { players, round, events, .. }| {
            for victim in events.deaths().map(|seat| &players.0[seat]) {
                match (players.killer_of(victim), victim.life) {
                    (Some(killer), _) => knock_outs[usize::from(players.0[killer].side)] += 1,
                    (None, Life::Dead { cause: Cause::Blast(_), .. }) => knock_outs[usize::from(victim.side)] -= 1,
                    _ => {}
                }
            }
            players.crown_wearer().into_iter().for_each(|wearer| worn[usize::from(wearer.side)] += 1);
            let expected = std::array::from_fn(|side| match round.goal {
                Goal::Survive | Goal::Quest(_) => 0,
                Goal::Knockouts => knock_outs[side],
                Goal::Paint => round.paint.painted().filter(|&(_, colour)| usize::from(colour) == side).count() as i32,
                Goal::Crown => worn[side] / 60,
                Goal::Holdout => players.0.iter().filter(|player| player.is_alive() && usize::from(player.side) == side).count() as i32,
            });
            assert_eq!(round.scores.points, expected);
        });
    }

    #[test]
    fn a_cloned_state_re_runs_the_same(level in lively_level(), seed: u64) {
        let mut state = State::new(&start_of(&level, seed));
        let mut clone = state.clone();
        let inputs = mash_through(&mut state, seed, |state| if state.round.tick == 100 { clone = state.clone() });
        for inputs in &inputs[clone.round.tick as usize..] {
            clone.step(inputs);
        }
        prop_assert_eq!(clone, state);
    }

    /// A quarter turn and a mirror between them make every direction any other.
    #[test]
    fn turning_or_mirroring_the_map_turns_the_round(map in jumbled_map(1), items in proptest::sample::subsequence(&Item::ALL[9..], 0..5), mount in proptest::sample::select(MountKind::ALL), is_mirror: bool, seed: u64) {
        let mut start = start_of(&level(&format!(
            "map = {{ {map} }}\nbots.count = 0\nround.time = 15\nitems = {{ chance = 0, shield_time = 30 }}
            players = {{ bombs = 4, items = ['kick', 'punch', 'shield'] }}"
        )), seed);
        start.seats[0].outfit.items.extend(items);
        // The dice go by spawn, and would give another.
        start.settings.mounts = [mount][..].into();
        let turn_tile = |tile: Tile| if is_mirror { at(6 - tile.x, tile.y) } else { at(6 - tile.y, tile.x) };
        let turn = |dir: Dir| turn_tile(at(3, 3)).dir_to(turn_tile(at(3, 3).step(dir))).unwrap();
        let (mut cells, mut ground) = (start.map.cells.clone(), start.map.cells.same_size(Ground::Plain));
        for tile in cells.tiles() {
            cells[turn_tile(tile)] = start.map.cells[tile];
            ground[turn_tile(tile)] = match start.map.ground(tile) { Ground::Belt(dir) => Ground::Belt(turn(dir)), other => other };
        }
        let mut state = State::new(&start);
        (start.map, start.seats[0].spawn) = (Map::new(cells, ground), turn_tile(start.seats[0].spawn));
        let mut turned = State::new(&start);
        turned.players.0[0].facing = turn(Dir::Down);
        let mut trail = Vec::new();
        let inputs = mash_through(&mut state, seed, |state| trail.push((state.player(0).tile, state.bomb_tiles())));
        for (inputs, (tile, bombs)) in inputs.into_iter().zip(trail) {
            turned.play(1, &[Input { walk: inputs.0[0].walk.map(turn), ..inputs.0[0] }]);
            prop_assert_eq!((turned.player(0).tile, turned.bomb_tiles()), (turn_tile(tile), bombs.into_iter().map(turn_tile).collect()));
        }
    }

    /// The dice go by spawn, so this holds even where they settle a tie.
    #[test]
    fn swapping_two_seats_swaps_the_outcome(level in lively_level(), seed: u64) {
        let mut start = start_of(&level, seed);
        let last = start.seats.len() - 1;
        let mut state = State::new(&start);
        start.seats.swap(0, last);
        let mut swapped = State::new(&start);
        for mut inputs in mash_through(&mut state, seed, |_| ()) {
            inputs.0.swap(0, last);
            swapped.step(&inputs);
        }
        let fates = |state: &State| Vec::from_iter(state.players.0.iter().map(|player| {
            (player.position(), player.kit, player.curse, player.is_alive(), state.players.killer_of(player).is_some())
        }));
        prop_assert_eq!((&swapped.round, &swapped.map), (&state.round, &state.map));
        let mut swapped_fates = fates(&swapped);
        swapped_fates.swap(0, last);
        prop_assert_eq!(swapped_fates, fates(&state));
    }
}
