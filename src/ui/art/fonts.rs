//! The fonts. Each character is drawn in the first of a stack that has it, and then in one of the system's.

use crate::assets;
use crate::language;
use bevy::prelude::*;
use bevy::text::FontCx;
use fontique::{Blob, FamilyId, GenericFamily};
use std::sync::{Arc, LazyLock};
use ttf_parser::Face;

/// Bevy has no stacks but its generic families, so two of those are filled with ours.
pub const DISPLAY: FontSource = FontSource::UiRounded;
pub const MONO: FontSource = FontSource::UiMonospace;

/// In the order of `Families`. All but the last are made by `scripts/fonts`, to sit together on a line.
static FILES: LazyLock<[&[u8]; 5]> = LazyLock::new(|| {
    let built_in =
        |name| assets::BUILT_IN.get_file(format!("fonts/{name}")).expect("it is built in").contents();
    let [display, chinese, japanese, korean] = FONT_FILES.map(built_in);
    [display, chinese, japanese, korean, dejavu::sans::bold()]
});
const FONT_FILES: [&str; 4] = ["Display.ttf", "Chinese.otf", "Japanese.otf", "Korean.otf"];

static FACES: LazyLock<[Face; 5]> =
    LazyLock::new(|| FILES.map(|file| Face::parse(file, 0).expect("the fonts are built in")));

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, register).add_systems(PostUpdate, stack.before(bevy::ui::UiSystems::Prepare));
}

#[derive(Resource)]
struct Families {
    display: [FamilyId; 5],
    mono: FamilyId,
}

fn register(mut commands: Commands, mut fonts: ResMut<FontCx>) {
    let mut add = |file: &'static [u8]| fonts.collection.register_fonts(Blob::new(Arc::new(file)), None)[0].0;
    commands
        .insert_resource(Families { display: FILES.map(&mut add), mono: add(dejavu::sans_mono::regular()) });
}

/// Chinese and Japanese share characters and draw some differently, so the language's own comes first.
fn stack(families: Res<Families>, mut fonts: ResMut<FontCx>, mut stacked_for: Local<Option<u32>>) {
    if stacked_for.replace(language::generation()) == Some(language::generation()) {
        return;
    }
    let mut display = families.display;
    if language::current().language.as_str() == "ja" {
        display.swap(1, 2);
    }
    fonts.collection.set_generic_families(GenericFamily::UiRounded, display.into_iter());
    fonts
        .collection
        .set_generic_families(GenericFamily::UiMonospace, [families.mono].into_iter().chain(display));
}

/// How wide a character is, in ems. `None` if no bundled font has it.
pub fn advance(letter: char) -> Option<f32> {
    FACES.iter().find_map(|face| {
        Some(f32::from(face.glyph_hor_advance(face.glyph_index(letter)?)?) / f32::from(face.units_per_em()))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Those of `text` that are in neither the display face nor the language's own.
    fn missing(text: &str, tag: &str) -> String {
        let own = ["zh-Hans", "ja", "ko"].iter().position(|&own| own == tag).map_or(0, |nth| nth + 1);
        let is_drawn = |letter| [0, own].iter().any(|&face| FACES[face].glyph_index(letter).is_some());
        text.chars().filter(|&letter| !letter.is_control() && !is_drawn(letter)).collect()
    }

    #[test]
    fn every_character_of_every_message_is_in_its_languages_own_fonts() {
        let mut folders = vec![&assets::BUILT_IN];
        let mut checked = 0;
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            for file in folder.files().filter(|file| file.path().extension().is_some_and(|own| own == "ftl"))
            {
                let path = file.path().with_extension("");
                let tag = path
                    .iter()
                    .flat_map(|part| part.to_str())
                    .find(|part| language::is_bundled(part))
                    .unwrap();
                let lines = file.contents_utf8().unwrap().lines().filter(|line| !line.starts_with('#'));
                assert_eq!(
                    missing(&String::from_iter(lines), tag),
                    "",
                    "{path:?}: run `scripts/assets fonts`"
                );
                checked += 1;
            }
        }
        assert!(checked >= language::BUNDLED.len());
        language::BUNDLED.iter().for_each(|(tag, name)| assert_eq!(missing(name, tag), ""));
    }

    #[test]
    fn common_names_are_each_in_one_face() {
        assert_eq!(missing("Łukasz Dvořák İpek Ștefan Žofia Björn Zoë Дмитрий Ірина Γιώργος", "en"), "");
        let names =
            [("王小明 张伟 李娜", "zh-Hans"), ("さくら ハルト 山田太郎", "ja"), ("김민준 박서연", "ko")];
        names.iter().for_each(|(names, tag)| assert_eq!(missing(names, tag), ""));
    }
}
