//! Hiding items in crates, so that each spawn's part of the map gets the same ones.

use super::Share;
use crate::rules::bfs_solver::Distances;
use crate::rules::{Cell, Item, Map, Tile};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

pub fn hide_items<R: Rng + Clone>(
    map: &mut Map,
    spawns: &[Tile],
    chance: Share,
    weights: &[(Item, u32)],
    rng: &mut R,
) {
    let (mut parts, mut shared) = divide(map, spawns);
    // Parts are sorted by distance, so one shuffle for all puts like items at like distances.
    for part in &mut parts {
        part.shuffle(&mut rng.clone());
    }
    shared.shuffle(rng);
    let owned: usize = parts.iter().map(Vec::len).sum();
    let for_parts = chance.of(owned);
    // Rounding at random keeps the average at `chance` while every part gets the same number.
    let fair_share = (for_parts + rng.random_range(0..parts.len())) / parts.len();
    let each = parts.iter().map(Vec::len).fold(fair_share, usize::min);
    let mut deck = std::iter::from_fn(|| {
        weights.choose_weighted(rng, |&(_, weight)| weight).ok().map(|&(item, _)| item)
    });
    let hand: Vec<Item> = deck.by_ref().take(each).collect();

    for (&tile, &item) in parts.iter().flat_map(|part| part.iter().zip(&hand)) {
        map.cells[tile].item = Some(item);
    }
    // What the smallest part had no crates for goes to shared crates, and then round the parts in turn.
    let owed = if chance.0 == Share::WHOLE { for_parts } else { fair_share * parts.len() };
    let rest = chance.of(shared.len()) + owed - each * parts.len();
    let longest = parts.iter().map(Vec::len).max().unwrap_or(0);
    let spare = (each..longest).flat_map(|nth| parts.iter().filter_map(move |part| part.get(nth)));
    for (&tile, item) in shared.iter().chain(spare).take(rest).zip(deck) {
        map.cells[tile].item = Some(item);
    }
}

/// Each spawn's nearest empty crates, nearest first, and those that no one spawn is nearest to.
fn divide(map: &Map, spawns: &[Tile]) -> (Vec<Vec<Tile>>, Vec<Tile>) {
    let distances: Vec<Distances> =
        spawns.iter().map(|&spawn| Distances::without_crates(spawn, map)).collect();
    let mut parts = vec![Vec::new(); spawns.len()];
    let mut shared = Vec::new();
    for tile in map.cells.tiles().filter(|&tile| map.cells[tile] == Cell::CRATE && !map.is_pit(tile)) {
        let least = distances.iter().filter_map(|from| from.steps_to(tile)).min();
        let mut nearest =
            (0..spawns.len()).filter(|&part| least.is_some() && distances[part].steps_to(tile) == least);
        match (nearest.next(), nearest.next()) {
            (Some(part), None) => parts[part].push(tile),
            _ => shared.push(tile),
        }
    }
    for ((part, from), spawn) in parts.iter_mut().zip(&distances).zip(spawns) {
        part.sort_by_cached_key(|&tile| {
            (from.steps_to(tile), tile.x.abs_diff(spawn.x), tile.y.abs_diff(spawn.y))
        });
    }
    (parts, shared)
}
