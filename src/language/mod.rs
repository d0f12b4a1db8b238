//! The window's words, which are Fluent messages. Until the window chooses a language they are English, so the
//! commands' are too.
//!
//! The language is the process's and not a Bevy resource, or every function that builds a label would have to be handed it.

mod choice;

pub use choice::{Choice, nearest};

use crate::assets;
use i18n_embed::fluent::FluentLanguageLoader;
pub use i18n_embed::unic_langid::LanguageIdentifier as Tag;
use i18n_embed::{I18nAssets, LanguageLoader};
use std::borrow::Cow;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

/// A message, with its variables: `tr!("crates-left", count = 3)`. The compiler checks both against the English file.
macro_rules! tr {
    ($($message:tt)*) => {
        i18n_embed_fl::fl!($crate::language::MESSAGES, $($message)*)
    };
}
pub(crate) use tr;

/// Each with its name for itself.
pub const BUNDLED: [(&str, &str); 8] = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("es", "Español"),
    ("fr", "Français"),
    ("pt-BR", "Português"),
    ("ja", "日本語"),
    ("ko", "한국어"),
    ("zh-Hans", "简体中文"),
];

pub static MESSAGES: LazyLock<FluentLanguageLoader> = LazyLock::new(|| loader(&english(), None));

static GENERATION: AtomicU32 = AtomicU32::new(0);

static HAS_OWN_WORDS: AtomicBool = AtomicBool::new(false);

#[cfg(test)]
pub fn is_bundled(tag: &str) -> bool {
    BUNDLED.iter().any(|&(bundled, _)| bundled == tag)
}

/// Whether any of them come from a user's file.
pub fn has_own_words() -> bool {
    HAS_OWN_WORDS.load(Ordering::Relaxed)
}

pub fn english() -> Tag {
    "en".parse().expect("it is a tag")
}

pub fn bundled_tags() -> Vec<Tag> {
    BUNDLED.iter().flat_map(|(tag, _)| tag.parse()).collect()
}

pub fn current() -> Tag {
    MESSAGES.current_language()
}

/// Changes whenever the words do, so that whatever was built from them can be built again.
pub fn generation() -> u32 {
    GENERATION.load(Ordering::Relaxed)
}

/// A message is taken from the user's `own` file, or else the bundled one, or else the English.
pub fn switch_to(tag: &Tag, own: Option<&str>) {
    load(&MESSAGES, tag, own);
    HAS_OWN_WORDS.store(own.is_some(), Ordering::Relaxed);
    GENERATION.fetch_add(1, Ordering::Relaxed);
}

pub fn bundled_file(tag: &Tag) -> Option<Cow<'static, [u8]>> {
    assets::read(format!("languages/{tag}/blastmaze.ftl").as_ref()).ok()
}

/// For a message with no variables whose name is made from a keyword, like `item-kick`. The compiler cannot check
/// these, so a test goes through each table of them.
pub fn lookup(id: &str) -> String {
    assert!(!cfg!(test) || MESSAGES.has(id), "there is no message `{id}`");
    MESSAGES.get(id)
}

/// Like `Pip, Bolt and Moss`.
pub fn list(names: &[impl AsRef<str>]) -> String {
    match names {
        [] => String::new(),
        [only] => only.as_ref().to_owned(),
        [others @ .., last] => tr!("list-and", others = series(others), last = last.as_ref()),
    }
}

/// Like `3 crates, 1 monster`.
pub fn series(parts: &[impl AsRef<str>]) -> String {
    let parts = parts.iter().map(|part| part.as_ref().to_owned());
    parts.reduce(|earlier, next| tr!("list-comma", earlier = earlier, next = next)).unwrap_or_default()
}

struct Files<'a> {
    tag: &'a Tag,
    own: Option<&'a str>,
}

impl I18nAssets for Files<'_> {
    /// The first that has a message supplies it.
    fn get_files(&self, path: &str) -> Vec<Cow<'_, [u8]>> {
        let is_chosen = path.starts_with(&format!("{}/", self.tag));
        let own = self.own.filter(|_| is_chosen).map(|text| Cow::from(text.as_bytes()));
        let bundled = nearest(self.tag, &bundled_tags()).filter(|_| is_chosen).unwrap_or_else(english);
        own.into_iter().chain(bundled_file(&bundled)).collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }
}

pub fn loader(tag: &Tag, own: Option<&str>) -> FluentLanguageLoader {
    let messages = FluentLanguageLoader::new("blastmaze", english());
    load(&messages, tag, own);
    messages
}

fn load(messages: &FluentLanguageLoader, tag: &Tag, own: Option<&str>) {
    messages
        .load_languages(&Files { tag, own }, std::slice::from_ref(tag))
        .expect("the bundled languages are UTF-8");
    // The marks that it would put round each variable have no glyph.
    messages.set_use_isolating(false);
}

#[test]
fn a_message_comes_from_the_users_file_then_the_bundled_one_then_english() {
    let said = |tag: &str, own| ["back", "off"].map(|id| loader(&tag.parse().unwrap(), own).get(id));
    assert_eq!(said("de", Some("back = Retour")), ["Retour", "Aus"]);
    assert_eq!(said("pl", Some("back = Wstecz\r\n")), ["Wstecz", "Off"]);
    assert_eq!(said("de-AT", Some("back = Retour")), ["Retour", "Aus"]);
    assert_eq!(said("pl", None), ["Back", "Off"]);
}
