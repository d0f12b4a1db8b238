//! Trial bombs: the real round runs with everyone standing still, and is then put back.

use super::{Editor, SCREEN};
use crate::rules::{Bomb, Bombs, Event, Events, Flames, Map, Round, SECOND, Settings, Ticks, Tile};
use crate::ui::sound::Cue;
use crate::ui::stage;
use bevy::prelude::*;

/// How long what a blast did is left to be looked at.
const AFTERMATH: Ticks = 3 * SECOND / 2;
const LONGEST_FUSE: Ticks = 3 * SECOND;

pub fn plugin(app: &mut App) {
    app.add_observer(drop_bomb);
    let is_on = in_state(SCREEN).and_then(resource_exists::<Trial>);
    app.add_systems(FixedUpdate, end_when_calm.after(stage::Advance).run_if(is_on));
}

#[derive(Event)]
pub struct DropBomb(pub Tile);

#[derive(Resource, Default)]
pub struct Trial {
    calm_for: Ticks,
}

fn drop_bomb(
    drop: On<DropBomb>,
    mut commands: Commands,
    (editor, map, round, settings): (Res<Editor>, Res<Map>, Res<Round>, Res<Settings>),
    (mut bombs, mut events): (ResMut<Bombs>, ResMut<Events>),
    mut cues: MessageWriter<Cue>,
) {
    let kit = editor.file.draft.level().outfit().kit(&settings);
    let bomb = Bomb::plain(0, drop.0, kit.range, round.tick + settings.fuse.min(LONGEST_FUSE));
    let bomb = Bomb { pierce: kit.has(crate::rules::Item::Pierce), ..bomb };
    let placed = (editor.is_staged && map.is_floor(drop.0)).then(|| bombs.place(bomb)).flatten();
    cues.write(placed.map_or(Cue::Error, |_| Cue::Place));
    if let Some(bomb) = placed {
        // The forecast is made again after any event.
        events.push(Event::Placed { seat: 0, bomb });
        commands.insert_resource(Trial::default());
    }
}

/// Nobody wins a trial.
fn end_when_calm(
    (bombs, flames): (Res<Bombs>, Res<Flames>),
    (mut trial, mut round, mut editor): (ResMut<Trial>, ResMut<Round>, ResMut<Editor>),
) {
    round.outcome = None;
    trial.calm_for = if bombs.live.is_empty() && flames.all().is_empty() { trial.calm_for + 1 } else { 0 };
    editor.is_staged &= trial.calm_for < AFTERMATH;
}
