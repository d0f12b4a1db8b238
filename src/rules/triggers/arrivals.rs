//! Putting a trigger's things on the map: where, after what warning, and once what is out of the way.

use super::{Mark, Placing, Status, Thing, Triggers};
use crate::rules::bfs_solver::dig_from;
use crate::rules::bomb_motion::has_room;
use crate::rules::closing::{WARNING, drop_wall};
use crate::rules::monsters::MAX_MONSTERS;
use crate::rules::{
    Bomb, Bombs, Cell, Event, Events, Flames, Ground, Map, Monsters, NOBODY, Players, Round, Secrets,
    Terrain, Tile,
};

/// More wait their turn, which bounds the work of a tick.
const MAX_LIT_BOMBS: usize = 200;
/// A monster that comes by chance comes further than this from every player, if there is room.
const CLEARANCE: u32 = 3;

/// The parts that an arrival looks at or changes.
pub struct Scene<'a> {
    pub players: &'a Players,
    pub flames: &'a Flames,
    pub round: &'a mut Round,
    pub secrets: &'a mut Secrets,
    pub map: &'a mut Map,
    pub bombs: &'a mut Bombs,
    pub monsters: &'a mut Monsters,
    pub events: &'a mut Events,
}

impl Triggers {
    pub(super) fn land_marks(&mut self, scene: &mut Scene) {
        for (trigger, status) in self.all.iter().zip(&mut self.statuses) {
            if let Some(thing) = trigger.thing() {
                status.marks.retain(|mark| mark.due > scene.round.tick || !scene.settle(thing, mark.tile));
            }
        }
    }

    /// Things that are still waiting stand in for new ones, so that marks cannot pile up without end. `free` is shared by all
    /// that happen in a tick. `None` if there is nowhere.
    pub(super) fn choose_tiles(
        &self,
        index: usize,
        scene: &Scene,
        free: &mut Option<Vec<Tile>>,
    ) -> Option<Vec<Tile>> {
        let waiting = || self.statuses[index].marks.iter().filter(|mark| mark.due <= scene.round.tick);
        match &self.all[index].put {
            None => Some(Vec::new()),
            Some((_, Placing::At(tiles))) => {
                Some(tiles.iter().copied().filter(|&tile| waiting().all(|mark| mark.tile != tile)).collect())
            }
            &Some((thing, Placing::Anywhere(count))) => {
                let free = free.get_or_insert_with(|| self.free_tiles(scene));
                let is_far = |tile: &Tile| {
                    scene
                        .players
                        .0
                        .iter()
                        .all(|player| !player.is_alive() || player.tile.manhattan(*tile) > CLEARANCE)
                };
                let mut take = || {
                    let far =
                        matches!(thing, Thing::Monster(_)).then(|| free.iter().rposition(is_far)).flatten();
                    far.map(|place| free.remove(place)).or_else(|| free.pop())
                };
                let wanted = count.saturating_sub(waiting().count());
                Some(Vec::from_iter(std::iter::from_fn(&mut take).take(wanted)))
                    .filter(|tiles| !tiles.is_empty())
            }
        }
    }

    /// In the dice's order. Only those that a player could dig to count, or a wave might land behind the gate that its
    /// end opens.
    fn free_tiles(&self, scene: &Scene) -> Vec<Tile> {
        let Scene { players, flames, map, bombs, monsters, round, secrets, .. } = scene;
        let starts = players.0.iter().filter(|player| player.is_in()).map(|player| player.tile);
        let mut is_free = dig_from(starts, map);
        let marks = self.statuses.iter().flat_map(|status| &status.marks).map(|mark| mark.tile);
        let taken = marks.chain(self.on_show(map).map(|(_, tile, _)| tile)).chain(round.crown);
        taken.chain(monsters.living().map(|monster| monster.tile)).for_each(|tile| is_free[tile] = false);
        let mut free = Vec::from_iter(map.cells.tiles().filter(|&tile| {
            is_free[tile]
                && map.cells[tile] == Cell::FLOOR
                && !matches!(map.ground(tile), Ground::Warp(_) | Ground::Exit)
                && has_room(tile, map, players, bombs)
                && !flames.burns(tile)
        }));
        free.sort_by_cached_key(|&tile| secrets.dice(round).for_free_tile(tile));
        free
    }
}

impl Status {
    /// Puts `thing` on `tile`, or marks the tile for it. What is there from the start needs no warning.
    pub(super) fn send(&mut self, thing: Thing, tile: Tile, scene: &mut Scene) {
        let now = scene.round.tick;
        let warning = if thing.is_announced() && now > 0 { WARNING } else { 0 };
        let is_done = if warning == 0 { scene.settle(thing, tile) } else { scene.can_skip(thing, tile) };
        self.marks.extend((!is_done).then_some(Mark { tile, due: now + warning }));
    }
}

pub(super) fn is_clear(
    thing: Thing,
    tile: Tile,
    map: &Map,
    players: &Players,
    bombs: &Bombs,
    flames: &Flames,
    monsters: &Monsters,
) -> bool {
    let is_empty = || {
        has_room(tile, map, players, bombs)
            && !flames.burns(tile)
            && monsters.living().all(|monster| monster.tile != tile)
    };
    match thing {
        Thing::FLOOR | Thing::WALL => true,
        Thing::Item(_) => map.is_floor(tile) && map.cells[tile].item.is_none(),
        Thing::Terrain(_) => map.cells[tile].item.is_none() && is_empty(),
        Thing::LitBomb { .. } => {
            is_empty() && bombs.live.iter().filter(|bomb| bomb.owner == NOBODY).count() < MAX_LIT_BOMBS
        }
        Thing::Monster(_) => is_empty() && monsters.living().count() < MAX_MONSTERS,
    }
}

impl Scene<'_> {
    /// Whether it is there already, or never can be. Nothing undoes the closing walls.
    fn can_skip(&self, thing: Thing, tile: Tile) -> bool {
        let cell = self.map.cells[tile];
        let is_there = thing == Thing::Terrain(cell.terrain) || Some(thing) == cell.item.map(Thing::Item);
        is_there || cell == Cell::WALL && self.round.closing.fallen().iter().any(|wall| wall.tile == tile)
    }

    /// Returns false if it has to wait.
    fn settle(&mut self, thing: Thing, tile: Tile) -> bool {
        if self.can_skip(thing, tile) {
            return true;
        }
        let is_clear = is_clear(thing, tile, self.map, self.players, self.bombs, self.flames, self.monsters);
        if is_clear {
            self.put(thing, tile);
        }
        is_clear
    }

    fn put(&mut self, thing: Thing, tile: Tile) {
        let (now, over) = (self.round.tick, self.map.terrain(tile));
        match thing {
            Thing::Terrain(terrain) => self.replace(tile, terrain),
            Thing::Item(item) => self.map.cells[tile].item = Some(item),
            Thing::LitBomb { range, fuse } => {
                _ = self.bombs.place(Bomb::plain(NOBODY, tile, range, now + fuse))
            }
            Thing::Monster(breed) => self.monsters.add(breed, tile, now),
        }
        self.events.push(Event::Arrived { tile, thing, over });
    }

    fn replace(&mut self, tile: Tile, terrain: Terrain) {
        let crates = self.round.crates_left + usize::from(terrain.is_crate());
        self.round.crates_left = crates - usize::from(self.map.is_crate(tile));
        self.map.cells[tile] = Cell { terrain, item: self.secrets.take_hidden(tile) };
        if terrain == Terrain::Wall {
            drop_wall(tile, self.map, self.bombs, self.events);
        }
        if terrain.is_wall() {
            self.round.unpaint(tile);
        }
    }
}
