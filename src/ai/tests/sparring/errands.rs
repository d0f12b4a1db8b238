//! Choosing where to go when nothing is pressing: an item, a crate, an opponent or the centre.

use super::compass::{CUT_OFF, Compass};
use super::situation::Situation;
use crate::ai::Intent;
use crate::ai::pilot::Route;
use crate::ai::safe_spans::{Node, Search, Visit, Walker};
use crate::rules::bfs_chains::for_each_covered;
use crate::rules::{self, Bomb, Item, Life, SECOND, Ticks, Tile};
use std::ops::ControlFlow;

const MAX_NODES: usize = 90;
/// An errand is not worth running past a bomb with less time than this to spare.
const ERRAND_MARGIN: Ticks = 20;
const BUBBLE_WORTH: i32 = 6000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goal {
    pub intent: Intent,
    pub tile: Tile,
}

/// Tiles where a bomb turned out to leave no way out, and until when to leave them alone.
pub type BadSpots = Vec<(Tile, Ticks)>;

struct Chooser<'a> {
    situation: &'a Situation<'a>,
    compass: &'a Compass,
    held: Goal,
    bad_spots: &'a BadSpots,
    /// During sudden death, how far from the walls' end an errand may take it.
    leash: u16,
    crate_worth: i32,
    best: Option<(i32, Intent, u32)>,
    /// The refuge furthest along the compass, and the one nearest to an opponent in reach.
    onward: Option<(u16, u32)>,
    by_foe: Option<u32>,
}

/// The best errand whose route is safe and ends on a refuge. It favours the `held` goal, so that
/// two of about equal worth cannot pull the bot to and fro.
pub fn choose(
    situation: &Situation,
    compass: &Compass,
    held: Goal,
    bad_spots: &BadSpots,
    search: &mut Search,
) -> Option<(Goal, Route)> {
    let Situation { view, field, me, skill, now, .. } = *situation;
    let leash = if compass.points_inward {
        // A third of the time that is left is kept for bombs in the way.
        let time_to_walk = compass.last_stand.saturating_sub(now + skill.settles_early) / 3 * 2;
        (time_to_walk / situation.walker.gait.own.per_tile).min(Ticks::from(CUT_OFF - 1)) as u16
    } else {
        CUT_OFF
    };
    let is_well_armed = me.kit.bombs >= 3 && me.kit.range >= 3;
    let crate_worth = if is_well_armed && view.round.goal == rules::Goal::SURVIVE { 100 } else { 200 };
    let mut chooser = Chooser {
        situation,
        compass,
        held,
        bad_spots,
        leash,
        crate_worth,
        best: None,
        onward: None,
        by_foe: None,
    };
    let walker = Walker { margin: ERRAND_MARGIN.min(view.settings.fuse / 4), ..situation.walker };
    let mut visited = 0;
    search.flood(field, &walker, |index, node| {
        let is_taboo = field.is_shunned(node.tile) || view.map.loose_item(node.tile) == Some(Item::Skull);
        if is_taboo && node.steps > 0 {
            return ControlFlow::Continue(Visit::Skip);
        }
        chooser.consider(index, node);
        visited += 1;
        if visited == MAX_NODES { ControlFlow::Break(()) } else { ControlFlow::Continue(Visit::Expand) }
    });
    let must_part = compass.points_inward && is_shared(situation, me.tile);
    let must_retreat = must_part || compass.steps(me.tile) > leash && compass.steps(me.tile) != CUT_OFF;
    let onward = chooser
        .onward
        .filter(|&(steps, _)| must_part || steps < compass.steps(me.tile))
        .map(|(_, index)| index);
    if let Some(index) = onward.filter(|_| must_retreat) {
        chooser.offer(250, Intent::Retreat, index);
    } else if let Some(index) = chooser.by_foe.or(onward) {
        // The urge to fight grows as the round wears on.
        let urge = skill.hunger + skill.hunger * (now / SECOND).min(120) as i32 / 60;
        let intent = if view.round.goal == rules::Goal::CRATES { Intent::Dig } else { Intent::Hunt };
        chooser.offer(if view.round.goal == rules::Goal::CRATES { 1 } else { urge }, intent, index);
    }
    let (_, intent, index) = chooser.best?;
    Some((Goal { intent, tile: search.node(index).tile }, search.route_to(index)))
}

fn is_shared(situation: &Situation, tile: Tile) -> bool {
    !(tile == situation.me.tile && situation.was_here_first)
        && situation.foes().any(|foe| foe.tile == tile && foe.is_active())
}

impl Chooser<'_> {
    fn consider(&mut self, index: u32, node: &Node) {
        let Situation { view, field, me, walker, now, .. } = *self.situation;
        let trip = ((node.entered - now) / walker.gait.own.per_tile) as i32 + i32::from(node.steps > 0);
        let mut by_foe = false;
        for other in view
            .players
            .0
            .iter()
            .filter(|other| other.tile.manhattan(node.tile) <= 1 && other.seat != me.seat)
        {
            match other.life {
                Life::Bubbled { until, .. }
                    if other.tile == node.tile && node.entered < until && field.is_refuge(node) =>
                {
                    let intent = if other.side == me.side { Intent::Rescue } else { Intent::Hunt };
                    self.offer(BUBBLE_WORTH / (trip + 2), intent, index);
                }
                Life::Active => {
                    // From an opponent's own tile, two quick bombs can shut both ways out; but a curse is catching.
                    let wants_contact =
                        self.situation.skill.sees_pairs && view.bombs.spare(me) > 1 && other.curse.is_none();
                    by_foe |= other.side != me.side && (other.tile == node.tile) == wants_contact;
                }
                _ => {}
            }
        }
        // Inside a crate there is nothing to be done.
        if !field.is_refuge(node) || view.map.is_crate(node.tile) && field.danger.at(node.tile).is_none() {
            return;
        }
        // Whoever shares a tile with an opponent as the walls arrive can only draw.
        if self.compass.points_inward && is_shared(self.situation, node.tile) {
            return;
        }
        let steps = self.compass.steps(node.tile);
        if self.onward.is_none_or(|(least, _)| steps < least) {
            self.onward = Some((steps, index));
        }
        // Off the leash, only what brings it nearer the centre is worth doing.
        let own_steps = self.compass.steps(me.tile);
        if steps > self.leash && steps > own_steps {
            return;
        }
        if by_foe && self.by_foe.is_none() && (steps <= self.leash || own_steps == CUT_OFF) {
            self.by_foe = Some(index);
        }
        let keenness = |intent| if self.held == (Goal { intent, tile: node.tile }) { 3 } else { 2 };
        let (for_item, for_digging) = (keenness(Intent::Collect), keenness(Intent::Dig));
        if let Some(item) =
            view.map.loose_item(node.tile).filter(|_| field.danger.safe_from(node.tile) <= now)
        {
            self.offer(self.item_worth(item) * for_item / 2 / (trip + 2), Intent::Collect, index);
        }
        if view.round.crates_left > 0
            && !self.bad_spots.iter().any(|&(tile, until)| tile == node.tile && now < until)
        {
            self.offer(self.dig_worth(node.tile) * for_digging / 2 / (trip + 3), Intent::Dig, index);
        }
    }

    fn offer(&mut self, worth: i32, intent: Intent, index: u32) {
        if worth > self.best.map_or(0, |(best, ..)| best) {
            self.best = Some((worth, intent, index));
        }
    }

    fn item_worth(&self, item: Item) -> i32 {
        let Situation { view, me, .. } = *self.situation;
        match item {
            Item::Skull => 0,
            // Taking it still keeps it from the others.
            _ if me.kit.with(item, view.settings) == me.kit => 150,
            Item::Glove | Item::Line | Item::Jelly | Item::Range | Item::Pierce | Item::Needle => 900,
            Item::Ghost
            | Item::Blaze
            | Item::Bomb
            | Item::Speed
            | Item::Kick
            | Item::Punch
            | Item::Remote
            | Item::Shield => 2500,
        }
    }

    /// Counts the crates that a bomb here would be first to break, and more for those in the way.
    fn dig_worth(&self, tile: Tile) -> i32 {
        let Situation { view, field, me, now, .. } = *self.situation;
        let (mut worth, mut spoils_item) = (0, false);
        for_each_covered(&Bomb { tile, ..Bomb::of(me, 0) }, view.map, |covered, _| {
            let item = view.map.loose_item(covered);
            if item.is_some_and(|item| item != Item::Skull) {
                spoils_item |= covered != tile;
            } else if (item.is_some() || view.map.terrain(covered).is_breakable())
                && field.danger.safe_from(covered) <= now
            {
                // A crate's own steps include digging through it.
                let beyond = covered
                    .neighbours()
                    .into_iter()
                    .filter(|&next| view.map.cells.contains(next))
                    .map(|next| self.compass.steps(next))
                    .min();
                let is_in_the_way = beyond.is_some_and(|steps| steps < self.compass.steps(covered))
                    && self.compass.steps(covered) < self.compass.steps(tile);
                let detour_saved = if self.compass.points_inward { 1200 } else { 80 };
                worth += if item.is_some() { 50 } else { self.crate_worth }
                    + if is_in_the_way { detour_saved } else { 0 };
            }
        });
        if spoils_item { worth / 4 } else { worth }
    }
}
