//! Packs as zips, from the command line.

use crate::{Home, err, json, out};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

const STAGE: &[u8] = b"map.layout = '1..='\nbots.count = 0\nround.goal = 'exit'\n";
const JUNK: &[u8] = b"\0\x05\x16\x07\xff";
/// Where fields are in an entry of a zip's directory.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const SIZE: usize = 24;

fn zip<Name: ToString>(files: impl IntoIterator<Item = (Name, &'static [u8])>) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// With this field changed in each entry of its directory.
fn with_field(mut zip: Vec<u8>, field: usize, bytes: &[u8]) -> Vec<u8> {
    for entry in Vec::from_iter((0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02"))) {
        zip[entry + field..][..bytes.len()].copy_from_slice(bytes);
    }
    zip
}

fn names_in(home: &Home, zip: &str) -> Vec<String> {
    let archive = ZipArchive::new(std::fs::File::open(home.path(zip)).unwrap()).unwrap();
    archive.file_names().map(str::to_owned).collect()
}

#[test]
fn a_pack_goes_out_as_a_zip_that_every_command_takes() {
    let home = Home::new();
    home.write("mine/pack.toml", "stages = ['one']");
    ["one.toml", "two.toml", "notes.txt"].iter().for_each(|name| home.write(&format!("mine/{name}"), STAGE));
    home.run("new mine/theme.png").success();
    #[cfg(unix)]
    std::os::unix::fs::symlink(home.path("mine/one.toml"), home.path("mine/link.toml")).unwrap();
    home.run("new gift.zip --from mine").success();
    assert_eq!(names_in(&home, "gift.zip"), ["one.toml", "pack.toml", "theme.png", "two.toml"]);
    assert!(err(&home.run("new gift.zip --from mine").code(1)).contains("already exists"));
    assert!(err(&home.run("new other.zip").code(1)).contains("--from PACK"));

    let checked = home.run("check gift.zip").success();
    assert_eq!((&*out(&checked), &*err(&checked)), ("ok: gift (levels: 2, stages: 1)\n", ""));
    let first = json(home.run("levels gift.zip --json"))[0]["name"].as_str().unwrap().to_owned();
    assert_eq!(out(&home.run(&format!("map {first}")).success()), "1..=\n");
    assert_eq!(json(home.run(&format!("arena {first} --rounds 2 --json")))["bots"][0]["wins"], 2);
    assert!(err(&home.run("map gift.zip").code(1)).contains("is a pack, not a level"));
}

#[cfg(unix)]
#[test]
fn a_pack_that_would_not_arrive_whole_is_not_zipped() {
    let home = Home::new();
    home.write("odd/1: Start.toml", STAGE);
    assert!(err(&home.run("new odd.zip --from odd").code(1)).contains("rename 1: Start.toml"));
    home.write("linked/pack.toml", "stages = ['one']");
    std::os::unix::fs::symlink(home.path("odd/1: Start.toml"), home.path("linked/one.toml")).unwrap();
    assert!(err(&home.run("new linked.zip --from linked").code(1)).contains("is a link"));
}

#[test]
fn a_bundled_pack_is_zipped_whole() {
    let home = Home::new();
    for pack in ["adventure", "examples"] {
        home.run(&format!("new my-{pack}.zip --from {pack}")).success();
        let checked = |name: &str| out(&home.run(&format!("check {name}")).success());
        assert_eq!(checked(&format!("my-{pack}.zip")), checked(pack));
    }
}

#[test]
fn a_zip_comes_in_however_it_was_wrapped() {
    let (home, manifest) = (Home::new(), "stages = ['caf\u{e9}']".as_bytes());
    let from_macos = zip([
        ("Gift/", &b""[..]),
        ("Gift/cafe\u{301}.toml", STAGE),
        ("Gift/pack.toml", manifest),
        ("Gift/.DS_Store", JUNK),
        ("Gift/._pack.toml", JUNK),
        ("__MACOSX/Gift/._pack.toml", JUNK),
    ]);
    let from_windows = zip([
        ("Desktop\\Gift\\caf\u{e9}.TOML", STAGE),
        ("Desktop\\Gift\\Pack.toml", manifest),
        ("Desktop\\Gift\\old\\draft.toml", JUNK),
    ]);
    let flat = zip([("./caf\u{e9}.toml", STAGE), ("./pack.toml", manifest)]);
    for bytes in [with_field(from_macos, FLAGS, &[0, 0]), from_windows, flat] {
        home.write("Gift.ZIP", bytes);
        assert_eq!(out(&home.run("check Gift.ZIP").success()), "ok: Gift (levels: 1, stages: 1)\n");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_zip_in_the_levels_folder_is_listed_and_a_broken_one_is_named() {
    let home = Home::new();
    home.write(".local/share/blastmaze/levels/trail.zip", zip([("inner/one.toml", STAGE)]));
    home.write(".local/share/blastmaze/levels/half.zip", b"PK\x03\x04");
    let listed = home.run("levels").success();
    assert!(out(&listed).contains("trail.zip/one ") && err(&listed).contains("half.zip is not listed"));
    for line in ["check trail", "check trail.zip", "map trail.zip/one"] {
        home.run(line).success();
    }
}

#[test]
fn a_link_in_a_zip_is_left_out() {
    let (home, mut writer) = (Home::new(), ZipWriter::new(Cursor::new(Vec::new())));
    writer.add_symlink("link.toml", "../outside.toml", SimpleFileOptions::default()).unwrap();
    writer.start_file("one.toml", SimpleFileOptions::default()).unwrap();
    home.write("gift.zip", writer.finish().unwrap().into_inner());
    home.run("new again.zip --from gift.zip").success();
    assert_eq!(names_in(&home, "again.zip"), ["one.toml"]);
}

#[test]
fn a_zip_that_cannot_be_used_says_why() {
    let (home, sound) = (Home::new(), zip([("one.toml", STAGE)]));
    let outside =
        ["../one.toml", "in\\..\\..\\one.toml", "/one.toml", "C:one.toml"].map(|name| zip([(name, STAGE)]));
    let others = [
        (sound[..sound.len() / 2].to_vec(), "the zip is damaged"),
        (with_field(sound.clone(), CHECKSUM, &[0; 4]), "the zip is damaged"),
        (with_field(sound.clone(), SIZE, &5_u32.to_le_bytes()), "not the size that its header gives"),
        (with_field(sound.clone(), SIZE, &(257_u32 << 20).to_le_bytes()), "256 MiB in all"),
        (zip((0..1001).map(|number| (format!("{number}.toml"), STAGE))), "at most 1000 files"),
        (with_field(sound.clone(), FLAGS, &[1, 0]), "has a password"),
        (with_field(sound, METHOD, &[14, 0]), "not compressed with Deflate"),
        (zip([("photo.jpg", JUNK)]), "no .toml levels"),
        (zip([("a/one.toml", STAGE), ("b/one.toml", STAGE)]), "several packs"),
        (zip([("one.toml", STAGE), ("./one.toml", STAGE)]), "two files called"),
    ];
    for (bytes, problem) in outside.map(|bytes| (bytes, "leads out of the zip")).into_iter().chain(others) {
        home.write("gift.zip", bytes);
        let said = err(&home.run("check gift.zip").code(1));
        assert!(said.contains("gift.zip") && said.contains(problem), "{problem}: {said}");
    }
}

#[test]
fn music_goes_into_a_zip_and_check_warns_of_any_that_is_damaged() {
    let home = Home::new();
    ["one", "two"].iter().for_each(|name| home.write(&format!("mine/{name}.toml"), STAGE));
    home.write("mine/music.ogg", include_bytes!("../../assets/sounds/medal.ogg"));
    home.write("mine/two.music.ogg", JUNK);
    home.run("new gift.zip --from mine").success();
    assert_eq!(names_in(&home, "gift.zip"), ["music.ogg", "one.toml", "two.music.ogg", "two.toml"]);
    let said = err(&home.run("check gift.zip").success());
    assert!(said.contains("two.music.ogg is not used: it is damaged") && said.lines().count() == 1, "{said}");
}
