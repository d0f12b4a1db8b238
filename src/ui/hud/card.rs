//! One player's card in the sidebar.

use crate::game::plugin::Parts;
use crate::language::tr;
use crate::level::Difficulty;
use crate::picture::sheets::{self, Frames, objects};
use crate::replay::Actor;
use crate::rules::{Goal, Item, Kit, Life, Player, SECOND, Seat};
use crate::ui::cast::{self, TEAM_COLOURS};
use crate::ui::stage::{Stage, Staging};
use crate::ui::widgets::palette::{ALARM, GOLD, INK, MUTED, NIGHT, PAPER, RAISED};
use crate::ui::widgets::{
    Layout, Picture, column, each, ems, fitted, icon, portrait, quest_icon, row, shortened, spacer, text,
};
use bevy::prelude::*;

/// The width that a name and a role share.
const TITLE: f32 = 110.0;
/// The most of it that the role takes.
const ROLE: f32 = 64.0;

#[derive(PartialEq)]
pub struct Card {
    actor: Actor,
    role: String,
    team: Option<usize>,
    wins: Option<u32>,
    kit: Kit,
    supply: Option<u16>,
    is_alive: bool,
    is_out: bool,
    /// Where there is a limit, other than the usual one.
    lives: Option<u8>,
    score: Option<Score>,
    /// A wait to come back, a bubble or a curse, shown in place of the abilities.
    trouble: Option<(Frames, String)>,
    is_roomy: bool,
}

#[derive(PartialEq)]
struct Score {
    points: i32,
    is_leading: bool,
    /// Their pattern and colour.
    paint: Option<(Frames, Color)>,
}

impl Score {
    fn of(player: &Player, Parts { round, players, .. }: &Parts, stage: &Stage) -> Option<Self> {
        let paint = || {
            (
                objects::PAINT.at(player.side.into()),
                cast::side_colour(player.side, players, &stage.labels.cast),
            )
        };
        cast::is_scored(round, players).then(|| Self {
            points: round.scores.of(player.side),
            is_leading: cast::leader(round, players) == Some(player.side),
            paint: (round.goal == Goal::Paint).then(paint),
        })
    }

    fn badge(&self) -> impl Bundle + use<> {
        let (fill, ink) = if self.is_leading { (GOLD, INK) } else { (NIGHT, PAPER) };
        (
            row(0.0).size(46.0, 25.0).centred().fill(fill).round(9.0),
            children![fitted(&self.points.to_string(), 22.0, 40.0).tint(ink)],
        )
    }

    /// They go on the portrait.
    fn marks(&self) -> impl Iterator<Item = Picture> {
        let paint =
            self.paint.map(|(pattern, colour)| icon(pattern, 26.0).tint(colour).at(Vec2::new(-2.0, 32.0)));
        paint
            .into_iter()
            .chain(self.is_leading.then(|| icon(objects::LEADER, 28.0).at(Vec2::new(30.0, 30.0))))
    }
}

/// From the name that is stored for a seat's occupant.
fn role(stored: &str) -> String {
    match stored {
        _ if let Some(bot) = Difficulty::ALL.iter().find(|bot| bot.name() == stored) => bot.label(),
        "person" => String::new(),
        "idle" => tr!("card-idle"),
        "simple" => tr!("card-simple"),
        _ if stored.starts_with("exec:") => tr!("card-outside"),
        _ => shortened(stored, 8),
    }
}

impl Card {
    pub fn of(seat: Seat, parts: &Parts, stage: &Stage, staging: &Staging, is_roomy: bool) -> Option<Self> {
        let player = parts.players.0.get(seat)?;
        let is_you = stage.labels.people == [seat];
        let role = match stage.link_labels.get(&seat) {
            Some(link) => link.clone(),
            None if is_you => tr!("card-you"),
            None => role(&stage.labels.players[seat]),
        };
        let left = |until: u32| until.saturating_sub(parts.round.tick).div_ceil(SECOND);
        let trouble = match (player.life, player.curse) {
            _ if let Some(back) = player.comeback => {
                Some((objects::CLOCK, tr!("card-back-in", seconds = left(back.at))))
            }
            (Life::Bubbled { until, .. }, _) => {
                Some((objects::BUBBLE, tr!("card-trapped", seconds = left(until))))
            }
            (_, Some(curse)) => {
                let words = tr!("card-cursed", curse = curse.kind.label(), seconds = left(curse.until));
                Some((objects::ITEM_SKULL, words))
            }
            _ => None,
        };
        Some(Self {
            actor: stage.labels.cast.get(seat)?.clone(),
            role,
            team: cast::team_of(player, &parts.players),
            wins: staging.score.map(|score| score.wins[seat]),
            kit: player.kit,
            supply: player.supply,
            is_alive: player.is_alive(),
            is_out: !player.is_in(),
            lives: player.lives.filter(|_| parts.settings.lives > 1),
            score: Score::of(player, parts, stage),
            trouble,
            is_roomy,
        })
    }

    pub fn build(&self, parent: &mut ChildSpawner) {
        let frame = row(3.0)
            .height(if self.is_roomy { 84.0 } else { 66.0 })
            .pad(4.0, 0.0)
            .round(10.0)
            .fill(if self.is_alive { RAISED } else { NIGHT })
            // An edge that shows is drawn over the whole card, which is slow in software.
            .edge(self.team.map_or(Color::NONE, |team| TEAM_COLOURS[team]), 2.0)
            .styled(|node| node.margin.top = px(4));
        let face = portrait(&self.actor, 54.0).tint(if self.is_alive {
            Color::WHITE
        } else {
            Color::srgb(0.3, 0.28, 0.4)
        });
        let cross = self.is_out.then(|| icon(objects::KNOCKED_OUT, 30.0).at(Vec2::new(10.0, 16.0)));
        let marks = cross.into_iter().chain(self.score.iter().flat_map(Score::marks));
        let lines = (column(0.0).grow(), children![self.title(), self.counts(), self.extras()]);
        let badge = self.team.map(|team| icon(objects::TEAM_BADGE.at(team), 22.0).at(Vec2::ONE));
        parent.spawn((
            frame,
            Children::spawn((Spawn((face, Children::spawn(each(marks)))), Spawn(lines), each(badge))),
        ));
    }

    fn title(&self) -> impl Bundle + use<> {
        let Actor { character, name, .. } = &self.actor;
        let room = TITLE - ROLE.min(13.0 * ems(&self.role));
        let names = [
            fitted(name, 18.0, room).tint(cast::colour(*character)),
            fitted(&self.role, 13.0, ROLE).tint(MUTED),
        ];
        let wins = self.wins.map(|wins| {
            (row(1.0), children![icon(objects::TROPHY, 18.0), text(wins.to_string(), 16.0).tint(GOLD)])
        });
        (row(4.0), Children::spawn((each(names), Spawn(spacer()), each(wins))))
    }

    fn counts(&self) -> impl Bundle + use<> {
        let size = match (&self.score, self.is_roomy) {
            (Some(_), _) => 19.0,
            (None, true) => 30.0,
            (None, false) => 23.0,
        };
        let counted = |item, count: i32| {
            (row(2.0), children![icon(sheets::item(item), size), text(count.to_string(), size * 0.72)])
        };
        let counts = [
            // Where bombs can run out, how many are left matters more than how many can be out at once.
            counted(Item::Bomb, self.supply.unwrap_or(self.kit.bombs.into()).into()),
            counted(Item::Range, self.kit.range.into()),
            // The usual speed is 1, and each usual speed item adds 1.
            counted(Item::Speed, ((self.kit.speed - 300) / 50).max(1)),
        ];
        let score = self.score.as_ref().map(Score::badge);
        (row(size / 5.0), Children::spawn((each(counts), Spawn(spacer()), each(score))))
    }

    fn extras(&self) -> impl Bundle + use<> {
        let room = if self.lives.is_some() { 110.0 } else { 150.0 };
        let height = if self.is_roomy { 26.0 } else { 15.0 };
        let (sprites, words): (Vec<Frames>, _) = match &self.trouble {
            Some((sprite, words)) => (vec![*sprite], Some(fitted(words, 14.0, room - height).tint(ALARM))),
            None => (
                self.kit
                    .abilities()
                    .flat_map(|item| std::iter::repeat_n(sheets::item(item), self.kit.count(item).into()))
                    .collect(),
                None,
            ),
        };
        let lives = self.lives.map(|lives| {
            (
                row(1.0),
                children![
                    quest_icon(sheets::quest::HEART, height * 0.8),
                    text(lives.to_string(), height * 0.7)
                ],
            )
        });
        let size = (room / sprites.len() as f32 - 2.0).min(height);
        let icons = each(sprites.into_iter().map(|sprite| icon(sprite, size)));
        (row(2.0).height(height), Children::spawn((icons, each(words), Spawn(spacer()), each(lives))))
    }
}
