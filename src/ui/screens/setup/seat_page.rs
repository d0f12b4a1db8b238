//! One seat: its character, team and handicap, and a person's name and hat.

use super::Selection;
use crate::game::Handicap;
use crate::language::tr;
use crate::level::Hat;
use crate::net::protocol::LONGEST_NAME;
use crate::picture::sheets::characters;
use crate::ui::base::{Frame, Page};
use crate::ui::cast;
use crate::ui::preferences::{Preferences, Progress, Slot, TEAMS};
use crate::ui::screens::battle::Party;
use crate::ui::widgets::palette::NIGHT;
use crate::ui::widgets::{
    Abreast, Cancel, Layout, Pages, Show, Step, Value, button, choice, column, each, figure, fitted,
    footnote, go_back, heading, page, panel, row, sized_button, text_field, wide,
};
use bevy::prelude::*;
use bevy::text::{EditableText, TextEdit};
use bevy::ui_widgets::{Activate, observe};

const PAGE: Page = Page("Seat");
const RUB_OUT: char = '⌫';
/// For typing on a gamepad.
const LETTERS: [&str; 3] = ["ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ-!.⌫"];

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenSlot>().add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(
        Update,
        (read_name.in_set(Frame::Act), show_choices.in_set(Frame::Draw)).run_if(in_state(PAGE)),
    );
}

#[derive(Resource, Default)]
struct OpenSlot(usize);

#[derive(Component, Clone, Copy)]
enum Choice {
    Character,
    Hat,
    Team,
    Handicap,
}

#[derive(Component)]
struct Likeness;

pub fn opener(slot: usize) -> impl Bundle {
    observe(
        move |_: On<Activate>,
              mut open: ResMut<OpenSlot>,
              selection: Res<Selection>,
              party: Res<Party>,
              mut pages: Pages| {
            if party.seated(selection.setup).slots[slot] != Slot::Empty {
                open.0 = slot;
                pages.open(PAGE);
            }
        },
    )
}

fn spawn_page(
    mut commands: Commands,
    (open, selection, party, preferences): (Res<OpenSlot>, Res<Selection>, Res<Party>, Res<Preferences>),
    progress: Res<Progress>,
) {
    let is_person = party.is_here(open.0, &party.seated(selection.setup));
    let name = preferences.seats.get(&(open.0 + 1)).map_or("", |seat| &seat.name);
    let field = is_person.then(|| {
        let field = (text_field(name, LONGEST_NAME, |typed| !typed.is_control()), observe(go_back));
        (
            row(12.0).height(44.0).pad(13.0, 0.0),
            children![fitted(&tr!("setup-seat-name"), 20.0, 200.0).cell(200.0), field],
        )
    });
    let keyboard = LETTERS.into_iter().filter(|_| is_person).map(|letters| {
        let keys = letters
            .chars()
            .map(|letter| wide(44.0, (sized_button(&letter.to_string(), 40.0), types(letter))));
        (row(4.0).centred(), Abreast, Children::spawn(each(keys)))
    });
    let choices = [
        (tr!("setup-seat-character"), Choice::Character),
        (tr!("setup-seat-team"), Choice::Team),
        (tr!("setup-seat-handicap"), Choice::Handicap),
    ];
    // A guest picks their own character.
    let is_guest = party.guests[open.0].is_some();
    let hat = (is_person && hats(&progress).len() > 1).then_some((tr!("setup-seat-hat"), Choice::Hat));
    let right = Children::spawn((
        each(
            choices
                .into_iter()
                .skip(is_guest.into())
                .chain(hat)
                .map(|(name, which)| (choice(&name), which, observe(adjust))),
        ),
        each(field),
        each(keyboard),
        Spawn((button(&tr!("done")), Cancel::Back, observe(go_back))),
    ));
    let both = children![
        (Likeness, column(0.0).size(240.0, 340.0).centred().fill(NIGHT).round(14.0)),
        (column(7.0).grow(), right)
    ];
    let number = open.0 + 1;
    let contents = children![heading(&tr!("setup-seat-heading", number = number)), (row(20.0), both)];
    commands.spawn((page(PAGE, 0.7), children![(panel(10.0).width(800.0), contents)]));
}

/// None, and then those that have been earned.
fn hats(progress: &Progress) -> Vec<Option<Hat>> {
    let earned = Hat::ALL.iter().copied().filter(|&hat| progress.has_hat(hat));
    [None].into_iter().chain(earned.map(Some)).collect()
}

/// Only a name's first letter is a capital.
fn types(letter: char) -> impl Bundle {
    observe(move |_: On<Activate>, mut field: Single<&mut EditableText>| {
        let mut name = field.value().to_string();
        match name.chars().count() {
            _ if letter == RUB_OUT => drop(name.pop()),
            0 => name.push(letter),
            LONGEST_NAME.. => {}
            _ => name.push(letter.to_ascii_lowercase()),
        }
        field.editor_mut().set_text(&name);
        field.queue_edit(TextEdit::TextEnd(false));
    })
}

fn read_name(
    field: Single<&EditableText, Changed<EditableText>>,
    open: Res<OpenSlot>,
    mut preferences: ResMut<Preferences>,
) {
    preferences.change_seat(open.0, |seat| field.value().to_string().trim().clone_into(&mut seat.name));
}

fn adjust(
    step: On<Step>,
    (choices, open, progress): (Query<&Choice>, Res<OpenSlot>, Res<Progress>),
    (mut selection, mut party, mut preferences): (ResMut<Selection>, ResMut<Party>, ResMut<Preferences>),
) -> Result {
    let slot = open.0;
    match choices.get(step.entity)? {
        Choice::Character => selection.step_character(slot, step.by, &party, &mut preferences),
        Choice::Hat => preferences.change_seat(slot, |seat| {
            let hats = hats(&progress);
            seat.hat =
                hats[step.cycle(hats.iter().position(|&hat| hat == seat.hat).unwrap_or(0), hats.len())];
        }),
        Choice::Team => selection.change(&mut preferences, |setup| {
            setup.teams = party.seated(*setup).teams;
            party.has_two_teams = false;
            setup.teams[slot] = step.cycle(setup.teams[slot].into(), usize::from(TEAMS) + 1) as u8
        }),
        Choice::Handicap => {
            party.handicaps[slot] =
                Handicap::ALL[step.cycle(party.handicaps[slot] as usize, Handicap::ALL.len())]
        }
    }
    Ok(())
}

fn show_choices(
    mut commands: Commands,
    mut lines: Query<(&Choice, &mut Value)>,
    likeness: Single<Entity, With<Likeness>>,
    (open, selection, party, preferences): (Res<OpenSlot>, Res<Selection>, Res<Party>, Res<Preferences>),
) {
    let (slot, setup) = (open.0, party.seated(selection.setup));
    let actor = selection.cast(&party, &preferences)[slot].clone();
    for (choice, mut value) in &mut lines {
        let words = match choice {
            Choice::Character => actor.character.name().to_owned(),
            Choice::Hat => actor.hat.map_or_else(|| tr!("none"), |hat| hat.label()),
            Choice::Team => match setup.teams[slot] {
                0 => tr!("none"),
                1 => tr!("setup-team-red"),
                2 => tr!("setup-team-blue"),
                3 => tr!("setup-team-yellow"),
                _ => tr!("setup-team-green"),
            },
            Choice::Handicap => match party.handicaps[slot] {
                Handicap::Slowed => tr!("setup-handicap-slowed"),
                Handicap::Even => tr!("none"),
                Handicap::Boosted => tr!("setup-handicap-boosted"),
                Handicap::Shielded => tr!("setup-handicap-shielded"),
            },
        };
        value.set_if_neq(Value(words));
    }
    commands.entity(*likeness).show((actor, setup.slots[slot] != Slot::Person), |(actor, is_bot), parent| {
        parent.spawn(figure(actor, characters::CHEERING.at(1), 160.0));
        parent.spawn(fitted(&actor.name, 32.0, 220.0).tint(cast::colour(actor.character)).centred());
        if *is_bot {
            parent.spawn(footnote(&tr!("setup-seat-style", style = actor.character.style_label())));
        }
    });
}
