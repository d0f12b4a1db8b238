//! Bombs on the move: sliding from a kick, carried by a belt, flying from a punch or a throw.

use super::{
    Bomb, Bombs, Dir, Event, Events, Ground, Item, Map, Motion, NEVER, Player, Players, Round, Seat,
    Settings, Terrain, Ticks, Tile,
};

pub const FLIGHT_PER_TILE: Ticks = 8;

/// Whether a bomb or an item could rest here.
pub fn has_room(tile: Tile, map: &Map, players: &Players, bombs: &Bombs) -> bool {
    !map.is_pit(tile) && lets_bomb_in(tile, map, players, bombs)
}

fn lets_bomb_in(tile: Tile, map: &Map, players: &Players, bombs: &Bombs) -> bool {
    map.terrain(tile) == Terrain::Floor && bombs.at(tile).is_none() && !players.stands_on(tile)
}

/// Starts the bomb on `tile` sliding, if it can. Returns it as it was.
pub fn kick(
    tile: Tile,
    dir: Dir,
    kicker: &Player,
    now: Ticks,
    map: &Map,
    players: &Players,
    bombs: &mut Bombs,
) -> Option<Bomb> {
    let can_slide = lets_bomb_in(tile.step(dir), map, players, bombs);
    let bomb = bombs.at_mut(tile).filter(|bomb| can_slide && bomb.can_be_kicked())?;
    let before = *bomb;
    bomb.motion =
        Motion::Sliding { dir, centred_at: now, is_arriving: false, is_jelly: kicker.kit.has(Item::Jelly) };
    bomb.handler = kicker.seat;
    Some(before)
}

pub fn punch(bomb: &mut Bomb, dir: Dir, seat: Seat, now: Ticks, settings: &Settings, map: &Map) {
    bomb.handler = seat;
    launch(bomb, dir, settings.punch_distance, 0, now, map);
}

/// A bomb that leaves the map comes back in on the far side.
pub(super) fn launch(bomb: &mut Bomb, dir: Dir, tiles: u8, bounces: u16, now: Ticks, map: &Map) {
    let Tile { x, y } = bomb.tile.stride(dir, tiles.into());
    bomb.tile = Tile::new(x.rem_euclid(map.cells.width()), y.rem_euclid(map.cells.height()));
    let lands_at = now + Ticks::from(tiles) * FLIGHT_PER_TILE;
    bomb.motion = Motion::Flying { dir, tiles, lands_at, bounces };
}

/// The way that a belt can start to take a bomb from `tile`.
fn belt_onward(tile: Tile, map: &Map, is_clear: impl Fn(Tile) -> bool) -> Option<Dir> {
    let Ground::Belt(dir) = map.ground(tile) else { return None };
    is_clear(tile.step(dir)).then_some(dir)
}

/// Where belts take a bomb in at most `tiles` tiles, with no player or bomb in its way. `None` if into a pit.
pub fn carried_to(mut tile: Tile, tiles: u32, map: &Map) -> Option<Tile> {
    for _ in 0..tiles {
        let Some(dir) = belt_onward(tile, map, |ahead| map.terrain(ahead) == Terrain::Floor) else { break };
        tile = tile.step(dir);
    }
    (!map.is_pit(tile)).then_some(tile)
}

/// The next tick at which `move_bombs` does anything to this bomb, unless something else changes first.
pub fn next_move(
    bomb: &Bomb,
    now: Ticks,
    settings: &Settings,
    map: &Map,
    players: &Players,
    bombs: &Bombs,
) -> Ticks {
    let centre_or_edge =
        |centred_at, per_tile: Ticks| if centred_at > now { centred_at } else { centred_at + per_tile / 2 };
    match bomb.motion {
        Motion::Resting => belt_onward(bomb.tile, map, |ahead| lets_bomb_in(ahead, map, players, bombs))
            .map_or(NEVER, |_| now + 1),
        Motion::Sliding { centred_at, .. } => centre_or_edge(centred_at, settings.slide),
        Motion::Carried { centred_at, .. } => centre_or_edge(centred_at, settings.carry()),
        Motion::Flying { lands_at, .. } => lands_at,
    }
}

#[inline(always)]
pub fn move_bombs(
    settings: &Settings,
    round: &Round,
    map: &Map,
    players: &Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let (now, mut index) = (round.tick, 0);
    if map.grounds.is_plain() && !bombs.live.iter().any(Bomb::is_moving) {
        return;
    }
    while let Some(mut bomb) = bombs.live.get(index).copied() {
        let is_clear = |tile| lets_bomb_in(tile, map, players, bombs);
        match bomb.motion {
            Motion::Resting | Motion::Carried { .. } => {
                carry(&mut bomb, now, settings.carry(), map, is_clear)
            }
            Motion::Sliding { .. } => slide(&mut bomb, now, settings.slide, map, is_clear, events),
            Motion::Flying { dir, lands_at, bounces, .. } if now >= lands_at => {
                events.push(Event::Bounced { tile: bomb.tile });
                if is_clear(bomb.tile) {
                    bomb.motion = Motion::Resting;
                } else if bounces < map.cells.width().max(map.cells.height()) as u16 {
                    launch(&mut bomb, dir, 1, bounces + 1, now, map);
                } else {
                    // A whole lap found nowhere to land.
                    bombs.live.remove(index);
                    events.push(Event::Swallowed { bomb: bomb.id });
                    continue;
                }
            }
            Motion::Flying { .. } => {}
        }
        if map.is_pit(bomb.tile) && !bomb.is_airborne() {
            bombs.live.remove(index);
            events.push(Event::Plunged { bomb: bomb.id, tile: bomb.tile });
        } else {
            bombs.live[index] = bomb;
            index += 1;
        }
    }
}

/// Like a slide, it looks ahead at a tile's centre and again at its edge.
fn carry(bomb: &mut Bomb, now: Ticks, per_tile: Ticks, map: &Map, is_clear: impl Fn(Tile) -> bool) {
    match bomb.motion {
        Motion::Carried { dir, centred_at } if now == centred_at + per_tile / 2 => {
            if is_clear(bomb.tile.step(dir)) {
                (bomb.tile, bomb.motion) =
                    (bomb.tile.step(dir), Motion::Carried { dir, centred_at: centred_at + per_tile });
            } else {
                bomb.motion = Motion::Resting;
            }
        }
        Motion::Carried { centred_at, .. } if now != centred_at => {}
        _ => {
            bomb.motion = belt_onward(bomb.tile, map, is_clear)
                .map_or(Motion::Resting, |dir| Motion::Carried { dir, centred_at: now })
        }
    }
}

fn slide(
    bomb: &mut Bomb,
    now: Ticks,
    per_tile: Ticks,
    map: &Map,
    is_clear: impl Fn(Tile) -> bool,
    events: &mut Events,
) {
    let Motion::Sliding { mut dir, centred_at, is_arriving, is_jelly } = bomb.motion else { return };
    let is_centred = now == centred_at;
    if !is_centred && now != centred_at + per_tile / 2 {
        return;
    }
    if is_centred && is_arriving {
        if let Ground::Belt(turned) = map.ground(bomb.tile) {
            dir = turned;
        } else if let Some(to) = map.grounds.warp_from(bomb.tile).filter(|&to| is_clear(to)) {
            events.push(Event::Warped { from: std::mem::replace(&mut bomb.tile, to), to });
        }
    }
    let sliding = |dir, centred_at, is_arriving| Motion::Sliding { dir, centred_at, is_arriving, is_jelly };
    bomb.motion = match is_clear(bomb.tile.step(dir)) {
        true if is_centred => sliding(dir, centred_at, false),
        true => {
            bomb.tile = bomb.tile.step(dir);
            sliding(dir, centred_at + per_tile, true)
        }
        false if is_jelly && is_clear(bomb.tile.step(dir.opposite())) => {
            events.push(Event::Rebounded { tile: bomb.tile });
            sliding(dir.opposite(), now + (now - centred_at), false)
        }
        false => Motion::Resting,
    };
}
