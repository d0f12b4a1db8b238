//! Running out of bombs, which loses a quest that needs more.

use super::bfs_solver::Distances;
use super::{Bombs, Flames, Item, Map, Monsters, Outcome, Player, Players, Round, SECOND};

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
        && (!round.is_cleared(monsters) || round.is_exit_open && is_shut_in(map, players, round))
    {
        round.is_out_of_bombs = true;
        round.outcome = Some(Outcome::Draw);
    }
}

/// Whether nobody could get to an exit, even if all that triggers can still open were open.
fn is_shut_in(map: &Map, players: &Players, round: &Round) -> bool {
    let has_tricks = |player: &Player| player.mount.is_some() || player.is_ghost();
    if players.0.iter().any(has_tricks)
        || map.loose_items().any(|(_, item)| matches!(item, Item::Egg | Item::Ghost))
    {
        return false;
    }
    let opened = round.triggers.opened(map, |trigger| !trigger.needs_blast());
    players.0.iter().filter(|player| player.is_in()).all(|player| {
        let start = player.comeback.map_or(player.tile, |comeback| comeback.near);
        let reach = Distances::from(start, &opened, |tile| opened.is_floor(tile));
        map.grounds.exits().iter().all(|&exit| reach.steps_to(exit).is_none())
    })
}
