//! Making a file's name from a user's words.

/// A file system takes 255, and the name still needs a number and its extensions.
const MOST_BYTES: usize = 200;

/// Its letters and digits, with hyphens between the words, so it is one name and never a path. `None` if it has none.
pub fn stem_from(text: &str) -> Option<String> {
    let words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let stem = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    let stem = stem[..stem.floor_char_boundary(MOST_BYTES)].trim_end_matches('-');
    (!stem.is_empty()).then(|| if is_device(stem) { format!("{stem}_") } else { stem.to_owned() })
}

/// Windows keeps these names for devices, whatever extension follows.
fn is_device(stem: &str) -> bool {
    let stem = stem.to_ascii_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(&*stem, "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|number| number.chars().count() == 1 && number.starts_with(char::is_numeric))
}

#[test]
fn any_words_make_a_name_that_every_system_takes() {
    for (text, stem) in [
        ("../../Мой level!", Some("Мой-level")),
        ("C:\\temp\\x.y", Some("C-temp-x-y")),
        ("Con.", Some("Con_")),
        ("lpt1", Some("lpt1_")),
        ("comb", Some("comb")),
        (" .. ", None),
    ] {
        assert_eq!(stem_from(text).as_deref(), stem);
    }
    assert_eq!(stem_from(&"語".repeat(99)), Some("語".repeat(66)));
}
