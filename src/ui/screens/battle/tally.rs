//! After a round: a trophy drops into the winner's row.

use super::downfall::Downfall;
use super::phase::{Phase, Proceed};
use super::{Session, Venue};
use crate::game::plugin::Parts;
use crate::language::tr;
use crate::picture::sheets::objects;
use crate::rules::{Life, Player};
use crate::ui::base::Frame;
use crate::ui::cast::{self, Prize};
use crate::ui::input::Presses;
use crate::ui::preferences::{Control, Preferences};
use crate::ui::sound::Cue;
use crate::ui::stage::SIDEBAR;
use crate::ui::widgets::palette::{GOLD, NIGHT};
use crate::ui::widgets::{
    Arrival, Layer, Layout, Show, clickable, each, fitted, footnote, icon, medal, minutes, overlay, panel,
    portrait, prompt, row, spacer, text, triggers,
};
use bevy::prelude::*;

/// Beyond this many, trophies are a number.
const LONGEST_ROW: u32 = 5;
const TROPHY: f32 = 38.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Tally), spawn_tally);
    app.add_systems(Update, offer_to_go_on.in_set(Frame::Draw));
}

#[derive(Component)]
struct Onward;

fn spawn_tally(
    mut commands: Commands,
    Parts { round, players, map, .. }: Parts,
    session: Res<Session>,
    mut cues: MessageWriter<Cue>,
) {
    let actors = &session.lineup.cast;
    let is_scored = cast::is_scored(&round, &players);
    let score = |player: &Player| is_scored.then(|| round.scores.of(player.side));
    let lines = players.0.iter().map(|player| line(player, round.is_winner(player), score(player), &session));
    let mut fallen = Vec::from_iter(players.0.iter().filter(|player| !player.is_in()));
    fallen.sort_by_key(|player| if let Life::Dead { at, .. } = player.life { at } else { 0 });
    let downfalls = fallen.iter().filter_map(|player| Downfall::of(player, &players, actors));
    let gallery = row(14.0).centred().styled(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(2)));
    let won = session.medal(&round, &players).map(|won| {
        let words = tr!("battle-medal", medal = won.label(), time = minutes(round.tick));
        (row(8.0).centred(), children![medal(Some(won), 56.0), text(words, 24.0)])
    });
    let contents = Children::spawn((
        Spawn(text(cast::verdict(&round, &players, actors, Prize::Round), 30.0).tint(GOLD).centred()),
        each(won),
        each(lines),
        Spawn((gallery, Children::spawn(each(downfalls.map(|downfall| downfall.picture(36.0)))))),
        Spawn((Onward, row(0.0).height(24.0).centred())),
    ));
    // It keeps to the half of the board that the winner is not cheering on.
    let winner = players.0.iter().find(|player| player.is_alive() && round.is_winner(player));
    let is_winner_left = winner.is_some_and(|winner| 2 * winner.tile.x < map.cells.width());
    let side = if is_winner_left { AlignItems::End } else { AlignItems::Start };
    cues.write_batch(winner.map(|_| Cue::Trophy));
    commands.spawn((
        Name::new("Tally"),
        DespawnOnExit(Phase::Tally),
        overlay(SIDEBAR).centred().aligned(side).pad(6.0, 6.0),
        Layer::Banner.index(),
        children![(panel(4.0).width(if is_scored { 460.0 } else { 400.0 }), contents)],
    ));
}

fn line(player: &Player, has_just_won: bool, score: Option<i32>, session: &Session) -> impl Bundle + use<> {
    let (actor, wins, needed) =
        (&session.lineup.cast[player.seat], session.score.wins[player.seat], session.wins_needed);
    let is_short = needed <= LONGEST_ROW;
    let places = (if is_short { 1..=needed } else { wins..=wins }).map(|nth| {
        let socket = icon(objects::TROPHY, TROPHY).tint(Color::srgba(0.35, 0.4, 1.0, 0.3));
        let is_filled = (1..=wins).contains(&nth);
        let new = (is_filled && has_just_won && nth == wins)
            .then(|| (icon(objects::TROPHY, TROPHY), Arrival::drop_after(0.15)));
        let old = (is_filled && new.is_none()).then(|| icon(objects::TROPHY, TROPHY));
        (socket, Children::spawn((each(old), each(new))))
    });
    let cells = Children::spawn((
        Spawn(portrait(actor, 42.0)),
        Spawn(fitted(&actor.name, 20.0, 96.0).tint(cast::colour(actor.character)).cell(100.0)),
        each(score.map(|score| fitted(&score.to_string(), 26.0, 56.0))),
        Spawn(spacer()),
        each(places),
        each((!is_short).then(|| text(tr!("battle-wins-of", wins = wins, needed = needed), 22.0).tint(GOLD))),
    ));
    (row(0.0).height(44.0).pad(6.0, 0.0).fill(NIGHT).round(10.0), cells)
}

/// The offer shows only while a press would take it up.
fn offer_to_go_on(
    mut commands: Commands,
    node: Single<Entity, With<Onward>>,
    (presses, preferences): (Res<Presses>, Res<Preferences>),
    session: Res<Session>,
) {
    if session.venue == Venue::Visiting && !session.is_won() {
        return commands
            .entity(*node)
            .show((), |(), parent| _ = parent.spawn(footnote(&tr!("battle-next-round-coming"))));
    }
    let key = presses.is_calm().then(|| preferences.bindings.name(presses.scheme(), Control::Bomb));
    commands.entity(*node).show(key, |key, parent| {
        if let Some(key) = key {
            parent.spawn((prompt(&[key], &tr!("battle-hint-go-on"), 16.0), clickable(), triggers(Proceed)));
        }
    });
}
