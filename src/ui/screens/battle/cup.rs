//! A cup: several levels with the same seats, a running score, and a decider if that ends level.

use super::awards::Feats;
use super::{Party, Session, Setup};
use crate::language::tr;
use crate::level::Level;
use crate::level::library::Source;
use crate::net::protocol::CupStanding;
use crate::replay::Actor;
use crate::rules::{Goal, MAX_SEATS, Seat, Side};
use crate::ui::preferences::{Preferences, Slot};
use rand::seq::SliceRandom;

#[derive(Clone, Debug)]
pub struct Cup {
    levels: Vec<Source>,
    /// Which of them is being played.
    leg: usize,
    pub setup: Setup,
    /// For every level. With `None` each has its own.
    pub goal: Option<Goal>,
    /// Of the levels before this one.
    earlier: Table,
    /// In a decider, the seats that share the lead. Only they play it.
    finalists: Option<Vec<Seat>>,
}

/// How a match or a cup stands, by seat.
#[derive(Clone, Debug, Default)]
pub struct Table {
    pub cast: Vec<Actor>,
    sides: Vec<Side>,
    /// Rounds won.
    pub points: [u32; MAX_SEATS],
    pub feats: Feats,
}

impl Cup {
    /// `first`, and after it others at random that the same seats fit.
    pub fn draw(
        first: &Source,
        among: &[Source],
        setup: Setup,
        party: &Party,
        preferences: &Preferences,
    ) -> Self {
        let mut others = Vec::from_iter(among.iter().filter(|&source| source != first));
        others.shuffle(&mut rand::rng());
        let goal = first.load().ok().map(|(level, _)| party.goal_on(&level)).filter(|goal| goal.is_battle());
        // A plain arena will do for any goal but holding out, which needs monsters.
        let suits = |own: Goal| Some(own) == goal || own == Goal::Survive && goal != Some(Goal::Holdout);
        let fits = |source: &&Source| {
            source.load().is_ok_and(|(level, _)| {
                suits(level.goal()) && setup.lineup(&level, party, None, preferences).is_ok()
            })
        };
        let levels = [first].into_iter().chain(others.into_iter().filter(fits)).take(party.cup_levels.max(1));
        Self {
            levels: levels.cloned().collect(),
            leg: 0,
            setup,
            goal,
            earlier: Table::default(),
            finalists: None,
        }
    }

    /// As a room's guests are told it.
    pub fn standing(&self) -> CupStanding {
        let Table { cast, sides, points, feats: _ } = &self.earlier;
        let rows = cast
            .iter()
            .zip(sides)
            .zip(points)
            .map(|((actor, &side), &points)| (actor.into(), side, points as u16));
        CupStanding {
            levels: self.levels.len() as u8,
            leg: self.leg as u8,
            table: rows.collect(),
            finalists: self.finalists.as_ref().map(|seats| seats.iter().map(|&seat| seat as u8).collect()),
        }
    }

    /// A guest's copy, for a match of so many `seats`. The feats are those that it has `seen` for itself.
    pub fn visited(standing: &CupStanding, level: &Source, seats: usize, seen: Option<Table>) -> Self {
        let rows = &standing.table;
        let is_same_table = |seen: &Table| {
            seen.cast.len() == rows.len() && (standing.finalists.is_some() || seats == rows.len())
        };
        let earlier = Table {
            cast: rows.iter().map(|(look, ..)| look.actor()).collect(),
            sides: rows.iter().map(|&(_, side, _)| side).collect(),
            points: std::array::from_fn(|seat| rows.get(seat).map_or(0, |&(.., points)| points.into())),
            feats: seen.filter(is_same_table).unwrap_or_default().feats,
        };
        Self {
            levels: vec![level.clone(); standing.levels.into()],
            leg: standing.leg.into(),
            setup: Setup::usual(&Level::default()),
            goal: None,
            earlier,
            finalists: standing
                .finalists
                .as_ref()
                .map(|seats| seats.iter().map(|&seat| seat.into()).collect()),
        }
    }

    pub fn first_level(&self) -> &Source {
        &self.levels[0]
    }

    pub fn level(&self) -> &Source {
        &self.levels[self.leg]
    }

    /// Who plays this level, and to how many wins.
    pub fn seats(&self) -> Setup {
        let Some(finalists) = &self.finalists else { return self.setup };
        let mut setup = Setup { wins: 1, ..self.setup };
        for (_, slot) in self.setup.filled().enumerate().filter(|(seat, _)| !finalists.contains(seat)) {
            setup.slots[slot] = Slot::Empty;
        }
        setup
    }

    pub fn is_decider(&self) -> bool {
        self.finalists.is_some()
    }

    pub fn stage_name(&self) -> String {
        let number = self.leg + 1;
        match self.finalists {
            Some(_) => tr!("battle-cup-decider"),
            None => tr!("battle-cup-level", number = number, levels = self.levels.len()),
        }
    }

    /// The heading of the results that lead to this level.
    pub fn story_so_far(&self) -> String {
        match self.finalists {
            Some(_) => tr!("battle-cup-tied"),
            None => tr!("battle-cup-so-far", played = self.leg, levels = self.levels.len()),
        }
    }
}

impl Session {
    /// With a cup's earlier levels counted.
    pub fn table(&self) -> Table {
        let mut table = self.cup().map(|cup| cup.earlier.clone()).unwrap_or_default();
        let finalists = self.cup().and_then(|cup| cup.finalists.clone());
        if finalists.is_none() {
            (table.cast, table.sides) = (self.lineup.cast.clone(), self.lineup.sides());
        }
        let seats = finalists.unwrap_or_else(|| Vec::from_iter(0..table.cast.len()));
        seats.iter().zip(self.score.wins).for_each(|(&seat, wins)| table.points[seat] += wins);
        table.feats.merge(&self.score.feats, &seats);
        table
    }

    /// `None` outside a cup, and once one side has won it.
    pub fn cup_to_come(&self) -> Option<Cup> {
        let (cup, earlier) = (self.cup()?.clone(), self.table());
        if !cup.is_decider() && cup.leg + 1 < cup.levels.len() {
            return Some(Cup { leg: cup.leg + 1, earlier, ..cup });
        }
        let most = earlier.points.into_iter().max()?;
        let leaders = Vec::from_iter((0..earlier.cast.len()).filter(|&seat| earlier.points[seat] == most));
        let is_tied = leaders.iter().any(|&seat| earlier.sides[seat] != earlier.sides[leaders[0]]);
        is_tied.then_some(Cup { leg: 0, earlier, finalists: Some(leaders), ..cup })
    }
}
