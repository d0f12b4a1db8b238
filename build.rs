//! Turns each sprite sheet's `.cells` file into a module of constants, so that the game cannot name a
//! sprite that was not drawn, or look for one in the wrong place. On Windows it also gives the program its icon.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // The assets are built into the binary, so a change to any of them must rebuild it.
    println!("cargo::rerun-if-changed=assets");
    #[cfg(windows)]
    add_icon()?;
    let mut paths: Vec<PathBuf> =
        fs::read_dir("assets/sprites")?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "cells"));
    paths.sort();
    let modules: String = paths.iter().map(|path| module(path)).collect::<Result<_, _>>()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("cells.rs"), modules)?)
}

#[cfg(windows)]
fn add_icon() -> std::io::Result<()> {
    const ICON: &str = "packaging/blastmaze.ico";
    // The published crate has no icon, and Windows may be building for another system.
    if !Path::new(ICON).exists() || env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    println!("cargo::rerun-if-changed={ICON}");
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Blastmaze")
        .set("FileDescription", "Blastmaze")
        .compile()
}

fn module(path: &Path) -> Result<String, Box<dyn Error>> {
    let sheet = path.file_stem().unwrap_or_default().display();
    let mut code = format!("pub mod {sheet} {{ use super::{{Cells, Frames}};\n");
    for line in fs::read_to_string(path)?.to_uppercase().lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["CELLS", width, height, columns, rows, top] => writeln!(
                code,
                "pub const CELLS: Cells = Cells {{ size: [{width}, {height}], columns: {columns}, rows: {rows}, top: {top} }};"
            )?,
            ["SPRITE", name, first, count] => {
                writeln!(code, "pub const {name}: Frames = Frames {{ first: {first}, count: {count} }};")?
            }
            _ => {
                return Err(format!(
                    "{} has a line that scripts/assets did not write: {line}",
                    path.display()
                )
                .into());
            }
        }
    }
    Ok(code + "}\n")
}
