//! A level, a pack or a replay that is dropped on the window: opening it, and offering to keep it.

use super::adventure::{OpenAdventure, PackKept};
use super::battle::{OpenMatch, Request, Seating};
use super::title::ToTitle;
use super::viewer::Watch;
use crate::files;
use crate::language::tr;
use crate::level::editing::keeping::{keep_level, keep_pack};
use crate::level::library::{Origin, Source};
use crate::level::pack::{self, Pack};
use crate::replay;
use crate::ui::base::{Folders, Frame, Notices, UnsavedWork};
use crate::ui::input::Presses;
use crate::ui::preferences::Progress;
use crate::ui::room::Room;
use crate::ui::stage::OwnArt;
use crate::ui::widgets::palette::{GOLD, PANEL};
use crate::ui::widgets::{Layer, Layout, clickable, overlay, prompt, row, shortened, text, triggers};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (take_drop, hear_keys).in_set(Frame::Act));
    app.add_observer(open).add_observer(answer);
}

#[derive(Event, Clone)]
enum Dropped {
    Level(Source),
    Pack(Pack),
    Replay(PathBuf),
}

/// It stays over whatever is on screen until it is answered, and holds nothing up.
#[derive(Component)]
struct Offer(Dropped);

#[derive(Event, Clone)]
struct Answer {
    is_kept: bool,
}

impl Dropped {
    fn at(path: &Path) -> Option<Self> {
        let is_level = path.is_file()
            && path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        match path.parent().filter(|_| pack::is_manifest(path)) {
            _ if path.is_dir() || files::archive::is_zip(path) => Some(Self::Pack(pack::in_folder(path))),
            Some(folder) => Some(Self::Pack(pack::in_folder(folder))),
            None if replay::is_replay(path) => Some(Self::Replay(path.to_owned())),
            None => is_level.then(|| Self::Level(Source::at(path).listed())),
        }
    }

    fn path(&self) -> &Path {
        match self {
            Self::Level(source) => &source.path,
            Self::Pack(pack) => &pack.folder,
            Self::Replay(path) => path,
        }
    }
}

/// Of several at once, the first that the game knows is opened. Whatever was on screen is left first.
fn take_drop(
    mut commands: Commands,
    mut drops: MessageReader<FileDragAndDrop>,
    (work, room): (Res<UnsavedWork>, Option<Res<Room>>),
    mut notices: ResMut<Notices>,
    mut waiting: Local<Option<Dropped>>,
) {
    waiting.take().into_iter().for_each(|dropped| commands.trigger(dropped));
    let paths = Vec::from_iter(drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf),
        _ => None,
    }));
    match (paths.first(), paths.iter().find_map(|path| Dropped::at(path))) {
        (None, _) => {}
        (Some(path), None) => notices.warn(tr!("drop-unknown", file = files::shown(path))),
        _ if work.0 => notices.tell(tr!("drop-save-first")),
        _ if room.is_some() => notices.tell(tr!("drop-leave-room-first")),
        (_, dropped) => {
            commands.trigger(ToTitle);
            *waiting = dropped;
        }
    }
}

/// The error says why it cannot be.
fn show(dropped: &Dropped, commands: &mut Commands) -> Result<(), String> {
    let seating = Seating::Given { bots: Vec::new(), has_person: true, harder: 0 };
    let play = |source| OpenMatch(Request { source, seed: None, seating, waits: true });
    match dropped {
        Dropped::Level(source) => commands.trigger(play(source.clone())),
        Dropped::Pack(pack)
            if pack.is_zip()
                && let Err(error) = files::archive::verify(&pack.folder) =>
        {
            return Err(error.to_string());
        }
        Dropped::Pack(pack) => match (pack.manifest(), pack.levels().into_iter().next()) {
            (_, None) => return Err(tr!("drop-no-levels")),
            (Ok(manifest), Some(first)) if manifest.stages.is_empty() => commands.trigger(play(first)),
            _ => commands.trigger(OpenAdventure(pack.clone())),
        },
        Dropped::Replay(path) => {
            let replay = replay::read(path);
            commands.trigger(Watch(replay.map_err(|error| error.to_string())?, None));
            commands.insert_resource(OwnArt::default());
        }
    }
    Ok(())
}

fn open(
    dropped: On<Dropped>,
    mut commands: Commands,
    offers: Query<Entity, With<Offer>>,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
) {
    let (path, opened) = (dropped.path(), show(&dropped, &mut commands));
    offers.iter().for_each(|offer| commands.entity(offer).despawn());
    let is_ours = path
        .canonicalize()
        .is_ok_and(|path| folders.data.canonicalize().is_ok_and(|data| path.starts_with(data)));
    match opened {
        Err(reason) => notices.warn(tr!("drop-not-opened", file = files::shown(path), reason = reason)),
        Ok(()) if is_ours => {}
        Ok(()) => _ = commands.spawn(offer(dropped.event().clone())),
    }
}

fn offer(dropped: Dropped) -> impl Bundle {
    let name = shortened(&files::printable(dropped.path().file_name().unwrap_or_default().display()), 28);
    let reply = |key, meaning: String, is_kept| {
        (prompt(&[key], &meaning, 17.0), clickable(), triggers(Answer { is_kept }))
    };
    let card = row(14.0).pad(14.0, 5.0).fill(PANEL).edge(GOLD, 3.0).round(12.0);
    let contents = children![
        text(tr!("drop-offer", file = name), 18.0),
        reply("F6", tr!("drop-keep"), true),
        reply("F7", tr!("drop-decline"), false)
    ];
    let corner = overlay(0.0).pad(6.0, 6.0).aligned(AlignItems::End);
    (Name::new("Offer"), Offer(dropped), corner, Layer::FrameTime.index(), children![(card, contents)])
}

fn hear_keys(mut commands: Commands, presses: Res<Presses>) {
    for key in presses.keys.iter().filter(|key| matches!(key, KeyCode::F6 | KeyCode::F7)) {
        commands.trigger(Answer { is_kept: *key == KeyCode::F6 });
    }
}

fn answer(
    answer: On<Answer>,
    mut commands: Commands,
    offer: Single<(Entity, &Offer)>,
    (folders, mut progress, mut notices): (Res<Folders>, ResMut<Progress>, ResMut<Notices>),
) {
    let (entity, Offer(dropped)) = *offer;
    commands.entity(entity).try_despawn();
    let mut carry_wins = |from: &Source, to: &str| {
        if let Some(hardest) = progress.hardest_beaten(&from.name) {
            progress.add(&Progress::of_win(to, hardest), &folders, &mut notices);
        }
    };
    let kept = match dropped {
        _ if !answer.is_kept => return,
        Dropped::Level(source) => keep_level(source, &folders.levels())
            .inspect(|path| carry_wins(source, &path.file_stem().unwrap_or_default().to_string_lossy())),
        Dropped::Pack(pack) => keep_pack(pack, &folders.levels()).inspect(|folder| {
            let to = Pack::named_after(folder.clone(), Origin::User);
            pack.levels().iter().for_each(|level| carry_wins(level, &to.source(level.path.clone()).name));
            commands.trigger(PackKept { from: pack.clone(), to });
        }),
        Dropped::Replay(path) => folders.replays().adopt(path),
    };
    match kept {
        Ok(path) => notices.tell(tr!("kept-as", file = files::shown(&path))),
        Err(error) => notices.warn(tr!("drop-not-kept", reason = error.to_string())),
    }
}
