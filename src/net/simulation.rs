//! A host and its guests on a seeded, simulated network, a millisecond at a time.

use super::guest::{Guest, LeaveReason, News};
use super::host::{Host, LinkId, NewRound, Order};
use super::protocol::{Key, Look, MatchScore, Profile, Token};
use super::{Millis, Packet};
use crate::ai::{BotKind, Patience};
use crate::game::{self, Bots, Lineup, Occupant};
use crate::level::{Difficulty, Level};
use crate::replay::Replay;
use crate::rules::{Dir, Event, Input, MAX_SEATS, SECOND, State, Ticks};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use std::collections::BTreeMap;

pub const KEY: Key = 77;
/// As the real sockets do, a guest gives up a connection that is silent for this long, and calls again.
const SILENCE: Millis = 2000;

#[derive(Clone, Copy, Debug, Default)]
pub struct Conditions {
    pub round_trip: Millis,
    /// Each way, a packet is up to this much early or late.
    pub jitter: Millis,
    /// The share that is lost each way.
    pub loss: f64,
}

impl Conditions {
    pub const LAN: Self = Self { round_trip: 2, jitter: 0, loss: 0.0 };
    pub const POOR: Self = Self { round_trip: 200, jitter: 20, loss: 0.15 };
}

pub struct Machine {
    pub guest: Guest,
    pub conditions: Conditions,
    /// Nothing gets through until then.
    pub cut_until: Millis,
    /// Milliseconds from one frame to the next.
    pub frame: Millis,
    /// In place of random play.
    pub presses: Option<Input>,
    pub link: Option<LinkId>,
    pub recorded: Vec<Replay>,
    pub leave_reason: Option<LeaveReason>,
    pub events: Vec<Event>,
    /// Bytes of datagrams, up and down.
    pub traffic: [usize; 2],
    /// Its clock started at another time, and runs at another rate, in parts per million.
    clock: (Millis, i32),
    heard_at: Millis,
    /// When the last message each way arrives, which the next cannot overtake.
    in_order: [Millis; 2],
    held: [Input; MAX_SEATS],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Up,
    Down,
}

pub struct Simulation {
    pub now: Millis,
    pub host: Host,
    pub machines: Vec<Machine>,
    pub rng: Xoshiro256PlusPlus,
    /// If it is `Some`, it gets each packet that is sent.
    pub transcript: Option<Vec<(usize, Way, Packet)>>,
    /// By when it arrives, and then in the order of sending.
    in_flight: BTreeMap<(Millis, u64), (usize, LinkId, Way, Packet)>,
    sent: u64,
    /// By link, whose it is.
    links: Vec<usize>,
}

impl Simulation {
    pub fn new(seed: u64) -> Self {
        Self {
            now: 0,
            host: Host::new(KEY, Token::MAX),
            machines: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            transcript: None,
            in_flight: BTreeMap::new(),
            sent: 0,
            links: Vec::new(),
        }
    }

    /// With one player at each machine, all of whom have got in.
    pub fn of(seed: u64, links: &[Conditions]) -> Self {
        let mut simulation = Self::new(seed);
        links.iter().for_each(|&conditions| _ = simulation.add(conditions, 1));
        simulation.run_until(|all| all.machines.iter().all(|machine| machine.guest.is_connected()));
        simulation
    }

    pub fn add(&mut self, conditions: Conditions, players: usize) -> usize {
        let profile = Profile { players: vec![Look::default(); players], ..Profile::default() };
        self.add_guest(conditions, Guest::new(KEY, self.machines.len() as Token, profile))
    }

    pub fn add_guest(&mut self, conditions: Conditions, guest: Guest) -> usize {
        self.machines.push(Machine {
            guest,
            conditions,
            cut_until: 0,
            frame: self.rng.random_range(7..=17),
            presses: None,
            link: None,
            recorded: Vec::new(),
            leave_reason: None,
            events: Vec::new(),
            traffic: [0; 2],
            clock: (self.rng.random_range(0..100_000), self.rng.random_range(-300..=300)),
            heard_at: 0,
            in_order: [0; 2],
            held: Default::default(),
        });
        self.machines.len() - 1
    }

    /// Seats the players of every machine that is in the room, and then `bots`.
    pub fn deal(&mut self, level: &Level, bots: usize) {
        let guests = self
            .machines
            .iter()
            .filter(|machine| machine.leave_reason.is_none())
            .map(|machine| &machine.guest);
        let players = guests.filter_map(|guest| Some((guest.id?, guest.profile.players.len() as u8)));
        let players = players.flat_map(|(member, count)| (0..count).map(move |nth| (member, nth)));
        let players = Vec::from_iter(players.map(|(member, nth)| super::protocol::PlayerId { member, nth }));
        let bots = vec![Occupant::Bot(BotKind::Brain(Difficulty::Easy)); bots];
        let lineup =
            Lineup { occupants: [vec![Occupant::Person; players.len()], bots].concat(), ..Lineup::default() };
        let deal = game::Deal {
            map_seed: self.rng.random_range(0..1000),
            play_seed: self.rng.random(),
            rotation: 0,
        };
        let start = lineup.start(level, deal);
        self.host.obey(Order::Deal(Box::new(NewRound {
            bots: Bots::seat(&lineup, level, deal, State::new(&start).view(), Patience::PlayOn),
            replay: Replay::begin(start, lineup.labels(level, deal)),
            players: std::array::from_fn(|seat| players.get(seat).copied()),
            countdown: level.round.countdown * SECOND,
            standing: MatchScore::default(),
        })));
    }

    pub fn run(&mut self, millis: Millis) {
        (0..millis).for_each(|_| self.step());
    }

    /// Returns how long it took.
    #[track_caller]
    pub fn run_until(&mut self, is_done: impl Fn(&Self) -> bool) -> Millis {
        let began = self.now;
        while !is_done(self) {
            assert!(self.now < began + 300_000, "it never happened");
            self.step();
        }
        self.now - began
    }

    pub fn step(&mut self) {
        self.now += 1;
        while let Some(entry) = self.in_flight.first_entry().filter(|entry| entry.key().0 <= self.now) {
            let (index, link, way, packet) = entry.remove();
            self.deliver(index, link, way, packet);
        }
        self.host.update(self.now);
        for (link, packet) in self.host.take_outbox() {
            self.send(self.links[link as usize], link, Way::Down, packet);
        }
        for index in 0..self.machines.len() {
            self.mind_link(index);
            let machine = &mut self.machines[index];
            if self.now.is_multiple_of(machine.frame) {
                machine.play(self.now, &mut self.rng);
                for (packet, link) in
                    machine.guest.take_outbox().into_iter().zip(machine.link.into_iter().cycle())
                {
                    self.send(index, link, Way::Up, packet);
                }
            }
        }
    }

    fn mind_link(&mut self, index: usize) {
        let (now, machine) = (self.now, &mut self.machines[index]);
        if machine.link.take_if(|_| now > machine.heard_at + SILENCE).is_some() {
            machine.guest.receive(Packet::Close, machine.local(now));
        }
        // A call takes a round trip.
        if machine.link.is_none()
            && machine.leave_reason.is_none()
            && now > machine.cut_until + machine.conditions.round_trip
        {
            let link = self.links.len() as LinkId;
            (machine.link, machine.heard_at, machine.in_order) = (Some(link), now, [0; 2]);
            self.links.push(index);
            machine.guest.connect();
            self.host.connect(link, now);
        }
    }

    pub fn send(&mut self, index: usize, link: LinkId, way: Way, packet: Packet) {
        self.transcript.iter_mut().for_each(|transcript| transcript.push((index, way, packet.clone())));
        let machine = &mut self.machines[index];
        let Conditions { round_trip, jitter, loss } = machine.conditions;
        let mut arrival =
            self.now + (round_trip / 2 + self.rng.random_range(0..=2 * jitter)).saturating_sub(jitter);
        if let Packet::Datagram(bytes) = &packet {
            machine.traffic[way as usize] += bytes.len();
            if self.now < machine.cut_until || self.rng.random_bool(loss) {
                return;
            }
        } else {
            while self.rng.random_bool(loss) {
                arrival += round_trip + 50;
            }
            arrival = arrival.max(machine.cut_until).max(machine.in_order[way as usize]);
            machine.in_order[way as usize] = arrival;
        }
        self.sent += 1;
        self.in_flight.insert((arrival, self.sent), (index, link, way, packet));
    }

    fn deliver(&mut self, index: usize, link: LinkId, way: Way, packet: Packet) {
        let machine = &mut self.machines[index];
        match way {
            Way::Up => self.host.receive(link, packet, self.now),
            Way::Down if machine.link == Some(link) => {
                machine.heard_at = self.now;
                machine.guest.receive(packet, machine.local(self.now));
            }
            Way::Down => {}
        }
    }
}

impl Machine {
    fn local(&self, now: Millis) -> Millis {
        let (start, skew) = self.clock;
        (i64::from(start + now) + i64::from(now) * i64::from(skew) / 1_000_000) as Millis
    }

    /// The last tick that it knows to be sealed.
    pub fn sealed(&self) -> Ticks {
        self.guest.round.as_ref().map_or(0, |round| round.replay.ticks())
    }

    /// Its players turn about four times a second, and now and then press a button.
    fn play(&mut self, now: Millis, rng: &mut Xoshiro256PlusPlus) {
        self.guest.update(self.local(now), &mut |seat, _| {
            if rng.random_ratio(1, 15) {
                self.held[seat] = Dir::ALL.choose(rng).map_or(Input::IDLE, |&dir| Input::walk(dir));
            }
            let (bomb, action) = (rng.random_ratio(1, 120), rng.random_ratio(1, 200));
            self.presses.unwrap_or(Input { bomb, action, ..self.held[seat] })
        });
        self.events.extend(self.guest.round.iter_mut().flat_map(|round| round.prediction.events.take_new()));
        for news in self.guest.take_news() {
            match news {
                News::Recorded(replay) => self.recorded.push(*replay),
                News::Left(leave_reason) => self.leave_reason = Some(leave_reason),
                News::Level(_) | News::Lobby | News::Dealt => {}
            }
        }
    }
}
