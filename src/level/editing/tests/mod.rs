mod events;
mod managing;
mod saving;
mod tools;

use super::*;
use crate::level::keys::{KEYS, Kind, SEAT_KEYS};
use crate::level::library;
use crate::level::pack::Pack;
use crate::level::tests::{any_file, level};
use crate::level::{Level, template};
use crate::rules::generate::Symmetry;
use crate::rules::tests::seeded;
use crate::rules::{Dir, Ground, Item, MonsterKind, Terrain, Tile};
use proptest::prelude::*;
use proptest::sample::select;
use saving::opened;
use std::fs;

const WALL: Brush = Brush::Terrain(Terrain::Wall);

fn draft(text: &str) -> Draft {
    Draft::new(text.to_owned(), 1)
}

fn control(section: &str, name: &str) -> Control {
    let section = Section::all().find(|own| own.label() == section).unwrap();
    section.controls().into_iter().find(|control| control.label() == name).unwrap()
}

fn entered(text: &str, section: &str, name: &str, typed: &str) -> String {
    let mut draft = draft(text);
    control(section, name).enter(&mut draft, typed).unwrap();
    draft.text().to_owned()
}

fn paint(draft: &mut Draft, brush: Brush, [x, y]: [i16; 2]) {
    let mut sketch = draft.sketch();
    sketch.paint(brush, &[Tile::new(x, y)], Symmetry::None);
    draft.draw(&sketch).unwrap();
}

fn painted(text: &str, brush: Brush, tile: [i16; 2]) -> String {
    let mut draft = draft(text);
    paint(&mut draft, brush, tile);
    draft.text().to_owned()
}

#[test]
fn a_value_is_written_in_the_style_of_its_neighbours() {
    for (before, after) in [
        ("[bombs]\nfuse   =  3 # slow\n", "[bombs]\nfuse   =  1.5 # slow\n"),
        (
            "\u{feff}[bombs]\r\nflame = 1\r\n\r\n[round]",
            "\u{feff}[bombs]\r\nflame = 1\r\nfuse = 1.5\r\n\r\n[round]",
        ),
        ("[bombs]\n# fuse = 9\nflame = 1", "[bombs]\n# fuse = 9\nfuse = 1.5\nflame = 1"),
        (
            "bombs.flame = 1\nseed = 2\nbombs.kick_speed = 3",
            "bombs.flame = 1\nseed = 2\nbombs.kick_speed = 3\nbombs.fuse = 1.5\n",
        ),
        ("bombs = { flame = 1 } # hot\n", "bombs = { flame = 1, fuse = 1.5 } # hot\n"),
        ("bombs = {flame=1,fuse=2}", "bombs = {flame=1,fuse=1.5}"),
        ("# Mine\nseed = 1", "# Mine\nseed = 1\n\n[bombs]\nfuse = 1.5\n"),
        ("", "[bombs]\nfuse = 1.5\n"),
    ] {
        assert_eq!(entered(before, "bombs", "fuse", "1,5"), after);
    }
    assert_eq!(
        entered("[bombs]\nfuse = 2", "level", "name", "A \"b\""),
        "name = \"A \\\"b\\\"\"\n[bombs]\nfuse = 2"
    );
    assert_eq!(entered("# Mine\n\n[map]\n", "level", "seed", "7"), "# Mine\nseed = 7\n\n[map]\n");
    assert_eq!(
        entered("[items.weights]\nBomb = 1\n", "items", "weights: bomb", "4"),
        "[items.weights]\nBomb = 4\n"
    );
    assert_eq!(
        entered("players.items = [\n  'kick', # first\n  'punch',\n]\n", "players", "items: shield", "1"),
        "players.items = [\n  'kick', # first\n  'punch',\n  \"shield\",\n]\n"
    );
}

#[test]
fn a_layout_keeps_its_style() {
    for style in [
        "map.layout = '''\n    1.X\n    ..2\n    '''",
        "[map]\r\nlayout = \"\"\"\r\n1.X\r\n..2\r\n\"\"\"\r\n",
        "map = { layout = ['1.X', \"..2\"] }",
        "map.layout = [\n  '1.X', # top\n  '..2',\n]",
        "map.layout = \"1.X\\n..2\"",
    ] {
        let style = format!("bots.count = 1\r\n{style}");
        assert_eq!(painted(&style.replace('X', "."), WALL, [2, 0]), style.replace('X', "#"));
    }
    let walled = "bots.count = 0\nmap.layout = [\n  '###', # top\n  '#1#',\n  '###',\n]";
    assert_eq!(entered(walled, "map", "height", "4"), walled.replace("'#1#',", "'#1#',\n  '#.#',"));
}

#[test]
fn a_comment_stays_with_its_row_when_the_map_is_resized() {
    let list = |lines: &[&str]| format!("bots.count = 0\nmap.layout = [\n  {}\n]", lines.join("\n  "));
    let [top, north, note, south, bottom] =
        ["'###', # top", "'#1#', # north", "# the vault", "'#b#', # south", "'###' # bottom"];
    for (before, height, after) in [
        (&[top, north, note, south, bottom][..], "3", &[top, north, bottom][..]),
        (&[top, north, note, south, bottom], "5", &[top, north, note, south, "'#.#',", bottom]),
        (&[top, north, note, south], "2", &[top, north]),
        (&[top, north], "3", &[top, north, "'#.#',"]),
    ] {
        assert_eq!(entered(&list(before), "map", "height", height), list(after));
    }
}

#[test]
fn a_monsters_comment_goes_with_it() {
    let map = "bots.count = 0\nmap.layout = '1....'\n";
    let guards = |at: &str| format!("{map}\n# guards\n[[monsters]]\nkind = 'blob' # slow\nat = [\n{at}]\n");
    let [left, right] = ["  [3, 0], # left\n", "  [4, 0], # right\n"];
    let both = guards(&format!("{left}{right}"));
    assert_eq!(painted(&both, Brush::ERASER, [3, 0]), guards(right));
    assert_eq!(painted(&both, Brush::ERASER, [4, 0]), guards(left));
    assert_eq!(
        painted(&guards(left), Brush::Monster(MonsterKind::Blob), [4, 0]),
        guards(&format!("{left}  [4, 0],\n"))
    );
    assert_eq!(painted(&guards(left), Brush::ERASER, [3, 0]), map);
}

#[test]
fn painting_a_maze_draws_the_map_on_show_and_leaves_no_setting_that_does_nothing() {
    let mut draft = draft(&template(&level("seed = 5\nmap.crates = 0.4\nground = { ice = 0.3, warps = 1 }")));
    let (map, spawns) = draft.level().recipe().terrain(5, 4);
    draft.draw(&draft.sketch()).unwrap();
    assert!(draft.is_drawn() && draft.findings().is_empty(), "{:?}", draft.findings());
    assert_eq!(draft.level().recipe().terrain(9, 4), (map, spawns));
    assert!(draft.undo() && !draft.is_drawn() && !draft.undo());
    assert!(draft.redo() && draft.is_drawn() && !draft.redo());
}

#[test]
fn brushes_combine_as_a_player_would_expect() {
    let mut draft = draft("bots.count = 0\nmap.layout = '1~+_#'");
    paint(&mut draft, Brush::Terrain(Terrain::Crate), [1, 0]);
    paint(&mut draft, Brush::Item(Item::Kick), [2, 0]);
    paint(&mut draft, Brush::Spawn, [3, 0]);
    paint(&mut draft, Brush::Monster(MonsterKind::Blob), [4, 0]);
    paint(&mut draft, WALL, [0, 0]);
    assert_eq!(
        (draft.sketch().rows(), draft.sketch().ground_rows()),
        (vec!["1+K2.".into()], Some(vec![".~...".into()]))
    );
    assert!(draft.text().ends_with("[[monsters]]\nkind = \"blob\"\nat = [[4, 0]]\n"), "{}", draft.text());
    paint(&mut draft, Brush::ERASER, [0, 0]);
    paint(&mut draft, Brush::ERASER, [3, 0]);
    paint(&mut draft, Brush::ERASER, [4, 0]);
    assert_eq!((draft.sketch().rows(), draft.level().monsters.len()), (vec![".+K1.".into()], 0));
}

#[test]
fn a_mirror_turns_belts_round_and_a_fill_stops_at_what_differs() {
    let mut sketch = Sketch::drawn(".....\n..1..\n.....", None);
    sketch.paint(Brush::Ground(Ground::Belt(Dir::Right)), &[Tile::new(1, 0)], Symmetry::Mirror);
    sketch.paint(WALL, &[Tile::new(1, 1)], Symmetry::Rotate);
    sketch.paint(Brush::MaybeCrate, &sketch.region(Tile::new(0, 0)), Symmetry::None);
    assert_eq!(sketch.rows(), ["?>.<.", "?#1#.", "?>.<."]);
}

#[test]
fn belts_on_a_middle_line_agree_with_their_reflections() {
    let mut sketch = Sketch::drawn(".....\n..1..\n.....", None);
    sketch.paint(Brush::Ground(Ground::Belt(Dir::Right)), &[Tile::new(2, 0)], Symmetry::Mirror);
    sketch.paint(Brush::Ground(Ground::Belt(Dir::Down)), &[Tile::new(0, 1)], Symmetry::Mirror);
    assert_eq!(sketch.rows(), ["..>..", "v.1.v", "..>.."]);
}

#[test]
fn a_spawn_that_is_moved_keeps_its_number_and_so_does_everyone_else() {
    let [old, new] = [Tile::new(0, 0), Tile::new(1, 0)];
    for (symmetry, order, rows) in [
        (Symmetry::None, [old, new], [".1..3", "4...2"]),
        (Symmetry::None, [new, old], [".1..3", "4...2"]),
        (Symmetry::Rotate, [old, new], [".1..3", "4..2."]),
        (Symmetry::Mirror, [new, old], [".1.3.", ".4.2."]),
    ] {
        let mut sketch = Sketch::drawn("1...3\n4...2\n", None);
        order.into_iter().for_each(|tile| sketch.paint(Brush::Spawn, &[tile], symmetry));
        assert_eq!(sketch.rows(), rows, "{symmetry:?} {order:?}");
    }
}

#[test]
fn warnings_and_errors_name_their_tile() {
    for (layout, tile) in [("1...#2", [5, 0]), ("1.@..2", [2, 0])] {
        let draft = draft(&format!("bots.count = 1\nmap.layout = '{layout}'"));
        assert!(
            draft.findings().iter().any(|found| found.tile == Some(tile.into())),
            "{:?}",
            draft.findings()
        );
    }
}

#[test]
fn every_key_has_a_control_that_changes_it() {
    let controls = Vec::from_iter(Section::all().flat_map(Section::controls));
    for key in KEYS.iter().chain(&SEAT_KEYS).filter(|key| !matches!(key.kind, Kind::Seats | Kind::Events)) {
        assert!(controls.iter().any(|control| std::ptr::eq(control.key, key)), "{}", key.name);
    }
    for control in controls.iter().filter(|control| !["format", "ground"].contains(&control.label().as_str()))
    {
        let mut draft = draft(&template(&Level::default()));
        let before = control.shown(&draft);
        if control.is_text() { control.enter(&mut draft, "Ещё") } else { control.step(&mut draft, 1) }
            .unwrap();
        assert_ne!(control.shown(&draft), before, "{}", control.label());
        assert!(control.help(&draft).len() > 20);
    }
    assert!(control("bombs", "fuse").enter(&mut draft(""), "99").unwrap_err().contains("0.1 to 30"));
}

#[test]
fn every_section_and_control_has_its_words() {
    let tables = [List::Monsters, List::Events].map(|list| Section::Table(Table { list, place: 0 }));
    for section in Section::all().chain(tables) {
        assert!(!section.label().is_empty());
        for control in section.controls() {
            assert!(!control.label().is_empty() && control.help(&draft("")).ends_with('.'), "{control:?}");
        }
    }
}

#[test]
fn stages_are_added_and_put_in_order_and_a_kept_pack_takes_only_its_own_files() {
    let (made, kept) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let pack = packs::create(made.path()).unwrap();
    let stages = [(); 3].map(|()| packs::add_stage(&pack).unwrap());
    packs::move_stage(&pack, &stages[2], -1).unwrap();
    packs::move_stage(&pack, &stages[1], 1).unwrap();
    assert_eq!(pack.manifest().unwrap().stages, ["stage-1", "stage-3"]);
    assert!(stages[0].load().unwrap().1.messages.is_empty());

    ["theme.png", "run.sh"].iter().for_each(|name| fs::write(pack.folder.join(name), "").unwrap());
    #[cfg(unix)]
    std::os::unix::fs::symlink(&stages[0].path, pack.folder.join("link.toml")).unwrap();
    let copies = [(); 2].map(|()| keeping::keep_pack(&Pack::at(&pack.folder), kept.path()).unwrap());
    assert!(copies[1].ends_with("my-pack-2") && fs::read_dir(kept.path()).unwrap().count() == 2);
    assert_eq!(fs::read_dir(&copies[0]).unwrap().count(), 5);
    let level = keeping::keep_level(&stages[0], kept.path()).unwrap();
    assert!(level.with_extension("theme.png").exists());
}

/// One file, as it might be saved.
fn any_spelling() -> impl Strategy<Value = String> {
    let bundled = library::all().into_iter().map(|source| String::from_utf8(source.read().unwrap()).unwrap());
    let written_out = any_file()
        .prop_filter_map("sound", |text| Some(template(&crate::level::parse("", text.as_bytes()).ok()?.0)));
    let text = prop_oneof![any_file(), written_out, select(Vec::from_iter(bundled))];
    (text, select(&["\n", "\r\n", " # é\n"]), select(&["", "\u{feff}"]), any::<bool>()).prop_map(
        |(text, end, mark, is_cut)| {
            let text = if is_cut { text.trim_end() } else { &text };
            format!(
                "{mark}{}",
                if text.contains("\"\"\"") && end.len() > 2 {
                    text.to_owned()
                } else {
                    text.replace('\n', end)
                }
            )
        },
    )
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn opening_and_saving_changes_no_byte(text in any_spelling()) {
        let (_folder, mut file) = opened(&text);
        if file.draft.is_drawn() && file.draft.error().is_none() {
            file.draft.draw(&file.draft.sketch()).unwrap();
        }
        file.save().unwrap();
        prop_assert_eq!((file.draft.text(), file.source.read().unwrap()), (&*text, text.clone().into_bytes()));
    }

    #[test]
    fn a_control_changes_its_own_key_and_keeps_comments_and_line_ends(
        text in any_spelling(),
        steps in proptest::collection::vec((select(Vec::from_iter(Section::all().flat_map(Section::controls))), -1..=1), 12),
    ) {
        let mut draft = draft(&text);
        prop_assume!(draft.error().is_none());
        let reshapes = |control: &Control| control.key.heading == "map" || control.key.heading == "bots";
        for (control, by) in steps.into_iter().filter(|(control, _)| !reshapes(control)) {
            let (mut before, old) = (serde_json::json!(draft.level()), draft.text().to_owned());
            let outcome = if by == 0 { control.unset(&mut draft) } else { control.step(&mut draft, by) };
            prop_assert!(outcome.is_ok() || control.key.name == "curses", "{:?} {:?}", control, outcome);
            let mut after = serde_json::json!(draft.level());
            for level in [&mut before, &mut after] {
                *(if control.key.heading == "seat" { &mut level["seat"] } else { control.key.of_mut(level) }) = 0.into();
            }
            prop_assert_eq!(before, after, "{:?}", control);
            let comments = |text: &str| text.lines().filter(|line| line.starts_with("# ")).count();
            // The last monster of a kind takes its own comment with it.
            prop_assert!(comments(draft.text()) >= comments(&old) || control.key.name == "monsters");
            prop_assert!(!text.contains('\r') || !draft.text().replace("\r\n", "").contains('\n'));
        }
    }

    #[test]
    fn what_is_painted_is_what_the_file_then_draws(
        text in any_spelling(),
        strokes in proptest::collection::vec((select(Vec::from_iter(Brush::all())), 0..12_i16, 0..12_i16, 0..12_usize), 10),
    ) {
        let mut draft = draft(&text);
        prop_assume!(draft.error().is_none());
        for (brush, x, y, how) in strokes {
            let mut sketch = draft.sketch();
            let (bounds, size) = (sketch.bounds(), sketch.size());
            let part = Area::between(bounds.nearest(Tile::new(x / 2, y / 2)), bounds.nearest(Tile::new(x, y)));
            match how {
                0 | 2 => sketch.resize(Growth::default().and(Dir::ALL[how], x - 8, size).and(Dir::ALL[how + 1], y - 8, size)),
                3 => _ = sketch.move_area(part, Tile::new(y, x)),
                4 => _ = sketch.paste(&sketch.copy(part), Tile::new(y, x)),
                5 => sketch.carry(sketch.spawns()[0], part.bottom_right),
                1 if sketch.contains(Tile::new(x, y)) && brush.spreads() => sketch.paint(brush, &sketch.region(Tile::new(x, y)), Symmetry::None),
                _ => sketch.paint(brush, &[Tile::new(x, y)], [Symmetry::None, Symmetry::Mirror][how % 2]),
            }
            draft.draw(&sketch).unwrap();
            prop_assert_eq!(draft.sketch().layout(), sketch.layout());
            let events = |sketch: &Sketch| Vec::from_iter(sketch.events.iter().map(|event| event.keys.clone()));
            prop_assert_eq!(events(&draft.sketch()), events(&sketch));
            let sorted = |sketch: Sketch| {
                let mut monsters = Vec::from_iter(sketch.monsters.iter().map(|monster| (monster.keys.kind as u8, monster.tile.x, monster.tile.y)));
                monsters.sort_unstable();
                monsters
            };
            prop_assert_eq!(sorted(draft.sketch()), sorted(sketch));
        }
        while draft.undo() {}
        prop_assert_eq!(draft.text(), text);
    }
}

#[test]
fn a_file_with_a_mistake_shows_the_maze_that_it_will_have_once_that_is_mended() {
    let sound = "map = { width = 8, height = 18 }\nground = { ice = 0.3, belts = 0.3, warps = 2 }\n";
    for mistake in ["name = ", "bombs.fuse = -1", "bots.count = 'many'"] {
        assert_eq!(draft(&format!("{sound}{mistake}")).sketch(), draft(sound).sketch(), "{mistake}");
    }
}
