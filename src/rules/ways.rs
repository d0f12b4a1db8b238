//! From here, where can a walker get, and when? Everything that plans a walk asks this, and a
//! property test holds it to what `movement` then does.

use super::movement::{belt_under, can_enter, move_player, pace, pending_warp};
use super::{Dir, Ground, HALF_TILE, Map, Player, Settings, SubTiles, TILE, Ticks, Tile, View};

/// How far past the centre of open ice someone who wants to stay put lets themselves slide.
const SKATE: SubTiles = TILE / 5;

/// Where on a tile a walker is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footing {
    pub tile: Tile,
    /// The side that they came in by. With `None` they are at the centre, where a warp has had its turn.
    pub side: Option<Dir>,
}

impl From<Tile> for Footing {
    fn from(tile: Tile) -> Self {
        Self { tile, side: None }
    }
}

impl Footing {
    pub fn of(player: &Player) -> Self {
        Self { tile: player.tile, side: player.lean().filter(|_| !player.has_warped).map(|(side, _)| side) }
    }

    /// Where the warp under it leads, if that has yet to be met.
    #[inline]
    pub fn warp(self, map: &Map) -> Option<Tile> {
        self.side.and_then(|_| map.grounds.warp_from(self.tile))
    }

    /// Every way on, whatever may stand at its end: a warp first, then steps in the given order.
    #[inline]
    pub fn ways(self, map: &Map, order: [Dir; 4]) -> impl Iterator<Item = Way> + use<> {
        let far = self.warp(map);
        let steps = order.into_iter().map(move |dir| Way {
            to: Self { tile: self.tile.step(dir), side: Some(dir.opposite()) },
            dir: Some(dir),
            needs_blocked: far.filter(|_| self.side != Some(dir)),
        });
        far.map(|far| Way { to: far.into(), dir: None, needs_blocked: None }).into_iter().chain(steps)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub to: Footing,
    /// `None` through a warp.
    pub dir: Option<Dir>,
    /// It leads over a warp's centre, so it is there only while something solid is on this far end.
    pub needs_blocked: Option<Tile>,
}

/// The tiles from whose centres a walker can come to stand on `tile` in one step, and perhaps a warp.
pub fn origins(tile: Tile, map: &Map) -> impl Iterator<Item = Tile> + use<> {
    let on_foot = map.grounds.warp_from(tile).is_none_or(|far| !map.may_open(far)).then_some(tile);
    let by_warp = map.grounds.warp_to(tile).filter(|&near| map.may_open(near));
    on_foot.into_iter().chain(by_warp).flat_map(Tile::neighbours)
}

/// Times are rounded up, so that a plan made with them is never late.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    /// From coming onto a tile to being on the next.
    pub per_tile: Ticks,
    /// From standing on a tile to being on the next.
    pub from_rest: Ticks,
}

impl Pace {
    fn at(speed: SubTiles) -> Self {
        // A player rarely stops exactly on a centre, which can cost one more tick.
        Self { per_tile: ticks_per_tile(speed), from_rest: (HALF_TILE / speed + 2) as Ticks }
    }

    fn exactly(per_tile: Ticks) -> Self {
        Self { per_tile, from_rest: per_tile / 2 + 1 }
    }
}

/// How one walker gets about.
#[derive(Clone, Copy, Debug)]
pub struct Gait {
    pub own: Pace,
    with_belt: Pace,
    against_belt: Pace,
    /// From coming onto a warp to being on the far one.
    to_warp: Ticks,
    pub is_ghost: bool,
}

impl Gait {
    pub fn of(player: &Player, settings: &Settings) -> Self {
        let speed = player.speed(settings);
        let [with_belt, against_belt] = on_belts(speed, settings).map(Pace::at);
        let to_warp = (HALF_TILE as Ticks).div_ceil(speed as Ticks);
        Self { own: Pace::at(speed), with_belt, against_belt, to_warp, is_ghost: player.is_ghost() }
    }

    /// For a walker that takes a whole number of ticks from centre to centre.
    pub fn exactly(per_tile: Ticks, settings: &Settings) -> Self {
        let own = Pace::exactly(per_tile);
        let speed = TILE / per_tile as SubTiles;
        let [with_belt, against_belt] = on_belts(speed, settings)
            .map(|pace| if pace == speed { own } else { Pace::exactly(ticks_per_tile(pace)) });
        Self { own, with_belt, against_belt, to_warp: per_tile - own.from_rest, is_ghost: false }
    }

    /// On `ground`, going `dir` or, with `None`, through its warp.
    #[inline]
    pub fn pace(&self, ground: Ground, dir: Option<Dir>) -> Pace {
        match (ground, dir) {
            (_, None) => Pace { per_tile: self.to_warp, from_rest: self.to_warp },
            (Ground::Belt(belt), Some(dir)) if belt == dir => self.with_belt,
            (Ground::Belt(belt), Some(dir)) if belt == dir.opposite() => self.against_belt,
            _ => self.own,
        }
    }

    /// How long after taking up `from` the walker can be at the end of `way`.
    #[inline]
    pub fn ticks(&self, from: Footing, way: Way, map: &Map) -> Ticks {
        let pace = self.pace(map.ground(from.tile), way.dir);
        if from.side.is_some() { pace.per_tile } else { pace.from_rest }
    }

    /// From taking up `footing` to the centre of its tile, going straight on.
    pub fn ticks_to_centre(&self, footing: Footing, map: &Map) -> Ticks {
        let pace = footing.side.map(|side| self.pace(map.ground(footing.tile), Some(side.opposite())));
        pace.map_or(0, |pace| pace.per_tile - pace.from_rest)
    }

    /// No step between two tiles that are not warps is quicker than this.
    pub fn quickest(&self, map: &Map) -> Ticks {
        if map.grounds.has_belts() { self.with_belt.per_tile } else { self.own.per_tile }
    }
}

fn on_belts(speed: SubTiles, settings: &Settings) -> [SubTiles; 2] {
    [Dir::Up, Dir::Down]
        .map(|dir| pace(speed, dir, settings.belts_carry_players.then_some(Dir::Up), settings))
}

pub fn ticks_per_tile(speed: SubTiles) -> Ticks {
    (TILE as Ticks).div_ceil(speed as Ticks)
}

fn pace_of(player: &Player, dir: Dir, settings: &Settings, map: &Map) -> SubTiles {
    pace(player.speed(settings), dir, belt_under(player.tile, settings, map), settings)
}

/// Exactly how many ticks `way` takes from where the player is, if it is clear.
pub fn ticks_from(player: &Player, way: Way, settings: &Settings, map: &Map) -> Ticks {
    let Some(dir) = way.dir else {
        let distance = player.lean().map_or(0, |(_, distance)| distance);
        return (distance as Ticks).div_ceil(player.speed(settings) as Ticks);
    };
    let to_lane = player.along(dir.clockwise()).abs();
    ((to_lane + HALF_TILE - player.along(dir)) / pace_of(player, dir, settings, map) + 1) as Ticks
}

/// The way to head for `tile`, and for how long, if one of the player's ways leads there and is clear now.
pub fn heading_for(player: &Player, tile: Tile, view: View) -> Option<(Dir, Ticks)> {
    let (footing, is_open) = (Footing::of(player), |tile| can_enter(player, tile, view.map, view.bombs));
    let way = footing
        .ways(view.map, Dir::ALL)
        .find(|way| way.to.tile == tile && !way.needs_blocked.is_some_and(is_open))?;
    let dir = way.dir.or(footing.side.map(Dir::opposite)).filter(|_| is_open(tile))?;
    Some((dir, ticks_from(player, way, view.settings, view.map)))
}

/// The way to the tile's centre, unless one more tick would overshoot it.
pub fn heading_for_centre(player: &Player, view: View) -> Option<Dir> {
    let (lean, distance) = player.lean()?;
    (distance >= pace_of(player, lean.opposite(), view.settings, view.map)).then_some(lean.opposite())
}

/// The way to head this tick, if any, so as to stay on the tile and near its centre.
pub fn heading_to_stay(player: &Player, view: View) -> Option<Dir> {
    let View { settings, map, bombs, .. } = view;
    if pending_warp(player, map).is_some() {
        return None;
    }
    let to_centre = heading_for_centre(player, view);
    if let Some(belt) = belt_under(player.tile, settings, map) {
        return to_centre.or((player.along(belt) > 0).then_some(belt.opposite()));
    }
    let Some(gliding) = player.gliding else { return to_centre };
    // Pressing against something solid stops a slide. In the open, one can only skate to and fro.
    let brakes = |&dir: &Dir| {
        !map.admits(player.tile.step(dir), player.is_ghost())
            && !move_player(&mut { *player }, Some(dir), settings, map, bombs).has_moved
    };
    match Dir::ALL.into_iter().find(brakes) {
        Some(brake) => to_centre.or(Some(brake)),
        None => to_centre
            .filter(|&dir| dir != gliding && (dir.crosses(gliding) || player.along(gliding) >= SKATE))
            .or((player.along(gliding) >= SKATE).then_some(gliding.opposite())),
    }
}
