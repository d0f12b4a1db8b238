//! Saving the level, and taking in what a text editor saves meanwhile.

use super::{Editor, SCREEN};
use crate::files;
use crate::level::changes;
use crate::level::editing::News;
use crate::ui::base::{Frame, KeepAwake, Notices, OpenOutside, UnsavedWork};
use crate::ui::screens::battle::{OpenMatch, Request, Seating};
use crate::ui::sound::Cue;
use crate::ui::stage::OwnArt;
use bevy::prelude::*;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(100);
/// An empty file is usually a save in progress, so it must last this long to count.
const MID_SAVE: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    app.add_observer(save);
    app.add_systems(Update, (watch_file, flag_work).chain().in_set(Frame::Act).run_if(in_state(SCREEN)));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Save {
    Only,
    AndPlay,
    AndOpenAsText,
}

impl Editor {
    /// Says how it went. Returns whether the file now holds the draft.
    pub(super) fn save(&mut self, notices: &mut Notices, cues: &mut MessageWriter<Cue>) -> bool {
        let file = self.file.source.file();
        let saved = self.file.save();
        self.catch_up();
        cues.write(if saved.is_ok() { Cue::Reload } else { Cue::Error });
        debug!("save: {saved:?}");
        notices.tell(match &saved {
            Ok(news) => self.told(news, &file),
            Err(reason) => format!("Not saved: {reason}"),
        });
        saved.is_ok()
    }

    fn told(&self, news: &News, file: &str) -> String {
        match news {
            News::Reloaded => "Reloaded".to_owned(),
            News::Merged => "Merged with what was saved outside".to_owned(),
            News::Parted(copy) => format!(
                "The same lines were changed outside, and that version is on show. Yours is saved as {}, and Undo brings it back",
                files::shown(copy)
            ),
            News::Saved => format!("Saved {}", self.file.source.file()),
            News::SavedApart => {
                format!("{file} has errors, and is left as it is. Saved as {}", self.file.source.file())
            }
        }
    }
}

fn save(
    save: On<Save>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>),
    mut own_art: ResMut<OwnArt>,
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
            let seating = Seating::Given { bots: Vec::new(), has_person: true, harder: 0 };
            commands.trigger(OpenMatch(Request {
                source,
                seed: Some(editor.file.draft.seed()),
                seating,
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
    seen: Option<(String, Duration)>,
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
    watch.seen = editor
        .file
        .outside_change()
        .map(|text| before.filter(|(seen, _)| *seen == text).unwrap_or((text, now)));
    let is_settled = |(text, since): &mut (String, Duration)| {
        now >= *since + if text.is_empty() { MID_SAVE } else { POLL }
    };
    let Some((text, _)) = watch.seen.take_if(is_settled) else { return };
    let (level, file) = (editor.file.draft.level().clone(), editor.file.source.file());
    match editor.file.take_in(text) {
        Ok(news) => {
            editor.catch_up();
            let changes = changes(&level, editor.file.draft.level());
            let is_summed_up =
                editor.file.draft.is_readable() && !changes.is_empty() && !matches!(news, News::Parted(_));
            let summary = if is_summed_up { format!(": {}", changes.join(", ")) } else { String::new() };
            debug!("outside save: {news:?}{summary}");
            cues.write(Cue::Reload);
            notices.tell(editor.told(&news, &file) + &summary);
        }
        Err(error) => {
            watch.next_poll = now + 50 * POLL;
            notices.warn(format!(
                "{file} was changed outside, and your version cannot be saved beside it: {error}"
            ));
        }
    }
}

fn flag_work(editor: Res<Editor>, mut work: ResMut<UnsavedWork>) {
    work.set_if_neq(UnsavedWork(editor.file.has_unsaved_work()));
}
