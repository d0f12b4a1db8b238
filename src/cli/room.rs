//! The flags of network play.

use super::headless_host::{self, Options};
use super::{Failure, Outcome, failure, headless_client};
use crate::ai::BotKind;
use crate::files::{self, note};
use crate::language::Choice;
use crate::level::library::{self, Origin, Source};
use crate::level::pack;
use crate::net::protocol::MOST_MEMBERS;
use crate::net::{Hosting, Reach};
use std::ffi::OsString;
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(id = "RoomArguments")]
#[command(next_help_heading = "Network play", group = clap::ArgGroup::new("room").conflicts_with_all(["edit", "watch"]))]
pub struct Arguments {
    /// Open a room on the local network
    #[arg(long, group = "room")]
    host: bool,
    /// The room's UDP port. Left out, it is any that is free
    #[arg(long, value_name = "N", requires = "host", conflicts_with = "join")]
    port: Option<u16>,
    /// Let guests in from the internet too, through iroh's public relays
    #[arg(long, requires = "host", conflicts_with = "join")]
    online: bool,
    /// Use this relay in place of the public ones
    #[arg(long, value_name = "URL", requires = "online")]
    relay: Option<String>,
    /// Join a room by its invitation, or with `nearby` the first on the local network
    #[arg(long, value_name = "INVITATION", group = "room", conflicts_with_all = ["level", "seed"])]
    join: Option<String>,
    /// Open no window. A host takes no seat; a guest's --bot plays its seat, and without one it watches
    #[arg(long, requires = "room")]
    headless: bool,
    /// Start when this many have joined [default: 1]
    #[arg(long, value_name = "N", requires = "headless", conflicts_with = "join")]
    #[arg(value_parser = clap::value_parser!(u8).range(..MOST_MEMBERS as i64))]
    guests: Option<u8>,
    /// Stop after this many rounds. Left out, a host plays one match, and a guest stays to the end
    #[arg(long, value_name = "N", requires = "headless", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    /// Write each round's replay to this folder
    #[arg(long, value_name = "DIR", requires = "headless")]
    record: Option<PathBuf>,
}

impl Arguments {
    pub fn is_wanted(&self) -> bool {
        self.host || self.join.is_some()
    }
}

#[cfg_attr(not(feature = "gui"), expect(unused_variables))]
pub fn run(
    arguments: Arguments,
    level: Option<OsString>,
    seed: Option<u64>,
    bots: Vec<BotKind>,
    language: Option<Choice>,
) -> Outcome {
    let Arguments { host: _, port, online, relay, join, headless, guests, rounds, record } = arguments;
    if !headless && !bots.is_empty() {
        return Err(failure(
            "in a room --bot needs --headless; with a window, the host seats bots in set-up",
        ));
    }
    if let Some(folder) = &record {
        std::fs::create_dir_all(folder)
            .map_err(|error| failure(format_args!("cannot record to {}: {error}", files::shown(folder))))?;
    }
    if let Some(text) = join {
        if bots.len() > 1 {
            return Err(failure("a headless guest has one seat, so it takes one --bot"));
        }
        let invitation = headless_client::find_room(&text)?;
        return match headless {
            true => headless_client::join(invitation, bots.into_iter().next(), rounds, record),
            #[cfg(feature = "gui")]
            false => crate::ui::run(crate::ui::Launch::Join(invitation), language).map_err(failure),
            #[cfg(not(feature = "gui"))]
            false => super::no_window(),
        };
    }
    let source = find_level(level.unwrap_or(library::DEFAULT.into()))?;
    let hosting = Hosting {
        port: port.unwrap_or(0),
        reach: if online { Reach::Internet(relay) } else { Reach::LocalNetwork },
    };
    hosting.reach.contacts().into_iter().for_each(note);
    match headless {
        true => headless_host::run(
            Options { source, seed, bots, guests: guests.unwrap_or(1).into(), rounds },
            hosting,
            record,
        ),
        #[cfg(feature = "gui")]
        false => crate::ui::run(crate::ui::Launch::Host(hosting, source, seed), language).map_err(failure),
        #[cfg(not(feature = "gui"))]
        false => super::no_window(),
    }
}

/// A pack stands for its first level.
fn find_level(level: OsString) -> Result<Source, Failure> {
    let pack = pack::find(&level);
    pack.iter().try_for_each(|pack| pack.verify())?;
    let first = pack.and_then(|pack| pack.levels().into_iter().next());
    let source = first.map_or_else(|| library::find(&level), Ok)?;
    if super::is_replay(&source) || source.origin != Origin::BuiltIn && files::is_special(&source.path) {
        return Err(failure(format_args!("{} is not a level's file, which a room needs", source.file())));
    }
    Ok(source)
}
