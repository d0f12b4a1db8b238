//! Who sits where, and turning a level and a seed into a round's start.

use crate::ai::BotKind;
use crate::language::tr;
use crate::level::{Character, Difficulty, Level, Seats, Wishes};
use crate::replay::{Actor, Labels};
use crate::rules::{Entrant, Goal, MAX_SEATS, Player, Players, Round, Seat, Settings, Side, Start};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Occupant {
    Person,
    Bot(BotKind),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lineup {
    pub occupants: Vec<Occupant>,
    /// Seats count from 1, as in a level file.
    pub teams: Vec<Vec<usize>>,
    /// Under a goal: spawns do not rotate, and the level's seed fixes the map.
    pub is_quest: bool,
    /// How many seats after the first share its spawn.
    pub partners: usize,
    /// What the first seats start with, in place of the level's kit.
    pub outfits: Vec<crate::rules::Outfit>,
    /// By seat. If it is empty, the level says.
    pub cast: Vec<Actor>,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineupError {
    TooMany(usize),
    TooFewSpawns { seats: usize, spawns: usize },
    AbsentSeat { seat: usize, seats: usize },
}

impl fmt::Display for LineupError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match *self {
            Self::TooMany(seats) => tr!("lineup-too-many", players = seats, most = MAX_SEATS),
            Self::TooFewSpawns { seats, spawns } => {
                tr!("lineup-too-few-spawns", players = seats, spawns = spawns)
            }
            Self::AbsentSeat { seat, seats } => tr!("lineup-absent-seat", seat = seat, players = seats),
        })
    }
}

/// The seeds of one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub map_seed: u64,
    /// For the rules' and the bots' chance, so that a repeated map is not a repeated round.
    pub play_seed: u64,
    /// How many spawns along each seat starts.
    pub rotation: usize,
}

/// Short enough to copy from the screen into a level file.
pub fn random_seed() -> u64 {
    rand::random_range(0..1_000_000)
}

/// Whose seats a level must fit, given the bots on the command line.
pub fn seats_given(bots: &[BotKind]) -> Seats {
    if bots.is_empty() { Seats::OfFile } else { Seats::Replaced }
}

impl Lineup {
    /// `bots` replace the level's, if there are any. Without a person, and without `bots`, the
    /// person's seat goes to one more bot like the first.
    pub fn new(level: &Level, bots: &[BotKind], has_person: bool) -> Result<Self, LineupError> {
        let own = level.difficulties().into_iter().map(BotKind::Brain).collect();
        let first = match (has_person, bots.is_empty()) {
            (true, _) => Some(Occupant::Person),
            (false, true) => Some(Occupant::Bot(BotKind::Brain(level.first_difficulty()))),
            (false, false) => None,
        };
        let bots: Vec<BotKind> = if bots.is_empty() { own } else { bots.to_vec() };
        let lineup = Self {
            occupants: first.into_iter().chain(bots.into_iter().map(Occupant::Bot)).collect(),
            teams: level.teams(),
            ..Self::default()
        };
        lineup.fits(level).map(|()| lineup)
    }

    /// `party` plays together from the first spawn, against the level's own bots. It is not empty.
    pub fn of_quest(level: &Level, party: Vec<Occupant>) -> Result<Self, LineupError> {
        let (partners, mut teams) = (party.len() - 1, level.teams());
        if partners > 0 && !teams.iter().any(|team| team.contains(&1)) {
            teams.push(vec![1]);
        }
        let seats =
            |seat: usize| if seat == 1 { 1..=1 + partners } else { seat + partners..=seat + partners };
        let teams = teams.into_iter().map(|team| team.into_iter().flat_map(seats).collect()).collect();
        let rivals =
            level.difficulties().into_iter().map(|difficulty| Occupant::Bot(BotKind::Brain(difficulty)));
        let lineup = Self {
            occupants: party.into_iter().chain(rivals).collect(),
            teams,
            is_quest: true,
            partners,
            ..Self::default()
        };
        lineup.fits(level).map(|()| lineup)
    }

    /// On a stage, or under a goal that is no battle, `bots` take people's seats, and the level's own bots stay.
    pub fn for_arena(level: &Level, is_stage: bool, bots: &[BotKind]) -> Result<Self, LineupError> {
        if level.goal().is_battle() && !is_stage {
            return Self::new(level, bots, false);
        }
        let party =
            if bots.is_empty() { vec![BotKind::Brain(level.first_difficulty())] } else { bots.to_vec() };
        Self::of_quest(level, party.into_iter().map(Occupant::Bot).collect())
    }

    pub fn of_bots(difficulty: Difficulty, seats: usize) -> Self {
        Self { occupants: vec![Occupant::Bot(BotKind::Brain(difficulty)); seats], ..Self::default() }
    }

    pub fn fits(&self, level: &Level) -> Result<(), LineupError> {
        let (seats, spawns) = (self.occupants.len(), level.recipe().max_seats());
        match self.teams.iter().flatten().find(|&&seat| seat > seats) {
            _ if seats > MAX_SEATS => Err(LineupError::TooMany(seats)),
            _ if seats - self.partners > spawns => Err(LineupError::TooFewSpawns { seats, spawns }),
            Some(&seat) => Err(LineupError::AbsentSeat { seat, seats }),
            None => Ok(()),
        }
    }

    /// A team's side is its place in the list, and seats that play alone take the numbers left over.
    pub fn sides(&self) -> Vec<Side> {
        let mut unused = (0..).filter(|&side| self.teams.get(side).is_none_or(Vec::is_empty));
        let mut side_of = |seat: Seat| {
            self.teams.iter().position(|team| team.contains(&(seat + 1))).or_else(|| unused.next())
        };
        (0..self.occupants.len()).filter_map(&mut side_of).map(|side| side as Side).collect()
    }

    pub fn people(&self) -> Vec<Seat> {
        (0..self.occupants.len()).filter(|&seat| self.occupants[seat] == Occupant::Person).collect()
    }

    pub fn names(&self) -> Vec<String> {
        let name = |occupant: &Occupant| match occupant {
            Occupant::Person => "person".to_owned(),
            Occupant::Bot(kind) => kind.name(),
        };
        self.occupants.iter().map(name).collect()
    }

    /// The hardest bot that people can claim to have beaten, in a match that ended like this.
    /// With a bot on their side it takes one of them still standing, and none on a losing side.
    pub fn hardest_beaten(&self, players: &Players, round: &Round) -> Option<Difficulty> {
        let seats = || players.0.iter().zip(&self.occupants);
        let people = || seats().filter(|(_, who)| **who == Occupant::Person).map(|(player, _)| player);
        let had_help = seats().any(|(player, who)| round.is_winner(player) && *who != Occupant::Person);
        let is_their_win = if had_help {
            people().all(|person| round.is_winner(person)) && people().any(Player::is_alive)
        } else {
            people().any(|person| round.is_winner(person))
        };
        let beaten = seats().filter_map(|(player, who)| match who {
            Occupant::Bot(BotKind::Brain(difficulty)) if !round.is_winner(player) => Some(*difficulty),
            _ => None,
        });
        beaten.max().filter(|_| is_their_win)
    }

    pub fn start(&self, level: &Level, deal: Deal) -> Start {
        let recipe = level.recipe();
        let (map, mut spawns) = recipe.generate(deal.map_seed, self.occupants.len() - self.partners);
        let monsters = recipe.breeds(deal.map_seed, &map, &spawns);
        spawns.splice(0..0, vec![spawns[0]; self.partners]);
        spawns.rotate_left(deal.rotation % self.occupants.len());
        let seats = spawns.into_iter().zip(self.sides()).enumerate().map(|(seat, (spawn, side))| Entrant {
            spawn,
            side,
            outfit: self
                .outfits
                .get(seat)
                .cloned()
                .unwrap_or_else(|| level.outfit_of(self.seat_in_file(seat))),
        });
        Start {
            settings: Settings { partners_return: self.partners > 0, ..level.settings() },
            goal: self.goal(level),
            map,
            seats: seats.collect(),
            monsters,
            triggers: level.triggers(),
            seed: deal.play_seed,
        }
    }

    /// With nobody to outlast, the round is practice.
    fn goal(&self, level: &Level) -> Goal {
        let sides = self.sides();
        let is_practice = level.goal() == Goal::Survive && sides.iter().all(|&side| side == sides[0]);
        if is_practice { Goal::CRATES } else { level.goal() }
    }

    /// For a seed that nobody has asked for: it, or another if its map cannot be won.
    pub fn seed_to_deal(&self, seed: u64, level: &Level) -> u64 {
        level.winnable_seed(seed, self.goal(level), self.occupants.len() - self.partners).unwrap_or(seed)
    }

    /// A partner takes after the first seat.
    pub(super) fn seat_in_file(&self, seat: Seat) -> Seat {
        seat.saturating_sub(self.partners)
    }

    /// By seat, the characters that the level asks for.
    pub fn wishes(&self, level: &Level) -> Wishes {
        std::array::from_fn(|seat| level.characters()[self.seat_in_file(seat)])
    }

    pub fn cast(&self, level: &Level) -> Vec<Actor> {
        let usual = Character::share_out(&[self.wishes(level)]);
        (0..self.occupants.len())
            .map(|seat| self.cast.get(seat).cloned().unwrap_or(usual[seat].into()))
            .collect()
    }

    pub fn labels(&self, level: &Level, deal: Deal) -> Labels {
        Labels {
            cast: self.cast(level),
            level: level.name.clone(),
            theme: level.theme,
            map_seed: deal.map_seed,
            players: self.names(),
            people: self.people(),
        }
    }
}
