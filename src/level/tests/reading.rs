use super::*;
use crate::rules::tests::{at, seeded};
use crate::rules::{Cell, LONGEST_ROUND};

const CLEAN: &str = "name = \"迷路 é\"\n[map]\nlayout = \"\"\"\n1.B?\n#k.2\n\"\"\"\n[bots]\ndifficulty = [\"hard\"]\n[items]\nweights = { kick = 1 }\n";

#[test]
fn an_empty_file_and_the_bundled_maze_are_the_default_level() {
    assert_eq!(level(""), Level::default());
    let (maze, _) = library::find(library::DEFAULT.as_ref()).unwrap().load().unwrap();
    assert_eq!(Level { description: String::new(), ..maze }, Level::default());
    let settings = Level::default().settings();
    assert_eq!(
        (
            Level::default().outfit().speed,
            settings.fuse,
            settings.flame,
            settings.time,
            settings.sudden_death
        ),
        (375, 150, 30, 9000, 2700)
    );
}

#[test]
fn files_as_people_save_them_give_the_same_level() {
    let variants = [
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', " \t\n\t"),
        CLEAN.replace(" = ", "\t=\t"),
        CLEAN.replace("1.B?\n#k.2\n", "\n\n    1.B?\n    #k.2\n  \n"),
        CLEAN.replace("hard", "Hard").replace("kick", "KICK"),
        CLEAN.replace("\"\"\"\n1.B?\n#k.2\n\"\"\"", "[\"1.B?\", \"#k.2\"]"),
    ];
    for variant in variants {
        assert_eq!(level(&variant), level(CLEAN), "{variant:?}");
    }
}

#[test]
fn a_layout_places_spawns_and_items_without_needing_a_border() {
    let start = start_of(&level(&format!("{CLEAN}chance = 0")), 1);
    assert_eq!(
        Vec::from_iter(start.seats.iter().map(|seat| (seat.spawn, seat.side))),
        [(at(0, 0), 0), (at(3, 1), 1)]
    );
    assert_eq!([at(2, 0), at(1, 1), at(0, 1)].map(|tile| start.map.cells[tile].to_char()), ['B', 'k', '#']);
    assert_eq!(start.map.cells[at(2, 0)], Cell { item: Some(Item::Bomb), ..Cell::CRATE });
}

#[test]
fn omitted_values_follow_from_others() {
    assert_eq!(level("round.time = 60").settings().sudden_death, 18 * 60);
    assert_eq!(level("round.time = 600").settings().sudden_death, 45 * 60);
    assert_eq!(level("round.time = 0").settings().time, LONGEST_ROUND);
    assert_eq!(level("bots.difficulty = ['easy', 'hard']").bots.count, 2);
    assert_eq!(level("items.weights = { kick = 1 }").items.weights[&Item::Bomb], 0);
    assert_eq!(level("players.bombs = 3.0\nbombs.fuse = 3"), level("players.bombs = 3\nbombs.fuse = 3.0"));
    assert_eq!(level("bombs.fuse = 1.009").settings().fuse, 61);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_file_gives_a_level_or_a_message(edits in proptest::collection::vec((any::<prop::sample::Index>(), "[\\[\\]{}=\"'#.,0-9a-z\n\r\\\\é\0 -]{0,3}"), 1..6)) {
        let mut characters: Vec<String> = CLEAN.chars().map(String::from).collect();
        for (place, text) in edits {
            *place.get_mut(&mut characters) = text;
        }
        if let Err(report) = parse("my.toml", characters.concat().as_bytes()) {
            prop_assert!(report.to_string().starts_with("error") && report.to_string().contains("my.toml"));
        }
    }
}
