//! Leaving the editor or closing the window, which asks first if work would be lost.

use super::{Editor, SCREEN, levels, pack};
use crate::language::tr;
use crate::ui::base::{Frame, Notices, Page};
use crate::ui::preferences::Preferences;
use crate::ui::screens::title::ToTitle;
use crate::ui::sound::Cue;
use crate::ui::widgets::{Cancel, Layout, Pages, button, footnote, go_back, heading, page, panel};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};
use bevy::window::WindowCloseRequested;

const PAGE: Page = Page("Unsaved");

pub fn plugin(app: &mut App) {
    app.add_observer(ask_first).add_systems(OnEnter(PAGE), spawn_page);
    let hear_closing = |mut commands: Commands| commands.trigger(Leave::Game);
    app.add_systems(
        Update,
        hear_closing.in_set(Frame::Act).run_if(on_message::<WindowCloseRequested>.and_then(in_state(SCREEN))),
    );
}

#[derive(Event, Clone, Copy)]
pub enum Leave {
    Editor,
    Game,
}

#[derive(Resource)]
struct Asked(Leave);

fn ask_first(leave: On<Leave>, mut commands: Commands, editor: Res<Editor>, mut pages: Pages) {
    commands.insert_resource(Asked(*leave));
    if editor.file.has_unsaved_work() { pages.open(PAGE) } else { commands.run_system_cached(go) }
}

fn spawn_page(mut commands: Commands) {
    let contents = children![
        heading(&tr!("editor-save-first")),
        footnote(&tr!("editor-changes-unsaved")),
        (button(&tr!("editor-save")), observe(save_and_go)),
        (button(&tr!("editor-throw-away")), observe(give_up_and_go)),
        (button(&tr!("editor-keep-editing")), Cancel::Back, observe(go_back)),
    ];
    commands.spawn((page(PAGE, 0.6), children![(panel(8.0).width(440.0), contents)]));
}

fn save_and_go(
    _: On<Activate>,
    mut commands: Commands,
    mut editor: ResMut<Editor>,
    (mut notices, mut cues): (ResMut<Notices>, MessageWriter<Cue>),
) {
    if editor.save(&mut notices, &mut cues) {
        commands.run_system_cached(go);
    }
}

fn give_up_and_go(_: On<Activate>, mut commands: Commands, mut editor: ResMut<Editor>) {
    editor.file.give_up();
    commands.run_system_cached(go);
}

fn go(
    mut commands: Commands,
    (asked, editor): (Res<Asked>, Res<Editor>),
    mut preferences: ResMut<Preferences>,
    mut exit: MessageWriter<AppExit>,
) {
    if let Leave::Game = asked.0 {
        exit.write(AppExit::Success);
        return;
    }
    // Set-up then opens on the level that was made.
    if editor.file.source.path.exists() {
        preferences.last_level = editor.file.source.listed().name;
    }
    commands.trigger(ToTitle);
    let way_home = |In(home): In<Option<Page>>, mut pages: Pages| {
        let list = home.is_none_or(|home| home == pack::PAGE).then_some(levels::PAGE);
        list.into_iter().chain(home).for_each(|page| pages.open(page));
    };
    commands.run_system_cached_with(way_home, editor.home);
}
