//! The bots that play behind the title's menus.

use super::SCREEN;
use crate::ai::Patience;
use crate::game::plugin::Tape;
use crate::game::{Bots, Deal, Lineup, random_seed};
use crate::level::{Difficulty, Level, Theme};
use crate::rules::{self, SECOND};
use crate::ui::base::Frame;
use crate::ui::stage::{self, OwnArt, Pace, Stage, Staging};
use bevy::prelude::*;
use rand::seq::IndexedRandom;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(SCREEN), (take_stage, deal_round));
    app.add_systems(Update, deal_round.run_if(in_state(SCREEN).and_then(is_played_out)).in_set(Frame::Act));
}

fn take_stage(mut staging: ResMut<Staging>, mut own_art: ResMut<OwnArt>, mut pace: ResMut<Pace>) {
    (*staging, *own_art) = default();
    *pace = Pace::at(1.0);
}

fn is_played_out(stage: Res<Stage>) -> bool {
    stage.afterglow > 3 * SECOND
}

fn deal_round(mut commands: Commands) {
    let theme = Theme::ALL.choose(&mut rand::rng()).copied().unwrap_or_default();
    let mut level = Level { theme, ..default() };
    (level.map.width, level.map.height, level.map.loops, level.map.crates) = (23, 13, 0.85, 0.4);
    (level.players.bombs, level.players.range, level.round.time) = (2, 3, 90.0);
    let lineup = Lineup::of_bots(Difficulty::Normal, rules::MAX_SEATS);
    let deal = Deal { map_seed: random_seed(), play_seed: rand::random(), rotation: 0 };
    let state = rules::State::new(&lineup.start(&level, deal));
    let bots = Bots::seat(&lineup, &level, deal, state.view(), Patience::PlayOn);
    commands.queue(stage::set(state, lineup.labels(&level, deal), bots, Tape::Off));
}
