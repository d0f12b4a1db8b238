//! The game's behaviour without a window. Keys and gamepads arrive as Bevy's own raw events.

mod adventures;
mod contests;
mod endless;
mod gamepads;
mod managing;
mod matches;
mod menus;
mod parties;
mod reloading;
mod roster;
mod settings;
mod sharing;
mod stage_editing;
mod stored_files;
#[cfg(feature = "network")]
mod together;
mod workshop;

use super::base::{Folders, Page};
use super::screens::battle::{Phase, Session};
use super::widgets::{Entry, Step};
use super::*;
use crate::level::library::Source;
use crate::rules::{Player, Players, Round};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::{ButtonState, InputPlugin};
use bevy::input_focus::{InputDispatchPlugin, InputFocus, InputFocusPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy::ui_widgets::{Activate, ButtonPlugin};
use bevy::window::WindowFocused;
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
        let mut app = App::new();
        app.insert_resource(launch)
            .insert_resource(Folders { data: home.path().join("data"), config: home.path().join("config") });
        app.add_plugins((
            art::source_plugin,
            MinimalPlugins,
            window::asset_plugin(),
            (
                WindowPlugin { close_when_requested: false, ..default() },
                InputPlugin,
                InputFocusPlugin,
                InputDispatchPlugin,
                ButtonPlugin,
            ),
            bevy::state::app::StatesPlugin,
            behaviour,
        ));
        let mut game = Self { app, home };
        game.set_frame_rate(60);
        game.app.update();
        game.app.world_mut().resource_mut::<NextState<Screen>>().set(Screen::LOADED);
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
                waits: false,
                seating: Seating::Given { bots: Vec::new(), has_person: true, harder: 0 },
            }),
        )
    }

    fn playing(text: &str) -> Self {
        let mut game = Self::opening(text);
        game.until(|game| game.phase() == Phase::Running);
        game
    }

    fn window(&mut self) -> Mut<'_, Window> {
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap()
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

    fn trigger<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.frames(2);
    }

    /// The first entry that has these words on it.
    #[track_caller]
    fn entry(&self, words: &str) -> Entity {
        let world = self.app.world();
        let roots =
            world.iter_entities().filter(|node| node.contains::<Node>() && !node.contains::<ChildOf>());
        let mut nodes = roots.flat_map(|root| self.family(root.id()));
        let found =
            nodes.find(|&node| world.get::<Entry>(node).is_some() && self.words_on(node).contains(words));
        found.unwrap_or_else(|| panic!("no entry says {words:?}; the screen says: {}", self.words()))
    }

    #[track_caller]
    fn choose(&mut self, words: &str) {
        self.trigger(Activate { entity: self.entry(words) });
    }

    #[track_caller]
    fn step(&mut self, words: &str, by: i32) {
        self.trigger(Step { entity: self.entry(words), by });
    }

    /// Does something on set-up's page of seats, and comes back.
    fn in_seats(&mut self, act: impl FnOnce(&mut Self)) {
        self.choose("Seats and names");
        act(self);
        self.choose("Back");
    }

    fn focused(&self) -> String {
        self.get::<InputFocus>().get().map(|entry| self.words_on(entry)).unwrap_or_default()
    }

    fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    fn phase(&self) -> Phase {
        **self.get::<State<Phase>>()
    }

    fn page(&self) -> &str {
        self.get::<State<Page>>().get().0
    }

    fn tick(&self) -> u32 {
        self.get::<Round>().tick
    }

    fn player(&self, seat: usize) -> Player {
        self.get::<Players>().0[seat]
    }

    /// A node, then all that is in it.
    fn family(&self, node: Entity) -> Vec<Entity> {
        let children = self.app.world().get::<Children>(node).into_iter().flatten();
        [node].into_iter().chain(children.flat_map(|&child| self.family(child))).collect()
    }

    fn words_on(&self, node: Entity) -> String {
        let texts = self.family(node).into_iter().filter_map(|node| self.app.world().get::<Text>(node));
        Vec::from_iter(texts.map(|text| text.as_str())).join(" ")
    }

    /// All the text on the screen.
    fn words(&self) -> String {
        let texts = self.app.world().iter_entities().filter_map(|node| node.get::<Text>());
        texts.map(|text| format!("{}\n", text.0)).collect()
    }
}
