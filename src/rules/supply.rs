//! Running out of bombs, which loses a quest that needs more.

use super::bfs_solver::Distances;
use super::triggers::{Trigger, When};
use super::{Bombs, Cell, Flames, Item, Map, Monsters, Outcome, Player, Players, Round, SECOND, Tile};

#[inline(always)]
pub fn check_supply(
    map: &Map,
    players: &Players,
    bombs: &Bombs,
    flames: &Flames,
    monsters: &Monsters,
    round: &mut Round,
) {
    let is_spent = |player: &Player| player.supply == Some(0) || player.supply.is_some() && !player.is_in();
    // Once a second, as the way out takes a search.
    if round.tick.is_multiple_of(SECOND)
        && !round.goal.is_battle()
        && players.0.iter().all(is_spent)
        && bombs.live.is_empty()
        && flames.all().is_empty()
        && round.outcome.is_none()
        && !round.triggers.may_put_bombs()
        && if round.is_exit_open { is_shut_in(map, players, round) } else { !round.is_cleared(monsters) }
    {
        round.is_out_of_bombs = true;
        round.outcome = Some(Outcome::Draw);
    }
}

/// Whether nobody could get to an exit by walking, waiting and stepping on switches.
fn is_shut_in(map: &Map, players: &Players, round: &Round) -> bool {
    let has_tricks = |player: &Player| player.mount.is_some() || player.is_ghost();
    if players.0.iter().any(has_tricks)
        || map.loose_items().any(|(_, item)| matches!(item, Item::Egg | Item::Ghost))
    {
        return false;
    }
    let (mut opened, mut pending) = (map.clone(), Vec::from_iter(round.triggers.pending()));
    loop {
        let starts = players.0.iter().filter(|player| player.is_in());
        let starts = starts.map(|player| player.comeback.map_or(player.tile, |comeback| comeback.near));
        let reaches =
            Vec::from_iter(starts.map(|start| Distances::from(start, &opened, |tile| opened.is_floor(tile))));
        let any_reached = |tiles: &[Tile]| {
            tiles.iter().any(|&tile| reaches.iter().any(|reach| reach.steps_to(tile).is_some()))
        };
        let can_happen = |trigger: &mut &Trigger| match &trigger.when {
            When::Time(_) => true,
            When::Step(tiles) => any_reached(tiles),
            When::Blast(_) | When::Wave(_) | When::CratesLeft(_) => false,
        };
        let tiles = Vec::from_iter(pending.extract_if(.., can_happen).flat_map(Trigger::opens));
        if tiles.is_empty() {
            return !any_reached(map.grounds.exits());
        }
        tiles.into_iter().for_each(|&tile| opened.cells[tile] = Cell::FLOOR);
    }
}
