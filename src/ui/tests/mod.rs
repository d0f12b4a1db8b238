//! The game's behaviour without a window. Keys and gamepads arrive as Bevy's own raw events.

mod gamepads;
mod matches;
mod reloading;
mod settings;
mod stored_files;

use super::element::{Content, Element};
use super::layers::Layers;
use super::menu::Menus;
use super::pages::Page;
use super::session::{Phase, Session};
use super::*;
use crate::level::library::Source;
use crate::rules::{Player, Players, Round};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::window::{CursorMoved, WindowFocused};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// One long corridor for seat 1, and a cell for a bot.
const CORRIDOR: &str = "map.layout = '1..........#2'\nbots.count = 1\nround.countdown = 0\n";

struct Game {
    app: App,
    home: Arc<TempDir>,
}

impl Game {
    fn launch(home: impl Into<Arc<TempDir>>, launch: Launch) -> Self {
        let home = home.into();
        let (mut app, screen) = (App::new(), launch.screen());
        app.insert_resource(launch)
            .insert_resource(Folders { data: home.path().join("data"), config: home.path().join("config") });
        app.add_plugins((
            art::source_plugin,
            MinimalPlugins,
            window::asset_plugin(),
            InputPlugin,
            bevy::state::app::StatesPlugin,
            behaviour,
        ));
        app.add_message::<CursorMoved>().add_message::<WindowFocused>();
        let mut game = Self { app, home };
        game.set_frame_rate(60);
        game.app.update();
        game.app.world_mut().resource_mut::<NextState<Screen>>().set(screen);
        game.frames(2);
        game
    }

    fn at_title() -> Self {
        Self::launch(tempfile::tempdir().unwrap(), Launch::Title)
    }

    fn opening(text: &str) -> Self {
        let home = tempfile::tempdir().unwrap();
        let file = home.path().join("уровень #1.toml");
        std::fs::write(&file, text).unwrap();
        Self::launch(
            home,
            Launch::Match(Request {
                source: Source::at(&file),
                seed: None,
                seating: Seating::Given { bots: Vec::new(), has_person: true, harder: 0 },
            }),
        )
    }

    fn playing(text: &str) -> Self {
        let mut game = Self::opening(text);
        game.until(|game| game.phase() == Phase::Running);
        game
    }

    fn level_file(&self) -> &Path {
        &self.get::<Session>().request.source.path
    }

    fn set_frame_rate(&mut self, frames_a_second: u32) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(
            1.0 / f64::from(frames_a_second),
        )));
    }

    fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.app.update();
        }
    }

    /// Levels load on another thread, so some things take real time.
    #[track_caller]
    fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        while !is_done(self) {
            assert!(
                began.elapsed() < Duration::from_secs(30),
                "it never happened; the screen says: {}",
                self.words()
            );
            self.frames(1);
        }
    }

    fn send(&mut self, key_code: KeyCode, state: ButtonState, repeat: bool) {
        self.app.world_mut().write_message(KeyboardInput {
            key_code,
            logical_key: Key::Dead(None),
            state,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        });
    }

    /// Each key goes down and up within one frame.
    fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.send(key, ButtonState::Pressed, false);
            self.send(key, ButtonState::Released, false);
            self.frames(2);
        }
    }

    fn act(&mut self, action: Action) {
        self.app.world_mut().write_message(action);
        self.frames(2);
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn phase(&self) -> Phase {
        self.get::<Session>().phase
    }

    fn page(&self) -> Option<Page> {
        self.get::<Menus>().top()
    }

    fn tick(&self) -> u32 {
        self.get::<Round>().tick
    }

    fn player(&self, seat: usize) -> Player {
        self.get::<Players>().0[seat]
    }

    /// All the text of the menus and notices.
    fn words(&self) -> String {
        fn gather(element: &Element) -> String {
            let own = if let Content::Text { words, .. } = &element.look.content {
                format!("{words}\n")
            } else {
                String::new()
            };
            element.children.iter().map(gather).fold(own, |all, more| all + &more)
        }
        self.get::<Layers>().all().iter().map(gather).collect()
    }
}
