//! Choosing a room to join: one that is nearby, or the one that an invitation names.

use super::{lobby, profile};
use crate::language::tr;
use crate::net::{Invitation, NearbyRooms};
use crate::ui::base::{Folders, Frame, KeepAwake, Notices, Page};
use crate::ui::input::Presses;
use crate::ui::preferences::Preferences;
use crate::ui::room::Room;
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::{ALARM, GOLD};
use crate::ui::widgets::{
    Abreast, Layout, Pages, Show, back_button, button, column, footnote, heading, one_line, page, panel, row,
    shortened, text, text_field, triggers, wide,
};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, observe};

pub const PAGE: Page = Page("Join");
const LONGEST_INVITATION: usize = 2000;
const MOST_LISTED: usize = 5;

pub fn plugin(app: &mut App) {
    app.add_observer(join_room).add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, (show_rooms, show_verdict).in_set(Frame::Finish).run_if(in_state(PAGE)));
}

#[derive(Event, Clone)]
pub struct JoinRoom(pub Invitation);

/// The search ends with the page.
#[derive(Component)]
struct Nearby(Result<NearbyRooms, String>);

#[derive(Component)]
struct Verdict;

fn spawn_page(mut commands: Commands) {
    let field =
        (text_field("", LONGEST_INVITATION, |typed| !typed.is_control()), observe(join_by_invitation));
    let buttons = children![
        wide(180.0, (button(&tr!("together-paste")), observe(paste))),
        wide(180.0, (button(&tr!("together-join")), observe(join_by_invitation))),
        wide(180.0, back_button(46.0)),
    ];
    let contents = children![
        heading(&tr!("together-join-room")),
        text(tr!("together-nearby"), 22.0).tint(GOLD),
        (Nearby(NearbyRooms::browse()), column(6.0).styled(|node| node.min_height = px(46))),
        text(tr!("together-by-invitation"), 22.0).tint(GOLD),
        (row(0.0).height(44.0), children![field]),
        (Verdict, column(0.0).height(48.0).centred()),
        (row(10.0).centred(), Abreast, buttons),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(8.0).width(620.0), contents)]));
}

fn show_rooms(
    mut commands: Commands,
    mut list: Single<(Entity, &mut Nearby)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    awake.write(KeepAwake);
    let rooms = list.1.0.as_mut().map(NearbyRooms::list).map_err(|error| error.clone());
    commands.entity(list.0).show(rooms, |rooms, parent| match rooms {
        Err(error) => {
            _ = parent.spawn(text(tr!("together-cannot-look", reason = error.as_str()), 17.0).tint(ALARM))
        }
        Ok(rooms) if rooms.is_empty() => _ = parent.spawn(footnote(&tr!("together-looking"))),
        Ok(rooms) => rooms.iter().take(MOST_LISTED).for_each(|(name, invitation)| {
            debug!("found a room: {name}");
            parent.spawn((button(&shortened(name, 32)), triggers(JoinRoom(invitation.clone()))));
        }),
    });
}

/// Before anything is contacted, it says what will be.
fn show_verdict(
    mut commands: Commands,
    verdict: Single<Entity, With<Verdict>>,
    field: Single<&EditableText>,
) {
    let typed = field.value().to_string();
    let read =
        (!typed.is_empty()).then(|| typed.parse::<Invitation>().map(|invitation| invitation.contacts()));
    commands.entity(*verdict).show(read, |read, parent| {
        parent.spawn(match read {
            None => footnote(&tr!("together-paste-advice")),
            Some(Ok(None)) => footnote(&tr!("together-room-is-local")),
            Some(Ok(Some(contacts))) => footnote(&shortened(contacts, 140)).tint(GOLD),
            Some(Err(mistake)) => footnote(mistake).tint(ALARM),
        });
    });
}

fn paste(
    _: On<Activate>,
    (mut clipboard, mut field): (If<ResMut<Clipboard>>, Single<&mut EditableText>),
    mut notices: ResMut<Notices>,
) {
    match clipboard.fetch_text().poll_result() {
        Some(Ok(copied)) => field.editor_mut().set_text(&one_line(&copied, LONGEST_INVITATION)),
        _ => notices.tell(tr!("together-nothing-to-paste")),
    }
}

fn join_by_invitation(
    _: On<Activate>,
    mut commands: Commands,
    field: Single<&EditableText>,
    mut cues: MessageWriter<Cue>,
) {
    match field.value().to_string().parse() {
        Ok(invitation) => commands.trigger(JoinRoom(invitation)),
        Err(_) => _ = cues.write(Cue::Error),
    }
}

fn join_room(
    join: On<JoinRoom>,
    mut commands: Commands,
    (preferences, presses, folders): (Res<Preferences>, Res<Presses>, Res<Folders>),
    mut pages: Pages,
) {
    let device = presses.device();
    commands.insert_resource(Room::join(join.0.clone(), profile(1, &preferences), device, &folders));
    pages.open_only(lobby::PAGE);
}
