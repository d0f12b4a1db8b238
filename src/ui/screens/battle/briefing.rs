//! The card before a round: the countdown, what there is to know, and everyone's keys. It keeps off
//! the players, the exits and any boss.

use super::banners::key_prompts;
use super::phase::{Countdown, Phase};
use super::{SCREEN, Session};
use crate::game::plugin::Parts;
use crate::language::tr;
use crate::level::Character;
use crate::rules::{Goal, OnHit, SECOND, Settings};
use crate::ui::base::{Frame, Page};
use crate::ui::board::{Lens, centre};
use crate::ui::input::Device;
use crate::ui::preferences::{Bindings, Preferences, Scheme};
use crate::ui::stage::SIDEBAR;
use crate::ui::widgets::palette::{GOLD, INK, PANEL};
use crate::ui::widgets::{self, Layer, Layout, Show, column, each, overlay, portrait, row, text};
use bevy::prelude::*;

const WIDEST: f32 = 620.0;
const DISC: f32 = 110.0;
/// Where its middle can be, as shares of the board's height, in order of preference.
const HEIGHTS: [f32; 7] = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), |mut commands: Commands| {
        commands.spawn((
            Name::new("Briefing"),
            Briefing,
            DespawnOnExit(SCREEN),
            overlay(SIDEBAR),
            Layer::Banner.index(),
        ));
    });
    app.add_systems(Update, show_briefing.in_set(Frame::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component)]
struct Briefing;

#[derive(PartialEq)]
struct Facts {
    seconds: Option<u32>,
    /// The first is a heading.
    lines: Vec<String>,
    bubbles: Option<String>,
    /// Unless one person has them all.
    devices: Vec<(Character, Device)>,
    bindings: Bindings,
    height: f32,
}

fn show_briefing(
    mut commands: Commands,
    card: Single<Entity, With<Briefing>>,
    (phase, page, countdown): (Res<State<Phase>>, Res<State<Page>>, Res<Countdown>),
    (session, preferences): (Res<Session>, Res<Preferences>),
    (Parts { settings, players, map, monsters, .. }, lens): (Parts, Option<Res<Lens>>),
) {
    let is_counting = *phase == Phase::Countdown;
    let facts = ((is_counting || *phase == Phase::Waiting) && *page == Page::NONE).then(|| {
        let devices = session.devices.iter().filter(|_| is_counting && !session.is_solo());
        // A quest's own page has just said it.
        let is_news = !is_counting || session.quest().is_none();
        let mut facts = Facts {
            seconds: is_counting.then(|| countdown.0.div_ceil(SECOND).max(1)),
            lines: if is_news { brief(&session, &settings) } else { Vec::new() },
            bubbles: (is_news && settings.on_hit == OnHit::Bubble).then(|| tr!("battle-bubbles")),
            devices: devices.map(|&(seat, device)| (session.lineup.cast[seat].character, device)).collect(),
            bindings: preferences.bindings.clone(),
            height: HEIGHTS[0],
        };
        if let Some(lens) = lens {
            let board =
                Rect::from_corners(lens.to_interface(lens.view.min), lens.to_interface(lens.view.max));
            let tiles = players.0.iter().map(|player| player.tile).chain(map.grounds.exits().iter().copied());
            let tiles = tiles.chain(monsters.boss().into_iter().flat_map(|boss| boss.body()));
            let spots = Vec::from_iter(tiles.map(|tile| lens.to_interface(centre(tile))));
            facts.height = clearest_height(facts.size(), board, &spots);
        }
        facts
    });
    commands.entity(*card).show(facts, |facts, parent| facts.iter().for_each(|facts| facts.build(parent)));
}

/// What there is to know before the round.
fn brief(session: &Session, settings: &Settings) -> Vec<String> {
    let (goal, hint) = (session.level.goal(), &session.level.round.hint);
    let lines = [
        session.cup().map(|cup| cup.stage_name()),
        (session.quest().is_some() || goal != Goal::Survive).then(|| goal.orders()),
        (settings.lives > 1).then(|| match session.lineup.cast.len() {
            1 => tr!("battle-own-lives", count = settings.lives),
            _ => tr!("battle-everyones-lives", count = settings.lives),
        }),
        (!hint.is_empty()).then(|| hint.clone()),
    ];
    lines.into_iter().flatten().collect()
}

/// The first of `HEIGHTS` at which a card of this size is clear of every spot, or else the clearest.
fn clearest_height(size: Vec2, board: Rect, spots: &[Vec2]) -> f32 {
    const FIGURE: f32 = 55.0;
    let overlap = |share: &f32| {
        let middle = Vec2::new(board.center().x, board.min.y + share * board.height());
        let depth = |spot: &Vec2| (size / 2.0 + FIGURE - (*spot - middle).abs()).min_element().max(0.0);
        spots.iter().map(depth).sum::<f32>() as u32
    };
    HEIGHTS.into_iter().min_by_key(overlap).unwrap_or(HEIGHTS[0])
}

impl Facts {
    fn all_lines(&self) -> impl Iterator<Item = &String> {
        self.lines.iter().chain(&self.bubbles)
    }

    fn has_words(&self) -> bool {
        self.all_lines().next().is_some() || !self.devices.is_empty()
    }

    /// About, since it is placed before it is laid out.
    fn size(&self) -> Vec2 {
        const EMS_IN_ROW: f32 = 26.0;
        let rows_of = |line: &String| widgets::lines(line, EMS_IN_ROW);
        let rows = self.all_lines().map(rows_of).sum::<usize>() + self.devices.len().min(3);
        Vec2::new(if self.has_words() { WIDEST } else { DISC }, DISC.max(28.0 * rows as f32))
    }

    fn build(&self, parent: &mut ChildSpawner) {
        let disc = self.seconds.map(|seconds| {
            let disc = row(0.0).size(DISC, DISC).centred().fill(PANEL).edge(GOLD, 5.0).round(DISC / 2.0);
            (disc, children![text(seconds.to_string(), 76.0).tint(GOLD)])
        });
        let lines = self.all_lines().enumerate().map(|(nth, line)| {
            if nth == 0 && !self.lines.is_empty() { text(line, 23.0).tint(GOLD) } else { text(line, 18.0) }
                .centred()
        });
        let words = self.has_words().then(|| {
            let card = column(2.0).centred().pad(16.0, 6.0).fill(PANEL).edge(INK, 3.0).round(14.0);
            (
                card.styled(|node| node.max_width = px(WIDEST - DISC)),
                Children::spawn((each(lines), each(self.keys()))),
            )
        });
        // A row with no height centres its contents on a line.
        let line = row(8.0).centred().height(0.0).styled(|node| node.top = percent(100.0 * self.height));
        parent.spawn((line, Children::spawn((each(disc), each(words)))));
    }

    fn keys(&self) -> impl Iterator<Item = impl Bundle + use<>> {
        let users = |scheme| self.devices.iter().filter(move |(_, device)| device.scheme() == scheme);
        Scheme::ALL.into_iter().filter(move |&scheme| users(scheme).count() > 0).map(move |scheme| {
            let faces = each(users(scheme).map(|&(character, _)| portrait(character, 26.0)));
            let prompts = key_prompts(&[&self.bindings.directions(scheme)], &self.bindings, scheme);
            let line = row(8.0).centred().styled(|node| node.flex_wrap = FlexWrap::Wrap);
            (line, Children::spawn((faces, each(prompts))))
        })
    }
}

#[test]
fn the_card_is_in_the_middle_unless_someone_starts_there() {
    let (size, board) = (Vec2::new(WIDEST, DISC), Rect::new(236.0, 0.0, 1280.0, 720.0));
    let edges =
        [[400.0, 80.0], [1120.0, 80.0], [760.0, 80.0], [400.0, 640.0], [760.0, 640.0]].map(Vec2::from);
    assert_eq!(clearest_height(size, board, &edges), 0.5);
    assert_eq!(clearest_height(size, board, &[&edges[..], &[board.center()]].concat()), 0.3);
}
