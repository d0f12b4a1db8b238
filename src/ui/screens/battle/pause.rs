//! The pause menu. In a room it pauses nothing.

use super::next_match::ToSetup;
use super::phase::{Phase, SkipToResult};
use super::requests::Restart;
use super::{EditLevel, SETUP, Session, Venue};
use crate::language::tr;
use crate::level::library::Origin;
use crate::rules::Players;
use crate::ui::base::{Frame, NoticesInCorner, Page};
use crate::ui::hud::Pause;
use crate::ui::room::{self, KeepLevel};
use crate::ui::screens::{help, settings};
use crate::ui::widgets::palette::{ALARM, NIGHT};
use crate::ui::widgets::{
    Cancel, Layout, Pages, Show, button, column, each, footnote, go_back, heading, opens, page, panel, text,
    triggers,
};
use bevy::prelude::*;
use bevy::ui_widgets::observe;

pub const PAGE: Page = Page("Pause");

pub fn plugin(app: &mut App) {
    app.add_observer(pause).add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, show_missing_pads.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

fn pause(_: On<Pause>, session: Res<Session>, mut pages: Pages) {
    match pages.top() {
        Page::NONE if session.devices.len() > 1 => pages.interrupt_with(PAGE),
        Page::NONE => pages.open(PAGE),
        _ => {}
    }
}

#[derive(Component)]
struct MissingPads;

fn spawn_page(
    mut commands: Commands,
    session: Res<Session>,
    phase: Res<State<Phase>>,
    players: Res<Players>,
) {
    let restarts =
        [(tr!("battle-restart-round"), Restart::SameMap), (tr!("battle-new-map"), Restart::NewMap)];
    let restarts = restarts.into_iter().filter(|&(_, restart)| session.allows(restart));
    let (is_shared, is_visiting) = (session.is_shared(), session.venue == Venue::Visiting);
    let edit = (!session.is_endless_floor() && !is_visiting)
        .then(|| EditLevel { source: session.request.source.clone(), home: is_shared.then_some(SETUP) });
    let title = heading(&if is_shared { tr!("battle-not-paused") } else { tr!("battle-paused") });
    let leave = if session.quest().is_some() { tr!("battle-leave") } else { tr!("battle-leave-match") };
    let ways_out = (
        each((!is_shared).then(|| (button(&leave), triggers(super::LeaveMatch)))),
        each((is_shared && !is_visiting).then(|| (button(&tr!("battle-end-match")), triggers(ToSetup)))),
        each(is_visiting.then(|| (button(&tr!("together-leave-room")), opens(room::LEAVING)))),
    );
    let contents = Children::spawn((
        Spawn((column(0.0), children![title, (MissingPads, column(4.0))])),
        Spawn((button(&tr!("battle-resume")), Cancel::Unpause, observe(go_back))),
        each(
            session
                .may_skip(**phase, &players)
                .then(|| (button(&tr!("battle-skip-to-result")), triggers(SkipToResult))),
        ),
        each(restarts.map(|(words, restart)| (button(&words), triggers(restart)))),
        each(edit.map(|edit| (button(&tr!("battle-edit-level")), triggers(edit)))),
        each(is_visiting.then(|| (button(&tr!("together-keep-level")), triggers(KeepLevel)))),
        each(is_shared.then(|| (button(&tr!("together-room")), opens(room::MEMBERS)))),
        Spawn((button(&tr!("battle-help")), opens(help::PAGE))),
        Spawn((button(&tr!("battle-settings")), opens(settings::PAGE))),
        ways_out,
    ));
    let source = &session.request.source;
    let file = (source.origin != Origin::BuiltIn && !is_visiting)
        .then(|| footnote(&tr!("battle-level-file", file = source.file())));
    let seed = footnote(&tr!("battle-seed", seed = session.map_seed.to_string()));
    let notes =
        (column(0.0).pad(12.0, 4.0).fill(NIGHT).round(10.0), Children::spawn((Spawn(seed), each(file))));
    commands.spawn((
        page(PAGE, 0.55),
        NoticesInCorner,
        children![(panel(8.0).width(370.0), contents), notes],
    ));
}

fn show_missing_pads(mut commands: Commands, node: Single<Entity, With<MissingPads>>, session: Res<Session>) {
    let missing =
        session.unplugged.iter().map(|&(seat, _)| (seat + 1, session.lineup.cast[seat].name.clone()));
    commands.entity(*node).show(Vec::from_iter(missing), |missing, parent| {
        for &(seat, ref name) in missing {
            let words = tr!("battle-unplugged", seat = seat, name = name.as_str());
            parent.spawn(text(words, 18.0).tint(ALARM).centred());
        }
    });
}
