//! Links that fail. `NETWORK_ROUNDS=FIRST..END` picks the rounds of the long run.

use super::*;
use crate::level::tests::eventful_level;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand::RngExt;
use rayon::prelude::*;

const ROUNDS_IN_A_ROOM: u64 = 5;

#[test]
fn one_guest_who_is_far_away_or_silent_costs_the_others_nothing() {
    let mut all = Simulation::of(1, &[at(50), at(50), at(500), at(50)]);
    all.deal(&brawl(30), 0);
    all.run_to_tick(10 * SECOND);
    all.machines[3].cut_until = all.now + 8000;
    all.finish_round();
    for machine in &all.machines[..3] {
        assert_eq!((machine.guest.stalls, machine.guest.figures.late_inputs), (0, 0));
    }
    all.assert_same_records();
}

#[test]
fn a_bot_takes_a_silent_guests_seat_within_a_second_and_gives_it_back_three_minutes_in() {
    let mut all = Simulation::of(2, &[LAN, POOR]);
    all.machines.iter_mut().for_each(|machine| machine.presses = Some(Input::IDLE));
    all.deal(&brawl(240), 0);
    all.run_to_tick(160 * SECOND);
    all.host.obey(Order::Lock(true));
    all.machines[1].cut_until = all.now + 20_000;
    assert!(all.run_until(|all| all.is_away(1)) < 1000);
    all.run_until(|all| all.round(0).prediction.sealed.inputs.0[1] != Input::IDLE);
    all.run_until(|all| all.now >= all.machines[1].cut_until);
    let took = all.run_until(|all| !all.is_away(1));
    println!("back in {took} ms");
    assert!(took < 2000);
    all.machines[1].presses = Some(Input::walk(Dir::Up));
    all.run(500);
    assert_eq!(all.round(0).prediction.sealed.inputs.0[1], Input::walk(Dir::Up));
    all.finish_round();
    all.assert_same_records();
}

#[test]
fn a_forced_desync_is_mended_within_a_second() {
    let slowest = (0..20).map(|seed| {
        let mut all = Simulation::of(seed, &[LAN, Conditions { loss: 0.05, ..at(100) }]);
        all.deal(&brawl(10), 0);
        all.run_to_tick(2 * SECOND + seed as u32);
        all.machines[1].guest.round.as_mut().unwrap().prediction.sealed.players.0[0].kit.range = 9;
        let took = all.run_until(|all| all.round(1).prediction.sealed.players.0[0].kit.range < 9);
        all.finish_round();
        all.assert_same_records();
        assert_eq!(all.machines[1].guest.figures.desyncs, 1);
        took
    });
    assert!(slowest.max() < Some(1000));
}

#[test]
fn an_ending_that_the_host_does_not_have_is_neither_shown_nor_recorded() {
    let mut all = Simulation::of(3, &[at(50), at(50)]);
    all.machines.iter_mut().for_each(|machine| machine.presses = Some(Input::IDLE));
    all.deal(&level("bots.count = 1"), 0);
    all.run_to_tick(SECOND + 1);
    let rival = &mut all.machines[1].guest.round.as_mut().unwrap().prediction.sealed.players.0[0];
    rival.life = crate::rules::Life::Dead { at: 0, cause: crate::rules::Cause::Wall };
    for _ in 0..1000 {
        all.step();
        assert!(all.round(1).prediction.shown.round.outcome.is_none() && all.machines[1].recorded.is_empty());
    }
    assert!(all.round(1).prediction.sealed.players.0[0].is_alive());
}

#[test]
fn a_round_that_is_cut_short_is_recorded_alike_by_all() {
    let mut all = Simulation::of(4, &[LAN, POOR, at(500)]);
    for order in [None, Some(Order::Show(Lobby::default())), Some(Order::Close)] {
        all.deal(&brawl(30), 0);
        all.run(6000);
        match order {
            Some(order) => all.host.obey(order),
            None => all.deal(&brawl(30), 0),
        }
        all.run(1900);
        let records = Vec::from_iter(all.machines.iter().map(|machine| machine.recorded.last().unwrap()));
        assert!(records.iter().all(|&record| record == records[0] && record.ticks() > 3 * SECOND));
    }
    assert!(
        all.machines
            .iter()
            .all(|machine| machine.leave_reason == Some(LeaveReason::Told(CloseReason::Closed)))
    );
}

/// Returns how many links were cut, how many desyncs were forced, and the longest that one took to mend.
fn play_in_a_troubled_room(seed: u64) -> [u32; 3] {
    let config = Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() };
    let mut level = eventful_level().new_tree(&mut TestRunner::new(config)).unwrap().current();
    (level.round.time, level.round.sudden_death, level.round.countdown) = (12.0, Some(4.0), 1);
    level.round.lives = Some(1 + seed as u8 % 3);
    let (mut all, mut troubles) = (Simulation::new(seed), [0; 3]);
    for _ in 0..all.rng.random_range(2..=4) {
        let (round_trip, loss) = (all.rng.random_range(2..250), all.rng.random_range(0.0..0.2));
        let players = all.rng.random_range(0..=2).max(usize::from(all.machines.len() < 2));
        all.add(Conditions { round_trip, jitter: round_trip / 4, loss }, players);
    }
    for round in 1..=ROUNDS_IN_A_ROOM as u32 {
        all.run_until(|all| {
            all.machines.iter().all(|one| one.guest.is_connected() && all.now > one.cut_until + 2500)
        });
        all.deal(&level, 0);
        let is_over = |machine: &crate::net::simulation::Machine| {
            machine.guest.round.as_ref().is_some_and(|one| one.info.round == round && one.is_over())
        };
        while !all.machines.iter().any(is_over) {
            all.run(700);
            make_trouble(&mut all, &mut troubles);
        }
        all.run_until(|all| all.machines.iter().all(is_over));
        all.run(100);
        all.assert_same_records();
    }
    assert!(all.machines.iter().all(|machine| machine.leave_reason.is_none()), "room {seed}");
    troubles
}

fn make_trouble(all: &mut Simulation, [cuts, desyncs, slowest]: &mut [u32; 3]) {
    let (index, trouble) = (all.rng.random_range(0..all.machines.len()), all.rng.random_range(0..10));
    let machine = &mut all.machines[index];
    let is_well = all.now > machine.cut_until + 3000 && machine.sealed() > 0;
    match machine.guest.round.as_mut().filter(|round| is_well && !round.is_over()) {
        Some(round) if trouble == 0 => {
            round.prediction.sealed.round.destroyed[7] += 1000;
            let is_mended = |all: &Simulation| all.round(index).prediction.sealed.round.destroyed[7] < 1000;
            (*desyncs, *slowest) = (*desyncs + 1, all.run_until(is_mended).max(*slowest));
        }
        _ if trouble == 1 => {
            (*cuts, machine.cut_until) = (*cuts + 1, all.now + all.rng.random_range(100..5000))
        }
        _ => {}
    }
}

#[test]
fn every_machine_records_the_same_through_loss_reordering_drops_and_returns() {
    let rounds = std::env::var("NETWORK_ROUNDS").unwrap_or("0..100".to_owned());
    let (first, end) = rounds.split_once("..").expect("NETWORK_ROUNDS is FIRST..END");
    let [first, end] = [first, end].map(|round| round.parse::<u64>().unwrap().div_ceil(ROUNDS_IN_A_ROOM));
    let rooms: Vec<_> = (first..end).into_par_iter().map(play_in_a_troubled_room).collect();
    let [cuts, desyncs] = [0, 1].map(|kind| rooms.iter().map(|room| room[kind]).sum::<u32>());
    let slowest = rooms.iter().map(|room| room[2]).max().unwrap();
    let slow = rooms.iter().filter(|room| room[2] > 1000).count();
    println!(
        "{rounds}: {cuts} cuts, {desyncs} desyncs; the slowest to mend took {slowest} ms, and {slow} rooms had one over 1 s"
    );
    assert!(cuts > 0 && desyncs > 0);
}

#[test]
fn a_guest_that_calls_again_before_the_host_has_missed_it_keeps_its_seat_in_a_locked_room() {
    let mut all = Simulation::of(5, &[LAN, LAN]);
    all.deal(&brawl(10), 0);
    all.host.obey(Order::Lock(true));
    all.run_to_tick(SECOND);
    all.machines[1].link = None;
    all.finish_round();
    assert_eq!((&all.machines[1].leave_reason, &all.round(1).seats[..]), (&None, &[1][..]));
    assert!(all.percent_late(1) < 2.0);
}
