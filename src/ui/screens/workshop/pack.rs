//! One pack: what its manifest says, and its stages in order.

use super::export::SaveZip;
use super::levels::{Pictured, line, preview};
use super::manage::Manage;
use super::settings::report;
use super::typing::{Ask, Subject};
use crate::language::tr;
use crate::level::editing::{keeping, packs};
use crate::level::keys::MANIFEST_KEYS;
use crate::level::library::{Origin, Source};
use crate::level::pack::{Manifest, Pack};
use crate::ui::base::{Folders, Frame, Notices, OpenOutside, Page};
use crate::ui::screens::adventure::{OpenAdventure, PackKept};
use crate::ui::screens::battle::{EditLevel, OpenMatch, Request, Seating};
use crate::ui::sound::Cue;
use crate::ui::widgets::{
    Abreast, Entry, Layout, Pages, Show, Step, Steps, back_button, button, column, each, entry, fitted,
    footnote, heading, label, long_list, page, panel, row, shortened, spacer, stepper, text, triggers, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub const PAGE: Page = Page("Pack");
const BUTTONS: usize = 5;
type Getter = fn(&Manifest) -> &String;
/// Each text of the manifest.
const TEXTS: [(&str, Getter); 5] = [
    ("name", |all| &all.name),
    ("description", |all| &all.description),
    ("author", |all| &all.author),
    ("opening", |all| &all.opening),
    ("ending", |all| &all.ending),
];

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(
        Update,
        show_lines
            .in_set(Frame::Draw)
            .run_if(in_state(PAGE).and_then(resource_exists_and_changed::<OpenPack>)),
    );
}

/// Its files are read again whenever this is marked as changed.
#[derive(Resource)]
pub struct OpenPack(pub Pack);

#[derive(Component)]
struct Lines;

fn spawn_page(mut commands: Commands, mut pack: ResMut<OpenPack>, folders: Res<Folders>) {
    pack.set_changed();
    let (is_editable, pack) = (pack.0.is_editable(), &pack.0);
    let folder = if is_editable { pack.folder.clone() } else { folders.levels() };
    let buttons = Children::spawn((
        each(is_editable.then(|| wide(190.0, (button(&tr!("editor-add-stage")), observe(add_stage))))),
        each((!is_editable).then(|| wide(190.0, (button(&tr!("editor-edit-copy")), observe(copy))))),
        Spawn(wide(130.0, (button(&tr!("editor-play")), observe(play)))),
        Spawn(wide(210.0, (button(&tr!("editor-save-zip")), triggers(SaveZip(pack.clone()))))),
        Spawn(wide(230.0, (button(&tr!("editor-open-folder")), triggers(OpenOutside::Folder(folder))))),
        Spawn(spacer()),
        Spawn(wide(130.0, back_button(46.0))),
    ));
    let advice = if is_editable { tr!("editor-pack-advice") } else { tr!("editor-pack-stays") };
    let contents = children![
        heading(&tr!("editor-pack")),
        (row(8.0), Abreast, buttons),
        (
            row(10.0).height(454.0).aligned(AlignItems::Stretch),
            children![(Lines, column(0.0).grow()), preview(tr!("editor-about-levels"))]
        ),
        footnote(&tr!("two-sentences", first = advice, second = tr!("editor-manage-advice"))),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(10.0).width(1040.0), contents)]));
}

/// Its stages with their numbers, and then its other levels.
fn in_order(pack: &Pack) -> Vec<(Option<usize>, Source)> {
    let stages = pack.stage_levels();
    let others = pack.levels().into_iter().filter(|level| !stages.contains(level)).map(|level| (None, level));
    (1..).map(Some).zip(stages.iter().cloned()).chain(others).collect()
}

fn show_lines(mut commands: Commands, lines: Single<Entity, With<Lines>>, pack: Res<OpenPack>) {
    commands.entity(*lines).show(
        (pack.0.clone(), pack.0.manifest(), in_order(&pack.0)),
        |(pack, manifest, levels), parent| {
            let manifest = match manifest {
                Ok(manifest) => manifest,
                Err(report) => {
                    parent.spawn(text(shortened(&report.to_string(), 700), 15.0).mono());
                    return;
                }
            };
            let texts = TEXTS.map(|(name, get)| {
                let key = MANIFEST_KEYS.iter().find(|key| key.name == name).expect("it is a manifest's key");
                let answer = get(manifest).clone();
                let most = Manifest::room_for(name).max(answer.chars().count());
                Line::Text(Ask {
                    subject: Subject::Manifest(name),
                    title: key.label(),
                    help: key.help(),
                    answer,
                    most,
                })
            });
            let levels = levels.iter().map(|(number, source)| {
                Line::Level(*number, Manage { level: source.clone(), pack: Some(pack.clone()) })
            });
            let texts = texts.into_iter().filter(|_| pack.is_editable());
            parent.spawn(long_list(454.0, texts.chain(levels).collect(), Line::spawn));
        },
    );
}

enum Line {
    Text(Ask),
    /// With its number, if it is a stage.
    Level(Option<usize>, Manage),
}

impl Line {
    fn spawn(&self, parent: &mut ChildSpawner) {
        match self {
            Self::Text(ask) => _ = parent.spawn((line(&ask.title, &ask.answer), triggers(ask.clone()))),
            Self::Level(_, manage @ Manage { level, .. }) if !level.is_editable() => {
                let edit = triggers(EditLevel { source: level.clone(), home: Some(PAGE) });
                let line = line(&shortened(&level.listed_title(), 28), &tr!("editor-copy-remark"));
                parent
                    .spawn((line, Pictured(level.clone()), manage.clone(), edit))
                    .with_child(manage.button());
            }
            Self::Level(number, manage) => {
                let source = &manage.level;
                let place = number
                    .map_or(tr!("editor-no-stage"), |number| tr!("editor-stage-number", number = number));
                let parts = children![
                    label(text(shortened(&source.listed_title(), 28), 19.0)),
                    spacer(),
                    stepper(96.0, label(fitted(&place, 17.0, 96.0))),
                    manage.button(),
                ];
                let edit = triggers(EditLevel { source: source.clone(), home: Some(PAGE) });
                parent.spawn((
                    Entry,
                    Button,
                    Steps,
                    entry(40.0),
                    Pictured(source.clone()),
                    manage.clone(),
                    edit,
                    observe(move_stage),
                    parts,
                ));
            }
        }
    }
}

fn add_stage(_: On<Activate>, mut commands: Commands, pack: Res<OpenPack>, mut notices: ResMut<Notices>) {
    match packs::add_stage(&pack.0) {
        Ok(source) => commands.trigger(EditLevel { source, home: Some(PAGE) }),
        Err(error) => notices.warn(tr!("editor-stage-not-added", reason = error.to_string())),
    }
}

/// The page goes on to the copy.
fn copy(
    _: On<Activate>,
    mut commands: Commands,
    (pack, folders): (Res<OpenPack>, Res<Folders>),
    (mut notices, mut pages): (ResMut<Notices>, Pages),
) {
    match keeping::keep_pack(&pack.0, &folders.levels()) {
        Ok(folder) => {
            notices.tell(tr!("editor-your-copy", folder = crate::files::shown(&folder)));
            let copy = Pack::named_after(folder, Origin::User);
            commands.trigger(PackKept { from: pack.0.clone(), to: copy.clone() });
            commands.insert_resource(OpenPack(copy));
            pages.back();
            pages.open(PAGE);
        }
        Err(error) => notices.warn(tr!("editor-not-copied", reason = error.to_string())),
    }
}

/// A pack with no stages plays its first level.
fn play(_: On<Activate>, mut commands: Commands, pack: Res<OpenPack>, mut notices: ResMut<Notices>) {
    match pack.0.levels().into_iter().next() {
        None => notices.tell(tr!("editor-add-stage-first")),
        Some(_) if !pack.0.stage_levels().is_empty() => commands.trigger(OpenAdventure(pack.0.clone())),
        Some(source) => {
            let seating = Seating::Given { bots: Vec::new(), has_person: true, harder: 0 };
            commands.trigger(OpenMatch(Request { source, seed: None, seating, waits: true }));
        }
    }
}

/// The focus goes with it.
fn move_stage(
    step: On<Step>,
    lines: Query<&Pictured>,
    mut pack: ResMut<OpenPack>,
    (mut notices, mut cues, mut pages): (ResMut<Notices>, MessageWriter<Cue>, Pages),
) -> Result {
    let Pictured(level) = lines.get(step.entity)?;
    report(
        packs::move_stage(&pack.0, level, step.by).map_err(|error| error.to_string()),
        &mut notices,
        &mut cues,
    );
    let place = in_order(&pack.0).iter().position(|(_, other)| other == level).unwrap_or(0);
    pages.start_at(BUTTONS + TEXTS.len() + place);
    pack.set_changed();
    Ok(())
}
