//! Outside bots: any program that speaks JSON lines on stdin and stdout.

mod process;
mod protocol;

pub use process::kill_all;
pub use protocol::{parse_answer, turn};

use crate::language::tr;
use crate::rules::movement::{can_enter, pending_warp};
use crate::rules::ways::{Gait, heading_for_centre};
use crate::rules::{Dir, Input, Player, SECOND, Seat, Ticks, Tile, View};
use process::Process;
use protocol::{Answer, Move};
use std::time::{Duration, Instant};

pub const THINK_TIME: Duration = Duration::from_secs(3);
/// A wait is timed in slices. One that lasts over twice this means that the game itself was suspended.
const SLICE: Duration = Duration::from_millis(50);

/// Whether the round stands still until an outside bot has answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    /// For up to this long.
    Wait(Duration),
    /// For as long as a tick lasts: a round being raced through is then never slower than it was.
    OneTick,
    PlayOn,
}

impl Default for Patience {
    fn default() -> Self {
        Self::Wait(THINK_TIME)
    }
}

enum Activity {
    Asked {
        waited: Duration,
        checked_at: Instant,
    },
    /// To the centre of the next tile, or through the warp there. While the way is shut it pushes, which
    /// kicks a bomb, and then it goes back to this tile's centre.
    Walking {
        from: Tile,
        dir: Dir,
        pushes_until: Ticks,
        until: Ticks,
    },
    Holding(Input, Ticks),
}

pub struct OutsideBot {
    seat: Seat,
    name: String,
    pub patience: Patience,
    /// `None` once it has forfeited, or the round is over.
    process: Option<Process>,
    activity: Activity,
    pub complaint: Option<String>,
}

impl OutsideBot {
    pub fn start(command: &[String], seat: Seat, seed: u64, view: View, patience: Patience) -> Self {
        let activity = Activity::Holding(Input::IDLE, 0);
        let mut bot =
            Self { seat, name: command.join(" "), patience, process: None, activity, complaint: None };
        match Process::spawn(command) {
            Ok(process) => bot.process.insert(process).send(protocol::rules(seat, seed, view)),
            Err(error) => bot.forfeit(&format!("it could not be started: {error}")),
        }
        bot
    }

    pub fn play(&mut self, view: View) -> Input {
        let me = &view.players.0[self.seat];
        if view.round.outcome.is_some() {
            self.dismiss(view);
        }
        if view.round.outcome.is_some() || !me.is_alive() {
            return Input::IDLE;
        }
        self.converse(me, view).unwrap_or_else(|reason| {
            self.forfeit(&reason);
            Input::FORFEIT
        })
    }

    /// Tells it the result. A window does not stop to see it out.
    pub fn dismiss(&mut self, view: View) {
        let Some(mut process) = self.process.take() else { return };
        process.send(protocol::end(self.seat, view));
        match self.patience {
            Patience::Wait(_) => process.dismiss(),
            Patience::OneTick | Patience::PlayOn => _ = std::thread::spawn(|| process.dismiss()),
        }
    }

    fn forfeit(&mut self, reason: &str) {
        self.process = None;
        let (command, seat) = (self.name.as_str(), self.seat + 1);
        self.complaint = Some(tr!("battle-bot-forfeits", command = command, seat = seat, reason = reason));
    }

    fn converse(&mut self, me: &Player, view: View) -> Result<Input, String> {
        if let Some(input) = self.carry_on(me, view) {
            return Ok(input);
        }
        let Some(process) = &mut self.process else { return Ok(Input::FORFEIT) };
        let (mut waited, mut checked_at) = if let Activity::Asked { waited, checked_at } = self.activity {
            (waited, checked_at)
        } else {
            if process.receive(Duration::ZERO)?.is_some() {
                return Err(
                    "it wrote without being asked; answer each turn with one line, and log to stderr"
                        .to_owned(),
                );
            }
            process.send(protocol::turn(self.seat, view));
            (Duration::ZERO, Instant::now())
        };
        let (slice, limit) = match self.patience {
            Patience::Wait(limit) => (SLICE.min(limit), limit),
            Patience::OneTick => (Duration::from_secs(1) / SECOND, THINK_TIME),
            Patience::PlayOn => (Duration::ZERO, THINK_TIME),
        };
        while waited < limit {
            if let Some(line) = process.receive(slice)? {
                return Ok(self.begin(parse_answer(&line)?, me, view));
            }
            waited += std::mem::replace(&mut checked_at, Instant::now()).elapsed().min(2 * SLICE);
            if waited < limit && !matches!(self.patience, Patience::Wait(_)) {
                self.activity = Activity::Asked { waited, checked_at };
                return Ok(Input::IDLE);
            }
        }
        Err(format!("no answer within {} seconds (is its output flushed?)", limit.as_secs_f64()))
    }

    /// The next input of the move in progress, if it is not finished.
    fn carry_on(&mut self, me: &Player, view: View) -> Option<Input> {
        match &mut self.activity {
            // A trick cannot be steered, so the next turn waits for its end.
            Activity::Holding(..) if me.trick().is_some() => Some(Input::IDLE),
            Activity::Holding(input, until) => (view.round.tick < *until).then_some(*input),
            Activity::Walking { from, dir, pushes_until, until } => {
                let is_open = |tile| can_enter(me, tile, view.map, view.bombs);
                let heading = match me.lean() {
                    _ if view.round.tick >= *until => None,
                    _ if me.tile == *from
                        && (is_open(from.step(*dir)) || view.round.tick < *pushes_until) =>
                    {
                        Some(*dir)
                    }
                    Some((lean, _)) if pending_warp(me, view.map).is_some_and(is_open) => {
                        Some(lean.opposite())
                    }
                    _ => heading_for_centre(me, view),
                };
                heading.map(|dir| Input::walk(me.steered(dir)))
            }
            Activity::Asked { .. } => None,
        }
    }

    fn begin(&mut self, answer: Answer, me: &Player, view: View) -> Input {
        let (now, gait) = (view.round.tick, Gait::of(me, view.settings));
        let per_tile = gait.own.per_tile;
        let hold = |input, ticks| Activity::Holding(input, now + answer.ticks.unwrap_or(ticks));
        self.activity = match answer.choice {
            Move::Walk(dir) if answer.ticks.is_none() => {
                let ahead = me.tile.step(dir);
                let paces = [me.tile, ahead].map(|tile| gait.pace(view.map.ground(tile), Some(dir)).per_tile);
                let pushes_until =
                    now + if can_enter(me, ahead, view.map, view.bombs) { 0 } else { per_tile };
                Activity::Walking {
                    from: me.tile,
                    dir,
                    pushes_until,
                    until: pushes_until + paces[0] + paces[1],
                }
            }
            Move::Walk(dir) => hold(Input::walk(me.steered(dir)), per_tile),
            Move::Bomb | Move::Action => hold(Input::IDLE, 1),
            Move::Stay => hold(Input::IDLE, per_tile),
        };
        Input {
            bomb: answer.choice == Move::Bomb,
            action: answer.choice == Move::Action,
            ..self.carry_on(me, view).unwrap_or(Input::IDLE)
        }
    }
}
