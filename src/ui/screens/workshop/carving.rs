//! Watching the depth-first search carve a new maze.

use super::showing::put_on_board;
use super::{Editor, SCREEN};
use crate::level::editing::Draft;
use crate::rules::{Cell, Dir, Map, Tile};
use crate::ui::base::Frame;
use bevy::prelude::*;

/// It goes at least so many moves a second, and takes at most so many seconds.
const SLOWEST: f32 = 8.0;
const LONGEST: f32 = 6.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        carve.in_set(Frame::Act).run_if(in_state(SCREEN).and_then(resource_exists::<Carving>)),
    );
    app.add_systems(OnExit(SCREEN), |mut commands: Commands| commands.remove_resource::<Carving>());
}

#[derive(Resource)]
pub struct Carving {
    /// Where the search stands after each move.
    moves: Vec<Tile>,
    made: usize,
    seconds: f32,
    map: Map,
    /// The way back to where it began.
    pub stack: Vec<Tile>,
}

impl Carving {
    pub fn of(draft: &Draft) -> Self {
        let (size, moves) = (&draft.level().map, draft.level().recipe().carving(draft.seed()));
        Self {
            moves,
            made: 0,
            seconds: 0.0,
            map: Map::filled(size.width, size.height, Cell::WALL),
            stack: Vec::new(),
        }
    }
}

fn carve(mut commands: Commands, time: Res<Time>, carving: ResMut<Carving>, mut editor: ResMut<Editor>) {
    let Carving { moves, made, seconds, map, stack } = carving.into_inner();
    editor.is_staged = false;
    *seconds += time.delta_secs();
    let due = 1 + (*seconds * SLOWEST.max(moves.len() as f32 / LONGEST)) as usize;
    if *made == moves.len() {
        return commands.remove_resource::<Carving>();
    } else if due <= *made {
        return;
    }
    let (level, size) = (editor.file.draft.level(), [map.cells.width(), map.cells.height()]);
    for &cell in &moves[*made..due.min(moves.len())] {
        let from = stack.last().copied().unwrap_or(cell);
        let door = Tile::new((from.x + cell.x) / 2, (from.y + cell.y) / 2);
        for (tile, _) in
            [door, cell].into_iter().flat_map(|tile| level.map.symmetry.images_within(tile, Dir::Up, size))
        {
            map.cells[tile] = Cell::FLOOR;
        }
        if stack.iter().rev().nth(2) == Some(&cell) {
            stack.truncate(stack.len() - 2)
        } else {
            stack.extend([door, cell])
        }
    }
    *made = due.min(moves.len());
    put_on_board(&mut commands, level, map.clone(), &[], Vec::new());
}
