//! Whatever happens to the file, what was painted or typed can be got back.

use super::*;
use crate::level::library::Source;
use tempfile::TempDir;

const ROOM: &str = "bots.count = 0\nmap.layout = '''\n1....\n.....\n.....\n'''\n";

pub fn opened(text: &str) -> (TempDir, OpenFile) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    fs::write(&path, text).unwrap();
    let file = OpenFile::open(&Source::at(&path), folder.path(), 1).unwrap();
    (folder, file)
}

fn painted_room() -> (TempDir, OpenFile) {
    let (folder, mut file) = opened(ROOM);
    paint(&mut file.draft, WALL, [2, 1]);
    (folder, file)
}

fn stored(file: &OpenFile) -> String {
    fs::read_to_string(&file.source.path).unwrap()
}

fn versions(file: &OpenFile) -> Vec<String> {
    file.history().versions().iter().map(|version| version.text().unwrap()).collect()
}

#[test]
fn a_change_to_the_next_row_merges_and_brings_its_line_ends() {
    let (_folder, mut file) = painted_room();
    let theirs = |text: &str| text.replace("1....", "1..+.").replace('\n', "\r\n");
    let both = theirs(file.draft.text());
    fs::write(&file.source.path, theirs(ROOM)).unwrap();
    assert_eq!((file.save(), stored(&file)), (Ok(News::Saved), both.clone()));
    assert_eq!(versions(&file), [&both, &theirs(ROOM), ROOM]);
}

#[test]
fn undoing_a_conflict_keeps_the_other_outside_changes_and_both_versions() {
    let (_folder, mut file) = painted_room();
    let (ours, theirs) = (file.draft.text().to_owned(), ROOM.replace("1....\n.....", "1...k\n+...."));
    fs::write(&file.source.path, &theirs).unwrap();
    assert_eq!((file.save(), file.draft.text()), (Ok(News::Conflict), &*theirs));
    assert!(file.draft.undo() && file.save().is_ok());
    assert_eq!(stored(&file), ours.replace("1....", "1...k"));
    assert_eq!(versions(&file), [&stored(&file), &theirs, &ours, ROOM]);
}

#[test]
fn a_draft_is_saved_with_its_own_error_or_with_a_typo_from_outside() {
    let (_folder, mut file) = painted_room();
    paint(&mut file.draft, Brush::Ground(Ground::from_char('@').unwrap()), [4, 2]);
    assert!(file.draft.error().is_some() && file.save().is_ok() && stored(&file).contains('@'));
    paint(&mut file.draft, WALL, [3, 1]);
    fs::write(&file.source.path, stored(&file) + "fuse = = 2\n").unwrap();
    assert!(file.save().is_ok() && stored(&file).contains("..##.") && stored(&file).contains("= = 2"));
    assert!(control("bombs", "fuse").step(&mut file.draft, 1).is_err());
}

#[test]
fn a_file_that_is_read_only_or_in_another_encoding_is_left_as_it_is() {
    let utf_16 = Vec::from_iter("\u{feff}seed = 1".encode_utf16().flat_map(u16::to_le_bytes));
    for (bytes, is_read_only, reason) in [(ROOM.as_bytes(), true, "read-only"), (&utf_16, false, "not UTF-8")]
    {
        let (_folder, mut file) = painted_room();
        let path = file.source.path.clone();
        fs::write(&path, bytes).unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        if is_read_only {
            fs::set_permissions(&path, permissions).unwrap();
        }
        assert!(matches!(file.save(), Ok(News::SavedApart(said)) if said.contains(reason)));
        assert!(fs::read(path).unwrap() == bytes && stored(&file).contains("..#.."));
    }
}

#[test]
fn where_the_folder_cannot_be_written_the_level_goes_among_the_users_own() {
    let (data, elsewhere) = (tempfile::tempdir().unwrap(), opened(ROOM));
    let mut file = OpenFile::open(&elsewhere.1.source, data.path(), 1).unwrap();
    // Permissions do not stop root, and a file in the folder's place stops anyone.
    file.source.path = file.source.path.join("mine.toml");
    assert!(matches!(file.save(), Ok(News::SavedApart(_))));
    assert_eq!((&file.source.path, &*stored(&file)), (&data.path().join("levels/mine.toml"), ROOM));
}

#[test]
fn a_file_that_has_gone_is_news_once_and_is_written_again() {
    let (_folder, mut file) = opened(ROOM);
    fs::remove_file(&file.source.path).unwrap();
    assert_eq!(file.take_in(file.outside_change().unwrap()), News::Lost(FileProblem::Gone));
    assert!(file.outside_change().is_none() && file.has_unsaved_work());
    assert_eq!((file.save(), &*stored(&file)), (Ok(News::Saved), ROOM));
}

#[test]
fn no_change_takes_a_file_past_the_size_that_opens() {
    let mut draft = draft(&format!("#{}\n", "x".repeat(library::MAX_BYTES as usize - 20)));
    assert!(draft.draw(&draft.sketch()).unwrap_err().contains("1 MiB"));
}

#[test]
fn unsaved_work_is_recovered_with_what_was_saved_outside_meanwhile() {
    let (folder, mut file) = painted_room();
    file.back_up();
    fs::write(&file.source.path, format!("seed = 3\n{ROOM}")).unwrap();
    let [recovery] = Recovery::all(folder.path()).try_into().unwrap();
    let mut again = OpenFile::recovered(recovery, folder.path(), 1);
    again.save().unwrap();
    assert_eq!(stored(&file), format!("seed = 3\n{}", file.draft.text()));
    assert_eq!(Recovery::all(folder.path()), []);
}

#[test]
fn save_as_takes_only_a_name_and_overwrites_nothing() {
    let (folder, mut file) = painted_room();
    ["mine", "..", "pack.toml"].iter().for_each(|name| assert!(file.save_as(name).is_err(), "{name}"));
    file.save_as("../Мой level.toml").unwrap();
    assert_eq!(file.source.path, folder.path().join("Мой-level.toml"));
    assert!(
        stored(&file).contains("..#..")
            && fs::read_to_string(folder.path().join("mine.toml")).unwrap() == ROOM
    );
}

#[test]
fn a_bundled_level_is_opened_as_a_copy_that_has_no_file_until_it_is_saved() {
    let (folder, duel) = (tempfile::tempdir().unwrap(), library::find("duel".as_ref()).unwrap());
    let [mut first, mut second] = [(); 2].map(|()| OpenFile::open(&duel, folder.path(), 1).unwrap());
    assert_eq!(first.draft.text().replacen("My ", "", 1).as_bytes(), duel.read().unwrap());
    assert!(!first.source.path.exists() && !first.has_unsaved_work());
    assert!(first.save().is_ok() && second.save().is_ok());
    assert!(first.source.path.ends_with("my-duel.toml") && second.source.path.ends_with("my-duel-2.toml"));
}
