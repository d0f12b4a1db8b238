//! Leaving a room: by choice, which asks first, or not, which says why.

use crate::language::tr;
use crate::net::guest::LeaveReason;
use crate::ui::base::Page;
use crate::ui::room::{LEAVING, LeaveRoom, Room};
use crate::ui::screens::battle::{SETUP, Session};
use crate::ui::screens::title::{self, ToTitle};
use crate::ui::widgets::{
    Cancel, Layout, Pages, button, each, footnote, go_back, heading, page, panel, text, triggers,
};
use bevy::prelude::*;
use bevy::ui_widgets::observe;

const PARTED: Page = Page("Parted");

pub fn plugin(app: &mut App) {
    app.add_observer(go_home).add_systems(OnEnter(LEAVING), ask).add_systems(OnEnter(PARTED), explain);
    // Other screens end at the title. In a room they end at its own page, so that it is never left by accident.
    let stay = |room: If<Res<Room>>, mut pages: Pages| {
        pages.open(if room.is_host() { SETUP } else { super::lobby::PAGE })
    };
    app.add_systems(OnEnter(title::PAGE), stay);
}

#[derive(Resource)]
struct Reason {
    why: LeaveReason,
    was_playing: bool,
}

fn ask(mut commands: Commands, room: If<Res<Room>>) {
    let (question, consequence, stay, go) = if room.is_host() {
        (
            tr!("together-close-question"),
            tr!("together-close-consequence"),
            tr!("together-keep-open"),
            tr!("together-close"),
        )
    } else {
        (
            tr!("together-leave-question"),
            tr!("together-leave-consequence"),
            tr!("together-stay"),
            tr!("together-leave"),
        )
    };
    let contents = children![
        heading(&question),
        footnote(&consequence),
        (button(&stay), Cancel::Back, observe(go_back)),
        (button(&go), triggers(LeaveRoom(None))),
    ];
    commands.spawn((page(LEAVING, 0.6), children![(panel(8.0).width(440.0), contents)]));
}

fn go_home(left: On<LeaveRoom>, mut commands: Commands, session: Option<Res<Session>>) {
    commands.trigger(ToTitle);
    if let Some(leave_reason) = &left.0 {
        commands.insert_resource(Reason { why: leave_reason.clone(), was_playing: session.is_some() });
        commands.run_system_cached(|mut pages: Pages| {
            pages.open(PARTED);
            pages.await_notice();
        });
    }
}

fn explain(mut commands: Commands, reason: Res<Reason>) {
    let contents = Children::spawn((
        Spawn(text(reason.why.to_string(), 24.0).centred()),
        each(reason.was_playing.then(|| footnote(&tr!("together-see-replays")))),
        Spawn((button(&tr!("ok")), Cancel::Back, observe(go_back))),
    ));
    commands.spawn((page(PARTED, 0.6), children![(panel(14.0).width(560.0), contents)]));
}
