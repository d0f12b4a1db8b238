//! Saving the level, and taking in what a text editor saves meanwhile.

use super::typing::{Ask, Subject};
use super::{Editor, SCREEN};
use crate::level::changes;
use crate::level::editing::{Contents, FileProblem, News};
use crate::level::library::Source;
use crate::ui::base::{Frame, KeepAwake, Notices, OpenOutside, UnsavedWork};
use crate::ui::room::Room;
use crate::ui::screens::battle::{OpenMatch, Request, Seating};
use crate::ui::sound::Cue;
use crate::ui::stage::OwnArt;
use bevy::prelude::*;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(100);
/// A file that is empty or missing is usually a save in progress, so it must last this long to count.
const MID_SAVE: Duration = Duration::from_millis(600);
/// In characters, of which a file system may take 255 bytes.
const LONGEST_FILE_NAME: usize = 60;

pub fn plugin(app: &mut App) {
    app.add_observer(save);
    app.add_systems(
        Update,
        (watch_file.in_set(Frame::Act), guard_work.in_set(Frame::Finish)).run_if(in_state(SCREEN)),
    );
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Save {
    Only,
    AndPlay,
    AndOpenAsText,
}

impl Editor {
    /// Says how it went. Returns whether a file now holds the draft.
    pub(super) fn save(&mut self, notices: &mut Notices, cues: &mut MessageWriter<Cue>) -> bool {
        let file = self.file.source.file();
        let saved = self.file.save();
        self.catch_up();
        debug!("save: {saved:?}");
        notices.tell(match &saved {
            Ok(news) => self.told(news, &file),
            Err(reason) => format!("Not saved: {reason}"),
        });
        let is_saved = saved.is_ok_and(|news| news != News::Conflict);
        cues.write(if is_saved { Cue::Reload } else { Cue::Error });
        is_saved
    }

    fn told(&self, news: &News, file: &str) -> String {
        let errors = if self.file.draft.error().is_some() { ", with its errors" } else { "" };
        match news {
            News::Reloaded => "Reloaded".to_owned(),
            News::Merged => "Merged with what was saved outside".to_owned(),
            News::Conflict => {
                "The same lines were changed outside, and those are on show. Undo puts yours in their place, and Earlier versions has both".to_owned()
            }
            News::Lost(FileProblem::Gone) => format!("{file} has been deleted or renamed. The level is still here, and Save writes it again"),
            News::Lost(FileProblem::Unreadable(reason)) => format!("{file} was changed outside, and cannot be read: {reason}"),
            News::Saved => format!("Saved {}{errors}", self.file.source.file()),
            News::SavedApart(reason) => {
                format!("Saved as {}{errors}, and not over {file}: {reason}", self.file.source.file())
            }
        }
    }
}

pub fn name_question(source: &Source) -> Ask {
    Ask {
        subject: Subject::FileName,
        title: "Save as".to_owned(),
        help: "A name for the new file. It goes beside this one, which stays as it is.".to_owned(),
        answer: source.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        most: LONGEST_FILE_NAME,
    }
}

fn save(
    save: On<Save>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>),
    (mut own_art, room): (ResMut<OwnArt>, Option<Res<Room>>),
) {
    let before = editor.file.source.clone();
    let is_saved = editor.save(&mut notices, &mut cues);
    let source = editor.file.source.clone();
    if source != before {
        *own_art = OwnArt::of(&source);
    }
    match (*save, editor.file.draft.error()) {
        (Save::AndOpenAsText, _) if source.path.exists() => commands.trigger(OpenOutside::Level(source.path)),
        (Save::AndPlay, None) if is_saved => {
            notices.passing.clear();
            notices.tell("F5 goes back to the editor");
            commands.insert_resource(UnsavedWork(false));
            commands.trigger(OpenMatch(Request {
                source,
                seed: Some(editor.file.draft.seed()),
                // A host's guests play it too.
                seating: match editor.seating() {
                    Seating::Given { .. } if room.is_some() => Seating::Chosen(None),
                    seating => seating,
                },
                waits: false,
            }));
        }
        (Save::AndPlay, Some(error)) if is_saved => {
            notices.tell(format!("It cannot be played: {}", error.problem))
        }
        _ => {}
    }
}

/// The latest change to the file, and since when it has been so.
#[derive(Default)]
struct Watch {
    next_poll: Duration,
    seen: Option<(Contents, Duration)>,
}

fn watch_file(
    time: Res<Time<Real>>,
    mut editor: ResMut<Editor>,
    (mut notices, mut cues, mut awake): (ResMut<Notices>, MessageWriter<Cue>, MessageWriter<KeepAwake>),
    mut watch: Local<Watch>,
) {
    let now = time.elapsed();
    awake.write_batch(watch.seen.as_ref().map(|_| KeepAwake));
    if now < watch.next_poll || editor.is_painting() {
        return;
    }
    let before = watch.seen.take();
    watch.next_poll = now + POLL;
    watch.seen =
        editor.file.outside_change().map(|new| before.filter(|(seen, _)| *seen == new).unwrap_or((new, now)));
    let is_settled = |(contents, since): &mut (Contents, Duration)| {
        now >= *since + if contents.as_ref().is_ok_and(|text| !text.is_empty()) { POLL } else { MID_SAVE }
    };
    let Some((contents, _)) = watch.seen.take_if(is_settled) else { return };
    let (level, file) = (editor.file.draft.level().clone(), editor.file.source.file());
    let news = editor.file.take_in(contents);
    editor.catch_up();
    let changes = changes(&level, editor.file.draft.level());
    let is_summed_up = editor.file.draft.is_readable() && !changes.is_empty() && news != News::Conflict;
    let summary = if is_summed_up { format!(": {}", changes.join(", ")) } else { String::new() };
    debug!("outside save: {news:?}{summary}");
    cues.write(if matches!(news, News::Lost(_)) { Cue::Error } else { Cue::Reload });
    notices.tell(editor.told(&news, &file) + &summary);
}

/// In the frame of each change, because a signal or Cmd-Q leaves no later one.
fn guard_work(
    mut editor: ResMut<Editor>,
    mut work: ResMut<UnsavedWork>,
    mut notices: ResMut<Notices>,
    mut told: Local<Option<String>>,
) {
    let file = &mut editor.bypass_change_detection().file;
    work.set_if_neq(UnsavedWork(file.has_unsaved_work()));
    file.back_up();
    if let Some(complaint) = file.complaint.take().filter(|complaint| told.as_ref() != Some(complaint)) {
        notices.warn(told.insert(complaint).clone());
    }
}
