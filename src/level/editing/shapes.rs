//! Lines and rectangles of tiles.

use crate::rules::Tile;

/// A rectangle of at least one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub top_left: Tile,
    pub bottom_right: Tile,
}

/// What a drag draws between its two ends.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Line,
    Outline,
    Solid,
}

impl Area {
    pub fn between(one: Tile, other: Tile) -> Self {
        Self {
            top_left: Tile::new(one.x.min(other.x), one.y.min(other.y)),
            bottom_right: Tile::new(one.x.max(other.x), one.y.max(other.y)),
        }
    }

    pub fn of_size([width, height]: [i16; 2]) -> Self {
        Self { top_left: Tile::default(), bottom_right: Tile::new(width - 1, height - 1) }
    }

    pub fn size(self) -> [i16; 2] {
        offset(self.top_left, self.bottom_right).map(|apart| apart + 1)
    }

    pub fn contains(self, tile: Tile) -> bool {
        self.nearest(tile) == tile
    }

    pub fn nearest(self, tile: Tile) -> Tile {
        let Self { top_left, bottom_right } = self;
        Tile::new(tile.x.clamp(top_left.x, bottom_right.x), tile.y.clamp(top_left.y, bottom_right.y))
    }

    pub fn is_on_edge(self, tile: Tile) -> bool {
        [self.top_left, self.bottom_right].into_iter().any(|corner| corner.in_line_with(tile))
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        let Self { top_left, bottom_right } = self;
        (top_left.y..=bottom_right.y)
            .flat_map(move |y| (top_left.x..=bottom_right.x).map(move |x| Tile::new(x, y)))
    }

    /// With its top left corner as near to `corner` as keeps it within `bounds`. One that is too large
    /// sticks out on the right and at the bottom.
    pub fn placed(self, corner: Tile, bounds: Self) -> Self {
        let room = offset(self.size().into(), bounds.size().into()).map(|spare| spare.max(0));
        let corner = Self::between(bounds.top_left, shifted(bounds.top_left, room)).nearest(corner);
        Self::between(corner, shifted(self.bottom_right, offset(self.top_left, corner)))
    }
}

impl Shape {
    pub fn tiles(self, from: Tile, to: Tile) -> Vec<Tile> {
        let area = Area::between(from, to);
        match self {
            Self::Line => line(from, to),
            Self::Outline => area.tiles().filter(|&tile| area.is_on_edge(tile)).collect(),
            Self::Solid => area.tiles().collect(),
        }
    }
}

pub fn offset(from: Tile, to: Tile) -> [i16; 2] {
    [to.x - from.x, to.y - from.y]
}

pub fn shifted(tile: Tile, [across, down]: [i16; 2]) -> Tile {
    Tile::new(tile.x.saturating_add(across), tile.y.saturating_add(down))
}

/// Each tile is beside the last, so that a wall has no gap and a path can be walked.
fn line(from: Tile, to: Tile) -> Vec<Tile> {
    let [dx, dy] = offset(from, to).map(i32::from);
    let next = |&tile: &Tile| {
        let [across, down] = offset(from, tile).map(|gone| i32::from(gone).abs());
        let goes_across = (2 * across + 1) * dy.abs() < (2 * down + 1) * dx.abs();
        let step = if goes_across { [dx.signum(), 0] } else { [0, dy.signum()] };
        (tile != to).then(|| shifted(tile, step.map(|step| step as i16)))
    };
    std::iter::successors(Some(from), next).collect()
}

#[test]
fn a_line_has_no_gaps_and_no_detours() {
    for to in [[7, 2], [-3, 9], [0, -4], [5, 0], [0, 0], [-6, -6]].map(Tile::from) {
        let tiles = line(Tile::default(), to);
        assert_eq!((tiles.len() as u32, tiles.last()), (to.manhattan(Tile::default()) + 1, Some(&to)));
    }
}
