//! A mount's hop or dash, as a quicker way along a route or as a way out when there is no other.

use super::flood::Runner;
use super::route::arrival;
use super::situation::Situation;
use crate::ai::pilot::Route;
use crate::rules::mounts::{DASH, TRICK};
use crate::rules::movement::can_enter;
use crate::rules::{Dir, Ground, Item, MountKind, Tile};

/// The way to do a trick that lands further along `route` than walking would get, if there is one.
pub fn shortcut(route: &Route, situation: &Situation) -> Option<Dir> {
    let per_tile = situation.runner.gait.own.per_tile;
    let saving = |(dir, landing): (Dir, Runner)| {
        let step = route.steps().find(|step| step.to.tile == situation.tile(landing.place))?;
        Some((step.entered.checked_sub(landing.since + per_tile)?, dir))
    };
    safe_landings(situation).filter_map(saving).max_by_key(|&(saved, _)| saved).map(|(_, dir)| dir)
}

pub fn escape(situation: &Situation) -> Option<Dir> {
    safe_landings(situation).min_by_key(|(_, landing)| landing.since).map(|(dir, _)| dir)
}

/// The bot as each trick that it can survive leaves it.
fn safe_landings<'a>(situation: &'a Situation) -> impl Iterator<Item = (Dir, Runner)> + 'a {
    let ways = Dir::ALL.into_iter().filter(|&dir| situation.can_do_trick(dir));
    let landings = ways.filter_map(|dir| Some((dir, landing(dir, situation)?)));
    landings.filter(|&(_, landing)| situation.peril(&situation.hazards, landing).is_some())
}

fn landing(dir: Dir, situation: &Situation) -> Option<Runner> {
    let Situation { me, now, .. } = *situation;
    match me.mount?.kind {
        MountKind::Hopper => Some(me.tile.stride(dir, 2))
            .filter(|&tile| is_harmless(tile, situation))
            .and_then(|tile| arrival(situation, tile, now + 1 + TRICK)),
        MountKind::Dasher => end_of_dash(dir, situation),
        MountKind::Muncher => None,
    }
}

/// Whether it has no skull, and no ground that would take the bot elsewhere.
fn is_harmless(tile: Tile, situation: &Situation) -> bool {
    let map = situation.view.map;
    map.loose_item(tile) != Some(Item::Skull)
        && !matches!(map.ground(tile), Ground::Belt(_) | Ground::Warp(_))
}

/// `None` if it would meet fire or anything else unwelcome on the way.
fn end_of_dash(dir: Dir, situation: &Situation) -> Option<Runner> {
    let Situation { me, now, view, real_bombs, runner, ref hazards, .. } = *situation;
    let line = (1..).map(|tiles| me.tile.stride(dir, tiles));
    let open = Vec::from_iter(line.take_while(|&tile| can_enter(me, tile, view.map, real_bombs)));
    let ends_at = now + 2 + (open.len() as u32 + 1) * runner.gait.own.per_tile / DASH;
    let is_clear = |&tile| {
        let place = situation.board.window.place(tile);
        is_harmless(tile, situation)
            && place.is_some_and(|place| !runner.is_caught(place, now, ends_at, hazards))
    };
    arrival(situation, *open.last()?, ends_at).filter(|_| open.iter().chain([&me.tile]).all(is_clear))
}
