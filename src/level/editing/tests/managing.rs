//! Whatever is done to a level's file, all that belongs to it goes along and nothing is overwritten.

use crate::level::editing::managing::{add_to_pack, duplicate, rename};
use crate::level::editing::trash::{Deleted, delete};
use crate::level::editing::{History, OpenFile, VersionKind, packs};
use crate::level::library::{self, Origin, Source};
use crate::level::pack::{self, Pack};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const STAGE: &str = "# Mine\nname = 'Two'\nmap.layout = '1..='\nbots.count = 0\nround.goal = 'exit'\n";

/// A pack of three stages, and its second, which has a picture, music and a history.
fn trail() -> (TempDir, Pack, Source) {
    let data = tempfile::tempdir().unwrap();
    let pack = Pack::named_after(data.path().join("levels/trail"), Origin::User);
    let files = [
        ("pack.toml", "stages = ['one', 'Two.toml', 'three']"),
        ("one.toml", STAGE),
        ("two.toml", STAGE),
        ("three.toml", STAGE),
        ("two.theme.PNG", "art"),
        ("two.music.ogg", "music"),
    ];
    for (name, text) in files {
        crate::files::write(&pack.folder.join(name), text.as_bytes()).unwrap();
    }
    let level = pack.stage_levels().remove(1);
    History::of(&level.path, data.path()).keep("first", VersionKind::Saved).unwrap();
    (data, pack, level)
}

fn stages(pack: &Pack) -> Vec<String> {
    pack.stages(&pack.manifest().unwrap()).into_iter().map(|(_, level)| level.unwrap().stem()).collect()
}

fn extras(level: &Source) -> [String; 2] {
    library::EXTRAS.map(|extra| fs::read_to_string(level.extra(extra).unwrap()).unwrap())
}

#[track_caller]
fn assert_whole(level: &Source, data: &Path) {
    assert_eq!(extras(level), ["art", "music"]);
    assert_eq!(History::of(&level.path, data).versions().last().unwrap().text().unwrap(), "first");
}

#[test]
fn a_renamed_level_keeps_its_place_and_takes_no_other_files_name() {
    let (data, pack, mut level) = trail();
    fs::write(pack.folder.join("Lake.music.ogg"), "another").unwrap();
    for (name, stem) in [
        ("../../One", "one-2"),
        ("Lake", "lake-2"),
        ("NUL", "nul_"),
        ("Pack", "pack-2"),
        ("pack 2", "pack-2"),
    ] {
        level = rename(&level, Some(&pack), name, data.path()).unwrap();
        assert_eq!(stages(&pack), ["one", stem, "three"]);
        assert_eq!(level.listed_title(), name);
        assert_whole(&level, data.path());
    }
    assert!(rename(&level, Some(&pack), "?!", data.path()).is_err());
    assert_eq!(fs::read_dir(&pack.folder).unwrap().count(), 7);
}

#[test]
fn a_level_stays_where_it_is_if_its_manifest_cannot_be_changed() {
    let (data, pack, level) = trail();
    let manifest = pack.manifest_path().unwrap();
    let mut permissions = manifest.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(manifest, permissions).unwrap();
    assert!(delete(&level, Some(&pack), data.path()).unwrap_err().to_string().contains("read-only"));
    assert!(stages(&pack) == ["one", "two", "three"] && Deleted::all(data.path()).is_empty());
    assert_whole(&level, data.path());
}

#[test]
fn a_copy_of_a_stage_is_the_next_stage() {
    let (_data, pack, level) = trail();
    let copies = [(); 2].map(|()| duplicate(&level, &pack.folder, Some(&pack)).unwrap());
    assert_eq!(stages(&pack), ["one", "two", "two-copy-2", "two-copy", "three"]);
    assert_eq!((&*copies[0].listed_title(), extras(&copies[0])), ("Two copy", extras(&level)));
}

#[test]
fn a_deleted_level_comes_back_to_its_place_beside_one_that_took_its_name() {
    let (data, pack, level) = trail();
    delete(&level, Some(&pack), data.path()).unwrap();
    assert!(stages(&pack) == ["one", "three"] && fs::read_dir(&pack.folder).unwrap().count() == 3);
    fs::write(&level.path, "# Another").unwrap();
    let restored = Deleted::all(data.path())[0].restore(data.path()).unwrap();
    assert_eq!(stages(&pack), ["one", "two-2", "three"]);
    assert_eq!([level.read(), restored.read()].map(Result::unwrap), [b"# Another", STAGE.as_bytes()]);
    assert_whole(&restored, data.path());
    assert_eq!(Deleted::all(data.path()), []);
}

#[test]
fn a_level_moves_to_another_pack_with_the_music_of_its_old_one_and_a_bundled_level_is_copied() {
    let (data, pack, level) = trail();
    fs::rename(pack.folder.join("two.music.ogg"), pack.folder.join("music.ogg")).unwrap();
    fs::write(pack.folder.join("theme.png"), "the pack's").unwrap();
    let (other, duel) = (packs::create(data.path()).unwrap(), library::find("duel".as_ref()).unwrap());
    assert!(add_to_pack(&duel, None, &other, data.path()).unwrap().read() == duel.read());
    assert_whole(&add_to_pack(&level, Some(&pack), &other, data.path()).unwrap(), data.path());
    assert!(stages(&pack) == ["one", "three"] && stages(&other) == ["two"] && !level.path.exists());
}

#[test]
fn a_bundled_pack_is_never_changed() {
    let bundled = pack::all().remove(0);
    assert!(packs::add_stage(&bundled).is_err() && packs::set(&bundled, "name", &"Mine".into()).is_err());
}

#[test]
fn a_new_levels_file_is_named_after_it() {
    let data = tempfile::tempdir().unwrap();
    let mut file = OpenFile::blank(data.path(), 1);
    file.draft.set(&["name"], &"The Ice/Cave".into()).unwrap();
    file.save().unwrap();
    assert_eq!(file.source.path, data.path().join("levels/the-ice-cave.toml"));
}
