//! The command line. Results go to stdout; warnings, errors and progress go to stderr.

mod arena;
mod bench;
mod check;
mod explain;
mod headless_client;
mod headless_host;
mod levels;
mod manual;
mod map;
mod new;
mod play;
mod replay;
mod room;

#[cfg(any(test, fuzzing))]
pub use explain::explain;

use crate::ai::{BotKind, Tuning, outside};
use crate::files::{self, note};
use crate::level::pack::{self, Pack};
use crate::level::{self, Difficulty, Level, MAX_SEED, Report, Seats, library};
use clap::{Parser, Subcommand};
use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  blastmaze                                  open the title menu
  blastmaze classic --bot hard --bot hard    play two hard bots on a bundled level
  blastmaze adventure                        open the adventure's map
  blastmaze crowd --watch                    watch bots play each other
  blastmaze classic --host                   open a room for friends on the local network
  blastmaze new mine.toml                    write a level to edit
  blastmaze mine.toml                        play it; each save restarts the round
  blastmaze mine.toml --edit                 paint it in the editor
  blastmaze map maze --seed 7 --route        print a map and the shortest way across
  blastmaze arena maze --bot expert --bot hard --rounds 200";

/// A bomb-and-maze battle game, with bots worth beating and levels you edit while it runs.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
    /// Print the man page, or a shell's completions
    #[arg(long, value_name = "WHAT", exclusive = true)]
    generate: Option<manual::Form>,
}

#[derive(Subcommand)]
enum Command {
    /// List the levels, and where each comes from
    Levels(levels::Arguments),
    /// Write a commented level to edit, a theme's picture to paint over, a pack's zip to share, or a file to translate
    New(new::Arguments),
    /// Look for mistakes in a level or a pack
    Check(check::Arguments),
    /// Print or draw a level's map
    Map(map::Arguments),
    /// Print the danger forecast and the escape route for a position
    Explain(explain::Arguments),
    /// Play bots against each other at full speed
    Arena(arena::Arguments),
    /// Watch or verify a recorded round
    Replay(replay::Arguments),
    /// Measure how fast the rules and the bots run here
    Bench(bench::Arguments),
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    Level(#[from] Report),
    #[error("error: {0}")]
    Plain(String),
    #[error("error: cannot print the result: {0}")]
    Output(#[from] io::Error),
}

type Outcome = Result<(), Failure>;

fn failure(message: impl Display) -> Failure {
    Failure::Plain(message.to_string())
}

pub fn run() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        // The usage message quotes what was typed, which may be a file's name from a wildcard.
        Err(error) if std::env::args_os().any(|typed| typed.to_string_lossy().contains(char::is_control)) => {
            note(error);
            return ExitCode::from(2);
        }
        Err(error) => error.exit(),
    };
    let interrupted = || {
        crate::replay::recorder::save_all();
        crate::net::close_all();
        let _quiet = (outside::kill_all(), files::finish_writing());
        files::remove_scratch_folders();
        std::process::exit(130);
    };
    if let Err(error) = ctrlc::set_handler(interrupted) {
        note(format_args!("warning: Ctrl-C will not stop outside bots: {error}"));
    }
    let outcome = match arguments.command {
        _ if let Err(mistake) = Tuning::standard() => Err(failure(mistake)),
        None => arguments.generate.map_or_else(|| play::run(arguments.play), manual::run),
        Some(Command::Levels(arguments)) => levels::run(&arguments),
        Some(Command::New(arguments)) => new::run(&arguments),
        Some(Command::Check(arguments)) => check::run(&arguments),
        Some(Command::Map(arguments)) => map::run(&arguments),
        Some(Command::Explain(arguments)) => explain::run(&arguments),
        Some(Command::Arena(arguments)) => arena::run(&arguments),
        Some(Command::Replay(arguments)) => replay::run(arguments),
        Some(Command::Bench(arguments)) => bench::run(&arguments),
    };
    crate::net::close_all();
    // Their locks are released at once, so that Ctrl-C works while a message box is open.
    drop((outside::kill_all(), files::finish_writing()));
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            note(&failure);
            #[cfg(feature = "gui")]
            if is_from_desktop() {
                crate::ui::show_message_box(&failure.to_string());
            }
            ExitCode::FAILURE
        }
    }
}

/// Whether nobody can see stderr, as after a double-click. On Windows that is when there is no console. Elsewhere
/// it is when there is no terminal and no arguments, so that a script is not left waiting on a message box.
#[cfg(feature = "gui")]
fn is_from_desktop() -> bool {
    cfg_select! {
        windows => std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null(),
        _ => std::env::args_os().len() == 1 && !io::IsTerminal::is_terminal(&io::stderr()),
    }
}

fn print(line: impl Display) -> Outcome {
    Ok(writeln!(io::stdout(), "{}", files::printable(line))?)
}

/// The level's own picture, if it has one. One that cannot be used gets a warning.
fn own_art(source: &library::Source) -> Option<image::RgbaImage> {
    crate::picture::own_art::read_with(&source.own_art()?, |problem| note(format_args!("warning: {problem}")))
}

/// Finds and reads a level, and shows its warnings.
fn load(level: &OsStr) -> Result<Level, Failure> {
    load_for(Seats::OfFile, level)
}

fn load_for(seats: Seats, level: &OsStr) -> Result<Level, Failure> {
    let source = library::find(level)?;
    if is_replay(&source) {
        let file = source.file();
        return Err(failure(format_args!("{file} is a replay, not a level; `blastmaze replay` plays it")));
    }
    if files::archive::is_zip(&source.path) {
        let file = source.file();
        return Err(failure(format_args!(
            "{file} is a pack, not a level; `blastmaze levels` with its name lists its levels"
        )));
    }
    let (level, warnings) = source.load_for(seats)?;
    warnings.messages.iter().for_each(note);
    Ok(level)
}

/// For an argument that can only be a pack.
fn find_pack(name: &OsStr) -> Result<Pack, Failure> {
    let listed = pack::all().into_iter().find(|pack| name == pack.name.as_str());
    let pack = listed.or_else(|| pack::find(name)).ok_or_else(|| {
        let packs = Vec::from_iter(pack::all().into_iter().map(|pack| files::escaped(pack.name)));
        failure(format_args!(
            "there is no pack or folder called {}; the packs are {}",
            files::escaped(name.display()),
            packs.join(", ")
        ))
    })?;
    pack.verify()?;
    Ok(pack)
}

fn is_replay(source: &library::Source) -> bool {
    source.origin == library::Origin::Elsewhere && crate::replay::is_replay(&source.path)
}

fn seed_parser() -> clap::builder::RangedU64ValueParser {
    clap::value_parser!(u64).range(..=MAX_SEED)
}

/// A command is split into words as a shell would, but no shell ever runs it.
fn parse_bot(text: &str) -> Result<BotKind, String> {
    if let Some(command) = text.strip_prefix("exec:") {
        // On Windows a backslash is part of a path, and escapes nothing.
        let command = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
        let words = shlex::split(&command).filter(|words| !words.is_empty());
        return words
            .map(BotKind::Outside)
            .ok_or_else(|| "exec: needs a command, with any quotes closed".to_owned());
    }
    if let Some((name, file)) = text.split_once(':')
        && let BotKind::Brain(difficulty) = parse_bot(name)?
    {
        let bytes = files::read_file(file.as_ref(), files::MIB).map_err(|error| error.to_string())?;
        return Ok(BotKind::Retuned(difficulty, Box::new(Tuning::parse(&bytes)?), text.to_owned()));
    }
    let kinds: Vec<BotKind> =
        Difficulty::ALL.map(BotKind::Brain).into_iter().chain([BotKind::Idle, BotKind::Simple]).collect();
    let names: Vec<String> = kinds.iter().map(BotKind::name).collect();
    kinds.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(text)).ok_or_else(|| {
        let guess = level::nearest(text, names.iter().map(String::as_str))
            .map(|name| format!("did you mean {name}? "));
        format!("{}a bot is one of {}, or exec:COMMAND", guess.unwrap_or_default(), names.join(", "))
    })
}

#[cfg(not(feature = "gui"))]
fn no_window() -> Outcome {
    Err(failure("this copy was built without the window; build it again with the default features"))
}
