//! The adventure's map page: its worlds, and how it is to be played.

use super::campaign::{Campaign, adventures};
use super::road::{LAND, Road};
use super::story::Tell;
use super::walking::{self, Journey};
use super::worlds::{self, Stop};
use super::{hats, preview, records};
use crate::language::tr;
use crate::level::Medal;
use crate::level::pack::Manifest;
use crate::picture::sheets::objects;
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::{Preferences, Progress};
use crate::ui::screens::quest::company_button;
use crate::ui::widgets::palette::GOLD;
use crate::ui::widgets::{
    Abreast, Entry, Layout, Pages, Show, back_button, column, each, entry, fitted, icon, label, medal,
    one_line, opens, page, panel, row, shortened, sized_button, spacer, text, triggers, wide,
};
use bevy::input_focus::InputFocus;
use bevy::input_focus::directional_navigation::DirectionalNavigationMap;
use bevy::math::CompassOctant;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub const PAGE: Page = Page("Adventure");

pub fn plugin(app: &mut App) {
    let catch_up = (records::give_times_versions, records::keep_secret_open, hats::award, hats::tell_of_new);
    app.init_resource::<LeftAt>();
    app.add_systems(OnEnter(PAGE), (read_again, catch_up.chain(), spawn_page, tell_opening).chain());
    app.add_systems(Update, (show_relaxed, link_options).in_set(Frame::Draw));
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

/// The stage that was being looked at, while a page that was opened from the map is over it.
#[derive(Resource, Default)]
struct LeftAt(Option<usize>);

fn keep_place(_: On<Activate>, journey: Single<&Journey>, mut left_at: ResMut<LeftAt>) {
    left_at.0 = Some(journey.chosen);
}

/// The row of buttons under the map.
#[derive(Component)]
struct Options;

fn spawn_page(
    mut commands: Commands,
    campaign: Res<Campaign>,
    (progress, preferences): (Res<Progress>, Res<Preferences>),
    (mut pages, mut left_at): (Pages, ResMut<LeftAt>),
) {
    let (worlds, furthest) = (worlds::in_sight(&campaign, &progress), campaign.furthest(&progress));
    let from = left_at.0.or(campaign.played).unwrap_or(furthest).min(furthest);
    let journey = (!worlds.is_empty()).then(|| {
        let (road, hero) = (Road::through(&worlds), (&preferences.cast(default(), |_| true)[0]).into());
        let landscape = worlds::landscape(&worlds, &road, &campaign, &progress);
        walking::journey(road, from, furthest, hero, landscape)
    });
    let problem =
        campaign.problem.as_ref().map(|report| text(shortened(&report.to_string(), 700), 15.0).mono());
    let view = column(0.0).size(LAND.x, LAND.y).styled(|node| node.overflow = Overflow::clip());
    let view = (view, Children::spawn((each(problem), each(journey))));
    let title = children![
        text(one_line(&campaign.manifest.name, Manifest::room_for("name")), 28.0).tint(GOLD),
        spacer(),
        tally(&campaign, &progress)
    ];
    let contents =
        children![(row(0.0), title), (row(12.0), children![view, preview::frame()]), options(&campaign)];
    commands.spawn((page(PAGE, 0.7), children![(panel(8.0).pad(20.0, 12.0), contents)]));
    // Back from a stage that is passed for the first time, the next one is wanted.
    if left_at.0.take().is_none() {
        pages.start_at(if campaign.after(from) == Some(furthest) { furthest } else { from });
    }
}

fn options(campaign: &Campaign) -> impl Bundle + use<> {
    let has_others = adventures().iter().any(|pack| *pack != campaign.pack);
    let has_opening = !campaign.manifest.opening.trim().is_empty();
    let buttons = Children::spawn((
        Spawn(company_button(200.0)),
        Spawn((Entry, Button, Relaxed, entry(42.0).centred().width(160.0), observe(toggle_relaxed))),
        Spawn(wide(110.0, (sized_button(&tr!("hats-title"), 42.0), opens(hats::PAGE), observe(keep_place)))),
        each(has_opening.then(|| {
            wide(
                110.0,
                (sized_button(&tr!("adventure-story"), 42.0), triggers(Tell::Opening), observe(keep_place)),
            )
        })),
        each(
            has_others.then(|| {
                wide(230.0, (sized_button(&tr!("adventure-another"), 42.0), observe(next_adventure)))
            }),
        ),
        Spawn(spacer()),
        Spawn(wide(140.0, back_button(42.0))),
    ));
    (row(10.0), Options, Abreast, buttons)
}

/// To someone who has yet to try a stage, once each time that the game is run.
fn tell_opening(
    mut commands: Commands,
    (campaign, progress): (Res<Campaign>, Res<Progress>),
    mut told: Local<HashSet<String>>,
) {
    let is_new = (0..campaign.stages.len()).all(|stage| campaign.record(stage, &progress) == default());
    if is_new && !campaign.manifest.opening.trim().is_empty() && told.insert(campaign.key.clone()) {
        commands.trigger(Tell::Opening);
    }
}

/// Down goes from any stop to the options, and from them back to it. Up goes on to the next world.
fn link_options(
    (journey, options): (Single<&Journey>, Single<&Children, With<Options>>),
    (stops, campaign, focus): (Query<(Entity, &Stop)>, Res<Campaign>, Res<InputFocus>),
    mut map: ResMut<DirectionalNavigationMap>,
) {
    let stop = |stage: usize| stops.iter().find(|(_, stop)| stop.0 == stage).map(|(entry, _)| entry);
    let (Some(focused), Some(chosen)) = (focus.get(), stop(journey.chosen)) else { return };
    let [up, down] = if stops.contains(focused) {
        let mut firsts = campaign.worlds().into_iter().map(|world| world.stages.start);
        let next = firsts.find(|&first| first > journey.chosen).and_then(stop).or(stop(0));
        [next.unwrap_or(chosen), options[0]]
    } else {
        [chosen; 2]
    };
    map.add_edge(options[0], options[0], CompassOctant::West);
    map.add_edge(focused, up, CompassOctant::North);
    map.add_edge(focused, down, CompassOctant::South);
}

/// How many gems, and how many of each medal, have been won.
pub fn tally(campaign: &Campaign, progress: &Progress) -> impl Bundle + use<> {
    let counts = Medal::ALL.into_iter().rev().map(|kind| {
        let count =
            (0..campaign.stages.len()).filter(|&stage| campaign.medal(stage, progress) == Some(kind)).count();
        (row(2.0), children![medal(Some(kind), 34.0), text(count.to_string(), 20.0)])
    });
    let gems = campaign.winnings(progress).gems.to_string();
    let gems = (row(2.0), children![icon(objects::ITEM_GEM, 32.0), text(gems, 20.0)]);
    (row(14.0).centred(), Children::spawn((Spawn(gems), each(counts))))
}

fn toggle_relaxed(_: On<Activate>, mut preferences: ResMut<Preferences>) {
    preferences.relaxed ^= true;
}

fn show_relaxed(
    mut commands: Commands,
    button: Single<Entity, With<Relaxed>>,
    preferences: Res<Preferences>,
) {
    commands.entity(*button).show(preferences.relaxed, |&is_on, parent| {
        let words = if is_on { tr!("adventure-relaxed-on") } else { tr!("adventure-relaxed-off") };
        parent.spawn(label(fitted(&words, 19.0, 134.0)));
    });
}

fn next_adventure(_: On<Activate>, mut commands: Commands, campaign: Res<Campaign>) {
    let packs = adventures();
    let next =
        packs.iter().position(|pack| *pack == campaign.pack).map_or(0, |index| (index + 1) % packs.len());
    packs.into_iter().skip(next).take(1).for_each(|pack| commands.trigger(super::OpenAdventure(pack)));
}
