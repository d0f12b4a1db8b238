use super::*;
use crate::rules::{Bombs, TILE};
use crate::ui::screens::battle::PlayNextLevel;
use crate::ui::stage::Stage;
use KeyCode::*;
use bevy::ui_widgets::{Slider, ValueChange};

#[test]
fn two_presses_lead_from_the_title_into_a_match() {
    let mut game = Game::at_title();
    game.tap(&[Enter, Enter]);
    game.until(|game| game.phase() == Phase::Running);
    assert_eq!(game.get::<Session>().lineup.names(), ["person", "beginner", "beginner", "beginner"]);
}

#[test]
fn a_held_key_does_not_carry_into_the_next_screen() {
    let mut game = Game::at_title();
    game.send(Enter, ButtonState::Pressed, false);
    for _ in 0..20 {
        game.frames(1);
        game.send(Enter, ButtonState::Pressed, true);
    }
    assert_eq!(game.page(), "Setup");
}

#[test]
fn walking_speed_does_not_depend_on_the_frame_rate() {
    for rate in [30, 60, 240] {
        let mut game = Game::playing(CORRIDOR);
        game.set_frame_rate(rate);
        game.send(ArrowRight, ButtonState::Pressed, false);
        game.frames(2 * rate);
        assert!(game.player(0).position()[0].abs_diff(15 * TILE / 2) <= 375, "{rate} frames a second");
    }
}

#[test]
fn a_tap_within_a_frame_moves_one_tick_and_a_held_bomb_key_drops_one_bomb() {
    for rate in [30, 240] {
        let mut game = Game::playing(&format!("{CORRIDOR}players.bombs = 5"));
        game.set_frame_rate(rate);
        game.tap(&[KeyD]);
        game.frames(8);
        assert_eq!(game.player(0).position(), [375, 0]);
        game.send(Space, ButtonState::Pressed, false);
        game.send(KeyD, ButtonState::Pressed, false);
        for _ in 0..rate {
            game.send(Space, ButtonState::Pressed, true);
            game.frames(1);
        }
        assert_eq!(game.get::<Bombs>().live.len(), 1);
    }
}

#[test]
fn pause_freezes_every_phase() {
    let mut game = Game::opening("map.layout = '1#2'\nbots.count = 1\nround.time = 1");
    for phase in [Phase::Countdown, Phase::Running, Phase::RoundOver, Phase::Tally] {
        game.until(|game| game.phase() == phase);
        game.tap(&[Escape]);
        let frozen = |game: &Game| {
            (game.phase(), game.tick(), game.get::<Stage>().afterglow, game.get::<Time<Virtual>>().elapsed())
        };
        let before = frozen(&game);
        game.frames(400);
        assert_eq!(frozen(&game), before);
        game.tap(&[Space]);
        assert!(game.page() == "None" && game.get::<Bombs>().live.iter().all(|bomb| bomb.owner != 0));
    }
}

#[test]
fn r_restarts_only_while_paused_or_dead() {
    let mut game = Game::playing("map.layout = '1#2#3'\nbots.count = 2\nround.countdown = 0");
    game.frames(30);
    game.tap(&[KeyR]);
    assert!(game.tick() > 30);
    game.tap(&[Escape, KeyR]);
    assert!(game.tick() < 5 && game.page() == "None");
    game.frames(5);
    game.tap(&[Space]);
    game.until(|game| !game.player(0).is_alive());
    game.tap(&[KeyR]);
    assert!(game.player(0).is_alive());
}

#[test]
fn skipping_gives_the_rounds_true_result() {
    let mut game = Game::playing("round.countdown = 0");
    game.tap(&[Space]);
    game.until(|game| !game.player(0).is_alive());
    game.frames(40);
    game.tap(&[Space]);
    game.until(|game| game.phase() == Phase::RoundOver);
    let (replay, path) = game.get::<Session>().last_round.clone().unwrap();
    assert_eq!(crate::replay::read(&path.unwrap()).unwrap(), replay);
    assert_eq!(replay.verify().unwrap().round, *game.get::<Round>());
}

#[test]
fn losing_focus_pauses() {
    let mut game = Game::playing(CORRIDOR);
    game.app.world_mut().write_message_batch(
        [true, false].map(|focused| WindowFocused { window: Entity::PLACEHOLDER, focused }),
    );
    game.frames(2);
    assert_eq!(game.page(), "Pause");
}

/// The bot is walled in, and the walls close on it first.
fn won_match() -> Game {
    let mut game = Game::playing(
        "map.layout = ['2####', '#####', '##1##', '#####', '#####']\nbots.count = 1\nround = { countdown = 0, time = 2, sudden_death = 2, wins = 2 }",
    );
    game.until(|game| game.page() == "Results");
    game
}

#[test]
fn a_match_is_won_at_its_number_of_wins_and_the_results_lead_on() {
    let mut game = won_match();
    assert_eq!((game.get::<Session>().score.rounds, game.get::<Session>().score.wins[0]), (2, 2));
    assert!(game.words().contains("Pip wins the match!"));
    let name = &game.get::<Session>().request.source.name;
    assert_eq!(
        game.get::<preferences::Progress>().hardest_beaten(name),
        Some(crate::level::Difficulty::Normal)
    );
    game.choose("Harder bots");
    game.until(|game| game.phase() == Phase::Running);
    assert_eq!(
        (game.get::<Session>().lineup.names()[1].as_str(), game.get::<Session>().score.wins[0]),
        ("hard", 0)
    );
    game.trigger(PlayNextLevel);
    game.until(|game| game.get::<Stage>().labels.level == "Maze");
    assert_eq!(game.get::<Session>().lineup.names(), ["person", "hard", "hard", "hard"]);
}

#[test]
fn the_viewer_pauses_steps_seeks_keeps_and_returns() {
    let mut game = won_match();
    game.choose("Replay");
    game.frames(20);
    game.tap(&[Space]);
    let paused_at = game.tick();
    game.tap(&[ArrowRight, ArrowRight, ArrowLeft]);
    game.frames(20);
    assert_eq!(game.tick(), paused_at + 1);
    let source = game.app.world().iter_entities().find(|node| node.contains::<Slider>()).unwrap().id();
    game.trigger(ValueChange { source, value: 0.0_f32, is_final: true });
    game.tap(&[ArrowDown, ArrowDown, ArrowDown, Space]);
    game.frames(80);
    assert!(game.words().contains("speed ¼×") && game.tick() == 20, "{}", game.tick());
    game.tap(&[KeyK, Escape]);
    assert_eq!(crate::files::with_extension(&game.home.path().join("data/replays/kept"), "replay").len(), 1);
    assert!(game.page() == "Results" && game.words().contains("Pip wins the match!"));
}

#[test]
fn a_replay_that_cannot_be_saved_gives_a_notice_and_play_goes_on() {
    let mut game = Game::playing(&format!("{CORRIDOR}round.time = 1"));
    std::fs::write(game.home.path().join("data"), "a file where the folder should be").unwrap();
    game.until(|game| game.words().contains("replay could not be saved"));
    game.until(|game| game.phase() == Phase::Running);
}

#[test]
fn keys_still_going_as_the_match_ends_do_not_work_the_results() {
    let mut game = won_match();
    for _ in 0..20 {
        game.tap(&[Space]);
        game.frames(30);
    }
    game.frames(60);
    game.send(ArrowRight, ButtonState::Pressed, true);
    game.frames(2);
    assert_eq!((game.page(), game.focused().as_str()), ("Results", "Rematch"));
    game.tap(&[Space]);
    assert_eq!((game.page(), game.get::<Session>().score.rounds), ("None", 0));
}

/// This is all that Bevy does on Cmd-Q.
#[test]
fn a_round_in_progress_is_saved_when_the_world_is_cleared_without_a_last_frame() {
    let mut game = Game::playing(CORRIDOR);
    game.frames(30);
    let (tick, store) = (game.tick(), game.get::<Folders>().replays());
    game.app.world_mut().clear_all();
    assert_eq!(crate::replay::read(&store.list()[0]).unwrap().verify().unwrap().round.tick, tick);
}

#[test]
fn a_panic_in_a_tick_saves_a_replay_that_reaches_that_tick() {
    let mut game = Game::playing(CORRIDOR);
    // The tick that has a checksum of its own is the hard case.
    game.until(|game| game.tick() == 299);
    game.app.world_mut().remove_resource::<crate::rules::Secrets>();
    let (home, replays) = (game.home.clone(), game.get::<Folders>().replays());
    let outcome = window::crash::catch(home.path(), move || {
        game.frames(2);
        AppExit::Success
    });
    assert!(outcome.unwrap_err().contains("Secrets"));
    let replay = crate::replay::read(&replays.list()[0]).unwrap();
    assert_eq!(replay.verify().unwrap().round.tick, 300);
}
