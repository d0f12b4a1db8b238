//! Adventures: a pack's stages in order, with a map of them and medals to win.

mod campaign;
mod ending;
mod hats;
mod map;
mod preview;
mod records;
mod results;
mod road;
mod story;
mod walking;
mod worlds;

pub use records::PackKept;

use super::battle::{OpenMatch, Quest, Request, Seating};
use super::quest::Company;
use super::title::{self, ToPage};
use crate::game::Twist;
use crate::language::tr;
use crate::level::pack::Pack;
use crate::ui::base::{LanguageChanged, Notices};
use crate::ui::preferences::{Preferences, Progress};
use crate::ui::sound::Cue;
use bevy::prelude::*;
use campaign::Campaign;

pub fn plugin(app: &mut App) {
    title::offer(app, 20, || tr!("adventure-title"), map::PAGE);
    app.add_plugins((map::plugin, preview::plugin, records::plugin, results::plugin, ending::plugin));
    app.add_plugins((hats::plugin, story::plugin, walking::plugin));
    app.add_observer(open_adventure).add_observer(play_stage).add_observer(translate);
}

/// Shows this pack's map.
#[derive(Event)]
pub struct OpenAdventure(pub Pack);

/// By its place in the campaign.
#[derive(Event, Clone)]
struct PlayStage(usize);

fn open_adventure(open: On<OpenAdventure>, mut commands: Commands) {
    commands.insert_resource(Campaign::read(open.0.clone()));
    commands.trigger(ToPage(map::PAGE));
}

/// A stage may be under way, and is known by its place. So a pack whose stages have changed waits for the map to read it.
fn translate(_: On<LanguageChanged>, mut campaign: If<ResMut<Campaign>>) {
    let read = Campaign { played: campaign.played, ..Campaign::read(campaign.pack.clone()) };
    if read.manifest.stages == campaign.manifest.stages {
        *campaign.0 = read;
    }
}

/// A stage with a mistake opens too, to show the mistake and wait for it to be mended.
fn play_stage(
    play: On<PlayStage>,
    mut commands: Commands,
    (progress, preferences, company): (Res<Progress>, Res<Preferences>, Company),
    mut campaign: ResMut<Campaign>,
    (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>),
) {
    let source = match campaign.lock_on(play.0, &progress) {
        Some(lock) => Err(lock),
        None => campaign.stages[play.0].source.clone().map_err(|report| report.to_string()),
    };
    match source {
        Ok(source) => {
            campaign.played = Some(play.0);
            let twist = if preferences.relaxed { Twist::Relaxed } else { Twist::None };
            let quest = Quest { devices: company.devices(), twist, ending: results::PAGE, home: map::PAGE };
            commands.trigger(OpenMatch(Request {
                source,
                seed: None,
                seating: Seating::Quest(quest),
                waits: true,
            }));
        }
        Err(reason) => {
            cues.write(Cue::Error);
            notices.tell(reason);
        }
    }
}
