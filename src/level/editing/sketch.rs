//! A map as the file draws it, and what each brush does to it.

use super::events::{Event, EventBrush};
use super::monsters::{Monster, headings_for};
use super::shapes::Area;
use crate::level::Level;
use crate::level::layout::{self, MAYBE_CRATE, spawn_index};
use crate::rules::generate::{Layout, Symmetry};
use crate::rules::monsters::MAX_MONSTERS;
use crate::rules::{Cell, Dir, Grid, Ground, Item, MAX_SEATS, Map, MonsterKind, Terrain, Tile};

pub(super) const FLOOR: char = '.';
pub(super) const WALL: char = '#';

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    /// Floor takes everything off a tile.
    Terrain(Terrain),
    MaybeCrate,
    Spawn,
    Ground(Ground),
    Item(Item),
    Monster(MonsterKind),
    Event(EventBrush),
}

impl Brush {
    pub const ERASER: Self = Self::Terrain(Terrain::Floor);
    pub const WALL: Self = Self::Terrain(Terrain::Wall);

    pub fn all() -> impl Iterator<Item = Self> {
        let terrain = Terrain::ALL.iter().copied().map(Self::Terrain).chain([Self::MaybeCrate, Self::Spawn]);
        terrain
            .chain(Ground::all().iter().copied().map(Self::Ground))
            .chain(EventBrush::ALL.map(Self::Event))
            .chain(Item::ALL.iter().copied().map(Self::Item))
            .chain(MonsterKind::ALL.iter().copied().map(Self::Monster))
    }

    /// Whether a drag or a fill spreads it. The others go one to a click.
    pub fn spreads(self) -> bool {
        !matches!(self, Self::Spawn | Self::Monster(_) | Self::Event(_) | Self::Ground(Ground::Throne))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sketch {
    /// The characters of `layout`, and of `ground`.
    pub(super) top: Grid<char>,
    pub(super) under: Grid<char>,
    /// Whether the file has a `ground`, which new ground then goes into.
    has_under: bool,
    /// Those that stand where they were put.
    pub monsters: Vec<Monster>,
    pub events: Vec<Event>,
    pub moving: MovingSpawns,
    /// Since it was read, so that a comment on a row can stay with that row. Negative if they were cut.
    pub(super) rows_added_above: i16,
}

/// A spawn is moved by erasing it and painting another, in either order, and everyone keeps their number.
/// A layout has no gaps in those, so meanwhile the last spawn stands in for one that is erased.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MovingSpawns {
    erased: Vec<usize>,
    painted: usize,
}

fn spawn_character(index: usize) -> char {
    char::from(b'1' + index as u8)
}

/// The ground that is left when something has to stand on it.
pub(super) fn footing(ground: Ground) -> Ground {
    if ground == Ground::Pit { Ground::Plain } else { ground }
}

impl Sketch {
    fn new(top: Grid<char>, under: Grid<char>, has_under: bool) -> Self {
        Self {
            top,
            under,
            has_under,
            monsters: Vec::new(),
            events: Vec::new(),
            moving: MovingSpawns::default(),
            rows_added_above: 0,
        }
    }

    pub fn drawn(layout: &str, ground: Option<&str>) -> Self {
        let blank =
            Grid::new(layout.lines().next().map_or(0, str::len) as i16, layout.lines().count() as i16, FLOOR);
        let [top, under] = [layout, ground.unwrap_or_default()].map(|rows| {
            let mut grid = blank.clone();
            for (y, row) in (0..grid.height()).zip(rows.lines()) {
                (0..grid.width())
                    .zip(row.chars())
                    .for_each(|(x, character)| grid[Tile::new(x, y)] = character);
            }
            grid
        });
        Self::new(top, under, ground.is_some())
    }

    pub fn of_map(map: &Map, spawns: &[Tile]) -> Self {
        let mut sketch = Self::new(map.cells.same_size(FLOOR), map.cells.same_size(FLOOR), false);
        for tile in map.cells.tiles() {
            let spawn = spawns.iter().position(|&spawn| spawn == tile).map(spawn_character);
            sketch.put(tile, spawn.unwrap_or(map.cells[tile].to_char()), map.ground(tile));
        }
        sketch
    }

    pub fn size(&self) -> [i16; 2] {
        [self.top.width(), self.top.height()]
    }

    pub fn bounds(&self) -> Area {
        Area::of_size(self.size())
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.top.contains(tile)
    }

    pub fn rows(&self) -> Vec<String> {
        self.top.rows(|_, &character| character)
    }

    /// `None` if the file needs none.
    pub fn ground_rows(&self) -> Option<Vec<String>> {
        let is_needed = self.has_under || self.under.values().iter().any(|&character| character != FLOOR);
        is_needed.then(|| self.under.rows(|_, &character| character))
    }

    pub fn layout(&self) -> Layout {
        layout::read(&self.rows().join("\n"), self.ground_rows().map(|rows| rows.join("\n")).as_deref())
    }

    /// `level`, with these monsters and events in place of its own.
    pub fn level(&self, level: &Level) -> Level {
        let events = self.events.iter().map(|event| event.keys.clone()).collect();
        Level { monsters: headings_for(&self.monsters, &level.monsters), events, ..level.clone() }
    }

    pub fn ground(&self, tile: Tile) -> Ground {
        let drawn = |character| Ground::from_char(character).filter(|&ground| ground != Ground::Plain);
        drawn(self.top[tile])
            .or(drawn(self.under[tile]))
            .filter(|_| self.top[tile] != WALL)
            .unwrap_or_default()
    }

    /// What stands or lies on the ground.
    pub(super) fn object(&self, tile: Tile) -> char {
        if Ground::from_char(self.top[tile]).is_some() { FLOOR } else { self.top[tile] }
    }

    pub fn is_maybe_crate(&self, tile: Tile) -> bool {
        self.top[tile] == MAYBE_CRATE
    }

    pub fn cell(&self, tile: Tile) -> Cell {
        Cell::from_char(self.object(tile)).unwrap_or_default()
    }

    /// The brush that would paint what shows on a tile.
    pub fn brush_at(&self, tile: Tile) -> Brush {
        match (self.monster_at(tile), self.cell(tile)) {
            (Some(monster), _) => Brush::Monster(monster.keys.kind),
            _ if let Some(event) = self.event_shown_at(tile) => Brush::Event(event.brush()),
            (_, Cell { item: Some(item), .. }) => Brush::Item(item),
            _ if self.is_spawn(tile) => Brush::Spawn,
            _ if self.is_maybe_crate(tile) => Brush::MaybeCrate,
            (_, Cell::FLOOR) if self.ground(tile) != Ground::Plain => Brush::Ground(self.ground(tile)),
            (_, cell) => Brush::Terrain(cell.terrain),
        }
    }

    pub fn monster_at(&self, tile: Tile) -> Option<&Monster> {
        self.monsters.iter().find(|monster| monster.tile == tile)
    }

    pub fn is_spawn(&self, tile: Tile) -> bool {
        spawn_index(self.top[tile]).is_some()
    }

    pub fn spawns(&self) -> Vec<Tile> {
        let mut spawns = Vec::from_iter(self.top.tiles().filter(|&tile| self.is_spawn(tile)));
        spawns.sort_by_key(|&tile| self.top[tile]);
        spawns
    }

    /// Paints `tiles` and their images. A spawn goes only under the spawn brush or a single touch of the eraser.
    pub fn paint(&mut self, brush: Brush, tiles: &[Tile], symmetry: Symmetry) {
        let is_removal = tiles.len() == 1 && self.contains(tiles[0]) && self.is_spawn(tiles[0]);
        let dir = if let Brush::Ground(Ground::Belt(dir)) = brush { dir } else { Dir::Up };
        if !is_removal && brush != Brush::Spawn {
            self.moving = MovingSpawns::default();
        }
        for &tile in tiles {
            let images = self.images(tile, dir, symmetry);
            match brush {
                // Backwards, as their numbers are given out again from the last that was erased.
                Brush::Spawn | Brush::ERASER if is_removal => {
                    images.into_iter().rev().for_each(|(image, _)| self.remove_spawn(image))
                }
                Brush::Event(brush) if self.contains(tile) => self.add_event(brush, tile),
                Brush::Ground(Ground::Throne) if self.contains(tile) => self.move_throne(tile),
                Brush::Ground(Ground::Belt(_)) => images
                    .into_iter()
                    .for_each(|(image, dir)| self.touch(Brush::Ground(Ground::Belt(dir)), image)),
                _ => images.into_iter().for_each(|(image, _)| self.touch(brush, image)),
            }
        }
    }

    /// There is only one, so it has no images.
    fn move_throne(&mut self, to: Tile) {
        for old in Vec::from_iter(self.top.tiles().filter(|&tile| self.ground(tile) == Ground::Throne)) {
            self.touch(Brush::Ground(Ground::Plain), old);
        }
        self.touch(Brush::Ground(Ground::Throne), to);
    }

    /// Each once, and none for a tile that is off the map.
    fn images(&self, tile: Tile, dir: Dir, symmetry: Symmetry) -> Vec<(Tile, Dir)> {
        let all =
            Vec::from_iter(symmetry.images_within(tile, dir, self.size()).filter(|_| self.contains(tile)));
        // On a middle row or column the half turn and a reflection hit one tile. The reflection turns its belt.
        let is_kept = |place: usize| {
            let mut preferred = [0, 2, 3, 1].into_iter().filter(|&other| other < all.len());
            preferred.find(|&other| all[other].0 == all[place].0) == Some(place)
        };
        (0..all.len()).filter(|&place| is_kept(place)).map(|place| all[place]).collect()
    }

    /// The tiles that are joined to this one, and are like it in every way.
    pub fn region(&self, start: Tile) -> Vec<Tile> {
        let look = |tile| (self.object(tile), self.ground(tile));
        let (mut region, mut seen, mut next) = (vec![start], self.top.same_size(false), 0);
        seen[start] = true;
        while let Some(&tile) = region.get(next) {
            next += 1;
            for beside in tile.neighbours().into_iter().filter(|&beside| self.contains(beside)) {
                if look(beside) == look(start) && !std::mem::replace(&mut seen[beside], true) {
                    region.push(beside);
                }
            }
        }
        region
    }

    pub(super) fn touch(&mut self, brush: Brush, tile: Tile) {
        self.paint_over_events(brush, tile);
        let (object, cell, ground) = (self.object(tile), self.cell(tile), self.ground(tile));
        let footing = footing(ground);
        let (object, ground) = match brush {
            Brush::Ground(ground) if ground != Ground::Pit => {
                (if object == WALL { FLOOR } else { object }, ground)
            }
            Brush::Event(_) => return,
            _ if self.is_spawn(tile) => return,
            Brush::Ground(pit) => (FLOOR, pit),
            Brush::Terrain(terrain @ (Terrain::Floor | Terrain::Wall | Terrain::Gate)) => {
                (Cell { terrain, item: None }.to_char(), Ground::Plain)
            }
            Brush::Terrain(terrain) => (Cell { terrain, ..cell }.to_char(), footing),
            Brush::MaybeCrate => (MAYBE_CRATE, footing),
            Brush::Spawn => match self.spawns().len() {
                MAX_SEATS => return,
                _ => (self.number_new_spawn(), footing),
            },
            Brush::Item(item) => {
                let terrain = if cell.terrain == Terrain::Crate { Terrain::Crate } else { Terrain::Floor };
                (Cell { terrain, item: Some(item) }.to_char(), footing)
            }
            Brush::Monster(_) => (if cell.terrain == Terrain::Floor { object } else { FLOOR }, footing),
        };
        self.put(tile, object, ground);
        let has_room = self.cell(tile).terrain == Terrain::Floor && ground != Ground::Pit;
        if !has_room || matches!(brush, Brush::ERASER | Brush::Spawn | Brush::Monster(_)) {
            self.monsters.retain(|monster| monster.tile != tile);
        }
        if let Brush::Monster(kind) = brush
            && self.monsters.len() < MAX_MONSTERS
        {
            self.monsters.push(Monster::new(kind, tile));
        }
    }

    /// Takes away whatever would stop someone standing on the tile.
    pub(super) fn make_room(&mut self, tile: Tile) {
        let is_open = self.cell(tile).terrain == Terrain::Floor && !self.is_maybe_crate(tile);
        self.put(tile, if is_open { self.object(tile) } else { FLOOR }, footing(self.ground(tile)));
    }

    /// Moves all that the file places by its tile, rather than draws. `None` takes it away.
    pub(super) fn move_pieces(&mut self, moved: impl Fn(Tile) -> Option<Tile>) {
        self.monsters.retain_mut(|monster| moved(monster.tile).map(|tile| monster.tile = tile).is_some());
        self.events.retain_mut(|event| event.move_triggers(&moved) && event.move_targets(&moved));
    }

    /// Ground goes in the layout itself where it can, unless the file keeps it apart.
    pub(super) fn put(&mut self, tile: Tile, object: char, ground: Ground) {
        if (object, ground) == (self.object(tile), self.ground(tile)) {
            return;
        }
        let is_on_top = object == FLOOR && !self.has_under && ground != Ground::Plain;
        let under = if is_on_top { Ground::Plain } else { ground };
        self.top[tile] = if is_on_top { ground.to_char() } else { object };
        if Ground::from_char(self.under[tile]).unwrap_or_default() != under {
            self.under[tile] = under.to_char();
        }
    }

    fn number_new_spawn(&mut self) -> char {
        let spawns = self.spawns();
        let Some(index) = self.moving.erased.pop() else {
            self.moving.painted += 1;
            return spawn_character(spawns.len());
        };
        if let Some(&stand_in) = spawns.get(index) {
            self.top[stand_in] = spawn_character(spawns.len());
        }
        spawn_character(index)
    }

    /// A layout needs one spawn.
    fn remove_spawn(&mut self, tile: Tile) {
        let mut spawns = self.spawns();
        let Some(index) = spawns.iter().position(|&spawn| spawn == tile).filter(|_| spawns.len() > 1) else {
            return;
        };
        self.put(tile, FLOOR, self.ground(tile));
        spawns.swap_remove(index);
        self.number_spawns(spawns);
        match self.moving.painted {
            0 => self.moving.erased.push(index),
            _ => self.moving.painted -= 1,
        }
    }

    pub(super) fn number_spawns(&mut self, spawns: Vec<Tile>) {
        spawns.into_iter().enumerate().for_each(|(index, tile)| self.put_spawn(tile, index));
    }

    pub(super) fn put_spawn(&mut self, tile: Tile, index: usize) {
        self.put(tile, spawn_character(index), footing(self.ground(tile)));
    }
}
