//! What can be done to a level in a list: renaming it, copying it, moving it to a pack and deleting it.

use super::levels::{self, line};
use super::typing::{Ask, Subject};
use crate::language::tr;
use crate::level::editing::packs::{self, Outcome};
use crate::level::editing::{managing, trash};
use crate::level::keys::MAX_NAME;
use crate::level::library::{Origin, Source};
use crate::level::pack::{self, Pack};
use crate::ui::base::{Folders, Frame, Notices, Page};
use crate::ui::input::Presses;
use crate::ui::preferences::Progress;
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::NIGHT;
use crate::ui::widgets::{
    Layout, Pages, back_button, button, clickable, each, footnote, heading, long_list, one_line, opens, page,
    panel, row, text, triggers,
};
use bevy::ecs::system::SystemParam;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

const PAGE: Page = Page("Manage");
const PACKS: Page = Page("Add to a pack");

pub fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(rename).add_observer(add_to_pack);
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(OnEnter(PACKS), spawn_packs);
    app.add_systems(Update, hear_key.in_set(Frame::Act));
}

/// On a level's line, for the key and the button that open its page.
#[derive(Event, Component, Clone)]
pub struct Manage {
    pub level: Source,
    /// The one that it is in.
    pub pack: Option<Pack>,
}

#[derive(Resource)]
struct Managed(Manage);

#[derive(Event)]
pub struct Rename(pub String);

/// `None` is a new one.
#[derive(Event, Clone)]
struct AddTo(Option<Pack>);

impl Manage {
    pub fn button(&self) -> impl Bundle + use<> {
        let chip = row(0.0).pad(9.0, 2.0).fill(NIGHT).round(8.0);
        (chip, clickable(), triggers(self.clone()), children![text(tr!("editor-manage"), 14.0)])
    }
}

fn hear_key(mut commands: Commands, presses: Res<Presses>, focus: Res<InputFocus>, lines: Query<&Manage>) {
    let is_asked = presses.has_shortcut("m", GamepadButton::West);
    if let Some(manage) = focus.get().filter(|_| is_asked).and_then(|line| lines.get(line).ok()) {
        commands.trigger(manage.clone());
    }
}

fn open(manage: On<Manage>, mut commands: Commands, mut pages: Pages) {
    commands.insert_resource(Managed(manage.event().clone()));
    pages.open(PAGE);
}

fn spawn_page(mut commands: Commands, managed: Res<Managed>) {
    let level = &managed.0.level;
    let (name, is_editable) = (level.listed_title(), level.is_editable());
    let ask = Ask {
        subject: Subject::LevelName,
        title: tr!("editor-rename"),
        help: tr!("editor-rename-help"),
        answer: level.written_title().chars().take(MAX_NAME).collect(),
        most: MAX_NAME,
    };
    let about = if is_editable { level.file() } else { tr!("editor-level-stays") };
    let contents = Children::spawn((
        Spawn(heading(&one_line(&name, 24))),
        Spawn(footnote(&about)),
        each(is_editable.then(|| (button(&tr!("editor-rename")), triggers(ask)))),
        Spawn((button(&tr!("editor-duplicate")), observe(duplicate))),
        Spawn((button(&tr!("editor-add-to-pack")), opens(PACKS))),
        each(is_editable.then(|| (button(&tr!("editor-delete")), observe(delete)))),
        Spawn(back_button(46.0)),
    ));
    commands.spawn((page(PAGE, 0.7), children![(panel(8.0).width(560.0), contents)]));
}

fn spawn_packs(mut commands: Commands, managed: Res<Managed>, folders: Res<Folders>) {
    let mut packs = pack::under(&folders.levels(), Origin::User);
    packs.retain(|pack| pack.is_editable() && Some(pack) != managed.0.pack.as_ref());
    let choices = Vec::from_iter(packs.into_iter().map(Some).chain([None]));
    let spawn_line = |pack: &Option<Pack>, parent: &mut ChildSpawner| {
        let (name, remark) =
            pack.as_ref().map_or((tr!("editor-a-new-pack"), String::new()), levels::describe);
        parent.spawn((line(&name, &remark), triggers(AddTo(pack.clone()))));
    };
    let contents = children![
        heading(&tr!("editor-add-to-pack")),
        long_list(360.0, choices, spawn_line),
        back_button(46.0)
    ];
    commands.spawn((page(PACKS, 0.7), children![(panel(8.0).width(680.0), contents)]));
}

#[derive(SystemParam)]
struct Manager<'w> {
    managed: Res<'w, Managed>,
    folders: Res<'w, Folders>,
    progress: ResMut<'w, Progress>,
    notices: ResMut<'w, Notices>,
    cues: MessageWriter<'w, Cue>,
    pages: Pages<'w>,
}

impl Manager<'_> {
    /// Says how it went. If it went well, the list comes back.
    fn finish(&mut self, outcome: Outcome<String>) {
        match outcome {
            Ok(news) => {
                self.notices.tell(news);
                while [PAGE, PACKS].contains(&self.pages.top()) {
                    self.pages.back();
                }
            }
            Err(error) => {
                self.cues.write(Cue::Error);
                self.notices.warn(tr!("editor-not-done", reason = error.to_string()));
            }
        }
    }

    /// Records are stored by name, so the level's are copied to its new one.
    fn carry_records(&mut self, moved: &Source, to: Option<&Pack>) -> Outcome {
        let Manage { level, pack } = &self.managed.0;
        let name = to.map_or(moved.name.clone(), |pack| pack.source(moved.path.clone()).name);
        let wins = self.progress.hardest_beaten(&level.name).map(|hardest| Progress::of_win(&name, hardest));
        let mut news = wins.unwrap_or_default();
        if let Some((from, to)) = pack.as_ref().map(Pack::key).zip(to.map(Pack::key)) {
            let (old, new) = (level.stem(), moved.stem());
            news.keep_best(&Progress::of_stage(&to, &new, self.progress.stage(&from, &old)));
            self.folders.replays().copy_best([&from, &old], [&to, &new])?;
        }
        self.progress.add(&news, &self.folders, &mut self.notices);
        Ok(())
    }
}

fn rename(rename: On<Rename>, mut manager: Manager) {
    let Manage { level, pack } = manager.managed.0.clone();
    let outcome =
        managing::rename(&level, pack.as_ref(), &rename.0, &manager.folders.data).and_then(|renamed| {
            manager.carry_records(&renamed, pack.as_ref())?;
            Ok(tr!("editor-renamed", file = renamed.file()))
        });
    manager.finish(outcome);
}

fn duplicate(_: On<Activate>, mut manager: Manager) {
    let Manage { level, pack } = &manager.managed.0;
    let copy = match level.is_editable() {
        true => managing::duplicate(level, level.folder(), pack.as_ref()),
        false => managing::duplicate(level, &manager.folders.levels(), None),
    };
    manager.finish(copy.map(|copy| tr!("editor-copied-to", file = copy.file())));
}

fn delete(_: On<Activate>, mut manager: Manager) {
    let Manage { level, pack } = &manager.managed.0;
    let news = tr!("editor-deleted", level = level.listed_title());
    let deleted = trash::delete(level, pack.as_ref(), &manager.folders.data);
    manager.finish(deleted.map(|_| news));
}

fn add_to_pack(add: On<AddTo>, mut manager: Manager) {
    let Manage { level, pack: from } = manager.managed.0.clone();
    let to = add.0.clone().map_or_else(|| packs::create(&manager.folders.levels()), Ok);
    let outcome = to.and_then(|to| {
        let added = managing::add_to_pack(&level, from.as_ref(), &to, &manager.folders.data)?;
        manager.carry_records(&added, Some(&to))?;
        Ok(tr!("editor-now-in-pack", level = added.listed_title(), pack = levels::describe(&to).0))
    });
    manager.finish(outcome);
}
