//! Play together: opening a room or joining one, and what is shown in it between matches.

mod hosting;
mod joining;
mod leaving;
mod lobby;
mod members;

pub use hosting::OpenRoom;
pub use joining::JoinRoom;

use super::title;
use crate::language::tr;
use crate::net::protocol::{LONGEST_NAME, Look, Profile};
use crate::net::{Hosting, Reach};
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::Preferences;
use crate::ui::widgets::{
    Layout, back_button, button, fitted, footnote, heading, opens, page, panel, row, text_field, triggers,
};
use bevy::prelude::*;
use bevy::text::EditableText;

const PAGE: Page = Page("Together");

pub fn plugin(app: &mut App) {
    title::offer(app, 35, || tr!("together-title"), PAGE);
    app.add_plugins((hosting::plugin, joining::plugin, leaving::plugin, lobby::plugin, members::plugin));
    app.add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, read_name.in_set(Frame::Act).run_if(in_state(PAGE)));
}

fn spawn_page(mut commands: Commands, preferences: Res<Preferences>) {
    let host = |reach| triggers(OpenRoom { hosting: Hosting { port: 0, reach }, level: None });
    let name = preferences.seats.get(&1).map_or("", |seat| &seat.name);
    let field = text_field(name, LONGEST_NAME, |typed| !typed.is_control());
    let contents = children![
        heading(&tr!("together-title")),
        (button(&tr!("together-join-room")), opens(joining::PAGE)),
        (button(&tr!("together-host-nearby")), host(Reach::LocalNetwork)),
        (button(&tr!("together-host-online")), host(Reach::Internet(None))),
        footnote(&Reach::Internet(None).contacts().unwrap_or_default()),
        (
            row(12.0).height(44.0).pad(13.0, 0.0),
            children![fitted(&tr!("together-your-name"), 20.0, 200.0).cell(200.0), field]
        ),
        back_button(46.0),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(9.0).width(560.0), contents)]));
}

fn read_name(field: Single<&EditableText, Changed<EditableText>>, mut preferences: ResMut<Preferences>) {
    preferences.change_seat(0, |seat| field.value().to_string().trim().clone_into(&mut seat.name));
}

/// The people at this machine look as they would in its first seats.
fn profile(players: usize, preferences: &Preferences) -> Profile {
    let look = |nth: usize| {
        let seat = preferences.seats.get(&(nth + 1)).cloned().unwrap_or_default();
        Look { character: seat.character.unwrap_or_default(), name: seat.name.into(), hat: seat.hat }
    };
    Profile { name: look(0).name, players: (0..players).map(look).collect() }
}
