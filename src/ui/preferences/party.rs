//! What people have chosen that lasts from level to level: who they are, how good the bots are, and house rules.

use super::Preferences;
use crate::files::salvage::{Field, Salvage};
use crate::language::tr;
use crate::level::{Character, Difficulty, Hat, HitWord, Level, TieWord, Wishes};
use crate::net::protocol::LONGEST_NAME;
use crate::replay::Actor;
use crate::rules::{Goal, MAX_SEATS};
use serde::{Deserialize, Serialize};

/// How good the bots are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Challenge {
    /// Up a level after a win, and down after a loss.
    #[default]
    Auto,
    /// As the level's file says.
    Level,
    #[serde(untagged)]
    Fixed(Difficulty),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SeatChoices {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<Character>,
    /// For a person. Empty is the character's.
    pub name: String,
    /// For a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hat: Option<Hat>,
}

/// Each that is set takes the place of the level's, in a match from set-up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct HouseRules {
    pub bubbles: Option<bool>,
    /// In seconds; 0 is no clock.
    pub time: Option<u16>,
    /// 0 is no limit.
    pub lives: Option<u16>,
    /// The percentage of crates that hide one.
    pub items: Option<u16>,
    pub friendly_fire: Option<bool>,
    pub revenge: Option<bool>,
    pub tie_break: Option<bool>,
}

impl Preferences {
    /// Applies all that set-up can change of a level's rules.
    pub fn change_rules(&self, level: &mut Level, goal: Goal) {
        self.house_rules.apply(level);
        self.items.iter().for_each(|(&item, &is_on)| level.allow_item(item, is_on));
        if goal != level.goal() {
            (level.round.goal, level.round.target) = (goal.into(), 0);
        }
        if level.round.time == 0.0 && level.needs_clock() {
            level.round.time = Level::default().round.time;
        }
    }

    /// `seat` counts from 0.
    pub fn change_seat(&mut self, seat: usize, change: impl FnOnce(&mut SeatChoices)) {
        change(self.seats.entry(seat + 1).or_default());
        self.seats.retain(|_, seat| *seat != SeatChoices::default());
    }

    /// It is taken from any other seat that had chosen it.
    pub fn give_character(&mut self, seat: usize, character: Character) {
        self.seats.values_mut().for_each(|other| _ = other.character.take_if(|theirs| *theirs == character));
        self.change_seat(seat, |own| own.character = Some(character));
    }

    /// By seat. People's choices come before the level's `wishes`.
    pub fn cast(&self, wishes: Wishes, is_person: impl Fn(usize) -> bool) -> [Actor; MAX_SEATS] {
        let own = |seat: usize| self.seats.get(&(seat + 1));
        let characters = Character::share_out(&[std::array::from_fn(|seat| own(seat)?.character), wishes]);
        std::array::from_fn(|seat| {
            let (usual, own) = (Actor::from(characters[seat]), own(seat).filter(|_| is_person(seat)));
            let name = own.map(|own| own.name.clone()).filter(|name| !name.is_empty());
            Actor { name: name.unwrap_or(usual.name), hat: own.and_then(|own| own.hat), ..usual }
        })
    }
}

impl SeatChoices {
    pub(super) fn read(seat: &Field, salvage: &mut Salvage) -> Self {
        let mut read = Self::default();
        for field in salvage.fields(seat) {
            match field.name.as_str() {
                "character" => {
                    read.character =
                        salvage.value(&field, &tr!("allowed-one-of", words = Character::NAMES.join(", ")))
                }
                "hat" => {
                    read.hat = salvage.value(&field, &tr!("allowed-one-of", words = Hat::NAMES.join(", ")))
                }
                "name" => {
                    let fits = |name: &String| {
                        name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control)
                    };
                    let allowed = tr!("allowed-letters", count = LONGEST_NAME);
                    read.name = salvage.checked(&field, &allowed, fits).unwrap_or_default();
                }
                _ => salvage.unknown(&field),
            }
        }
        read
    }
}

impl HouseRules {
    /// What the level's file says.
    pub fn of(level: &Level) -> Self {
        Self {
            bubbles: Some(level.round.on_hit == HitWord::Bubble),
            time: Some(level.round.time.ceil() as u16),
            lives: Some(level.lives().into()),
            items: Some((level.items.chance * 100.0).round() as u16),
            friendly_fire: Some(level.round.friendly_fire),
            revenge: Some(level.round.revenge),
            tie_break: Some(level.round.tie_break == TieWord::Score),
        }
    }

    fn apply(self, level: &mut Level) {
        let (Self { bubbles, time, lives, items, friendly_fire, revenge, tie_break }, round) =
            (self, &mut level.round);
        round.on_hit =
            bubbles.map_or(round.on_hit, |is_on| if is_on { HitWord::Bubble } else { HitWord::Die });
        if let Some(seconds) = time {
            // The walls keep their share of the round, unless the level has none.
            (round.time, round.sudden_death) =
                (seconds.into(), round.sudden_death.filter(|&closing| closing == 0.0));
        }
        round.lives = lives.map(|lives| lives as u8).or(round.lives);
        level.items.chance = items.map_or(level.items.chance, |percent| f64::from(percent) / 100.0);
        round.friendly_fire = friendly_fire.unwrap_or(round.friendly_fire);
        round.revenge = revenge.unwrap_or(round.revenge);
        round.tie_break =
            tie_break.map_or(round.tie_break, |is_on| if is_on { TieWord::Score } else { TieWord::None });
    }

    /// Without those that an edit to the file has overtaken.
    pub fn after_edit(self, before: Self, after: Self) -> Self {
        Self {
            bubbles: self.bubbles.filter(|_| before.bubbles == after.bubbles),
            time: self.time.filter(|_| before.time == after.time),
            lives: self.lives.filter(|_| before.lives == after.lives),
            items: self.items.filter(|_| before.items == after.items),
            friendly_fire: self.friendly_fire.filter(|_| before.friendly_fire == after.friendly_fire),
            revenge: self.revenge.filter(|_| before.revenge == after.revenge),
            tie_break: self.tie_break.filter(|_| before.tie_break == after.tie_break),
        }
    }

    pub(super) fn read(rules: &Field, salvage: &mut Salvage) -> Self {
        let mut read = Self::default();
        for field in salvage.fields(rules) {
            let switch =
                |salvage: &mut Salvage| salvage.value(&field, &tr!("allowed-switch-or-null")).flatten();
            let up_to = |most: u16, salvage: &mut Salvage| {
                let allowed = tr!("allowed-null-or-whole", most = most);
                salvage.checked(&field, &allowed, |&number: &Option<u16>| number <= Some(most)).flatten()
            };
            match field.name.as_str() {
                "bubbles" => read.bubbles = switch(salvage),
                "time" => read.time = up_to(3600, salvage),
                "lives" => read.lives = up_to(99, salvage),
                "items" => read.items = up_to(100, salvage),
                "friendly_fire" => read.friendly_fire = switch(salvage),
                "revenge" => read.revenge = switch(salvage),
                "tie_break" => read.tie_break = switch(salvage),
                _ => salvage.unknown(&field),
            }
        }
        read
    }
}
