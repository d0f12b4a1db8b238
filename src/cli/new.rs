//! `blastmaze new`.

use super::{Outcome, failure, find_pack, load, print};
use crate::files;
use crate::language;
use crate::level::{Theme, bundle, template};
use crate::picture::sheets::Sheet;
use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Arguments {
    /// Where to write it. An existing file is never overwritten
    file: PathBuf,
    /// Start from this level's settings. For a FILE like mine.zip, the pack to put in it, and for one like de.ftl, the pack to translate
    #[arg(long, value_name = "LEVEL")]
    from: Option<OsString>,
    /// Write this theme's picture to paint over, instead of a level. Name it like mine.theme.png
    #[arg(long, value_name = "THEME", conflicts_with = "from", ignore_case = true)]
    sheet: Option<Theme>,
}

pub fn run(arguments: &Arguments) -> Outcome {
    let file = files::escaped(arguments.file.display());
    let is_named =
        |extension| arguments.file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    if is_named("zip") {
        return write_zip(arguments);
    }
    if is_named("ftl") {
        return write_translation(arguments);
    }
    if arguments.sheet.is_some() && is_named("toml") {
        return Err(failure(format_args!(
            "--sheet writes a picture; name it like mine.theme.png, not {file}"
        )));
    }
    if is_named(crate::replay::EXTENSION) || crate::level::pack::is_manifest(&arguments.file) {
        return Err(failure(format_args!(
            "the game would not take {file} for a level; name it like mine.toml"
        )));
    }
    let level = arguments.from.as_deref().map(load).transpose()?.unwrap_or_default();
    let sheet = arguments.sheet.or(is_named("png").then_some(level.theme));
    let contents = match sheet {
        Some(theme) => crate::assets::read(Sheet::Theme(theme).path().as_ref()).map_err(failure)?.into(),
        None => template(&level).into_bytes(),
    };
    write(&arguments.file, &contents)?;
    if sheet.is_some() {
        return print(format_args!(
            "Wrote {file}. A level NAME.toml uses the NAME.theme.png beside it, or else its folder's theme.png."
        ));
    }
    // A bare word could be a bundled level's name, or a command's.
    let is_bare = arguments.file.extension().is_none() && arguments.file.components().count() == 1;
    let typed = format!("{}{file}", if is_bare { "./" } else { "" });
    let typed = if typed.contains(' ') { format!("\"{typed}\"") } else { typed };
    print(format_args!("Wrote {file}. Play it with `blastmaze {typed}`, and edit it while you play."))
}

fn write_zip(arguments: &Arguments) -> Outcome {
    let file = files::escaped(arguments.file.display());
    let from =
        arguments.from.as_deref().ok_or_else(|| failure("a zip holds a pack; name one with --from PACK"))?;
    let pack = find_pack(from)?;
    pack.manifest()?;
    let zip = bundle::zipped(&pack).map_err(|error| failure(format_args!("cannot write {file}: {error}")))?;
    write(&arguments.file, &zip)?;
    print(format_args!("Wrote {file}. Whoever gets it can drop it on the game's window, as it is."))
}

/// A pack's words, or else the window's, which are in the file's language if that is bundled.
fn write_translation(arguments: &Arguments) -> Outcome {
    let file = files::escaped(arguments.file.display());
    let stem = arguments.file.file_stem().unwrap_or_default().to_string_lossy();
    let Ok(language::Choice::Fixed(tag)) = stem.parse() else {
        return Err(failure(format_args!(
            "a translation is named for its language, like pl.ftl, and not {file}"
        )));
    };
    let (words, folder) = match arguments.from.as_deref().map(find_pack).transpose()? {
        Some(pack) => (pack.to_translate().into_bytes(), "the pack's folder".to_owned()),
        None => {
            let words = language::bundled_file(&tag).or_else(|| language::bundled_file(&language::english()));
            let folder = files::data_folder().map_err(failure)?.join("languages");
            (words.unwrap_or_default().into(), files::shown(&folder))
        }
    };
    write(&arguments.file, &words)?;
    print(format_args!("Wrote {file}. Translate it, and put it in {folder} as {tag}.ftl."))
}

fn write(path: &Path, contents: &[u8]) -> Outcome {
    let file = files::escaped(path.display());
    files::write_new(path, contents).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists if path.exists() => {
            failure(format_args!("{file} already exists; choose another name"))
        }
        _ => failure(format_args!("cannot write {file}: {error}")),
    })
}
