//! What a bot believes: the round as a person sees it, with others' doings noticed late.

use super::skill::Skill;
use crate::ai::Danger;
use crate::ai::forecast::{Horizon, predict_for};
use crate::rules::closing::WARNING;
use crate::rules::movement::move_player;
use crate::rules::{
    Bomb, BombId, Bombs, CurseKind, Event, MAX_SEATS, NEVER, Players, SECOND, Seat, SubTiles, Ticks, Tile,
    View,
};
use crate::rules::{Dir, Player};
use std::collections::VecDeque;

/// This long before the last wall, so few tiles are left that anyone can see which it will take.
pub const ENDGAME: Ticks = 5 * WARNING / 2;
/// One who has stood still this long is taken to be going nowhere.
const DOZING: Ticks = 5 * SECOND;
/// Events further away than this do not make a bot think again.
const EARSHOT: u32 = 6;

/// Nor does a bomb whose blast would stop this far short of it, unless it joins a chain.
const STONES_THROW: u32 = 2;
/// A bomb this near is seen out of the corner of an eye at once, though not yet understood.
const AT_ELBOW: u32 = 2;

/// Someone else's bomb that was dropped, kicked or punched too recently to have been noticed.
struct Unnoticed {
    bomb: BombId,
    until: Ticks,
    before: Option<Bomb>,
}

pub struct Senses {
    seat: Seat,
    /// Where everyone stood in each of the last `reaction` ticks, oldest first.
    trail: VecDeque<[(Tile, [SubTiles; 2]); MAX_SEATS]>,
    unnoticed: Vec<Unnoticed>,
    last_seen: [Tile; MAX_SEATS],
    /// When each seat was last seen to change tile.
    pub stirred_at: [Ticks; MAX_SEATS],
    danger_is_stale: bool,
    /// It calls for a new forecast, and can wait for the next thought.
    has_far_news: bool,
    sees_marks_at: Ticks,
    starting_range: u8,
    pub players: Players,
    pub bombs: Bombs,
    pub horizon: Horizon,
    /// When a wall takes the last tile that the bot can get to.
    last_stand: Ticks,
    /// The last tile that the bot had to itself.
    pub first_on: Option<Tile>,
    /// When it last had a tile to itself.
    pub alone_at: Ticks,
    pub danger: Danger,
    /// When a tile or an item last came or went.
    pub map_changed_at: Ticks,
    flames: usize,
}

impl Senses {
    pub fn new(seat: Seat, view: View) -> Self {
        Self {
            seat,
            trail: VecDeque::new(),
            unnoticed: Vec::new(),
            last_seen: std::array::from_fn(|seat| {
                view.players.0.get(seat).map_or_else(Tile::default, |player| player.tile)
            }),
            stirred_at: [0; MAX_SEATS],
            // News at the start would have every bot think its first thought in the same tick.
            danger_is_stale: false,
            has_far_news: true,
            sees_marks_at: NEVER,
            starting_range: view.players.0[seat].kit.range,
            last_stand: NEVER,
            first_on: None,
            alone_at: 0,
            players: view.players.clone(),
            bombs: Bombs::default(),
            horizon: Horizon::announced(0),
            danger: Danger::new(view.map),
            map_changed_at: 0,
            flames: 0,
        }
    }

    /// Takes in one tick. Returns whether it brought anything worth thinking about.
    pub fn watch(&mut self, view: View, skill: &Skill) -> bool {
        let now = view.round.tick;
        let mut places = [Default::default(); MAX_SEATS];
        for (place, player) in places.iter_mut().zip(&view.players.0) {
            *place = (player.tile, player.offset);
        }
        if self.trail.len() > skill.reaction as usize {
            self.trail.pop_front();
        }
        self.trail.push_back(places);

        let here = view.players.0[self.seat].tile;
        // Being jostled is felt at once, however late the bot notices anything else.
        let is_company = |other: &Player| other.seat != self.seat && other.is_active() && other.tile == here;
        let is_alone = !view.players.0.iter().any(is_company);
        self.first_on = (self.first_on == Some(here) || is_alone).then_some(here);
        self.alone_at = if is_alone { now } else { self.alone_at };
        let mut news = false;
        if view.flames.all().len() < std::mem::replace(&mut self.flames, view.flames.all().len()) {
            self.map_changed_at = now;
        }
        for &event in &view.events.0 {
            if matches!(
                event,
                Event::CrateCleared { .. }
                    | Event::Collected { .. }
                    | Event::ItemBurnt { .. }
                    | Event::ItemScattered { .. }
                    | Event::WallFell { .. }
            ) {
                self.map_changed_at = now;
            }
            match event {
                // The curse shows, and so does someone who is going nowhere: their bomb is no surprise.
                Event::Placed { seat, .. }
                    if view.players.0[seat].suffers(CurseKind::Dropping) && self.is_dozing(seat, now) =>
                {
                    self.danger_is_stale = true
                }
                Event::Placed { seat, bomb } => self.note(seat, bomb, None, now + skill.reaction),
                Event::Kicked { seat, before }
                | Event::Punched { seat, before }
                | Event::Thrown { seat, before } => {
                    self.note(seat, before.id, Some(before), now + skill.reaction)
                }
                Event::Exploded { bomb, tile } => {
                    self.danger_is_stale |= !self.danger.burns_at(tile, now)
                        || self.unnoticed.iter().any(|unseen| unseen.bomb == bomb)
                        || view.bombs.live.iter().chain(&self.bombs.live).any(|bomb| bomb.due >= NEVER - 1)
                        || !skill.knows_ranges;
                }
                Event::Died { .. } => self.danger_is_stale = true,
                Event::Eaten { .. } | Event::MonsterDied { .. } => self.danger_is_stale = true,
                // Marks are made to be seen, and are noticed sooner than a bomb is.
                Event::WoundUp => self.sees_marks_at = self.sees_marks_at.min(now + skill.reaction / 2),
                Event::ExitOpened => news = true,
                Event::CrateCleared { tile } => {
                    news |= view.map.loose_item(tile).is_some() && tile.manhattan(here) <= EARSHOT
                }
                Event::Collected { tile, .. } | Event::ItemBurnt { tile } => {
                    news |= tile.manhattan(here) <= EARSHOT
                }
                Event::Infected { .. }
                | Event::Swapped { .. }
                | Event::Freed { .. }
                | Event::Shielded { .. } => news = true,
                _ => {}
            }
        }
        if now >= self.sees_marks_at {
            (self.sees_marks_at, self.danger_is_stale) = (NEVER, true);
        }
        if self.unnoticed.first().is_some_and(|unseen| unseen.until <= now) {
            let matters = |bomb: &Bomb| {
                bomb.tile.manhattan(here) <= u32::from(bomb.range) + STONES_THROW
                    || bomb.is_moving()
                    || self.danger.at(bomb.tile).is_some()
            };
            for unseen in self.unnoticed.extract_if(.., |unseen| unseen.until <= now) {
                news |= view.bombs.live.iter().any(|bomb| bomb.id == unseen.bomb && matters(bomb));
            }
            self.has_far_news = true;
        }
        // A moving bomb's end depends on where people walk, and new walls keep being announced.
        if now.is_multiple_of(6) {
            let closing = &view.round.closing;
            let new_wall = closing.next_fall() <= now + ENDGAME.max(WARNING + skill.foresight) && {
                let sight = horizon(view, skill, self.last_stand).walls;
                closing.falling_by(sight).last().is_some_and(|wall| wall.falls_at > self.horizon.walls)
            };
            self.has_far_news |= new_wall;
            self.danger_is_stale |= new_wall
                && (skill.foresight > 0 || now + ENDGAME >= self.last_stand.min(view.settings.time))
                || self.bombs.live.iter().any(|bomb| {
                    bomb.is_moving() || matches!(view.map.ground(bomb.tile), crate::rules::Ground::Belt(_))
                })
                || self.holds_remote(view);
        }
        news || self.danger_is_stale
    }

    pub fn is_dozing(&self, seat: Seat, now: Ticks) -> bool {
        now >= self.stirred_at[seat] + DOZING
    }

    pub fn is_startled(&self, view: View) -> bool {
        let here = view.players.0[self.seat].tile;
        let is_unnoticed = |bomb: &Bomb| self.unnoticed.iter().any(|unseen| unseen.bomb == bomb.id);
        view.bombs.live.iter().any(|bomb| bomb.tile.manhattan(here) <= AT_ELBOW && is_unnoticed(bomb))
    }

    pub fn is_moving(&self, seat: Seat) -> bool {
        let mut latest = self.trail.iter().rev().map(|places| places[seat]);
        latest.next() != latest.next()
    }

    fn note(&mut self, doer: Seat, bomb: BombId, before: Option<Bomb>, until: Ticks) {
        if doer == self.seat {
            self.unnoticed.retain(|unseen| unseen.bomb != bomb);
            self.danger_is_stale = true;
        } else {
            self.unnoticed.push(Unnoticed { bomb, until, before });
        }
    }

    fn holds_remote(&self, view: View) -> bool {
        view.bombs.live.iter().any(|bomb| bomb.owner == self.seat && bomb.is_remote())
    }

    /// Brings the beliefs up to date, before thinking. Returns whether there is a new forecast.
    pub fn refresh(&mut self, view: View, skill: &Skill, last_stand: Ticks) -> bool {
        self.danger_is_stale |= std::mem::take(&mut self.has_far_news);
        let is_stale = self.danger_is_stale;
        self.last_stand = last_stand;
        self.place_players(view, skill);
        self.place_bombs(view, skill);
        is_stale
    }

    fn place_players(&mut self, view: View, skill: &Skill) {
        self.players.0.clone_from(&view.players.0);
        for (player, &place) in self.players.0.iter_mut().zip(&self.trail[0]) {
            if std::mem::replace(&mut self.last_seen[player.seat], place.0) != place.0 {
                self.stirred_at[player.seat] = view.round.tick;
            }
            if player.seat != self.seat {
                (player.tile, player.offset) = place;
            }
        }
        if let Some(next) = self.trail.get(1).filter(|_| skill.leads) {
            for (player, &(tile, offset)) in
                self.players.0.iter_mut().zip(next).filter(|(player, _)| player.seat != self.seat)
            {
                let later = Player { tile, offset, ..*player };
                let ([x, y], [later_x, later_y]) = (player.position(), later.position());
                let delta = ((later_x - x).signum() as i16, (later_y - y).signum() as i16);
                if let Some(dir) = Dir::ALL.into_iter().find(|dir| dir.delta() == delta) {
                    for _ in 0..skill.reaction {
                        move_player(player, Some(dir), view.settings, view.map, &self.bombs);
                    }
                }
            }
        }
    }

    fn place_bombs(&mut self, view: View, skill: &Skill) {
        let as_noticed = |bomb: &Bomb| {
            self.unnoticed
                .iter()
                .find(|unseen| unseen.bomb == bomb.id)
                .map_or(Some(*bomb), |unseen| unseen.before)
        };
        self.bombs.live.clear();
        self.bombs.live.extend(view.bombs.live.iter().filter_map(as_noticed));
        if !skill.knows_ranges {
            let side = |seat: Seat| view.players.0[seat].side;
            for bomb in self.bombs.live.iter_mut().filter(|bomb| side(bomb.owner) != side(self.seat)) {
                bomb.range = bomb.range.min(self.starting_range);
            }
        }
        // A bot's own remote bomb is always a fuse away; it goes off sooner only if the bot says so.
        for bomb in self.bombs.live.iter_mut().filter(|bomb| bomb.is_remote()) {
            bomb.due = if bomb.owner == self.seat { view.round.tick + view.settings.fuse } else { NEVER - 1 };
        }
        if std::mem::take(&mut self.danger_is_stale) {
            self.horizon = horizon(view, skill, self.last_stand);
            predict_for(
                self.seat,
                View { players: &self.players, bombs: &self.bombs, ..view },
                self.horizon,
                &[],
                &mut self.danger,
            );
        }
    }
}

/// Whether enough walls are marked for anyone to see where the spiral will end.
pub fn spiral_is_plain(view: View) -> bool {
    view.round.closing.has_begun() || view.round.closing.announced(view.round.tick).len() >= 2
}

/// Outlasting the others is winning, so a bot looks no further than the last wall but one.
fn horizon(view: View, skill: &Skill, last_stand: Ticks) -> Horizon {
    let time = view.settings.time.min(last_stand);
    let walls = view.round.closing.pending();
    let earlier = &walls[..walls.partition_point(|wall| wall.falls_at < time)];
    let end = earlier.last().map_or(time, |wall| wall.falls_at).max(view.round.tick + 1);
    let sight = WARNING + if spiral_is_plain(view) { skill.foresight } else { 0 };
    // Read to its end, the spiral leaves one refuge and nothing to fight with, so that waits until it is plain to all.
    let now = view.round.tick;
    let read = if now + ENDGAME >= time {
        end
    } else {
        (now + sight).min(end.saturating_sub(WARNING)).max(now + WARNING)
    };
    Horizon { walls: read.min(end), blasts: end }
}
