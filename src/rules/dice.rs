//! Chance during play. The arithmetic is pinned here so that no dependency can alter a replay.

use super::{Player, Ticks, Tile};

/// Derives an unrelated number from a seed and a key (the SplitMix64 finaliser).
pub fn mix(seed: u64, key: u64) -> u64 {
    let mut bits = seed.wrapping_add(key.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// One tick's rolls. They are keyed by a player's spawn, so neither the seat nor the order of
/// rolling can change them.
#[derive(Clone, Copy)]
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64, tick: Ticks) -> Self {
        Self(mix(seed, tick.into()))
    }

    fn roll(self, spawn: Tile, nth: u64) -> u64 {
        mix(mix(self.0, (spawn.y as u64) << 16 | spawn.x as u64), nth)
    }

    /// No spawn has a row this large, so these rolls are apart from the players'.
    pub fn for_monster(self, index: usize) -> u64 {
        mix(self.0, 1 << 40 | index as u64)
    }

    /// Of several tiles that are as good, the lowest is taken.
    pub fn for_tile(self, tile: Tile) -> u64 {
        mix(self.0, 2 << 40 | (tile.y as u64) << 16 | tile.x as u64)
    }

    /// Triggers take the free tiles that are lowest.
    pub fn for_free_tile(self, tile: Tile) -> u64 {
        mix(self.0, 4 << 40 | (tile.y as u64) << 16 | tile.x as u64)
    }

    /// Which of so many `mounts` the player's egg holds.
    pub fn for_mount(self, player: &Player, mounts: usize) -> usize {
        (self.roll(player.spawn, 3 << 40) % mounts as u64) as usize
    }

    /// Of several players doing one thing in one tick, the lowest goes first.
    pub fn precedence(self, player: &Player) -> u64 {
        self.roll(player.spawn, 0)
    }

    /// The player's `nth` choice this tick among `options`.
    pub fn pick(self, player: &Player, nth: usize, options: usize) -> usize {
        (self.roll(player.spawn, nth as u64 + 1) % options as u64) as usize
    }
}
