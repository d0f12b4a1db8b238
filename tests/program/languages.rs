//! Translations, from the command line.

use crate::{Home, err, out};
use assert_cmd::assert::OutputAssertExt;

#[test]
fn commands_stay_english_whatever_the_system_and_the_settings_say() {
    let home = Home::new();
    let english = ["check maze", "levels", "new a.toml"].map(|line| out(&home.run(line).success()));
    home.write(".config/blastmaze/settings.json", r#"{"version": 1, "language": "ja"}"#);
    std::fs::rename(home.path("a.toml"), home.path("b.toml")).unwrap();
    let in_germany =
        |line: &str| out(&home.command(&Vec::from_iter(line.split(' '))).env("LANG", "de_DE.UTF-8").assert());
    assert_eq!(["check maze", "levels", "new a.toml"].map(in_germany), english);
    assert_eq!(std::fs::read(home.path("a.toml")).unwrap(), std::fs::read(home.path("b.toml")).unwrap());
}

#[test]
fn a_packs_words_are_written_out_checked_and_zipped() {
    let home = Home::new();
    home.write("mine/cellar.toml", "name = 'The Cellar'\nround.hint = 'Dig.'");
    home.run("new mine/de.ftl --from mine").success();
    let words = std::fs::read_to_string(home.path("mine/de.ftl")).unwrap();
    assert_eq!(words, "level-cellar = The Cellar\n    .hint = Dig.\n");
    assert_eq!(err(&home.run("check mine").success()), "");
    home.write("mine/de.ftl", words.replace("cellar", "celar"));
    home.run("new gift.zip --from mine").success();
    assert!(err(&home.run("check gift.zip").success()).contains("did you mean `level-cellar`?"));
}

#[test]
fn the_windows_words_are_written_out_in_the_files_language_or_else_in_english() {
    let home = Home::new();
    for (file, line) in [("de.ftl", "\nback = Zurück\n"), ("pl.ftl", "\nback = Back\n")] {
        assert!(out(&home.run(&format!("new {file}")).success()).contains("languages"));
        assert!(std::fs::read_to_string(home.path(file)).unwrap().contains(line));
    }
    assert_eq!(err(&home.run("check de.ftl").success()), "");
    home.write("pl.ftl", "back = { $what }");
    assert!(err(&home.run("check pl.ftl").code(1)).contains("no variable $what"));
    assert!(err(&home.run("new polish.ftl").code(1)).contains("like pl.ftl"));
    assert!(err(&home.run("--language German").code(2)).contains("such as de"));
    #[cfg(feature = "gui")]
    assert!(err(&home.run("--language pl").code(1)).contains("there is no language pl; there are en, de"));
}
