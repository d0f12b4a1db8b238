//! What lies under a tile's floor, crate or item. It never changes during a round.

use super::{Dir, Grid, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::EnumDiscriminants)]
#[strum_discriminants(name(GroundKind), derive(strum::VariantArray))]
pub enum Ground {
    #[default]
    Plain,
    Ice,
    Belt(Dir),
    Warp(Sign),
    Pit,
    Exit,
    /// Where the crown starts. It is plain in every other way.
    Throne,
}

/// Warps with the same sign lead to one another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sign {
    At,
    And,
    Percent,
}

impl Sign {
    pub const ALL: [Self; 3] = [Self::At, Self::And, Self::Percent];
}

pub struct Description {
    /// In a layout.
    pub character: char,
    pub name: &'static str,
}

impl GroundKind {
    pub fn grounds(self) -> Vec<Ground> {
        match self {
            Self::Plain => vec![Ground::Plain],
            Self::Ice => vec![Ground::Ice],
            Self::Belt => Dir::ALL.map(Ground::Belt).into(),
            Self::Warp => Sign::ALL.map(Ground::Warp).into(),
            Self::Pit => vec![Ground::Pit],
            Self::Exit => vec![Ground::Exit],
            Self::Throne => vec![Ground::Throne],
        }
    }
}

impl Ground {
    pub fn all() -> &'static [Self] {
        static ALL: std::sync::LazyLock<Vec<Ground>> = std::sync::LazyLock::new(|| {
            <GroundKind as strum::VariantArray>::VARIANTS.iter().flat_map(|kind| kind.grounds()).collect()
        });
        &ALL
    }

    #[rustfmt::skip]
    pub const fn description(self) -> Description {
        let (character, name) = match self {
            Self::Plain => ('.', "floor"),
            Self::Ice => ('~', "ice"),
            Self::Belt(dir) => (['^', '>', 'v', '<'][dir as usize], "belt"),
            Self::Warp(sign) => (['@', '&', '%'][sign as usize], "warp"),
            Self::Pit => ('_', "pit"),
            Self::Exit => ('=', "exit"),
            Self::Throne => ('c', "crown"),
        };
        Description { character, name }
    }

    pub fn to_char(self) -> char {
        self.description().character
    }

    pub fn from_char(character: char) -> Option<Self> {
        Self::all().iter().copied().find(|ground| ground.to_char() == character)
    }
}

/// A whole map's ground. The default is plain everywhere, at any size, and costs nothing to look at.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grounds {
    tiles: Grid<Ground>,
    /// By sign, in reading order.
    warps: [Vec<Tile>; 3],
    has_belts: bool,
    exits: Vec<Tile>,
}

impl Grounds {
    pub fn new(tiles: Grid<Ground>) -> Self {
        if tiles.values().iter().all(|&ground| ground == Ground::Plain) {
            return Self::default();
        }
        let warps =
            Sign::ALL.map(|sign| tiles.tiles().filter(|&tile| tiles[tile] == Ground::Warp(sign)).collect());
        let has_belts = tiles.values().iter().any(|ground| matches!(ground, Ground::Belt(_)));
        let exits = tiles.tiles().filter(|&tile| tiles[tile] == Ground::Exit).collect();
        Self { tiles, warps, has_belts, exits }
    }

    #[inline]
    pub fn at(&self, tile: Tile) -> Ground {
        self.tiles.get(tile).copied().unwrap_or_default()
    }

    pub fn is_plain(&self) -> bool {
        self.tiles.values().is_empty()
    }

    pub fn has_belts(&self) -> bool {
        self.has_belts
    }

    pub fn exits(&self) -> &[Tile] {
        &self.exits
    }

    pub fn warps(&self) -> impl Iterator<Item = Tile> {
        self.warps.iter().flatten().copied()
    }

    /// Where the warp on `tile` leads.
    #[inline]
    pub fn warp_from(&self, tile: Tile) -> Option<Tile> {
        self.warp_along(tile, 1)
    }

    /// The warp that leads to `tile`.
    pub fn warp_to(&self, tile: Tile) -> Option<Tile> {
        self.warp_along(tile, -1)
    }

    #[inline]
    fn warp_along(&self, tile: Tile, step: isize) -> Option<Tile> {
        let Ground::Warp(sign) = self.at(tile) else { return None };
        let ring = &self.warps[sign as usize];
        let place = ring.binary_search_by_key(&(tile.y, tile.x), |warp| (warp.y, warp.x)).ok()?;
        Some(ring[(place as isize + step).rem_euclid(ring.len() as isize) as usize])
    }

    /// Those that lead only to themselves.
    pub fn lone_warps(&self) -> impl Iterator<Item = Tile> {
        self.warps.iter().filter(|ring| ring.len() == 1).map(|ring| ring[0])
    }
}
