//! Who is in the room and how good their links are. The host also invites, locks and puts out here.

use crate::language::tr;
use crate::net::host::Order;
use crate::net::protocol::{Member, MemberId, OWNER};
use crate::ui::base::{Frame, Notices};
use crate::ui::room::{self, MEMBERS as PAGE, Room};
use crate::ui::widgets::palette::{ALARM, GOLD, MUTED, NIGHT, PAPER};
use crate::ui::widgets::{
    Layout, Show, Step, Value, back_button, button, choice, column, each, fitted, footnote, heading, page,
    panel, row, sized_button, spacer, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, announce.in_set(Frame::Act));
    app.add_systems(
        Update,
        (show_list, show_lines, show_switches).chain().in_set(Frame::Draw).run_if(in_state(PAGE)),
    );
}

/// Whether the host wants the room listed for those nearby.
#[derive(Resource)]
pub struct Listed(pub bool);

#[derive(Component)]
struct List;

#[derive(Component)]
struct Line(MemberId);

#[derive(Component, Clone, Copy)]
enum Switch {
    Listed,
    Locked,
}

/// A locked room is not listed either.
fn announce(room: If<Res<Room>>, listed: If<Res<Listed>>, mut was_open: Local<bool>) {
    let is_open = listed.0.0 && !room.client.guest.roster.is_locked;
    if std::mem::replace(&mut *was_open, is_open) != is_open || listed.is_added() {
        let name = &room.client.guest.profile.name;
        let name = if name.is_empty() {
            tr!("together-unnamed-room")
        } else {
            tr!("together-room-of", name = name.to_string())
        };
        room.client.announce(is_open.then_some(name));
    }
}

fn spawn_page(mut commands: Commands, room: If<Res<Room>>) {
    let controls = room.is_host().then(|| {
        let contents = children![
            (button(&tr!("together-copy-invitation")), observe(copy_invitation)),
            footnote(&tr!("together-invitation-advice")),
            (choice(&tr!("together-listed")), Switch::Listed, observe(flip)),
            (choice(&tr!("together-locked")), Switch::Locked, observe(flip)),
        ];
        (column(6.0).width(470.0), contents)
    });
    let both = Children::spawn((each(controls), Spawn((List, column(3.0).width(520.0)))));
    let contents = children![
        heading(&tr!("together-room")),
        (row(20.0).aligned(AlignItems::Start), both),
        back_button(46.0)
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(10.0), contents)]));
}

fn copy_invitation(
    _: On<Activate>,
    room: If<Res<Room>>,
    mut clipboard: If<ResMut<Clipboard>>,
    mut notices: ResMut<Notices>,
) {
    match room.client.invitation.as_ref().map(|invitation| clipboard.set_text(invitation.to_string())) {
        Some(Ok(())) => notices.tell(tr!("together-copied")),
        Some(Err(error)) => notices.warn(tr!("together-not-copied", reason = error.to_string())),
        None => notices.tell(tr!("together-still-opening")),
    }
}

fn flip(
    step: On<Step>,
    switches: Query<&Switch>,
    room: If<Res<Room>>,
    mut listed: If<ResMut<Listed>>,
) -> Result {
    match switches.get(step.entity)? {
        Switch::Listed => listed.0.0 ^= true,
        Switch::Locked => room.client.order(Order::Lock(!room.client.guest.roster.is_locked)),
    }
    Ok(())
}

fn show_switches(mut switches: Query<(&Switch, &mut Value)>, room: If<Res<Room>>, listed: If<Res<Listed>>) {
    let is_locked = room.client.guest.roster.is_locked;
    for (switch, mut value) in &mut switches {
        let is_on = if let Switch::Listed = switch { listed.0.0 && !is_locked } else { is_locked };
        value.set_if_neq(Value(if is_on { tr!("together-yes") } else { tr!("together-no") }));
    }
}

/// Its buttons are built again only when someone comes or goes, so that the focus stays on them.
fn show_list(mut commands: Commands, list: Single<Entity, With<List>>, room: If<Res<Room>>) {
    let ids = Vec::from_iter(room.members().iter().map(|member| member.id));
    commands.entity(*list).show((ids, room.is_host()), |(ids, is_host), parent| {
        for &id in ids {
            let put_out = move |_: On<Activate>, room: If<Res<Room>>| room.client.order(Order::PutOut(id));
            let button = (*is_host && id != OWNER)
                .then(|| wide(100.0, (sized_button(&tr!("together-put-out"), 34.0), observe(put_out))));
            let line = (Line(id), row(8.0).grow().height(34.0).pad(10.0, 0.0).fill(NIGHT).round(9.0));
            parent.spawn((row(4.0), Children::spawn((Spawn(line), each(button)))));
        }
    });
}

fn show_lines(mut commands: Commands, lines: Query<(Entity, &Line)>, room: If<Res<Room>>) {
    for (entity, member) in lines.iter().filter_map(|(entity, line)| Some((entity, room.member(line.0)?))) {
        commands.entity(entity).show(member.clone(), build_line);
    }
}

fn build_line(member: &Member, parent: &mut ChildSpawner) {
    let role = match member.profile.players.len() {
        _ if member.id == OWNER => String::new(),
        0 => tr!("together-watching"),
        players => tr!("together-players", count = players),
    };
    parent.spawn(fitted(&member.name(), 19.0, 120.0).cell(124.0));
    parent.spawn(fitted(&role, 16.0, 100.0).tint(MUTED));
    parent.spawn(spacer());
    let (delay, lost) = (member.quality.round_trip, member.quality.percent_lost);
    let colour = match () {
        _ if member.is_away || delay > 300 || lost > 20 => ALARM,
        _ if delay > 120 || lost > 5 => GOLD,
        _ => PAPER,
    };
    let link = match room::quality(member) {
        link if lost > 0 && !member.is_away => tr!("together-link-losses", link = link, percent = lost),
        link => link,
    };
    parent.spawn(fitted(&link, 16.0, 150.0).tint(colour));
}
