//! Match set-up: the level with a picture of its map, and the eight seats.

mod house_rules;
mod level_grid;
mod levels;
mod preview;
mod seat_page;
mod seats;
mod selection;

use super::battle::{Cup, EditLevel, OpenMatch, Party, Request, SETUP as PAGE, Seating, difficulty};
use super::title;
use crate::level::Difficulty;
use crate::level::editing::OpenFile;
use crate::level::library::Source;
use crate::picture::sheets::objects;
use crate::rules::MAX_SEATS;
use crate::ui::base::{Folders, Frame, Notices, OpenOutside};
use crate::ui::cast::counted;
use crate::ui::input::Presses;
use crate::ui::preferences::{Challenge, HouseRules, Preferences, Progress};
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::{ALARM, GOLD};
use crate::ui::widgets::{
    Abreast, Entry, Layout, Show, Step, Value, back_button, choice, column, each, entry, footnote, icon,
    label, opens, page, panel, prompt, row, sized_button, spacer, text,
};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};
pub use selection::Selection;

/// Marks what the user has changed from the level's file.
const CHANGED: &str = " *";

pub fn plugin(app: &mut App) {
    title::offer(app, 10, "Play", PAGE);
    app.add_plugins((selection::plugin, levels::plugin, preview::plugin, seats::plugin));
    app.add_plugins((house_rules::plugin, level_grid::plugin, seat_page::plugin));
    app.add_systems(OnEnter(PAGE), spawn_page.after(selection::select_last_level));
    app.add_systems(Update, show_parts.in_set(Frame::Draw).run_if(in_state(PAGE)));
}

#[derive(Component)]
enum Part {
    Description,
    Record,
    Rules,
    Status,
    Hints,
}

#[derive(Component)]
struct DifficultyControl;

fn marked(value: impl std::fmt::Display, is_changed: bool) -> String {
    format!("{value}{}", if is_changed { CHANGED } else { "" })
}

fn spawn_page(mut commands: Commands) {
    let left = children![
        (sized_button("Start", 62.0), observe(start)),
        levels::chooser(),
        preview::frame(),
        (
            Part::Description,
            column(0.0).height(54.0).centred().styled(|node| node.overflow = Overflow::clip())
        ),
        (Part::Record, row(6.0).centred().height(26.0)),
        (choice("Bots"), DifficultyControl, observe(change_difficulty)),
        (Entry, Button, Part::Rules, entry(42.0), opens(house_rules::PAGE)),
    ];
    let edits = children![
        (column(0.0).grow(), children![(sized_button("Edit this level", 41.0), observe(edit))]),
        (column(0.0).grow(), children![(sized_button("Edit in a text editor", 41.0), observe(edit_as_text))]),
    ];
    let right = Children::spawn((
        each((0..MAX_SEATS).map(seats::line)),
        Spawn((Part::Status, column(0.0).height(42.0).centred())),
        Spawn((row(5.0), Abreast, edits)),
        Spawn((sized_button("Use the level's own set-up", 41.0), observe(reset))),
        Spawn(back_button(41.0)),
    ));
    let both = children![(column(8.0).width(preview::SIZE.x), left), (column(5.0).grow(), right)];
    let contents =
        children![(row(22.0).aligned(AlignItems::Start), both), (Part::Hints, row(22.0).centred())];
    commands.spawn((page(PAGE, 0.7), children![(panel(14.0).width(1050.0), contents)]));
}

fn change_difficulty(step: On<Step>, selection: Res<Selection>, mut preferences: ResMut<Preferences>) {
    let (source, level) = (selection.source(), selection.sound_level());
    let choices =
        [&[Challenge::Auto][..], &Difficulty::ALL.map(Challenge::Fixed), &[Challenge::Level]].concat();
    let current =
        choices.iter().position(|&choice| choice == difficulty::challenge(source, &level, &preferences));
    difficulty::set_challenge(
        choices[step.cycle(current.unwrap_or(0), choices.len())],
        source,
        &level,
        &mut preferences,
    );
}

fn reset(
    _: On<Activate>,
    mut selection: ResMut<Selection>,
    mut party: ResMut<Party>,
    mut preferences: ResMut<Preferences>,
) {
    (1..MAX_SEATS).for_each(|slot| party.vacate(slot));
    (party.handicaps, party.cup_levels, preferences.house_rules) = default();
    let file = selection.own_setup();
    selection.change(&mut preferences, |setup| *setup = file);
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
        self.selection.obstacle(&self.party, &self.preferences)
    }

    fn play(&mut self, source: Result<Source, String>, cup: Option<Cup>, waits: bool) {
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
            waits,
            seating: Seating::Chosen(cup.map(Box::new)),
        }));
    }
}

fn start(_: On<Activate>, mut starter: Starter) {
    let cup = starter.selection.cup(&starter.party, &starter.preferences);
    starter.play(starter.obstacle().map_or_else(|| Ok(starter.selection.source().clone()), Err), cup, false);
}

fn edit(_: On<Activate>, mut commands: Commands, selection: Res<Selection>) {
    commands.trigger(EditLevel { source: selection.source().clone(), home: Some(PAGE) });
}

/// A level with a mistake can be opened, to see the mistake and mend it. A bundled one is copied first.
fn edit_as_text(_: On<Activate>, mut starter: Starter, folders: Res<Folders>) {
    let copy = |bundled| {
        let mut copy = OpenFile::open(bundled, &folders.data, 0).map_err(|report| report.to_string())?;
        copy.save().map(|_| copy.source.listed())
    };
    let source =
        match (starter.obstacle().filter(|_| starter.selection.level.is_ok()), starter.selection.source()) {
            (Some(obstacle), _) => Err(obstacle),
            (_, source) if source.is_bundled() => {
                copy(source).map_err(|reason| format!("The level could not be copied: {reason}"))
            }
            (_, source) => Ok(source.clone()),
        };
    if let Ok(source) = &source {
        starter.commands.trigger(OpenOutside::Level(source.path.clone()));
    }
    starter.play(source, None, true);
}

fn show_parts(
    mut commands: Commands,
    parts: Query<(Entity, &Part)>,
    mut control: Single<&mut Value, With<DifficultyControl>>,
    (selection, party, progress, presses): (Res<Selection>, Res<Party>, Res<Progress>, Res<Presses>),
    preferences: Res<Preferences>,
) {
    let (setup, file, level) =
        (party.seated(selection.setup), selection.own_setup(), selection.sound_level());
    control.set_if_neq(Value(match difficulty::challenge(selection.source(), &level, &preferences) {
        Challenge::Auto => format!("auto: {}", preferences.auto_difficulty.name()),
        Challenge::Level => "as the level says".to_owned(),
        Challenge::Fixed(difficulty) => difficulty.name().to_owned(),
    }));
    let is_changed = setup.wins != file.wins
        || preferences.house_rules != HouseRules::default()
        || selection.seed.is_some();
    let cup = if party.cup_levels > 0 { format!("cup of {}, ", party.cup_levels) } else { String::new() };
    let rules = marked(format_args!("{cup}first to {}", counted(setup.wins as usize, "win")), is_changed);
    for (entity, part) in &parts {
        let mut node = commands.entity(entity);
        match part {
            Part::Description => node.show(selection::blurb(&level), |blurb, parent| {
                parent.spawn(text(blurb, if blurb.len() > 150 { 13.0 } else { 16.0 }).centred());
            }),
            Part::Record => node.show(progress.hardest_beaten(&selection.source().name), |beaten, parent| {
                if let Some(beaten) = beaten {
                    parent.spawn(icon(objects::TROPHY, 24.0));
                    parent.spawn(text(format!("Hardest bots beaten: {}", beaten.name()), 16.0).tint(GOLD));
                } else {
                    parent.spawn(footnote("No bots beaten here yet"));
                }
            }),
            Part::Rules => node.show(rules.clone(), |rules, parent| {
                parent.spawn(label(text("Rules and cup", 20.0)));
                parent.spawn(spacer());
                parent.spawn(label(text(rules, 18.0)));
            }),
            Part::Status => node.show(
                (selection.obstacle(&party, &preferences), setup == file && !is_changed),
                |status, parent| {
                    parent.spawn(match status {
                        (Some(obstacle), _) => footnote(obstacle).tint(ALARM),
                        (None, true) => footnote("Press a button on a gamepad to join"),
                        (None, false) => {
                            footnote(&format!("Press a button on a gamepad to join.{CHANGED} is your change"))
                        }
                    });
                },
            ),
            Part::Hints => node.show(presses.menu_keys(), |&[confirm, back], parent| {
                for (key, meaning) in
                    [("↑↓", "choose"), ("←→", "change"), (confirm, "open a seat, or select"), (back, "back")]
                {
                    parent.spawn(prompt(&[key], meaning, 16.0));
                }
            }),
        }
    }
}
