//! Outside bots: any program that speaks JSON lines on stdin and stdout.

mod process;
mod protocol;

pub use process::kill_all;

use super::pilot::Route;
use crate::rules::movement::{is_free, ticks_per_tile};
use crate::rules::{Input, Player, SECOND, Seat, Ticks, View};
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
    /// To the centre of the next tile, giving up at the tick.
    Walking(Route, Ticks),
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
            Activity::Walking(route, until) => {
                route.advance(me);
                Some(route.input(me, view)).filter(|input| input.walk.is_some() && view.round.tick < *until)
            }
            Activity::Asked(_) => None,
        }
    }

    fn begin(&mut self, answer: Answer, me: &Player, view: View) -> Input {
        let (now, per_tile) = (view.round.tick, ticks_per_tile(me.speed(view.settings)));
        let hold = |input, ticks| Activity::Holding(input, now + answer.ticks.unwrap_or(ticks));
        self.activity = match answer.choice {
            Move::Walk(dir) if answer.ticks.is_none() && is_free(me.tile.step(dir), view.map, view.bombs) => {
                Activity::Walking(Route::straight_to(me.tile.step(dir)), now + 2 * per_tile)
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
