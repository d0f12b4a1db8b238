//! One moment as a bot believes it to be, and the means to ask "what if?" about it.

use super::room::Claims;
use super::senses::Senses;
use crate::ai::Danger;
use crate::ai::forecast::{Deed, Horizon, predict};
use crate::ai::safe_spans::{Field, Search, Walker};
use crate::ai::tests::sparring::outlook::{Peril, peril};
use crate::ai::tests::sparring::skill::Skill;
use crate::rules::{Bomb, Map, Player, Round, SECOND, Seat, Ticks, Tile, View};

/// Opponents further away than this are left out of tactics.
const NEAR: u32 = 7;
const DOZING: Ticks = 5 * SECOND;
const MANY_WALLS: usize = 200;
/// No search about a supposition gets this far from the bot in the open.
const WALL_REACH: u32 = 24;

pub struct Situation<'a> {
    pub view: View<'a>,
    pub me: &'a Player,
    pub skill: &'a Skill,
    pub walker: Walker,
    pub field: Field<'a>,
    pub now: Ticks,
    /// Whether the bot's tile was free of opponents when it came onto it.
    pub was_here_first: bool,
    senses: &'a Senses,
    /// `NEAR`, or more on the way to a strike, which may lead away from the opponent at first.
    near: u32,
    /// The round without its distant walls, while thousands fall at once on a vast map.
    local_round: Option<Round>,
}

/// Buffers for thinking.
pub struct Scratch {
    pub search: Search,
    /// The forecast under the latest supposition.
    pub supposed: Danger,
    pub claims: Claims,
}

impl Scratch {
    pub fn new(map: &Map) -> Self {
        Self { search: Search::new(map), supposed: Danger::new(map), claims: Claims::new(map) }
    }
}

impl<'a> Situation<'a> {
    pub fn new(seat: Seat, view: View<'a>, senses: &'a Senses, skill: &'a Skill, is_stalking: bool) -> Self {
        let (me, now) = (&senses.players.0[seat], view.round.tick);
        let (closing, sight) = (&view.round.closing, senses.horizon.walls);
        let local_round = (closing.falling_by(sight).len() > MANY_WALLS)
            .then(|| Round { closing: closing.around(me.tile, WALL_REACH, sight), ..*view.round });
        Self {
            view: View { players: &senses.players, bombs: &senses.bombs, ..view },
            me,
            skill,
            walker: Walker {
                margin: skill.margin.min(view.settings.fuse / 16 + 1),
                ..Walker::of(me, view, now)
            },
            field: Field { map: view.map, danger: &senses.danger, shunned: senses.exposed.as_ref() },
            now,
            was_here_first: senses.first_on == Some(me.tile),
            senses,
            near: if is_stalking { NEAR + u32::from(skill.trap_steps) } else { NEAR },
            local_round,
        }
    }

    pub fn foes(&self) -> impl Iterator<Item = &'a Player> + use<'a> {
        let side = self.me.side;
        self.view.players.0.iter().filter(move |other| other.is_alive() && other.side != side)
    }

    /// Everyone else who is on their feet and close enough to matter.
    pub fn neighbours(&self) -> impl Iterator<Item = &'a Player> + use<'a> {
        let (me, near) = (self.me, self.near);
        // A teammate matters as far as a blast can reach.
        let reach =
            move |other: &Player| if other.side == me.side { 2 * NEAR + u32::from(me.range()) } else { near };
        self.view.players.0.iter().filter(move |other| {
            other.seat != me.seat && other.is_active() && other.tile.manhattan(me.tile) <= reach(other)
        })
    }

    pub fn near_foes(&self) -> impl Iterator<Item = &'a Player> + use<'a> {
        let side = self.me.side;
        self.neighbours().filter(move |other| other.side != side)
    }

    /// One who has stood still for long is feared no more, or two bots could face each other for ever.
    pub fn feared_foes(&self) -> impl Iterator<Item = &'a Player> + use<'a> {
        let (now, senses) = (self.now, self.senses);
        self.near_foes().filter(move |foe| now < senses.stirred_at[foe.seat] + DOZING)
    }

    pub fn is_engaged(&self) -> bool {
        self.near_foes().next().is_some()
    }

    pub fn has_bomb_near(&self) -> bool {
        self.view.bombs.live.iter().any(|bomb| bomb.tile.manhattan(self.me.tile) <= NEAR)
    }

    pub fn horizon(&self) -> Horizon {
        self.senses.horizon
    }

    pub fn is_on_refuge(&self, player: &Player) -> bool {
        self.field.danger.safe_from(player.tile) <= self.now && !self.field.is_shunned(player.tile)
    }

    /// `player` dropping a bomb on `tile` at `tick`.
    pub fn drop_by(&self, player: &Player, tile: Tile, tick: Ticks) -> (Ticks, Deed) {
        (
            tick,
            Deed::Drop(Bomb {
                tile,
                ..Bomb::of(
                    player,
                    player.fuse_end(tick, self.view.settings).min(tick + self.view.settings.fuse),
                )
            }),
        )
    }

    pub fn suppose(&self, deeds: &[(Ticks, Deed)], scratch: &mut Scratch) {
        let round = self.local_round.as_ref().unwrap_or(self.view.round);
        predict(View { round, ..self.view }, self.senses.horizon, deeds, &mut scratch.supposed);
    }

    pub fn peril_now(&self, walker: &Walker, scratch: &mut Scratch) -> Peril {
        peril(&mut scratch.search, self.field, walker, self.view.settings.fuse)
    }

    pub fn peril_supposed(&self, walker: &Walker, scratch: &mut Scratch) -> Peril {
        peril(
            &mut scratch.search,
            Field { danger: &scratch.supposed, ..self.field },
            walker,
            self.view.settings.fuse,
        )
    }
}
