//! What it is like to play.

use super::*;
use crate::rules::{Life, TILE};

#[test]
fn a_press_shows_in_the_next_tick_however_far_away_the_host_is() {
    for conditions in [LAN, POOR, at(500)] {
        let mut all = Simulation::of(1, &[conditions]);
        all.machines[0].presses = Some(Input::IDLE);
        all.deal(&brawl(20), 1);
        all.run_to_tick(SECOND);
        let before = all.round(0).prediction.shown.round.tick;
        all.machines[0].presses = Some(Input::BOMB);
        all.run_until(|all| all.round(0).prediction.shown.round.tick > before);
        assert!(
            all.round(0).prediction.shown.bombs.live.iter().any(|bomb| bomb.owner == 0),
            "{conditions:?}"
        );
    }
}

#[test]
fn eight_players_on_poor_links_never_stall_are_seldom_late_and_send_little() {
    let mut all = Simulation::of(2, &[POOR; 8]);
    all.deal(&brawl(60), 0);
    all.finish_round();
    all.assert_same_records();
    for (index, machine) in all.machines.iter().enumerate() {
        // QUIC, UDP and IP add about 70 bytes to each of 60 datagrams.
        let [up, down] = machine.traffic.map(|bytes| bytes * 1000 / all.now as usize + 60 * 70);
        println!("guest {index}: {:.2}% late, {up} B/s up, {down} down", all.percent_late(index));
        assert_eq!((machine.guest.stalls, machine.guest.figures.desyncs), (0, 0));
        assert!(all.percent_late(index) < 1.0 && up <= 8 << 10 && down <= 16 << 10);
    }
}

#[test]
fn a_guest_runs_only_as_far_ahead_as_its_own_link_needs() {
    let mut all = Simulation::of(3, &[LAN, at(50), POOR, at(500)]);
    all.deal(&brawl(30), 0);
    all.run_to_tick(10 * SECOND);
    let host = f64::from(all.now) * 0.06 - f64::from(all.round(0).info.starts_at);
    let leads = Vec::from_iter(all.machines.iter().map(|machine| machine.guest.clock_tick().unwrap() - host));
    let expected = [0.0..3.5, 2.0..5.0, 8.0..14.0, 15.0..19.0];
    assert!(expected.iter().zip(&leads).all(|(range, lead)| range.contains(lead)), "{leads:?}");
}

#[test]
fn the_lead_follows_a_link_that_gets_worse() {
    let mut all = Simulation::of(4, &[at(40)]);
    all.deal(&brawl(60), 1);
    all.run_to_tick(5 * SECOND);
    all.machines[0].conditions = at(200);
    all.run(6000);
    let late = all.machines[0].guest.figures.late_inputs;
    all.run(20_000);
    assert!(late > 0 && all.machines[0].guest.figures.late_inputs == late);
}

#[test]
fn a_window_at_twelve_frames_a_second_is_seldom_late() {
    let mut all = Simulation::of(5, &[at(50)]);
    all.machines[0].frame = 83;
    all.deal(&brawl(30), 1);
    all.finish_round();
    assert!(all.percent_late(0) < 1.0, "{}", all.percent_late(0));
}

#[test]
fn others_glide_to_where_they_really_are() {
    let mut all = Simulation::of(6, &[POOR; 4]);
    all.machines[0].frame = 16;
    all.deal(
        &level("map = { width = 19, height = 13, crates = 0, loops = 1 }\nround.time = 30\nbombs.fuse = 30"),
        0,
    );
    all.run_to_tick(1);
    let places = |all: &Simulation, with_drift: f32| {
        let prediction = &all.round(0).prediction;
        let drift = |seat: usize| prediction.drift.players.get(seat).copied().unwrap_or_default();
        Vec::from_iter(prediction.shown.players.0.iter().flat_map(|player| {
            [0, 1].map(|axis| {
                player.position()[axis] as f32 / TILE as f32 + with_drift * drift(player.seat)[axis]
            })
        }))
    };
    let (mut last, mut longest_step) = ([places(&all, 0.0), places(&all, 1.0)], [0.0_f32; 2]);
    while all.machines[0].sealed() < 20 * SECOND {
        all.step();
        let now = [places(&all, 0.0), places(&all, 1.0)];
        for kind in 0..2 {
            let steps = now[kind].iter().zip(&last[kind]).map(|(now, last)| (now - last).abs());
            longest_step[kind] = steps.fold(longest_step[kind], f32::max);
        }
        last = now;
    }
    let [predicted, drawn] = longest_step;
    assert!(predicted > 1.0 && drawn < 0.25, "{longest_step:?}");
}

#[test]
fn each_bomb_and_each_death_is_heard_once_and_nobody_is_shown_dead_before_it_is_sealed() {
    let mut all = Simulation::of(7, &[POOR; 4]);
    all.deal(&brawl(40), 0);
    all.run_to_tick(1);
    while !all.round(0).is_over() {
        all.step();
        let prediction = &all.round(0).prediction;
        for (shown, sealed) in prediction.shown.players.0.iter().zip(&prediction.sealed.players.0) {
            assert!(shown.life == Life::Active || shown.life == sealed.life);
        }
        assert!(prediction.shown.round.outcome.is_none() || prediction.sealed.round.outcome.is_some());
    }
    all.finish_round();
    let replay = &all.machines[0].recorded[0];
    let (mut state, mut real) = (replay.state_at(0), Vec::new());
    while let Some(inputs) = replay.inputs_after(state.round.tick) {
        state.step(&inputs);
        real.extend(state.events.0.iter().copied());
    }
    let counts = |events: &[Event]| {
        let count = |is_it: fn(&&Event) -> bool| events.iter().filter(is_it).count();
        [
            count(|event| matches!(event, Event::Died { .. })),
            count(|event| matches!(event, Event::Placed { seat: 1.., .. })),
            count(|event| matches!(event, Event::Placed { seat: 0, .. })),
            count(|event| matches!(event, Event::Exploded { .. })),
        ]
    };
    let (heard, real) = (counts(&all.machines[0].events), counts(&real));
    assert!(real.iter().all(|&count| count > 3) && heard[..2] == real[..2], "{heard:?} {real:?}");
    // A guess can be wrong about whether a bomb is dropped at all, and about what sets one off.
    assert!((2..4).all(|kind| heard[kind].abs_diff(real[kind]) <= 1 + real[kind] / 10), "{heard:?} {real:?}");
}

#[test]
fn a_press_that_is_late_drops_one_bomb_that_never_flickers() {
    let mut all = Simulation::of(8, &[at(60)]);
    all.machines[0].presses = Some(Input::IDLE);
    all.deal(&level("map.layout = '1....#2'\nbots.count = 1\nplayers.bombs = 5"), 1);
    all.run_to_tick(SECOND);
    let tick = all.round(0).prediction.shown.round.tick;
    (all.machines[0].presses, all.machines[0].cut_until) = (Some(Input::BOMB), all.now + 150);
    all.run_until(|all| all.round(0).prediction.shown.round.tick > tick);
    all.machines[0].presses = Some(Input::walk(Dir::Right));
    for _ in 0..1500 {
        all.step();
        assert_eq!(all.round(0).prediction.shown.bombs.live.iter().filter(|bomb| bomb.owner == 0).count(), 1);
    }
    assert!(all.machines[0].guest.figures.late_inputs > 0);
    assert!(all.round(0).prediction.sealed.bombs.live.iter().any(|bomb| bomb.owner == 0));
}

#[test]
fn two_people_at_one_machine_each_steer_a_seat() {
    let mut all = Simulation::of(9, &[LAN]);
    all.add(at(80), 2);
    all.run(1000);
    all.deal(&brawl(10), 0);
    all.finish_round();
    assert_eq!(all.round(1).seats, [1, 2]);
    let replay = &all.machines[0].recorded[0];
    let mut ticks = (0..replay.ticks()).filter_map(|tick| replay.inputs_after(tick));
    assert!(
        ticks.any(|inputs| inputs.0[1].walk.zip(inputs.0[2].walk).is_some_and(|(one, other)| one != other))
    );
}

#[test]
fn the_round_races_to_its_result_only_when_every_person_is_out() {
    let mut all = Simulation::of(10, &[at(100)]);
    all.machines[0].presses = Some(Input::IDLE);
    all.deal(&level("map.layout = '1.#2.#3.'\nbots.count = 2\nround = { time = 120, sudden_death = 0 }"), 2);
    all.run_to_tick(SECOND);
    all.host.obey(Order::Skip);
    all.run(1000);
    assert!(all.machines[0].sealed() < 3 * SECOND);
    all.machines[0].presses = Some(Input::BOMB);
    all.run_until(|all| !all.round(0).prediction.sealed.players.0[0].is_in());
    all.host.obey(Order::Skip);
    assert!(all.run_until(|all| all.round(0).is_over()) < 2000);
    assert_eq!(all.machines[0].sealed(), 120 * SECOND);
}
