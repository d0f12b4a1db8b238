//! The frame-time readout: whole frames, and the share that the game's own systems take.

use super::Frame;
use super::action::Action;
use super::element::{INK, column, text};
use super::layers::{Layer, Layers};
use crate::game::arena::Durations;
use bevy::prelude::*;
use std::time::{Duration, Instant};

const SAMPLE: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.insert_resource(Meter {
        is_shown: false,
        frame_began: Instant::now(),
        sample: Sample::default(),
        reading: "measuring…".to_owned(),
    });
    app.add_systems(RunFixedMainLoop, begin_frame.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop));
    app.add_systems(Update, (show_reading.in_set(Frame::Draw), end_frame.after(Frame::Paint)));
}

#[derive(Default)]
struct Sample {
    length: Duration,
    frames: u32,
    own: Durations,
}

#[derive(Resource)]
struct Meter {
    is_shown: bool,
    frame_began: Instant,
    sample: Sample,
    reading: String,
}

fn begin_frame(mut meter: ResMut<Meter>) {
    meter.frame_began = Instant::now();
}

fn end_frame(time: Res<Time<Real>>, mut meter: ResMut<Meter>) {
    let own = meter.frame_began.elapsed();
    meter.sample.own.add(own);
    meter.sample.length += time.delta();
    meter.sample.frames += 1;
    if meter.sample.length >= SAMPLE {
        let Sample { length, frames, own } = std::mem::take(&mut meter.sample);
        let frame = length.as_secs_f64() / f64::from(frames);
        meter.reading = format!(
            "{:.0} fps, {:.1} ms a frame, game systems p99 {:.2} ms",
            1.0 / frame,
            frame * 1e3,
            own.p99_micros() as f64 / 1e3
        );
        debug!("{}", meter.reading);
    }
}

fn show_reading(mut actions: MessageReader<Action>, mut meter: ResMut<Meter>, mut layers: ResMut<Layers>) {
    meter.is_shown ^= actions.read().filter(|&&action| action == Action::ToggleFrameTime).count() % 2 == 1;
    if meter.is_shown {
        let readout = column(0.0).pad(8.0, 4.0).fill(INK).with(text(&meter.reading, 14.0).mono());
        layers.show(
            Layer::FrameTime,
            column(0.0).covering(0.0).styled(|node| node.align_items = AlignItems::End).with(readout),
        );
    }
}
