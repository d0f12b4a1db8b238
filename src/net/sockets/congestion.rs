//! QUIC's usual congestion control, with a floor under its window.
//!
//! It takes every loss for congestion, so on a lossy link the window shrinks until it holds up a game's few small
//! datagrams. Those do not grow with the window, so letting them through congests nothing. A large picture still
//! backs off as usual.

use noq_proto::RttEstimator;
use noq_proto::congestion::{Controller, ControllerFactory, CubicConfig};
use std::any::Any;
use std::sync::Arc;
use std::time::Instant;

/// In bytes: about a second of play.
const FLOOR: u64 = 8000;

pub struct CubicWithFloor;

impl ControllerFactory for CubicWithFloor {
    fn build(self: Arc<Self>, now: Instant, mtu: u16) -> Box<dyn Controller> {
        Box::new(Floored(Arc::new(CubicConfig::default()).build(now, mtu)))
    }
}

#[derive(Debug)]
struct Floored(Box<dyn Controller>);

impl Controller for Floored {
    fn window(&self) -> u64 {
        self.0.window().max(FLOOR)
    }

    fn on_ack(
        &mut self,
        now: Instant,
        sent: Instant,
        bytes: u64,
        packet: u64,
        is_idle: bool,
        rtt: &RttEstimator,
    ) {
        self.0.on_ack(now, sent, bytes, packet, is_idle, rtt);
    }

    fn on_congestion_event(
        &mut self,
        now: Instant,
        sent: Instant,
        lasts: bool,
        is_ecn: bool,
        lost: u64,
        packet: u64,
    ) {
        self.0.on_congestion_event(now, sent, lasts, is_ecn, lost, packet);
    }

    fn on_spurious_congestion_event(&mut self) {
        self.0.on_spurious_congestion_event();
    }

    fn on_mtu_update(&mut self, mtu: u16) {
        self.0.on_mtu_update(mtu);
    }

    fn initial_window(&self) -> u64 {
        self.0.initial_window()
    }

    fn clone_box(&self) -> Box<dyn Controller> {
        Box::new(Self(self.0.clone_box()))
    }

    fn into_any(self: Box<Self>) -> Box<dyn Any> {
        self
    }
}
