//! Packs: folders of levels, or zips of them. One whose `pack.toml` lists stages is an adventure.

pub use super::manifest::Manifest;

use super::diagnostic::Diagnostics;
use super::library::{Origin, Source, natural_order};
use super::{Report, nearest};
use crate::assets;
use crate::files::{self, archive};
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

pub const MANIFEST: &str = "pack.toml";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pack {
    /// What to type for it, and what its levels' names begin with.
    pub name: String,
    pub origin: Origin,
    /// The folder or the zip that holds it.
    pub folder: PathBuf,
}

impl Pack {
    pub fn at(folder: &Path) -> Self {
        let name = folder.components().as_path().display().to_string();
        Self { name, origin: Origin::Elsewhere, folder: folder.to_owned() }
    }

    pub fn named_after(folder: PathBuf, origin: Origin) -> Self {
        Self { name: folder.file_name().unwrap_or_default().display().to_string(), origin, folder }
    }

    /// Its folder's name, or its zip's without the extension.
    pub fn stem(&self) -> String {
        // The folder may have been given as `.`.
        let folder = std::path::absolute(&self.folder).unwrap_or_default();
        let name = if self.is_zip() { folder.file_stem() } else { folder.file_name() };
        name.unwrap_or_default().display().to_string()
    }

    pub fn is_zip(&self) -> bool {
        archive::is_zip(&self.folder)
    }

    pub fn is_bundled(&self) -> bool {
        matches!(self.origin, Origin::BuiltIn | Origin::Checkout)
    }

    pub fn is_editable(&self) -> bool {
        !self.is_bundled() && !self.is_zip()
    }

    /// Reads a zip to its end, so that any damage is found before play begins.
    pub fn verify(&self) -> Result<(), Report> {
        if self.is_zip() { archive::verify(&self.folder).map_err(|error| self.report(error)) } else { Ok(()) }
    }

    fn report(&self, error: std::io::Error) -> Report {
        Report::about(&files::shown(&self.folder), error)
    }

    pub fn manifest_path(&self) -> Option<PathBuf> {
        self.files().into_iter().find(|path| is_manifest(path))
    }

    /// What progress is stored under. It stays the same if a user's pack takes a bundled one's name,
    /// or a pack elsewhere is played from another folder.
    pub fn key(&self) -> String {
        let own_name = self.folder.file_name().unwrap_or_default().display();
        match self.origin {
            Origin::BuiltIn | Origin::Checkout => format!("bundled/{own_name}"),
            Origin::User => self.name.clone(),
            Origin::Elsewhere => {
                self.folder.canonicalize().unwrap_or(self.folder.clone()).display().to_string()
            }
        }
    }

    pub(super) fn files(&self) -> Vec<PathBuf> {
        self.files_with("toml")
    }

    pub(super) fn files_with(&self, extension: &str) -> Vec<PathBuf> {
        match self.origin {
            Origin::BuiltIn => {
                let files =
                    assets::BUILT_IN.get_dir(&self.folder).into_iter().flat_map(|folder| folder.files());
                let paths = files.map(|file| file.path().to_owned());
                paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
            }
            _ => files::with_extension(&self.folder, extension),
        }
    }

    pub fn source(&self, path: PathBuf) -> Source {
        let name = match self.origin {
            Origin::Elsewhere => path.display().to_string(),
            _ => format!("{}/{}", self.name, path.file_stem().unwrap_or_default().display()),
        };
        Source { name, origin: self.origin, path }
    }

    pub fn levels(&self) -> Vec<Source> {
        let files = self.files().into_iter().filter(|path| !is_manifest(path));
        let mut levels = Vec::from_iter(files.map(|path| self.source(path)));
        levels.sort_by(|one, other| natural_order(&one.name, &other.name));
        levels
    }

    /// A pack without the file has the defaults.
    pub fn manifest(&self) -> Result<Manifest, Report> {
        self.checked_manifest().map(|(manifest, _)| manifest)
    }

    /// With any warnings about it.
    pub fn checked_manifest(&self) -> Result<(Manifest, Report), Report> {
        let (mut manifest, mut warnings) = (Manifest::default(), Report::default());
        if self.is_zip() {
            archive::files(&self.folder).map_err(|error| self.report(error))?;
        }
        if let Some(source) = self.manifest_path().map(|path| self.source(path)) {
            let (bytes, mut found) = (source.read()?, Diagnostics::default());
            let text = files::text(&bytes).map_err(|error| Report::about(&source.file(), error))?;
            manifest = Manifest::read(text, &mut found);
            self.drop_repeats(&mut manifest, &mut found);
            if found.errors() > 0 {
                return Err(found.report(&source.file(), text));
            }
            warnings = found.report(&source.file(), text);
        }
        if manifest.name.trim().is_empty() {
            manifest.name = self.stem();
        }
        Ok((manifest, warnings))
    }

    /// A stage has one record, so passing it would pass each place where it is listed.
    fn drop_repeats(&self, manifest: &mut Manifest, found: &mut Diagnostics) {
        let stages = self.stages(manifest);
        let mut repeats = stages.iter().enumerate().map(|(place, (name, source))| {
            stages[..place].iter().any(|(_, earlier)| earlier == source).then(|| {
                let problem =
                    format!("the stage \"{}\" is listed twice, and counts once", files::escaped(name));
                found.warn(None, problem, "to play a level twice, list a copy of its file");
            })
        });
        manifest.stages.retain(|_| repeats.next().flatten().is_none());
    }

    /// Each name in `stages`, with its level or why there is none. A name is only ever compared with
    /// those of the folder's files, so it cannot reach outside.
    pub fn stages(&self, manifest: &Manifest) -> Vec<(String, Result<Source, Report>)> {
        let levels = self.levels();
        // macOS stores the accent of an é apart from its letter, and a text editor does not.
        let stems = Vec::from_iter(levels.iter().map(|level| String::from_iter(level.stem().nfc())));
        let find = |name: &str| {
            let name = &String::from_iter(name.nfc());
            let exact = stems.iter().position(|stem| stem == name);
            let found = exact.or_else(|| stems.iter().position(|stem| stem.eq_ignore_ascii_case(name)));
            found.map(|index| levels[index].clone()).ok_or_else(|| {
                let guess = nearest(name, stems.iter().map(AsRef::as_ref))
                    .map(|stem| format!("; did you mean \"{}\"?", files::escaped(stem)));
                let problem = format!(
                    "the stage \"{}\" has no level in this folder{}",
                    files::escaped(name),
                    guess.unwrap_or_default()
                );
                Report::about(&files::shown(&self.folder.join(MANIFEST)), problem)
            })
        };
        let names = manifest.stages.iter().map(|name| name.strip_suffix(".toml").unwrap_or(name));
        names.map(|name| (name.to_owned(), find(name))).collect()
    }

    /// Those of its stages that have a level, in order. A broken manifest lists none.
    pub fn stage_levels(&self) -> Vec<Source> {
        let stages = self.manifest().map(|manifest| self.stages(&manifest)).unwrap_or_default();
        stages.into_iter().filter_map(|(_, source)| source.ok()).collect()
    }
}

pub fn is_manifest(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(MANIFEST))
}

fn subfolders(parent: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = std::fs::read_dir(parent).into_iter().flatten().flatten().map(|entry| entry.path());
    entries.filter(|path| path.is_dir() && !files::is_hidden(path))
}

/// `folder` if it has levels or a manifest, and otherwise those in it that do: unpacking often adds a folder.
fn with_levels(folder: &Path) -> Vec<PathBuf> {
    let has_levels = |folder: &PathBuf| !files::with_extension(folder, "toml").is_empty();
    let own = Vec::from_iter([folder.to_owned()].into_iter().filter(has_levels));
    if own.is_empty() { subfolders(folder).filter(has_levels).collect() } else { own }
}

/// The packs in `parent`. One that is a folder down goes by both folders' names, unless they are the same.
pub fn under(parent: &Path, origin: Origin) -> Vec<Pack> {
    let zips = files::with_extension(parent, "zip").into_iter();
    let mut packs = Vec::from_iter(zips.map(|zip| Pack::named_after(zip, origin)));
    for outer in subfolders(parent).map(|folder| Pack::named_after(folder, origin)) {
        let folders = with_levels(&outer.folder);
        packs.extend(folders.iter().map(|folder| {
            let inner = Pack::named_after(folder.clone(), origin);
            let name = if inner.name == outer.name {
                inner.name.clone()
            } else {
                format!("{}/{}", outer.name, inner.name)
            };
            Pack { name, ..inner }
        }));
    }
    packs.sort_by(|one, other| natural_order(&one.name, &other.name));
    packs
}

/// The bundled packs, then the user's. A bundled one gives way to its namesake.
pub fn all() -> Vec<Pack> {
    let mut packs = Vec::from_iter(
        assets::checkout().into_iter().flat_map(|assets| under(&assets.join("levels"), Origin::Checkout)),
    );
    let built_in = assets::BUILT_IN.get_dir("levels").into_iter().flat_map(|folder| folder.dirs());
    packs.extend(built_in.map(|folder| Pack::named_after(folder.path().to_owned(), Origin::BuiltIn)));
    // The sort is stable, so a checkout's copy comes first and is the one kept.
    packs.sort_by(|one, other| natural_order(&one.name, &other.name));
    packs.dedup_by(|later, earlier| later.name == earlier.name);
    let own = super::library::user_folder().map_or(Vec::new(), |folder| under(&folder, Origin::User));
    for pack in
        packs.iter_mut().filter(|pack| own.iter().any(|own| own.name.eq_ignore_ascii_case(&pack.name)))
    {
        pack.name.insert_str(0, "bundled/");
    }
    packs.into_iter().chain(own).collect()
}

/// What a name on the command line means, if it is no level's: a folder, a zip, its `pack.toml`, or a listed pack.
pub fn find(name: &std::ffi::OsStr) -> Option<Pack> {
    // A level may be called pack.toml too, but no level lists stages.
    let is_adventure = |pack: &Pack| pack.manifest().is_ok_and(|manifest| !manifest.stages.is_empty());
    let folder = Path::new(".").join(name).parent().filter(|_| is_manifest(Path::new(name))).map(in_folder);
    if let Some(pack) = folder.filter(is_adventure) {
        return Some(pack);
    }
    let is_pack = |path: &Path| path.is_dir() || archive::is_zip(path);
    if super::library::find(name).is_ok_and(|source| !is_pack(&source.path)) {
        return None;
    }
    let (path, packs) = (Path::new(name), all());
    if is_pack(path) {
        return Some(in_folder(path));
    }
    let by_stem = || packs.iter().find(|pack| pack.is_zip() && name.eq_ignore_ascii_case(pack.stem()));
    packs.iter().find(|pack| name.eq_ignore_ascii_case(&pack.name)).or_else(by_stem).cloned()
}

/// The listed pack that is in this folder or zip, or else one of its own.
pub fn in_folder(folder: &Path) -> Pack {
    let inner = with_levels(folder);
    let folder = if let [only] = &inner[..] { only } else { folder };
    let real = folder.canonicalize().ok();
    let is_it = |pack: &Pack| {
        pack.origin != Origin::BuiltIn && real.is_some() && pack.folder.canonicalize().ok() == real
    };
    all().into_iter().find(is_it).unwrap_or_else(|| Pack::at(folder))
}

/// The adventure that `source` is a stage of, and its name there.
pub fn of_stage(source: &Source) -> Option<(Pack, String)> {
    let pack = match source.origin {
        Origin::BuiltIn => all().into_iter().find(|pack| source.path.parent() == Some(&pack.folder))?,
        _ => in_folder(std::path::absolute(&source.path).ok()?.parent()?),
    };
    let is_it = |level: &Source| level.path.file_name() == source.path.file_name();
    let (name, _) =
        pack.stages(&pack.manifest().ok()?).into_iter().find(|(_, level)| level.as_ref().is_ok_and(is_it))?;
    Some((pack, name))
}
