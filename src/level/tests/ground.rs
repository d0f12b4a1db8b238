use super::*;
use crate::rules::tests::at;
use crate::rules::{Dir, Ground};

fn said(text: &str) -> String {
    parse("test.toml", text.as_bytes()).map_or_else(|errors| errors, |(_, warnings)| warnings).to_string()
}

fn drawn(layout: &str, ground: &str) -> String {
    let rows = |rows: &str| rows.replace(' ', "\n");
    format!("bots.count = 1\n[map]\nlayout = '''\n{}\n'''\nground = '''\n{}\n'''", rows(layout), rows(ground))
}

#[test]
fn ground_lies_under_crates_items_and_spawns_and_any_other_character_is_plain() {
    let (map, _) = level(&drawn("1+k~ .#.2", "~>vé x^.#")).recipe().terrain(0, 2);
    assert_eq!(map.ground_rows(), ["~>v~", "...."]);
    assert!(map.is_crate(at(1, 0)) && map.ground(at(1, 0)) == Ground::Belt(Dir::Right));
}

#[test]
fn mistakes_in_ground_are_errors_that_point_at_the_spot() {
    for (layout, ground, problem, place) in [
        ("1.. ..2", "... ..", "error: row 2 of `ground` has 2 tiles", ":9:1"),
        ("1.. ..2", "... ... ~~~", "error: `ground` has 3 rows, and the layout has 2", ":10:1"),
        ("1.. .@2", "... ...", "error: the warp at [1, 1] is the only @", ":5:2"),
        ("1.# ..2", "..& é&.", "error: the warp at [1, 1] is the only &", ":9:2"),
        ("1.. ..2", "... .._", "error: there is a pit under a spawn at [2, 1]", ":9:3"),
        ("1~. ..2", ".>. ...", "warning: `layout` has other ground at [1, 0]", ":8:2"),
    ] {
        let message = said(&drawn(layout, ground));
        assert!(message.contains(problem) && message.contains(place), "{message}");
    }
    assert!(said("map.ground = '~'").contains("lies under a `layout`"));
    assert!(said("items.curses = []").contains("`curses` cannot be []"));
}

#[test]
fn check_warns_when_ground_traps_someone_or_does_nothing() {
    for (layout, warning) in [
        ("1.._..2 ..._...", "spawn 2 is cut off from spawn 1 by the ground"),
        ("1_...2 _.....", "pits trap spawn 1"),
        ("1@..2#@ .....##", "whoever is on the warp at [6, 0] is trapped there"),
    ] {
        let message = said(&format!("bots.count = 1\nmap.layout = {:?}", Vec::from_iter(layout.split(' '))));
        assert!(message.contains(warning), "{message}");
    }
    assert_eq!(said("bots.count = 1\nmap.layout = ['1.@_@.2', '..._...']"), "");
    assert!(said("bots.count = 1\nmap.layout = ['1.2', '...']\nground.ice = 0.2").contains("no effect: ice"));
}

#[test]
fn practice_can_be_won_across_a_pit() {
    assert_eq!(said("bots.count = 0\nmap.layout = ['1._+', '..__']"), "");
}
