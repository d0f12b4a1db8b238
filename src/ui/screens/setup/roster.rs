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

/// The entry on which left and right have no other use, so that everyone's pick a character.
#[derive(Component)]
pub struct Home;

#[derive(Component)]
struct Card(Character);

pub fn cards() -> impl Bundle {
    let card = |&character: &Character| {
        (Card(character), column(0.0).size(CARD.x, CARD.y), clickable(), observe(pick_by_click))
    };
    (row(5.0).centred(), Children::spawn(each(Character::ALL.iter().map(card))))
}

/// Whoever last went up or down has the menu. Left and right are everyone else's own.
fn pick(
    (focus, homes): (Res<InputFocus>, Query<(), With<Home>>),
    (selection, party): (Res<Selection>, Res<Party>),
    (mut presses, mut preferences): (ResMut<Presses>, ResMut<Preferences>),
    mut cues: MessageWriter<Cue>,
    mut in_menu: Local<Option<usize>>,
) {
    let devices = party.seated(selection.setup).devices(&party);
    let slot_of = |device| devices.iter().position(|&theirs| theirs == Some(device));
    let is_home = focus.get().is_some_and(|entry| homes.contains(entry));
    for (device, control) in presses.controls.clone() {
        // The whole keyboard is a lone typist's, and all of it counts as its first half in menus.
        let in_menus = if let Device::Keys(_) = device { Device::Keys(0) } else { device };
        let (Some(slot), Control::Go(dir)) = (slot_of(device).or(slot_of(in_menus)), control) else {
            continue;
        };
        let holder =
            in_menu.filter(|&holder| devices[holder].is_some()).or(devices.iter().position(Option::is_some));
        if matches!(dir, Dir::Up | Dir::Down) {
            *in_menu = Some(slot);
        } else if is_home || holder != Some(slot) {
            selection.step_character(slot, dir.delta().0.into(), &party, &mut preferences);
            presses.navigation.retain(|&press| press != (in_menus, Nav::Go(dir)));
            cues.write(Cue::MenuMove);
        }
    }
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
        preferences.give_character(slot, character);
    }
    Ok(())
}

fn show_cards(
    mut commands: Commands,
    cards: Query<(Entity, &Card)>,
    (selection, party, preferences): (Res<Selection>, Res<Party>, Res<Preferences>),
) {
    let occupants = seats::occupants(&selection, &party, &preferences);
    for (entity, &Card(character)) in &cards {
        let plays_it =
            |occupant: &&Occupant| occupant.actor.as_ref().is_some_and(|actor| actor.character == character);
        commands.entity(entity).show((character, occupants.iter().find(plays_it).cloned()), build_card);
    }
}

fn build_card((character, occupant): &(Character, Option<Occupant>), parent: &mut ChildSpawner) {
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
