//! Choosing the level from pictures. Only one sheet's levels are read, so any number of them is quick.

use super::Selection;
use super::selection::blurb;
use crate::language::tr;
use crate::level::library::{Origin, Source};
use crate::picture::sheets::objects;
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::Preferences;
use crate::ui::screens::battle::Party;
use crate::ui::widgets::{
    Abreast, Entry, Layout, MapPicture, Pages, Show, back_button, button, column, each, entry, fitted,
    heading, icon, label, page, panel, row, shortened, spacer, text, triggers, wide,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};
use rand::seq::IteratorRandom;
use std::ops::Range;

pub const PAGE: Page = Page("Levels");
const ACROSS: usize = 6;
const A_SHEET: usize = 3 * ACROSS;
const PICTURE: Vec2 = Vec2::new(140.0, 106.0);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page).add_observer(turn_to).add_observer(choose);
    app.add_systems(Update, describe_focus.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

/// Shows the sheet that has this place in `Selection::sources`.
#[derive(Event, Clone)]
struct TurnTo(usize);

#[derive(Event, Clone)]
struct Choose(usize);

#[derive(Component)]
struct Title;

#[derive(Component)]
struct Sheet(Range<usize>);

#[derive(Component)]
struct Blurb(String);

#[derive(Component)]
struct Caption;

#[derive(PartialEq)]
enum Pack<'a> {
    Named(&'a str),
    Arenas,
    Yours,
}

impl Pack<'_> {
    fn label(&self) -> String {
        match self {
            Self::Named(name) => shortened(name, 36),
            Self::Arenas => tr!("setup-levels-arenas"),
            Self::Yours => tr!("setup-levels-yours"),
        }
    }
}

fn pack_of(source: &Source) -> Pack<'_> {
    match (source.name.rsplit_once('/'), source.origin) {
        // A level that is hidden by a namesake goes by its whole path, or by `bundled/`.
        (Some((pack, _)), _) if source.path.display().to_string() != source.name && pack != "bundled" => {
            Pack::Named(pack)
        }
        (_, Origin::BuiltIn | Origin::Checkout) => Pack::Arenas,
        _ => Pack::Yours,
    }
}

/// The run of levels that are in one pack with the one at `index`.
fn pack_around(index: usize, sources: &[Source]) -> Range<usize> {
    let is_mate = |source: &&Source| pack_of(source) == pack_of(&sources[index]);
    index - sources[..index].iter().rev().take_while(is_mate).count()
        ..index + sources[index..].iter().take_while(is_mate).count()
}

fn sheet_around(index: usize, sources: &[Source]) -> Range<usize> {
    let pack = pack_around(index, sources);
    let first = index - (index - pack.start) % A_SHEET;
    first..pack.end.min(first + A_SHEET)
}

fn spawn_page(mut commands: Commands, selection: Res<Selection>, mut pages: Pages) {
    let (sources, sheet) = (&selection.sources, sheet_around(selection.index, &selection.sources));
    let turns = |to: fn(&Range<usize>, &[Source]) -> usize| {
        observe(
            move |_: On<Activate>,
                  mut commands: Commands,
                  sheet: Single<&Sheet>,
                  selection: Res<Selection>| {
                commands.trigger(TurnTo(to(&sheet.0, &selection.sources) % selection.sources.len()))
            },
        )
    };
    let (has_sheets, has_packs) =
        (sheet.len() < sources.len(), pack_around(0, sources).len() < sources.len());
    let dice = children![icon(objects::DICE, 32.0), label(fitted(&tr!("setup-levels-random"), 23.0, 114.0))];
    let buttons = Children::spawn((
        Spawn((Entry, Button, entry(46.0).centred().width(180.0), observe(choose_at_random), dice)),
        each(has_sheets.then(|| {
            wide(150.0, (button(&tr!("list-previous")), turns(|sheet, all| sheet.start + all.len() - 1)))
        })),
        each(has_sheets.then(|| wide(150.0, (button(&tr!("list-more")), turns(|sheet, _| sheet.end))))),
        each(has_packs.then(|| {
            wide(
                180.0,
                (
                    button(&tr!("setup-levels-next-pack")),
                    turns(|sheet, all| pack_around(sheet.start, all).end),
                ),
            )
        })),
        Spawn(spacer()),
        Spawn(wide(180.0, back_button(46.0))),
    ));
    pages.start_at(selection.index - sheet.start);
    let contents = children![
        (Title, row(0.0).centred()),
        (Sheet(sheet), column(6.0).height(3.0 * 152.0 + 12.0)),
        (Caption, column(0.0).height(44.0).centred()),
        (row(8.0), Abreast, buttons),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(6.0).width(1070.0), contents)]));
    commands.trigger(TurnTo(selection.index));
}

fn turn_to(
    turn: On<TurnTo>,
    mut commands: Commands,
    selection: Res<Selection>,
    (title, sheet): (Single<Entity, With<Title>>, Single<Entity, With<Sheet>>),
) {
    let sources = &selection.sources;
    let (pack, shown) = (pack_around(turn.0, sources), sheet_around(turn.0, sources));
    let (name, count) = (pack_of(&sources[turn.0]).label(), pack.len().div_ceil(A_SHEET));
    let words = if count > 1 {
        let page = (shown.start - pack.start) / A_SHEET + 1;
        tr!("setup-levels-page", pack = name, page = page, pages = count)
    } else {
        name
    };
    commands.entity(*title).show(words, |words, parent| _ = parent.spawn(heading(words)));
    let places = Vec::from_iter(shown.clone());
    let rows = places.chunks(ACROSS).map(|places| {
        (row(6.0), Abreast, Children::spawn(each(places.iter().map(|&index| card(index, &sources[index])))))
    });
    commands.entity(*sheet).despawn_children().insert((Sheet(shown), Children::spawn(each(rows))));
}

fn card(index: usize, source: &Source) -> impl Bundle + use<> {
    let level = source.load_translated().ok().map(|(level, _)| level);
    let picture = level.as_ref().map(|level| MapPicture::of_level(level, source).within(PICTURE));
    let name = source.title(&level.clone().unwrap_or_default());
    let contents = children![
        (
            row(0.0).height(PICTURE.y).centred(),
            Children::spawn((each(picture), each(level.is_none().then(|| icon(objects::OOPS, 72.0)))))
        ),
        label(fitted(&shortened(&name, 15), 18.0, 156.0)),
    ];
    let words = level.as_ref().map_or_else(|| tr!("setup-levels-mistake"), blurb);
    let frame = column(2.0).size(164.0, 152.0).centred();
    (Entry, Button, frame, Blurb(words), triggers(Choose(index)), contents)
}

fn describe_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    cards: Query<&Blurb>,
    caption: Single<Entity, With<Caption>>,
) {
    let words = focus.get().and_then(|entry| cards.get(entry).ok()).map(|Blurb(words)| shortened(words, 250));
    commands
        .entity(*caption)
        .show(words.unwrap_or_default(), |words, parent| _ = parent.spawn(text(words, 18.0).centred()));
}

/// From the pack that is on show.
fn choose_at_random(
    _: On<Activate>,
    mut commands: Commands,
    sheet: Single<&Sheet>,
    selection: Res<Selection>,
) {
    let others = pack_around(sheet.0.start, &selection.sources).filter(|&index| index != selection.index);
    commands.trigger(Choose(others.choose(&mut rand::rng()).unwrap_or(selection.index)));
}

fn choose(
    chosen: On<Choose>,
    (mut selection, mut party, mut preferences): (ResMut<Selection>, ResMut<Party>, ResMut<Preferences>),
    mut pages: Pages,
) {
    selection.select(chosen.0, &mut party, &mut preferences);
    pages.back();
}
