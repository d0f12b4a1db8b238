//! Items: picking them up, curses, and what the dead leave behind.

use super::dice::Dice;
use super::movement::is_free;
use super::{Bombs, Event, Events, Flames, Kit, Life, Map, Player, Players, Round, Settings, Ticks, Tile};
use serde::{Deserialize, Serialize};

/// The order is part of the replay checksum: add new items at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Item {
    Bomb,
    Range,
    Speed,
    Kick,
    Punch,
    Pierce,
    Remote,
    Shield,
    Skull,
    Needle,
}

impl Item {
    pub const ALL: [Self; 10] = [
        Self::Bomb,
        Self::Range,
        Self::Speed,
        Self::Kick,
        Self::Punch,
        Self::Pierce,
        Self::Remote,
        Self::Shield,
        Self::Skull,
        Self::Needle,
    ];
    pub const NAMES: [&str; 10] =
        ["bomb", "range", "speed", "kick", "punch", "pierce", "remote", "shield", "skull", "needle"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// Its character in a layout.
    pub fn letter(self) -> char {
        b"brskpimhun"[self as usize].into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum CurseKind {
    Slow,
    Reversed,
    ShortRange,
    Dropping,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Curse {
    pub kind: CurseKind,
    pub until: Ticks,
}

impl Kit {
    /// The kit after picking up `item`. A cap stops gains, and never takes away.
    pub fn with(mut self, item: Item, settings: &Settings) -> Self {
        match item {
            Item::Bomb => self.bombs += u8::from(self.bombs < settings.max_bombs),
            Item::Range => self.range += u8::from(self.range < settings.max_range),
            Item::Speed => {
                self.speed = (self.speed + settings.speed_step).min(settings.max_speed).max(self.speed)
            }
            Item::Kick => self.kick = true,
            Item::Punch => self.punch = true,
            Item::Pierce => self.pierce = true,
            Item::Remote => self.remote = true,
            Item::Shield => self.shield = true,
            Item::Needle => self.needle = true,
            Item::Skull => {}
        }
        self
    }

    /// The items that a player either has or has not.
    pub fn abilities(self) -> impl Iterator<Item = Item> {
        [
            (Item::Kick, self.kick),
            (Item::Punch, self.punch),
            (Item::Pierce, self.pierce),
            (Item::Remote, self.remote),
            (Item::Shield, self.shield),
            (Item::Needle, self.needle),
        ]
        .into_iter()
        .filter_map(|(item, held)| held.then_some(item))
    }
}

impl Player {
    pub(super) fn receive(&mut self, item: Item, settings: &Settings, round: &Round) {
        self.kit = self.kit.with(item, settings);
        if item == Item::Skull {
            let kinds = [CurseKind::Slow, CurseKind::Reversed, CurseKind::ShortRange, CurseKind::Dropping];
            let kind = kinds[round.dice().pick(self, 0, kinds.len())];
            self.curse = Some(Curse { kind, until: round.tick + settings.curse });
        }
    }

    /// Spends a shield or a needle.
    pub(super) fn use_up(&mut self, item: Item) {
        self.kit.shield &= item != Item::Shield;
        self.kit.needle &= item != Item::Needle;
        self.carried[item as usize] = 0;
    }
}

pub fn collect_items(
    settings: &Settings,
    round: &Round,
    bombs: &Bombs,
    flames: &Flames,
    map: &mut Map,
    players: &mut Players,
    events: &mut Events,
) {
    let on_item = |player: &Player| player.is_active() && map.cells[player.tile].item.is_some();
    let just_died = |player: &Player| matches!(player.life, Life::Dead { at, .. } if at == round.tick);
    if !players.0.iter().any(|player| on_item(player) || just_died(player) || player.curse.is_some()) {
        return;
    }
    for seat in players.in_turn(round.dice(), on_item) {
        let player = &mut players.0[seat];
        if let Some(item) = map.cells[player.tile].item.take() {
            player.receive(item, settings, round);
            let carried = &mut player.carried[item as usize];
            *carried = carried.saturating_add(u8::from(item != Item::Skull));
            events.push(Event::Collected { seat, item, tile: player.tile });
        }
    }
    pass_on_curses(round, players, events);
    for seat in players.in_turn(round.dice(), just_died) {
        let is_bare = |&tile: &Tile| {
            is_free(tile, map, bombs)
                && map.cells[tile].item.is_none()
                && !flames.burns(tile)
                && !players.stands_on(tile)
        };
        let bare = map.cells.tiles().filter(is_bare).collect();
        scatter(&players.0[seat], bare, round.dice(), map, events);
    }
}

/// A caught curse ends when the original does, so two players cannot keep one alive between them.
fn pass_on_curses(round: &Round, players: &mut Players, events: &mut Events) {
    for player in &mut players.0 {
        player.curse.take_if(|curse| round.tick >= curse.until);
    }
    for seat in players.in_turn(round.dice(), |player| player.is_active() && player.curse.is_some()) {
        let carrier = players.0[seat];
        for other in &mut players.0 {
            if other.is_active() && other.curse.is_none() && other.touches(&carrier) {
                other.curse = carrier.curse;
                events.push(Event::Infected { seat: other.seat });
            }
        }
    }
}

fn scatter(dead: &Player, mut bare: Vec<Tile>, dice: Dice, map: &mut Map, events: &mut Events) {
    let items =
        Item::ALL.into_iter().flat_map(|item| std::iter::repeat_n(item, dead.carried[item as usize].into()));
    for (nth, item) in items.take(bare.len()).enumerate() {
        let tile = bare.swap_remove(dice.pick(dead, nth, bare.len()));
        map.cells[tile].item = Some(item);
        events.push(Event::ItemScattered { tile });
    }
}
