//! A list of any length. Only one sheet of it is built, as a line takes about 50 KB.

use super::{Abreast, Layout, Show, column, each, row, scrolling, sized_button, text, wide};
use crate::language::tr;
use crate::ui::base::Frame;
use bevy::ecs::spawn::SpawnWith;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use std::sync::Arc;

/// Enough for all of a pack's stages.
const LINES_A_SHEET: usize = 250;
const BAR: f32 = 40.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_sheets.in_set(Frame::Finish).before(super::navigation::keep_focus));
}

type SpawnLine = Arc<dyn Fn(usize, &mut ChildSpawner) + Send + Sync>;

#[derive(Component)]
struct LongList {
    length: usize,
    sheet: usize,
    height: f32,
    spawn_line: SpawnLine,
}

#[derive(Component)]
struct Lines;

#[derive(Component)]
struct Position;

pub fn long_list<T: Send + Sync + 'static>(
    height: f32,
    items: Vec<T>,
    line: fn(&T, &mut ChildSpawner),
) -> impl Bundle {
    let (length, has_sheets) = (items.len(), items.len() > LINES_A_SHEET);
    let bar = has_sheets.then(|| {
        let turn = |words: String, by| wide(150.0, (sized_button(&words, BAR - 4.0), turns_by(by)));
        let parts = children![
            turn(tr!("list-previous"), -1),
            (Position, row(0.0).grow().centred()),
            turn(tr!("list-more"), 1)
        ];
        (row(8.0), Abreast, parts)
    });
    let (height, spawn_line) =
        (if has_sheets { height - BAR } else { height }, move |place: usize, parent: &mut ChildSpawner| {
            line(&items[place], parent)
        });
    let list = LongList { length, sheet: 0, height, spawn_line: Arc::new(spawn_line) };
    // The buttons come first, so that they are not a whole sheet of presses away.
    (list, column(4.0), Children::spawn((each(bar), Spawn((Lines, column(0.0))))))
}

fn turns_by(by: isize) -> impl Bundle {
    observe(move |pressed: On<Activate>, parents: Query<&ChildOf>, mut lists: Query<&mut LongList>| {
        let mut around = lists.iter_many_mut(parents.iter_ancestors(pressed.entity));
        if let Some(mut list) = around.fetch_next() {
            let sheets = list.length.div_ceil(LINES_A_SHEET);
            list.sheet = (list.sheet + sheets).wrapping_add_signed(by) % sheets;
        }
    })
}

fn show_sheets(
    mut commands: Commands,
    lists: Query<(Entity, &LongList), Changed<LongList>>,
    children: Query<&Children>,
    parts: Query<(Has<Lines>, Has<Position>)>,
) {
    for (entity, list) in &lists {
        let shown = list.sheet * LINES_A_SHEET..list.length.min((list.sheet + 1) * LINES_A_SHEET);
        for part in children.iter_descendants(entity) {
            match parts.get(part) {
                Ok((true, _)) => {
                    let (shown, spawn_line) = (shown.clone(), list.spawn_line.clone());
                    let lines = SpawnWith(move |parent: &mut ChildSpawner| {
                        shown.for_each(|place| spawn_line(place, parent))
                    });
                    commands.entity(part).despawn_children().with_child(scrolling(list.height, lines));
                }
                Ok((_, true)) => {
                    let words = tr!(
                        "list-position",
                        first = (shown.start + 1),
                        last = shown.end,
                        total = list.length
                    );
                    commands.entity(part).show(words, |words, parent| _ = parent.spawn(text(words, 17.0)));
                }
                _ => {}
            }
        }
    }
}
