//! What formats 2 and 3 call each thing. No match has a wildcard, so nothing new can go unstored.

use crate::level::{Character, Theme};
use crate::rules::{Cell, CurseKind, Dir, Goal, Ground, Item, MonsterKind, MountKind, Sign, Terrain};

/// The one of `all` whose code is `stored`.
pub fn find<T: Copy, Code: PartialEq<Stored>, Stored>(
    all: &[T],
    code: impl Fn(T) -> Code,
    stored: Stored,
) -> Option<T> {
    all.iter().copied().find(|&known| code(known) == stored)
}

pub fn item(item: Item) -> char {
    match item {
        Item::Bomb => 'b',
        Item::Range => 'r',
        Item::Speed => 's',
        Item::Kick => 'k',
        Item::Punch => 'p',
        Item::Pierce => 'i',
        Item::Remote => 'm',
        Item::Shield => 'h',
        Item::Skull => 'u',
        Item::Needle => 'n',
        Item::Glove => 'g',
        Item::Line => 'l',
        Item::Jelly => 'j',
        Item::Ghost => 'o',
        Item::Blaze => 'f',
        Item::Egg => 'e',
        Item::Gem => 'd',
    }
}

pub fn curse(kind: CurseKind) -> &'static str {
    match kind {
        CurseKind::Slow => "slow",
        CurseKind::Reversed => "reversed",
        CurseKind::ShortRange => "short_range",
        CurseKind::Dropping => "dropping",
        CurseKind::Fast => "fast",
        CurseKind::ShortFuse => "short_fuse",
        CurseKind::NoBombs => "no_bombs",
        CurseKind::Swap => "swap",
    }
}

pub fn mount(kind: MountKind) -> &'static str {
    match kind {
        MountKind::Hopper => "hopper",
        MountKind::Dasher => "dasher",
        MountKind::Muncher => "muncher",
    }
}

pub fn ground(ground: Ground) -> char {
    match ground {
        Ground::Plain => '.',
        Ground::Ice => '~',
        Ground::Belt(Dir::Up) => '^',
        Ground::Belt(Dir::Right) => '>',
        Ground::Belt(Dir::Down) => 'v',
        Ground::Belt(Dir::Left) => '<',
        Ground::Warp(Sign::At) => '@',
        Ground::Warp(Sign::And) => '&',
        Ground::Warp(Sign::Percent) => '%',
        Ground::Pit => '_',
        Ground::Exit => '=',
        Ground::Throne => 'c',
    }
}

pub fn goal(goal: Goal) -> String {
    goal.description().words.join("+")
}

pub fn read_goal(stored: &str) -> Option<Goal> {
    Goal::from_words(&Vec::from_iter(stored.split('+')))
}

pub fn monster(kind: MonsterKind) -> &'static str {
    match kind {
        MonsterKind::Blob => "blob",
        MonsterKind::Beetle => "beetle",
        MonsterKind::Hound => "hound",
        MonsterKind::Wisp => "wisp",
        MonsterKind::Chomper => "chomper",
        MonsterKind::Turret => "turret",
        MonsterKind::King => "king",
        MonsterKind::Ram => "ram",
        MonsterKind::Drake => "drake",
        MonsterKind::Yeti => "yeti",
        MonsterKind::Crusher => "crusher",
    }
}

pub fn character(character: Character) -> &'static str {
    match character {
        Character::Pip => "pip",
        Character::Ember => "ember",
        Character::Bolt => "bolt",
        Character::Sunny => "sunny",
        Character::Moss => "moss",
        Character::Hex => "hex",
        Character::Truffle => "truffle",
        Character::Tusk => "tusk",
    }
}

pub fn theme(theme: Theme) -> &'static str {
    match theme {
        Theme::Garden => "garden",
        Theme::Frost => "frost",
        Theme::Desert => "desert",
        Theme::Foundry => "foundry",
        Theme::Harbour => "harbour",
    }
}

/// `hidden` is what the tile's crate holds, if it still stands.
pub fn cell(Cell { terrain, item: loose }: Cell, hidden: Option<Item>) -> char {
    match terrain {
        Terrain::Floor => loose.map_or('.', item),
        Terrain::Crate => hidden.map_or('+', |hidden| item(hidden).to_ascii_uppercase()),
        Terrain::Wall => '#',
        Terrain::Barrel => '!',
        Terrain::Gate => '|',
        Terrain::Strongbox => '$',
    }
}

pub fn read_cell(stored: char) -> Option<Cell> {
    let item = find(Item::ALL, item, stored.to_ascii_lowercase());
    let cells = Vec::from_iter(Terrain::ALL.iter().map(|&terrain| Cell { terrain, item }));
    find(&cells, |known| cell(known, item), stored)
}
