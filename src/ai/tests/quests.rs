//! The bundled adventure and the endless floors can be finished, and not by doing nothing.

use crate::ai::BotKind::{self, Brain, Idle};
use crate::game::Lineup;
use crate::game::arena::Arena;
use crate::level::Difficulty::Expert;
use crate::level::library::Origin;
use crate::level::tests::start_of;
use crate::level::{Level, endless, pack};
use crate::rules::bfs_solver::Distances;
use crate::rules::triggers::{Thing, Trigger};
use crate::rules::{Item, MonsterKind, Start, Ticks};
use std::sync::Mutex;

fn stages() -> Vec<Level> {
    let is_it = |pack: &pack::Pack| pack.origin != Origin::User && pack.folder.ends_with("adventure");
    let sources = pack::all().into_iter().find(is_it).unwrap().stage_levels();
    sources.iter().map(|source| source.load().unwrap().0).collect()
}

/// Of the rounds that `bot` finished.
fn times(level: &Level, bot: BotKind, rounds: u64) -> Vec<Ticks> {
    let (lineup, times) = (Lineup::for_arena(level, true, &[bot]).unwrap(), Mutex::new(Vec::new()));
    let tally = Arena::new(level, &lineup, 11).run(rounds, |finished| {
        times.lock().unwrap().extend(finished.result.winners.contains(&1).then_some(finished.result.ticks));
        Ok::<(), ()>(())
    });
    assert!(tally.is_ok());
    times.into_inner().unwrap()
}

#[test]
fn expert_finishes_every_stage_and_idle_finishes_none() {
    for stage in stages() {
        assert!(times(&stage, Brain(Expert), 8).len() >= 2, "{}", stage.name);
        assert_eq!(times(&stage, Idle, 4).len(), 0, "{}", stage.name);
    }
}

#[test]
fn five_worlds_of_six_each_end_in_a_boss_of_two_phases_and_meet_every_monster() {
    let stages = stages();
    let has = |stage: &Level, is_it: &dyn Fn(MonsterKind) -> bool| {
        stage.monsters.iter().any(|keys| is_it(keys.kind))
    };
    assert_eq!(stages.len(), 31);
    for world in stages.chunks_exact(6) {
        assert!(world.iter().all(|stage| stage.theme == world[0].theme && !stage.round.hint.is_empty()));
        assert!(world[5].monsters.iter().any(|keys| keys.kind.is_boss() && keys.breed.phases == Some(2)));
    }
    for &kind in MonsterKind::ALL {
        assert!(stages.iter().any(|stage| has(stage, &|other| other == kind)), "{kind:?}");
    }
}

#[test]
fn every_stage_hides_one_gem_that_can_be_got_to() {
    for stage in stages() {
        let Start { map, seats, monsters, triggers, .. } = start_of(&stage, stage.seed.unwrap());
        let reach = Distances::through_crates(seats[0].spawn, &stage.opened(&map, &[seats[0].spawn]));
        let drawn = map.cells.tiles().filter(|&tile| map.cells[tile].item == Some(Item::Gem));
        let dropped =
            monsters.iter().filter(|(breed, _)| breed.drops == Some(Item::Gem)).map(|&(_, tile)| tile);
        let brings_it = |thing| {
            thing == Thing::Item(Item::Gem)
                || matches!(thing, Thing::Monster(breed) if breed.drops == Some(Item::Gem))
        };
        let put = triggers
            .iter()
            .filter(|trigger| trigger.thing().is_some_and(brings_it))
            .flat_map(Trigger::targets);
        let gems = Vec::from_iter(
            drawn.chain(dropped).chain(put.copied()).map(|tile| reach.steps_to(tile).is_some()),
        );
        assert_eq!(gems, [true], "{}", stage.name);
    }
}

#[test]
fn with_spare_shields_expert_finishes_the_endless_floors() {
    for (seed, depth) in (0..3).flat_map(|seed| (1..=20).map(move |depth| (seed, depth))) {
        let mut floor = endless::load(depth, seed);
        (floor.players.bombs, floor.players.range, floor.players.items) = (3, 3, vec![Item::Shield; 3]);
        let finishes = |rounds| !times(&floor, Brain(Expert), rounds).is_empty();
        assert!(finishes(1) || finishes(8), "{} of {seed}", floor.name);
    }
}

#[test]
fn a_bot_blasts_a_turret_that_bars_the_only_way_out() {
    let level = crate::level::tests::level(
        "map.layout = ['1.......#....', '.#.##.#.#.##.', '....#.....##=']\nbots.count = 0\nround.goal = 'exit'\nmonsters = [{ kind = 'turret', at = [[8, 2]] }]",
    );
    assert_eq!(times(&level, Brain(Expert), 4).len(), 4);
}
