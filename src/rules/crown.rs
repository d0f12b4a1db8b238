//! The crown: taking it, and losing it to any hit.

use super::bfs_solver::Distances;
use super::bomb_motion::has_room;
use super::nearest::nearest;
use super::{Bombs, Event, Events, Goal, Ground, Map, Player, Players, Round, Secrets, Tile};

/// Of the floor that someone can dig their way to, the nearest to where it is drawn, or else to the middle.
pub(super) fn starting_tile(map: &Map, players: &Players, round: &Round, secrets: &Secrets) -> Option<Tile> {
    // In half tiles, since the middle may be between two.
    let doubled = |tile: Tile| Tile::new(2 * tile.x, 2 * tile.y);
    let drawn = map.cells.tiles().find(|&tile| map.ground(tile) == Ground::Throne);
    let middle = drawn.map_or(Tile::new(map.cells.width() - 1, map.cells.height() - 1), doubled);
    let opened = round.triggers.opened(map);
    let in_reach = players.0.iter().flat_map(|player| Distances::through_crates(player.spawn, &opened).order);
    let floor = in_reach.filter(|&tile| map.is_floor(tile));
    floor.min_by_key(|&tile| (doubled(tile).manhattan(middle), secrets.dice_at(0).for_tile(tile)))
}

#[inline(always)]
pub fn pass_crown(
    secrets: &Secrets,
    map: &Map,
    bombs: &Bombs,
    round: &mut Round,
    players: &mut Players,
    events: &mut Events,
) {
    if round.goal != Goal::Crown {
        return;
    }
    let was_hit = |player: &&Player| events.0.iter().any(|event| event.victim() == Some(player.seat));
    if let Some(&Player { seat, tile, spawn, .. }) = players.crown_wearer().filter(was_hit) {
        let is_free = |tile| has_room(tile, map, players, bombs);
        round.crown = nearest(tile, map, secrets.dice(round), is_free).or(Some(spawn));
        players.0[seat].wears_crown = false;
        events.push(Event::Uncrowned { seat });
    }
    // A trigger has put something on it.
    if let Some(tile) = round.crown.filter(|&tile| !map.is_floor(tile)) {
        let is_free = |tile| has_room(tile, map, players, bombs);
        round.crown = nearest(tile, map, secrets.dice(round), is_free).or(round.crown);
    }
    let can_take = |player: &Player| {
        round.crown == Some(player.tile) && player.is_active() && round.tick >= player.protected_until
    };
    if let Some(seat) = players.in_turn(secrets, round, can_take).next() {
        (round.crown, players.0[seat].wears_crown) = (None, true);
        events.push(Event::Crowned { seat });
    }
}

impl Players {
    pub fn crown_wearer(&self) -> Option<&Player> {
        self.0.iter().find(|player| player.wears_crown)
    }
}
