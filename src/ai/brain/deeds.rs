//! What the buttons could do from where a bot stands.

use super::bits::Bits;
use super::hazards::Hazards;
use super::situation::{Drop, Situation};
use crate::ai::forecast::Deed;
use crate::rules::bomb_motion::has_room;
use crate::rules::movement::drifts;
use crate::rules::ways::{Footing, heading_to_stay, ticks_from};
use crate::rules::{Bombs, Dir, Ground, Input, Item, Player, Ticks, View};
use smallvec::{SmallVec, smallvec};

pub struct Press {
    pub input: Input,
    /// For how many ticks.
    pub hold: Ticks,
    /// What it does, for the real forecast.
    pub deeds: SmallVec<[(Ticks, Deed); 2]>,
    pub effect: Effect,
}

/// How to suppose it.
pub enum Effect {
    Drops(SmallVec<[Drop; 2]>),
    Blast(Bits),
    /// A bomb moves, which only the real forecast can follow.
    Motion,
}

/// The way to lean during a press, so that the ground does not carry the bot off its tile.
pub fn bracing(me: &Player, view: View) -> Option<Dir> {
    heading_to_stay(me, view).filter(|_| drifts(me, view.settings, view.map, view.bombs))
}

/// `real` is only asked what the bot's own buttons would do.
pub fn presses(
    situation: &Situation,
    hazards: &Hazards,
    real: &Bombs,
    may_drop: bool,
    has_cause: bool,
) -> SmallVec<[Press; 2]> {
    let Situation { view, me, now, board, .. } = *situation;
    let (here, seat, mut presses) = (situation.runner.place, me.seat, SmallVec::new());
    let dropping = |place, tick| (tick, Deed::Drop(situation.bomb(me, place, tick)));
    let is_on_belt = |place| matches!(view.map.ground(board.window.tile(place)), Ground::Belt(_));
    let underfoot = real.at(me.tile);
    let may_drop = may_drop && underfoot.is_none();
    if may_drop {
        let effect = if is_on_belt(here) {
            Effect::Motion
        } else {
            Effect::Drops(smallvec![situation.drop(me, here, now + 1)])
        };
        presses.push(Press {
            input: Input::BOMB,
            hold: 1,
            deeds: smallvec![dropping(here, now + 1)],
            effect,
        });
    }
    // Facing a bomb, the same button would punch it.
    let remote = real.live.iter().find(|bomb| bomb.owner == seat && bomb.is_remote());
    if let Some(bomb) = remote.filter(|_| {
        !me.kit.has(Item::Punch) || real.at(me.tile.step(bracing(me, view).unwrap_or(me.facing))).is_none()
    }) {
        let effect = if bomb.is_moving() { Effect::Motion } else { Effect::Blast(board.cover(bomb, view)) };
        presses.push(Press {
            input: Input::ACTION,
            hold: 1,
            deeds: smallvec![(now + 1, Deed::Detonate { bomb_at: bomb.tile })],
            effect,
        });
    }
    let has_tricks = [Item::Kick, Item::Punch, Item::Glove, Item::Line].iter().any(|&item| me.kit.has(item));
    for way in Footing::of(me)
        .ways(view.map, Dir::ALL)
        .filter(|_| has_cause && has_tricks && !situation.is_spent(hazards))
    {
        let Some(dir) = way.dir else { continue };
        let (ahead, to_leave) = (way.to.tile, ticks_from(me, way, view.settings, view.map));
        let mut add = |input, hold, deeds, effect| presses.push(Press { input, hold, deeds, effect });
        if let Some(bomb) = view.bombs.at(ahead) {
            if me.kit.has(Item::Punch) {
                add(
                    Input { action: true, ..Input::walk(dir) },
                    1,
                    smallvec![(now + 1, Deed::Punch { seat, bomb_at: ahead, dir })],
                    Effect::Motion,
                );
            }
            if me.kit.has(Item::Kick) && bomb.can_be_kicked() && !view.map.is_wall(ahead.step(dir)) {
                // A kick is made from the tile's centre, or from as far past it as the player already is.
                let hold = (to_leave + 2).saturating_sub(situation.runner.gait.own.from_rest).max(1);
                add(
                    Input::walk(dir),
                    hold,
                    smallvec![(now + hold, Deed::Kick { seat, bomb_at: ahead, dir })],
                    Effect::Motion,
                );
            }
        }
        // These take a second press, turned that way without leaving the tile. The first is just the drop.
        if to_leave < 3 || !may_drop && underfoot.is_none() {
            continue;
        }
        let (input, tick) = if may_drop {
            (Input::BOMB, now + 2)
        } else {
            (Input { bomb: true, ..Input::walk(dir) }, now + 1)
        };
        let mut deeds: SmallVec<[_; 2]> = may_drop.then(|| dropping(here, now + 1)).into_iter().collect();
        if me.kit.has(Item::Glove) {
            let landing = me.tile.stride(dir, view.settings.punch_distance.into());
            if !may_drop || situation.foes().any(|foe| foe.player.tile.manhattan(landing) <= 2) {
                deeds.push((tick, Deed::Punch { seat, bomb_at: me.tile, dir }));
                add(input, 1, deeds, Effect::Motion);
            }
        } else if me.kit.has(Item::Line)
            && underfoot.is_none_or(|bomb| bomb.owner == seat)
            && real.is_armed(me)
        {
            let row =
                (1..=i16::from(real.spare(me)) - i16::from(may_drop)).map(|tiles| me.tile.stride(dir, tiles));
            let row = row
                .take_while(|&tile| has_room(tile, view.map, view.players, real))
                .map_while(|tile| board.window.place(tile));
            let places = SmallVec::<[_; 8]>::from_iter(may_drop.then_some(here).into_iter().chain(row));
            if places.len() > usize::from(may_drop) {
                let drops = places.iter().map(|&place| situation.drop(me, place, now + 1)).collect();
                let effect = if places.iter().any(|&place| is_on_belt(place)) {
                    Effect::Motion
                } else {
                    Effect::Drops(drops)
                };
                add(input, 1, places.iter().map(|&place| dropping(place, now + 1)).collect(), effect);
            }
        }
    }
    presses
}
