//! The window in other languages. The language is the process's, so these need one each.

use super::Window;
use crate::Home;

const FOLDER: &str = ".local/share/blastmaze/languages";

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
fn a_users_file_adds_a_language_reloads_live_and_has_its_mistakes_shown() {
    let home = Home::new();
    home.write(&format!("{FOLDER}/pl.ftl"), "\u{feff}back = Wstecz\r\n");
    let window = Window::open(&home, &["--language", "pl-PL"]);
    window.let_it_draw();
    home.write(&format!("{FOLDER}/pl.ftl"), "back = Wstecz\nbakc = Wstecz\n");
    assert!(window.until("did you mean `back`?").contains("language pl"));
}
