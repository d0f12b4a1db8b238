//! A control for every key, made from the table of keys. A key that holds a list has one for each part of it.

mod stepping;

use super::document::Document;
use super::{Draft, Growth, Link, List, Section};
use crate::language::{series, tr};
use crate::level::keys::{
    BROOD_KEYS, GOALS, Key, Kind, MAX_POOL, MAX_STARTING_ITEMS, MAX_WEIGHT, MEDAL_TIMES, TASKS, Unit, key,
    written,
};
use crate::level::labels::keyword;
use crate::level::{Difficulty, Medal, guess};
use crate::rules::{Dir, Item, MAX_SEATS, MAX_SIDE, MonsterKind};
use serde_json::{Value, json};

/// A level gets these when its first medal is set.
const USUAL_MEDALS: [f64; 3] = [90.0, 60.0, 40.0];
const MOST_TO_STEP_THROUGH: usize = 8;

#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub key: &'static Key,
    section: Section,
    part: Part,
}

#[derive(Clone, Copy, Debug)]
enum Part {
    Whole,
    /// How often a list has this word, and how often it may.
    Count(&'static str, usize),
    Goal(&'static str),
    Weight(&'static str),
    Bot(usize),
    TeamOf(usize),
    Medal(usize),
    Brood(MonsterKind),
}

fn parts(kind: Kind) -> Vec<Part> {
    match kind {
        Kind::Whole(..)
        | Kind::Number(..)
        | Kind::ZeroOr(..)
        | Kind::Word(_)
        | Kind::Text(..)
        | Kind::Switch => vec![Part::Whole],
        Kind::Layout | Kind::GroundDrawing | Kind::Tiles => vec![Part::Whole],
        Kind::Difficulties => [Part::Whole].into_iter().chain((0..MAX_SEATS - 1).map(Part::Bot)).collect(),
        Kind::Items => Item::NAMES.iter().map(|name| Part::Count(name, MAX_STARTING_ITEMS)).collect(),
        Kind::Pool(words) => words.iter().map(|name| Part::Count(name, MAX_POOL)).collect(),
        Kind::Weights => Item::NAMES.iter().copied().map(Part::Weight).collect(),
        Kind::Teams => (1..=MAX_SEATS).map(Part::TeamOf).collect(),
        Kind::Goals => GOALS[1..].iter().copied().map(Part::Goal).collect(),
        Kind::Medals => (0..USUAL_MEDALS.len()).map(Part::Medal).collect(),
        Kind::Monsters => MonsterKind::ALL.iter().copied().map(Part::Brood).collect(),
        // Each seat and each event has a section of its own.
        Kind::Seats | Kind::Events | Kind::Stages | Kind::Names => Vec::new(),
    }
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_else(|| Vec::from_iter(value.is_string().then(|| value.clone())))
}

impl Control {
    pub(super) fn all_of(key: &'static Key, section: Section) -> impl Iterator<Item = Self> {
        parts(key.kind).into_iter().map(move |part| Self { key, section, part })
    }

    pub(super) fn is_one_of_many(&self) -> bool {
        !matches!(self.part, Part::Whole | Part::Goal(_) | Part::Medal(_))
    }

    fn seat(&self) -> Option<usize> {
        if let Section::Seat(seat) = self.section { Some(seat) } else { None }
    }

    pub fn label(&self) -> String {
        let setting = self.meant_key().label();
        let part = match self.part {
            Part::Whole => return setting,
            Part::Count(word, _) | Part::Goal(word) | Part::Weight(word) => keyword(word),
            Part::Bot(bot) => Section::Seat(bot + 2).label(),
            Part::TeamOf(seat) => Section::Seat(seat).label(),
            Part::Medal(medal) => Medal::ALL[medal].label(),
            Part::Brood(kind) => kind.label(),
        };
        tr!("editor-setting-part", setting = setting, part = part)
    }

    /// The key that says what it is for.
    fn meant_key(&self) -> &'static Key {
        if let Part::Brood(_) = self.part { &BROOD_KEYS[1] } else { self.key }
    }

    /// Its meaning and its range.
    pub fn help(&self, draft: &Draft) -> String {
        let allowed = match self.part {
            Part::Goal(_) => tr!("editor-allowed-goals"),
            Part::TeamOf(_) => tr!("editor-allowed-teams"),
            _ => self.allowed(draft),
        };
        tr!("editor-setting-help", purpose = self.meant_key().help(), allowed = allowed)
    }

    fn allowed(&self, draft: &Draft) -> String {
        match self.dial(draft).kind {
            Kind::Tiles => tr!("editor-allowed-tiles"),
            _ if self.choices().is_some() => tr!("editor-allowed-many"),
            Kind::Text(_, most) => tr!("editor-allowed-text", most = most),
            Kind::Whole(least, most) if least == most => least.to_string(),
            Kind::Whole(least, most) => tr!("allowed-range", least = least, most = most.to_string()),
            Kind::Number(least, most) => {
                tr!("editor-allowed-number", least = least.to_string(), most = most.to_string())
            }
            Kind::ZeroOr(least, most) => {
                tr!("editor-allowed-zero-or", least = least.to_string(), most = most.to_string())
            }
            Kind::Word([others @ .., last]) => {
                let others = Vec::from_iter(others.iter().map(|word| keyword(word)));
                tr!("editor-allowed-words", others = series(&others), last = keyword(last))
            }
            _ => tr!("editor-allowed-switch"),
        }
    }

    /// Which side of a layout it is, if it is one.
    fn axis(&self, draft: &Draft) -> Option<usize> {
        ["width", "height"].iter().position(|&side| side == self.key.name).filter(|_| draft.is_drawn())
    }

    /// The one plain value that it sets.
    fn dial(&self, draft: &Draft) -> Key {
        let kind = match (self.part, self.key.kind) {
            _ if self.axis(draft).is_some() => Kind::Whole(1, MAX_SIDE as u64),
            (_, Kind::Difficulties) => Kind::Word(&Difficulty::NAMES),
            (_, Kind::Layout | Kind::GroundDrawing) | (Part::Goal(_), _) => Kind::Switch,
            (Part::Count(_, most), _) => Kind::Whole(0, most as u64),
            (Part::Weight(_), _) => Kind::Whole(0, MAX_WEIGHT),
            (Part::TeamOf(_), _) => Kind::Whole(0, MAX_SEATS as u64 / 2),
            (Part::Medal(_), _) => Kind::Number(MEDAL_TIMES.0, MEDAL_TIMES.1),
            (Part::Brood(_), _) => BROOD_KEYS[1].kind,
            (Part::Whole | Part::Bot(_), kind) => kind,
        };
        key("", self.key.name, kind).of_unit(if let Part::Medal(_) = self.part {
            Unit::Seconds
        } else {
            self.key.unit
        })
    }

    /// Whether switching it off would take a drawing out of the file.
    pub fn holds_drawing(&self, draft: &Draft) -> bool {
        matches!(self.key.kind, Kind::Layout | Kind::GroundDrawing) && self.value(draft) == true
    }

    /// Text cannot be stepped through.
    pub fn is_text(&self) -> bool {
        matches!(self.key.kind, Kind::Text(..))
    }

    /// Its words, if they are too many to step through.
    pub fn choices(&self) -> Option<&'static [&'static str]> {
        match self.key.kind {
            Kind::Word(words) if words.len() > MOST_TO_STEP_THROUGH => Some(words),
            _ => None,
        }
    }

    /// Which of its `choices` it has.
    pub fn chosen(&self, draft: &Draft) -> Option<usize> {
        let value = self.value(draft);
        self.choices()?.iter().position(|&word| value == word)
    }

    /// What to pick on the board, if it holds tiles. It is `None` while a step would take over another cause's.
    pub fn link(&self, draft: &Draft) -> Option<Link> {
        let Section::Table(table) = self.section else { return None };
        let is_picked = matches!(self.key.kind, Kind::Tiles) && self.rival_tiles(draft).is_null();
        is_picked.then_some(Link { table, key: self.key.name })
    }

    /// For `step`, those of `blast`, and the other way round.
    fn rival_tiles(&self, draft: &Draft) -> Value {
        match (self.section, self.key.name) {
            (Section::Table(table), "step") => table.values(draft.level())["blast"].take(),
            (Section::Table(table), "blast") => table.values(draft.level())["step"].take(),
            _ => Value::Null,
        }
    }

    /// The most characters that can be typed for it, if it takes typing.
    pub fn typing_room(&self, draft: &Draft) -> Option<usize> {
        match self.dial(draft).kind {
            Kind::Text(_, most) => Some(most),
            Kind::Whole(..) | Kind::Number(..) | Kind::ZeroOr(..) => Some(20),
            _ => None,
        }
    }

    /// The value of its whole key. A seat has what everyone has, until it is given its own.
    fn whole(&self, draft: &Draft) -> Value {
        if let Section::Table(table) = self.section {
            return table.values(draft.level())[self.key.name].take();
        }
        let mut level = json!(draft.level());
        level["round"]["sudden_death"] = draft.level().sudden_death().into();
        level["round"]["lives"] = draft.level().lives().into();
        match self.seat().map(|seat| &level["seat"][seat.to_string()][self.key.name]) {
            None => self.key.of(&level),
            Some(Value::Null) => level["players"].get(self.key.name).unwrap_or(&level["bots"][self.key.name]),
            Some(own) => own,
        }
        .clone()
    }

    fn counted_brood(kind: MonsterKind, draft: &Draft) -> Option<usize> {
        draft.level().monsters.iter().position(|brood| brood.kind == kind && brood.count.is_some())
    }

    fn value(&self, draft: &Draft) -> Value {
        let (whole, level) = (self.whole(draft), draft.level());
        if let Some((axis, layout)) = self.axis(draft).zip(level.map.layout.as_ref()) {
            return [layout.lines().next().map_or(0, str::len), layout.lines().count()][axis].into();
        }
        match (self.part, self.key.kind) {
            (Part::Whole, Kind::Layout | Kind::GroundDrawing) => (!whole.is_null()).into(),
            (Part::Whole, _) => whole,
            (Part::Count(word, _), _) => list(&whole).iter().filter(|&entry| entry == word).count().into(),
            (Part::Goal(word), _) => list(&whole).contains(&word.into()).into(),
            (Part::Weight(item), _) => whole[item].clone(),
            (Part::Bot(bot), _) => json!(level.difficulties().get(bot)),
            (Part::TeamOf(seat), _) => level
                .round
                .teams
                .iter()
                .position(|team| team.contains(&seat))
                .map_or(0, |team| team + 1)
                .into(),
            (Part::Medal(medal), _) => whole[medal].clone(),
            (Part::Brood(kind), _) => Self::counted_brood(kind, draft)
                .and_then(|place| level.monsters[place].count)
                .unwrap_or(0)
                .into(),
        }
    }

    /// Whether the level gives it any value.
    pub fn is_given(&self, draft: &Draft) -> bool {
        !self.value(draft).is_null()
    }

    pub fn shown(&self, draft: &Draft) -> String {
        match self.value(draft) {
            Value::Null if matches!(self.section, Section::Table(_)) => "-".to_owned(),
            Value::Null => tr!("none"),
            Value::Array(_) if matches!(self.key.kind, Kind::Difficulties) => tr!("editor-value-each"),
            Value::Array(tiles) if tiles.len() > 2 => tr!("editor-value-tiles", count = tiles.len()),
            Value::Bool(true) => tr!("state-on"),
            Value::Bool(false) => tr!("state-off"),
            Value::String(text) if self.is_text() => text,
            Value::String(word) => keyword(&word),
            number => written(&number),
        }
    }

    /// A number may be typed as people write it, like `60%` or `2,5`.
    pub fn enter(&self, draft: &mut Draft, typed: &str) -> Result<(), String> {
        let dial = self.dial(draft);
        let value = match dial.kind {
            Kind::Text(..) | Kind::Word(_) => Some(typed.trim().into()),
            _ => guess::meanings(&dial, typed).first().and_then(|number| serde_json::from_str(number).ok()),
        };
        self.set(
            draft,
            value.ok_or_else(|| {
                tr!("editor-must-be", setting = self.key.label(), allowed = self.allowed(draft))
            })?,
        )
    }

    /// Takes its key out of the file, which gives it its default.
    pub fn unset(&self, draft: &mut Draft) -> Result<(), String> {
        match (self.part, self.key.kind) {
            _ if let Section::Table(table) = self.section => table.set(self.key.name, Value::Null, draft),
            (Part::Brood(_), _) => self.set(draft, 0.into()),
            (_, Kind::Layout) => self.set(draft, false.into()),
            _ => draft.change(|_, document| self.write(&[], &Value::Null, document)),
        }
    }

    fn write(&self, inner: &[&str], value: &Value, document: &mut Document) {
        let seat = self.seat().map(|seat| seat.to_string());
        let path =
            [self.key.heading].into_iter().filter(|heading| !heading.is_empty()).chain(seat.as_deref());
        document.set(&Vec::from_iter(path.chain([self.key.name]).chain(inner.iter().copied())), value);
    }

    fn set(&self, draft: &mut Draft, new: Value) -> Result<(), String> {
        let number = new.as_f64().unwrap_or_default();
        if written(&new) == written(&self.value(draft)) {
            return Ok(());
        }
        match (self.axis(draft), self.key.kind) {
            _ if let Section::Table(table) = self.section => table.set(self.key.name, new, draft),
            (Some(axis), _) => {
                let mut sketch = draft.sketch();
                let (edge, size) = ([Dir::Right, Dir::Down][axis], sketch.size());
                sketch.resize(Growth::default().and(edge, number as i16 - size[axis], size));
                draft.draw(&sketch)
            }
            (_, Kind::Layout) if new == true => draft.draw(&draft.sketch()),
            (_, Kind::Layout) => draft.generate(draft.seed()),
            (_, Kind::GroundDrawing) if new == true => Err(tr!("editor-ground-is-painted")),
            (_, Kind::GroundDrawing) => self.unset(draft),
            _ => draft.change(|draft, document| self.put(new, draft, document)),
        }
    }

    fn put(&self, new: Value, draft: &Draft, document: &mut Document) {
        let (mut whole, level, count) =
            (self.whole(draft), draft.level(), new.as_u64().unwrap_or(0) as usize);
        let difficulties = |length: usize| {
            let mut each = level.difficulties();
            each.resize(length, level.first_difficulty());
            json!(each)
        };
        let whole = match self.part {
            Part::Whole => {
                // A list of difficulties has to agree with the count.
                if self.key.name == "count" && json!(level.bots.difficulty).is_array() {
                    document.set(&["bots", "difficulty"], &difficulties(count));
                }
                // A list was all that said how many bots there are.
                if self.key.name == "difficulty" && whole.is_array() {
                    document.set(&["bots", "count"], &level.bots.count.into());
                }
                new
            }
            Part::Count(word, _) => {
                let (mut entries, mut kept) = (list(&whole), 0);
                entries.retain(|entry| {
                    entry != word || {
                        kept += 1;
                        kept <= count
                    }
                });
                entries.extend(std::iter::repeat_n(word.into(), count.saturating_sub(kept)));
                entries.into()
            }
            Part::Goal(word) => {
                let goes_with_it =
                    |goal: &Value| TASKS.contains(&word) && TASKS.iter().any(|task| goal == task);
                let others = list(&whole).into_iter().filter(|goal| goal != word && goes_with_it(goal));
                match &Vec::from_iter(others.chain((new == true).then(|| word.into())))[..] {
                    [] => GOALS[0].into(),
                    [goal] => goal.clone(),
                    goals => goals.into(),
                }
            }
            Part::Weight(item) if document.has(&[self.key.heading, self.key.name]) => {
                return self.write(&[item], &new, document);
            }
            Part::Weight(item) => {
                whole[item] = new;
                whole.as_object_mut().into_iter().for_each(|weights| weights.retain(|_, weight| weight != 0));
                whole
            }
            Part::Bot(bot) => {
                let length = level.bots.count.max(bot + 1);
                if document.has(&["bots", "count"]) {
                    document.set(&["bots", "count"], &length.into());
                }
                let mut each = difficulties(length);
                each[bot] = new;
                each
            }
            Part::TeamOf(seat) => {
                let mut teams = level.round.teams.clone();
                teams.iter_mut().for_each(|team| team.retain(|&member| member != seat));
                teams.resize(teams.len().max(count), Vec::new());
                count.checked_sub(1).into_iter().for_each(|team| teams[team].push(seat));
                while teams.pop_if(|team| team.is_empty()).is_some() {}
                json!(teams)
            }
            Part::Medal(medal) => {
                let (times, seconds) =
                    (level.round.medals.unwrap_or(USUAL_MEDALS), new.as_f64().unwrap_or_default());
                json!([0, 1, 2].map(|other| match other.cmp(&medal) {
                    std::cmp::Ordering::Less => times[other].max(seconds),
                    std::cmp::Ordering::Equal => seconds,
                    std::cmp::Ordering::Greater => times[other].min(seconds),
                }))
            }
            Part::Brood(kind) => {
                return match (Self::counted_brood(kind, draft).map(|place| place.to_string()), count) {
                    (None, _) => List::Monsters.append(&json!({"kind": kind, "count": new}), document),
                    (Some(place), 0) => document.set(&["monsters", &place], &Value::Null),
                    (Some(place), _) => document.set(&["monsters", &place, "count"], &new),
                };
            }
        };
        self.write(&[], &whole, document);
    }
}
