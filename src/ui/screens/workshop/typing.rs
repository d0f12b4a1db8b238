//! Typing one value: a level's setting or file name, or a line of a pack's manifest.

use super::Editor;
use super::pack::OpenPack;
use super::settings::report;
use crate::language::tr;
use crate::level::editing::{Control, packs};
use crate::rules::Tile;
use crate::ui::base::{Frame, Notices, Page};
use crate::ui::sound::Cue;
use crate::ui::stage::OwnArt;
use crate::ui::widgets::{
    Abreast, Cancel, Layout, Pages, button, each, footnote, go_back, heading, page, panel, row, text_field,
    wide,
};
use bevy::prelude::*;
use bevy::text::EditableText;
use bevy::ui_widgets::{Activate, observe};

pub const PAGE: Page = Page("Typing");

pub fn plugin(app: &mut App) {
    app.add_observer(ask).add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, take_answer.in_set(Frame::Act).run_if(in_state(PAGE)));
}

#[derive(Clone, Copy)]
pub enum Subject {
    Setting(Control),
    Sign(Tile),
    Manifest(&'static str),
    FileName,
    LevelName,
}

#[derive(Event, Clone)]
pub struct Ask {
    pub subject: Subject,
    pub title: String,
    pub help: String,
    /// What it is now.
    pub answer: String,
    pub most: usize,
}

#[derive(Resource)]
struct Question {
    ask: Ask,
    /// Frames until the answer is taken. Bevy adds a frame's letters to the field only at its end.
    taken_in: Option<u8>,
    wants_default: bool,
}

fn ask(ask: On<Ask>, mut commands: Commands, mut pages: Pages) {
    commands.insert_resource(Question { ask: ask.event().clone(), taken_in: None, wants_default: false });
    pages.open(PAGE);
}

fn spawn_page(mut commands: Commands, question: Res<Question>) {
    let Ask { subject, title, help, answer, most } = &question.ask;
    let accepts = |wants_default| {
        observe(move |_: On<Activate>, mut question: ResMut<Question>| {
            (question.taken_in, question.wants_default) = (Some(1), wants_default)
        })
    };
    let buttons = Children::spawn((
        Spawn(wide(170.0, (button(&tr!("ok")), accepts(false)))),
        each(
            matches!(subject, Subject::Setting(_))
                .then(|| wide(220.0, (button(&tr!("editor-use-default")), accepts(true)))),
        ),
        Spawn(wide(170.0, (button(&tr!("editor-cancel")), Cancel::Back, observe(go_back)))),
    ));
    let field = (text_field(answer, *most, |typed| !typed.is_control()), accepts(false));
    let contents = children![
        heading(title),
        footnote(help),
        (row(0.0).height(44.0), children![field]),
        (row(8.0).centred(), Abreast, buttons)
    ];
    commands.spawn((page(PAGE, 0.6), children![(panel(10.0).width(860.0), contents)]));
}

/// An answer that is refused stays in the field, to be put right.
fn take_answer(
    mut commands: Commands,
    field: Single<&EditableText>,
    mut question: ResMut<Question>,
    (editor, pack): (Option<ResMut<Editor>>, Option<ResMut<OpenPack>>),
    (mut notices, mut cues, mut pages): (ResMut<Notices>, MessageWriter<Cue>, Pages),
) {
    let Some(frames) = question.taken_in else { return };
    question.taken_in = frames.checked_sub(1);
    let typed = field.value().to_string();
    let outcome = match (question.ask.subject, editor, pack) {
        _ if frames > 0 => return,
        (Subject::Setting(control), Some(mut editor), _) if question.wants_default => {
            control.unset(&mut editor.file.draft)
        }
        (Subject::Setting(control), Some(mut editor), _) => control.enter(&mut editor.file.draft, &typed),
        (Subject::Sign(tile), Some(mut editor), _) => editor.add_sign(tile, &typed),
        (Subject::FileName, Some(mut editor), _) => editor.file.save_as(&typed).inspect(|()| {
            notices.tell(tr!("editor-saved-as", file = editor.file.source.file()));
            commands.insert_resource(OwnArt::of(&editor.file.source));
        }),
        (Subject::Manifest(name), _, Some(pack)) => {
            packs::set(&pack.0, name, &typed.trim().into()).map_err(|error| error.to_string())
        }
        (Subject::LevelName, ..) => {
            commands.trigger(super::manage::Rename(typed));
            Ok(())
        }
        _ => Ok(()),
    };
    if outcome.is_ok() {
        pages.back();
    }
    report(outcome, &mut notices, &mut cues);
}
