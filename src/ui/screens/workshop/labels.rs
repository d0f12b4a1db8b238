//! Words on the board: each spawn's number, and when each wave or timed event comes.

use super::carving::Carving;
use super::{Editor, SCREEN};
use crate::rules::Players;
use crate::ui::base::Frame;
use crate::ui::board::{Lens, centre};
use crate::ui::cast;
use crate::ui::stage::Stage;
use crate::ui::widgets::palette::{INK, PAPER};
use crate::ui::widgets::{Block, Layer, Layout, Show, row, text};
use bevy::prelude::*;

const HEIGHT: f32 = 22.0;

pub fn plugin(app: &mut App) {
    let is_shown = in_state(SCREEN).and_then(resource_exists::<Lens>);
    app.add_systems(OnEnter(SCREEN), spawn_labels);
    app.add_systems(Update, show_labels.in_set(Frame::Draw).run_if(is_shown));
}

#[derive(Component)]
struct Labels;

fn spawn_labels(mut commands: Commands) {
    let corner = Block::default().at(Vec2::ZERO);
    commands.spawn((
        Name::new("Editor labels"),
        Labels,
        corner,
        DespawnOnExit(SCREEN),
        Layer::Labels.index(),
    ));
}

fn show_labels(
    mut commands: Commands,
    labels: Single<Entity, With<Labels>>,
    (lens, players, stage): (Res<Lens>, Res<Players>, Res<Stage>),
    (editor, carving): (Res<Editor>, Option<Res<Carving>>),
) {
    let corner = |tile| lens.to_interface(centre(tile) + Vec2::new(0.3, -0.3));
    let spawns = players.0.iter().map(|player| {
        (corner(player.spawn), (player.seat + 1).to_string(), cast::colour(stage.character(player.seat)))
    });
    let untriggered =
        editor.sketch.events.iter().filter(|event| event.triggers().is_empty() && carving.is_none());
    let events = untriggered.filter_map(|event| {
        let first = event.targets().iter().find(|&&tile| lens.view.contains(centre(tile)))?;
        Some((corner(*first), event.cause(), PAPER))
    });
    commands.entity(*labels).show(Vec::from_iter(spawns.chain(events)), |labels, parent| {
        for (place, words, colour) in labels {
            let pill = row(0.0)
                .height(HEIGHT)
                .pad(4.0, 0.0)
                .centred()
                .fill(*colour)
                .edge(INK, 2.0)
                .round(HEIGHT / 2.0);
            let pill = pill.at(place - HEIGHT / 2.0).styled(|node| node.min_width = px(HEIGHT));
            parent.spawn((pill, children![text(words, 15.0).tint(INK).unwrapped()]));
        }
    });
}
