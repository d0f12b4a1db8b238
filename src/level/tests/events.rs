//! What `check` says of events.

use super::*;

/// The first problem with a corridor that has these events, and its help.
fn complaint(layout: &str, events: &str) -> String {
    let text =
        format!("map.layout = '{layout}'\nbots.count = 0\nitems.chance = 0\nround.goal = 'exit'\n{events}");
    let found = parse::inspect(Seats::OfFile, &text).found.0;
    let mut found = found.iter().filter(|one| !one.problem.contains("outrun"));
    found.next().map(|one| format!("{}: {}", one.problem, one.help)).unwrap_or_default()
}

#[test]
fn it_follows_keys_targets_and_waves_to_the_exit() {
    let chain = "events = [
        { step = [[3, 0]], put = 'floor', at = [[4, 0]] },
        { step = [[1, 0]], look = 'key', put = 'floor', at = [[2, 0]] },
        { blast = [[5, 0]], put = 'blob' },
        { wave = 1, put = 'floor', at = [[6, 0]] }]";
    assert_eq!(complaint("1.|.|.|=", chain), "");
}

#[test]
fn a_key_behind_its_own_door_cuts_the_exit_off() {
    let text = "map.layout = '1.|.='\nbots.count = 0\nround.goal = 'exit'\n[[events]]\nstep = [[3, 0]]\nput = 'floor'\nat = [[2, 0]]";
    let report = parse("mine.toml", text.as_bytes()).unwrap().1.to_string();
    for wanted in
        ["nobody can get to [3, 0]", "mine.toml:5:8", "the exit at [4, 0] is behind a gate that never opens"]
    {
        assert!(report.contains(wanted), "{report}");
    }
}

#[test]
fn each_mistake_is_named() {
    for (keys, wanted) in [
        ("put = 'crate'", "this event has no cause"),
        ("time = 1\nwave = 1\nsay = 'x'", "two causes, `time` and `wave`"),
        ("time = 1", "this event does nothing"),
        ("time = 1\nput = 'floor'", "does not say where to put floor"),
        ("time = 1\nput = 'crate'\ncount = 1\nat = [[1, 0]]", "both `count` and `at`"),
        ("time = 1\nput = 'hond'", "did you mean \"hound\"?"),
        ("time = 1\nput = hound", "write `put = \"hound\"`"),
        ("time = 1\nrepaet = 2", "did you mean `repeat`?"),
        ("time = 1\nsay = 'x'\ngoal = 'exit'", "move it under [round]"),
        ("step = [1, 0]\nsay = 'x'", "a list of tiles like [[5, 3], [9, 7]]"),
        ("step = 1, 0\nsay = 'x'", "write `step = [[1, 0]]`"),
        ("step = []\nsay = 'x'", "`step` has no tiles"),
        ("step = [[1, 1]]\nsay = 'x'", "[1, 1] is outside the map"),
        ("step = [[4, 0]]\nsay = 'x'", "[4, 0] is a wall"),
        ("blast = [[5, 0]]\nsay = 'x'", "no blast can reach [5, 0]"),
        ("time = 151\nsay = 'x'", "the round is over before then"),
        ("wave = 1\nput = 'blob'", "no monsters can be beaten before it"),
        ("crates_left = 0\nsay = 'x'", "more crates than that are out of reach"),
        ("time = 1\nput = 'blob'\nat = [[4, 0]]", "[4, 0] has no room"),
        ("time = 0\nput = 'wall'\nat = [[0, 0]]", "crushes the player"),
        ("time = 1\nput = 'bomb'\nfuse = 1", "`fuse` has no effect, because it puts no \"lit_bomb\""),
        ("time = 1\nlook = 'key'\nsay = 'x'", "`look` has no effect"),
    ] {
        let said = complaint("1..=#+", &format!("[[events]]\n{keys}"));
        assert!(said.contains(wanted), "{keys}\n{said}");
    }
    assert!(complaint("1.=|", "").contains("no event opens the gate at [3, 0]"));
    assert!(complaint("1.=", &"[[events]]\ntime = 1\nsay = 'x'\n".repeat(501)).contains("500 is the most"));
}

#[test]
fn a_wave_counts_once_and_only_if_it_can_be_beaten() {
    let twice = "monsters = [{ kind = 'blob', at = [[2, 0]] }]
        events = [{ wave = 1, put = 'blob' }, { wave = 1, put = 'wisp' }, { wave = 3, put = 'hound' }]";
    assert!(complaint("1...=", twice).contains("3 waves cannot be beaten"));
    let locked_in = "monsters = [{ kind = 'blob', at = [[3, 0]] }]\nevents = [{ wave = 1, put = 'floor', at = [[2, 0]] }]";
    assert!(complaint("1.|.=", locked_in).contains("no monsters can be beaten"));
}

#[test]
fn every_word_for_put_is_a_thing_with_that_name() {
    for word in crate::level::events::THINGS {
        let level = level(&format!("events = [{{ time = 1, put = '{word}', at = [[1, 1]] }}]"));
        assert_eq!(level.triggers()[0].thing().map(crate::level::events::thing_name), Some(word));
    }
}
