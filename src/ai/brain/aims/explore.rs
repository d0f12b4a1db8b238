//! In the dark: going to look at whatever has been unlit for longest.

use super::{Distances, Offer, Situation};
use crate::ai::Intent;
use crate::rules::{SECOND, Ticks, Tile, bfs_solver};

/// Tiles that were lit within this long of each other are as worth a look, so it takes the nearest.
const ABOUT_AS_LONG: Ticks = 5 * SECOND;

pub fn offers(situation: &Situation, distances: &mut Distances) -> Vec<Offer> {
    if situation.view.settings.sight == 0 {
        return Vec::new();
    }
    distances.refresh(situation, std::iter::once_with(|| longest_unlit(situation)).flatten());
    distances.approach(situation, Intent::Explore, situation.weights.explore)
}

fn longest_unlit(Situation { view, me, recall, .. }: &Situation) -> Vec<Tile> {
    let mut tiles = bfs_solver::Distances::through_crates(me.tile, view.map).order;
    let oldest = tiles.iter().map(|&tile| recall.lit_at[tile]).min().unwrap_or(0);
    let latest = if oldest == 0 { 0 } else { oldest + ABOUT_AS_LONG };
    tiles.retain(|&tile| recall.lit_at[tile] <= latest && recall.lit_at[tile] <= view.round.tick);
    tiles
}
