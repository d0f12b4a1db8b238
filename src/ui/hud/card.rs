//! One player's card in the sidebar.

use crate::game::plugin::Parts;
use crate::picture::sheets::{self, Frames, objects};
use crate::replay::Actor;
use crate::rules::{Item, Kit, Life, SECOND, Seat};
use crate::ui::cast::{self, TEAM_COLOURS};
use crate::ui::stage::{Stage, Staging};
use crate::ui::widgets::palette::{ALARM, GOLD, MUTED, NIGHT, RAISED};
use crate::ui::widgets::{Layout, column, each, icon, portrait, row, shortened, spacer, text};
use bevy::prelude::*;

#[derive(PartialEq)]
pub struct Card {
    actor: Actor,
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
            "person" => "",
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
            actor: stage.labels.cast.get(seat)?.clone(),
            role: shortened(role, 8),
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
            .height(if self.is_roomy { 84.0 } else { 66.0 })
            .pad(4.0, 0.0)
            .round(10.0)
            .fill(if self.is_alive { RAISED } else { NIGHT })
            // An edge that shows is drawn over the whole card, which is slow in software.
            .edge(self.team.map_or(Color::NONE, |team| TEAM_COLOURS[team]), 2.0)
            .styled(|node| node.margin.top = px(4));
        let face = portrait(self.actor.character, 54.0).tint(if self.is_alive {
            Color::WHITE
        } else {
            Color::srgb(0.3, 0.28, 0.4)
        });
        let cross = (!self.is_alive).then(|| icon(objects::KNOCKED_OUT, 30.0).at(Vec2::new(10.0, 16.0)));
        let lines = (column(0.0).grow(), children![self.title(), self.counts(), self.extras()]);
        let badge = self.team.map(|team| icon(objects::TEAM_BADGE.at(team), 22.0).at(Vec2::ONE));
        parent.spawn((
            frame,
            Children::spawn((Spawn((face, Children::spawn(each(cross)))), Spawn(lines), each(badge))),
        ));
    }

    fn title(&self) -> impl Bundle + use<> {
        let Actor { character, name } = &self.actor;
        let names = [
            text(shortened(name, 10), 18.0).tint(cast::colour(*character)),
            text(&self.role, 13.0).tint(MUTED),
        ];
        let wins = self.wins.map(|wins| {
            (row(1.0), children![icon(objects::TROPHY, 18.0), text(wins.to_string(), 16.0).tint(GOLD)])
        });
        (row(4.0), Children::spawn((each(names), Spawn(spacer()), each(wins))))
    }

    fn counts(&self) -> impl Bundle + use<> {
        let size = if self.is_roomy { 30.0 } else { 23.0 };
        let counted = |item, count: i32| {
            (row(2.0), children![icon(sheets::item(item), size), text(count.to_string(), size * 0.72)])
        };
        let counts = children![
            counted(Item::Bomb, self.kit.bombs.into()),
            counted(Item::Range, self.kit.range.into()),
            // The usual speed is 1, and each usual speed item adds 1.
            counted(Item::Speed, ((self.kit.speed - 300) / 50).max(1)),
        ];
        (row(7.0), counts)
    }

    fn extras(&self) -> impl Bundle + use<> {
        let (sprites, words): (Vec<Frames>, _) = match &self.trouble {
            Some((sprite, words)) => (vec![*sprite], Some(text(words, 15.0).tint(ALARM))),
            None => (
                self.kit
                    .abilities()
                    .flat_map(|item| std::iter::repeat_n(sheets::item(item), self.kit.count(item).into()))
                    .collect(),
                None,
            ),
        };
        let height = if self.is_roomy { 26.0 } else { 17.0 };
        let size = (150.0 / sprites.len() as f32 - 2.0).min(height);
        let icons = each(sprites.into_iter().map(|sprite| icon(sprite, size)));
        (row(2.0).height(height), Children::spawn((icons, each(words))))
    }
}
