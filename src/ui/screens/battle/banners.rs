//! What the match has to say just now: the brief, the countdown and keys, tips, and who got you.

use super::downfall::Downfall;
use super::phase::{Countdown, Phase, Proceed};
use super::requests::Restart;
use super::tips::Tips;
use super::{SCREEN, Session};
use crate::game::plugin::Parts;
use crate::level::Character;
use crate::picture::sheets::{self, objects};
use crate::rules::items::Button;
use crate::rules::{Goal, Item, Life, OnHit, Player, SECOND, Settings, Ticks};
use crate::ui::base::{Frame, Page};
use crate::ui::cast;
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Bindings, Control, Preferences, Scheme};
use crate::ui::stage::{SIDEBAR, STRIP};
use crate::ui::widgets::palette::{ALARM, GOLD, INK, PANEL};
use crate::ui::widgets::{
    Block, Layer, Layout, Show, clickable, column, each, icon, key_cap, overlay, portrait, prompt, row,
    spacer, text, triggers,
};
use bevy::prelude::*;

const BUBBLES: &str = "A blast traps you in a bubble. A teammate's touch or a needle frees you, and an opponent's touch pops it.";
/// How long after going out a rider's banner stays, as it lies on their way.
const RIDING_LESSON: Ticks = 7 * SECOND;
const WORDS: f32 = 18.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), spawn_banner);
    app.add_systems(Update, show_banner.in_set(Frame::Draw).run_if(in_state(SCREEN)));
}

#[derive(Component)]
struct Banner;

#[derive(PartialEq)]
enum Saying {
    Nothing,
    Blank,
    Waiting { may_redeal: bool },
    Countdown { seconds: u32, devices: Vec<(Character, Device)> },
    Go,
    Out(Downfall, String),
    Riding(Character, Scheme),
    Tip(Character, Scheme, Item),
    Hurry,
    Watching,
    Skipping,
    Again { may_skip: bool },
}

#[derive(PartialEq)]
struct Facts {
    saying: Saying,
    brief: Vec<String>,
    bindings: Bindings,
    in_use: Scheme,
}

fn spawn_banner(mut commands: Commands) {
    commands.spawn((Name::new("Banner"), Banner, DespawnOnExit(SCREEN), overlay(0.0), Layer::Banner.index()));
}

fn show_banner(
    mut commands: Commands,
    banner: Single<Entity, With<Banner>>,
    parts: Parts,
    (phase, page, countdown): (Res<State<Phase>>, Res<State<Page>>, Res<Countdown>),
    (session, tips, presses, preferences): (Res<Session>, Res<Tips>, Res<Presses>, Res<Preferences>),
) {
    let saying = match **phase {
        Phase::NoLevel => Saying::Blank,
        _ if *page != Page::NONE => Saying::Nothing,
        Phase::Waiting => Saying::Waiting { may_redeal: session.allows(Restart::NewMap) },
        Phase::Countdown => Saying::Countdown {
            seconds: countdown.0.div_ceil(SECOND).max(1),
            devices: session
                .devices
                .iter()
                .map(|&(seat, device)| (session.lineup.cast[seat].character, device))
                .collect(),
        },
        Phase::Running => in_play(&parts, &session, &tips, &presses).unwrap_or(Saying::Nothing),
        Phase::Skipping => Saying::Skipping,
        Phase::Again => Saying::Again { may_skip: presses.is_calm() },
        Phase::RoundOver | Phase::Tally | Phase::MatchOver => Saying::Nothing,
    };
    let is_briefing = matches!(saying, Saying::Waiting { .. })
        || matches!(saying, Saying::Countdown { .. }) && session.quest().is_none();
    let brief = if is_briefing { brief(&session, &parts.settings) } else { Vec::new() };
    let facts = Facts { saying, brief, bindings: preferences.bindings.clone(), in_use: presses.scheme() };
    commands.entity(*banner).show(facts, build);
}

/// What there is to know before the round.
fn brief(session: &Session, settings: &Settings) -> Vec<String> {
    let (goal, hint) = (session.level.goal(), &session.level.round.hint);
    let lines = [
        session.cup().map(|cup| format!("Level {} of {} in the cup", cup.leg + 1, cup.levels.len())),
        (session.quest().is_some() || goal != Goal::Survive).then(|| goal.description().orders),
        (!hint.is_empty()).then(|| hint.clone()),
        (settings.on_hit == OnHit::Bubble).then(|| BUBBLES.to_owned()),
    ];
    lines.into_iter().flatten().collect()
}

fn in_play(
    Parts { round, players, settings, .. }: &Parts,
    session: &Session,
    tips: &Tips,
    presses: &Presses,
) -> Option<Saying> {
    let (now, actors) = (round.tick, &session.lineup.cast);
    let out_at = |player: &Player| if let Life::Dead { at, .. } = player.life { Some(at) } else { None };
    let people = session.devices.iter().filter_map(|&(seat, _)| players.0.get(seat));
    let last_out = people.filter_map(|person| Some((person, out_at(person)?))).max_by_key(|&(_, at)| at);
    let whose = |seat: usize| Some((actors[seat].character, session.device_of(seat, presses)?.scheme()));
    if let Some((person, at)) = last_out {
        if person.cart.is_some() && now < at + RIDING_LESSON {
            return whose(person.seat).map(|(character, scheme)| Saying::Riding(character, scheme));
        }
        // A quest's own page follows at once, and under revenge the bomb key is still in use.
        if session.people_out_since(players).is_some() && session.quest().is_none() && !settings.revenge {
            return Some(Saying::Out(Downfall::of(person, players, actors)?, cast::fate(person, actors)?));
        }
    }
    match tips.current(session, players, now) {
        Some((seat, item)) => whose(seat).map(|(character, scheme)| Saying::Tip(character, scheme, item)),
        None if now < SECOND * 2 / 3 => Some(Saying::Go),
        None if !round.closing.has_begun() && round.closing.next_fall() <= now + 3 * SECOND => {
            Some(Saying::Hurry)
        }
        None => (!session.has_people() && now < 5 * SECOND).then_some(Saying::Watching),
    }
}

fn build(Facts { saying, brief, bindings, in_use }: &Facts, parent: &mut ChildSpawner) {
    if !brief.is_empty() {
        let lines = brief.iter().enumerate().map(|(nth, line)| {
            if nth == 0 && line != BUBBLES { text(line, 23.0).tint(GOLD) } else { text(line, WORDS) }
                .centred()
        });
        let card = column(0.0).centred().pad(16.0, 3.0).fill(PANEL).edge(INK, 3.0).round(14.0);
        parent.spawn((over_board(), children![(card, Children::spawn(each(lines))), spacer()]));
    }
    let proceed = |meaning| {
        (prompt(&[&bindings.name(*in_use, Control::Bomb)], meaning, WORDS), clickable(), triggers(Proceed))
    };
    // A pad has no button for these, and finds them in the pause menu.
    let restart = |key, meaning, restart: Restart| {
        (
            prompt(&[if *in_use == Scheme::Pad { "Start" } else { key }], meaning, WORDS),
            clickable(),
            triggers(restart),
        )
    };
    match saying {
        Saying::Nothing => return,
        Saying::Blank => parent.spawn(overlay(0.0).fill(PANEL)),
        Saying::Waiting { may_redeal } => {
            let redeal = may_redeal.then(|| restart("N", "new map", Restart::NewMap));
            parent.spawn(strip(Children::spawn((Spawn(proceed("start")), each(redeal)))))
        }
        Saying::Countdown { seconds, devices } => {
            match devices.len() {
                0 => {}
                1 => _ = parent.spawn(strip(lone_keys(bindings, *in_use))),
                _ => _ = parent.spawn(strip(children![shared_keys(bindings, devices)])),
            }
            parent.spawn(shout(seconds.to_string()))
        }
        Saying::Go => parent.spawn(strip(children![text("Go!", 24.0).tint(GOLD)])),
        Saying::Out(downfall, story) => parent.spawn(strip(children![
            downfall.picture(STRIP - 6.0),
            text(crate::ui::widgets::shortened(story, 52), WORDS),
            proceed("skip"),
            restart("R", "restart", Restart::SameMap)
        ])),
        &Saying::Riding(character, scheme) => parent.spawn(strip(children![
            portrait(character, STRIP - 6.0),
            prompt(&[&bindings.directions(scheme)], "ride the edge", WORDS),
            prompt(&[&bindings.name(scheme, Control::Bomb)], "lob far", WORDS),
            prompt(&[&bindings.name(scheme, Control::Action)], "lob near", WORDS),
        ])),
        &Saying::Tip(character, scheme, item) => {
            let key = item.description().button.map(|button| match button {
                Button::Bomb => bindings.name(scheme, Control::Bomb),
                Button::Item => bindings.name(scheme, Control::Action),
            });
            let pictures = each([portrait(character, STRIP - 6.0), icon(sheets::item(item), STRIP - 6.0)]);
            let words =
                (each(key.map(|key| key_cap(&key, WORDS))), Spawn(text(item.description().help, WORDS)));
            parent.spawn(strip(children![(row(6.0), Children::spawn((pictures, words)))]))
        }
        Saying::Hurry => parent.spawn(strip(children![
            icon(objects::WALL_ICON, STRIP - 6.0),
            text("Hurry! The walls are closing in", 22.0).tint(ALARM)
        ])),
        Saying::Watching => parent
            .spawn(strip(children![prompt(&["F2"], "bots' plans", WORDS), proceed("skip to the result")])),
        Saying::Skipping => parent.spawn(strip(children![text("Playing it out…", 20.0)])),
        Saying::Again { may_skip } => parent.spawn(strip(Children::spawn((
            Spawn(text("Slow motion", 22.0).tint(GOLD)),
            each(may_skip.then(|| proceed("skip"))),
        )))),
    };
}

fn over_board() -> Block {
    overlay(SIDEBAR).centred().pad(12.0, 0.0)
}

/// Low enough to lie over the map's bottom wall.
fn strip(contents: impl Bundle) -> impl Bundle {
    let strip = row(16.0).centred().pad(14.0, 0.0).fill(PANEL).edge(INK, 3.0).round(12.0);
    (over_board(), children![spacer(), (strip.styled(|node| node.min_height = px(STRIP)), contents)])
}

fn shout(words: String) -> impl Bundle {
    let disc = row(0.0).size(150.0, 150.0).centred().fill(PANEL).edge(GOLD, 6.0).round(75.0);
    (over_board(), children![(disc, children![text(words, 100.0).tint(GOLD)])])
}

fn key_prompts(directions: &[&str], bindings: &Bindings, scheme: Scheme) -> [impl Bundle + use<>; 3] {
    let button = |control, meaning| prompt(&[&bindings.name(scheme, control)], meaning, WORDS);
    [prompt(directions, "move", WORDS), button(Control::Bomb, "bomb"), button(Control::Action, "use item")]
}

fn lone_keys(bindings: &Bindings, in_use: Scheme) -> impl Bundle + use<> {
    let schemes =
        if in_use == Scheme::Pad { vec![in_use] } else { Device::KEYBOARDS.map(Device::scheme).to_vec() };
    let directions: Vec<String> = schemes.into_iter().map(|scheme| bindings.directions(scheme)).collect();
    Children::spawn(each(key_prompts(
        &Vec::from_iter(directions.iter().map(String::as_str)),
        bindings,
        in_use,
    )))
}

fn shared_keys(bindings: &Bindings, devices: &[(Character, Device)]) -> impl Bundle + use<> {
    let users = |scheme| devices.iter().filter(move |(_, device)| device.scheme() == scheme);
    let lines = Scheme::ALL.into_iter().filter(|&scheme| users(scheme).count() > 0).map(|scheme| {
        let faces = each(users(scheme).map(|&(character, _)| portrait(character, 26.0)));
        (
            row(10.0),
            Children::spawn((faces, each(key_prompts(&[&bindings.directions(scheme)], bindings, scheme)))),
        )
    });
    (column(2.0), Children::spawn(each(lines)))
}
