//! Which language is wanted, as the settings and `--language` give it.

use super::{Tag, english};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Choice {
    /// The system's.
    #[default]
    Auto,
    Fixed(Tag),
}

impl Choice {
    /// The nearest that there is, or else English.
    pub fn among(&self, available: &[Tag], system: impl FnOnce() -> Vec<Tag>) -> Tag {
        let wanted = if let Self::Fixed(tag) = self { vec![tag.clone()] } else { system() };
        wanted.iter().find_map(|tag| nearest(tag, available)).unwrap_or_else(english)
    }
}

/// Itself, or else its language as it is written somewhere else.
pub fn nearest(wanted: &Tag, available: &[Tag]) -> Option<Tag> {
    let same_language = available.iter().filter(|tag| tag.language == wanted.language);
    let likeness = |tag: &&Tag| (*tag == wanted, tag.region == wanted.region, tag.region.is_none());
    same_language.rev().max_by_key(likeness).cloned()
}

impl std::str::FromStr for Choice {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.eq_ignore_ascii_case("auto") {
            return Ok(Self::Auto);
        }
        let tag = text.parse().ok().filter(|tag: &Tag| (2..=3).contains(&tag.language.as_str().len()));
        tag.map(Self::Fixed).ok_or("it must be auto, or a language's tag such as de or pt-BR")
    }
}

impl TryFrom<String> for Choice {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Choice> for String {
    fn from(choice: Choice) -> Self {
        if let Choice::Fixed(tag) = choice { tag.to_string() } else { "auto".to_owned() }
    }
}

#[test]
fn the_systems_first_language_that_there_is_is_chosen_whatever_its_region() {
    let tags = |tags: &str| Vec::from_iter(tags.split(' ').map(|tag| tag.parse::<Tag>().unwrap()));
    let available = tags("en de pt-BR zh-Hans zh-TW");
    for (system, wanted) in [
        ("de-AT", "de"),
        ("pt_PT", "pt-BR"),
        ("zh-CN", "zh-Hans"),
        ("zh-Hant-TW", "zh-TW"),
        ("fi de en", "de"),
        ("fi", "en"),
    ] {
        assert_eq!(Choice::Auto.among(&available, || tags(system)).to_string(), wanted);
    }
    assert_eq!("DE".parse::<Choice>().unwrap().among(&available, || tags("zh")).to_string(), "de");
    assert!(["German", "", "../x"].iter().all(|text| text.parse::<Choice>().is_err()));
}
