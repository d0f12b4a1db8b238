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
    /// What players are told to do.
    pub orders: String,
    /// What is said of a win that nobody opposed.
    pub success: &'static str,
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
        let (word, orders, success) = match self {
            Self::Survive => ("survive", "Be the last one standing", "You are the last one standing!"),
            Self::Knockouts => ("knockouts", "Score the most knock-outs", "You made it to the end!"),
            Self::Paint => ("paint", "Paint the most floor", "The floor is yours!"),
            Self::Crown => ("crown", "Wear the crown for longest", "The crown is yours!"),
            Self::Holdout => ("holdout", "Be alive when time is up", "You held out!"),
            Self::Quest(tasks) => return tasks.description(),
        };
        Description { words: vec![word], orders: orders.to_owned(), success }
    }
}

impl Tasks {
    fn description(self) -> Description {
        let all = [
            (self.crates, "crates", "clear every crate", "All crates cleared!"),
            (self.monsters, "monsters", "beat every monster", "All monsters beaten!"),
            (self.exit, "exit", "get to the exit", "You made it out!"),
        ];
        let set = || all.iter().filter(|task| task.0);
        let mut orders = Vec::from_iter(set().map(|task| task.2)).join(", and ");
        orders.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        let success = set().next_back().map_or("", |task| task.3);
        Description { words: set().map(|task| task.1).collect(), orders, success }
    }
}
