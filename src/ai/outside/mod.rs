//! Outside bots: any program that speaks JSON lines on stdin and stdout.

mod process;
mod protocol;

pub use process::kill_all;

use crate::rules::movement::{can_enter, pending_warp};
use crate::rules::ways::{Gait, heading_for_centre};
use crate::rules::{Dir, Input, Player, SECOND, Seat, Ticks, Tile, View};
use process::Process;
use protocol::{Answer, Move};
use std::time::{Duration, Instant};

const ANSWER_LIMIT: Duration = Duration::from_secs(3);

/// Whether the round stands still until an outside bot has answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Patience {
    Wait,
    /// For as long as a tick lasts: a round being raced through is then never slower than it was.
    OneTick,
    PlayOn,
}

enum Activity {
    Asked(Instant),
    /// To the centre of the next tile, or through the warp there. If the way shuts, back to this one's.
    Walking {
        from: Tile,
        dir: Dir,
        until: Ticks,
    },
    Holding(Input, Ticks),
}

pub struct OutsideBot {
    seat: Seat,
    name: String,
    pub patience: Patience,
    /// `None` once it has forfeited or died.
    process: Option<Process>,
    activity: Activity,
    pub complaint: Option<String>,
}

impl OutsideBot {
    pub fn start(command: &[String], seat: Seat, view: View, patience: Patience) -> Self {
        let activity = Activity::Holding(Input::IDLE, 0);
        let mut bot =
            Self { seat, name: command.join(" "), patience, process: None, activity, complaint: None };
        match Process::spawn(command) {
            Ok(process) => bot.process.insert(process).send(protocol::rules(seat, view)),
            Err(error) => bot.forfeit(&format!("it could not be started: {error}")),
        }
        bot
    }

    pub fn play(&mut self, view: View) -> Input {
        let me = &view.players.0[self.seat];
        if !me.is_alive() {
            self.process = None;
        }
        self.converse(me, view).unwrap_or_else(|reason| {
            self.forfeit(&reason);
            Input::FORFEIT
        })
    }

    fn forfeit(&mut self, reason: &str) {
        self.process = None;
        self.complaint = Some(format!("`{}` in seat {} forfeits: {reason}", self.name, self.seat + 1));
    }

    fn converse(&mut self, me: &Player, view: View) -> Result<Input, String> {
        if let Some(input) = self.carry_on(me, view) {
            return Ok(input);
        }
        let Some(process) = &mut self.process else { return Ok(Input::FORFEIT) };
        let asked = if let Activity::Asked(at) = self.activity {
            at
        } else {
            if process.receive(Duration::ZERO)?.is_some() {
                return Err(
                    "it wrote without being asked; answer each turn with one line, and log to stderr"
                        .to_owned(),
                );
            }
            process.send(protocol::turn(self.seat, view));
            Instant::now()
        };
        self.activity = Activity::Asked(asked);
        let wait = match self.patience {
            Patience::Wait => ANSWER_LIMIT,
            Patience::OneTick => Duration::from_secs(1) / SECOND,
            Patience::PlayOn => Duration::ZERO,
        };
        match process.receive(wait)? {
            Some(line) => Ok(self.begin(protocol::parse_answer(&line)?, me, view)),
            None if asked.elapsed() >= ANSWER_LIMIT => {
                Err(format!("no answer within {} seconds (is its output flushed?)", ANSWER_LIMIT.as_secs()))
            }
            None => Ok(Input::IDLE),
        }
    }

    /// The next input of the move in progress, if it is not finished.
    fn carry_on(&mut self, me: &Player, view: View) -> Option<Input> {
        match &mut self.activity {
            Activity::Holding(input, until) => (view.round.tick < *until).then_some(*input),
            Activity::Walking { from, dir, until } => {
                let is_open = |tile| can_enter(me, tile, view.map, view.bombs);
                let heading = match me.lean() {
                    _ if view.round.tick >= *until => None,
                    _ if me.tile == *from && is_open(from.step(*dir)) => Some(*dir),
                    Some((lean, _)) if pending_warp(me, view.map).is_some_and(is_open) => {
                        Some(lean.opposite())
                    }
                    _ => heading_for_centre(me, view),
                };
                heading.map(|dir| Input::walk(me.steered(dir)))
            }
            Activity::Asked(_) => None,
        }
    }

    fn begin(&mut self, answer: Answer, me: &Player, view: View) -> Input {
        let (now, gait) = (view.round.tick, Gait::of(me, view.settings));
        let per_tile = gait.own.per_tile;
        let hold = |input, ticks| Activity::Holding(input, now + answer.ticks.unwrap_or(ticks));
        self.activity = match answer.choice {
            Move::Walk(dir)
                if answer.ticks.is_none() && can_enter(me, me.tile.step(dir), view.map, view.bombs) =>
            {
                let paces = [me.tile, me.tile.step(dir)]
                    .map(|tile| gait.pace(view.map.ground(tile), Some(dir)).per_tile);
                Activity::Walking { from: me.tile, dir, until: now + paces[0] + paces[1] }
            }
            // Pressing against something turns the player, and kicks it if it is a bomb.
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
