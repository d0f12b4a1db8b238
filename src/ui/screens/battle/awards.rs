//! What each player has done in a match, and the awards for doing it most.

use crate::language::tr;
use crate::picture::sheets::{Frames, objects};
use crate::replay::Replay;
use crate::rules::{Event, Life, MAX_SEATS, NOBODY, Player, Players, Seat};

type BySeat = [usize; MAX_SEATS];
/// Says what a count is of.
type Reason = fn(usize) -> String;

#[derive(Clone, Debug, Default)]
pub struct Feats {
    /// Who did it, and to whom.
    pub knock_outs: Vec<(Seat, Seat)>,
    own_bombs: BySeat,
    crates: BySeat,
    items: BySeat,
    steps: BySeat,
}

pub struct Award {
    pub seat: Seat,
    pub picture: Frames,
    pub title: String,
    pub reason: String,
}

impl Feats {
    /// From the replay, because a round that is skipped shows none of its events.
    pub fn add(&mut self, replay: &Replay) {
        let mut tiles = Vec::from_iter(replay.start.seats.iter().map(|seat| seat.spawn));
        replay.play_through(|state| {
            for event in &state.events.0 {
                match *event {
                    Event::CrateHit { by, .. } if by != NOBODY => self.crates[by] += 1,
                    Event::Collected { seat, .. } => self.items[seat] += 1,
                    Event::Died { seat } => self.note_death(&state.players.0[seat], &state.players),
                    _ => {}
                }
            }
            for (player, tile) in state.players.0.iter().zip(&mut tiles) {
                self.steps[player.seat] += usize::from(std::mem::replace(tile, player.tile) != player.tile);
            }
        });
    }

    fn note_death(&mut self, victim: &Player, players: &Players) {
        let blame = if let Life::Dead { cause, .. } = victim.life { cause.blame() } else { None };
        match players.killer_of(victim) {
            Some(killer) => self.knock_outs.push((killer, victim.seat)),
            None => {
                self.own_bombs[victim.seat] +=
                    usize::from(blame.is_some_and(|blame| blame.owner == victim.seat))
            }
        }
    }

    /// Adds another match's. `seats` says who sat in each of its seats.
    pub fn merge(&mut self, other: &Self, seats: &[Seat]) {
        self.knock_outs.extend(other.knock_outs.iter().map(|&(by, victim)| (seats[by], seats[victim])));
        for (theirs, &seat) in seats.iter().enumerate() {
            self.own_bombs[seat] += other.own_bombs[theirs];
            self.crates[seat] += other.crates[theirs];
            self.items[seat] += other.items[theirs];
            self.steps[seat] += other.steps[theirs];
        }
    }

    /// A shared lead wins nothing.
    pub fn awards(&self) -> impl Iterator<Item = Award> {
        let knock_outs =
            std::array::from_fn(|seat| self.knock_outs.iter().filter(|&&(by, _)| by == seat).count());
        let contests: [(BySeat, _, _, Reason); 5] = [
            (knock_outs, objects::BLAST_ICON, tr!("battle-award-knock-outs"), |count| {
                tr!("battle-knock-outs", count = count)
            }),
            (self.crates, objects::CRATE_ICON, tr!("battle-award-crates"), |count| {
                tr!("battle-crates", count = count)
            }),
            (self.own_bombs, objects::OOPS, tr!("battle-award-own-goals"), |count| {
                tr!("battle-own-goals", count = count)
            }),
            (self.items, objects::STAR, tr!("battle-award-items"), |count| {
                tr!("battle-items", count = count)
            }),
            (self.steps, objects::BOOT, tr!("battle-award-steps"), |count| {
                tr!("battle-steps", count = count)
            }),
        ];
        contests.into_iter().filter_map(|(counts, picture, title, reason)| {
            let seat = (0..MAX_SEATS)
                .find(|&seat| (0..MAX_SEATS).all(|other| other == seat || counts[other] < counts[seat]))?;
            Some(Award { seat, picture, title, reason: reason(counts[seat]) })
        })
    }
}
