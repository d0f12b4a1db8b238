//! The protocol, over a simulated network.

mod faults;
mod play;
mod rooms;
mod trust;

use super::guest::{FollowedRound, Guest, LeaveReason};
use super::host::Order;
use super::protocol::*;
use super::simulation::{Conditions, KEY, Simulation, Way};
use crate::level::Level;
use crate::level::tests::level;
use crate::rules::{Dir, Event, Input, SECOND};

const LAN: Conditions = Conditions::LAN;
const POOR: Conditions = Conditions::POOR;

fn at(round_trip: u32) -> Conditions {
    Conditions { round_trip, jitter: 3, loss: 0.0 }
}

/// Everyone comes back to life, so all play for all of it.
fn brawl(seconds: u32) -> Level {
    level(&format!(
        "map = {{ width = 19, height = 13 }}\nround = {{ goal = 'knockouts', time = {seconds}, countdown = 2 }}"
    ))
}

impl Simulation {
    fn round(&self, machine: usize) -> &FollowedRound {
        self.machines[machine].guest.round.as_ref().unwrap()
    }

    fn run_to_tick(&mut self, tick: u32) {
        self.run_until(|all| all.machines[0].sealed() >= tick);
    }

    /// Until every machine that is still in the room has recorded one more round.
    #[track_caller]
    fn finish_round(&mut self) {
        let is_done = |machine: &super::simulation::Machine| {
            machine.leave_reason.is_some() || machine.guest.round.as_ref().is_some_and(FollowedRound::is_over)
        };
        self.run_until(|all| all.machines.iter().all(is_done));
        self.run(100);
    }

    #[track_caller]
    fn assert_same_records(&self) {
        let mut last = self
            .machines
            .iter()
            .filter(|one| one.leave_reason.is_none())
            .map(|one| one.recorded.last().unwrap());
        let first = last.next().unwrap();
        assert!(first.verify().is_ok() && last.all(|other| other == first));
    }

    fn is_away(&self, machine: usize) -> bool {
        let mut members = self.machines[0].guest.roster.members.iter();
        members.any(|member| Some(member.id) == self.machines[machine].guest.id && member.is_away)
    }

    fn percent_late(&self, machine: usize) -> f64 {
        let Figures { inputs, late_inputs, .. } = self.machines[machine].guest.figures;
        100.0 * f64::from(late_inputs) / f64::from(inputs)
    }
}
