//! Testing the level with bots: the arena runs in the background, and its figures show as they come.

use super::orders::Order;
use super::{Editor, SCREEN, bars};
use crate::game::arena::{Arena, Finished};
use crate::game::{Lineup, random_seed};
use crate::language::tr;
use crate::level::editing::Draft;
use crate::level::{Medal, pack};
use crate::rules::{SECOND, Ticks, Tile};
use crate::ui::base::{Frame, Notices, Page};
use crate::ui::widgets::palette::{ALARM, GOLD, MUTED, NIGHT, PANEL};
use crate::ui::widgets::{
    Block, Layer, Layout, Show, clickable, column, each, fitted, medal, minutes, row, spacer, text, triggers,
};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub const WIDTH: f32 = 216.0;
/// That of the words before a figure.
const NAME_WIDTH: f32 = 146.0;
const ROUNDS: u32 = 200;

pub fn plugin(app: &mut App) {
    app.add_observer(toggle).add_observer(use_medals).add_systems(OnEnter(SCREEN), spawn_card);
    app.add_systems(Update, show_card.in_set(Frame::Draw).run_if(in_state(SCREEN)));
}

#[derive(Event)]
pub struct ToggleTest;

/// Writes the medal times that the test suggests into the level.
#[derive(Event)]
pub struct UseMedals;

/// The arena stops when this is gone.
#[derive(Resource)]
pub struct BotTest {
    figures: Arc<Mutex<Figures>>,
    /// That of the draft which is being tested.
    edition: u32,
    is_quest: bool,
}

#[derive(Default)]
pub struct Figures {
    rounds: u32,
    draws: u32,
    ticks: u64,
    wins_by_spawn: Vec<u32>,
    /// How long each round took that the first seat won.
    finishes: Vec<Ticks>,
    pub deaths: HashMap<Tile, u32>,
}

impl BotTest {
    pub fn figures(&self) -> MutexGuard<'_, Figures> {
        self.figures.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For a stage, once all its rounds are played.
    fn medals(&self, draft: &Draft) -> Option<[u32; 3]> {
        let figures = self.figures();
        let is_ready = self.is_quest && figures.rounds == ROUNDS && self.edition == draft.edition;
        is_ready.then(|| draft.level().suggest_medals(&figures.finishes)).flatten()
    }
}

impl Figures {
    fn count(&mut self, finished: Finished, rotation: usize) {
        let spawns = self.wins_by_spawn.len();
        self.rounds += 1;
        self.draws += u32::from(finished.result.winners.is_empty());
        self.ticks += u64::from(finished.result.ticks);
        self.finishes.extend(finished.result.winners.contains(&1).then_some(finished.result.ticks));
        finished
            .result
            .winners
            .iter()
            .for_each(|seat| self.wins_by_spawn[(seat - 1 + rotation) % spawns] += 1);
        finished.result.deaths.iter().for_each(|death| *self.deaths.entry(death.tile).or_default() += 1);
        if self.rounds == ROUNDS {
            debug!("bot test done: wins {:?}, draws {}", self.wins_by_spawn, self.draws);
        }
    }
}

/// Figures that are out of date give way to a new test.
fn toggle(
    _: On<ToggleTest>,
    mut commands: Commands,
    editor: Res<Editor>,
    test: Option<Res<BotTest>>,
    mut notices: ResMut<Notices>,
) {
    let (draft, level) = (&editor.file.draft, editor.file.draft.level().clone());
    if test.is_some_and(|test| test.edition == draft.edition) {
        return commands.remove_resource::<BotTest>();
    }
    let lineup = match draft.error() {
        Some(error) => Err(error.problem.clone()),
        None => Lineup::for_arena(&level, pack::of_stage(&editor.file.source).is_some(), &[])
            .map_err(|error| error.to_string()),
    };
    let lineup = match lineup {
        Ok(lineup) => lineup,
        Err(reason) => return notices.tell(tr!("editor-cannot-test", reason = reason.as_str())),
    };
    let figures =
        Arc::new(Mutex::new(Figures { wins_by_spawn: vec![0; lineup.occupants.len()], ..default() }));
    let (wanted, is_quest) =
        (Arc::downgrade(&figures), lineup.is_quest || lineup.sides().iter().all(|&side| side == 0));
    commands.insert_resource(BotTest { figures, edition: draft.edition, is_quest });
    std::thread::spawn(move || {
        let is_wanted = || wanted.strong_count() > 0;
        let arena = Arena {
            map_seed: level.seed,
            is_wanted: &is_wanted,
            ..Arena::new(&level, &lineup, random_seed())
        };
        let count = |finished: Finished| {
            let rotation = arena.deal(finished.round).rotation;
            wanted
                .upgrade()
                .ok_or(())?
                .lock()
                .map(|mut figures| figures.count(finished, rotation))
                .map_err(drop)
        };
        // One core is left to the window.
        let cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        rayon::ThreadPoolBuilder::new()
            .num_threads(cores)
            .build()
            .map(|pool| pool.install(|| arena.run(ROUNDS.into(), count)))
    });
}

fn use_medals(
    _: On<UseMedals>,
    mut editor: ResMut<Editor>,
    test: Option<ResMut<BotTest>>,
    mut notices: ResMut<Notices>,
) {
    let draft = &mut editor.file.draft;
    let Some((times, mut test)) = test.and_then(|test| Some((test.medals(draft)?, test))) else {
        return notices.tell(tr!("editor-no-medal-times"));
    };
    let [bronze, silver, gold] = times;
    notices.tell(match draft.set(&["round", "medals"], &times.into()) {
        Ok(()) => tr!("editor-medals-set", bronze = bronze, silver = silver, gold = gold),
        Err(reason) => tr!("editor-not-changed", reason = reason.as_str()),
    });
    // Medals change no round, so the figures still hold.
    test.edition = draft.edition;
    editor.catch_up();
}

#[derive(Component)]
struct Card;

#[derive(PartialEq)]
struct Facts {
    rounds: u32,
    /// Each with its share of the rounds, in percent.
    shares: Vec<(String, u32)>,
    length: Ticks,
    medals: Option<[u32; 3]>,
    is_outdated: bool,
}

fn spawn_card(mut commands: Commands) {
    let place = column(0.0).styled(|node| {
        (node.position_type, node.right, node.top, node.bottom) =
            (PositionType::Absolute, px(0), px(bars::TOP), px(bars::FOOT));
    });
    commands.spawn((Name::new("Bot test"), Card, place, DespawnOnExit(SCREEN), Layer::Sidebar.index()));
}

fn show_card(
    mut commands: Commands,
    card: Single<Entity, With<Card>>,
    (editor, test, page): (Res<Editor>, Option<Res<BotTest>>, Res<State<Page>>),
) {
    let facts =
        test.filter(|_| ![super::settings::PAGE, super::resizing::PAGE].contains(page.get())).map(|test| {
            let medals = test.medals(&editor.file.draft);
            let Figures { rounds, draws, ticks, ref wins_by_spawn, .. } = *test.figures();
            let winner = |spawn: u32| match test.is_quest {
                true => tr!("editor-spawn-finishes", spawn = spawn),
                false => tr!("editor-spawn-wins", spawn = spawn),
            };
            let nobody = if test.is_quest { tr!("editor-nobody-finishes") } else { tr!("editor-draws") };
            let wins = wins_by_spawn.iter().zip(1..).map(|(&wins, spawn)| (winner(spawn), wins));
            let counts = wins.chain([(nobody, draws)]);
            Facts {
                rounds,
                shares: counts
                    .map(|(name, count)| (name, (100 * count + rounds / 2) / rounds.max(1)))
                    .collect(),
                length: (ticks / u64::from(rounds.max(1))) as Ticks,
                medals,
                is_outdated: test.edition != editor.file.draft.edition,
            }
        });
    commands.entity(*card).show(facts, |facts, parent| facts.iter().for_each(|facts| facts.build(parent)));
}

fn bar(share: u32, colour: Color) -> impl Bundle {
    let filled = Block::default().fill(colour).round(4.0).styled(|node| node.width = percent(share));
    (Block::default().height(9.0).fill(NIGHT).round(4.0), children![filled])
}

fn suggestion(seconds: [u32; 3]) -> impl Bundle {
    let times = Medal::ALL.into_iter().zip(seconds.map(|time| time * SECOND));
    let times = times.map(|(kind, ticks)| {
        (column(0.0).centred(), children![medal(Some(kind), 32.0), text(minutes(ticks), 16.0)])
    });
    let button = row(0.0).pad(8.0, 5.0).centred().fill(NIGHT).round(8.0);
    let words =
        children![fitted(&tr!("editor-use-these", key = Order::UseMedals.label().1), 16.0, WIDTH - 40.0)];
    let parts = children![
        text(tr!("editor-suggested-times"), 16.0),
        (row(22.0).centred(), Children::spawn(each(times))),
        (button, clickable(), triggers(Order::UseMedals), words),
    ];
    (column(4.0).pad(0.0, 8.0), parts)
}

impl Facts {
    fn build(&self, parent: &mut ChildSpawner) {
        let card = column(4.0)
            .pad(12.0, 10.0)
            .fill(PANEL)
            .styled(|node| (node.width, node.flex_grow) = (px(WIDTH), 1.0));
        parent.spawn(card).with_children(|card| {
            card.spawn(
                fitted(&tr!("editor-rounds-played", played = self.rounds, all = ROUNDS), 20.0, WIDTH - 24.0)
                    .tint(GOLD),
            );
            card.spawn(bar(100 * self.rounds / ROUNDS, GOLD));
            card.spawn(row(0.0).height(6.0));
            for &(ref name, share) in &self.shares {
                card.spawn((
                    row(0.0),
                    children![
                        fitted(name, 16.0, NAME_WIDTH),
                        spacer(),
                        text(tr!("percent", number = share), 16.0)
                    ],
                ));
                card.spawn(bar(share, MUTED));
            }
            card.spawn((
                row(0.0).pad(0.0, 6.0),
                children![
                    fitted(&tr!("editor-round-lasts"), 16.0, NAME_WIDTH),
                    spacer(),
                    text(minutes(self.length), 16.0)
                ],
            ));
            card.spawn(text(tr!("editor-heat-help"), 14.0).tint(MUTED));
            if let Some(times) = self.medals {
                card.spawn(suggestion(times));
            }
            let key = Order::Test.label().1;
            card.spawn(match self.is_outdated {
                true => text(tr!("editor-test-outdated", key = key), 15.0).tint(ALARM),
                false => text(tr!("editor-test-close", key = key), 15.0).tint(MUTED),
            });
        });
    }
}
