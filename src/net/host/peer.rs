//! What the host knows of one connection: its limits, its delay and its losses.

use crate::net::Millis;
use crate::net::budget::Budget;
use crate::net::protocol::{GuestDatagram, MemberId, Quality, Violation};
use std::collections::VecDeque;

/// A replay costs as much to ask for as this many other messages.
pub const REPLAY_COST: f32 = 10.0;
const SILENT_AFTER: Millis = 1000;
const TIME_TO_GREET: Millis = 10_000;
/// How many beats the offset and the losses are judged over.
const MEMORY: usize = 300;
/// Of those, how many it may be wrong for.
const OUTLIERS: usize = 2;
/// A longer silence is an outage, which no lead could cover.
const LONGEST_GAP: Millis = 200;
/// About a tick, to spare.
const MARGIN: i64 = 17;

pub struct Peer {
    pub member: Option<MemberId>,
    pub has_told_version: bool,
    messages: Budget,
    datagrams: Budget,
    heard_at: Millis,
    /// The serials of the latest datagrams.
    serials: VecDeque<u32>,
    /// When the newest was sent, by the guest's clock.
    newest: Option<Millis>,
    /// In each beat, the host's time less `newest`.
    ages: VecDeque<i64>,
    round_trip: Option<f32>,
}

impl Peer {
    pub fn new(now: Millis) -> Self {
        Self {
            member: None,
            has_told_version: false,
            messages: Budget::new(20.0, 100.0),
            datagrams: Budget::for_datagrams(),
            heard_at: now,
            serials: VecDeque::new(),
            newest: None,
            ages: VecDeque::new(),
            round_trip: None,
        }
    }

    pub fn admit(&mut self, member: MemberId, now: Millis) {
        (self.member, self.heard_at) = (Some(member), now);
    }

    pub fn pay_for_message(&mut self, cost: f32, now: Millis) -> Result<(), Violation> {
        self.messages.spend(cost, now)
    }

    pub fn pay_for_datagram(&mut self, now: Millis) -> Result<(), Violation> {
        self.datagrams.spend(1.0, now)
    }

    pub fn is_silent(&self, now: Millis) -> bool {
        now.saturating_sub(self.heard_at) > SILENT_AFTER
    }

    /// Whether it has had its chance to say who it is.
    pub fn is_overdue(&self, now: Millis) -> bool {
        self.member.is_none() && now.saturating_sub(self.heard_at) > TIME_TO_GREET
    }

    pub fn hear(&mut self, presses: &GuestDatagram, now: Millis) {
        (self.heard_at, self.newest) = (now, self.newest.max(Some(presses.sent_at)));
        remember(&mut self.serials, presses.serial);
        if let Some(echo) = presses.echo {
            let sample = now.saturating_sub(echo) as f32;
            self.round_trip = Some(self.round_trip.map_or(sample, |mean| mean + (sample - mean) / 30.0));
        }
    }

    /// How far ahead the guest must play for its inputs to be here in time. Call it once a beat.
    ///
    /// The age of the newest datagram takes in all that makes one late: delay, jitter, runs of losses and slow
    /// frames. It also takes in the difference between the two clocks, so nothing else has to measure that.
    pub fn offset(&mut self, now: Millis) -> Option<i64> {
        if now.saturating_sub(self.heard_at) <= LONGEST_GAP {
            remember(&mut self.ages, i64::from(now) - i64::from(self.newest?));
        }
        let mut ages = Vec::from(self.ages.clone());
        let rank = ages.len().checked_sub(1 + OUTLIERS * ages.len() / MEMORY)?;
        Some(*ages.select_nth_unstable(rank).1 + MARGIN)
    }

    pub fn quality(&self) -> Quality {
        let span = self.serials.iter().max().zip(self.serials.iter().min());
        let sent = span.map_or(1.0, |(last, first)| (last - first) as f32 + 1.0);
        let share_lost = 1.0 - self.serials.len().max(1) as f32 / sent;
        Quality {
            round_trip: self.round_trip.unwrap_or_default().round() as Millis,
            percent_lost: (100.0 * share_lost).round() as u8,
        }
    }
}

fn remember<T>(latest: &mut VecDeque<T>, new: T) {
    if latest.len() == MEMORY {
        latest.pop_front();
    }
    latest.push_back(new);
}
