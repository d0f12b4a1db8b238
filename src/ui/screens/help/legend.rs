//! What each item, kind of ground, goal, mount and monster does.

use crate::language::tr;
use crate::level::Theme;
use crate::picture::sheets::quest;
use crate::picture::sheets::{self, Scenery, Sheet, events, objects};
use crate::rules::{Goal, GroundKind, Item, MonsterKind, MountKind};
use crate::ui::base::Page;
use crate::ui::widgets::palette::MUTED;
use crate::ui::widgets::{
    Block, Layout, Picture, back_button, column, each, heading, icon, illustration, monster, page, panel,
    paragraph, quest_icon, row, swatch, text,
};
use bevy::prelude::*;
use strum::VariantArray;

pub const PAGE: Page = Page("Legend");
pub const MONSTERS: Page = Page("Monsters");
pub const FIXTURES: Page = Page("Fixtures");
pub const GOALS: Page = Page("Goals");
const PICTURE: f32 = 48.0;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page).add_systems(OnEnter(MONSTERS), spawn_monsters);
    app.add_systems(OnEnter(GOALS), spawn_goals).add_systems(OnEnter(FIXTURES), spawn_fixtures);
}

fn spawn_page(mut commands: Commands) {
    let items =
        Item::POWERS.iter().map(|&item| line(icon(sheets::item(item), PICTURE), item.label(), item.help()));
    let scenery = Scenery { theme: Theme::Harbour, has_arrows: false };
    let grounds = GroundKind::VARIANTS.iter().filter_map(|kind| {
        Some(line(swatch(scenery.ground(kind.grounds()[0], true)?, PICTURE), kind.label(), kind.help()))
    });
    let barrel = line(icon(objects::BARREL, PICTURE), tr!("word-barrel"), tr!("help-barrel-help"));
    let exit = line(quest_icon(quest::EXIT_OPEN, PICTURE), GroundKind::Exit.label(), GroundKind::Exit.help());
    let contents = children![
        heading(&tr!("help-items")),
        (table(), Children::spawn(each(items))),
        (table(), Children::spawn(each(grounds.chain([barrel, exit])))),
        (row(0.0).centred(), children![(column(0.0).width(300.0), children![back_button(46.0)])]),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(20.0).width(1070.0), contents)]));
}

fn spawn_fixtures(mut commands: Commands) {
    let things = [
        (events::GATE, tr!("word-gate"), tr!("help-gate-help")),
        (events::SWITCH_UP, tr!("word-switch"), tr!("help-switch-help")),
        (events::TARGET, tr!("help-target"), tr!("help-target-help")),
        (events::KEY, tr!("help-door-key"), tr!("help-door-key-help")),
        (events::SIGN, tr!("word-sign"), tr!("help-sign-help")),
        (events::STRONGBOX, tr!("word-strongbox"), tr!("help-strongbox-help")),
        (events::ARRIVAL, tr!("help-mark"), tr!("help-mark-help")),
    ];
    let things =
        things.map(|(frames, name, help)| line(swatch((Sheet::Events, frames), PICTURE), name, help));
    let gem = line(icon(sheets::item(Item::Gem), PICTURE), Item::Gem.label(), Item::Gem.help());
    let contents = children![
        heading(&tr!("help-fixtures")),
        (table(), Children::spawn((each(things), Spawn(gem)))),
        (row(0.0).centred(), children![(column(0.0).width(300.0), children![back_button(46.0)])]),
    ];
    commands.spawn((page(FIXTURES, 0.7), children![(panel(20.0).width(1070.0), contents)]));
}

fn spawn_goals(mut commands: Commands) {
    let goals = Goal::BATTLES.into_iter().filter_map(|goal| {
        let words = children![
            illustration(Sheet::Goals, sheets::goal(goal)?, 194.0),
            paragraph(&goal.orders(), 17.0, Vec2::new(194.0, 42.0)).centred().size(194.0, 42.0),
            paragraph(&small_print(goal), 14.0, Vec2::new(194.0, 54.0))
                .tint(MUTED)
                .centred()
                .size(194.0, 54.0),
        ];
        Some((column(4.0).width(194.0), words))
    });
    let mounts = MountKind::ALL.iter().map(|&kind| {
        let picture = swatch((Sheet::Mount(kind), sheets::mounts::WALK_RIGHT), 96.0);
        line(picture, kind.label(), kind.help())
    });
    let contents = children![
        heading(&tr!("help-goals")),
        (row(11.0).aligned(AlignItems::Start), Children::spawn(each(goals))),
        text(tr!("help-mounts"), 17.0).centred(),
        (table(), Children::spawn(each(mounts))),
        (row(0.0).centred(), children![(column(0.0).width(300.0), children![back_button(46.0)])]),
    ];
    commands.spawn((page(GOALS, 0.7), children![(panel(24.0).width(1070.0), contents)]));
}

fn small_print(goal: Goal) -> String {
    match goal {
        Goal::Survive => tr!("help-goal-survive"),
        Goal::Knockouts => tr!("help-goal-knockouts"),
        Goal::Paint => tr!("help-goal-paint"),
        Goal::Crown => tr!("help-goal-crown"),
        Goal::Holdout => tr!("help-goal-holdout"),
        Goal::Quest(_) => String::new(),
    }
}

fn spawn_monsters(mut commands: Commands) {
    let kinds = MonsterKind::ALL.iter().map(|&kind| line(monster(kind, 56.0), kind.label(), kind.help()));
    let contents = children![
        heading(&tr!("help-monsters")),
        text(tr!("help-monsters-advice"), 17.0).centred(),
        (table(), Children::spawn(each(kinds))),
        (row(0.0).centred(), children![(column(0.0).width(300.0), children![back_button(46.0)])]),
    ];
    commands.spawn((page(MONSTERS, 0.7), children![(panel(20.0).width(1070.0), contents)]));
}

fn table() -> Block {
    row(8.0).styled(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(6)))
}

fn line(picture: Picture, name: String, help: String) -> impl Bundle {
    let words = children![text(name, 16.0), paragraph(&help, 14.0, Vec2::new(268.0, 36.0)).tint(MUTED)];
    (row(8.0).size(332.0, 56.0), children![picture, (column(0.0).grow(), words)])
}
