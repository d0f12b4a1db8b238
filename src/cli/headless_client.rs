//! `--host` and `--join` with no window: a room that runs by itself, or a guest whose seat a bot plays.

use super::{Failure, Outcome, failure, print};
use crate::ai::BotKind;
use crate::files::{self, note};
use crate::game::Bots;
use crate::net::guest::{LeaveReason, News};
use crate::net::protocol::{CloseReason, Figures, Look, Member, OWNER, Profile};
use crate::net::{Client, Invitation, NearbyRooms};
use crate::replay::{EXTENSION, Replay};
use std::path::PathBuf;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(2);
const TIME_TO_LOOK: Duration = Duration::from_secs(5);

/// A machine in a room, which records each round and says on stderr what goes on.
pub struct HeadlessClient {
    pub client: Client,
    pub rounds: u32,
    record: Option<PathBuf>,
    bot: Option<BotKind>,
    bots: Bots,
    has_begun: bool,
    members: Vec<Member>,
}

impl HeadlessClient {
    pub fn new(client: Client, bot: Option<BotKind>, record: Option<PathBuf>) -> Self {
        Self { client, rounds: 0, record, bot, bots: Bots::default(), has_begun: false, members: Vec::new() }
    }

    /// Plays for a moment. Returns whether the room is still open.
    pub fn poll(&mut self) -> Result<bool, Failure> {
        std::thread::sleep(POLL);
        for news in self.client.listen() {
            match news {
                News::Dealt => self.seat_bot(),
                News::Recorded(replay) => self.keep(&replay)?,
                News::Left(LeaveReason::Told(CloseReason::Closed)) => return Ok(false),
                News::Left(leave_reason) => return Err(failure(leave_reason)),
                News::Level(_) | News::Lobby => {}
            }
        }
        self.client.play(&mut |seat, view| self.bots.play(view, |_| ()).0[seat]);
        let warnings = self.client.warnings.drain(..).chain(self.bots.complaints());
        warnings.for_each(|warning| note(format_args!("warning: {warning}")));
        self.tell_changes();
        Ok(true)
    }

    fn seat_bot(&mut self) {
        self.has_begun = false;
        if let Some((round, kind)) = self.client.guest.round.as_ref().zip(self.bot.as_ref()) {
            let (labels, view) = (&round.replay.labels, round.prediction.shown.view());
            self.bots = Bots::in_place_of(&round.seats, kind, labels, rand::random(), view);
        }
    }

    fn keep(&mut self, replay: &Replay) -> Outcome {
        self.rounds += 1;
        note(format_args!("round {} is over", self.rounds));
        self.bots.dismiss(replay.state_at(replay.ticks()).view());
        let Some(folder) = &self.record else { return Ok(()) };
        let path = files::unused_path(folder, &format!("round-{}", self.rounds), EXTENSION);
        files::write_new(&path, &replay.to_bytes())
            .map_err(|error| failure(format_args!("cannot write {}: {error}", files::shown(&path))))
    }

    fn tell_changes(&mut self) {
        let guest = &self.client.guest;
        let round = guest.round.as_ref().filter(|round| round.replay.ticks() > 0 && !round.is_over());
        if round.is_some() && !std::mem::replace(&mut self.has_begun, true) {
            note(format_args!("round {} begins", self.rounds + 1));
        }
        if self.members != guest.roster.members {
            let others = |member: &&Member| member.id != OWNER && Some(member.id) != guest.id;
            let [before, now] = [&self.members, &guest.roster.members].map(|all| all.iter().filter(others));
            crate::net::roster_changes(before, now, guest.round.as_ref()).iter().for_each(note);
            self.members.clone_from(&guest.roster.members);
        }
    }

    pub fn print_figures(&self, Figures { inputs, late_inputs, desyncs }: Figures) -> Outcome {
        let (rounds, stalls) = (self.rounds, self.client.guest.stalls);
        print(serde_json::json!({
            "rounds": rounds, "inputs": inputs, "late_inputs": late_inputs, "stalls": stalls, "desyncs": desyncs,
        }))
    }
}

/// `nearby` is the first room that is found on the local network.
pub fn find_room(text: &str) -> Result<Invitation, Failure> {
    let invitation = if text == "nearby" { look_nearby()? } else { text.parse().map_err(failure)? };
    invitation.contacts().into_iter().for_each(note);
    Ok(invitation)
}

fn look_nearby() -> Result<Invitation, Failure> {
    let (mut rooms, began) = (NearbyRooms::browse().map_err(failure)?, Instant::now());
    while began.elapsed() < TIME_TO_LOOK {
        if let Some((name, invitation)) = rooms.list().into_iter().next() {
            note(format_args!("found a room: {name}"));
            return Ok(invitation);
        }
        std::thread::sleep(POLL);
    }
    Err(failure("there is no room nearby; ask its host for the invitation"))
}

pub fn join(
    invitation: Invitation,
    bot: Option<BotKind>,
    rounds: Option<u32>,
    record: Option<PathBuf>,
) -> Outcome {
    let players = Vec::from_iter(bot.iter().map(|_| Look::default()));
    let client = Client::join(invitation, rand::random(), Profile { players, ..Profile::default() });
    let mut machine = HeadlessClient::new(client, bot, record);
    while rounds.is_none_or(|rounds| machine.rounds < rounds) && machine.poll()? {}
    machine.print_figures(machine.client.guest.figures)
}
