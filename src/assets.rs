//! The game's own files: a checkout's assets/ if there is one, else the copy in the binary.

use include_dir::{Dir, include_dir};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, io};

pub static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets");

static CHECKOUT: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let is_checkout = |folder: &&Path| {
        fs::read_to_string(folder.join("Cargo.toml"))
            .is_ok_and(|manifest| manifest.contains("name = \"blastmaze\""))
    };
    let starts = [
        env::current_dir().ok(),
        env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
        env::current_exe().ok(),
    ];
    starts
        .iter()
        .flatten()
        .flat_map(|start| start.ancestors())
        .find(is_checkout)
        .map(|folder| folder.join("assets"))
});

/// The assets folder of the checkout that the game is run from.
pub fn checkout() -> Option<&'static Path> {
    CHECKOUT.as_deref()
}

pub fn read(path: &Path) -> io::Result<Cow<'static, [u8]>> {
    match checkout().map(|folder| folder.join(path)).filter(|file| file.exists()) {
        Some(file) => fs::read(file).map(Cow::Owned),
        None => BUILT_IN
            .get_file(path)
            .map(|file| file.contents().into())
            .ok_or_else(|| io::ErrorKind::NotFound.into()),
    }
}
