//! One moment as a bot believes it to be, with the forecast from it, and the means to ask "what if?".

use super::bits::{Bits, Place, Window};
use super::board::Board;
use super::choose::Memory;
use super::flood::{Flood, Peril, Runner};
use super::hazards::{Hazards, LaidBomb};
use super::monsters;
use super::perception::{NEAR, Perception};
use super::recall::Recall;
use crate::ai::forecast::{Deed, Horizon, Work, predict_for};
use crate::ai::tuning::{Profile, Weights};
use crate::ai::{Danger, Span};
use crate::rules::bomb_motion::carried_to;
use crate::rules::closing::WARNING;
use crate::rules::ways::{Footing, Gait, ticks_from};
use crate::rules::{Bomb, Bombs, Dir, Item, Monster, NEVER, Player, Ticks, Tile, View};
use std::cell::{Cell, OnceCell};

/// How far it looks for something to do. Further goals go by `Distances`.
pub const REACH_STEPS: u32 = 14;
/// With this much spent, a thought tries nothing more that needs the rules run forward.
const MOST_WORK: Work = 20_000;

/// How many ticks from leaving its tile it must be, to turn for a press and still be on it.
pub const ROOM_TO_TURN: Ticks = 3;

pub struct Situation<'a> {
    pub view: View<'a>,
    pub me: &'a Player,
    pub now: Ticks,
    pub profile: &'a Profile,
    pub weights: &'a Weights,
    /// All bombs, even unnoticed ones. They are used only to decide whether to press a button.
    pub real_bombs: &'a Bombs,
    pub recall: &'a Recall,
    /// How long it is since it dropped a bomb.
    pub idle_for: Ticks,
    /// How far ahead it allows for monsters.
    pub foresight: Ticks,
    pub board: Board,
    /// The forecast if nobody acts.
    fire: Danger,
    /// That and where monsters could get to, by tile for A* and as sets for floods.
    pub danger: Danger,
    pub hazards: Hazards,
    /// The bot, were it to stand until its next thought.
    pub runner: Runner,
    /// The bot on each tile where it could get to and stay, the soonest first.
    pub refuges: Vec<Runner>,
    /// Everyone else who is on their feet and near.
    pub others: Vec<Other<'a>>,
    /// Tiles at hand that someone else is on. Being jostled is felt at once.
    pub occupied: Bits,
    pub monsters: Vec<&'a Monster>,
    /// What it has spent on running the rules forward.
    pub work: Cell<Work>,
}

pub struct Other<'a> {
    pub player: &'a Player,
    pub is_opponent: bool,
    /// How long they have stood on their tile.
    pub still_for: Ticks,
    /// Someone who has stood for two fuses is taken to be going nowhere.
    pub is_awake: bool,
    /// This player as a runner who sets off now.
    pub runner: Runner,
    /// Their peril if nobody acts, cached by `harm`.
    pub peril: OnceCell<Option<Peril>>,
}

impl<'a> Situation<'a> {
    /// `pause` is how long it will be until the next thought.
    pub fn new(
        real: View<'a>,
        perception: &'a Perception,
        profile: &'a Profile,
        memory: &Memory,
        pause: Ticks,
    ) -> Self {
        let view = View { players: &perception.players, bombs: &perception.bombs, ..real };
        let (me, now) = (&view.players.0[perception.seat], view.round.tick);
        let board = Board::survey(Window::around(me.tile, view.map), view);
        let place = board.window.place(me.tile).expect("the window is round the bot");
        let margin = (profile.weights.margin as Ticks).min(view.settings.fuse / 16 + 1);
        let runner = Runner { margin, ..runner_of(me, place, view, Ticks::max) };
        // Standing takes it to the tile's centre, however near a way out it is now.
        let leaves = runner.leaves.max(now + runner.gait.own.from_rest - 1) + pause;
        let at_hand = |other: &&Player| {
            other.seat != me.seat && other.is_active() && other.tile.manhattan(me.tile) <= 1
        };
        let mut situation = Self {
            view,
            me,
            now,
            profile,
            weights: &profile.weights,
            real_bombs: real.bombs,
            recall: &perception.recall,
            idle_for: now - memory.dropped_at,
            foresight: profile.skill.foresight,
            fire: Danger::default(),
            danger: Danger::default(),
            hazards: Hazards::default(),
            runner: Runner { leaves, ..runner },
            refuges: Vec::new(),
            others: others(me, view, perception, board.window),
            occupied: board.window.bits(real.players.0.iter().filter(at_hand).map(|other| other.tile)),
            monsters: monsters::near(me, view),
            work: Cell::new(0),
            board,
        };
        situation.fire = situation.predict(&[]);
        // The longer that monsters keep it from bombing, the closer it lets them come.
        let nerve = 1.0 + (situation.idle_for as f32 / profile.weights.nerve.max(1.0)).min(2.0);
        situation.look_ahead((profile.skill.foresight as f32 / nerve) as Ticks);
        situation
    }

    /// Allows for where monsters could get to in `foresight` ticks.
    pub fn look_ahead(&mut self, foresight: Ticks) {
        self.foresight = foresight;
        self.others.iter_mut().for_each(|other| other.peril = OnceCell::new());
        (self.danger, self.hazards) = self.with_monsters(self.fire.clone());
        self.refuges = self.flood_from_here().refuges_within(REACH_STEPS);
    }

    /// What `danger` and `hazards` would be after `deeds`.
    pub fn forecast(&self, deeds: &[(Ticks, Deed)]) -> (Danger, Hazards) {
        self.with_monsters(self.predict(deeds))
    }

    fn predict(&self, deeds: &[(Ticks, Deed)]) -> Danger {
        let mut fire = Danger::new(self.view.map);
        self.spend(predict_for(self.me.seat, self.view, self.horizon(), deeds, &mut fire));
        // Two on one tile as the walls close end in a draw, so it does not join anyone then.
        for place in self.occupied.only_if(self.view.round.closing.is_under_way(self.now)).places() {
            fire.bar(self.tile(place), Span { start: self.now, end: NEVER });
        }
        fire
    }

    fn with_monsters(&self, mut danger: Danger) -> (Danger, Hazards) {
        let mut hazards = Hazards::read(&danger, &self.board, self.horizon().blasts, self.view);
        // On a crate that bars its way, A* would take a monster for the blast that clears it.
        let walkable = self.board.walkable(self.me.is_ghost());
        for (tiles, span) in monsters::reach(self) {
            (tiles & walkable).places().for_each(|place| danger.insert(self.tile(place), span));
            hazards.add_monsters(tiles, span);
        }
        (danger, hazards)
    }

    /// How far the forecast runs. It stops short of the last wall, since whoever is alive then has outlasted the rest.
    fn horizon(&self) -> Horizon {
        let (closing, time) = (&self.view.round.closing, self.view.settings.time);
        let end = closing.falling_by(time - 1).last().map_or(time, |wall| wall.falls_at).max(self.now + 1);
        let beyond_marks = if closing.is_under_way(self.now) { self.profile.skill.foresight } else { 0 };
        // Read to its end, the spiral would leave one refuge and no room to fight for it.
        let read = (self.now + WARNING + beyond_marks).min(end.saturating_sub(WARNING));
        Horizon { walls: read.max(self.now + WARNING).min(end), blasts: end }
    }

    pub fn spend(&self, work: Work) {
        self.work.update(|spent| spent + work);
    }

    pub fn is_spent(&self) -> bool {
        self.work.get() > MOST_WORK
    }

    /// Whether the tile that it is on will burn.
    pub fn is_in_danger(&self) -> bool {
        self.danger.safe_from(self.me.tile) > self.now
    }

    /// Of its own: the one that the item button would set off.
    pub fn oldest_remote(&self) -> Option<&Bomb> {
        self.real_bombs.live.iter().find(|bomb| bomb.owner == self.me.seat && bomb.is_remote())
    }

    /// With opponents near, a remote bomb waits for one fuse, and goes off only for the harm that it does.
    pub fn is_done_with_ambush(&self) -> bool {
        self.idle_for >= self.view.settings.fuse || self.opponents().next().is_none()
    }

    /// The item button is the mount's only when there is nothing to punch or detonate.
    pub fn can_do_trick(&self, dir: Dir) -> bool {
        let Self { me, now, view, real_bombs, .. } = *self;
        let would_punch = me.kit.has(Item::Punch) && real_bombs.at(me.tile.step(dir)).is_some();
        me.trick_target(dir, now + 1, view.map, real_bombs).is_some()
            && !would_punch
            && self.oldest_remote().is_none()
            && Footing::of(me)
                .ways(view.map, Dir::ALL)
                .all(|way| ticks_from(me, way, view.settings, view.map) >= ROOM_TO_TURN)
    }

    pub fn tile(&self, place: Place) -> Tile {
        self.board.window.tile(place)
    }

    pub fn opponents(&self) -> impl Iterator<Item = &Other<'a>> {
        self.others.iter().filter(|other| other.is_opponent)
    }

    /// The cure for stalemates between players: the urge to fight grows through the round, and while it drops no bomb.
    pub fn eagerness(&self) -> f32 {
        let warm_up = self.weights.warm_up.min(self.view.settings.time as f32 / 2.0).max(1.0);
        let warmth = (self.now as f32 + self.weights.impatience * self.idle_for as f32) / warm_up;
        (warmth * warmth).min(self.weights.most_eager)
    }

    /// The bot, setting off at once by its quickest way.
    pub fn setting_off(&self) -> Runner {
        Runner { margin: self.runner.margin, ..runner_of(self.me, self.runner.place, self.view, Ticks::min) }
    }

    /// Where it might get to. This may hope for too much, since A* has the last word.
    pub fn flood_from_here(&self) -> Flood<'_> {
        self.flood(&self.hazards, self.setting_off()).hopeful()
    }

    pub fn flood<'h>(&'h self, hazards: &'h Hazards, runner: Runner) -> Flood<'h> {
        Flood::new(&self.board, hazards, runner)
    }

    /// `None` if the runner has no way out.
    pub fn peril(&self, hazards: &Hazards, runner: Runner) -> Option<Peril> {
        self.flood(hazards, runner).peril(self.view.settings.fuse)
    }

    /// The bomb that `player` would drop on `place` at `tick`. A remote one is given the usual fuse.
    pub fn bomb(&self, player: &Player, place: Place, tick: Ticks) -> LaidBomb {
        let due = player.fuse_end(tick, self.view.settings).min(tick + self.view.settings.fuse);
        let bomb = Bomb { tile: self.tile(place), ..Bomb::of(player, due) };
        LaidBomb {
            bomb,
            place,
            blast: self.blast_after_belts(&bomb, due - tick),
            span: Span { start: tick, end: due },
        }
    }

    /// What a bomb would burn from where belts take it in `ticks`.
    pub fn blast_after_belts(&self, bomb: &Bomb, ticks: Ticks) -> Bits {
        let end = carried_to(bomb.tile, self.view.settings.tiles_carried(ticks), self.view.map);
        end.map_or(Bits::NONE, |tile| self.board.blast(&Bomb { tile, ..*bomb }, self.view))
    }
}

/// `player` as a runner. `pick` chooses among the times to leave by each open way: min, max or midpoint.
pub fn runner_of(player: &Player, place: Place, view: View, pick: fn(Ticks, Ticks) -> Ticks) -> Runner {
    let (now, gait) = (view.round.tick, Gait::of(player, view.settings));
    let ways = Footing::of(player).ways(view.map, Dir::ALL);
    let open = ways.filter(|way| view.map.admits(way.to.tile, gait.is_ghost));
    let ticks = open.map(|way| ticks_from(player, way, view.settings, view.map)).reduce(pick);
    let leaves = now + ticks.unwrap_or(gait.own.from_rest);
    Runner { place, since: now, leaves, gait, protected_until: player.protected_until, margin: 0 }
}

fn others<'a>(me: &Player, view: View<'a>, perception: &Perception, window: Window) -> Vec<Other<'a>> {
    let other = |player: &'a Player| {
        let is_opponent = player.side != me.side;
        let still_for = view.round.tick - perception.moved_at[player.seat];
        let is_awake = still_for < 2 * view.settings.fuse;
        // One who stays put is kept in mind from further off, so that a way round does not lose them.
        let matters =
            player.is_active() && !(is_opponent && is_awake && player.tile.manhattan(me.tile) > NEAR);
        let place = window.place(player.tile).filter(|_| matters && player.seat != me.seat)?;
        let runner = runner_of(player, place, view, Ticks::midpoint);
        Some(Other { player, is_opponent, still_for, is_awake, runner, peril: OnceCell::new() })
    };
    view.players.0.iter().filter_map(other).collect()
}
