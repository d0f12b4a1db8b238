//! Putting the level on the board, as the round that it would start.

use super::bot_test::{self, BotTest};
use super::carving::Carving;
use super::trial::Trial;
use super::{Editor, SCREEN, bars, resizing, settings};
use crate::game::Bots;
use crate::game::plugin::Tape;
use crate::level::{Character, Level};
use crate::replay::Labels;
use crate::rules::{self, Breed, Entrant, LONGEST_ROUND, Map, Settings, Start, Tile};
use crate::ui::base::{Frame, Page};
use crate::ui::stage::{self, AskPace, Framing, Pace, Role, SIDEBAR, Staging};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(RunFixedMainLoop, ask_pace.in_set(AskPace).run_if(in_state(SCREEN)));
    let systems = (stage_sketch.run_if(not(resource_exists::<Carving>)), direct);
    app.add_systems(Update, systems.after(Frame::Act).before(Frame::Populate).run_if(in_state(SCREEN)));
}

pub fn put_on_board(
    commands: &mut Commands,
    level: &Level,
    map: Map,
    spawns: &[Tile],
    monsters: Vec<(Breed, Tile)>,
) {
    let seats = spawns.iter().zip(0..).map(|(&spawn, side)| Entrant {
        spawn,
        side,
        outfit: level.outfit_of(side.into()),
    });
    let settings = Settings {
        time: LONGEST_ROUND,
        sudden_death: 0,
        revenge: false,
        supply: None,
        sight: 0,
        ..level.settings()
    };
    // A level with errors is shown too, and its events may be off the map.
    let mut triggers = level.triggers();
    triggers.retain(|trigger| trigger.fits(&map));
    let start =
        Start { settings, goal: level.goal(), map, seats: seats.collect(), monsters, triggers, seed: 0 };
    let labels = Labels {
        theme: level.theme,
        players: vec![String::new(); spawns.len()],
        cast: Character::share_out(&[level.characters()]).map(Into::into).into(),
        ..default()
    };
    commands.queue(stage::set(rules::State::new(&start), labels, Bots::default(), Tape::Off));
}

fn stage_sketch(mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.catch_up();
    if std::mem::replace(&mut editor.is_staged, true) {
        return;
    }
    let (draft, layout) = (&editor.file.draft, editor.sketch.layout());
    let level = editor.sketch.level(draft.level());
    let monsters = level.recipe().breeds(draft.seed(), &layout.map, &layout.spawns);
    commands.remove_resource::<Trial>();
    put_on_board(&mut commands, &level, layout.map, &layout.spawns, monsters);
}

fn direct(
    (editor, page): (Res<Editor>, Res<State<Page>>),
    test: Option<Res<BotTest>>,
    mut staging: ResMut<Staging>,
) {
    let margins = if [settings::PAGE, resizing::PAGE].contains(page.get()) {
        [settings::WIDTH, bars::TOP, 0.0]
    } else {
        [SIDEBAR, bars::TOP, test.map_or(0.0, |_| bot_test::WIDTH)]
    };
    let framing = Framing { margins, zoom: editor.magnification(), centre: editor.centre };
    *staging = Staging { role: Role::Sketch(framing), foot: bars::FOOT, ..default() };
}

/// Time stands still unless something is going on, so that the window can doze.
fn ask_pace(trial: Option<Res<Trial>>, carving: Option<Res<Carving>>, mut pace: ResMut<Pace>) {
    *pace = match (trial, carving) {
        (Some(_), _) => Pace::at(1.0),
        (None, Some(_)) => Pace::holding(1.0),
        (None, None) => Pace::Paused,
    };
}
