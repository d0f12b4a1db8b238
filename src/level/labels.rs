//! What the window calls the things in a level. Their keywords are for files and commands.

use super::{Character, Difficulty, Hat, Medal, Theme};
use crate::language::{lookup, tr};
use crate::rules::{CurseKind, Goal, GroundKind, Item, MonsterKind, MountKind};

/// The label of any word that is a value in a level file. A character's name is its own label.
pub fn keyword(word: &str) -> String {
    let tables: [(&str, &[&str]); 7] = [
        ("item", Item::NAMES),
        ("curse", CurseKind::NAMES),
        ("monster", MonsterKind::NAMES),
        ("mount", MountKind::NAMES),
        ("difficulty", &Difficulty::NAMES),
        ("theme", &Theme::NAMES),
        ("goal", &super::keys::GOALS),
    ];
    match tables.iter().find(|(_, words)| words.contains(&word)) {
        Some((table, _)) => lookup(&format!("{table}-{word}")),
        None if Character::NAMES.contains(&word) => word.to_owned(),
        None => lookup(&format!("word-{word}")),
    }
}

impl Item {
    pub fn label(self) -> String {
        lookup(&format!("item-{}", self.name()))
    }

    /// A whole sentence, which names any button that uses it.
    pub fn help(self) -> String {
        lookup(&format!("item-{}-help", self.name()))
    }

    /// As `help`, but it follows the key cap of any button that uses it.
    pub fn tip(self) -> String {
        match self.description().button {
            Some(_) => lookup(&format!("item-{}-tip", self.name())),
            None => self.help(),
        }
    }
}

impl MountKind {
    pub fn label(self) -> String {
        lookup(&format!("mount-{}", self.name()))
    }

    /// A whole sentence, which names the item button.
    pub fn help(self) -> String {
        lookup(&format!("mount-{}-help", self.name()))
    }

    /// As `help`, but it follows the item button's key cap.
    pub fn tip(self) -> String {
        lookup(&format!("mount-{}-tip", self.name()))
    }
}

impl CurseKind {
    pub fn label(self) -> String {
        lookup(&format!("curse-{}", self.name()))
    }
}

impl GroundKind {
    pub fn label(self) -> String {
        lookup(&format!("ground-{}", self.grounds()[0].description().name))
    }

    pub fn help(self) -> String {
        lookup(&format!("ground-{}-help", self.grounds()[0].description().name))
    }
}

impl MonsterKind {
    pub fn label(self) -> String {
        lookup(&format!("monster-{}", self.name()))
    }

    pub fn help(self) -> String {
        lookup(&format!("monster-{}-help", self.name()))
    }
}

impl Goal {
    /// What players are told to do.
    pub fn orders(self) -> String {
        lookup(&format!("goal-{}-orders", self.description().words.join("-")))
    }

    /// What is said of a win that nobody opposed. For a quest, that goes by its last task.
    pub fn success(self) -> String {
        self.description()
            .words
            .last()
            .map(|word| lookup(&format!("goal-{word}-success")))
            .unwrap_or_default()
    }
}

impl Difficulty {
    pub fn label(self) -> String {
        lookup(&format!("difficulty-{}", self.name()))
    }
}

impl Hat {
    pub fn label(self) -> String {
        lookup(&format!("hat-{}", self.name()))
    }
}

impl Medal {
    pub fn label(self) -> String {
        match self {
            Self::Bronze => tr!("medal-bronze"),
            Self::Silver => tr!("medal-silver"),
            Self::Gold => tr!("medal-gold"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::keys::{BROOD_KEYS, EVENT_KEYS, GOALS, KEYS, Kind, SEAT_KEYS, TASKS};
    use strum::VariantArray;

    #[test]
    fn every_word_that_a_key_takes_has_a_label() {
        let keys = KEYS.iter().chain(&SEAT_KEYS).chain(&BROOD_KEYS).chain(&EVENT_KEYS);
        let words = keys.flat_map(|key| match key.kind {
            Kind::Word(words) | Kind::Pool(words) => words,
            _ => &[],
        });
        for word in words.chain(&GOALS).chain(&Difficulty::NAMES) {
            assert!(!keyword(word).is_empty(), "{word}");
        }
    }

    #[test]
    fn everything_has_its_words() {
        let quests = (1..1 << TASKS.len()).map(|set: usize| {
            let tasks = (0..TASKS.len()).filter(|task| (set >> task) & 1 == 1);
            Goal::from_words(&Vec::from_iter(tasks.map(|task| TASKS[task]))).unwrap()
        });
        let goals = Goal::BATTLES.into_iter().chain(quests);
        let mut words = Vec::from_iter(goals.flat_map(|goal| [goal.orders(), goal.success()]));
        words.extend(Item::ALL.iter().flat_map(|item| [item.label(), item.help(), item.tip()]));
        words.extend(MountKind::ALL.iter().flat_map(|kind| [kind.label(), kind.help(), kind.tip()]));
        words.extend(GroundKind::VARIANTS.iter().flat_map(|kind| [kind.label(), kind.help()]));
        words.extend(MonsterKind::ALL.iter().flat_map(|kind| [kind.label(), kind.help()]));
        words.extend(CurseKind::ALL.iter().map(|kind| kind.label()));
        words.extend(Hat::VARIANTS.iter().map(|hat| hat.label()));
        words.extend(Difficulty::ALL.map(Difficulty::label));
        assert!(words.iter().all(|words| !words.is_empty()));
    }
}
