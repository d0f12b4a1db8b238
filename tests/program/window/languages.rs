//! The window in other languages. The language is the process's, so these need one each.

use super::Window;
use crate::Home;

const FOLDER: &str = ".local/share/blastmaze/languages";
const PAGES_ON_THE_TITLE: usize = 8;

#[test]
fn it_starts_in_the_systems_language_and_settings_changes_that_at_once_and_for_good() {
    let (home, austria) = (Home::new(), [("LANG", "de_AT.UTF-8")]);
    let window = Window::open_with(&home, &[], &austria);
    window.expect("Audiogerät");
    window.let_it_draw();
    window.press("Up sleep 1 key Up sleep 1 key Return", "page Settings");
    window.let_it_draw();
    window.press("Up sleep 1 key Up sleep 1 key Left", "language zh-Hans");
    window.let_it_draw();
    drop(window);
    assert!(
        std::fs::read_to_string(home.path(".config/blastmaze/settings.json")).unwrap().contains("zh-Hans")
    );
    Window::open_with(&home, &[], &austria).expect("language zh-Hans");
}

#[test]
fn a_change_of_language_in_a_pause_changes_the_levels_name_and_signs() {
    let home = Home::new();
    home.write(
        "cellar.toml",
        "name = 'Cellar'\nmap.layout = '1.#2'\nbots.count = 1\nevents = [{ time = 1, say = 'Boo!' }]",
    );
    home.write("zh-Hans.ftl", "level-cellar = 地窖\n    .say-1 = 哇！");
    let window = Window::open(&home, &["cellar.toml"]);
    window.expect(r#"the level is "Cellar", and says ["Boo!"]"#);
    window.press("Escape", "page Pause");
    window.let_it_draw();
    window.press("Up sleep 1 key Up sleep 1 key Return", "page Settings");
    window.let_it_draw();
    window.press("Up sleep 1 key Up sleep 1 key Left", r#"the level is "地窖", and says ["哇！"]"#);
}

#[test]
fn a_users_file_adds_a_language_reloads_live_and_has_its_mistakes_shown() {
    let home = Home::new();
    home.write(&format!("{FOLDER}/pl.ftl"), "\u{feff}back = Wstecz\r\n");
    let window = Window::open(&home, &["--language", "pl-PL"]);
    window.let_it_draw();
    home.write(&format!("{FOLDER}/pl.ftl"), "back = Wstecz\nbakc = Wstecz\n");
    assert!(window.until("did you mean `back`?").contains("language pl"));
}

#[test]
fn a_text_that_does_not_fit_is_logged() {
    let home = Home::new();
    home.write(&format!("{FOLDER}/pl.ftl"), format!("setup-play = {}", "Graj ".repeat(40)));
    assert!(Window::open(&home, &["--language", "pl"]).expect("misfit").contains("sticks out of its box"));
}

#[test]
fn the_pages_that_open_from_the_title_fit_a_small_window_in_german_and_chinese() {
    for language in ["de", "zh-Hans"] {
        let home = Home::new();
        let window = Window::open(&home, &["--language", language]);
        window.xdotool("search --name Blastmaze windowmove 0 0 windowsize 800 600");
        window.let_it_draw();
        let mut log = String::new();
        for _ in 0..PAGES_ON_THE_TITLE {
            window.xdotool("key Return");
            log += &["page ", "fps"].map(|line| window.until(line)).concat();
            // Some pages show more of whatever has the focus.
            window.xdotool("key --delay 100 Down Down Down Down");
            log += &["fps", "fps"].map(|line| window.until(line)).concat();
            while !log.ends_with("back to Title\n") {
                window.xdotool("key Escape");
                log += &window.until("back to");
            }
            window.xdotool("sleep 0.5 key Down sleep 0.5");
        }
        assert!(log.contains("page Settings"), "{log}");
        assert!(!log.contains("misfit"), "{log}");
    }
}
