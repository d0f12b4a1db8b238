//! A run of ticks' inputs, packed for a datagram.
//!
//! Each tick is a byte with a bit for each seat whose input has changed, and then those inputs.

use crate::replay::{pack_input, unpack_input};
use crate::rules::Inputs;

/// With every seat changing in every tick, this many still fit in one packet.
pub const MOST_TICKS: usize = 90;

pub fn pack(ticks: impl IntoIterator<Item = Inputs>) -> Vec<u8> {
    let (mut bytes, mut before) = (Vec::new(), Inputs::default());
    for inputs in ticks.into_iter().take(MOST_TICKS) {
        let changes = bytes.len();
        bytes.push(0);
        for (seat, &input) in inputs.0.iter().enumerate().filter(|&(seat, input)| *input != before.0[seat]) {
            bytes[changes] |= 1 << seat;
            bytes.push(pack_input(input));
        }
        before = inputs;
    }
    bytes
}

pub fn unpack(bytes: &[u8]) -> Option<Vec<Inputs>> {
    let (mut bytes, mut ticks, mut inputs) = (bytes.iter().copied(), Vec::new(), Inputs::default());
    while let Some(changes) = bytes.next() {
        for (_, input) in inputs.0.iter_mut().enumerate().filter(|(seat, _)| changes >> seat & 1 == 1) {
            *input = unpack_input(bytes.next()?);
        }
        ticks.push(inputs);
    }
    (ticks.len() <= MOST_TICKS).then_some(ticks)
}

#[test]
fn inputs_come_back_as_they_were_and_a_tick_without_change_takes_one_byte() {
    use crate::rules::{Dir, Input};
    let mut walking = Inputs::default();
    (walking.0[0], walking.0[7]) = (Input::walk(Dir::Left), Input::BOMB);
    let ticks = [walking, walking, walking, Inputs::default()];
    let bytes = pack(ticks);
    assert_eq!((bytes.len(), unpack(&bytes)), (8, Some(ticks.to_vec())));
    assert_eq!(unpack(&bytes[..2]), None);
    assert_eq!(unpack(&[0; MOST_TICKS + 1]), None);
}
