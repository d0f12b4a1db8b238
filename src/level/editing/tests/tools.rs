//! Selections, shapes and resizing.

use super::*;

const ROOM: &str = "bots.count = 1\nmap.layout = ['1+...', '~.b..', '....2']\n";
const GUARDS: &str = "\n# west\n[[monsters]]\nkind = 'blob'\nat = [[1, 1]]\n\n# east\n[[monsters]]\nkind = 'blob'\nat = [[3, 0]]\n";

pub fn area(one: [i16; 2], other: [i16; 2]) -> Area {
    Area::between(one.into(), other.into())
}

/// Drags from the first tile through the others, and returns the rows.
pub fn drag(draft: &mut Draft, action: Action, path: &[[i16; 2]]) -> Vec<String> {
    let mut sketch = draft.sketch();
    let mut stroke = Stroke::begin(action, path[0].into(), Symmetry::None, &mut sketch);
    path[1..].iter().for_each(|&tile| _ = stroke.drag(tile.into(), &mut sketch));
    draft.draw(&sketch).unwrap();
    draft.sketch().rows()
}

pub fn resize(draft: &mut Draft, growth: [i16; 4]) -> Vec<String> {
    drag(draft, Action::Resize(Growth(growth)), &[[0, 0]])
}

#[test]
fn a_shape_leaves_nothing_where_the_drag_only_passed() {
    for (shape, rows) in [
        (Shape::Line, ["1#...", "~##..", "..##2"]),
        (Shape::Outline, ["1###.", "~#b#.", ".###2"]),
        (Shape::Solid, ["1###.", "~###.", ".###2"]),
    ] {
        let path = [[1, 0], [9, 9], [0, 2], [3, 2]];
        assert_eq!(drag(&mut draft(ROOM), Action::Draw(shape, Brush::WALL), &path), rows);
    }
}

#[test]
fn a_stroke_paints_nothing_while_it_is_off_the_map() {
    let rows = drag(&mut draft(ROOM), Action::Paint(Brush::WALL), &[[2, 1], [2, -3], [4, -3], [4, 0]]);
    assert_eq!(rows, ["1+#.#", "~.#..", "....2"]);
}

#[test]
fn a_moved_selection_takes_its_spawns_and_monsters_and_is_one_step() {
    let text = format!("{ROOM}{GUARDS}");
    let mut draft = draft(&text);
    let rows = drag(&mut draft, Action::Move(area([0, 0], [1, 1])), &[[0, 0], [2, 0], [1, 7]]);
    assert_eq!(rows, [".....", ".1+..", ".~..2"]);
    assert!(draft.text().ends_with(&GUARDS.replace("[1, 1]", "[2, 2]")), "{}", draft.text());
    assert!(draft.undo() && draft.text() == text);
}

#[test]
fn no_move_or_paste_takes_a_spawn_away() {
    assert_eq!(drag(&mut draft(ROOM), Action::Move(area([0, 0], [0, 0])), &[[0, 0], [4, 2]])[0], "1+...");
    let mut draft = draft(ROOM);
    let clip = draft.sketch().copy(area([0, 0], [1, 1]));
    assert_eq!(drag(&mut draft, Action::Paste(clip), &[[4, 2]]), ["1+...", "~.b.+", "...~2"]);
}

#[test]
fn what_is_cut_can_be_pasted_again_and_again() {
    let mut draft = draft(&format!("{ROOM}{GUARDS}"));
    let (mut sketch, part) = (draft.sketch(), area([1, 1], [2, 1]));
    let clip = sketch.copy(part);
    sketch.clear(part);
    draft.draw(&sketch).unwrap();
    drag(&mut draft, Action::Paste(clip.clone()), &[[0, 2]]);
    assert_eq!(drag(&mut draft, Action::Paste(clip), &[[3, 1]]), ["1+...", "~...b", ".b..2"]);
    assert!(draft.text().ends_with("at = [[3, 0], [0, 2], [3, 1]]\n"), "{}", draft.text());
}

#[test]
fn a_dragged_spawn_keeps_its_number_and_changes_places_with_another() {
    let mut draft = draft(ROOM);
    assert_eq!(drag(&mut draft, Action::Carry, &[[0, 0], [2, 1], [0, 1]]), [".+...", "1.b..", "....2"]);
    assert_eq!(drag(&mut draft, Action::Carry, &[[0, 1], [4, 2]]), [".+...", "2.b..", "....1"]);
    assert_eq!(draft.sketch().ground(Tile::new(0, 1)), Ground::Ice);
}

#[test]
fn a_blank_map_is_a_walled_floor_with_the_same_spawns() {
    let mut draft = draft(&format!("map = {{ width = 7, height = 7 }}\n{GUARDS}"));
    let mut sketch = draft.sketch();
    sketch.blank();
    draft.draw(&sketch).unwrap();
    assert_eq!(draft.sketch().rows()[..3], ["#######", "#1...3#", "#.....#"]);
    assert!(draft.level().monsters.is_empty() && draft.findings().is_empty());
}

#[test]
fn growing_from_the_top_left_moves_monsters_and_comments_with_their_tiles() {
    let rows = "bots.count = 0\nmap.layout = [\n  '#####', # top\n  '#.1.#', # hall\n  '#####',\n]\n";
    let mut draft = draft(&format!("{rows}{}", GUARDS.replace("[3, 0]", "[3, 1]")));
    assert_eq!(resize(&mut draft, [1, 0, 0, 2]), ["#######", "#.....#", "#...1.#", "#######"]);
    assert!(draft.text().contains("'#######', # top\n  '#.....#',\n  '#...1.#', # hall"), "{}", draft.text());
    assert!(draft.text().ends_with(&GUARDS.replace("[1, 1]", "[3, 2]").replace("[3, 0]", "[5, 2]")));
    resize(&mut draft, [-1, 0, 0, -2]);
    assert!(draft.text().starts_with(rows), "{}", draft.text());
}

#[test]
fn shrinking_says_what_is_cut_off_and_moves_spawns_in() {
    let before = draft(&format!("{ROOM}{GUARDS}")).sketch();
    let mut after = before.clone();
    after.resize(Growth([0, 0, 0, -3]));
    assert_eq!(after.rows(), ["1.", "..", ".2"]);
    assert_eq!(before.cut_off(&after).unwrap(), "2 monsters, 1 item, 1 crate and 1 ground tile");
    assert_eq!(after.cut_off(&after), None);
}

#[test]
fn a_mistake_knows_its_line_whatever_the_file_begins_with() {
    let draft = draft("\u{feff}# Mine\r\nname = 'é'\r\nbombs.fuse = 99\r\n");
    assert_eq!(draft.line_of(draft.error().unwrap()), Some((3, "bombs.fuse = 99")));
}
