//! One player's card in the sidebar.

use crate::game::plugin::Parts;
use crate::picture::sheets::{self, Frames, objects};
use crate::rules::{Item, Kit, Life, SECOND, Seat};
use crate::ui::cast::{self, COLOURS, NAMES, TEAM_COLOURS};
use crate::ui::stage::{Stage, Staging};
use crate::ui::widgets::palette::{ALARM, GOLD, INK, MUTED, NIGHT, RAISED};
use crate::ui::widgets::{Layout, column, each, icon, portrait, row, shortened, spacer, text};
use bevy::prelude::*;

#[derive(PartialEq)]
pub struct Card {
    seat: Seat,
    role: String,
    team: Option<usize>,
    wins: Option<u32>,
    kit: Kit,
    is_alive: bool,
    /// A bubble or a curse, shown in place of the abilities.
    trouble: Option<(Frames, String)>,
    is_roomy: bool,
}

impl Card {
    pub fn of(seat: Seat, parts: &Parts, stage: &Stage, staging: &Staging, is_roomy: bool) -> Option<Self> {
        let player = parts.players.0.get(seat)?;
        let role = match stage.labels.players[seat].as_str() {
            _ if stage.labels.people == [seat] => "you",
            name if name.starts_with("exec:") => "outside",
            name => name,
        };
        let for_seconds = |name: &str, until: u32| {
            format!("{name}: {}", until.saturating_sub(parts.round.tick).div_ceil(SECOND))
        };
        let trouble = match (player.life, player.curse) {
            (Life::Bubbled { until, .. }, _) => Some((objects::BUBBLE, for_seconds("trapped", until))),
            (_, Some(curse)) => {
                Some((objects::ITEM_SKULL, for_seconds(&curse.kind.name().replace('_', " "), curse.until)))
            }
            _ => None,
        };
        Some(Self {
            seat,
            role: shortened(role, 7),
            team: cast::team_of(player, &parts.players),
            wins: staging.score.map(|score| score.wins[seat]),
            kit: player.kit,
            is_alive: player.is_alive(),
            trouble,
            is_roomy,
        })
    }

    pub fn build(&self, parent: &mut ChildSpawner) {
        let frame = row(3.0)
            .height(if self.is_roomy { 78.0 } else { 64.0 })
            .pad(4.0, 0.0)
            .round(10.0)
            .fill(if self.is_alive { RAISED } else { NIGHT })
            .edge(self.team.map_or(INK, |team| TEAM_COLOURS[team]), 2.0)
            .styled(|node| node.margin.top = px(4));
        let face = portrait(self.seat, 50.0).tint(if self.is_alive {
            Color::WHITE
        } else {
            Color::srgb(0.3, 0.28, 0.4)
        });
        let cross = (!self.is_alive).then(|| icon(objects::KNOCKED_OUT, 30.0).at(Vec2::new(10.0, 16.0)));
        let lines = (
            column(if self.is_roomy { 3.0 } else { 0.0 }).grow(),
            children![self.title(), self.counts(), self.extras()],
        );
        let badge = self.team.map(|team| icon(objects::TEAM_BADGE.at(team), 22.0).at(Vec2::ONE));
        parent.spawn((
            frame,
            Children::spawn((Spawn((face, Children::spawn(each(cross)))), Spawn(lines), each(badge))),
        ));
    }

    fn title(&self) -> impl Bundle + use<> {
        let names =
            [text(NAMES[self.seat], 15.0).tint(COLOURS[self.seat]), text(&self.role, 12.0).tint(MUTED)];
        let wins = self.wins.map(|wins| {
            (row(1.0), children![icon(objects::TROPHY, 18.0), text(wins.to_string(), 16.0).tint(GOLD)])
        });
        (row(4.0), Children::spawn((each(names), Spawn(spacer()), each(wins))))
    }

    fn counts(&self) -> impl Bundle + use<> {
        let counted = |item, count: f64| {
            (row(2.0), children![icon(sheets::item(item), 20.0), text(count.to_string(), 14.0)])
        };
        let counts = children![
            counted(Item::Bomb, self.kit.bombs.into()),
            counted(Item::Range, self.kit.range.into()),
            counted(Item::Speed, f64::from(self.kit.speed) / 100.0),
        ];
        (row(7.0), counts)
    }

    fn extras(&self) -> impl Bundle + use<> {
        let (sprites, words): (Vec<Frames>, _) = match &self.trouble {
            Some((sprite, words)) => (vec![*sprite], Some(text(words, 13.0).tint(ALARM))),
            None => (
                self.kit
                    .abilities()
                    .flat_map(|item| std::iter::repeat_n(sheets::item(item), self.kit.count(item).into()))
                    .collect(),
                None,
            ),
        };
        let size = (150.0 / sprites.len() as f32 - 2.0).min(17.0);
        let icons = each(sprites.into_iter().map(|sprite| icon(sprite, size)));
        (row(2.0).height(17.0), Children::spawn((icons, each(words))))
    }
}
