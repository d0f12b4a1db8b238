//! Who plays: a level's own seats, what the user changed in set-up, and which device each person holds.

use crate::ai::BotKind;
use crate::game::{Handicap, Lineup, Occupant, seats_given};
use crate::language::tr;
use crate::level::library::Source;
use crate::level::{Character, Difficulty, Level, Seats};
use crate::net::protocol::{Look, Member, OWNER, PlayerId};
use crate::replay::Actor;
use crate::rules::{Goal, MAX_SEATS};
use crate::ui::input::Device;
use crate::ui::preferences::{LevelChoices, Override, Preferences, Slot, TEAMS};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Party>();
}

#[derive(Clone, Debug)]
pub enum Seating {
    /// From the command line.
    Given {
        bots: Vec<BotKind>,
        has_person: bool,
        /// How many levels harder the bots have been made since.
        harder: i8,
    },
    /// From the set-up page.
    Chosen(Option<Box<super::Cup>>),
    Quest(super::Quest),
}

impl Seating {
    pub fn seats(&self) -> Seats {
        if let Self::Given { bots, .. } = self { seats_given(bots) } else { Seats::OfFile }
    }
}

/// The set-up page's rows. Empty slots are closed up to make the match's seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub slots: [Slot; MAX_SEATS],
    /// From 1; 0 plays alone.
    pub teams: [u8; MAX_SEATS],
    pub wins: u32,
}

/// Who is here today. They keep their slots from level to level, and are never saved.
#[derive(Resource, Clone, Default)]
pub struct Party {
    /// The gamepad that has taken each slot.
    pub pads: [Option<Entity>; MAX_SEATS],
    /// The slots of people who are playing together.
    pub company: [bool; MAX_SEATS],
    /// The person at another machine who has each slot.
    pub guests: [Option<(PlayerId, Look)>; MAX_SEATS],
    /// Pads that gave up their slot, and may work the menus without joining again.
    pub onlookers: Vec<Entity>,
    /// By slot.
    pub handicaps: [Handicap; MAX_SEATS],
    /// How many levels the next match is a cup of, or 0.
    pub cup_levels: usize,
    /// It holds on any level that has the goal which it took the place of.
    pub goal: Option<Override<Goal>>,
    /// Whether everyone is put in two even teams, whatever the level says.
    pub has_two_teams: bool,
}

impl Party {
    /// The one that was chosen, or else the level's own.
    pub fn goal_on(&self, level: &Level) -> Goal {
        let suits = |goal: &Override<Goal>| {
            goal.file == level.goal() && (goal.chosen != Goal::Holdout || !level.monsters.is_empty())
        };
        self.goal.filter(suits).map_or(level.goal(), |goal| goal.chosen)
    }

    /// `setup` with everyone here seated in it. Where all play together, so does whoever joins.
    pub fn seated(&self, mut setup: Setup) -> Setup {
        let mut teams = Vec::from_iter(setup.filled().map(|slot| setup.teams[slot]));
        teams.dedup();
        for slot in (0..MAX_SEATS)
            .filter(|&slot| self.company[slot] || self.pads[slot].is_some() || self.guests[slot].is_some())
        {
            setup.slots[slot] = Slot::Person;
            setup.teams[slot] = if let [only] = teams[..] { only } else { setup.teams[slot] };
        }
        if self.has_two_teams { setup.in_two_teams() } else { setup }
    }

    /// Notes who plays together in `setup`, before it is left behind.
    pub fn keep_company(&mut self, setup: Setup) {
        let people = std::array::from_fn(|slot| self.is_here(slot, &self.seated(setup)));
        if people.into_iter().filter(|&is_person| is_person).count() > 1 {
            self.company = people;
        }
    }

    /// Whether that slot of a seated set-up is for a person at this machine.
    pub fn is_here(&self, slot: usize, seated: &Setup) -> bool {
        seated.slots[slot] == Slot::Person && self.guests[slot].is_none()
    }

    /// Guests keep their slots. A newcomer takes a bot's, or else an empty one while fewer than `most` are filled.
    pub fn seat_guests(&mut self, members: &[Member], setup: Setup, most: usize) {
        let players = || members.iter().filter(|member| member.id != OWNER).flat_map(Member::players);
        for guest in &mut self.guests {
            let still_here =
                players().find(|&(id, _)| guest.as_ref().is_some_and(|&(theirs, _)| theirs == id));
            *guest = still_here.map(|(id, look)| (id, look.clone()));
        }
        for (id, look) in players() {
            let seated = self.seated(setup);
            let bots = seated.filled().find(|&slot| seated.slots[slot] != Slot::Person);
            let empty =
                seated.slots.iter().position(|&slot| slot == Slot::Empty && seated.filled().count() < most);
            if let Some(slot) =
                bots.or(empty).filter(|_| self.guests.iter().flatten().all(|&(theirs, _)| theirs != id))
            {
                self.guests[slot] = Some((id, look.clone()));
            }
        }
    }

    pub fn vacate(&mut self, slot: usize) {
        self.company[slot] = false;
        self.onlookers.extend(self.pads[slot].take());
    }
}

impl Setup {
    pub fn of_file(level: &Level) -> Self {
        let mut setup =
            Self { slots: [Slot::Empty; MAX_SEATS], teams: [0; MAX_SEATS], wins: level.round.wins };
        setup.slots[0] = Slot::Person;
        for (slot, difficulty) in setup.slots[1..].iter_mut().zip(level.difficulties()) {
            *slot = Slot::Bot(difficulty);
        }
        for (seats, team) in level.teams().iter().zip(1..) {
            for seat in seats {
                setup.teams[seat - 1] = team;
            }
        }
        setup
    }

    /// The file's, with its bots left to the difficulty control.
    pub fn usual(level: &Level) -> Self {
        let file = Self::of_file(level);
        Self {
            slots: file.slots.map(|slot| if let Slot::Bot(_) = slot { Slot::Rival } else { slot }),
            ..file
        }
    }

    /// The usual set-up with the user's choices on top. Those that the file has overtaken are dropped.
    pub fn recall(source: &Source, level: &Level, preferences: &mut Preferences) -> Self {
        fn standing<T: Copy + PartialEq>(choice: Option<Override<T>>, file: T) -> Option<T> {
            choice.filter(|choice| choice.file == file).map(|choice| choice.chosen)
        }
        let (file, choices) =
            (Self::of_file(level), preferences.levels.get(&source.name).cloned().unwrap_or_default());
        let setup = Self {
            slots: standing(choices.slots, file.slots).unwrap_or(Self::usual(level).slots),
            teams: standing(choices.teams, file.teams).unwrap_or(file.teams),
            wins: standing(choices.wins, file.wins).unwrap_or(file.wins),
        };
        setup.remember(source, level, preferences);
        setup
    }

    pub fn remember(self, source: &Source, level: &Level, preferences: &mut Preferences) {
        let (file, usual) = (Self::of_file(level), Self::usual(level));
        let choices = preferences.levels.entry(source.name.clone()).or_default();
        choices.slots =
            (self.slots != usual.slots).then_some(Override { file: file.slots, chosen: self.slots });
        choices.teams =
            (self.teams != usual.teams).then_some(Override { file: file.teams, chosen: self.teams });
        choices.wins = (self.wins != usual.wins).then_some(Override { file: file.wins, chosen: self.wins });
        preferences.levels.retain(|_, choices| *choices != LevelChoices::default());
    }

    /// By slot. People here have the first pick of characters, and guests the second.
    pub fn cast(&self, level: &Level, party: &Party, preferences: &Preferences) -> [Actor; MAX_SEATS] {
        let usual = preferences.cast(level.characters(), |slot| party.is_here(slot, self));
        let characters = Character::share_out(&[
            std::array::from_fn(|slot| party.is_here(slot, self).then_some(usual[slot].character)),
            party.guests.each_ref().map(|guest| guest.as_ref().map(|(_, look)| look.character)),
            usual.each_ref().map(|actor| Some(actor.character)),
        ]);
        std::array::from_fn(|slot| match &party.guests[slot] {
            Some((_, look)) => Look { character: characters[slot], ..look.clone() }.actor(),
            None if party.is_here(slot, self) => usual[slot].clone(),
            None => characters[slot].into(),
        })
    }

    /// `rivals` is what the difficulty control says, unless it leaves that to the level.
    pub fn difficulty(&self, slot: usize, level: &Level, rivals: Option<Difficulty>) -> Option<Difficulty> {
        match (self.slots[slot], Self::of_file(level).slots[slot]) {
            (Slot::Empty | Slot::Person, _) => None,
            (Slot::Bot(difficulty), _) => Some(difficulty),
            (Slot::Rival, Slot::Bot(own)) => rivals.or(Some(own)),
            (Slot::Rival, _) => rivals.or(Some(level.first_difficulty())),
        }
    }

    /// How many a side two even teams would have.
    pub fn team_size(&self) -> usize {
        self.filled().count().div_ceil(2).max(2)
    }

    pub fn has_two_teams(&self) -> bool {
        let members = |team| self.filled().filter(|&slot| self.teams[slot] == team).count();
        [members(1), members(2), self.filled().count()] == [1, 1, 2].map(|teams| teams * self.team_size())
    }

    /// People go together as far as they can, and bots make up the numbers.
    fn in_two_teams(mut self) -> Self {
        let (size, mut order) = (self.team_size(), Vec::from_iter(0..MAX_SEATS));
        order.sort_by_key(|&slot| (self.slots[slot] != Slot::Person, self.slots[slot] == Slot::Empty));
        for (place, slot) in order.into_iter().enumerate() {
            (self.slots[slot], self.teams[slot]) = match (self.slots[slot], (place / size) as u8 + 1) {
                (_, 3..) => (Slot::Empty, 0),
                (Slot::Empty, team) => (Slot::Rival, team),
                taken => taken,
            };
        }
        self
    }

    /// The slots in use; the first is seat 0, and so on.
    pub fn filled(&self) -> impl Iterator<Item = usize> {
        (0..MAX_SEATS).filter(|&slot| self.slots[slot] != Slot::Empty)
    }

    /// By slot. People whom no pad has claimed get the keyboard's two halves, in order.
    pub fn devices(&self, party: &Party) -> [Option<Device>; MAX_SEATS] {
        let mut halves = Device::KEYBOARDS.into_iter();
        std::array::from_fn(|slot| {
            if party.is_here(slot, self) {
                party.pads[slot].map(Device::Pad).or_else(|| halves.next())
            } else {
                None
            }
        })
    }

    /// The line-up, or what is wrong with it.
    pub fn lineup(
        &self,
        level: &Level,
        party: &Party,
        rivals: Option<Difficulty>,
        preferences: &Preferences,
    ) -> Result<Lineup, String> {
        let occupant = |slot| {
            self.difficulty(slot, level, rivals)
                .map_or(Occupant::Person, |level| Occupant::Bot(BotKind::Brain(level)))
        };
        let cast = self.cast(level, party, preferences);
        let members = |team| {
            self.filled()
                .zip(1..)
                .filter(|&(slot, _)| self.teams[slot] == team)
                .map(|(_, seat)| seat)
                .collect()
        };
        let lineup = Lineup {
            occupants: self.filled().map(occupant).collect(),
            teams: (1..=TEAMS).map(members).collect(),
            outfits: self
                .filled()
                .map(|slot| party.handicaps[slot].applied_to(level.outfit_of(slot)))
                .collect(),
            cast: self.filled().map(|slot| cast[slot].clone()).collect(),
            ..default()
        };
        let devices = self.devices(party);
        if lineup.occupants.is_empty() {
            return Err(tr!("battle-no-players"));
        }
        if let Some(slot) = self.filled().find(|&slot| party.is_here(slot, self) && devices[slot].is_none()) {
            let seat = slot + 1;
            return Err(tr!("battle-needs-gamepad", seat = seat));
        }
        lineup.fits(level).map(|()| lineup).map_err(|error| error.to_string())
    }
}
