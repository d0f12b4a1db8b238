//! What happened in a tick, for sound, effects, statistics and bots to react to.

use super::triggers::{Look, Thing};
use super::{Bomb, BombId, Ground, Item, MonsterKind, MountKind, Seat, Terrain, Tile};
use strum::{EnumDiscriminants, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(EventKind), derive(VariantArray))]
pub enum Event {
    Placed {
        seat: Seat,
        bomb: BombId,
    },
    Kicked {
        seat: Seat,
        before: Bomb,
    },
    Punched {
        seat: Seat,
        before: Bomb,
    },
    Thrown {
        seat: Seat,
        before: Bomb,
    },
    /// A row of bombs was laid, each of which is `Placed` too.
    Lined {
        seat: Seat,
    },
    /// A sliding bomb bounced back.
    Rebounded {
        tile: Tile,
    },
    /// A bomb went into a pit.
    Plunged {
        bomb: BombId,
        tile: Tile,
    },
    /// A player or a bomb.
    Warped {
        from: Tile,
        to: Tile,
    },
    /// A player came onto ice or a belt from other ground.
    Trod {
        seat: Seat,
        ground: Ground,
    },
    Swapped {
        seats: [Seat; 2],
    },
    BarrelBurst {
        tile: Tile,
    },
    /// A lobbed bomb came down, to stay or to bounce on.
    Bounced {
        tile: Tile,
    },
    Exploded {
        bomb: BombId,
        tile: Tile,
    },
    /// A bomb left play without exploding.
    Swallowed {
        bomb: BombId,
    },
    CrateHit {
        tile: Tile,
        by: Seat,
    },
    StrongboxHit {
        tile: Tile,
    },
    CrateCleared {
        tile: Tile,
    },
    ItemBurnt {
        tile: Tile,
    },
    ItemScattered {
        tile: Tile,
    },
    Collected {
        seat: Seat,
        item: Item,
        tile: Tile,
    },
    Infected {
        seat: Seat,
    },
    Shielded {
        seat: Seat,
    },
    Trapped {
        seat: Seat,
    },
    Freed {
        seat: Seat,
    },
    Died {
        seat: Seat,
    },
    WallFell {
        tile: Tile,
    },
    /// A hound has caught a scent.
    Barked,
    /// By a chomper.
    Eaten {
        bomb: BombId,
        tile: Tile,
    },
    /// A monster has marked the tiles of an attack.
    WoundUp,
    Struck {
        kind: MonsterKind,
        tile: Tile,
    },
    /// It has hits left.
    MonsterHurt {
        tile: Tile,
    },
    /// A boss has taken the hit that begins its second phase.
    Enraged {
        tile: Tile,
    },
    /// `by` owned the blast. A wall has no owner.
    MonsterDied {
        kind: MonsterKind,
        tile: Tile,
        by: Option<Seat>,
    },
    ExitOpened,
    /// The place where someone is about to come back has been marked.
    ReturnMarked,
    /// A partner has come to where `seat` fell.
    Raised {
        seat: Seat,
    },
    Returned {
        seat: Seat,
    },
    Crowned {
        seat: Seat,
    },
    Uncrowned {
        seat: Seat,
    },
    TrickBegan {
        seat: Seat,
        kind: MountKind,
    },
    /// Their mount took a hit for them, and has run off.
    MountLost {
        seat: Seat,
        kind: MountKind,
    },
    /// The level's event with this index has happened.
    Triggered {
        trigger: usize,
        look: Look,
    },
    /// A trigger has put something where `over` was.
    Arrived {
        tile: Tile,
        thing: Thing,
        over: Terrain,
    },
}

impl Event {
    /// Whom it was a hit on, even if it did them no harm.
    pub fn victim(&self) -> Option<Seat> {
        match *self {
            Self::MountLost { seat, .. }
            | Self::Shielded { seat }
            | Self::Trapped { seat }
            | Self::Died { seat } => Some(seat),
            _ => None,
        }
    }
}

/// The events of the latest tick.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Events(pub Vec<Event>);

impl Events {
    pub fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    /// Those who were put out. Each is still `Life::Dead` when the tick ends.
    pub fn deaths(&self) -> impl Iterator<Item = Seat> {
        self.0.iter().filter_map(|event| if let Event::Died { seat } = *event { Some(seat) } else { None })
    }
}
