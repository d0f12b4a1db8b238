//! Keeping the level's name, hint and signs in this window's language, whichever the round was dealt in.

use super::Session;
use super::shared::Venue;
use crate::game::Twist;
use crate::level::endless;
use crate::ui::base::LanguageChanged;
use crate::ui::room::Room;
use crate::ui::stage::Stage;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<LanguageChanged>, mut commands: Commands| commands.run_system_cached(translate));
}

pub fn translate(session: Option<ResMut<Session>>, room: Option<Res<Room>>, stage: Option<ResMut<Stage>>) {
    let Some((mut session, mut stage)) = session.filter(|session| session.has_level()).zip(stage) else {
        return;
    };
    let source = match session.venue {
        Venue::Here | Venue::Hosting => Some(session.request.source.clone()),
        Venue::Visiting => room.and_then(|room| room.received.as_ref()?.bundled.clone()),
    };
    let Some(source) = source else { return };
    let mut translated = source.translated(session.written.clone());
    if let Some(&Twist::Floor { depth, .. }) = session.quest().map(|quest| &quest.twist) {
        translated.name = endless::floor_name(&translated, depth);
    }
    session.level.take_words_of(translated);
    stage.labels.level = source.title(&session.level);
    stage.signs = session.level.triggers().into_iter().map(|trigger| trigger.say).collect();
}
