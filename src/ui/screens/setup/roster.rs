//! The eight portraits, from which everyone picks at once.

use super::joining::Joining;
use super::seats::{self, Occupant};
use super::{PAGE, Selection};
use crate::level::Character;
use crate::picture::sheets::{Sheet, objects, portraits};
use crate::rules::Dir;
use crate::ui::base::Frame;
use crate::ui::cast;
use crate::ui::input::{Device, Nav, Presses};
use crate::ui::preferences::{Control, Preferences};
use crate::ui::room::Room;
use crate::ui::screens::battle::Party;
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::{GOLD, INK, MUTED, NIGHT};
use crate::ui::widgets::{Layout, Show, clickable, column, each, fitted, icon, illustration, row};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

const CARD: Vec2 = Vec2::new(122.0, 152.0);
const UNPICKED: Color = Color::srgb(0.36, 0.33, 0.46);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pick.after(Joining).before(Frame::Listen).run_if(in_state(PAGE)));
    app.add_systems(Update, show_cards.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

/// An entry that has no use for left and right. While it has the focus, they pick a character for everyone.
#[derive(Component)]
pub struct EveryonePicks;

#[derive(Component)]
struct Card(Character);

pub fn card_frame() -> impl Bundle {
    column(0.0).size(CARD.x, CARD.y)
}

pub fn cards() -> impl Bundle {
    let card = |&character: &Character| (Card(character), card_frame(), clickable(), observe(pick_by_click));
    (row(5.0).centred(), Children::spawn(each(Character::ALL.iter().map(card))))
}

/// Whoever last went up or down has the menu. Everyone else's left and right pick a character.
fn pick(
    (focus, open_entries): (Res<InputFocus>, Query<(), With<EveryonePicks>>),
    (selection, party): (Res<Selection>, Res<Party>),
    (mut presses, mut preferences): (ResMut<Presses>, ResMut<Preferences>),
    mut cues: MessageWriter<Cue>,
    mut in_menu: Local<Option<usize>>,
) {
    let devices = party.seated(selection.setup).devices(&party);
    let own = |device| devices.iter().position(|&theirs| theirs == Some(device));
    let slot_of = |device| own(device).or(own(as_in_menus(device)));
    let turns =
        presses.controls.iter().filter(|(_, control)| matches!(control, Control::Go(Dir::Up | Dir::Down)));
    *in_menu = turns.filter_map(|&(device, _)| slot_of(device)).next_back().or(*in_menu);
    let holder = in_menu.filter(|&slot| devices[slot].is_some()).or(devices.iter().position(Option::is_some));
    let everyone_picks = focus.get().is_some_and(|entry| open_entries.contains(entry));
    let picker = |device| slot_of(device).filter(|&slot| everyone_picks || Some(slot) != holder);

    let fresh = Vec::from_iter(
        presses.controls.iter().filter_map(|&(device, control)| Some((device, control.dir()?))),
    );
    for &(device, dir) in fresh.iter().filter(|(_, dir)| dir.crosses(Dir::Up)) {
        if let Some(slot) = picker(device) {
            selection.step_character(slot, dir.delta().0.into(), &party, &mut preferences);
            cues.write(Cue::MenuMove);
        }
    }
    // A key that is held repeats in menus, so those are taken out too.
    let picks = fresh
        .iter()
        .chain(&presses.held)
        .filter(|&&(device, dir)| dir.crosses(Dir::Up) && picker(device).is_some());
    let picks = Vec::from_iter(picks.map(|&(device, dir)| (as_in_menus(device), Nav::Go(dir))));
    let is_guest =
        |device| matches!(device, Device::Pad(_)) && own(device).is_some_and(|slot| Some(slot) != holder);
    presses.navigation.retain(|&(device, nav)| {
        let is_meddling = is_guest(device) && (nav == Nav::Back || nav == Nav::Confirm && !everyone_picks);
        !is_meddling && !picks.contains(&(device, nav))
    });
}

/// Menus hear the whole keyboard as its first half.
fn as_in_menus(device: Device) -> Device {
    if let Device::Keys(_) = device { Device::Keys(0) } else { device }
}

/// For the first person.
fn pick_by_click(
    click: On<Activate>,
    cards: Query<&Card>,
    (selection, party, mut preferences): (Res<Selection>, Res<Party>, ResMut<Preferences>),
) -> Result {
    let &Card(character) = cards.get(click.entity)?;
    let first = party.seated(selection.setup).devices(&party).iter().position(Option::is_some);
    if let Some(slot) = first.filter(|&slot| selection.is_free_for(slot, character, &party, &preferences)) {
        selection.pick_character(slot, character, &party, &mut preferences);
    }
    Ok(())
}

fn show_cards(
    mut commands: Commands,
    cards: Query<(Entity, &Card)>,
    (selection, party, preferences): (Res<Selection>, Res<Party>, Res<Preferences>),
    room: Option<Res<Room>>,
) {
    let occupants = seats::occupants(&selection, &party, &preferences, room.as_deref());
    for (entity, &Card(character)) in &cards {
        let plays_it =
            |occupant: &&Occupant| occupant.actor.as_ref().is_some_and(|actor| actor.character == character);
        commands.entity(entity).show((character, occupants.iter().find(plays_it).cloned()), build_card);
    }
}

pub fn build_card((character, occupant): &(Character, Option<Occupant>), parent: &mut ChildSpawner) {
    let is_person = occupant.as_ref().is_some_and(|occupant| occupant.is_person);
    let (fill, name_ink, small_ink) = match occupant {
        Some(_) if is_person => (GOLD, INK, INK),
        Some(_) => (NIGHT, cast::colour(*character), MUTED),
        None => (Color::NONE, MUTED, MUTED),
    };
    let face = illustration(
        Sheet::Portraits,
        portraits::PORTRAIT.at(*character as usize),
        if is_person { 108.0 } else { 96.0 },
    );
    let name = occupant
        .as_ref()
        .and_then(|occupant| occupant.actor.as_ref())
        .map_or(character.name(), |actor| &actor.name);
    let who = occupant.iter().map(|occupant| {
        let badge = each(occupant.badge.map(|badge| icon(badge, 18.0)));
        (
            row(2.0),
            Children::spawn((badge, Spawn(fitted(&occupant.who, 13.0, CARD.x - 28.0).tint(small_ink)))),
        )
    });
    let team = occupant.as_ref().and_then(|occupant| occupant.team);
    let contents = Children::spawn((
        Spawn((
            row(0.0).height(108.0),
            children![face.tint(if occupant.is_some() { Color::WHITE } else { UNPICKED })],
        )),
        Spawn(fitted(name, 18.0, CARD.x - 10.0).tint(name_ink)),
        each(who),
        each(team.map(|team| icon(objects::TEAM_BADGE.at(team.into()), 36.0).at(Vec2::ZERO))),
    ));
    parent.spawn((
        column(0.0).size(CARD.x, CARD.y).pad(0.0, 3.0).aligned(AlignItems::Center).fill(fill).round(14.0),
        contents,
    ));
}
