//! `--host --headless`: a room that seats its guests and deals its rounds by itself.

use super::together::Attendant;
use super::{Failure, Outcome, failure, print};
use crate::ai::{BotKind, Patience};
use crate::files::note;
use crate::game::{Bots, Deal, Lineup, Occupant, UNCLOCKED_LIMIT, random_seed, seats_given};
use crate::level::library::Source;
use crate::level::{self, Character, Level};
use crate::net::host::{self, Order};
use crate::net::protocol::{Lobby, Look, OWNER, PlayerId, Profile, SharedLevel, Standing};
use crate::net::{Client, Hosting};
use crate::replay::{Labels, Replay};
use crate::rules::{SECOND, State};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// For guests to see how a round ended.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(2);
const BETWEEN_READS: Duration = Duration::from_millis(250);

pub struct Programme {
    pub source: Source,
    pub seed: Option<u64>,
    pub bots: Vec<BotKind>,
    pub guests: usize,
    /// Without this it plays one match.
    pub rounds: Option<u32>,
}

struct Director {
    programme: Programme,
    attendant: Attendant,
    level: Level,
    /// As the guests have it, and as it was last read.
    shared: SharedLevel,
    seen: SharedLevel,
    read_at: Instant,
    standing: Standing,
}

pub fn run(programme: Programme, hosting: Hosting, record: Option<PathBuf>) -> Outcome {
    let (level, warnings) = programme.source.load_for(seats_given(&programme.bots))?;
    warnings.messages.iter().for_each(note);
    Lineup::new(&level, &programme.bots, false).map_err(failure)?;
    let shared = SharedLevel::read(&programme.source)?;
    let attendant = Attendant::new(Client::host(hosting, Profile::default()), None, record);
    let (seen, read_at, standing) = (shared.clone(), Instant::now(), Standing::default());
    let mut director = Director { programme, attendant, level, shared, seen, read_at, standing };
    director.open()?;
    director.play()?;
    director.attendant.print_figures(director.attendant.client.guest.roster.figures)
}

impl Director {
    fn attend_until(&mut self, is_done: impl Fn(&Attendant) -> bool) -> Outcome {
        while !is_done(&self.attendant) {
            self.attendant.attend()?;
        }
        Ok(())
    }

    fn open(&mut self) -> Outcome {
        let (client, title) = (&self.attendant.client, self.programme.source.title(&self.level));
        client.announce(Some(title.clone()));
        client.order(Order::Share(self.shared.clone()));
        client.order(Order::Show(Lobby { level: title.into(), ..Lobby::default() }));
        self.attend_until(|attendant| attendant.client.invitation.is_some())?;
        let invitation = self.attendant.client.invitation.as_ref().map(ToString::to_string);
        print(format_args!("{{\"invitation\": {}}}", serde_json::json!(invitation)))?;
        let guests = self.programme.guests;
        self.attend_until(|attendant| attendant.client.guest.roster.members.len() > guests)
    }

    fn play(&mut self) -> Outcome {
        loop {
            let (played, seats) = (self.attendant.rounds, self.deal()?);
            if !self.play_round(played)? {
                continue;
            }
            let last = self.attendant.client.guest.round.as_ref().map(|round| &round.prediction.sealed);
            for (state, seat) in last.iter().flat_map(|state| (0..seats).map(move |seat| (state, seat))) {
                self.standing.wins[seat] += u16::from(state.round.is_winner(&state.players.0[seat]));
            }
            self.standing.rounds = self.standing.rounds.saturating_add(1);
            let (is_won, ended) = (self.standing.wins.contains(&self.standing.wins_needed), Instant::now());
            self.attend_until(|_| ended.elapsed() > BETWEEN_ROUNDS)?;
            if self.programme.rounds.map_or(is_won, |rounds| self.attendant.rounds >= rounds) {
                return Ok(());
            } else if is_won {
                self.standing = Standing::default();
            }
        }
    }

    /// Returns false if a save of the level cut it short.
    fn play_round(&mut self, played: u32) -> Result<bool, Failure> {
        let number =
            |attendant: &Attendant| attendant.client.guest.round.as_ref().map(|round| round.terms.round);
        let previous = number(&self.attendant);
        self.attend_until(|attendant| number(attendant) != previous)?;
        // A round that was cut short is recorded only now.
        let played = played.max(self.attendant.rounds);
        while self.attendant.rounds == played {
            self.attendant.attend()?;
            if self.read_at.elapsed() > BETWEEN_READS && self.reload() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns whether there is a new level. A file counts once it has read the same twice, as a save takes time.
    fn reload(&mut self) -> bool {
        self.read_at = Instant::now();
        let Programme { source, bots, .. } = &self.programme;
        let Ok(read) = SharedLevel::read(source) else { return false };
        if std::mem::replace(&mut self.seen, read.clone()) != read || read == self.shared {
            return false;
        }
        self.shared = read;
        let parsed = level::parse_for(seats_given(bots), &source.file(), &self.shared.text);
        let level = parsed.map_err(Failure::from).and_then(|(level, _)| {
            Lineup::new(&level, bots, false).map_err(failure)?;
            Ok(level)
        });
        let Ok(level) = level.inspect_err(|failure| note(failure)) else { return false };
        note(format_args!("reloaded {}", source.file()));
        self.attendant.client.order(Order::Share(self.shared.clone()));
        (self.level, self.standing) = (level, Standing::default());
        true
    }

    /// Returns how many seats it has.
    fn deal(&mut self) -> Result<usize, Failure> {
        let (level, (lineup, players)) = (&self.level, self.seat_guests()?);
        let fixed = self.programme.seed.or(level.seed);
        let map_seed = fixed.unwrap_or_else(|| lineup.seed_to_deal(random_seed(), level));
        let deal = Deal { map_seed, play_seed: rand::random(), rotation: 0 };
        let mut start = lineup.start(level, deal);
        if !start.settings.has_clock {
            start.settings.time = UNCLOCKED_LIMIT;
        }
        let labels = Labels { level: self.programme.source.title(level), ..lineup.labels(level, deal) };
        self.standing.wins_needed = level.round.wins as u16;
        self.attendant.client.order(Order::Deal(Box::new(host::Deal {
            bots: Bots::seat(&lineup, level, deal, State::new(&start).view(), Patience::PlayOn),
            replay: Replay::begin(start, labels),
            players: std::array::from_fn(|seat| players.get(seat).copied()),
            countdown: level.round.countdown * SECOND,
            standing: self.standing.clone(),
        })));
        Ok(lineup.occupants.len())
    }

    /// Guests take the first seats, in place of the level's bots. Bots named with `--bot` follow them, while they fit.
    fn seat_guests(&self) -> Result<(Lineup, Vec<PlayerId>), Failure> {
        let mut lineup = Lineup::new(&self.level, &self.programme.bots, false).map_err(failure)?;
        let room = self.level.recipe().max_seats().min(crate::rules::MAX_SEATS);
        let members = self.attendant.client.guest.roster.members.iter().filter(|member| member.id != OWNER);
        let (players, looks): (Vec<PlayerId>, Vec<&Look>) =
            members.flat_map(|member| member.players()).take(room).unzip();
        let replaced =
            if self.programme.bots.is_empty() { players.len().min(lineup.occupants.len()) } else { 0 };
        lineup.occupants.splice(..replaced, vec![Occupant::Person; players.len()]);
        lineup.occupants.truncate(room);
        let wishes = std::array::from_fn(|seat| Some(looks.get(seat)?.character));
        let characters = Character::share_out(&[wishes, lineup.wishes(&self.level)]);
        let actor = |seat: usize| {
            Look { character: characters[seat], ..looks.get(seat).copied().cloned().unwrap_or_default() }
                .actor()
        };
        lineup.cast = (0..lineup.occupants.len()).map(actor).collect();
        Ok((lineup, players))
    }
}
