//! The bombs that a player could lay in the next few steps, singly or in pairs.
//! Attack asks this of the bot itself, and defence asks it of opponents.

use super::bits::Bits;
use super::flood::Runner;
use super::hazards::Hazards;
use super::situation::{Drop, Situation, supposing};
use crate::ai::Span;
use crate::rules::bomb_motion::has_room;
use crate::rules::{Bomb, Dir, Item, NEVER, Player, Ticks, Tile};
use smallvec::{SmallVec, smallvec};

/// The most steps to each bomb of a pair.
const PAIR_STEPS: u32 = 2;
/// A bomb within this many tiles of someone may hem them in, even if its blast misses.
pub const CLOSE: u32 = 2;

pub struct Salvo {
    pub drops: SmallVec<[Drop; 2]>,
    /// To the last bomb, a wait counted as the steps that it lasts.
    pub steps: u32,
    /// When the first button is pressed for it, if that drops a bomb.
    pub dropped_at: Option<Ticks>,
    /// The player, about to get away from them.
    pub after: Runner,
}

impl Salvo {
    /// Whether it takes a second bomb, or a bomb and then a shove.
    pub fn is_double(&self) -> bool {
        self.dropped_at.is_some_and(|tick| self.drops.iter().any(|drop| drop.span.start > tick))
    }
}

/// Adds those that begin on `spot` and bear on `targets`.
pub fn salvos(
    situation: &Situation,
    hazards: &mut Hazards,
    player: &Player,
    (spot, steps): (Runner, u32),
    targets: Bits,
    all: &mut Vec<Salvo>,
) {
    let drop_at = |spot: Runner| situation.drop(player, spot.place, spot.since.max(situation.now) + 1);
    let (board, around) = (situation.board, situation.board.window.tile(spot.place));
    let may_bear_on = |target| {
        let target = board.window.tile(target);
        target.manhattan(around) <= CLOSE + 1 || target.in_line_with(around) || !board.barrels.is_empty()
    };
    if !targets.places().any(may_bear_on) || !situation.can_drop_at(hazards, spot) {
        return;
    }
    let (first, close) = (drop_at(spot), targets.widened(CLOSE));
    if (first.cover & targets).is_empty() && !(close | close.beside()).has(spot.place) {
        return;
    }
    all.push(Salvo {
        drops: smallvec![first],
        dropped_at: Some(first.span.start),
        steps,
        after: spot.delayed(1),
    });
    if situation.skill.wariness == 0 {
        return;
    }
    // Dropped in the line of a bomb that is about to go off, it carries the chain on with little warning.
    let (burn, pace) = (hazards.next_burn(spot.place, first.span.start), spot.gait.own);
    let last_moment: Ticks = burn.saturating_sub(pace.from_rest + pace.per_tile + spot.margin + 2);
    if burn < NEVER && last_moment > first.span.start + 3 && !(first.cover & targets).is_empty() {
        let after = Runner { since: last_moment, leaves: last_moment + pace.from_rest, ..spot };
        let steps = steps + (last_moment - first.span.start) / pace.per_tile / 2;
        all.push(Salvo {
            drops: smallvec![situation.drop(player, spot.place, last_moment)],
            dropped_at: Some(last_moment),
            steps,
            after,
        });
    }
    if situation.skill.depth < 2
        || situation.view.bombs.spare(player) < 2
        || steps > PAIR_STEPS
        || !close.has(spot.place)
    {
        return;
    }
    supposing(hazards, &[first], |hazards| {
        let seconds = situation.flood(hazards, spot.delayed(1)).spots(PAIR_STEPS).skip(1);
        for (second, more) in
            seconds.filter(|&(second, _)| close.has(second.place) && situation.can_drop_at(hazards, second))
        {
            all.push(Salvo {
                drops: smallvec![first, drop_at(second)],
                dropped_at: Some(first.span.start),
                steps: steps + more,
                after: second.delayed(1),
            });
        }
    });
}

/// Adds the bombs that `player` could kick, punch or throw from `spot` to bear on `targets`. It is only a
/// rough guess at where they stop, which will do for being wary. `laid` is one that the bot is about to drop.
pub fn shoves(
    situation: &Situation,
    hazards: &Hazards,
    player: &Player,
    (spot, steps): (Runner, u32),
    targets: Bits,
    laid: Option<Bomb>,
    all: &mut Vec<Salvo>,
) {
    let Situation { view, board, .. } = *situation;
    if ![Item::Kick, Item::Punch, Item::Glove].iter().any(|&item| player.kit.has(item)) {
        return;
    }
    let (from, close) = (board.window.tile(spot.place), targets.widened(CLOSE));
    let is_free = |tile: &Tile| has_room(*tile, view.map, view.players, view.bombs);
    let dropped_at = spot.since.max(situation.now) + 1;
    let fresh = (view.bombs.is_armed(player)
        && !(player.seat == situation.me.seat && player.kit.has(Item::Remote))
        && situation.can_drop_at(hazards, spot))
    .then(|| situation.bomb(player, spot.place, dropped_at));
    for dir in Dir::ALL {
        let onward = |tile: Tile, first: i16| (first..first + 16).map(move |tiles| tile.stride(dir, tiles));
        let lobbed = |bomb: &Bomb| onward(bomb.tile, view.settings.punch_distance.into()).find(is_free);
        let kicked = |bomb: &Bomb| {
            let meets_fire = |tile: &Tile| {
                let tick = spot.since + bomb.tile.manhattan(*tile) * view.settings.slide;
                board.window.place(*tile).is_some_and(|place| hazards.next_burn(place, tick) == tick)
            };
            let mut end = None;
            let is_lit = onward(bomb.tile, 1).take_while(is_free).any(|tile| meets_fire(end.insert(tile)));
            let Some(far) = end.filter(|_| player.kit.has(Item::Jelly) && !is_lit) else { return end };
            // Jelly goes to and fro until its fuse is out. Its kicker is taken to have stepped aside.
            let back = |tiles| far.stride(dir.opposite(), tiles);
            let is_clear = |tile: &Tile| is_free(tile) || [from, bomb.tile].contains(tile);
            let length = (1..16).map(back).take_while(is_clear).count() as Ticks;
            let slid = bomb.due.saturating_sub(spot.leaves) / view.settings.slide;
            let past_far = slid.abs_diff(bomb.tile.manhattan(far)) % (2 * length.max(1));
            Some(back(past_far.min(2 * length - past_far) as i16))
        };
        // A bomb of their own is kicked or punched from the tile behind it.
        let behind = board
            .window
            .place(from.step(dir.opposite()))
            .filter(|&place| board.floor.has(place) && !hazards.has_bomb(place, dropped_at));
        let stepped_back = behind.map(|place| spot.on(place, spot.leaves));
        let ahead =
            view.bombs.at(from.step(dir)).or(laid.as_ref().filter(|bomb| bomb.tile == from.step(dir)));
        let options = [
            (Item::Punch, ahead, Some(&spot)),
            (Item::Kick, ahead, Some(&spot)),
            (Item::Glove, fresh.as_ref(), Some(&spot)),
            (Item::Punch, fresh.as_ref(), stepped_back.as_ref()),
            (Item::Kick, fresh.as_ref(), stepped_back.as_ref()),
        ];
        for option in options {
            let (item, Some(bomb), Some(after)) = option else { continue };
            let end =
                player.kit.has(item).then(|| if item == Item::Kick { kicked(bomb) } else { lobbed(bomb) });
            let Some((tile, place)) = end.flatten().and_then(|tile| Some((tile, board.window.place(tile)?)))
            else {
                continue;
            };
            let cover = board.cover(&Bomb { tile, ..*bomb }, view);
            if !close.has(place) && (cover & targets).is_empty() {
                continue;
            }
            let start = after.since + bomb.tile.manhattan(tile) * view.settings.slide;
            let due =
                board.window.place(bomb.tile).map_or(NEVER, |place| hazards.next_burn(place, spot.since));
            let span = Span {
                start,
                end: due
                    .min(bomb.due)
                    .min(hazards.next_burn(place, start))
                    .clamp(start + 1, start + view.settings.fuse),
            };
            all.push(Salvo {
                drops: smallvec![Drop { place, cover, span }],
                dropped_at: (bomb.tile == from).then_some(dropped_at),
                steps: steps + u32::from(after.place != spot.place),
                after: *after,
            });
        }
    }
}
