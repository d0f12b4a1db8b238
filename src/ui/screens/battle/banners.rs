//! What the match has to say just now: keys, tips, warnings, and who got you.

use super::downfall::Downfall;
use super::phase::{Phase, Proceed};
use super::requests::Restart;
use super::tips::{Tip, Tips};
use super::{SCREEN, Session};
use crate::game::plugin::Parts;
use crate::language::tr;
use crate::level::Character;
use crate::picture::sheets::objects;
use crate::rules::{Life, Player, SECOND, Ticks};
use crate::ui::base::{Frame, Page};
use crate::ui::cast;
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Bindings, Control, Preferences, Scheme};
use crate::ui::room::Room;
use crate::ui::stage::{SIDEBAR, STRIP, clock};
use crate::ui::widgets::palette::{ALARM, GOLD, INK, PANEL};
use crate::ui::widgets::{
    Block, Layer, Layout, Show, clickable, each, fitted, icon, key_cap, overlay, portrait, prompt, row,
    spacer, text, triggers,
};
use bevy::prelude::*;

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
    Waiting {
        may_redeal: bool,
    },
    /// Of someone who is playing alone.
    Keys,
    Go,
    Out {
        downfall: Downfall,
        story: String,
        may_skip: bool,
        may_restart: bool,
    },
    Riding(Character, Scheme),
    Ghost(Character),
    Tip(Character, Scheme, Tip),
    LastSeconds(u32),
    Overtime,
    Hurry,
    Watching,
    /// Of a room.
    Plain(String),
    Skipping,
    Again {
        may_skip: bool,
    },
}

#[derive(PartialEq)]
struct Facts {
    saying: Saying,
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
    (phase, page): (Res<State<Phase>>, Res<State<Page>>),
    (session, tips, presses, preferences): (Res<Session>, Res<Tips>, Res<Presses>, Res<Preferences>),
    room: Option<Res<Room>>,
) {
    let saying = match **phase {
        Phase::NoLevel => Saying::Blank,
        _ if let Some(words) = room.and_then(|room| about_room(&room, **phase, &session)) => {
            Saying::Plain(words)
        }
        _ if *page != Page::NONE => Saying::Nothing,
        Phase::Waiting => Saying::Waiting { may_redeal: session.allows(Restart::NewMap) },
        Phase::Countdown if session.is_solo() => Saying::Keys,
        Phase::Running => in_play(&parts, &session, &tips, &presses).unwrap_or(Saying::Nothing),
        Phase::Skipping => Saying::Skipping,
        Phase::Again => Saying::Again { may_skip: presses.is_calm() },
        Phase::Dealing | Phase::Countdown | Phase::RoundOver | Phase::Tally | Phase::MatchOver => {
            Saying::Nothing
        }
    };
    let facts = Facts { saying, bindings: preferences.bindings.clone(), in_use: presses.scheme() };
    commands.entity(*banner).show(facts, build);
}

fn about_room(room: &Room, phase: Phase, session: &Session) -> Option<String> {
    let is_seatless =
        session.is_shared() && !session.has_people() && matches!(phase, Phase::Countdown | Phase::Running);
    match room.client.guest.is_connected() {
        false => Some(tr!("battle-reconnecting")),
        true if is_seatless && !room.devices.is_empty() => Some(tr!("battle-next-round-seat")),
        true => None,
    }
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
        if person.ghost_at(settings, round).is_some() && session.people_out_since(players).is_none() {
            return Some(Saying::Ghost(actors[person.seat].character));
        }
        // A quest's own page follows at once, and under revenge the bomb key is still in use.
        if session.people_out_since(players).is_some() && session.quest().is_none() && !settings.revenge {
            return Some(Saying::Out {
                downfall: Downfall::of(person, players, actors)?,
                story: cast::fate(person, actors)?,
                may_skip: session.may_skip(Phase::Running, players),
                may_restart: !session.is_shared(),
            });
        }
    }
    match tips.current(session, players, now) {
        _ if let Some(seconds) = clock::last_seconds(round, settings) => Some(Saying::LastSeconds(seconds)),
        Some((seat, tip)) => whose(seat).map(|(character, scheme)| Saying::Tip(character, scheme, tip)),
        None if clock::is_overtime(round, settings) => Some(Saying::Overtime),
        None if now < SECOND * 2 / 3 => Some(Saying::Go),
        None if !round.closing.has_begun() && round.closing.next_fall() <= now + 3 * SECOND => {
            Some(Saying::Hurry)
        }
        None => {
            (!session.has_people() && !session.is_shared() && now < 5 * SECOND).then_some(Saying::Watching)
        }
    }
}

fn build(Facts { saying, bindings, in_use }: &Facts, parent: &mut ChildSpawner) {
    let proceed = |meaning: String| {
        (prompt(&[&bindings.name(*in_use, Control::Bomb)], &meaning, WORDS), clickable(), triggers(Proceed))
    };
    // A pad has no button for these, and finds them in the pause menu.
    let restart = |key, meaning: String, restart: Restart| {
        (
            prompt(&[if *in_use == Scheme::Pad { "Start" } else { key }], &meaning, WORDS),
            clickable(),
            triggers(restart),
        )
    };
    match saying {
        Saying::Nothing => return,
        Saying::Blank => parent.spawn(overlay(0.0).fill(PANEL)),
        Saying::Waiting { may_redeal } => {
            let redeal = may_redeal.then(|| restart("N", tr!("battle-hint-new-map"), Restart::NewMap));
            parent.spawn(strip(Children::spawn((Spawn(proceed(tr!("battle-hint-start"))), each(redeal)))))
        }
        Saying::Keys => parent.spawn(strip(lone_keys(bindings, *in_use))),
        Saying::Go => parent.spawn(strip(children![text(tr!("battle-go"), 24.0).tint(GOLD)])),
        Saying::Out { downfall, story, may_skip, may_restart } => parent.spawn(strip(Children::spawn((
            Spawn(downfall.picture(STRIP - 6.0)),
            Spawn(fitted(story, WORDS, 480.0)),
            each(may_skip.then(|| proceed(tr!("battle-hint-skip")))),
            each(may_restart.then(|| restart("R", tr!("battle-hint-restart"), Restart::SameMap))),
        )))),
        Saying::Plain(words) => parent.spawn(strip(children![text(words, WORDS)])),
        &Saying::Riding(character, scheme) => parent.spawn(strip(children![
            portrait(character, STRIP - 6.0),
            prompt(&[&bindings.directions(scheme)], &tr!("battle-hint-ride"), WORDS),
            prompt(&[&bindings.name(scheme, Control::Bomb)], &tr!("battle-hint-lob-far"), WORDS),
            prompt(&[&bindings.name(scheme, Control::Action)], &tr!("battle-hint-lob-near"), WORDS),
        ])),
        &Saying::Ghost(character) => {
            parent.spawn(strip(children![portrait(character, STRIP - 6.0), text(tr!("battle-ghost"), WORDS)]))
        }
        &Saying::Tip(character, scheme, tip) => {
            let (control, advice) = tip.advice();
            let pictures = each([portrait(character, STRIP - 6.0), tip.picture(STRIP - 6.0)]);
            let key = each(control.map(|control| key_cap(&bindings.name(scheme, control), WORDS)));
            parent.spawn(strip(children![(
                row(6.0),
                Children::spawn((pictures, key, Spawn(text(advice, WORDS))))
            )]))
        }
        Saying::LastSeconds(seconds) => parent.spawn(strip(children![
            icon(objects::CLOCK, STRIP - 6.0),
            text(seconds.to_string(), 36.0).tint(ALARM)
        ])),
        Saying::Overtime => parent.spawn(strip(children![text(tr!("battle-overtime"), 22.0).tint(ALARM)])),
        Saying::Hurry => parent.spawn(strip(children![
            icon(objects::WALL_ICON, STRIP - 6.0),
            text(tr!("battle-hurry"), 22.0).tint(ALARM)
        ])),
        Saying::Watching => parent.spawn(strip(children![
            prompt(&["F2"], &tr!("battle-hint-plans"), WORDS),
            proceed(tr!("battle-hint-skip-to-result"))
        ])),
        Saying::Skipping => parent.spawn(strip(children![text(tr!("battle-skipping"), 20.0)])),
        Saying::Again { may_skip } => parent.spawn(strip(Children::spawn((
            Spawn(text(tr!("battle-slow-motion"), 22.0).tint(GOLD)),
            each(may_skip.then(|| proceed(tr!("battle-hint-skip")))),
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

pub fn key_prompts(directions: &[&str], bindings: &Bindings, scheme: Scheme) -> [impl Bundle + use<>; 3] {
    let button = |control, meaning: String| prompt(&[&bindings.name(scheme, control)], &meaning, WORDS);
    [
        prompt(directions, &tr!("battle-hint-move"), WORDS),
        button(Control::Bomb, tr!("battle-hint-bomb")),
        button(Control::Action, tr!("battle-hint-use-item")),
    ]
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
