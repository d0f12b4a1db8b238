//! Every goal, described once.

/// What wins a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    Survive,
    /// At least one task is set, and all that are must be done.
    Quest(Tasks),
    Knockouts,
    Paint,
    Crown,
    Holdout,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tasks {
    pub crates: bool,
    pub monsters: bool,
    pub exit: bool,
}

/// When a round ends, if anyone is left in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// When one side is left. Only then do walls close in.
    LastStanding,
    TasksDone,
    /// At the target or when time is up, or sooner if one of several sides is left.
    BestScore,
}

pub struct Description {
    /// As a level gives it.
    pub words: Vec<&'static str>,
}

impl Goal {
    pub const CRATES: Self = Self::Quest(Tasks { crates: true, monsters: false, exit: false });

    /// The goal that has exactly these words, in any order.
    pub fn from_words(words: &[&str]) -> Option<Self> {
        let has = |word| words.contains(&word);
        let tasks = Tasks { crates: has("crates"), monsters: has("monsters"), exit: has("exit") };
        let quest = (tasks != Tasks::default()).then_some(Self::Quest(tasks));
        Self::BATTLES.into_iter().chain(quest).find(|goal| {
            let own = goal.description().words;
            !words.is_empty() && words.iter().all(|word| own.contains(word))
        })
    }

    /// Those for which sides are seated against each other.
    pub const BATTLES: [Self; 5] = [Self::Survive, Self::Knockouts, Self::Paint, Self::Crown, Self::Holdout];

    pub fn is_battle(self) -> bool {
        Self::BATTLES.contains(&self)
    }

    /// None, outside a quest.
    pub fn tasks(self) -> Tasks {
        if let Self::Quest(tasks) = self { tasks } else { Tasks::default() }
    }

    pub fn ending(self) -> Ending {
        match self {
            Self::Survive => Ending::LastStanding,
            Self::Quest(_) => Ending::TasksDone,
            Self::Knockouts | Self::Paint | Self::Crown | Self::Holdout => Ending::BestScore,
        }
    }

    /// In a level that does not say. 0 is no limit.
    pub fn usual_lives(self) -> u8 {
        match self {
            Self::Survive | Self::Quest(_) | Self::Holdout => 1,
            Self::Knockouts | Self::Paint | Self::Crown => 0,
        }
    }

    pub fn description(self) -> Description {
        let words = match self {
            Self::Survive => vec!["survive"],
            Self::Knockouts => vec!["knockouts"],
            Self::Paint => vec!["paint"],
            Self::Crown => vec!["crown"],
            Self::Holdout => vec!["holdout"],
            Self::Quest(Tasks { crates, monsters, exit }) => {
                let tasks = [(crates, "crates"), (monsters, "monsters"), (exit, "exit")];
                tasks.into_iter().filter_map(|(is_set, word)| is_set.then_some(word)).collect()
            }
        };
        Description { words }
    }
}
