//! `--host --headless`: a room that seats its guests and deals its rounds by itself.

use super::headless_client::HeadlessClient;
use super::{Failure, Outcome, failure, print};
use crate::ai::{BotKind, Patience};
use crate::files::note;
use crate::game::{Bots, Deal, Lineup, Occupant, UNCLOCKED_LIMIT, random_seed, seats_given};
use crate::level::library::Source;
use crate::level::{self, Character, Level};
use crate::net::guest::FollowedRound;
use crate::net::host::{self, Order};
use crate::net::protocol::{
    Holder, Lobby, LobbyRules, LobbySeat, Look, MatchScore, Member, OWNER, PlayerId, Profile, SharedLevel,
};
use crate::net::{Client, Hosting};
use crate::replay::{Labels, Replay};
use crate::rules::{MAX_SEATS, SECOND, State};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// For guests to see how a round ended.
const BETWEEN_ROUNDS: Duration = Duration::from_secs(5);
const BETWEEN_READS: Duration = Duration::from_millis(250);

pub struct Options {
    pub source: Source,
    pub seed: Option<u64>,
    pub bots: Vec<BotKind>,
    pub guests: usize,
    /// Without this it plays one match.
    pub rounds: Option<u32>,
}

struct HeadlessHost {
    options: Options,
    machine: HeadlessClient,
    level: Level,
    /// As the guests have it, and as it was last read.
    shared: SharedLevel,
    seen: SharedLevel,
    read_at: Instant,
    standing: MatchScore,
    /// By seat, in the last round.
    players: [Option<PlayerId>; MAX_SEATS],
}

pub fn run(options: Options, hosting: Hosting, record: Option<PathBuf>) -> Outcome {
    let (level, warnings) = options.source.load_for(seats_given(&options.bots))?;
    warnings.messages.iter().for_each(note);
    Lineup::new(&level, &options.bots, false).map_err(failure)?;
    let shared = SharedLevel::read(&options.source)?;
    let machine = HeadlessClient::new(Client::host(hosting, Profile::default()), None, record);
    let (seen, read_at, standing) = (shared.clone(), Instant::now(), MatchScore::default());
    let mut host =
        HeadlessHost { options, machine, level, shared, seen, read_at, standing, players: [None; MAX_SEATS] };
    host.open()?;
    host.play()?;
    host.machine.print_figures(host.machine.client.guest.roster.figures)
}

impl HeadlessHost {
    fn poll(&mut self) -> Outcome {
        self.machine.poll()?.then_some(()).ok_or_else(|| failure("the room has closed"))
    }

    fn poll_until(&mut self, is_done: impl Fn(&HeadlessClient) -> bool) -> Outcome {
        while !is_done(&self.machine) {
            self.poll()?;
        }
        Ok(())
    }

    fn open(&mut self) -> Outcome {
        let (client, title) = (&self.machine.client, self.options.source.title(&self.level));
        client.announce(Some(title));
        client.order(Order::Share(self.shared.clone()));
        self.poll_until(|machine| machine.client.invitation.is_some())?;
        let invitation = self.machine.client.invitation.as_ref().map(ToString::to_string);
        print(format_args!("{{\"invitation\": {}}}", serde_json::json!(invitation)))?;
        let mut shown = Lobby::default();
        while self.machine.client.guest.roster.members.len() <= self.options.guests {
            let lobby = self.lobby()?;
            if std::mem::replace(&mut shown, lobby.clone()) != lobby {
                self.machine.client.order(Order::Show(lobby));
            }
            self.poll()?;
        }
        Ok(())
    }

    /// A bot that has no difficulty is not shown.
    fn lobby(&self) -> Result<Lobby, Failure> {
        let (lineup, players) = self.seat_guests()?;
        let seat = |(seat, occupant): (usize, &Occupant)| {
            let (holder, nth) = match (players.get(seat), occupant) {
                (Some(player), _) => (Holder::Member(player.member), player.nth),
                (None, Occupant::Bot(BotKind::Brain(difficulty))) => (Holder::Bot(*difficulty), 0),
                (None, _) => return None,
            };
            let team = lineup.teams.iter().position(|team| team.contains(&(seat + 1))).map(|team| team as u8);
            Some(LobbySeat { look: (&lineup.cast[seat]).into(), holder, nth, team })
        };
        Ok(Lobby {
            level: self.options.source.title(&self.level).into(),
            bundled: self.options.source.bundled_name().map(Into::into),
            rules: Some(LobbyRules {
                goal: self.level.goal(),
                wins_needed: self.level.round.wins as u16,
                cup_levels: 0,
            }),
            seats: lineup.occupants.iter().enumerate().filter_map(seat).collect(),
        })
    }

    fn play(&mut self) -> Outcome {
        for played in 1.. {
            while !self.play_round()? {}
            self.add_wins();
            let (is_won, ended) = (self.standing.wins.contains(&self.standing.wins_needed), Instant::now());
            self.poll_until(|_| ended.elapsed() > BETWEEN_ROUNDS)?;
            if self.options.rounds.map_or(is_won, |rounds| played >= rounds) {
                break;
            } else if is_won {
                self.standing = MatchScore::default();
            }
        }
        Ok(())
    }

    fn add_wins(&mut self) {
        self.standing.rounds = self.standing.rounds.saturating_add(1);
        if let Some(round) = &self.machine.client.guest.round {
            let State { round, players, .. } = &round.prediction.sealed;
            players
                .0
                .iter()
                .for_each(|player| self.standing.wins[player.seat] += u16::from(round.is_winner(player)));
        }
    }

    /// Returns false if a save of the level cut it short.
    fn play_round(&mut self) -> Result<bool, Failure> {
        let number =
            |machine: &HeadlessClient| machine.client.guest.round.as_ref().map(|round| round.info.round);
        let previous = number(&self.machine);
        self.deal()?;
        self.poll_until(|machine| number(machine) != previous)?;
        while !self.machine.client.guest.round.as_ref().is_some_and(FollowedRound::is_over) {
            self.poll()?;
            if self.read_at.elapsed() > BETWEEN_READS && self.reload() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns whether there is a new level. A file counts once it has read the same twice, as a save takes time.
    fn reload(&mut self) -> bool {
        self.read_at = Instant::now();
        let Options { source, bots, .. } = &self.options;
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
        self.machine.client.order(Order::Share(self.shared.clone()));
        (self.level, self.standing) = (level, MatchScore::default());
        true
    }

    fn deal(&mut self) -> Outcome {
        let (level, (lineup, players)) = (&self.level, self.seat_guests()?);
        // Wins go with a guest who moves up a seat, and are not handed to whoever comes after them.
        let before =
            std::mem::replace(&mut self.players, std::array::from_fn(|seat| players.get(seat).copied()));
        let old_seat = |seat: usize| match self.players[seat] {
            None => before[seat].is_none().then_some(seat),
            guest => before.iter().position(|&earlier| earlier == guest),
        };
        self.standing.wins =
            std::array::from_fn(|seat| old_seat(seat).map_or(0, |old| self.standing.wins[old]));
        let fixed = self.options.seed.or(level.seed);
        let map_seed = fixed.unwrap_or_else(|| lineup.seed_to_deal(random_seed(), level));
        let deal = Deal { map_seed, play_seed: rand::random(), rotation: 0 };
        let mut start = lineup.start(level, deal);
        if !start.settings.has_clock {
            start.settings.time = UNCLOCKED_LIMIT;
        }
        let labels = Labels { level: self.options.source.title(level), ..lineup.labels(level, deal) };
        self.standing.wins_needed = level.round.wins as u16;
        self.machine.client.order(Order::Deal(Box::new(host::NewRound {
            bots: Bots::seat(&lineup, level, deal, State::new(&start).view(), Patience::PlayOn),
            replay: Replay::begin(start, labels),
            players: self.players,
            countdown: level.round.countdown * SECOND,
            standing: self.standing.clone(),
        })));
        Ok(())
    }

    /// Guests take the first seats, in place of the level's bots. Bots named with `--bot` follow them, while they fit.
    fn seat_guests(&self) -> Result<(Lineup, Vec<PlayerId>), Failure> {
        let mut lineup = Lineup::new(&self.level, &self.options.bots, false).map_err(failure)?;
        let room = self.level.recipe().max_seats().min(MAX_SEATS);
        // Someone who has dropped out keeps their seat only to the end of the match.
        let is_in = |member: &&Member| member.id != OWNER && !(member.is_away && self.standing.rounds == 0);
        let members = self.machine.client.guest.roster.members.iter().filter(is_in);
        let (players, looks): (Vec<PlayerId>, Vec<&Look>) =
            members.flat_map(|member| member.players()).take(room).unzip();
        let replaced =
            if self.options.bots.is_empty() { players.len().min(lineup.occupants.len()) } else { 0 };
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
