//! Match set-up: who is playing, the level with a picture of its map, and the goal.

mod goals;
mod house_rules;
mod items;
mod joining;
mod level_grid;
mod levels;
mod maker;
mod preview;
mod roster;
mod seat_page;
mod seats;
mod selection;

use super::battle::{Cup, OpenMatch, Party, Request, SETUP as PAGE, Seating, difficulty};
use super::title;
use crate::language::tr;
use crate::level::Difficulty;
use crate::level::library::Source;
use crate::picture::sheets::objects;
use crate::ui::base::{Frame, Notices, Page};
use crate::ui::input::Presses;
use crate::ui::preferences::{Challenge, HouseRules, Preferences, Progress};
use crate::ui::room::{self, Room};
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::{ALARM, GOLD};
use crate::ui::widgets::{
    Abreast, Cancel, Entry, Layout, Show, Step, Value, back_button, choice, column, each, entry, fitted,
    footnote, icon, label, opens, page, panel, paragraph, prompt, row, sized_button, spacer, text,
};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};
pub use roster::{build_card, card_frame};
pub use seats::Occupant;
pub use selection::{GivenLevel, Selection};

/// Marks what the user has changed from the level's file.
const CHANGED: &str = " *";

const BLURB_HEIGHT: f32 = 50.0;

pub fn plugin(app: &mut App) {
    title::offer(app, 10, || tr!("setup-play"), PAGE);
    app.add_plugins((selection::plugin, levels::plugin, preview::plugin, seats::plugin));
    app.add_plugins((house_rules::plugin, level_grid::plugin, seat_page::plugin));
    app.add_plugins((goals::plugin, items::plugin, joining::plugin, maker::plugin, roster::plugin));
    app.add_systems(OnEnter(PAGE), spawn_page.after(selection::select_last_level));
    app.add_systems(
        Update,
        (show_parts, show_difficulty, show_teams).in_set(Frame::Draw).run_if(in_state(PAGE)),
    );
}

#[derive(Component)]
enum Part {
    Description,
    Rules,
    Items,
    Room,
    Status,
    Hints,
}

#[derive(Component)]
struct DifficultyControl;

#[derive(Component)]
struct TeamsControl;

fn marked(value: impl std::fmt::Display, is_changed: bool) -> String {
    format!("{value}{}", if is_changed { CHANGED } else { "" })
}

fn spawn_page(mut commands: Commands, room: Option<Res<Room>>) {
    let to_room = room.is_some().then(|| (Entry, Button, Part::Room, entry(42.0), opens(room::MEMBERS)));
    let status = room.is_none().then(|| (Part::Status, row(6.0).centred().grow()));
    let way_out = Children::spawn((
        each(room.is_none().then(|| back_button(40.0))),
        each(
            room.is_some()
                .then(|| (sized_button(&tr!("setup-close-room"), 40.0), Cancel::Back, opens(room::LEAVING))),
        ),
    ));
    let description =
        column(0.0).height(BLURB_HEIGHT).centred().styled(|node| node.overflow = Overflow::clip());
    let left = children![
        (sized_button(&tr!("setup-start"), 58.0), roster::EveryonePicks, observe(start)),
        levels::chooser(),
        preview::frame(),
        (Part::Description, description),
    ];
    let right = children![
        goals::chooser(),
        (choice(&tr!("setup-bots")), DifficultyControl, observe(change_difficulty)),
        (choice(&tr!("setup-teams")), TeamsControl, observe(switch_teams)),
        (Entry, Button, Part::Rules, entry(42.0), opens(house_rules::PAGE)),
        (
            row(5.0),
            Abreast,
            children![
                half_width_button(&tr!("setup-seats"), seats::PAGE),
                (
                    column(0.0).grow(),
                    children![(Entry, Button, Part::Items, entry(40.0).centred(), opens(items::PAGE))]
                )
            ]
        ),
        (column(0.0).grow(), Children::spawn((each(to_room), each(status)))),
        (
            row(5.0),
            Abreast,
            children![half_width_button(&tr!("setup-makers"), maker::PAGE), (column(0.0).grow(), way_out)]
        ),
    ];
    let both = children![(column(6.0).width(preview::SIZE.x), left), (column(5.0).grow(), right)];
    let contents = children![
        roster::cards(),
        joining::invitation(),
        (row(22.0).aligned(AlignItems::Stretch), both),
        (Part::Hints, row(22.0).centred()),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(7.0).width(1070.0), contents)]));
}

fn half_width_button(words: &str, page: Page) -> impl Bundle + use<> {
    (column(0.0).grow(), children![(sized_button(words, 40.0), opens(page))])
}

fn switch_teams(
    _: On<Step>,
    (mut selection, mut party, mut preferences): (ResMut<Selection>, ResMut<Party>, ResMut<Preferences>),
) {
    party.has_two_teams = !party.seated(selection.setup).has_two_teams();
    // The level has two teams of its own.
    if !party.has_two_teams && party.seated(selection.setup).has_two_teams() {
        selection.change(&mut preferences, |setup| setup.teams = default());
    }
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

fn show_difficulty(
    mut control: Single<&mut Value, With<DifficultyControl>>,
    (selection, preferences): (Res<Selection>, Res<Preferences>),
) {
    control.set_if_neq(Value(
        match difficulty::challenge(selection.source(), &selection.sound_level(), &preferences) {
            Challenge::Auto => tr!("setup-bots-auto", difficulty = preferences.auto_difficulty.label()),
            Challenge::Level => tr!("setup-bots-as-level"),
            Challenge::Fixed(difficulty) => difficulty.label(),
        },
    ));
}

fn show_teams(
    mut control: Single<&mut Value, With<TeamsControl>>,
    (selection, party): (Res<Selection>, Res<Party>),
) {
    let setup = party.seated(selection.setup);
    control.set_if_neq(Value(match setup.team_size() {
        size if setup.has_two_teams() => tr!("setup-teams-even", size = size),
        _ if setup.filled().all(|slot| setup.teams[slot] == 0) => tr!("none"),
        _ if setup.filled().all(|slot| setup.teams[slot] == 1) => tr!("setup-teams-together"),
        _ => tr!("setup-teams-as-seated"),
    }));
}

fn show_parts(
    mut commands: Commands,
    parts: Query<(Entity, &Part)>,
    (selection, party, progress, presses): (Res<Selection>, Res<Party>, Res<Progress>, Res<Presses>),
    (preferences, room): (Res<Preferences>, Option<Res<Room>>),
) {
    let wins = selection.setup.wins;
    let is_changed = wins != selection.own_setup().wins
        || preferences.house_rules != HouseRules::default()
        || selection.seed.is_some();
    let rules = match party.cup_levels {
        0 => tr!("setup-first-to", wins = wins),
        levels => tr!("setup-cup-first-to", levels = levels, wins = wins),
    };
    let status =
        (selection.obstacle(&party, &preferences), progress.hardest_beaten(&selection.source().name));
    for (entity, part) in &parts {
        let mut node = commands.entity(entity);
        match part {
            Part::Description => node.show(selection::blurb(&selection.sound_level()), |blurb, parent| {
                parent.spawn(paragraph(blurb, 16.0, Vec2::new(preview::SIZE.x, BLURB_HEIGHT)).centred());
            }),
            Part::Rules => node.show((tr!("setup-rules"), marked(&rules, is_changed)), build_summary),
            Part::Items => {
                node.show(marked(tr!("setup-items"), !preferences.items.is_empty()), |words, parent| {
                    parent.spawn(label(fitted(words, 20.0, 240.0)));
                })
            }
            Part::Room => {
                let attendance = room.as_deref().map(attendance).unwrap_or_default();
                node.show((tr!("setup-invite"), attendance), build_summary);
            }
            Part::Status => node.show(status.clone(), build_status),
            // In a room the way to invite friends has the status's place, so an obstacle is told here.
            Part::Hints => {
                let obstacle = status.0.clone().filter(|_| room.is_some());
                node.show((presses.menu_keys(), obstacle), build_hints);
            }
        }
    }
}

/// The name of a page, and how things stand on it.
fn build_summary((name, state): &(String, String), parent: &mut ChildSpawner) {
    parent.spawn(label(fitted(name, 20.0, 200.0)));
    parent.spawn(spacer());
    parent.spawn(label(fitted(state, 18.0, 305.0)));
}

fn build_hints(([confirm, back], obstacle): &([String; 2], Option<String>), parent: &mut ChildSpawner) {
    if let Some(obstacle) = obstacle {
        parent.spawn(text(obstacle, 17.0).tint(ALARM));
        return;
    }
    let hints = [
        ("↑↓", tr!("hint-choose")),
        ("←→", tr!("hint-change")),
        (confirm.as_str(), tr!("hint-select")),
        (back.as_str(), tr!("hint-back")),
    ];
    for (key, meaning) in hints {
        parent.spawn(prompt(&[key], &meaning, 15.0));
    }
}

fn attendance(room: &Room) -> String {
    let count = room.members().len().saturating_sub(1);
    if room.client.guest.roster.is_locked {
        tr!("setup-guests-locked", count = count)
    } else {
        tr!("setup-guests", count = count)
    }
}

fn build_status((obstacle, beaten): &(Option<String>, Option<Difficulty>), parent: &mut ChildSpawner) {
    match (obstacle, beaten) {
        (Some(obstacle), _) => parent.spawn(text(obstacle, 15.0).tint(ALARM).centred()),
        (None, Some(beaten)) => {
            parent.spawn(icon(objects::TROPHY, 24.0));
            parent.spawn(text(tr!("setup-hardest-beaten", difficulty = beaten.label()), 16.0).tint(GOLD))
        }
        (None, None) => parent.spawn(footnote(&tr!("setup-none-beaten"))),
    };
}
