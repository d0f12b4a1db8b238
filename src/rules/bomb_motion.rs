//! Bombs on the move: sliding from a kick, flying from a punch.

use super::movement::is_free;
use super::{Bomb, Bombs, Dir, Event, Events, Map, Motion, Players, Round, Seat, Settings, Ticks, Tile};

pub const FLIGHT_PER_TILE: Ticks = 8;

pub(super) fn has_room(tile: Tile, map: &Map, players: &Players, bombs: &Bombs) -> bool {
    is_free(tile, map, bombs) && !players.stands_on(tile)
}

/// Starts the bomb resting on `tile` sliding, if it can. Returns it as it was.
pub fn kick(
    tile: Tile,
    dir: Dir,
    seat: Seat,
    now: Ticks,
    map: &Map,
    players: &Players,
    bombs: &mut Bombs,
) -> Option<Bomb> {
    let can_slide = has_room(tile.step(dir), map, players, bombs);
    let bomb = bombs.at_mut(tile).filter(|bomb| can_slide && !bomb.is_moving())?;
    let before = *bomb;
    bomb.motion = Motion::Sliding { dir, centred_at: now };
    bomb.handler = seat;
    Some(before)
}

pub fn punch(bomb: &mut Bomb, dir: Dir, seat: Seat, now: Ticks, settings: &Settings, map: &Map) {
    bomb.handler = seat;
    launch(bomb, dir, settings.punch_distance, 0, now, map);
}

/// A bomb that leaves the map comes back in on the far side.
fn launch(bomb: &mut Bomb, dir: Dir, tiles: u8, bounces: u16, now: Ticks, map: &Map) {
    let Tile { x, y } = bomb.tile.stride(dir, tiles.into());
    bomb.tile = Tile::new(x.rem_euclid(map.cells.width()), y.rem_euclid(map.cells.height()));
    let lands_at = now + Ticks::from(tiles) * FLIGHT_PER_TILE;
    bomb.motion = Motion::Flying { dir, tiles, lands_at, bounces };
}

pub fn move_bombs(
    settings: &Settings,
    round: &Round,
    map: &Map,
    players: &Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let now = round.tick;
    let mut index = 0;
    while let Some(&bomb) = bombs.live.get(index) {
        match bomb.motion {
            Motion::Sliding { dir, centred_at }
                if now == centred_at || now == centred_at + settings.slide / 2 =>
            {
                let ahead = bomb.tile.step(dir);
                if !has_room(ahead, map, players, bombs) {
                    bombs.live[index].motion = Motion::Resting;
                } else if now > centred_at {
                    let motion = Motion::Sliding { dir, centred_at: centred_at + settings.slide };
                    bombs.live[index] = Bomb { tile: ahead, motion, ..bomb };
                }
            }
            Motion::Flying { dir, lands_at, bounces, .. } if now >= lands_at => {
                events.push(Event::Bounced { tile: bomb.tile });
                if has_room(bomb.tile, map, players, bombs) {
                    bombs.live[index].motion = Motion::Resting;
                } else if bounces < map.cells.width().max(map.cells.height()) as u16 {
                    launch(&mut bombs.live[index], dir, 1, bounces + 1, now, map);
                } else {
                    // A whole lap found nowhere to land.
                    bombs.live.remove(index);
                    events.push(Event::Swallowed { bomb: bomb.id });
                    continue;
                }
            }
            _ => {}
        }
        index += 1;
    }
}
