//! Where levels live: built in, in a checkout, in the user's folder, or at any path.

use super::pack::Pack;
use super::{Level, Report, Seats, nearest, parse_for};
use crate::assets;
use crate::files::{self, MIB};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::io;
use std::path::{Path, PathBuf};

pub const DEFAULT: &str = "maze";
pub const MAX_BYTES: u64 = MIB;
/// These have always outranked a user's level or file of the same name. Later ones give way to it, or
/// a new release would change what a command plays.
const RESERVED: [&str; 8] = ["maze", "bubbles", "chain", "classic", "crowd", "duel", "fortress", "labyrinth"];

/// A file that goes with a level, like `mine.theme.png`, or with all those in its folder, like `theme.png`.
pub struct Extra {
    /// Paint writes .PNG. Reading the folder would find any spelling, but this is asked often.
    spellings: [&'static str; 5],
    pub max_bytes: u64,
}

pub const ART: Extra = Extra {
    spellings: ["theme.png", "theme.PNG", "Theme.png", "Theme.PNG", "THEME.PNG"],
    max_bytes: 16 * MIB,
};
pub const MUSIC: Extra = Extra {
    spellings: ["music.ogg", "music.OGG", "Music.ogg", "Music.OGG", "MUSIC.OGG"],
    max_bytes: 16 * MIB,
};
pub const EXTRAS: [&Extra; 2] = [&ART, &MUSIC];

impl Extra {
    pub fn name(&self) -> &'static str {
        self.spellings[0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    BuiltIn,
    Checkout,
    User,
    Elsewhere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// What to type to play it.
    pub name: String,
    pub origin: Origin,
    /// Within the assets for a built-in level, and otherwise on disk.
    pub path: PathBuf,
}

impl Source {
    fn named_after(path: PathBuf, origin: Origin) -> Self {
        Self { name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), origin, path }
    }

    pub fn at(path: &Path) -> Self {
        Self { name: path.display().to_string(), origin: Origin::Elsewhere, path: path.to_owned() }
    }

    fn gives_way(&self) -> bool {
        self.is_bundled() && !RESERVED.contains(&self.name.as_str())
    }

    pub fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().display().to_string()
    }

    pub fn file(&self) -> String {
        files::shown(&self.path)
    }

    /// What the window calls it. One with the default name goes by its file's.
    pub fn title(&self, level: &Level) -> String {
        let is_unnamed =
            level.name == Level::default().name && !self.stem().eq_ignore_ascii_case(&level.name);
        if is_unnamed { files::printable(self.stem()) } else { level.name.clone() }
    }

    /// As `title`, for a long list. It does not check the level, so it is quick, and serves one with mistakes.
    pub fn listed_title(&self) -> String {
        files::printable(self.title(&self.translated(self.name_only())))
    }

    /// As `listed_title`, in its author's words.
    pub fn written_title(&self) -> String {
        files::printable(self.title(&self.name_only()))
    }

    fn name_only(&self) -> Level {
        let bytes = self.read().unwrap_or_default();
        let (table, _) = toml::de::DeTable::parse_recoverable(files::text(&bytes).unwrap_or_default());
        let name = table.get_ref().get("name").and_then(|name| name.get_ref().as_str());
        name.map_or_else(Level::default, |name| Level { name: name.to_owned(), ..Level::default() })
    }

    /// The picture that takes the place of its theme's.
    pub fn own_art(&self) -> Option<PathBuf> {
        self.extra(&ART)
    }

    /// Its own, or else its folder's. Only the file's name picks it.
    pub fn extra(&self, extra: &Extra) -> Option<PathBuf> {
        let shared = extra.spellings.into_iter().map(|name| self.path.with_file_name(name));
        let mut found = self.own_extras(extra).chain(shared.filter(|path| files::is_file(path)));
        found.next().filter(|_| self.origin != Origin::BuiltIn)
    }

    /// Those that are named after it.
    pub fn own_extras(&self, extra: &Extra) -> impl Iterator<Item = PathBuf> {
        extra
            .spellings
            .into_iter()
            .map(|name| self.path.with_extension(name))
            .filter(|path| files::is_file(path))
    }

    pub fn read(&self) -> Result<Vec<u8>, Report> {
        let bytes = match self.origin {
            Origin::BuiltIn => assets::read(&self.path).map(Vec::from),
            _ => files::read_file(&self.path, MAX_BYTES),
        };
        bytes.map_err(|error| Report::about(&self.file(), error))
    }

    /// The level and any warnings about it.
    pub fn load(&self) -> Result<(Level, Report), Report> {
        self.load_for(Seats::OfFile)
    }

    pub fn load_for(&self, seats: Seats) -> Result<(Level, Report), Report> {
        parse_for(seats, &self.file(), &self.read()?)
    }

    /// What every copy of the game calls it, whether or not a user's level has taken that name.
    pub fn bundled_name(&self) -> Option<String> {
        self.is_bundled().then(|| self.name.trim_start_matches("bundled/").to_owned())
    }

    pub fn is_bundled(&self) -> bool {
        matches!(self.origin, Origin::BuiltIn | Origin::Checkout)
    }

    /// A level that is yet to be written, under a name that nothing in `folder` has.
    pub fn unused(folder: &Path, stem: &str) -> Self {
        // In any case, since the folder may be copied to macOS or Windows.
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        let taken =
            HashSet::<_>::from_iter(entries.map(|entry| entry.file_name().to_string_lossy().to_lowercase()));
        let is_free = |stem: &String| {
            let mut endings = EXTRAS.iter().map(|extra| extra.name()).chain(["toml"]);
            !stem.eq_ignore_ascii_case("pack")
                && !endings.any(|ending| taken.contains(&format!("{stem}.{ending}").to_lowercase()))
        };
        let mut stems = [stem.to_owned()].into_iter().chain((2..).map(|copy| format!("{stem}-{copy}")));
        let stem = stems.find(is_free).expect("the names never run out");
        Self::named_after(folder.join(stem + ".toml"), Origin::User)
    }

    /// A level that is yet to be written, in a file that is named after it.
    pub fn for_name(folder: &Path, name: &str) -> Self {
        Self::unused(folder, &files::stem_from(name).map_or("level".to_owned(), |stem| stem.to_lowercase()))
    }

    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    pub fn is_editable(&self) -> bool {
        !self.is_bundled() && files::archive::around(&self.path).is_none()
    }

    /// This level under the name that it is listed by, if it is listed.
    pub fn listed(&self) -> Self {
        all().into_iter().find(|listed| listed.path == self.path).unwrap_or_else(|| self.clone())
    }
}

pub fn user_folder() -> io::Result<PathBuf> {
    Ok(files::data_folder()?.join("levels"))
}

/// 2 comes before 10.
pub fn natural_order(one: &str, other: &str) -> std::cmp::Ordering {
    natord::compare_ignore_case(one, other).then_with(|| one.cmp(other))
}

/// The levels that are in no pack, then each pack's.
pub fn all() -> Vec<Source> {
    loose().into_iter().chain(super::pack::all().iter().flat_map(Pack::levels)).collect()
}

/// All but the stages of adventures. The user's come last, which in set-up is one step back from the first.
#[cfg(feature = "gui")]
pub fn for_battles() -> Vec<Source> {
    let stages = Vec::from_iter(super::pack::all().iter().flat_map(Pack::stage_levels));
    let mut sources = Vec::from_iter(all().into_iter().filter(|source| !stages.contains(source)));
    sources.sort_by_key(|source| source.origin == Origin::User);
    sources
}

pub fn in_folder(folder: &Path, origin: Origin) -> Vec<Source> {
    let paths = files::with_extension(folder, "toml").into_iter();
    let mut sources = Vec::from_iter(paths.map(|path| Source::named_after(path, origin)));
    sources.sort_by(|one, other| natural_order(&one.name, &other.name));
    sources
}

/// The default level, the other bundled ones, then the user's.
pub fn loose() -> Vec<Source> {
    let mut sources: Vec<Source> = assets::checkout()
        .into_iter()
        .flat_map(|assets| in_folder(&assets.join("levels"), Origin::Checkout))
        .collect();
    let built_in = Pack::named_after("levels".into(), Origin::BuiltIn).files();
    sources.extend(built_in.into_iter().map(|path| Source::named_after(path, Origin::BuiltIn)));
    // The sort is stable, so a checkout's copy comes first and is the one kept.
    sources.sort_by_key(|source| (source.name != DEFAULT, source.name.clone()));
    sources.dedup_by(|later, earlier| later.name == earlier.name);
    let bundled = sources.len();
    for mut source in user_folder().into_iter().flat_map(|folder| in_folder(&folder, Origin::User)) {
        // The user's are in order, so a namesake among them is the one before.
        let (theirs, own) = sources.split_at_mut(bundled);
        let namesake = theirs
            .iter_mut()
            .chain(own.last_mut())
            .find(|other| other.name.eq_ignore_ascii_case(&source.name));
        match namesake {
            Some(bundled) if bundled.gives_way() => bundled.name.insert_str(0, "bundled/"),
            Some(other) if other.name == source.name => source.name = source.path.display().to_string(),
            _ => {}
        }
        sources.push(source);
    }
    sources
}

/// Files in the levels' folders that are named like `mine.toml.txt`, as Notepad and TextEdit save them.
pub fn misnamed() -> Vec<PathBuf> {
    let folders = assets::checkout().map(|assets| assets.join("levels")).into_iter().chain(user_folder());
    folders.flat_map(|folder| misnamed_in(&folder)).collect()
}

fn misnamed_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::with_extension(folder, "txt");
    paths.retain(|path| {
        path.with_extension("").extension().is_some_and(|inner| inner.eq_ignore_ascii_case("toml"))
    });
    paths
}

/// The misnamed file that someone who typed `path` was after.
fn misnamed_for(path: &Path) -> Option<PathBuf> {
    let beside = misnamed_in(std::path::absolute(path).ok()?.parent()?);
    beside.into_iter().chain(misnamed()).find(|file| {
        let level = file.with_extension("");
        [level.file_name(), level.file_stem()].contains(&path.file_name())
    })
}

/// What `LEVEL` on the command line means: a listed name, or else a file.
pub fn find(level: &OsStr) -> Result<Source, Report> {
    let (sources, path) = (all(), Path::new(level));
    if let Some(source) =
        sources.iter().find(|source| level == source.name.as_str() && !(source.gives_way() && path.is_file()))
    {
        return Ok(source.clone());
    }
    if let Some(zip) = files::archive::around(path) {
        files::archive::files(zip).map_err(|error| Report::about(&files::shown(zip), error))?;
    }
    if path.exists() || files::is_file(path) {
        return Ok(Source::at(path));
    }
    if let Some(source) = sources.iter().find(|source| level.eq_ignore_ascii_case(&source.name)) {
        return Ok(source.clone());
    }
    if let Some(file) = misnamed_for(path) {
        let problem =
            format!("there is no such file, but there is {}; take .txt off its name", files::shown(&file));
        return Err(Report::about(&files::shown(path), problem));
    }
    let guess = nearest(&level.to_string_lossy(), sources.iter().map(|source| source.name.as_str()))
        .map(|name| format!("did you mean `{}`? ", files::escaped(name)));
    let problem = format!(
        "there is no such file or level; {}`blastmaze levels` lists the levels",
        guess.unwrap_or_default()
    );
    Err(Report::about(&files::shown(path), problem))
}
