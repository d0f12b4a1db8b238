//! What a bot believes: the round as a person sees it, with others' doings noticed late.

use super::recall::Recall;
use crate::rules::{
    Bomb, BombId, Bombs, Event, MAX_SEATS, NEVER, Players, Seat, SubTiles, Ticks, Tile, View,
};
use std::collections::VecDeque;

/// Players, monsters and events further away than this are left out of a thought.
pub const NEAR: u32 = 8;
/// When it believes that someone else's remote bomb is due: never, and yet not as its own would be.
pub const OTHERS_REMOTE_DUE: Ticks = NEVER - 1;

/// Someone else's bomb that was dropped, kicked or punched too recently to have been noticed.
struct Unnoticed {
    bomb: BombId,
    until: Ticks,
    before: Option<Bomb>,
}

pub struct Perception {
    pub seat: Seat,
    reaction: Ticks,
    /// Everyone's tile and offset in each of the last `reaction` ticks, oldest first.
    history: VecDeque<[(Tile, [SubTiles; 2]); MAX_SEATS]>,
    unnoticed: Vec<Unnoticed>,
    /// When each seat was last seen to change tile.
    pub moved_at: [Ticks; MAX_SEATS],
    pub players: Players,
    pub bombs: Bombs,
    pub recall: Recall,
}

impl Perception {
    pub fn new(seat: Seat, reaction: Ticks, view: View) -> Self {
        Self {
            seat,
            reaction,
            history: VecDeque::new(),
            unnoticed: Vec::new(),
            moved_at: [0; MAX_SEATS],
            players: view.players.clone(),
            bombs: Bombs::default(),
            recall: Recall::default(),
        }
    }

    /// Takes in one tick. Returns whether it brought anything worth thinking about.
    pub fn watch(&mut self, view: View) -> bool {
        let (now, here) = (view.round.tick, view.players.0[self.seat].tile);
        let mut positions = [Default::default(); MAX_SEATS];
        for (position, player) in positions.iter_mut().zip(&view.players.0) {
            *position = (player.tile, player.offset);
        }
        if self.history.len() > self.reaction as usize {
            self.history.pop_front();
        }
        self.history.push_back(positions);

        let (mut has_news, is_near) = (false, |tile: Tile| tile.manhattan(here) <= NEAR);
        for &event in &view.events.0 {
            match event {
                Event::Placed { seat, bomb } => self.note(seat, bomb, None, now),
                Event::Kicked { seat, before }
                | Event::Punched { seat, before }
                | Event::Thrown { seat, before } => self.note(seat, before.id, Some(before), now),
                Event::Exploded { bomb, .. } => {
                    has_news |= !self
                        .bombs
                        .live
                        .iter()
                        .any(|seen| seen.id == bomb && seen.due <= now + view.settings.fuse)
                }
                Event::CrateCleared { tile } => {
                    has_news |= is_near(tile) && view.map.loose_item(tile).is_some()
                }
                Event::Collected { tile, .. } | Event::Eaten { tile, .. } => has_news |= is_near(tile),
                Event::Uncrowned { .. } | Event::Triggered { .. } => has_news = true,
                Event::Arrived { tile, .. } => has_news |= is_near(tile),
                Event::MountLost { seat, .. }
                | Event::Infected { seat }
                | Event::Freed { seat }
                | Event::Shielded { seat } => has_news |= seat == self.seat,
                _ => {}
            }
        }
        for noticed in self.unnoticed.extract_if(.., |unnoticed| unnoticed.until <= now) {
            has_news |= view.bombs.live.iter().any(|bomb| bomb.id == noticed.bomb && is_near(bomb.tile));
        }
        has_news
    }

    fn note(&mut self, doer: Seat, bomb: BombId, before: Option<Bomb>, now: Ticks) {
        let is_own = doer == self.seat;
        self.unnoticed.retain(|earlier| earlier.bomb != bomb || !is_own);
        self.unnoticed.push(Unnoticed {
            bomb,
            until: if is_own { now } else { now + self.reaction },
            before,
        });
    }

    /// Brings `players` and `bombs` up to date, before a thought.
    pub fn catch_up(&mut self, view: View) {
        let now = view.round.tick;
        for (seen, real) in self.players.0.iter_mut().zip(&view.players.0) {
            let is_me = real.seat == self.seat;
            let (tile, offset) = if is_me { (real.tile, real.offset) } else { self.history[0][real.seat] };
            if tile != seen.tile {
                self.moved_at[real.seat] = now;
            }
            *seen = *real;
            (seen.tile, seen.offset) = (tile, offset);
        }
        let as_noticed = |bomb: &Bomb| {
            let unnoticed = self.unnoticed.iter().find(|unnoticed| unnoticed.bomb == bomb.id);
            unnoticed.map_or(Some(*bomb), |unnoticed| unnoticed.before)
        };
        let remembered = self.recall.refresh(view.players.0[self.seat].side, &self.bombs.live, view);
        self.bombs.live = view.bombs.live.iter().filter_map(as_noticed).chain(remembered).collect();
        // Its own remote bomb is always a fuse away. It goes off sooner only if the bot says so.
        for bomb in self.bombs.live.iter_mut().filter(|bomb| bomb.is_remote()) {
            bomb.due = if bomb.owner == self.seat { now + view.settings.fuse } else { OTHERS_REMOTE_DUE };
        }
    }

    /// Whether an opponent or a monster is near.
    pub fn has_company(&self, view: View) -> bool {
        let me = &self.players.0[self.seat];
        let opponents = self.players.0.iter().filter(|other| other.is_active() && other.side != me.side);
        let monsters = view.monsters.living().map(|monster| monster.tile);
        opponents.map(|opponent| opponent.tile).chain(monsters).any(|tile| tile.manhattan(me.tile) <= NEAR)
    }
}
