//! A tick of a player's movement: lanes, sliding round corners, ice, belts, warps and kicks.

use super::bomb_motion::kick;
use super::mounts::{DASH, MountKind};
use super::{
    Bombs, Dir, Event, Events, Ground, GroundKind, HALF_TILE, Inputs, Item, MAX_SEATS, Map, Player, Players,
    Round, Secrets, Settings, SubTiles, TILE, Tile,
};

/// Leaning this far towards the next lane is enough to be slid into it.
const CORNER_LEAN: SubTiles = TILE / 6;

/// What came of a tick's movement.
#[derive(Clone, Copy, Default)]
pub struct Stride {
    pub has_moved: bool,
    met_centre: bool,
    /// Squarely against something.
    is_pushing: bool,
    warped_from: Option<Tile>,
}

#[inline(always)]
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
        let heading = input.walk.filter(|_| player.is_active()).map(|pressed| player.steered(pressed));
        let left = player.tile;
        let stride = match player.trick() {
            Some(MountKind::Dasher) => dash(player, settings, map, bombs),
            Some(MountKind::Hopper | MountKind::Muncher) => continue,
            None if heading.is_none() && map.grounds.is_plain() || !player.is_alive() => continue,
            None => move_player(player, heading, settings, map, bombs),
        };
        kicking[player.seat] = stride.is_pushing && heading.is_some() && player.kit.has(Item::Kick);
        if map.grounds.is_plain() {
            continue;
        }
        events.0.extend(stride.warped_from.map(|from| Event::Warped { from, to: player.tile }));
        let ground = map.ground(player.tile);
        if GroundKind::from(ground) != map.ground(left).into()
            && (ground == Ground::Ice || belt_under(player.tile, settings, map).is_some())
        {
            events.push(Event::Trod { seat: player.seat, ground });
        }
    }
    if !kicking.contains(&true) {
        return;
    }
    // Kicks wait until everyone has moved, so that no seat sees a different board.
    for seat in players.in_turn(secrets, round, |player| kicking[player.seat]) {
        let kicker = &players.0[seat];
        if let Some(before) =
            kick(kicker.tile.step(kicker.facing), kicker.facing, kicker, round.tick, map, players, bombs)
        {
            events.push(Event::Kicked { seat, before });
        }
    }
}

/// `heading` is the way they are trying to go, if any.
#[inline(always)]
pub fn move_player(
    player: &mut Player,
    heading: Option<Dir>,
    settings: &Settings,
    map: &Map,
    bombs: &Bombs,
) -> Stride {
    let belt = belt_under(player.tile, settings, map);
    player.facing = heading.unwrap_or(player.facing);
    let mut going = heading.or(player.gliding).filter(|_| player.is_active());
    let mut stride = Stride::default();
    if let Some(dir) = going {
        stride.walk(player, dir, pace(player.speed(settings), dir, belt, settings), map, bombs);
    }
    if map.grounds.is_plain() {
        return stride;
    }
    // Players keep to lanes, so a belt cannot also shift someone who is walking across it.
    if let Some(dir) = belt.filter(|dir| !stride.has_moved && going != Some(dir.opposite())) {
        stride.carry(player, dir, settings.belt_speed, map, bombs);
        going = Some(dir);
    }
    if let Some(to) =
        pending_warp(player, map).filter(|&to| stride.met_centre && can_enter(player, to, map, bombs))
    {
        stride.warped_from = Some(player.tile);
        (player.tile, player.offset, player.has_warped) = (to, [0, 0], true);
    }
    player.gliding = going.filter(|_| stride.has_moved && map.ground(player.tile) == Ground::Ice);
    stride
}

/// Several ticks' walk in one. A warp ends it too, as two in a line would keep it going for ever.
fn dash(player: &mut Player, settings: &Settings, map: &Map, bombs: &Bombs) -> Stride {
    for _ in 0..DASH {
        let dir = player.facing;
        let has_room = player.along(dir) < 0 || can_enter(player, player.tile.step(dir), map, bombs);
        let stride =
            if has_room { move_player(player, Some(dir), settings, map, bombs) } else { Stride::default() };
        if !has_room || stride.warped_from.is_some() {
            player.end_trick();
            return Stride { is_pushing: false, ..stride };
        }
    }
    Stride::default()
}

/// Whether the ground is moving a player who presses nothing.
pub fn drifts(player: &Player, settings: &Settings, map: &Map, bombs: &Bombs) -> bool {
    player.is_alive()
        && map.ground(player.tile) != Ground::Plain
        && (player.gliding.is_some() || move_player(&mut { *player }, None, settings, map, bombs).has_moved)
}

/// The way that a belt carries a player on this tile.
#[inline]
pub fn belt_under(tile: Tile, settings: &Settings, map: &Map) -> Option<Dir> {
    match map.ground(tile) {
        Ground::Belt(dir) if settings.belts_carry_players => Some(dir),
        _ => None,
    }
}

/// How fast someone with this speed goes in `dir`. Against a belt they keep at least a quarter of it.
#[inline]
pub fn pace(speed: SubTiles, dir: Dir, belt: Option<Dir>, settings: &Settings) -> SubTiles {
    match belt {
        Some(belt) if belt == dir => speed + settings.belt_speed,
        Some(belt) if belt == dir.opposite() => speed - settings.belt_speed.min(speed * 3 / 4),
        _ => speed,
    }
}

/// Where the warp under a player would send them from its centre.
#[inline]
pub fn pending_warp(player: &Player, map: &Map) -> Option<Tile> {
    map.grounds.warp_from(player.tile).filter(|&to| !player.has_warped && !map.is_wall(to))
}

#[inline]
pub fn can_enter(player: &Player, tile: Tile, map: &Map, bombs: &Bombs) -> bool {
    map.admits(tile, player.is_ghost()) && bombs.at(tile).is_none()
}

impl Stride {
    #[inline(always)]
    fn walk(&mut self, player: &mut Player, dir: Dir, speed: SubTiles, map: &Map, bombs: &Bombs) {
        if let Some((lean, distance)) = player.lean().filter(|(lean, _)| lean.crosses(dir)) {
            let (ahead, beside) = (player.tile.step(dir), player.tile.step(lean));
            let is_open = |tile| can_enter(player, tile, map, bombs);
            if !(is_open(ahead) || player.kit.has(Item::Kick) && bombs.at(ahead).is_some()) {
                if distance >= CORNER_LEAN && is_open(beside) && is_open(beside.step(dir)) {
                    self.advance(player, lean, speed);
                }
                return;
            }
        }
        self.is_pushing = self.carry(player, dir, speed, map, bombs);
    }

    /// Into the lane, and then along it. Returns whether something is in the way.
    #[inline(always)]
    fn carry(
        &mut self,
        player: &mut Player,
        dir: Dir,
        mut budget: SubTiles,
        map: &Map,
        bombs: &Bombs,
    ) -> bool {
        if let Some((lean, distance)) = player.lean().filter(|(lean, _)| lean.crosses(dir)) {
            self.advance(player, lean.opposite(), distance.min(budget));
            if budget <= distance {
                return false;
            }
            budget -= distance;
        }
        let to_centre = (-player.along(dir)).max(0);
        let is_blocked = budget > to_centre && !can_enter(player, player.tile.step(dir), map, bombs);
        self.advance(player, dir, if is_blocked { to_centre } else { budget });
        is_blocked
    }

    fn advance(&mut self, player: &mut Player, dir: Dir, distance: SubTiles) {
        let mut past_centre = player.along(dir) + distance;
        if past_centre > HALF_TILE {
            (player.tile, player.has_warped) = (player.tile.step(dir), false);
            past_centre -= TILE;
        }
        self.has_moved |= distance > 0;
        self.met_centre |= (0..distance).contains(&past_centre);
        let (dx, dy) = dir.delta();
        player.offset = [dx, dy].map(|unit| SubTiles::from(unit) * past_centre);
    }
}
