//! Dealing a match's rounds, scoring them, and saving their replays.

use super::phase::Phase;
use super::shared::hosting;
use super::{Party, SCREEN, Session};
use crate::ai::Patience;
use crate::game::plugin::Tape;
use crate::game::{Bots, Deal, random_seed};
use crate::replay::recorder::Recorder;
use crate::replay::{Labels, Replay};
use crate::rules::{self, Outcome, Players, Round};
use crate::ui::base::{Folders, Frame, Notices};
use crate::ui::preferences::{Preferences, Progress};
use crate::ui::room::Room;
use crate::ui::sound::Cue;
use crate::ui::stage;
use crate::ui::widgets::Pages;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(deal_round);
    app.add_systems(OnEnter(Phase::RoundOver), (save_replay, score_round).chain())
        .add_systems(OnExit(SCREEN), save_replay);
    app.add_systems(Update, relay_complaints.in_set(Frame::Act).run_if(in_state(SCREEN)));
}

#[derive(Event)]
pub struct DealRound {
    pub map: MapChoice,
    /// For a press, before it counts down.
    pub waits: bool,
}

#[derive(Clone, Copy)]
pub enum MapChoice {
    Same,
    /// The fixed seed if there is one, and otherwise a new map.
    Usual,
    New,
}

fn deal_round(
    asked: On<DealRound>,
    mut commands: Commands,
    (folders, room): (Res<Folders>, Option<ResMut<Room>>),
    (mut session, mut party, mut preferences): (ResMut<Session>, ResMut<Party>, ResMut<Preferences>),
    mut pages: Pages,
) {
    commands.run_system_cached(save_replay);
    pages.close_all();
    let room = room.filter(|_| session.is_shared());
    room.iter().for_each(|room| hosting::reseat(&mut session, room, &mut party, &mut preferences));
    session.map_seed = match (asked.map, session.request.seed.or(session.level.seed)) {
        (MapChoice::Same, Some(_)) => session.map_seed,
        // An edit may have put a belt where it bars the way.
        (MapChoice::Same, None) => session.lineup.seed_to_deal(session.map_seed, &session.level),
        (MapChoice::Usual, Some(fixed)) => fixed,
        _ => session.lineup.seed_to_deal(random_seed(), &session.level),
    };
    // A floor is the same for everyone who plays the day's run, and leaving it does not move its gem.
    let play_seed = if session.is_endless_floor() { session.map_seed } else { rand::random() };
    let deal = Deal { map_seed: session.map_seed, play_seed, rotation: 0 };
    let (start, labels) =
        (session.lineup.start(&session.level, deal), session.lineup.labels(&session.level, deal));
    let labels = Labels { level: session.request.source.title(&session.level), ..labels };
    let state = rules::State::new(&start);
    let bots = Bots::seat(&session.lineup, &session.level, deal, state.view(), Patience::PlayOn);
    let replay = Replay::begin(start, labels.clone());
    let Some(mut room) = room else {
        let tape = Tape::Recording(Recorder::new(replay, folders.replays()));
        return commands.queue(stage::set(state, labels, bots, tape));
    };
    hosting::deal(replay, bots, &session, &party, &mut room);
    // The room will send it back, but until then the old board might not fit the new seats.
    let people = session.devices.iter().map(|&(seat, _)| seat).collect();
    commands.queue(stage::set(state, Labels { people, ..labels }, Bots::default(), Tape::Off));
}

fn score_round(
    mut commands: Commands,
    (round, players): (Res<Round>, Res<Players>),
    mut session: ResMut<Session>,
    (folders, mut progress, mut notices): (Res<Folders>, ResMut<Progress>, ResMut<Notices>),
    (mut preferences, mut cues): (ResMut<Preferences>, MessageWriter<Cue>),
) {
    debug!("round over at tick {}: {:?}", round.tick, round.outcome);
    session.score.rounds += 1;
    for player in &players.0 {
        session.score.wins[player.seat] += u32::from(round.is_winner(player));
    }
    let Session { score, last_round, .. } = &mut *session;
    last_round.iter().for_each(|(replay, _)| score.feats.add(replay));
    let person_won = session.has_person_won(&round, &players);
    cues.write(match round.outcome {
        _ if session.quest().is_some() => {
            if person_won {
                Cue::Win
            } else {
                Cue::Lose
            }
        }
        Some(Outcome::Won(_)) if session.has_people() && !person_won => Cue::Lose,
        Some(Outcome::Won(_)) if session.is_won() => Cue::Champion,
        Some(Outcome::Won(_)) => Cue::Win,
        _ => Cue::Draw,
    });
    cues.write_batch(session.medal(&round, &players).map(|_| Cue::Medal));
    if session.is_won() && session.is_on_auto() {
        preferences.auto_difficulty = preferences.auto_difficulty.shifted(if person_won { 1 } else { -1 });
    }
    if let Some(quest) = session.quest() {
        commands.trigger(super::QuestDecided { ending: quest.ending, is_won: person_won });
    } else if let Some(hardest) =
        session.lineup.hardest_beaten(&players, &round).filter(|_| session.is_won() && !session.is_shared())
    {
        progress.add(&Progress::of_win(&session.request.source.name, hardest), &folders, &mut notices);
    }
}

/// Saves the round being recorded, if there is one, whether or not it was played to its end.
fn save_replay(tape: Res<Tape>, mut session: ResMut<Session>, mut notices: ResMut<Notices>) {
    if let Tape::Recording(recorder) = &*tape
        && let Some(saved) = stage::save_replay(recorder, &mut notices)
    {
        session.last_round = Some(saved);
    }
}

fn relay_complaints(mut bots: ResMut<Bots>, mut notices: ResMut<Notices>) {
    for complaint in bots.complaints() {
        notices.warn(complaint);
    }
}
