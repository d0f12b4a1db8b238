//! An entity for each player, bomb and item, kept in step with the round by a stable key.

use crate::rules::{BombId, Bombs, Item, Map, Players, Seat, Tile};
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use std::hash::Hash;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reconcile_players, reconcile_bombs, reconcile_items).in_set(Reconcile));
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Reconcile;

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlayerEntity(pub Seat);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct BombEntity(pub BombId);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub struct ItemEntity(pub Tile, pub Item);

/// Spawns and despawns until there is exactly one entity for each wanted key.
pub fn reconcile<Key: Component + Copy + Eq + Hash>(
    commands: &mut Commands,
    existing: &Query<(Entity, &Key)>,
    wanted: impl Iterator<Item = Key>,
) {
    let mut missing: HashSet<Key> = wanted.collect();
    for (entity, key) in existing {
        if !missing.remove(key) {
            commands.entity(entity).despawn();
        }
    }
    commands.spawn_batch(missing);
}

fn reconcile_players(
    mut commands: Commands,
    existing: Query<(Entity, &PlayerEntity)>,
    players: Res<Players>,
) {
    reconcile(&mut commands, &existing, (0..players.0.len()).map(PlayerEntity));
}

fn reconcile_bombs(mut commands: Commands, existing: Query<(Entity, &BombEntity)>, bombs: Res<Bombs>) {
    reconcile(&mut commands, &existing, bombs.live.iter().map(|bomb| BombEntity(bomb.id)));
}

fn reconcile_items(mut commands: Commands, existing: Query<(Entity, &ItemEntity)>, map: Res<Map>) {
    reconcile(&mut commands, &existing, map.loose_items().map(|(tile, item)| ItemEntity(tile, item)));
}
