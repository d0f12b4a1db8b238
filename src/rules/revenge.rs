//! Revenge: whoever is out rides a cart round the map's outermost tiles, and lobs bombs in.

use super::bomb_motion::launch;
use super::{
    Bomb, Bombs, Cause, Dir, Event, Events, HALF_TILE, Inputs, Life, Map, Players, Round, SECOND, Settings,
    SubTiles, TILE, Ticks, Tile,
};

/// From being put out to having a cart.
const BOARDING: Ticks = 2 * SECOND;
pub const CART_SPEED: SubTiles = 600;

/// In sub-tiles from the centre of tile [0, 0]. It is always on an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cart(pub [SubTiles; 2]);

fn axis(dir: Dir) -> usize {
    usize::from(matches!(dir, Dir::Up | Dir::Down))
}

impl Cart {
    /// On the edge that lies that way from `tile`.
    pub fn abreast_of(tile: Tile, edge: Dir, map: &Map) -> Self {
        Self::over(tile).moved(edge, SubTiles::MAX / 2, map)
    }

    fn over(tile: Tile) -> Self {
        Self([tile.x, tile.y].map(|tiles| SubTiles::from(tiles) * TILE))
    }

    fn moved(self, dir: Dir, by: SubTiles, map: &Map) -> Self {
        let (Self([x, y]), (dx, dy)) = (self, dir.delta());
        let shifted = |from: SubTiles, unit: i16, tiles: i16| {
            (from + SubTiles::from(unit) * by).clamp(0, SubTiles::from(tiles - 1) * TILE)
        };
        Self([shifted(x, dx, map.cells.width()), shifted(y, dy, map.cells.height())])
    }

    pub fn distance(self, other: Self) -> SubTiles {
        (self.0[0] - other.0[0]).abs() + (self.0[1] - other.0[1]).abs()
    }

    fn room(self, dir: Dir, map: &Map) -> SubTiles {
        self.distance(self.moved(dir, SubTiles::MAX / 2, map))
    }

    pub fn is_on(self, edge: Dir, map: &Map) -> bool {
        self.room(edge, map) == 0
    }

    fn nearest_edge(self, among: impl Iterator<Item = Dir>, map: &Map) -> Dir {
        among.min_by_key(|&dir| self.room(dir, map)).unwrap_or(Dir::Up)
    }

    /// The way that it lobs.
    pub fn inward(self, map: &Map) -> Dir {
        self.nearest_edge(Dir::ALL.into_iter(), map).opposite()
    }

    /// Pressing towards the far edge takes it there, round the nearer corner.
    fn driven(self, dir: Dir, map: &Map) -> Self {
        let beside = self.nearest_edge(Dir::ALL.into_iter().filter(|other| other.crosses(dir)), map);
        match self.is_on(beside, map) {
            true => self.moved(dir, CART_SPEED, map),
            false if self.is_on(dir, map) => self,
            false => self.moved(beside, CART_SPEED, map),
        }
    }

    /// The tile that its lobs are counted from: the wall under it, or the place of one outside the map.
    pub fn muzzle(self, map: &Map) -> Tile {
        let (inward, mut tiles) = (self.inward(map), self.0.map(|along| ((along + HALF_TILE) / TILE) as i16));
        // From a walled corner it would only lob along the wall.
        let (across, sides) = (1 - axis(inward), [map.cells.width(), map.cells.height()]);
        if map.is_wall(tiles.into()) && sides[across] > 2 {
            tiles[across] = tiles[across].clamp(1, sides[across] - 2);
        }
        let tile = Tile::from(tiles);
        if map.is_wall(tile) { tile } else { tile.step(inward.opposite()) }
    }
}

/// The bomb button lobs as far as a punch, and the item button one tile.
#[inline(always)]
pub fn ride_carts(
    settings: &Settings,
    round: &Round,
    inputs: &Inputs,
    map: &Map,
    players: &mut Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    if !settings.revenge {
        return;
    }
    let now = round.tick;
    for (player, input) in players.0.iter_mut().zip(inputs.0) {
        let Life::Dead { at, cause } = player.life else { continue };
        if cause == Cause::Forfeit
            || player.comeback.is_some()
            || now < at + BOARDING
            || round.closing.is_under_way(now)
        {
            player.cart = None;
            continue;
        }
        let cart = player.cart.get_or_insert_with(|| {
            Cart::abreast_of(player.tile, Cart::over(player.tile).inward(map).opposite(), map)
        });
        *cart = input.walk.map_or(*cart, |dir| cart.driven(dir, map));
        if (input.bomb || input.action) && bombs.live.iter().all(|bomb| bomb.owner != player.seat) {
            let mut bomb = Bomb::plain(player.seat, cart.muzzle(map), 1, now + settings.fuse);
            let tiles = if input.bomb { settings.punch_distance } else { 1 };
            launch(&mut bomb, cart.inward(map), tiles, 0, now, map);
            player.has_lobbed = true;
            events.0.extend(bombs.place(bomb).map(|bomb| Event::Placed { seat: player.seat, bomb }));
        }
    }
}
