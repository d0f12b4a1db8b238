//! Playing a stage from the editor, and how that went. It leaves no record.

use super::{Editor, levels};
use crate::game::Twist;
use crate::language::tr;
use crate::level::pack;
use crate::rules::{Players, Round};
use crate::ui::base::Page;
use crate::ui::input::Device;
use crate::ui::screens::battle::{EditLevel, PlayAgain, Quest, Seating, Session};
use crate::ui::screens::quest::{Ways, finish, undoing};
use crate::ui::widgets::{
    Abreast, Cancel, Layout, button, each, footnote, heading, page, panel, row, shortened, text, triggers,
    wide,
};
use bevy::prelude::*;

const PAGE: Page = Page("Stage result");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
}

impl Editor {
    /// A stage is one round with a result, and anything else is a match.
    pub(super) fn seating(&self) -> Seating {
        if self.file.draft.level().goal().is_battle() && pack::of_stage(&self.file.source).is_none() {
            return Seating::Given { bots: Vec::new(), has_person: true, harder: 0 };
        }
        let devices = vec![Device::KEYBOARDS[0]];
        Seating::Quest(Quest { devices, twist: Twist::None, ending: PAGE, home: levels::PAGE })
    }
}

fn spawn_page(mut commands: Commands, session: Res<Session>, (round, players): (Res<Round>, Res<Players>)) {
    let (level, source) = (&session.level, &session.request.source);
    let is_won = session.has_person_won(&round, &players);
    let replay = session.last_round.as_ref().map(|(replay, _)| replay).filter(|_| is_won);
    let edit = EditLevel { source: source.clone(), home: None };
    let buttons = children![
        wide(300.0, (button(&tr!("editor-back-to-editor")), Cancel::Back, triggers(edit))),
        wide(170.0, (button(&tr!("quest-try-again")), triggers(PlayAgain))),
    ];
    let contents = Children::spawn((
        Spawn(heading(&shortened(&source.title(level), 40))),
        each(is_won.then(|| finish(level, round.tick, &tr!("editor-sets-no-record")))),
        each((!is_won).then(|| text(undoing(&session, &round, &players), 20.0).centred())),
        each((!is_won && !level.round.hint.is_empty()).then(|| footnote(&level.round.hint))),
        each(replay.and_then(Ways::of).as_ref().map(Ways::side_by_side)),
        Spawn((row(10.0).centred(), Abreast, buttons)),
    ));
    commands.spawn((
        page(PAGE, 0.6),
        children![(panel(12.0).styled(|node| node.max_width = px(1000)), contents)],
    ));
}
