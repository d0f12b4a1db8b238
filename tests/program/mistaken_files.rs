//! Files that are not what the command expects, or not named as it expects.

use crate::{Home, err, out};
use assert_cmd::assert::OutputAssertExt;

const LEVELS: &str = ".local/share/blastmaze/levels";

#[test]
fn a_level_saved_with_txt_on_its_name_is_pointed_to() {
    let home = Home::new();
    home.write("mine.toml.txt", "");
    home.write(&format!("{LEVELS}/other.toml.TXT"), "");
    assert!(err(&home.run("check mine.toml").code(1)).contains("there is mine.toml.txt"));
    assert!(err(&home.run("check other").code(1)).contains("other.toml.TXT"));
    assert!(err(&home.run("levels").success()).contains("other.toml.TXT is not listed"));
}

#[test]
fn a_replay_given_as_a_level_is_called_a_replay() {
    let home = Home::new();
    home.run("arena duel --rounds 1 --record .").success();
    assert!(err(&home.run("check round-00001.replay").code(1)).contains("is a replay, not a level"));
}

#[cfg(feature = "gui")]
#[test]
fn a_piped_level_is_checked_but_not_played() {
    let home = Home::new();
    let piped = |arguments: &[&str]| {
        assert_cmd::Command::from_std(home.command(arguments)).write_stdin("name = 'Piped'").assert()
    };
    assert_eq!(out(&piped(&["check", "/dev/stdin"]).success()), "ok: Piped\n");
    assert!(err(&piped(&["/dev/stdin"]).code(1)).contains("is a pipe"));
}

#[test]
fn no_control_character_from_a_level_or_its_name_is_printed() {
    let home = Home::new();
    let name = "a\u{1b}[2J\u{9b}\r\nforged";
    let file = format!("{name}.toml");
    home.write(&format!("{LEVELS}/{file}"), "");
    home.write(&file, "theme = \u{1b}[31m\nname = \u{7}x\n\"\\u001b\" = 1\n[bots]\ndifficulty = \"\\u009b\"");
    let missing = format!("{name}.none");
    for arguments in [
        &["levels"][..],
        &["check", &file],
        &["check", &missing],
        &["check", "maze", &file],
        &["new", &file],
        &["explain", &missing],
        &["replay", &file, "--verify"],
    ] {
        let run = home.command(arguments).assert();
        let printed = out(&run) + &err(&run);
        assert!(printed.contains("forged"), "{printed}");
        assert!(!printed.replace('\n', "").contains(char::is_control), "{printed:?}");
        assert!(arguments.len() == 3 || !printed.contains("\nforged"), "{printed:?}");
    }
}
