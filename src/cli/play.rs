//! `blastmaze [LEVEL]`: the game itself.

use super::{Outcome, parse_bot, room, seed_parser};
use crate::ai::BotKind;
use crate::language::Choice;
use std::ffi::OsString;

#[derive(clap::Args)]
pub struct Arguments {
    /// A level's or a pack's name, or the path of one or of a replay. With no arguments at all, the title menu opens
    level: Option<OsString>,
    /// Play this map in every round, whatever the level says
    #[arg(long, value_name = "N", value_parser = seed_parser())]
    seed: Option<u64>,
    /// Seat a bot in place of the level's: beginner, easy, normal, hard, expert, idle, simple or exec:COMMAND
    #[arg(long = "bot", value_name = "BOT", value_parser = parse_bot)]
    bots: Vec<BotKind>,
    /// Seat bots only
    #[arg(long)]
    watch: bool,
    /// Open the level in the editor, as a copy if it is a bundled one
    #[arg(long, requires = "level", conflicts_with_all = ["seed", "bots", "watch"])]
    edit: bool,
    /// The window's language for this run: auto, en, de, es, fr, pt-BR, ja, ko, zh-Hans, or one of your own
    #[arg(long, value_name = "TAG", conflicts_with = "headless")]
    language: Option<Choice>,
    #[command(flatten)]
    room: room::Arguments,
}

pub fn run(arguments: Arguments) -> Outcome {
    if arguments.room.is_wanted() {
        return room::run(
            arguments.room,
            arguments.level,
            arguments.seed,
            arguments.bots,
            arguments.language,
        );
    }
    open_window(arguments)
}

#[cfg(feature = "gui")]
fn open_window(arguments: Arguments) -> Outcome {
    use crate::game::{Lineup, seats_given};
    use crate::level::library;
    use crate::ui::{self, Launch, Request, Seating};

    let Arguments { level, seed, bots, watch, edit, language, room: _ } = arguments;
    let open = |launch| ui::run(launch, language.clone()).map_err(super::failure);
    if level.is_none() && seed.is_none() && bots.is_empty() && !watch {
        return open(Launch::Title);
    }
    let pack = level.as_deref().and_then(crate::level::pack::find);
    pack.iter().try_for_each(|pack| pack.verify())?;
    if let Some(pack) = &pack
        && !pack.manifest()?.stages.is_empty()
    {
        if seed.is_some() || !bots.is_empty() || watch || edit {
            return Err(super::failure(
                "an adventure takes no --seed, --bot, --watch or --edit; name one of its stages, which `blastmaze levels` lists",
            ));
        }
        return open(Launch::Adventure(pack.clone()));
    }
    let source = match pack.and_then(|pack| pack.levels().into_iter().next()) {
        Some(first) => first,
        None => library::find(&level.unwrap_or(library::DEFAULT.into()))?,
    };
    if super::is_replay(&source) && !edit {
        if seed.is_some() || !bots.is_empty() {
            return Err(super::failure("a replay plays as it was recorded, so it takes no --seed or --bot"));
        }
        return super::replay::run(super::replay::Arguments::to_watch(source.path, language));
    }
    if source.origin != library::Origin::BuiltIn && crate::files::is_special(&source.path) {
        return Err(super::failure(format_args!(
            "{} is a pipe, a device or a folder; the game reads a level again after each save, so it needs a file",
            source.file()
        )));
    }
    if edit {
        return open(Launch::Editor(source));
    }
    // A broken level still opens the window, which waits for it to be mended.
    if let Ok((level, _)) = source.load_for(seats_given(&bots)) {
        Lineup::new(&level, &bots, !watch).map_err(super::failure)?;
    }
    open(Launch::Match(Request {
        source,
        seed,
        waits: false,
        seating: Seating::Given { bots, has_person: !watch, harder: 0 },
    }))
}

#[cfg(not(feature = "gui"))]
fn open_window(_: Arguments) -> Outcome {
    super::no_window()
}
