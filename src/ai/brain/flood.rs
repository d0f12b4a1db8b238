//! The flood: where can a runner be, alive, at each step? It is a quicker model of A*, for weighing many what-ifs.
//!
//! Time is cut at the ticks when the runner would change tile, so a run without a pause is timed
//! exactly, and a wait is rounded up to whole steps. It never finds a way that is not there.

use super::bits::{Bits, Place};
use super::board::Board;
use super::hazards::Hazards;
use crate::ai::Span;
use crate::rules::ways::Gait;
use crate::rules::{Dir, NEVER, Ticks};
use std::hint::select_unpredictable as pick;

/// How hard it is for someone to get to safety: from 0, free to move anywhere, to 1.
pub type Peril = f32;
/// More refuges than this are worth nothing more, which keeps bots from hoarding safety.
const ENOUGH_REFUGES: u32 = 4;
/// With this many refuges that nobody can bar, a runner is not squeezed at all.
const ENOUGH_ROOM: u32 = 9;

#[derive(Clone, Copy, Debug)]
pub struct Runner {
    pub place: Place,
    /// When it is on that tile, and when it can first be on the next.
    pub since: Ticks,
    pub leaves: Ticks,
    pub gait: Gait,
    pub protected_until: Ticks,
    /// How long before a tile burns it wants to be gone.
    pub margin: Ticks,
}

impl Runner {
    /// Having just come onto `place` at `tick`.
    pub fn on(self, place: Place, tick: Ticks) -> Self {
        Self { place, since: tick, leaves: tick + self.gait.own.per_tile, ..self }
    }

    pub fn delayed(self, ticks: Ticks) -> Self {
        Self { leaves: self.leaves + ticks, ..self }
    }

    /// Whether `place` burns while the runner would be on it.
    pub fn is_caught(&self, place: Place, from: Ticks, to: Ticks, hazards: &Hazards) -> bool {
        hazards.burns.iter().any(|burn| {
            let hurts_from = if burn.span.end == NEVER {
                burn.span.start
            } else {
                burn.span.start.max(self.protected_until)
            };
            burn.tiles.has(place)
                && hurts_from < (to + self.margin).min(burn.span.end)
                && burn.span.end > from
        })
    }
}

pub struct Flood<'a> {
    board: &'a Board,
    hazards: &'a Hazards,
    runner: Runner,
    /// Where the runner can be from `from` until `to`.
    tiles: Bits,
    from: Ticks,
    to: Ticks,
    /// Tiles that it will not enter.
    avoids: Bits,
    is_hopeful: bool,
    open: Bits,
    burning: Bits,
    /// They burn now or later.
    doomed: Bits,
    /// The three sets above hold for steps that start before this.
    holds_until: Ticks,
}

impl<'a> Flood<'a> {
    pub fn new(board: &'a Board, hazards: &'a Hazards, runner: Runner) -> Self {
        let (tiles, none) = (Bits::one(runner.place), Bits::NONE);
        let (from, to) = (runner.since, runner.leaves);
        let mut flood = Self {
            board,
            hazards,
            runner,
            tiles,
            from,
            to,
            avoids: none,
            is_hopeful: false,
            open: none,
            burning: none,
            doomed: none,
            holds_until: 0,
        };
        flood.look();
        flood.tiles = tiles - flood.burning;
        flood
    }

    /// It also goes against belts, as if they did not slow it.
    pub fn hopeful(self) -> Self {
        Self { is_hopeful: true, ..self }
    }

    /// Works out what is open and what burns during this step, and for how long that holds.
    fn look(&mut self) {
        let Runner { gait, protected_until, margin, .. } = self.runner;
        // Someone who waits for a way to clear does so at their tile's centre.
        let (from, gone_by, run_up) = (self.from, self.to + margin, gait.own.from_rest);
        let (mut cleared, mut barred, mut holds_until) = (Bits::NONE, Bits::NONE, NEVER);
        let (mut burning, mut doomed) = (Bits::NONE, Bits::NONE);
        // This is the bots' hottest loop, and its conditions follow no pattern, so it has no branches.
        for burn in &self.hazards.burns {
            let Span { start, end } = burn.span;
            let hurts_from = start.max(pick(end == NEVER, 0, protected_until));
            let dooms = (end > from) & (end > hurts_from);
            let (burns, has_cleared) = (dooms & (hurts_from < gone_by), end + run_up <= from);
            doomed |= burn.tiles.only_if(dooms);
            burning |= burn.tiles.only_if(burns);
            cleared |= burn.tiles.only_if(has_cleared & burn.is_fire);
            let looms_at = (hurts_from + 1).saturating_sub(margin + gait.own.per_tile);
            let changes_at = pick(dooms, pick(burns, end, looms_at), pick(has_cleared, NEVER, end + run_up));
            holds_until = holds_until.min(changes_at);
        }
        (self.burning, self.doomed) = (burning, doomed);
        for &(place, span) in &self.hazards.bars {
            let (is_yet_to_come, reopens_at) = (span.start > from, span.end + run_up);
            let bars = !is_yet_to_come & (from < reopens_at);
            barred |= Bits::one(place).only_if(bars);
            holds_until = holds_until.min(pick(is_yet_to_come, span.start, pick(bars, reopens_at, NEVER)));
        }
        let broken = (self.board.breakable & cleared) - self.board.strongboxes;
        self.open = (self.board.walkable(gait.is_ghost) | broken) - barred;
        self.holds_until = holds_until;
    }

    /// Where it can be and need never move again.
    fn refuges(&self) -> Bits {
        self.tiles - self.doomed - self.hazards.remote_reach
    }

    /// Goes on one step, or as many as it takes for anything to change. Returns whether anything will.
    #[inline(always)]
    fn advance(&mut self) -> bool {
        let per_tile = self.runner.gait.own.per_tile;
        (self.from, self.to) = (self.to, self.to + per_tile);
        let has_looked = self.from >= self.holds_until;
        if has_looked {
            self.look();
        }
        let stepped = match self.board.uphill.as_ref().filter(|_| !self.is_hopeful) {
            None => self.tiles.beside(),
            Some(uphill) => Dir::ALL
                .into_iter()
                .fold(Bits::NONE, |all, dir| all | (self.tiles - uphill[dir as usize]).stepped(dir)),
        };
        let open = self.open - self.burning - self.avoids;
        let (entered, mut arrived) = (stepped & open, Bits::NONE);
        let mut passed = Bits::NONE;
        for &(near, far) in self.board.warps.iter().filter(|&&(near, _)| entered.has(near)) {
            passed.add(near);
            far.into_iter().filter(|&far| open.has(far)).for_each(|far| arrived.add(far));
        }
        let tiles = (self.tiles - self.burning) | (entered - passed) | arrived;
        if std::mem::replace(&mut self.tiles, tiles) == tiles && !has_looked {
            if self.holds_until >= NEVER {
                return false;
            }
            self.to += self.holds_until.saturating_sub(self.to).div_ceil(per_tile) * per_tile;
        }
        !tiles.is_empty()
    }

    /// Grows with the time it takes to reach the nearest few refuges, counting each up to `patience`.
    /// `None` if there is no way out.
    pub fn peril(mut self, patience: Ticks) -> Option<Peril> {
        let (mut waited, mut survives, gives_up) = (0, false, self.from + patience);
        let mut has_more = !self.tiles.is_empty();
        loop {
            survives |= !(self.tiles - self.doomed).is_empty();
            let (lacking, before) =
                (ENOUGH_REFUGES.saturating_sub(self.refuges().len()), self.from.min(gives_up));
            if lacking == 0 || survives && before == gives_up {
                break;
            }
            has_more = has_more && self.advance();
            waited += lacking * (if has_more { self.from.min(gives_up) } else { gives_up } - before);
            if !has_more {
                survives |= !(self.tiles - self.doomed).is_empty();
                break;
            }
        }
        survives.then(|| waited as Peril / (ENOUGH_REFUGES * patience) as Peril)
    }

    /// How few refuges it can get to before a rival can bar the way: from 0 with room enough, to 1 with
    /// none. A rival must be on a tile `head_start` sooner. This sees a dead end closing several moves before any one bomb would be fatal.
    pub fn squeeze(mut self, rivals: &[Runner], head_start: Ticks) -> f32 {
        let mut claims: smallvec::SmallVec<[(Bits, Runner); 3]> =
            rivals.iter().map(|&rival| (Bits::one(rival.place), rival)).collect();
        let mut room = 0;
        for _ in 0..ENOUGH_ROOM + 2 {
            room = room.max(self.refuges().len().min(ENOUGH_ROOM));
            for (claimed, rival) in &mut claims {
                while rival.leaves + head_start <= self.to {
                    let wider = *claimed | (claimed.beside() & self.open);
                    rival.leaves =
                        if wider == *claimed { NEVER } else { rival.leaves + rival.gait.own.per_tile };
                    *claimed = wider;
                }
                if rival.since + head_start <= self.to {
                    self.avoids |= *claimed;
                }
            }
            if room == ENOUGH_ROOM || !self.advance() {
                break;
            }
        }
        (ENOUGH_ROOM - room).pow(2) as f32 / ENOUGH_ROOM.pow(2) as f32
    }

    /// The runner on each refuge that it gets to in `steps` steps, the soonest first. A long wait is one step.
    pub fn refuges_within(mut self, steps: u32) -> Vec<Runner> {
        let (start, mut seen, mut found) = (self.runner, Bits::NONE, Vec::new());
        for _ in 0..=steps {
            found.extend((self.refuges() - seen).places().map(|place| start.on(place, self.from)));
            seen |= self.refuges();
            if !self.advance() {
                break;
            }
        }
        found
    }

    /// The runner on each tile that it can get to within `steps` steps, with how many it took.
    pub fn spots(mut self, steps: u32) -> impl Iterator<Item = (Runner, u32)> + use<'a> {
        let (first, mut seen, mut taken) = (self.runner, self.tiles, 0);
        let further = std::iter::from_fn(move || {
            taken += 1;
            (taken <= steps && self.advance() && self.from <= first.leaves + steps * first.gait.own.per_tile)
                .then(|| {
                    let (new, from, taken) = (self.tiles - seen, self.from, taken);
                    seen |= new;
                    new.places().map(move |place| (first.on(place, from), taken))
                })
        });
        [(first, 0)].into_iter().chain(further.flatten())
    }
}
