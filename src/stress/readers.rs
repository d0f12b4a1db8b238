//! Each reader of users' files and of the network as a fuzzer's target, with the inputs that it starts from.

use super::peers;
use crate::ai::outside::parse_answer;
use crate::assets;
use crate::cli::explain;
use crate::files;
use crate::game::{Deal, Headless, Lineup};
use crate::language;
use crate::level::editing::{Brush, Draft};
use crate::level::{self, library, pack};
use crate::net::simulation::Way;
use crate::replay::{self, Replay};
use crate::rules::generate::Symmetry;
use crate::rules::{SECOND, Terrain, Tile};
use std::path::Path;
#[cfg(feature = "gui")]
use {crate::files::salvage::Salvage, crate::ui::preferences, serde_json::Value};

struct Reader {
    name: &'static str,
    /// Puts what it read to use, and returns whether it was accepted.
    read: fn(&[u8]) -> bool,
    seeds: fn() -> Vec<Vec<u8>>,
}

const POSITION: &str = r##"{"rows": ["@.+>v.!", "#_~^<.@"], "ground": ["..~....", "......."], "from": [1, 0], "flame": 30,
    "bombs": [{"at": [3, 0], "range": 2, "fuse": 150, "pierce": true}], "ticks_per_tile": 16,
    "belt_speed": 2, "belt_carries": "all", "barrel_range": 3}"##;

#[cfg(feature = "network")]
const INVITATION: &str =
    "blastmazez673x2cgavsmojol6dt2xvlauzi72vng5n7ywli7htjie3mf6ckldbabaeah6aaaahf5kaufw36z3dvg3lljwai";

const LANGUAGE: &str = "# Polski\nback = Wstecz { \"\\u005b\" }\nhud-crates-left = { $count ->\n  [few] { $count } skrzynie\n *[other] skrzyń\n}\n";

const READERS: &[Reader] = &[
    Reader {
        name: "level",
        read: read_level,
        seeds: || {
            library::all()
                .iter()
                .filter(|source| source.is_bundled())
                .flat_map(library::Source::read)
                .collect()
        },
    },
    Reader {
        name: "pack",
        read: read_pack,
        seeds: || Vec::from_iter(assets::read("levels/adventure/pack.toml".as_ref()).map(Vec::from)),
    },
    Reader { name: "language", read: read_language, seeds: || vec![LANGUAGE.into()] },
    Reader { name: "replay", read: read_replay, seeds: replay_bodies },
    Reader { name: "position", read: |bytes| explain(bytes).is_ok(), seeds: || vec![POSITION.into()] },
    Reader {
        name: "answer",
        read: |bytes| parse_answer(&String::from_utf8_lossy(bytes)).is_ok(),
        seeds: || vec![br#"{"move": "up", "ticks": 9}"#.into()],
    },
    Reader { name: "host", read: |bytes| peers::hear(Way::Up, bytes), seeds: || peers::seeds(Way::Up) },
    Reader { name: "guest", read: |bytes| peers::hear(Way::Down, bytes), seeds: || peers::seeds(Way::Down) },
    #[cfg(feature = "network")]
    Reader {
        name: "invitation",
        read: |bytes| {
            let read = String::from_utf8_lossy(bytes).parse::<crate::net::Invitation>();
            read.map(|invitation| invitation.contacts()).is_ok()
        },
        seeds: || vec![INVITATION.into()],
    },
    #[cfg(feature = "gui")]
    Reader {
        name: "settings",
        read: |bytes| {
            read_stored(bytes, |json, salvage| preferences::read(json, &mut Default::default(), salvage))
        },
        seeds: || {
            let party =
                br#"{"seats": {"1": {"name": "Al", "character": "Pip"}}, "house_rules": {"time": 60}}"#;
            let usual = serde_json::json!(preferences::Preferences::default()).to_string();
            vec![include_bytes!("../../tests/golden/settings-1.json").into(), usual.into(), party.into()]
        },
    },
    #[cfg(feature = "gui")]
    Reader {
        name: "progress",
        read: |bytes| read_stored(bytes, preferences::Progress::read),
        seeds: || {
            let battles = br#"{"levels": {"maze": {"hardest_beaten": "hard"}}, "endless": {"all": 3}}"#;
            vec![
                battles.into(),
                br#"{"packs": {"a": {"b": {"best_ticks": 9, "losses": 1, "skipped": true}}}}"#.into(),
            ]
        },
    },
];

/// A level that is accepted must play, and any text must open in the editor.
fn read_level(bytes: &[u8]) -> bool {
    let mut draft = Draft::new(String::from_utf8_lossy(bytes).into_owned(), 1);
    let mut sketch = draft.sketch();
    sketch.paint(Brush::Terrain(Terrain::Crate), &[Tile::default()], Symmetry::Mirror);
    let _may_be_refused = draft.draw(&sketch);
    let Ok((level, _)) = level::parse("fuzzed.toml", bytes) else { return false };
    let lineup = Lineup::for_arena(&level, false, &[]).expect("a level seats its own bots");
    let mut game = Headless::new(&level, &lineup, Deal { map_seed: 1, play_seed: 1, rotation: 0 }, false);
    while !game.is_over() && game.state.round.tick < SECOND / 2 {
        game.step(|_| ());
    }
    true
}

fn read_pack(bytes: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    for name in [pack::MANIFEST, "first-steps.toml"] {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let pack = pack::Pack::at(folder.path());
    assert!(pack.stage_levels().iter().all(|stage| stage.path.parent() == Some(folder.path())));
    pack.manifest().is_ok()
}

/// As the window's words, and as a pack's.
fn read_language(bytes: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("en.ftl"), bytes).unwrap();
    std::fs::write(folder.path().join("a.toml"), "events = [{ time = 1, say = 'Hi' }]").unwrap();
    let pack = pack::Pack::at(folder.path());
    pack.check_translation(&pack.translations()[0]);
    pack.levels().iter().for_each(|source| drop(source.load_translated().unwrap()));
    let (safe, report) = level::read_window_words(&pack.translations()[0]);
    let messages = language::loader(&"pl".parse().unwrap(), Some(&safe));
    messages.get("back");
    messages.get_args("hud-crates-left", [("count", 3)].into());
    report.messages.is_empty()
}

/// The format's version as one byte, then the body. No fuzzer would get past the container's CRC.
fn read_replay(bytes: &[u8]) -> bool {
    let replay = bytes.split_first().and_then(|(&format, body)| Replay::from_body(format.into(), body).ok());
    replay.map(|replay| replay.state_at(10 * SECOND)).is_some()
}

fn replay_bodies() -> Vec<Vec<u8>> {
    let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/golden");
    let files = files::with_extension(&golden, replay::EXTENSION).into_iter();
    let parts = files.map(|file| replay::unwrap(&std::fs::read(file).unwrap()).unwrap());
    parts.map(|(format, body)| [vec![format as u8], body].concat()).collect()
}

/// What is salvaged from any file must be stored so that it reads back whole.
#[cfg(feature = "gui")]
fn read_stored<T: serde::Serialize + PartialEq + std::fmt::Debug>(
    bytes: &[u8],
    read: fn(&Value, &mut Salvage) -> T,
) -> bool {
    let Ok(json) = serde_json::from_slice(bytes) else { return false };
    let (mut first, mut second) = (Salvage::default(), Salvage::default());
    let salvaged = read(&json, &mut first);
    assert_eq!(read(&serde_json::json!(salvaged), &mut second), salvaged);
    assert_eq!(second.summary(), None);
    first.summary().is_none()
}

#[cfg(fuzzing)]
mod fuzzer {
    use super::{READERS, Reader};
    use std::sync::LazyLock;

    static CHOSEN: LazyLock<&Reader> = LazyLock::new(|| {
        let name = std::env::var("READER").unwrap_or_default();
        READERS.iter().find(|reader| reader.name == name).expect("READER names a reader")
    });

    /// Sows the working folder with the seeds.
    #[unsafe(no_mangle)]
    extern "C" fn LLVMFuzzerInitialize() -> i32 {
        for (nth, seed) in (CHOSEN.seeds)().iter().enumerate() {
            std::fs::write(format!("seed-{nth}"), seed).unwrap();
        }
        0
    }

    #[unsafe(no_mangle)]
    extern "C" fn LLVMFuzzerTestOneInput(start: *const u8, length: usize) -> i32 {
        // SAFETY: libFuzzer lends this many bytes for the call, and never a null pointer.
        (CHOSEN.read)(unsafe { std::slice::from_raw_parts(start, length) });
        0
    }
}

#[test]
fn each_reader_accepts_its_seeds_and_survives_half_of_each() {
    for Reader { name, read, seeds } in READERS {
        assert!(!seeds().is_empty(), "{name}");
        for seed in seeds() {
            assert!(read(&seed), "{name}: {}", String::from_utf8_lossy(&seed));
            read(&seed[..seed.len() / 2]);
        }
    }
}
