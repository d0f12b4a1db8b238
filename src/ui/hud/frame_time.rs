//! The frame-time readout: whole frames, and the share that the game's own systems take.

use crate::game::arena::Durations;
use crate::language::tr;
use crate::ui::base::Frame;
use crate::ui::input::Presses;
use crate::ui::preferences::Hotkey;
use crate::ui::widgets::palette::INK;
use crate::ui::widgets::{Layer, Layout, Show, column, overlay, text};
use bevy::prelude::*;
use std::time::{Duration, Instant};

const SAMPLE: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.insert_resource(Meter {
        is_shown: false,
        frame_began: Instant::now(),
        sample: Sample::default(),
        reading: None,
    });
    let corner = overlay(0.0).aligned(AlignItems::End);
    app.world_mut().spawn((Name::new("Frame time"), Readout, corner, Layer::FrameTime.index()));
    app.add_systems(RunFixedMainLoop, begin_frame.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop));
    app.add_systems(Update, (show_reading.in_set(Frame::Draw), end_frame.after(Frame::Finish)));
}

#[derive(Component)]
struct Readout;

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
    /// Frames a second, and the milliseconds that a frame and the game's systems take.
    reading: Option<[String; 3]>,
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
        let (rate, frame) = (format!("{:.0}", 1.0 / frame), format!("{:.1}", frame * 1e3));
        let own = format!("{:.2}", own.p99_micros() as f64 / 1e3);
        debug!("{rate} fps, {frame} ms a frame, game systems p99 {own} ms");
        meter.reading = Some([rate, frame, own]);
    }
}

fn show_reading(
    mut commands: Commands,
    presses: Res<Presses>,
    readout: Single<Entity, With<Readout>>,
    mut meter: ResMut<Meter>,
) {
    meter.is_shown ^= presses.hotkeys.contains(&Hotkey::FrameTime);
    commands.entity(*readout).show(meter.is_shown.then(|| meter.reading.clone()), |reading, parent| {
        if let Some(reading) = reading {
            let words = match reading.clone() {
                Some([rate, frame, own]) => tr!("hud-frame-time", rate = rate, frame = frame, own = own),
                None => tr!("hud-measuring"),
            };
            parent.spawn((column(0.0).pad(8.0, 4.0).fill(INK), children![text(words, 14.0).mono()]));
        }
    });
}
