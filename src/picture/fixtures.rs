//! How gates, strongboxes, switches, keys and signs look. A switch and its gates share a sigil and a colour.

use super::sheets::{Frames, events};
use crate::rules::triggers::{Look, Status, Trigger, Triggers};
use crate::rules::{Map, Terrain, Ticks, Tile};
use std::collections::HashMap;

const WHITE: [u8; 3] = [0xff; 3];
/// One for each sigil.
const COLOURS: [[u8; 3]; events::SIGIL.count] = [
    [0xff, 0xd2, 0x3c],
    [0x4f, 0xc3, 0xff],
    [0xff, 0x6a, 0x57],
    [0x5f, 0xe3, 0x7b],
    [0xff, 0x9a, 0xd6],
    [0xff, 0x9a, 0x2e],
    [0xb9, 0x8a, 0xff],
    [0xf4, 0xf1, 0xff],
];

/// One sprite of the events sheet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fixture {
    pub tile: Tile,
    pub frame: Frames,
    pub tint: [u8; 3],
    pub layer: Layer,
}

/// From the floor up.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Layer {
    Plate,
    PlateBadge,
    Block,
    BlockBadge,
}

impl Fixture {
    /// In tenths of a tile.
    pub fn width(self) -> u32 {
        if matches!(self.layer, Layer::PlateBadge | Layer::BlockBadge) { 4 } else { 10 }
    }
}

/// By trigger, its colour if it opens anything, or is a key. Those that share a tile share one.
pub fn links(triggers: &Triggers) -> Vec<Option<usize>> {
    let (mut of_tile, mut next) = (HashMap::new(), 0..);
    let link = |(trigger, _): (&Trigger, _)| {
        let is_linked =
            trigger.look == Look::Key || trigger.look == Look::Switch && !trigger.opens().is_empty();
        let tiles = || trigger.tiles().iter().chain(trigger.opens()).copied();
        let link = is_linked
            .then(|| tiles().find_map(|tile| of_tile.get(&tile).copied()).or_else(|| next.next()))??;
        of_tile.extend(tiles().map(|tile| (tile, link)));
        Some(link)
    };
    triggers.iter().map(link).collect()
}

pub fn colour(link: usize) -> [u8; 3] {
    COLOURS[link % COLOURS.len()]
}

/// The lowest first.
pub fn fixtures(map: &Map, triggers: &Triggers, now: Ticks) -> Vec<Fixture> {
    let block = |tile| match map.terrain(tile) {
        Terrain::Gate => Some(Fixture { tile, frame: events::GATE, tint: WHITE, layer: Layer::Block }),
        Terrain::Strongbox => {
            Some(Fixture { tile, frame: events::STRONGBOX, tint: WHITE, layer: Layer::Block })
        }
        _ => None,
    };
    let mut all = Vec::from_iter(map.cells.tiles().filter_map(block));
    for ((trigger, status), link) in triggers.iter().zip(links(triggers)) {
        all.extend(trigger.shown_on(map).filter_map(|tile| plate(tile, trigger, status, link, now)));
        all.extend(link.into_iter().flat_map(|link| badges(trigger, link, map)));
    }
    // Of several events on one tile, one shows: the first that opens something, or else the first.
    all.sort_by_key(|fixture| (fixture.layer, fixture.tile.y, fixture.tile.x, fixture.tint == WHITE));
    all.dedup_by_key(|fixture| (fixture.layer, fixture.tile));
    all
}

fn plate(tile: Tile, trigger: &Trigger, status: &Status, link: Option<usize>, now: Ticks) -> Option<Fixture> {
    let is_ready = now >= status.ready_at;
    let frame = match (trigger.look, trigger.needs_blast(), is_ready) {
        (Look::None, ..) | (Look::Key, _, false) => return None,
        (Look::Key, ..) => events::KEY,
        (Look::Sign, ..) => events::SIGN,
        (Look::Switch, false, true) => events::SWITCH_UP,
        (Look::Switch, false, false) => events::SWITCH_DOWN,
        (Look::Switch, true, true) => events::TARGET,
        (Look::Switch, true, false) => events::TARGET_HIT,
    };
    let tint = link.filter(|_| trigger.look == Look::Key).map_or(WHITE, colour);
    Some(Fixture { tile, frame, tint, layer: Layer::Plate })
}

/// A plain wall that opens gets none, and so stays a secret.
fn badges<'a>(trigger: &'a Trigger, link: usize, map: &'a Map) -> impl Iterator<Item = Fixture> + 'a {
    let frame = if trigger.look == Look::Key { events::KEYHOLE } else { events::SIGIL.at(link) };
    let badge = move |layer| move |tile| Fixture { tile, frame, tint: colour(link), layer };
    let gates = trigger.opens().iter().copied().filter(|&tile| map.terrain(tile) == Terrain::Gate);
    let plates = trigger.shown_on(map).filter(|_| trigger.look == Look::Switch);
    gates.map(badge(Layer::BlockBadge)).chain(plates.map(badge(Layer::PlateBadge)))
}

#[test]
fn a_switch_and_its_gates_share_a_sigil_that_no_other_has() {
    use crate::level::tests::{level, start_of};
    let text = "map.layout = '1...||#'\nbots.count = 0\nevents = [
        { step = [[1, 0]], put = 'floor', at = [[4, 0], [6, 0]] },
        { step = [[2, 0]], put = 'floor', at = [[5, 0]] },
        { blast = [[3, 0]], put = 'floor', at = [[4, 0]] }]";
    let state = crate::rules::State::new(&start_of(&level(text), 1));
    let all = fixtures(&state.map, &state.round.triggers, 0);
    let badge =
        |x| all.iter().find(|one| one.tile.x == x && one.width() < 10).map(|one| (one.frame, one.tint));
    let [first, second] = [0, 1].map(|link| Some((events::SIGIL.at(link), COLOURS[link])));
    assert_eq!([1, 2, 3, 4, 5, 6].map(badge), [first, second, first, first, second, None]);
}
