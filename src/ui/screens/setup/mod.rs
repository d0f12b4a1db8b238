//! Match set-up: the level with a picture of its map, and the eight seats.

mod editor;
mod levels;
mod preview;
mod seats;
mod selection;

use super::battle::{OpenMatch, Party, Request, Seating, Setup};
use super::title;
use crate::level::library::Source;
use crate::picture::sheets::objects;
use crate::rules::MAX_SEATS;
use crate::ui::base::{Folders, Frame, Notices, Page};
use crate::ui::input::Presses;
use crate::ui::preferences::{MOST_WINS, Preferences, Progress};
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::{ALARM, GOLD};
use crate::ui::widgets::{
    Layout, Show, Step, Value, back_button, choice, column, each, footnote, icon, page, panel, prompt, row,
    sized_button, text, text_field,
};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, observe};
use selection::Selection;

const PAGE: Page = Page("Setup");
/// Marks what the user has changed from the level's file.
const CHANGED: &str = " ✱";

pub fn plugin(app: &mut App) {
    title::offer(app, 10, "Play", PAGE);
    app.add_plugins((selection::plugin, levels::plugin, preview::plugin, seats::plugin, editor::plugin));
    app.add_systems(OnEnter(PAGE), spawn_page.after(selection::select_last_level));
    app.add_systems(
        Update,
        (read_seed.in_set(Frame::Act), show_parts.in_set(Frame::Draw)).run_if(in_state(PAGE)),
    );
}

#[derive(Component)]
enum Part {
    Description,
    Record,
    Status,
    Hints,
}

#[derive(Component)]
struct Wins;

#[derive(Component)]
struct SeedField;

fn marked(value: impl std::fmt::Display, is_changed: bool) -> String {
    format!("{value}{}", if is_changed { CHANGED } else { "" })
}

fn spawn_page(mut commands: Commands, selection: Res<Selection>) {
    let seed = selection.seed.map(|seed| seed.to_string()).unwrap_or_default();
    let seed_field = (text_field(&seed, 16, |typed| typed.is_ascii_digit()), SeedField, observe(start));
    let left = children![
        (sized_button("Start", 62.0), observe(start)),
        levels::chooser(),
        preview::frame(),
        (
            Part::Description,
            column(0.0).height(54.0).centred().styled(|node| node.overflow = Overflow::clip())
        ),
        (Part::Record, row(6.0).centred().height(26.0)),
        (choice("Rounds to win"), Wins, observe(change_wins)),
        (row(12.0).height(42.0), children![footnote("Seed, to repeat a map").cell(190.0), seed_field]),
    ];
    let right = Children::spawn((
        each((0..MAX_SEATS).map(seats::line)),
        Spawn((Part::Status, column(0.0).height(42.0).centred())),
        Spawn((sized_button("Edit this level", 41.0), observe(edit))),
        Spawn((sized_button("Use the level's own set-up", 41.0), observe(reset))),
        Spawn(back_button(41.0)),
    ));
    let both = children![(column(8.0).width(preview::SIZE.x), left), (column(5.0).grow(), right)];
    let contents =
        children![(row(22.0).aligned(AlignItems::Start), both), (Part::Hints, row(22.0).centred())];
    commands.spawn((page(PAGE, 0.7), children![(panel(14.0).width(1050.0), contents)]));
}

fn change_wins(step: On<Step>, mut selection: ResMut<Selection>, mut preferences: ResMut<Preferences>) {
    selection.change(&mut preferences, |setup| {
        setup.wins = setup.wins.saturating_add_signed(step.by).clamp(1, MOST_WINS)
    });
}

fn reset(
    _: On<Activate>,
    mut selection: ResMut<Selection>,
    mut party: ResMut<Party>,
    mut preferences: ResMut<Preferences>,
) {
    (1..MAX_SEATS).for_each(|slot| party.vacate(slot));
    let file = selection.own_setup();
    selection.change(&mut preferences, |setup| *setup = file);
}

fn read_seed(field: Single<&EditableText, With<SeedField>>, mut selection: ResMut<Selection>) {
    let typed = field.value().to_string().parse().ok();
    if selection.seed != typed {
        selection.seed = typed;
    }
}

#[derive(SystemParam)]
struct Starter<'w, 's> {
    commands: Commands<'w, 's>,
    selection: Res<'w, Selection>,
    party: ResMut<'w, Party>,
    preferences: ResMut<'w, Preferences>,
    notices: ResMut<'w, Notices>,
    cues: MessageWriter<'w, Cue>,
}

impl Starter<'_, '_> {
    fn obstacle(&self) -> Option<String> {
        self.selection.obstacle(&self.party)
    }

    fn play(&mut self, source: Result<Source, String>) {
        let source = match source {
            Ok(source) => source,
            Err(reason) => {
                self.cues.write(Cue::Error);
                return self.notices.tell(reason);
            }
        };
        if let Ok(level) = &self.selection.level {
            self.selection.setup.remember(&source, level, &mut self.preferences);
        }
        self.party.keep_company(self.selection.setup);
        self.preferences.last_level.clone_from(&source.name);
        self.commands.trigger(OpenMatch(Request {
            source,
            seed: self.selection.seed,
            seating: Seating::Chosen,
        }));
    }
}

fn start(_: On<Activate>, mut starter: Starter) {
    starter.play(starter.obstacle().map_or_else(|| Ok(starter.selection.source().clone()), Err));
}

/// A level with a mistake can be opened, to see the mistake and mend it.
fn edit(_: On<Activate>, mut starter: Starter, folders: Res<Folders>) {
    let source = match starter.obstacle().filter(|_| starter.selection.level.is_ok()) {
        Some(obstacle) => Err(obstacle),
        None => {
            editor::open(starter.selection.source(), &folders, &mut starter.commands, &mut starter.notices)
        }
    };
    starter.play(source);
}

fn show_parts(
    mut commands: Commands,
    parts: Query<(Entity, &Part)>,
    mut wins: Single<&mut Value, With<Wins>>,
    (selection, party, progress, presses): (Res<Selection>, Res<Party>, Res<Progress>, Res<Presses>),
) {
    let (setup, file): (Setup, Setup) = (party.seated(selection.setup), selection.own_setup());
    wins.set_if_neq(Value(marked(setup.wins, setup.wins != file.wins)));
    for (entity, part) in &parts {
        let mut node = commands.entity(entity);
        match part {
            Part::Description => node.show(selection.blurb(), |blurb, parent| {
                parent.spawn(text(blurb, if blurb.len() > 150 { 11.0 } else { 14.0 }).centred());
            }),
            Part::Record => node.show(progress.hardest_beaten(&selection.source().name), |beaten, parent| {
                if let Some(beaten) = beaten {
                    parent.spawn(icon(objects::TROPHY, 24.0));
                    parent.spawn(text(format!("Hardest bots beaten: {}", beaten.name()), 16.0).tint(GOLD));
                } else {
                    parent.spawn(footnote("No bots beaten here yet"));
                }
            }),
            Part::Status => node.show((selection.obstacle(&party), setup == file), |status, parent| {
                parent.spawn(match status {
                    (Some(obstacle), _) => footnote(obstacle).tint(ALARM),
                    (None, true) => footnote("Press a button on a gamepad to join"),
                    (None, false) => {
                        footnote(&format!("Press a button on a gamepad to join.{CHANGED} is your change"))
                    }
                });
            }),
            Part::Hints => node.show(presses.menu_keys(), |&[confirm, back], parent| {
                for (key, meaning) in
                    [("↑↓", "choose"), ("←→", "change"), (confirm, "select, or change team"), (back, "back")]
                {
                    parent.spawn(prompt(&[key], meaning, 14.0));
                }
            }),
        }
    }
}
