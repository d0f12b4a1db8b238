//! Imports run one way: down the tables in docs/architecture.md, and back up the list of screens.

use std::fs;
use std::path::{Path, PathBuf};

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

/// The first column of the table with this heading, from the top.
fn documented(heading: &str) -> Vec<String> {
    let doc = read("docs/architecture.md");
    let rows = doc.lines().skip_while(|line| !line.starts_with(heading)).skip(2);
    rows.take_while(|line| line.starts_with('|'))
        .map(|row| row.split('`').nth(1).unwrap().to_owned())
        .collect()
}

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        _ if path.file_stem().unwrap() == "tests" => Vec::new(),
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// Adds each path in the tree that `text` starts with, and returns the text after it.
fn expand<'a>(text: &'a str, mut path: Vec<&'a str>, paths: &mut Vec<Vec<&'a str>>) -> &'a str {
    if let Some(mut rest) = text.strip_prefix('{') {
        while !rest.starts_with('}') {
            rest = expand(rest.trim_start_matches(',').trim_start(), path.clone(), paths);
            rest = &rest[rest.find([',', '}']).unwrap()..];
        }
        return &rest[1..];
    }
    let (name, rest) = text.split_at(text.find(|next: char| !next.is_alphanumeric() && next != '_').unwrap());
    match name {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        _ => path.push(name),
    }
    match rest.strip_prefix("::") {
        Some(rest) => expand(rest, path, paths),
        None => {
            paths.push(path);
            rest
        }
    }
}

/// What the modules in `parent` use that is earlier in `order` than themselves.
fn upward_imports(parent: &[&str], order: &[String]) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let place = |path: &[&str]| {
        order.iter().position(|name| path.strip_prefix(parent).and_then(<[_]>::first) == Some(&name.as_str()))
    };
    let mut found = Vec::new();
    for file in sources(&root.join(parent.join("/"))) {
        let (text, name) = (read(&file), file.strip_prefix(&root).unwrap().with_extension(""));
        let module = Vec::from_iter(
            name.iter().map(|part| part.to_str().unwrap()).filter(|part| !["mod", "main"].contains(part)),
        );
        if module == parent {
            continue;
        }
        let own = place(&module).unwrap_or_else(|| panic!("{module:?} has no place in {order:?}"));
        let mut paths = Vec::new();
        for (start, _) in text.match_indices("crate::").chain(text.match_indices("super::")) {
            if !text[..start].ends_with("::") {
                expand(&text[start..], module.clone(), &mut paths);
            }
        }
        let upward = paths.iter().filter(|path| place(path).is_some_and(|theirs| theirs < own));
        found.extend(upward.map(|path| format!("{} uses {}", module.join("::"), path.join("::"))));
    }
    found
}

#[test]
fn each_module_uses_only_those_below_it() {
    let screens = read("src/ui/screens/mod.rs");
    let screens = screens.lines().rev().filter_map(|line| line.trim().strip_suffix("::plugin,"));
    for (parent, mut order) in [
        (&[][..], documented("| Module |")),
        (&["ui"], documented("| In `ui` |")),
        (&["ui", "screens"], screens.map(str::to_owned).collect()),
    ] {
        assert_eq!(upward_imports(parent, &order), [""; 0]);
        order.reverse();
        assert!(!upward_imports(parent, &order).is_empty(), "no imports were seen in {parent:?}");
    }
}
