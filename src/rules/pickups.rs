//! Items on the floor: coming out of crates, being picked up, and being left by the dead.

use super::bomb_motion::has_room;
use super::items::Gain;
use super::nearest::nearest;
use super::{
    Bombs, Curse, Event, Events, Flames, Item, Life, Map, Monsters, Player, Players, Round, Secrets,
    Settings, Tile,
};

impl Player {
    pub(super) fn receive(&mut self, item: Item, settings: &Settings, round: &Round, secrets: &Secrets) {
        self.kit = self.kit.with(item, settings);
        match item.description().gain {
            Gain::Curse => {
                let kind = settings.curses[secrets.dice(round).pick(self, 0, settings.curses.len())];
                self.curse = Some(Curse { kind, until: round.tick + settings.curse });
            }
            Gain::Replacing(other) => self.carried[other as usize] = 0,
            Gain::Mount => self.hatch(settings, round, secrets),
            _ => {}
        }
    }

    fn can_collect(&self, item: Item) -> bool {
        self.is_active() && !self.is_airborne() && !(item == Item::Egg && self.mount.is_some())
    }

    /// Spends a shield, a needle or an egg.
    pub(super) fn use_up(&mut self, item: Item) {
        self.kit.spend(item);
        self.carried[item as usize] = self.carried[item as usize].min(self.kit.count(item));
    }
}

#[inline(always)]
pub fn uncover_items(events: &Events, secrets: &mut Secrets, map: &mut Map) {
    for event in &events.0 {
        if let &Event::CrateCleared { tile } = event {
            map.cells[tile].item = secrets.take_hidden(tile);
        }
    }
}

/// What a monster drops lies where it died, or on the nearest bare floor.
#[inline(always)]
pub fn drop_loot(round: &Round, secrets: &Secrets, monsters: &Monsters, map: &mut Map, events: &mut Events) {
    if events.0.is_empty() {
        return;
    }
    for monster in
        monsters.0.iter().filter(|monster| !monster.is_alive() && monster.hit_at == Some(round.tick))
    {
        let is_bare = |tile| map.is_floor(tile) && map.cells[tile].item.is_none();
        if let Some(tile) =
            monster.drops.and_then(|_| nearest(monster.tile, map, secrets.dice(round), is_bare))
        {
            map.cells[tile].item = monster.drops;
            events.push(Event::ItemScattered { tile });
        }
    }
}

#[inline(always)]
pub fn collect_items(
    settings: &Settings,
    round: &Round,
    secrets: &Secrets,
    map: &mut Map,
    players: &mut Players,
    events: &mut Events,
) {
    let is_on_item =
        |player: &Player| map.cells[player.tile].item.is_some_and(|item| player.can_collect(item));
    for seat in players.in_turn(secrets, round, is_on_item) {
        let player = &mut players.0[seat];
        if let Some(item) = map.cells[player.tile].item.take() {
            player.receive(item, settings, round, secrets);
            let carried = &mut player.carried[item as usize];
            *carried = carried.saturating_add(u8::from(item.description().gain != Gain::Curse));
            events.push(Event::Collected { seat, item, tile: player.tile });
        }
    }
}

#[inline(always)]
pub fn scatter_items(
    round: &Round,
    secrets: &Secrets,
    players: &Players,
    bombs: &Bombs,
    flames: &Flames,
    map: &mut Map,
    events: &mut Events,
) {
    if events.0.is_empty() {
        return;
    }
    let just_died = |player: &Player| matches!(player.life, Life::Dead { at, .. } if at == round.tick);
    let has_items = |player: &Player| player.carried.iter().any(|&count| count > 0);
    for seat in players.in_turn(secrets, round, |player| just_died(player) && has_items(player)) {
        let dead = &players.0[seat];
        let is_bare = |&tile: &Tile| {
            has_room(tile, map, players, bombs) && map.cells[tile].item.is_none() && !flames.burns(tile)
        };
        let mut bare: Vec<Tile> = map.cells.tiles().filter(is_bare).collect();
        let items =
            Item::ALL.iter().flat_map(|&item| std::iter::repeat_n(item, dead.carried[item as usize].into()));
        for (nth, item) in items.take(bare.len()).enumerate() {
            let tile = bare.swap_remove(secrets.dice(round).pick(dead, nth, bare.len()));
            map.cells[tile].item = Some(item);
            events.push(Event::ItemScattered { tile });
        }
    }
}
