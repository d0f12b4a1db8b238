//! Painting events, and the settings of one event or one monster.

use super::tools::{area, drag, resize};
use super::*;
use crate::level::keys::Key;

const HALL: &str = "bots.count = 0\nmap.layout = ['1..#.+', '...#..']\n";
const DOOR: &str = "bots.count = 0\nmap.layout = ['1..|.+', '...#..']\n
# the way in
[[events]]
step = [[1, 1]] # the key
look = \"key\"
put = \"floor\"
at = [[3, 0]]
";
const FIRST: Table = Table { list: List::Events, place: 0 };

fn toggle(draft: &mut Draft, link: Link, tile: [i16; 2]) {
    let mut sketch = draft.sketch();
    sketch.toggle(link, tile.into(), draft.level());
    draft.draw(&sketch).unwrap();
}

fn control_of(table: Table, name: &str) -> Control {
    Section::Table(table).controls().into_iter().find(|control| control.label() == name).unwrap()
}

#[test]
fn a_key_and_its_door_are_written_as_a_person_would_write_them() {
    let mut draft = draft(HALL);
    paint(&mut draft, Brush::Event(EventBrush::Key), [1, 1]);
    toggle(&mut draft, Link::targets_of(0), [3, 0]);
    assert_eq!(draft.text(), DOOR.replace("# the way in\n", "").replace(" # the key", ""));
    assert!(draft.findings().is_empty(), "{:?}", draft.findings());
}

#[test]
fn a_gate_that_is_clicked_a_second_time_goes_again() {
    let mut draft = draft(DOOR);
    [[2, 1]; 2].into_iter().for_each(|tile| toggle(&mut draft, Link::targets_of(0), tile));
    assert_eq!(draft.text(), DOOR);
}

#[test]
fn each_wave_follows_the_last_and_is_of_the_latest_monster() {
    let mut draft = draft(HALL);
    paint(&mut draft, Brush::Monster(MonsterKind::Hound), [2, 0]);
    [[2, 1], [3, 1]].into_iter().for_each(|tile| paint(&mut draft, Brush::Event(EventBrush::Wave), tile));
    toggle(&mut draft, Link::targets_of(1), [1, 1]);
    assert!(draft.text().ends_with("wave = 2\nput = \"hound\"\nat = [[3, 1], [1, 1]]\n"), "{}", draft.text());
}

#[test]
fn erasing_the_last_trigger_removes_the_event_and_erasing_the_last_gate_does_not() {
    assert_eq!(painted(DOOR, Brush::ERASER, [1, 1]), HALL.replacen('#', "|", 1));
    let mut draft = draft(DOOR);
    paint(&mut draft, Brush::ERASER, [3, 0]);
    assert_eq!(FIRST.summary(draft.level()), "key at [1, 1]: nothing yet");
}

#[test]
fn events_follow_a_move_a_drag_and_a_new_edge_with_their_comments() {
    let mut draft = draft(DOOR);
    drag(&mut draft, Action::Move(area([1, 0], [3, 1])), &[[1, 0], [2, 0]]);
    assert_eq!(drag(&mut draft, Action::Carry, &[[4, 0], [4, 1]]), ["1...#+", "....|."]);
    drag(&mut draft, Action::Carry, &[[2, 1], [2, 0]]);
    resize(&mut draft, [1, 0, 0, 2]);
    let event = DOOR.split_once("\n\n").unwrap().1.replace("[1, 1]", "[4, 1]").replace("[3, 0]", "[6, 2]");
    assert!(draft.text().ends_with(&event), "{}", draft.text());
}

#[test]
fn a_gate_in_the_outer_wall_moves_with_that_wall() {
    let event = "events = [{ time = 5, put = 'floor', at = [[3, 1]] }]";
    let mut draft = draft(&format!("bots.count = 0\nmap.layout = ['####', '#1.|', '####']\n{event}"));
    assert_eq!(resize(&mut draft, [0, 2, 0, 0]), ["######", "#1...|", "######"]);
    assert!(draft.text().ends_with(&event.replace("[3, 1]", "[5, 1]")), "{}", draft.text());
}

#[test]
fn a_copy_of_a_key_with_its_door_is_a_new_pair_and_a_door_alone_keeps_its_key() {
    let mut draft = draft(DOOR);
    let [pair, door] = [area([1, 0], [3, 1]), area([3, 0], [3, 0])].map(|part| draft.sketch().copy(part));
    resize(&mut draft, [0, 0, 2, 0]);
    drag(&mut draft, Action::Paste(pair), &[[1, 2]]);
    drag(&mut draft, Action::Paste(door), &[[3, 1]]);
    let summaries =
        Vec::from_iter(List::Events.tables(draft.level()).map(|table| table.summary(draft.level())));
    assert_eq!(summaries, ["key at [1, 1]: floor on 2 tiles", "key at [1, 3]: floor at [3, 2]"]);
}

#[test]
fn every_key_of_an_event_or_a_monster_has_a_control_that_changes_it() {
    let text = format!("{HALL}monsters = [{{ kind = 'blob' }}]\n[[events]]\ntime = 5\nput = 'blob'\n");
    for table in [FIRST, Table { list: List::Monsters, place: 0 }] {
        for Key { name, .. } in table.list.keys() {
            let (mut draft, control) = (draft(&text), control_of(table, name));
            let before = control.shown(&draft);
            match control.link(&draft) {
                Some(link) => toggle(&mut draft, link, [2, 1]),
                None if control.is_text() => control.enter(&mut draft, "Hello").unwrap(),
                None => control.step(&mut draft, 1).unwrap(),
            }
            assert_ne!(control.shown(&draft), before, "{name}");
            assert_eq!(table.list.tables(draft.level()).count(), 1, "{name}");
        }
    }
}

#[test]
fn a_new_cause_takes_the_place_of_the_old_and_blast_keeps_the_tiles_of_step() {
    let mut draft = draft(DOOR);
    control_of(FIRST, "blast").step(&mut draft, 1).unwrap();
    assert_eq!(draft.level().events[0].blast, Some(vec![Tile::new(1, 1)]));
    control_of(FIRST, "time").enter(&mut draft, "20").unwrap();
    assert_eq!(FIRST.summary(draft.level()), "20 s: floor at [3, 0]");
    assert!(control_of(FIRST, "time").unset(&mut draft).is_err() && draft.findings().is_empty());
}

#[test]
fn a_monster_that_is_set_apart_keeps_its_own_settings_when_it_is_copied() {
    let mut draft = draft(&format!("{HALL}[[monsters]]\nkind = 'blob'\nat = [[1, 0], [2, 0]]\n"));
    let table = draft.set_apart(Table { list: List::Monsters, place: 0 }, Tile::new(2, 0)).unwrap();
    control_of(table, "hits").enter(&mut draft, "3").unwrap();
    let clip = draft.sketch().copy(area([2, 0], [2, 0]));
    drag(&mut draft, Action::Paste(clip), &[[2, 1]]);
    let ending = "at = [[1, 0]]\n\n[[monsters]]\nkind = \"blob\"\nat = [[2, 0], [2, 1]]\nhits = 3\n";
    assert!(draft.text().ends_with(ending), "{}", draft.text());
}
