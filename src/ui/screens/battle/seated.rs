//! Who plays a match's level, and on which devices.

use super::{Cup, Party, Quest, Seating, Session, Setup, difficulty};
use crate::ai::BotKind;
use crate::game::{Lineup, LineupError, Occupant};
use crate::level::Level;
use crate::rules::Seat;
use crate::ui::input::Device;
use crate::ui::preferences::{Preferences, Slot};

pub struct Seated {
    pub lineup: Lineup,
    pub slots: Vec<usize>,
    pub devices: Vec<(Seat, Device)>,
    pub wins_needed: u32,
    pub tests_people: bool,
}

impl Seated {
    /// House rules, or a quest's twist, may change the level.
    pub fn of(
        session: &Session,
        level: &mut Level,
        party: &Party,
        preferences: &mut Preferences,
    ) -> Result<Self, String> {
        let (lineup, devices, wins_needed) = match &session.request.seating {
            Seating::Chosen(cup) => return Self::chosen(cup.as_deref(), session, level, party, preferences),
            Seating::Given { bots, has_person, harder } => {
                let lineup = given(bots, *has_person, *harder, level).map_err(|error| error.to_string())?;
                let devices = lineup.people().into_iter().map(|seat| (seat, Device::Keys(0))).collect();
                (lineup, devices, level.round.wins)
            }
            Seating::Quest(Quest { devices, twist, .. }) => {
                let party = vec![Occupant::Person; devices.len()];
                let (twisted, lineup) = twist.apply(level, party).map_err(|error| error.to_string())?;
                *level = twisted;
                (lineup, devices.iter().copied().enumerate().collect(), 1)
            }
        };
        let cast = preferences.cast(lineup.wishes(level), |seat| lineup.people().contains(&seat));
        let lineup = Lineup { cast: cast[..lineup.occupants.len()].to_vec(), ..lineup };
        Ok(Self { lineup, slots: Vec::new(), devices, wins_needed, tests_people: false })
    }

    /// The seats that were chosen in set-up.
    fn chosen(
        cup: Option<&Cup>,
        session: &Session,
        level: &mut Level,
        party: &Party,
        preferences: &mut Preferences,
    ) -> Result<Self, String> {
        let everyone = match cup {
            Some(cup) => cup.setup,
            None => party.seated(Setup::recall(&session.request.source, level, preferences)),
        };
        let setup = cup.map_or(everyone, |cup| cup.seats());
        let goal = cup.and_then(|cup| cup.goal).unwrap_or(party.goal_on(level));
        preferences.change_rules(level, goal);
        let lineup =
            setup.lineup(level, party, difficulty::rivals(session.challenge, preferences), preferences)?;
        let (devices, sides, slots) =
            (everyone.devices(party), lineup.sides(), Vec::from_iter(setup.filled()));
        let devices: Vec<_> =
            slots.iter().enumerate().filter_map(|(seat, &slot)| Some((seat, devices[slot]?))).collect();
        let is_opposed =
            |side| !devices.is_empty() && devices.iter().all(|&(person, _)| sides[person] != side);
        let tests_people = slots
            .iter()
            .zip(&sides)
            .any(|(&slot, &side)| setup.slots[slot] == Slot::Rival && is_opposed(side));
        Ok(Self { lineup, slots, devices, wins_needed: setup.wins, tests_people })
    }
}

/// The seats that the level and the command line give.
fn given(bots: &[BotKind], has_person: bool, harder: i8, level: &Level) -> Result<Lineup, LineupError> {
    let mut lineup = Lineup::new(level, bots, has_person)?;
    for occupant in &mut lineup.occupants {
        if let Occupant::Bot(BotKind::Brain(difficulty)) = occupant {
            *difficulty = difficulty.shifted(harder);
        }
    }
    Ok(lineup)
}
