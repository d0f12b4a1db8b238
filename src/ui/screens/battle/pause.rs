//! The pause menu.

use super::Session;
use super::requests::Restart;
use crate::level::library::Origin;
use crate::ui::base::{Frame, Page};
use crate::ui::cast::NAMES;
use crate::ui::hud::Pause;
use crate::ui::screens::{help, settings};
use crate::ui::widgets::palette::ALARM;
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

fn spawn_page(mut commands: Commands, session: Res<Session>) {
    let restarts = [("Restart round  (R)", Restart::SameMap), ("New map  (N)", Restart::NewMap)];
    let restarts = restarts.into_iter().filter(|&(_, restart)| session.allows(restart));
    let contents = Children::spawn((
        Spawn((column(0.0), children![heading("Paused"), (MissingPads, column(4.0))])),
        Spawn((button("Resume"), Cancel::Unpause, observe(go_back))),
        each(restarts.map(|(words, restart)| (button(words), triggers(restart)))),
        Spawn((button("How to play"), opens(help::PAGE))),
        Spawn((button("Settings"), opens(settings::PAGE))),
        Spawn((
            button(if session.quest().is_some() { "Leave" } else { "Leave the match" }),
            triggers(super::LeaveMatch),
        )),
    ));
    let source = &session.request.source;
    let file =
        (source.origin != Origin::BuiltIn).then(|| footnote(&format!("Level file: {}", source.file())));
    commands
        .spawn((page(PAGE, 0.55), Children::spawn((Spawn((panel(8.0).width(370.0), contents)), each(file)))));
}

fn show_missing_pads(mut commands: Commands, node: Single<Entity, With<MissingPads>>, session: Res<Session>) {
    commands.entity(*node).show(session.unplugged.clone(), |unplugged, parent| {
        for &(seat, _) in unplugged {
            let words = format!(
                "The gamepad of seat {} ({}) is unplugged. Plug it in to go on.",
                seat + 1,
                NAMES[seat]
            );
            parent.spawn(text(words, 18.0).tint(ALARM).centred());
        }
    });
}
