//! What the match has to say just now: the countdown and keys, who got you, and who won.

use super::phase::{Countdown, Phase, Proceed};
use super::requests::Restart;
use super::{SCREEN, Session};
use crate::game::plugin::Parts;
use crate::picture::sheets::objects;
use crate::rules::{Life, Player, SECOND, Seat};
use crate::ui::base::{Frame, Page};
use crate::ui::cast;
use crate::ui::input::{Device, Presses};
use crate::ui::preferences::{Bindings, Control, Preferences, Scheme};
use crate::ui::stage::{SIDEBAR, Stage};
use crate::ui::widgets::palette::{ALARM, GOLD, INK, PANEL};
use crate::ui::widgets::{
    Block, Layer, Layout, Show, clickable, column, each, heading, icon, minutes, overlay, panel, portrait,
    prompt, row, spacer, text, triggers,
};
use bevy::prelude::*;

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
    Countdown {
        seconds: u32,
        devices: Vec<(Seat, Device)>,
    },
    Go,
    Out(Player),
    Hurry,
    Watching,
    Skipping,
    Result {
        verdict: String,
        winners: Vec<Seat>,
        fallen: Vec<Player>,
        medal: Option<(crate::level::Medal, String)>,
    },
}

#[derive(PartialEq)]
struct Facts {
    saying: Saying,
    /// The goal and the hint.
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
    Parts { round, players, .. }: Parts,
    (phase, page, countdown): (Res<State<Phase>>, Res<State<Page>>, Res<Countdown>),
    (session, stage, presses, preferences): (Res<Session>, Res<Stage>, Res<Presses>, Res<Preferences>),
) {
    let until_walls = round.closing.next_fall().saturating_sub(round.tick);
    let people = session.devices.iter().filter_map(|&(seat, _)| players.0.get(seat));
    let last_out =
        people.max_by_key(|player| died_at(player)).filter(|_| session.people_out_since(&players).is_some());
    let saying = match (**phase, last_out) {
        (Phase::NoLevel, _) => Saying::Blank,
        _ if *page != Page::NONE => Saying::Nothing,
        (Phase::Waiting, _) => Saying::Waiting { may_redeal: session.allows(Restart::NewMap) },
        (Phase::Countdown, _) => Saying::Countdown {
            seconds: countdown.0.div_ceil(SECOND).max(1),
            devices: session.devices.clone(),
        },
        (Phase::Running, _) if round.tick < SECOND / 2 => Saying::Go,
        // Its own page follows at once.
        (Phase::Running, Some(_)) | (Phase::RoundOver, _) if session.quest().is_some() => Saying::Nothing,
        (Phase::Running, Some(&player)) => Saying::Out(player),
        (Phase::Running, _) if !round.closing.has_begun() && until_walls <= 3 * SECOND => Saying::Hurry,
        (Phase::Running, _) if !session.has_people() && round.tick < 5 * SECOND => Saying::Watching,
        (Phase::Skipping, _) => Saying::Skipping,
        (Phase::RoundOver, _) if stage.afterglow >= SECOND / 2 => {
            let mut fallen = players.0.clone();
            fallen.sort_by_key(died_at);
            let winners = players.0.iter().filter(|player| round.is_winner(player)).map(|player| player.seat);
            Saying::Result {
                verdict: cast::verdict(&round, &players, "round"),
                winners: winners.take(3).collect(),
                fallen,
                medal: session.medal(&round, &players).map(|medal| (medal, minutes(round.tick))),
            }
        }
        _ => Saying::Nothing,
    };
    let in_use = if presses.last_pad.is_some() { Scheme::Pad } else { Scheme::Keys(0) };
    let hint = Some(session.level.round.hint.clone()).filter(|hint| !hint.is_empty());
    let is_briefing = matches!(saying, Saying::Waiting { .. })
        || matches!(saying, Saying::Countdown { .. }) && session.quest().is_none();
    let has_aim = session.quest().is_some() || session.level.goal() != crate::rules::Goal::SURVIVE;
    let brief = has_aim
        .then(|| cast::aim(session.level.goal()))
        .into_iter()
        .chain(hint)
        .filter(|_| is_briefing)
        .collect();
    commands
        .entity(*banner)
        .show(Facts { saying, brief, bindings: preferences.bindings.clone(), in_use }, build);
}

fn died_at(player: &Player) -> u32 {
    if let Life::Dead { at, .. } = player.life { at } else { 0 }
}

fn build(Facts { saying, brief, bindings, in_use }: &Facts, parent: &mut ChildSpawner) {
    if !brief.is_empty() {
        let lines = brief.iter().enumerate().map(|(nth, line)| {
            if nth == 0 { text(line, 20.0).tint(GOLD) } else { text(line, 16.0) }.centred()
        });
        let card = column(2.0).centred().pad(16.0, 5.0).fill(PANEL).edge(INK, 3.0).round(14.0);
        parent.spawn((over_board(), children![(card, Children::spawn(each(lines))), spacer()]));
    }
    let proceed = |meaning| {
        (prompt(&[&bindings.name(*in_use, Control::Bomb)], meaning, 16.0), clickable(), triggers(Proceed))
    };
    // A pad has no button for these, and finds them in the pause menu.
    let restart = |key, meaning, restart: Restart| {
        (
            prompt(&[if *in_use == Scheme::Pad { "Start" } else { key }], meaning, 16.0),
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
        Saying::Go => parent.spawn(shout("Go!".to_owned())),
        Saying::Out(player) => {
            let choices =
                children![proceed("skip to the result"), restart("R", "restart the round", Restart::SameMap)];
            let lines = Children::spawn((each(fate(player, 19.0)), Spawn((row(18.0).centred(), choices))));
            parent.spawn(strip(children![(column(4.0).centred(), lines)]))
        }
        Saying::Hurry => parent.spawn(strip(children![
            icon(objects::WALL_WARNING, 30.0),
            text("Hurry! The walls are closing in", 22.0).tint(ALARM)
        ])),
        Saying::Watching => parent
            .spawn(strip(children![prompt(&["F2"], "bots' plans", 16.0), proceed("skip to the result")])),
        Saying::Skipping => parent.spawn(strip(children![text("Playing it out…", 20.0)])),
        Saying::Result { verdict, winners, fallen, medal } => {
            let medal = medal.as_ref().map(|(won, time)| {
                (
                    row(8.0).centred(),
                    children![
                        crate::ui::widgets::medal(Some(*won), 56.0),
                        text(format!("{}, in {time}", won.name()), 22.0)
                    ],
                )
            });
            let title = Children::spawn((
                each(winners.iter().map(|&seat| portrait(seat, 56.0))),
                Spawn(heading(verdict)),
            ));
            let lines = Children::spawn((
                Spawn((row(10.0).centred(), title)),
                each(medal),
                each(fallen.iter().filter_map(|player| fate(player, 17.0))),
                Spawn((row(0.0).centred(), children![proceed("go on")])),
            ));
            parent.spawn((over_board(), children![(panel(6.0), lines)]))
        }
    };
}

fn over_board() -> Block {
    overlay(SIDEBAR).centred().pad(12.0, 6.0)
}

/// Low enough to lie over the map's bottom wall.
fn strip(contents: impl Bundle) -> impl Bundle {
    let strip = row(18.0).centred().pad(16.0, 5.0).fill(PANEL).edge(INK, 3.0).round(14.0);
    (
        over_board(),
        children![
            spacer(),
            (strip.styled(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(4))), contents)
        ],
    )
}

fn shout(words: String) -> impl Bundle {
    let disc = row(0.0).height(150.0).pad(30.0, 0.0).centred().fill(PANEL).edge(GOLD, 6.0).round(75.0);
    (
        over_board(),
        children![(disc.styled(|node| node.min_width = px(150)), children![text(words, 92.0).tint(GOLD)])],
    )
}

fn key_prompts(directions: &[&str], bindings: &Bindings, scheme: Scheme) -> [impl Bundle + use<>; 3] {
    let button = |control, meaning| prompt(&[&bindings.name(scheme, control)], meaning, 16.0);
    [prompt(directions, "move", 16.0), button(Control::Bomb, "bomb"), button(Control::Action, "use item")]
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

fn shared_keys(bindings: &Bindings, devices: &[(Seat, Device)]) -> impl Bundle + use<> {
    let users = |scheme| devices.iter().filter(move |(_, device)| device.scheme() == scheme);
    let lines = Scheme::ALL.into_iter().filter(|&scheme| users(scheme).count() > 0).map(|scheme| {
        let faces = each(users(scheme).map(|&(seat, _)| portrait(seat, 26.0)));
        (
            row(10.0),
            Children::spawn((faces, each(key_prompts(&[&bindings.directions(scheme)], bindings, scheme)))),
        )
    });
    (column(2.0), Children::spawn(each(lines)))
}

fn fate(player: &Player, size: f32) -> Option<impl Bundle + use<>> {
    let (story, culprit) = cast::fate(player)?;
    let culprit = culprit.filter(|&seat| seat != player.seat).map(|seat| portrait(seat, size * 1.7));
    Some((
        row(8.0),
        Children::spawn((Spawn(portrait(player.seat, size * 1.7)), Spawn(text(story, size)), each(culprit))),
    ))
}
