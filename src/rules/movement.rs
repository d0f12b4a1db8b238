//! Walking: lanes, sliding round corners, and kicking what is in the way.

use super::bomb_motion::kick;
use super::{
    Bombs, Dir, Event, Events, HALF_TILE, Inputs, Item, MAX_SEATS, Map, Player, Players, Round, Secrets,
    Settings, SubTiles, TILE, Ticks, Tile,
};

/// Leaning this far towards the next lane is enough to be slid into it.
const CORNER_LEAN: SubTiles = TILE / 6;

pub fn move_players(
    settings: &Settings,
    round: &Round,
    secrets: &Secrets,
    inputs: &Inputs,
    map: &Map,
    players: &mut Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let mut kicking = [false; MAX_SEATS];
    for (player, input) in players.0.iter_mut().zip(inputs.0) {
        if let Some(pressed) = input.walk.filter(|_| player.is_active()) {
            let dir = player.steered(pressed);
            player.facing = dir;
            let pushing = walk(player, dir, player.speed(settings), map, bombs);
            kicking[player.seat] = pushing && player.kit.has(Item::Kick);
        }
    }
    if !kicking.contains(&true) {
        return;
    }
    // Kicks wait until everyone has moved, so that no seat sees a different board.
    for seat in players.in_turn(secrets, round, |player| kicking[player.seat]) {
        let Player { tile, facing, .. } = players.0[seat];
        if let Some(before) = kick(tile.step(facing), facing, seat, round.tick, map, players, bombs) {
            events.push(Event::Kicked { seat, before });
        }
    }
}

pub fn is_free(tile: Tile, map: &Map, bombs: &Bombs) -> bool {
    map.is_floor(tile) && bombs.at(tile).is_none()
}

/// Moves for one tick. Returns whether the player ends up pushing squarely against something.
pub fn walk(player: &mut Player, dir: Dir, speed: SubTiles, map: &Map, bombs: &Bombs) -> bool {
    let mut budget = speed;
    if let Some((lean, distance)) = player.lean().filter(|(lean, _)| lean.crosses(dir)) {
        let (ahead, beside) = (player.tile.step(dir), player.tile.step(lean));
        if is_free(ahead, map, bombs) || player.kit.has(Item::Kick) && bombs.at(ahead).is_some() {
            advance(player, lean.opposite(), distance.min(budget));
            if budget <= distance {
                return false;
            }
            budget -= distance;
        } else {
            if distance >= CORNER_LEAN && is_free(beside, map, bombs) && is_free(beside.step(dir), map, bombs)
            {
                advance(player, lean, budget);
            }
            return false;
        }
    }
    let to_centre = (-player.along(dir)).max(0);
    let blocked = budget > to_centre && !is_free(player.tile.step(dir), map, bombs);
    advance(player, dir, if blocked { to_centre } else { budget });
    blocked
}

fn advance(player: &mut Player, dir: Dir, distance: SubTiles) {
    let mut past_centre = player.along(dir) + distance;
    if past_centre > HALF_TILE {
        player.tile = player.tile.step(dir);
        past_centre -= TILE;
    }
    let (dx, dy) = dir.delta();
    player.offset = [dx, dy].map(|unit| SubTiles::from(unit) * past_centre);
}

/// How many ticks of walking `dir` put the player on the next tile, if it is free.
pub fn ticks_to_leave(player: &Player, dir: Dir, speed: SubTiles) -> Ticks {
    let to_lane = player.along(dir.clockwise()).abs();
    ((to_lane + HALF_TILE - player.along(dir)) / speed + 1) as Ticks
}

/// Rounded up, so that a plan made with it is never late.
pub fn ticks_per_tile(speed: SubTiles) -> Ticks {
    (TILE as Ticks).div_ceil(speed as Ticks)
}
