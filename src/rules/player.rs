//! A player: position, kit and fate.

use super::lives::Comeback;
use super::mounts::Mount;
use super::revenge::Cart;
use super::{
    Blame, Curse, CurseKind, Dir, HALF_TILE, Item, Kit, MAX_SEATS, MonsterKind, NEVER, Round, Secrets,
    Settings, SubTiles, TILE, Ticks, Tile,
};
use smallvec::SmallVec;
use strum::{EnumCount, EnumDiscriminants, VariantArray};

/// Counted from 0 here, and from 1 wherever users see it.
pub type Seat = usize;
/// The owner of a trigger's bomb. Users see it as 0.
pub const NOBODY: Seat = MAX_SEATS;
/// Players with the same side are a team.
pub type Side = u8;

/// As users see it.
pub fn seat_number(seat: Seat) -> usize {
    if seat == NOBODY { 0 } else { seat + 1 }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(CauseKind), derive(VariantArray))]
pub enum Cause {
    Blast(Blame),
    /// Trapped, then touched by an opponent. `blame` and `monster` are the bubble's.
    Popped {
        blame: Blame,
        monster: Option<MonsterKind>,
        by: Seat,
    },
    Wall,
    Forfeit,
    Monster(MonsterKind),
}

impl Cause {
    /// As the commands' JSON gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Blast(_) => "blast",
            Self::Popped { .. } => "popped",
            Self::Wall => "wall",
            Self::Monster(_) => "monster",
            Self::Forfeit => "forfeit",
        }
    }

    pub fn blame(self) -> Option<Blame> {
        match self {
            Self::Blast(blame) | Self::Popped { blame, monster: None, .. } => Some(blame),
            Self::Popped { .. } | Self::Wall | Self::Forfeit | Self::Monster(_) => None,
        }
    }

    /// The blame, if it was a player's bomb.
    pub fn players_blame(self) -> Option<Blame> {
        self.blame().filter(|blame| blame.owner != NOBODY)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Active,
    /// If a monster did it, the blame is on the player.
    Bubbled {
        until: Ticks,
        blame: Blame,
        monster: Option<MonsterKind>,
    },
    Dead {
        at: Ticks,
        cause: Cause,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    pub seat: Seat,
    pub side: Side,
    pub spawn: Tile,
    /// The tile that holds the player's centre.
    pub tile: Tile,
    /// From the tile's centre. Players keep to lanes, so at most one of the two is not zero.
    pub offset: [SubTiles; 2],
    pub facing: Dir,
    /// On ice, the way they go on with no direction held.
    pub gliding: Option<Dir>,
    /// A warp put them on this tile, and does not work on them until they have left it.
    pub has_warped: bool,
    pub kit: Kit,
    /// Pick-ups by `Item`, which scatter when the player dies.
    pub carried: [u8; Item::COUNT],
    pub curse: Option<Curse>,
    pub protected_until: Ticks,
    pub life: Life,
    /// Under revenge, once they are out.
    pub cart: Option<Cart>,
    /// From the cart, so that any bomb of theirs came from there.
    pub has_lobbed: bool,
    pub starting_kit: Kit,
    /// Counting the one that they are living. `None` is no limit.
    pub lives: Option<u8>,
    pub comeback: Option<Comeback>,
    pub wears_crown: bool,
    pub mount: Option<Mount>,
    /// The bombs that they have left for the round. `None` is no limit.
    pub supply: Option<u16>,
    /// Only in what a side sees of a dark round: they are alive somewhere, and are passed off as dead.
    pub is_hidden: bool,
}

impl Player {
    pub fn new(seat: Seat, side: Side, spawn: Tile, kit: Kit) -> Self {
        Self {
            seat,
            side,
            spawn,
            tile: spawn,
            offset: [0, 0],
            facing: Dir::Down,
            gliding: None,
            has_warped: false,
            kit,
            carried: Default::default(),
            curse: None,
            protected_until: 0,
            life: Life::Active,
            cart: None,
            has_lobbed: false,
            starting_kit: kit,
            lives: Some(1),
            comeback: None,
            wears_crown: false,
            mount: None,
            supply: None,
            is_hidden: false,
        }
    }

    pub fn is_active(&self) -> bool {
        matches!(self.life, Life::Active)
    }

    pub fn is_bubbled(&self) -> bool {
        matches!(self.life, Life::Bubbled { .. })
    }

    pub fn is_alive(&self) -> bool {
        !matches!(self.life, Life::Dead { .. })
    }

    pub fn suffers(&self, kind: CurseKind) -> bool {
        self.curse.is_some_and(|curse| curse.kind == kind)
    }

    pub fn speed(&self, settings: &Settings) -> SubTiles {
        match self.curse.map(|curse| curse.kind) {
            Some(CurseKind::Slow) => self.kit.speed.min(settings.cursed_speed),
            Some(CurseKind::Fast) => self.kit.speed.max(settings.rushed_speed),
            _ => self.kit.speed,
        }
    }

    pub fn is_ghost(&self) -> bool {
        self.kit.has(Item::Ghost)
    }

    pub fn range(&self) -> u8 {
        if self.suffers(CurseKind::ShortRange) { 1 } else { self.kit.range }
    }

    /// When a bomb dropped `now` is due.
    pub fn fuse_end(&self, now: Ticks, settings: &Settings) -> Ticks {
        if self.suffers(CurseKind::ShortFuse) {
            now + settings.fuse.min(settings.short_fuse)
        } else if self.kit.has(Item::Remote) {
            NEVER
        } else {
            now + settings.fuse
        }
    }

    /// Where pressing `dir` takes this player, and equally what to press to go `dir`.
    pub fn steered(&self, dir: Dir) -> Dir {
        if self.suffers(CurseKind::Reversed) { dir.opposite() } else { dir }
    }

    /// How far past the tile's centre the player is in this direction; negative when short of it.
    pub fn along(&self, dir: Dir) -> SubTiles {
        let (dx, dy) = dir.delta();
        self.offset[0] * SubTiles::from(dx) + self.offset[1] * SubTiles::from(dy)
    }

    /// Which way the player is off-centre, and by how much.
    pub fn lean(&self) -> Option<(Dir, SubTiles)> {
        match self.offset {
            [0, 0] => None,
            [0, y] => Some((if y > 0 { Dir::Down } else { Dir::Up }, y.abs())),
            [x, _] => Some((if x > 0 { Dir::Right } else { Dir::Left }, x.abs())),
        }
    }

    /// In sub-tiles from the centre of tile [0, 0].
    pub fn position(&self) -> [SubTiles; 2] {
        let [x, y] = [self.tile.x, self.tile.y].map(|tiles| SubTiles::from(tiles) * TILE);
        [x + self.offset[0], y + self.offset[1]]
    }

    /// Where they are to be seen: their position, or their cart's.
    pub fn whereabouts(&self) -> [SubTiles; 2] {
        self.cart.map_or_else(|| self.position(), |cart| cart.0)
    }

    pub fn touches(&self, other: &Self) -> bool {
        let ([x, y], [other_x, other_y]) = (self.position(), other.position());
        let is_close = self.tile == other.tile || (x - other_x).abs() + (y - other_y).abs() <= HALF_TILE;
        is_close && !self.is_airborne() && !other.is_airborne()
    }
}

/// By seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Players(pub Vec<Player>);

/// Seats in order: a byte each, counted from 1, with the first lowest.
#[derive(Clone)]
pub(super) struct Turns(u64);

impl Iterator for Turns {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = (self.0 as u8).checked_sub(1)?;
        self.0 >>= 8;
        Some(seat.into())
    }
}

impl Players {
    pub fn stands_on(&self, tile: Tile) -> bool {
        self.0.iter().any(|player| player.tile == tile && player.is_alive())
    }

    /// Whether the round began with more than one side.
    pub fn has_rivals(&self) -> bool {
        self.0.iter().any(|player| player.side != self.0[0].side)
    }

    /// Once for each member who is alive or due back.
    pub fn sides_in(&self) -> impl Iterator<Item = Side> + Clone {
        self.0.iter().filter(|player| player.is_in()).map(|player| player.side)
    }

    /// The seats for which `wanted` holds, in the order that the dice give them this tick.
    #[inline(always)]
    pub(super) fn in_turn(
        &self,
        secrets: &Secrets,
        round: &Round,
        wanted: impl Fn(&Player) -> bool,
    ) -> Turns {
        let seats = self.0.iter().fold(0, |seats, player| seats | u8::from(wanted(player)) << player.seat);
        if seats == 0 { Turns(0) } else { self.order(seats, secrets, round) }
    }

    /// Out of line, since in most ticks it is nobody's turn.
    #[cold]
    fn order(&self, seats: u8, secrets: &Secrets, round: &Round) -> Turns {
        let mut order: SmallVec<[&Player; MAX_SEATS]> =
            self.0.iter().filter(|player| seats >> player.seat & 1 == 1).collect();
        order.sort_by_key(|player| secrets.dice(round).precedence(player));
        Turns(order.iter().rev().fold(0, |later, player| later << 8 | (player.seat as u64 + 1)))
    }

    /// The opponent who gets the credit for a death, if any.
    pub fn killer_of(&self, victim: &Player) -> Option<Seat> {
        let Life::Dead { cause, .. } = victim.life else { return None };
        let bombers = cause.players_blame().into_iter().flat_map(|blame| [blame.owner, blame.set_off_by]);
        let popper = if let Cause::Popped { by, .. } = cause { Some(by) } else { None };
        bombers.chain(popper).find(|&seat| self.0.get(seat).is_some_and(|other| other.side != victim.side))
    }
}
