//! The workshop's first page: the user's levels and packs, and the ways to begin a new one.

use super::deleted;
use super::manage::Manage;
use super::pack::{self, OpenPack};
use super::recovery::Recover;
use crate::game::random_seed;
use crate::language::tr;
use crate::level::editing::{OpenFile, Recovery, packs};
use crate::level::library::{self, Origin, Source};
use crate::level::pack::Pack;
use crate::ui::base::{Folders, Frame, Notices, OpenOutside, Page};
use crate::ui::screens::battle::EditLevel;
use crate::ui::widgets::palette::{ALARM, NIGHT};
use crate::ui::widgets::{
    Abreast, Entry, Layout, MapPicture, Pages, Show, back_button, button, column, entry, footnote, heading,
    label, long_list, one_line, opens, page, panel, row, shortened, spacer, text, triggers, wide,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub const PAGE: Page = Page("Workshop");
const PICTURE: Vec2 = Vec2::new(340.0, 290.0);

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(Update, show_preview.in_set(Frame::Draw));
}

/// An entry whose level is pictured while it has the focus.
#[derive(Component)]
pub struct Pictured(pub Source);

/// With what it says while no level has the focus.
#[derive(Component)]
struct Preview(String);

pub fn preview(otherwise: String) -> impl Bundle {
    (
        Preview(otherwise),
        column(8.0).width(PICTURE.x + 24.0).pad(12.0, 12.0).centred().fill(NIGHT).round(12.0),
    )
}

pub fn line(name: &str, remark: &str) -> impl Bundle + use<> {
    (
        Entry,
        Button,
        entry(40.0),
        children![label(text(one_line(name, 36), 19.0)), spacer(), label(text(one_line(remark, 34), 15.0))],
    )
}

/// A pack's name, and a remark for its line.
pub fn describe(pack: &Pack) -> (String, String) {
    let count = pack.levels().len();
    let remark = match pack {
        _ if pack.is_bundled() => tr!("editor-bundled-pack-of", count = count),
        _ if pack.is_zip() => tr!("editor-zipped-pack-of", count = count),
        _ => tr!("editor-pack-of", count = count),
    };
    let name = pack.manifest().map_or(pack.name.clone(), |manifest| pack.translated(manifest).name);
    (name, remark)
}

enum Listed {
    Unsaved(Recovery),
    Pack(Pack),
    /// With its title.
    Level(String, Source),
}

impl Listed {
    /// In the order of their titles.
    fn levels(sources: Vec<Source>) -> impl Iterator<Item = Self> {
        let mut levels = Vec::from_iter(sources.into_iter().map(|source| (source.listed_title(), source)));
        levels.sort_by(|one, other| library::natural_order(&one.0, &other.0));
        levels.into_iter().map(|(title, source)| Self::Level(title, source))
    }

    fn spawn_line(&self, parent: &mut ChildSpawner) {
        match self {
            Self::Unsaved(recovery) => {
                let name = recovery.level.file_stem().unwrap_or_default().to_string_lossy();
                parent
                    .spawn((line(&name, &tr!("editor-unsaved-remark")), triggers(Recover(recovery.clone()))));
            }
            Self::Pack(pack) => {
                let ((name, remark), pack) = (describe(pack), pack.clone());
                let open = move |_: On<Activate>, commands: Commands, pages: Pages| {
                    open_pack(pack.clone(), commands, pages)
                };
                parent.spawn((line(&name, &remark), observe(open)));
            }
            Self::Level(title, source) => {
                let remark =
                    if source.is_bundled() { tr!("editor-copy-remark") } else { source.stem() + ".toml" };
                let manage = Manage { level: source.clone(), pack: None };
                let edit = EditLevel { source: source.clone(), home: None };
                let line = line(&shortened(title, 28), &shortened(&remark, 22));
                parent
                    .spawn((line, Pictured(source.clone()), manage.clone(), triggers(edit)))
                    .with_child(manage.button());
            }
        }
    }
}

fn spawn_page(mut commands: Commands, folders: Res<Folders>) {
    let unsaved = Recovery::all(&folders.data).into_iter().map(Listed::Unsaved);
    let own_packs = crate::level::pack::under(&folders.levels(), Origin::User).into_iter().map(Listed::Pack);
    let own = Listed::levels(library::in_folder(&folders.levels(), Origin::User));
    let packs = crate::level::pack::all().into_iter().filter(Pack::is_bundled).map(Listed::Pack);
    let bundled = Listed::levels(library::loose().into_iter().filter(Source::is_bundled).collect());
    let listed = Vec::from_iter(unsaved.chain(own_packs).chain(own).chain(packs).chain(bundled));
    let buttons = children![
        wide(180.0, (button(&tr!("editor-new-level")), observe(new_level))),
        wide(180.0, (button(&tr!("editor-new-pack")), observe(new_pack))),
        wide(230.0, (button(&tr!("editor-open-folder")), triggers(OpenOutside::Folder(folders.levels())))),
        wide(210.0, (button(&tr!("editor-deleted-levels")), opens(deleted::PAGE))),
        spacer(),
        wide(130.0, back_button(46.0)),
    ];
    let list = (column(0.0).grow(), children![long_list(454.0, listed, Listed::spawn_line)]);
    let contents = children![
        heading(&tr!("editor-workshop")),
        (row(8.0), Abreast, buttons),
        (
            row(10.0).height(454.0).aligned(AlignItems::Stretch),
            children![list, preview(tr!("editor-about-levels"))]
        ),
        footnote(&tr!(
            "two-sentences",
            first = tr!("editor-manage-advice"),
            second = tr!("editor-drop-advice")
        )),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(10.0).width(1040.0), contents)]));
}

/// A page with nothing but a list of levels, and a picture of the one in focus.
pub fn list_page<T: Send + Sync + 'static>(
    name: Page,
    title: &str,
    advice: &str,
    items: Vec<T>,
    line: fn(&T, &mut ChildSpawner),
) -> impl Bundle + use<T> {
    let list = (column(0.0).grow(), children![long_list(440.0, items, line)]);
    let contents = children![
        heading(title),
        (row(10.0).height(440.0).aligned(AlignItems::Stretch), children![list, preview(String::new())]),
        footnote(advice),
        (row(0.0).centred(), children![wide(240.0, back_button(46.0))]),
    ];
    (page(name, 0.7), children![(panel(10.0).width(940.0), contents)])
}

fn new_level(_: On<Activate>, mut commands: Commands, folders: Res<Folders>) {
    let file = OpenFile::blank(&folders.data, random_seed());
    commands.insert_resource(super::carving::Carving::of(&file.draft));
    super::open(&mut commands, file, None);
}

fn new_pack(
    _: On<Activate>,
    commands: Commands,
    folders: Res<Folders>,
    mut notices: ResMut<Notices>,
    pages: Pages,
) {
    match packs::create(&folders.levels()) {
        Ok(pack) => open_pack(pack, commands, pages),
        Err(error) => notices.warn(tr!("editor-pack-not-made", reason = error.to_string())),
    }
}

fn open_pack(pack: Pack, mut commands: Commands, mut pages: Pages) {
    commands.insert_resource(OpenPack(pack));
    pages.open(pack::PAGE);
}

fn show_preview(
    mut commands: Commands,
    preview: Single<(Entity, &Preview)>,
    focus: Res<InputFocus>,
    entries: Query<&Pictured>,
) {
    let (preview, Preview(otherwise)) = *preview;
    let source = focus.get().and_then(|entry| entries.get(entry).ok()).map(|Pictured(source)| source.clone());
    commands.entity(preview).show(source.ok_or_else(|| otherwise.clone()), |source, parent| {
        match source.as_ref().map(|source| (source, source.load_translated())) {
            Err(words) => _ = parent.spawn(footnote(words)),
            Ok((_, Err(_))) => _ = parent.spawn(footnote(&tr!("editor-level-has-mistake")).tint(ALARM)),
            Ok((source, Ok((level, _)))) => {
                parent.spawn(text(shortened(&source.title(&level), 60), 21.0).centred());
                parent.spawn(MapPicture::of_level(&level, source).within(PICTURE));
                parent.spawn(footnote(&shortened(&level.description, 130)));
            }
        }
    });
}
