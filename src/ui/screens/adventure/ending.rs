//! After the last stage.

use super::campaign::Campaign;
use super::map::tally;
use crate::language::tr;
use crate::level::pack::Manifest;
use crate::picture::sheets::{characters, objects};
use crate::rules::{MonsterKind, Ticks};
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::Progress;
use crate::ui::screens::battle::{LeaveMatch, Session};
use crate::ui::sound::Cue;
use crate::ui::widgets::{
    Cancel, Layout, button, each, figure, footnote, heading, icon, minutes, monster, one_line, page, panel,
    row, text, triggers, wide,
};
use bevy::prelude::*;

pub const PAGE: Page = Page("Ending");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(Update, hop.in_set(Frame::Draw));
}

/// How far out of step it is, in radians.
#[derive(Component)]
struct Hops(f32);

fn spawn_page(
    mut commands: Commands,
    (campaign, progress, session): (Res<Campaign>, Res<Progress>, Res<Session>),
    mut cues: MessageWriter<Cue>,
) {
    let is_won = campaign.finale().is_none_or(|stage| campaign.record(stage, &progress).best_ticks.is_some());
    cues.write_batch(is_won.then_some(Cue::Champion));
    let name = one_line(&campaign.manifest.name, Manifest::room_for("name"));
    let (title, pose) = if is_won {
        (tr!("adventure-end-title", name = name), characters::CHEERING.at(1))
    } else {
        (tr!("adventure-nearly-end-title", name = name), characters::IDLE_DOWN)
    };
    let heroes = (0..session.devices.len())
        .map(|seat| (figure(&session.lineup.cast[seat], pose, 110.0), Hops(seat as f32)));
    let is_met = |kind: &MonsterKind| {
        campaign
            .stages
            .iter()
            .flat_map(|stage| &stage.level)
            .flat_map(|level| &level.monsters)
            .any(|keys| keys.kind == *kind)
    };
    let parade = MonsterKind::ALL.iter().copied().filter(is_met).enumerate().map(|(nth, kind)| {
        (monster(kind, if kind.is_boss() { 104.0 } else { 54.0 }), Hops(nth as f32 * 0.7))
    });
    let times = Vec::from_iter(
        (0..campaign.stages.len())
            .filter_map(|stage| campaign.best(stage, &progress).or(campaign.old_best(stage, &progress))),
    );
    let total = times.iter().copied().fold(0, Ticks::saturating_add);
    let contents = children![
        heading(&title),
        (
            row(10.0).centred(),
            Children::spawn((each(heroes), each(is_won.then(|| icon(objects::TROPHY, 110.0)))))
        ),
        text(what_is_left(&campaign, &progress), 20.0).centred(),
        (row(6.0).centred().aligned(AlignItems::End), Children::spawn(each(parade))),
        tally(&campaign, &progress),
        footnote(&tr!(
            "adventure-stages-finished",
            finished = times.len(),
            count = campaign.stages.len(),
            time = minutes(total)
        )),
        (
            row(0.0).centred(),
            children![wide(
                280.0,
                (button(&tr!("adventure-back-to-map")), Cancel::Back, triggers(LeaveMatch))
            )]
        ),
    ];
    commands.spawn((page(PAGE, 0.8), children![(panel(12.0).width(900.0), contents)]));
}

fn what_is_left(campaign: &Campaign, progress: &Progress) -> String {
    let is_unwon = |&stage: &usize| campaign.record(stage, progress).best_ticks.is_none();
    match (campaign.finale().filter(is_unwon), campaign.secret().filter(is_unwon)) {
        (Some(_), _) => tr!("adventure-slipped-past"),
        (None, Some(secret)) => match campaign.lock_on(secret, progress) {
            Some(lock) => tr!("adventure-island-shut", price = lock),
            None => tr!("adventure-island-open"),
        },
        (None, None) => tr!("adventure-come-through"),
    }
}

fn hop(
    time: Res<Time<Real>>,
    mut figures: Query<(&Hops, &mut UiTransform)>,
    mut awake: MessageWriter<crate::ui::base::KeepAwake>,
) {
    for (Hops(lag), mut transform) in &mut figures {
        transform.translation = Val2::px(0.0, -12.0 * (time.elapsed_secs_wrapped() * 5.0 + lag).sin().abs());
        awake.write(crate::ui::base::KeepAwake);
    }
}
