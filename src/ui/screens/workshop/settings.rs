//! The level's settings, beside the board, which shows each change at once.

use super::Editor;
use super::bars;
use super::choosing::Choose;
use super::drawing_guard::RemoveDrawing;
use super::linking::Linking;
use super::tables::Extras;
use super::typing::{Ask, Subject};
use crate::language::tr;
use crate::level::editing::{Control, List, Section};
use crate::ui::base::{Frame, Notices, Page};
use crate::ui::input::Presses;
use crate::ui::sound::Cue;
use crate::ui::widgets::palette::{GOLD, MUTED, PANEL};
use crate::ui::widgets::{
    Abreast, Block, Entry, Layout, Pages, Show, Step, Value, back_button, column, dial, each, entry, fitted,
    label, page, paragraph, row, scrolling, shortened, size_to_fit, text,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub const PAGE: Page = Page("Level settings");
pub const WIDTH: f32 = 500.0;
const ROOM_FOR_HELP: Vec2 = Vec2::new(WIDTH - 20.0, 48.0);

pub fn plugin(app: &mut App) {
    app.insert_resource(Shown(Section::Heading(""))).add_systems(OnEnter(PAGE), spawn_page);
    let systems = (
        unset_focused.in_set(Frame::Act),
        (show_section, show_title, show_values).chain().in_set(Frame::Draw),
    );
    app.add_systems(Update, systems.run_if(in_state(PAGE)));
}

#[derive(Resource)]
pub struct Shown(pub Section);

#[derive(Component)]
struct Line(Control);

#[derive(Component)]
struct Lines;

#[derive(Component)]
struct Title;

#[derive(Component)]
struct Caption;

fn tab_name(section: Section) -> String {
    if let Section::Seat(seat @ 2..) = section { seat.to_string() } else { section.label() }
}

fn spawn_page(mut commands: Commands) {
    let sections = Vec::from_iter(Section::all());
    let tab = |section: Section, size| {
        let frame = entry(32.0).pad(4.0, 0.0).centred().styled(|node| node.flex_grow = 1.0);
        let turn = move |_: On<Activate>, mut shown: ResMut<Shown>| shown.0 = section;
        (Entry, Button, frame, observe(turn), children![label(text(tab_name(section), size).unwrapped())])
    };
    let is_heading = |section: &Section| matches!(section, Section::Heading(_));
    let rows = sections.chunk_by(|one, next| is_heading(one) == is_heading(next));
    let tabs = rows.map(|sections| {
        let room = WIDTH - 20.0 - 15.0 * sections.len() as f32;
        let size = size_to_fit(sections.iter().copied().map(tab_name), 16.0, room);
        (row(2.0), Abreast, Children::spawn(each(sections.iter().map(|&section| tab(section, size)))))
    });
    let contents = Children::spawn((
        each(tabs),
        Spawn((Lines, column(4.0).height(465.0))),
        Spawn((Caption, column(2.0).grow().styled(|node| node.overflow = Overflow::clip()))),
        Spawn(back_button(38.0)),
    ));
    // The toolbar stays in reach.
    commands
        .spawn((page(PAGE, 0.0), children![(side_panel(4.0), Pickable::default(), contents)]))
        .insert(Pickable::IGNORE);
}

/// For a page that stands beside the board.
pub fn side_panel(gap: f32) -> Block {
    column(gap)
        .at(Vec2::Y * bars::TOP)
        .width(WIDTH)
        .pad(10.0, 8.0)
        .fill(PANEL)
        .styled(|node| node.bottom = px(0))
}

fn show_section(
    mut commands: Commands,
    lines: Single<Entity, With<Lines>>,
    mut shown: ResMut<Shown>,
    editor: Res<Editor>,
) {
    let level = editor.file.draft.level();
    // An undo may have taken it away.
    if let Section::Table(table) = shown.0
        && table.values(level).is_null()
    {
        shown.0 = Section::List(table.list);
    }
    commands.entity(*lines).show(
        (shown.0, Extras::of(shown.0, level, editor.cursor)),
        |(section, extras), parent| {
            let line = |control: Control| {
                (dial(&control.label(), 35.0), Line(control), observe(step), observe(activate))
            };
            let lines = (each(extras.lines()), each(section.controls().into_iter().map(line)));
            parent.spawn((Title, row(0.0).height(28.0).centred()));
            let has_buttons = matches!(section, Section::Table(_) | Section::List(List::Events));
            parent.spawn(scrolling(if has_buttons { 395.0 } else { 432.0 }, lines));
            extras.spawn_buttons(*section, parent);
        },
    );
}

fn show_title(
    mut commands: Commands,
    title: Single<Entity, With<Title>>,
    shown: Res<Shown>,
    editor: Res<Editor>,
) {
    let words = match shown.0 {
        Section::Table(table) => shortened(&table.summary(editor.file.draft.level()), 44),
        section => section.label(),
    };
    commands
        .entity(*title)
        .show(words, |words, parent| _ = parent.spawn(fitted(words, 22.0, WIDTH - 20.0).tint(GOLD)));
}

fn show_values(
    mut commands: Commands,
    (editor, focus): (Res<Editor>, Res<InputFocus>),
    mut lines: Query<(Ref<Line>, &mut Value)>,
    caption: Single<(Entity, Ref<Caption>)>,
    mut edition: Local<u32>,
) {
    let draft = &editor.file.draft;
    let is_changed = std::mem::replace(&mut *edition, draft.edition) != draft.edition;
    for (line, mut value) in lines.iter_mut().filter(|(line, _)| is_changed || line.is_added()) {
        value.set_if_neq(Value(shortened(&line.0.shown(draft), 19)));
    }
    let help = focus.get().and_then(|entry| lines.get(entry).ok()).map(|(line, _)| line.0.help(draft));
    commands.entity(caption.0).show(help, |help, parent| {
        let help = help.clone().unwrap_or_else(|| tr!("editor-tabs-help"));
        parent.spawn(paragraph(&help, 16.0, ROOM_FOR_HELP));
        parent.spawn(fitted(&tr!("editor-setting-advice"), 14.0, WIDTH - 20.0).tint(MUTED));
    });
}

pub fn report(outcome: Result<(), String>, notices: &mut Notices, cues: &mut MessageWriter<Cue>) {
    if let Err(reason) = outcome {
        cues.write(Cue::Error);
        notices.tell(tr!("editor-not-changed", reason = reason.as_str()));
    }
}

fn step(
    step: On<Step>,
    mut commands: Commands,
    lines: Query<&Line>,
    mut editor: ResMut<Editor>,
    (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>),
) -> Result {
    let Line(control) = lines.get(step.entity)?;
    if control.is_text() || control.link(&editor.file.draft).is_some() {
        commands.trigger(Activate { entity: step.entity });
    } else if control.holds_drawing(&editor.file.draft) {
        commands.trigger(RemoveDrawing::BySwitch(*control));
    } else {
        report(control.step(&mut editor.file.draft, step.by), &mut notices, &mut cues);
    }
    Ok(())
}

fn activate(
    activated: On<Activate>,
    mut commands: Commands,
    lines: Query<&Line>,
    (mut editor, mut pages): (ResMut<Editor>, Pages),
) -> Result {
    let (Line(control), draft) = (lines.get(activated.entity)?, &editor.file.draft);
    match control.typing_room(draft) {
        None if let Some(link) = control.link(draft) => {
            editor.catch_up();
            editor.linking = Some(Linking { link, ends_at_first: false });
            pages.back();
        }
        None if control.choices().is_some() => commands.trigger(Choose(*control)),
        None => commands.trigger(Step { entity: activated.entity, by: 1 }),
        Some(most) => commands.trigger(Ask {
            subject: Subject::Setting(*control),
            title: control.label(),
            help: control.help(draft),
            answer: if control.is_given(draft) { control.shown(draft) } else { String::new() },
            most,
        }),
    }
    Ok(())
}

fn unset_focused(
    mut commands: Commands,
    (presses, focus): (Res<Presses>, Res<InputFocus>),
    lines: Query<&Line>,
    mut editor: ResMut<Editor>,
    (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>),
) {
    let is_asked = presses.keys.iter().any(|key| matches!(key, KeyCode::Delete | KeyCode::Backspace));
    if let Some(Line(control)) = focus.get().filter(|_| is_asked).and_then(|entry| lines.get(entry).ok()) {
        if control.holds_drawing(&editor.file.draft) {
            return commands.trigger(RemoveDrawing::BySwitch(*control));
        }
        report(control.unset(&mut editor.file.draft), &mut notices, &mut cues);
    }
}
