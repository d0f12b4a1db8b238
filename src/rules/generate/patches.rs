//! Laying ground in a maze: pairs of warps, runs of belt, and patches of pit and ice.

use super::symmetry::Twins;
use super::{Share, Symmetry};
use crate::rules::{Dir, Grid, Ground, Map, Sign, Tile};
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};
use std::ops::RangeInclusive;

const PIT_PATCH: RangeInclusive<usize> = 2..=5;
const ICE_PATCH: RangeInclusive<usize> = 6..=16;
const BELT_RUN: RangeInclusive<usize> = 3..=7;
/// A pit is dug only if the way round it is found within this many tiles.
const DETOUR: usize = 80;

/// Each share is a limit: a maze may have room for less.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GroundShares {
    pub ice: Share,
    pub belts: Share,
    pub pits: Share,
    pub warp_pairs: usize,
    /// Of the crates.
    pub barrels: Share,
}

struct Site<'a, R> {
    map: &'a Map,
    symmetry: Symmetry,
    rng: &'a mut R,
    ground: Grid<Ground>,
    /// Tiles that stay plain.
    is_kept: Grid<bool>,
}

pub fn lay(
    map: Map,
    shares: &GroundShares,
    clearings: &[Tile],
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Map {
    let (ground, is_kept) = (map.cells.same_size(Ground::Plain), map.cells.same_size(false));
    let mut site = Site { map: &map, symmetry, rng, ground, is_kept };
    clearings.iter().for_each(|&tile| site.keep(tile));
    let open = map.cells.tiles().filter(|&tile| map.is_floor(tile)).count();
    site.place_warps(shares.warp_pairs);
    site.fill(shares.pits.at_most(open), |site, start, left| site.grow(Ground::Pit, PIT_PATCH, start, left));
    site.fill(shares.belts.at_most(open), Site::run_belt);
    site.fill(shares.ice.at_most(open), |site, start, left| site.grow(Ground::Ice, ICE_PATCH, start, left));
    let ground = site.ground;
    Map::new(map.cells, ground)
}

impl<R: Rng> Site<'_, R> {
    fn keep(&mut self, tile: Tile) {
        for twin in self.symmetry.twins(tile, self.map) {
            self.is_kept[twin] = true;
        }
    }

    fn is_free(&self, tile: Tile) -> bool {
        self.map.is_floor(tile) && self.ground[tile] == Ground::Plain && !self.is_kept[tile]
    }

    fn free_twins(&mut self) -> Vec<Twins> {
        let free = Vec::from_iter(self.map.cells.tiles().filter(|&tile| self.is_free(tile)));
        self.symmetry.shuffled_twins(free.into_iter(), self.map, self.rng)
    }

    /// A mirror has a place for one pair only on an axis, and elsewhere takes two pairs at once.
    fn place_warps(&mut self, pairs: usize) {
        if pairs == 0 {
            return;
        }
        let mut groups = self.free_twins();
        if self.symmetry == Symmetry::None {
            groups =
                groups.chunks_exact(2).map(|pair| Twins::from_slice(&[pair[0][0], pair[1][0]])).collect();
        }
        let far_enough = self.map.cells.width().min(self.map.cells.height()) as u32 / 2;
        groups.sort_by_key(|group| (group[0].manhattan(group[group.len() - 1]) < far_enough, group.len()));
        let mut signs = &Sign::ALL[..pairs];
        for group in groups {
            let is_apart =
                |&tile: &Tile| self.is_free(tile) && group.iter().all(|&other| other.manhattan(tile) != 1);
            let Some((taken, rest)) = signs.split_at_checked(group.len() / 2) else { continue };
            if taken.is_empty() || !group.iter().all(is_apart) {
                continue;
            }
            signs = rest;
            for (nth, &tile) in group.iter().enumerate() {
                self.ground[tile] = Ground::Warp(taken[nth.min(group.len() - 1 - nth)]);
                tile.neighbours().into_iter().for_each(|beside| self.keep(beside));
            }
        }
    }

    /// Starts a patch on tile after tile until `left` are covered. `patch` returns the tiles that it covered.
    fn fill(&mut self, mut left: usize, patch: impl Fn(&mut Self, Tile, usize) -> Vec<Tile>) {
        for twins in if left > 0 { self.free_twins() } else { Vec::new() } {
            if left > 0 && self.is_free(twins[0]) {
                let covered = patch(self, twins[0], left);
                left -= covered.len();
            }
        }
    }

    fn undo(&mut self, covered: &mut Vec<Tile>, from: usize) {
        covered.drain(from..).for_each(|tile| self.ground[tile] = Ground::Plain);
    }

    fn grow(&mut self, ground: Ground, sizes: RangeInclusive<usize>, start: Tile, most: usize) -> Vec<Tile> {
        let (mut wanted, mut fringe, mut covered) = (self.rng.random_range(sizes), vec![start], Vec::new());
        while wanted > 0 && !fringe.is_empty() {
            let tile = fringe.swap_remove(self.rng.random_range(0..fringe.len()));
            let (twins, before) = (self.symmetry.twins(tile, self.map), covered.len());
            if !self.is_free(tile) || before + twins.len() > most {
                continue;
            }
            let is_whole = twins.into_iter().all(|twin| {
                self.ground[twin] = ground;
                covered.push(twin);
                ground != Ground::Pit || self.has_way_round(twin)
            });
            if is_whole {
                wanted -= 1;
                fringe.extend(tile.neighbours());
            } else {
                self.undo(&mut covered, before);
            }
        }
        if !start.neighbours().into_iter().any(|beside| self.ground[beside] == ground) {
            self.undo(&mut covered, 0);
        }
        covered
    }

    /// Whether the tiles beside a new pit can still be walked between, without help from a warp.
    fn has_way_round(&self, pit: Tile) -> bool {
        let is_firm = |tile: &Tile| self.map.is_floor(*tile) && self.ground[*tile] != Ground::Pit;
        let banks = Vec::from_iter(pit.neighbours().into_iter().filter(is_firm));
        let mut reached = Vec::from_iter(banks.first().copied());
        for expanded in 0..DETOUR {
            if banks.iter().all(|bank| reached.contains(bank)) {
                return true;
            }
            let Some(tile) = reached.get(expanded) else { break };
            let new = Vec::from_iter(
                tile.neighbours().into_iter().filter(|next| is_firm(next) && !reached.contains(next)),
            );
            reached.extend(new);
        }
        false
    }

    fn run_belt(&mut self, start: Tile, most: usize) -> Vec<Tile> {
        let (length, mut dirs, mut covered) = (self.rng.random_range(BELT_RUN), Dir::ALL, Vec::new());
        dirs.shuffle(self.rng);
        for dir in dirs {
            let mut laid = 0;
            while laid < length && self.lay_belt(start.stride(dir, laid as i16), dir, most, &mut covered) {
                laid += 1;
            }
            if laid >= *BELT_RUN.start() {
                break;
            }
            self.undo(&mut covered, 0);
        }
        covered
    }

    /// Returns whether it could. A belt cannot cross an axis, where it would have to run both ways.
    fn lay_belt(&mut self, tile: Tile, dir: Dir, most: usize, covered: &mut Vec<Tile>) -> bool {
        let (images, twins) =
            (Vec::from_iter(self.symmetry.images(tile, dir, self.map)), self.symmetry.twins(tile, self.map));
        let fits = self.is_free(tile)
            && covered.len() + twins.len() <= most
            && self.ground[tile.step(dir)] != Ground::Belt(dir.opposite())
            && images.iter().all(|&(image, turned)| image != tile || turned == dir);
        if fits {
            covered.extend(twins);
            images.into_iter().for_each(|(image, turned)| self.ground[image] = Ground::Belt(turned));
        }
        fits
    }
}
