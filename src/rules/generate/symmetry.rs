//! The sets of tiles that a symmetric map must treat alike.

use crate::rules::{Dir, Map, Tile};
use rand::{Rng, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    Mirror,
    Rotate,
    None,
}

/// A tile and its images, each once, in a fixed order.
pub type Twins = SmallVec<[Tile; 4]>;

impl Symmetry {
    /// A tile and a direction on it, then their images. On an axis, a tile comes more than once.
    pub(super) fn images(self, tile: Tile, dir: Dir, map: &Map) -> impl Iterator<Item = (Tile, Dir)> + use<> {
        self.images_within(tile, dir, [map.cells.width(), map.cells.height()])
    }

    pub fn images_within(
        self,
        tile: Tile,
        dir: Dir,
        [width, height]: [i16; 2],
    ) -> impl Iterator<Item = (Tile, Dir)> + use<> {
        let far = Tile::new(width - 1 - tile.x, height - 1 - tile.y);
        let across = if dir.crosses(Dir::Up) { dir.opposite() } else { dir };
        let images = [
            (tile, dir),
            (far, dir.opposite()),
            (Tile::new(far.x, tile.y), across),
            (Tile::new(tile.x, far.y), across.opposite()),
        ];
        let count = match self {
            Self::None => 1,
            Self::Rotate => 2,
            Self::Mirror => 4,
        };
        images.into_iter().take(count)
    }

    pub(super) fn twins(self, tile: Tile, map: &Map) -> Twins {
        let mut twins: Twins = self.images(tile, Dir::Up, map).map(|(twin, _)| twin).collect();
        twins.sort_unstable_by_key(|twin| (twin.y, twin.x));
        twins.dedup();
        twins
    }

    /// Groups a symmetric set of tiles into twins, in random order.
    pub(super) fn shuffled_twins(
        self,
        tiles: impl Iterator<Item = Tile>,
        map: &Map,
        rng: &mut impl Rng,
    ) -> Vec<Twins> {
        let led_by = |tile| Some(self.twins(tile, map)).filter(|twins| twins[0] == tile);
        let mut groups: Vec<Twins> = tiles.filter_map(led_by).collect();
        groups.shuffle(rng);
        groups
    }
}

/// The tiles of the first groups that together hold `share` of all of them.
pub(super) fn first_share(groups: &[Twins], share: super::Share) -> Vec<Tile> {
    let wanted = share.of(groups.iter().map(|twins| twins.len()).sum());
    let mut tiles = Vec::new();
    for twins in groups {
        if tiles.len() >= wanted {
            break;
        }
        tiles.extend_from_slice(twins);
    }
    tiles
}
