//! Merging two sets of changes to one text, line by line. A merge made for program code wants an untouched line
//! between changes, and the rows of a map have none.

use diffy::{DiffOptions, Line};

/// What one side has made of a text. Slot `2n` has the lines that it put before line `n`, and slot `2n + 1`
/// that line as it is now, unless it is gone.
type Slots<'a> = Vec<Vec<&'a str>>;

/// Both have every change that does not conflict. They are the same if none does.
pub struct Merged {
    pub with_ours: String,
    pub with_theirs: String,
}

/// The result has the line ends and byte-order mark of `theirs`. A change of those is no change to a line.
pub fn merge(base: &str, ours: &str, theirs: &str) -> Merged {
    let plain = |text: &str| {
        String::from_iter(text.trim_start_matches('\u{feff}').lines().flat_map(|line| [line, "\n"]))
    };
    let texts = [base, ours, theirs].map(plain);
    let [old, our_slots, their_slots] = texts.each_ref().map(|side| slots(&texts[0], side));
    let mark = &theirs[..theirs.len() - theirs.trim_start_matches('\u{feff}').len()];
    let joined = |winner: &Slots, loser: &Slots| {
        let lines = (0..old.len())
            .flat_map(|slot| if winner[slot] == old[slot] { &loser[slot] } else { &winner[slot] });
        let text = String::from_iter([mark].into_iter().chain(lines.copied()));
        if theirs.contains("\r\n") { text.replace('\n', "\r\n") } else { text }
    };
    Merged { with_ours: joined(&our_slots, &their_slots), with_theirs: joined(&their_slots, &our_slots) }
}

fn slots<'a>(base: &'a str, side: &'a str) -> Slots<'a> {
    let [old, new] = [base, side].map(|text| Vec::from_iter(text.split_inclusive('\n')));
    let patch = DiffOptions::new().set_context_len(old.len() + new.len()).create_patch(base, side);
    let steps = Vec::from_iter(patch.hunks().iter().flat_map(|hunk| hunk.lines()));
    let mut slots = vec![Vec::new(); 2 * old.len() + 1];
    // Rows are often alike, and a diff may then take one that was changed for one that moved.
    let changed = old.iter().zip(&new).filter(|(old, new)| old != new).count();
    if old.len() == new.len()
        && changed <= steps.iter().filter(|step| !matches!(step, Line::Context(_))).count()
    {
        new.into_iter().enumerate().for_each(|(place, line)| slots[2 * place + 1].push(line));
        return slots;
    }
    let (mut place, mut emptied, mut new) = (0, 0..0, new.into_iter());
    for step in steps {
        match step {
            Line::Context(_) => {
                slots[2 * place + 1].extend(new.next());
                (place, emptied) = (place + 1, place + 1..place + 1);
            }
            Line::Delete(_) => (place, emptied.end) = (place + 1, place + 1),
            Line::Insert(_) => {
                slots[emptied.next().map_or(2 * place, |gone| 2 * gone + 1)].extend(new.next())
            }
        }
    }
    slots
}

#[test]
fn only_changes_to_the_same_line_conflict() {
    let lines = |letters: &str| String::from_iter(letters.chars().flat_map(|letter| [letter, '\n']));
    for [base, ours, theirs, with_ours, with_theirs] in [
        ["abcd", "aXcd", "abYd", "aXYd", "aXYd"],
        ["aaaa", "aXaa", "aaYa", "aXYa", "aXYa"],
        ["abcd", "aXcd", "ZabYd", "ZaXYd", "ZaXYd"],
        ["abcd", "acd", "abYdZ", "aYdZ", "aYdZ"],
        ["abcd", "aXcd", "aXcY", "aXcY", "aXcY"],
        ["abcd", "WXcd", "aYcZ", "WXcZ", "WYcZ"],
        ["", "X", "Y", "X", "Y"],
    ] {
        let merged = merge(&lines(base), &lines(ours), &lines(theirs));
        assert_eq!(
            [merged.with_ours, merged.with_theirs],
            [with_ours, with_theirs].map(lines),
            "{base} {ours} {theirs}"
        );
    }
}
