//! Which triggers happen in a tick.

use super::arrivals::{Scene, is_clear};
use super::{Status, Trigger, Triggers, When};
use crate::rules::{
    Bombs, Event, Events, Flames, Map, Monsters, NEVER, Players, Round, Secrets, State, Ticks, Tile,
};
use std::cell::LazyCell;

/// Every cause is tested before any trigger acts, and only once. So triggers that set each other off take a tick
/// each, and no tick can hang.
#[inline(always)]
pub fn fire_triggers(
    players: &Players,
    flames: &Flames,
    round: &mut Round,
    secrets: &mut Secrets,
    map: &mut Map,
    bombs: &mut Bombs,
    monsters: &mut Monsters,
    events: &mut Events,
) {
    if round.triggers.all.is_empty() {
        return;
    }
    let mut triggers = std::mem::take(&mut round.triggers);
    triggers.count_waves(monsters);
    let caused = triggers.caused(round.tick, map, players, flames);
    let mut scene = Scene { players, flames, round, secrets, map, bombs, monsters, events };
    triggers.land_marks(&mut scene);
    let mut free = None;
    for index in caused {
        triggers.fire(index, &mut scene, &mut free);
    }
    // Those that have just come may die in this very tick.
    triggers.has_monsters = monsters.living().next().is_some();
    round.triggers = triggers;
}

impl Triggers {
    fn count_waves(&mut self, monsters: &Monsters) {
        let had_monsters = std::mem::replace(&mut self.has_monsters, monsters.living().next().is_some());
        self.waves += u32::from(had_monsters && !self.has_monsters);
    }

    /// The indices of those that are ready, and whose cause is met. Only time can be a cause before the first tick.
    fn caused(&self, now: Ticks, map: &Map, players: &Players, flames: &Flames) -> Vec<usize> {
        let crates = LazyCell::new(|| map.crates().count());
        let is_quiet = LazyCell::new(|| {
            !self.has_monsters
                && self.iter().all(|(trigger, status)| !trigger.puts_monsters() || status.marks.is_empty())
        });
        let is_met = |trigger: &Trigger, status: &Status| match &trigger.when {
            When::Time(_) => true,
            _ if now == 0 => false,
            When::Step(tiles) => players
                .0
                .iter()
                .any(|player| player.is_active() && !player.is_airborne() && tiles.contains(&player.tile)),
            When::Blast(tiles) => tiles.iter().any(|&tile| flames.burns(tile)),
            // One that repeats waits each time until the field is empty again.
            &When::Wave(wave) => self.waves >= wave && (status.happened_at.is_none() || *is_quiet),
            &When::CratesLeft(most) => *crates <= most,
        };
        let is_caused =
            |(trigger, status): (&Trigger, &Status)| now >= status.ready_at && is_met(trigger, status);
        self.iter().enumerate().filter(|&(_, one)| is_caused(one)).map(|(index, _)| index).collect()
    }

    /// One that needs a free tile, and finds none, does not happen yet.
    fn fire(&mut self, index: usize, scene: &mut Scene, free: &mut Option<Vec<Tile>>) {
        let Some(tiles) = self.choose_tiles(index, scene, free) else { return };
        let (trigger, status, now) = (&self.all[index], &mut self.statuses[index], scene.round.tick);
        status.happened_at = Some(now);
        status.ready_at = trigger.repeat.map_or(NEVER, |repeat| now + repeat);
        scene.events.push(Event::Triggered { trigger: index, look: trigger.look });
        if let Some(thing) = trigger.thing() {
            tiles.into_iter().for_each(|tile| status.send(thing, tile, scene));
        }
    }

    /// The next tick in which one may happen or put something, if nobody acts.
    pub(in crate::rules) fn next_change(&self, state: &State) -> Ticks {
        let State { map, players, bombs, flames, monsters, round, .. } = state;
        if self.all.is_empty() {
            return NEVER;
        } else if !self.caused(round.tick + 1, map, players, flames).is_empty() {
            return round.tick + 1;
        }
        let readies = self.statuses.iter().map(|status| status.ready_at).filter(|&tick| tick > round.tick);
        let arrivals = self.announced().filter(|&(thing, mark)| {
            mark.due > round.tick || is_clear(thing, mark.tile, map, players, bombs, flames, monsters)
        });
        readies.chain(arrivals.map(|(_, mark)| mark.due)).min().unwrap_or(NEVER)
    }
}
