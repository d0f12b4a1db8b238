//! The adventure's map page: its worlds, and how it is to be played.

use super::campaign::{Campaign, adventures};
use super::{preview, records, worlds};
use crate::level::Medal;
use crate::level::pack::Manifest;
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::{Preferences, Progress};
use crate::ui::screens::quest::company_button;
use crate::ui::widgets::palette::GOLD;
use crate::ui::widgets::{
    Abreast, Entry, Layout, Pages, Show, back_button, column, each, entry, label, medal, one_line, page,
    panel, row, scrolling, shortened, sized_button, spacer, text, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub const PAGE: Page = Page("Adventure");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), (read_again, records::give_times_versions, spawn_page).chain());
    app.add_systems(Update, show_relaxed.in_set(Frame::Draw));
}

/// Its files may have been edited since.
fn read_again(mut commands: Commands, campaign: Option<Res<Campaign>>) {
    match campaign {
        Some(campaign) => commands
            .insert_resource(Campaign { played: campaign.played, ..Campaign::read(campaign.pack.clone()) }),
        None => {
            adventures().into_iter().take(1).for_each(|pack| commands.insert_resource(Campaign::read(pack)))
        }
    }
}

#[derive(Component)]
struct Relaxed;

fn spawn_page(
    mut commands: Commands,
    campaign: Res<Campaign>,
    (progress, preferences): (Res<Progress>, Res<Preferences>),
    mut pages: Pages,
) {
    let hero = preferences.cast(default(), |_| false)[0].character;
    let strips = campaign
        .worlds()
        .into_iter()
        .map(|(theme, stages)| worlds::strip(theme, stages, hero, &campaign, &progress));
    let problem =
        campaign.problem.as_ref().map(|report| text(shortened(&report.to_string(), 700), 15.0).mono());
    let left = (
        column(0.0).width(worlds::SIZE.x + 20.0),
        Children::spawn((each(problem), Spawn(scrolling(546.0, each(strips))))),
    );
    let has_others = adventures().iter().any(|pack| *pack != campaign.pack);
    let options = Children::spawn((
        Spawn(company_button(240.0)),
        Spawn((Entry, Button, Relaxed, entry(42.0).centred().width(200.0), observe(toggle_relaxed))),
        each(
            has_others
                .then(|| wide(260.0, (sized_button("Another adventure", 42.0), observe(next_adventure)))),
        ),
        Spawn(spacer()),
        Spawn(wide(160.0, back_button(42.0))),
    ));
    let title = children![
        text(one_line(&campaign.manifest.name, Manifest::room_for("name")), 28.0).tint(GOLD),
        spacer(),
        tally(&campaign, &progress)
    ];
    let contents = children![
        (row(0.0), title),
        (row(6.0).aligned(AlignItems::Stretch), children![left, preview::frame()]),
        (row(10.0), Abreast, options),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(8.0).pad(20.0, 12.0).width(1090.0), contents)]));
    // Back from a stage that is passed for the first time, the next one is wanted.
    let furthest = campaign.furthest(&progress);
    pages.start_at(
        campaign.played.filter(|&stage| campaign.after(stage) != Some(furthest)).unwrap_or(furthest),
    );
}

/// How many of each medal have been won.
pub fn tally(campaign: &Campaign, progress: &Progress) -> impl Bundle + use<> {
    let counts = Medal::ALL.into_iter().rev().map(|kind| {
        let count =
            (0..campaign.stages.len()).filter(|&stage| campaign.medal(stage, progress) == Some(kind)).count();
        (row(2.0), children![medal(Some(kind), 34.0), text(count.to_string(), 20.0)])
    });
    (row(14.0).centred(), Children::spawn(each(counts)))
}

fn toggle_relaxed(_: On<Activate>, mut preferences: ResMut<Preferences>) {
    preferences.relaxed ^= true;
}

fn show_relaxed(
    mut commands: Commands,
    button: Single<Entity, With<Relaxed>>,
    preferences: Res<Preferences>,
) {
    let words = if preferences.relaxed { "Relaxed: on" } else { "Relaxed: off" };
    commands.entity(*button).show(words, |&words, parent| _ = parent.spawn(label(text(words, 19.0))));
}

fn next_adventure(_: On<Activate>, mut commands: Commands, campaign: Res<Campaign>) {
    let packs = adventures();
    let next =
        packs.iter().position(|pack| *pack == campaign.pack).map_or(0, |index| (index + 1) % packs.len());
    packs.into_iter().skip(next).take(1).for_each(|pack| commands.trigger(super::OpenAdventure(pack)));
}
