//! Keeping the level's name, hint and signs in this window's language, whichever the round was dealt in.

use super::shared::Venue;
use super::{SCREEN, Session};
use crate::game::Twist;
use crate::language;
use crate::level::endless;
use crate::ui::base::Frame;
use crate::ui::room::Room;
use crate::ui::stage::Stage;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, translate.in_set(Frame::Aim).run_if(in_state(SCREEN).and_then(is_due)));
}

/// After a change of language, and whenever a round is put on the stage with the words of its replay.
fn is_due(stage: Option<Res<Stage>>, mut done_for: Local<Option<(u32, u32)>>) -> bool {
    let now = stage.map(|stage| (stage.scene, language::generation()));
    std::mem::replace(&mut *done_for, now) != now
}

fn translate(mut session: If<ResMut<Session>>, room: Option<Res<Room>>, mut stage: ResMut<Stage>) {
    let source = match session.venue {
        Venue::Here | Venue::Hosting => Some(session.request.source.clone()),
        Venue::Visiting => room.and_then(|room| room.received.as_ref()?.bundled.clone()),
    };
    let Some(source) = source.filter(|_| session.has_level()) else { return };
    let mut translated = source.translated(session.written.clone());
    if let Some(&Twist::Floor { depth, .. }) = session.quest().map(|quest| &quest.twist) {
        translated.name = endless::floor_name(&translated, depth);
    }
    session.level.take_words_of(translated);
    stage.labels.level = source.title(&session.level);
    stage.translated_speech = session.level.triggers().into_iter().map(|trigger| trigger.say).collect();
    debug!("the level is {:?}, and says {:?}", stage.labels.level, stage.translated_speech);
}
