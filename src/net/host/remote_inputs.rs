//! One guest's inputs, between their arrival and their tick.

use crate::net::protocol::LATEST_PRESS;
use crate::rules::{Input, Inputs, Ticks};
use std::collections::BTreeMap;

#[derive(Default)]
pub struct RemoteInputs {
    /// The latest tick that has arrived.
    pub received: Ticks,
    waiting: BTreeMap<Ticks, Inputs>,
    /// The directions that were last held, with any presses that came too late for their own tick.
    fallback: Inputs,
}

impl RemoteInputs {
    /// Takes those that are new of the ticks that follow `after`.
    pub fn accept(&mut self, after: Ticks, ticks: Vec<Inputs>, sealed: Ticks) {
        let known = self.received;
        for (tick, inputs) in (after + 1..).zip(ticks).filter(|&(tick, _)| tick > known) {
            self.received = tick;
            if tick > sealed {
                self.waiting.insert(tick, inputs);
            } else if sealed - tick < LATEST_PRESS {
                self.fallback = inputs.with_presses_of(&self.fallback);
            }
        }
    }

    /// What to seal for `tick`, and whether that had to be guessed. A press is never repeated.
    pub fn take(&mut self, tick: Ticks) -> (Inputs, bool) {
        let arrived = self.waiting.remove(&tick);
        let inputs = arrived.map_or(self.fallback, |inputs| inputs.with_presses_of(&self.fallback));
        self.fallback = Inputs(inputs.0.map(Input::held));
        (inputs, arrived.is_none())
    }
}

#[test]
fn a_late_bomb_is_dropped_once_in_the_next_open_tick_and_the_direction_is_kept_up() {
    let only = |input| Inputs(std::array::from_fn(|seat| if seat == 2 { input } else { Input::IDLE }));
    let left = Input::walk(crate::rules::Dir::Left);
    let mut remote = RemoteInputs::default();
    remote.accept(0, vec![only(left)], 0);
    assert_eq!([remote.take(1), remote.take(2)], [(only(left), false), (only(left), true)]);
    let with_bomb = Input { bomb: true, ..left };
    for _repeated in 0..2 {
        remote.accept(0, vec![only(left), only(with_bomb), only(left)], 2);
    }
    assert_eq!([remote.take(3), remote.take(4)], [(only(with_bomb), false), (only(left), true)]);
}
