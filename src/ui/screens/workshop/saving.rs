//! Saving the level, and taking in what a text editor saves meanwhile.

use super::typing::{Ask, Subject};
use super::{Editor, SCREEN};
use crate::language::{series, tr};
use crate::level::changes;
use crate::level::editing::{Contents, FileProblem, News};
use crate::level::library::Source;
use crate::ui::base::{Frame, KeepAwake, Notices, OpenOutside, UnsavedWork};
use crate::ui::room::Room;
use crate::ui::screens::battle::{OpenMatch, Request, Seating};
use crate::ui::sound::Cue;
use crate::ui::stage::{LEVEL_POLL, OwnArt, time_to_settle};
use bevy::prelude::*;
use std::time::Duration;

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
            Err(reason) => tr!("editor-not-saved", reason = reason.as_str()),
        });
        let is_saved = saved.is_ok_and(|news| news != News::Conflict);
        cues.write(if is_saved { Cue::Reload } else { Cue::Error });
        is_saved
    }

    fn told(&self, news: &News, file: &str) -> String {
        let (has_errors, now) = (self.file.draft.error().is_some(), self.file.source.file());
        match news {
            News::Reloaded => tr!("editor-reloaded"),
            News::Merged => tr!("editor-merged"),
            News::Conflict => {
                tr!("editor-conflict")
            }
            News::Lost(FileProblem::Gone) => tr!("editor-file-gone", file = file),
            News::Lost(FileProblem::Unreadable(reason)) => {
                tr!("editor-file-unreadable", file = file, reason = reason.as_str())
            }
            News::Saved if has_errors => tr!("editor-saved-with-errors", file = now),
            News::Saved => tr!("editor-saved", file = now),
            News::SavedApart(reason) if has_errors => {
                tr!("editor-saved-apart-with-errors", file = now, old = file, reason = reason.as_str())
            }
            News::SavedApart(reason) => {
                tr!("editor-saved-apart", file = now, old = file, reason = reason.as_str())
            }
        }
    }
}

pub fn name_question(source: &Source) -> Ask {
    Ask {
        subject: Subject::FileName,
        title: tr!("editor-save-as"),
        help: tr!("editor-save-as-help"),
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
            notices.tell(tr!("editor-f5-goes-back"));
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
            notices.tell(tr!("editor-cannot-play", reason = error.problem.as_str()))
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
    watch.next_poll = now + LEVEL_POLL;
    watch.seen =
        editor.file.outside_change().map(|new| before.filter(|(seen, _)| *seen == new).unwrap_or((new, now)));
    let is_settled = |(contents, since): &mut (Contents, Duration)| now >= *since + time_to_settle(contents);
    let Some((contents, _)) = watch.seen.take_if(is_settled) else { return };
    let (level, file) = (editor.file.draft.level().clone(), editor.file.source.file());
    let news = editor.file.take_in(contents);
    editor.catch_up();
    let changes = changes(&level, editor.file.draft.level());
    let is_summed_up = editor.file.draft.is_readable() && !changes.is_empty() && news != News::Conflict;
    let summary = is_summed_up.then(|| series(&changes));
    debug!(
        "outside save: {news:?}{}",
        summary.as_ref().map_or(String::new(), |summary| format!(": {summary}"))
    );
    cues.write(if matches!(news, News::Lost(_)) { Cue::Error } else { Cue::Reload });
    let told = editor.told(&news, &file);
    notices.tell(match summary {
        Some(changes) => tr!("editor-news-with-changes", news = told, changes = changes),
        None => told,
    });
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
