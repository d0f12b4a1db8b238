//! What each item, kind of ground, goal, mount and monster does.

use crate::level::Theme;
use crate::picture::sheets::quest;
use crate::picture::sheets::{self, Scenery, Sheet, events, objects};
use crate::rules::{Goal, Ground, GroundKind, Item, MonsterKind, MountKind};
use crate::ui::base::Page;
use crate::ui::widgets::palette::MUTED;
use crate::ui::widgets::{
    Block, Layout, Picture, back_button, column, each, heading, icon, illustration, monster, page, panel,
    quest_icon, row, swatch, text,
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
    let items = Item::POWERS
        .iter()
        .map(|&item| line(icon(sheets::item(item), PICTURE), item.name(), &item.description().sentence()));
    let scenery = Scenery { theme: Theme::Harbour, has_arrows: false };
    let grounds = GroundKind::VARIANTS.iter().filter_map(|kind| {
        let ground = kind.grounds()[0];
        Some(line(
            swatch(scenery.ground(ground, true)?, PICTURE),
            ground.description().name,
            ground.description().help,
        ))
    });
    let barrel = line(icon(objects::BARREL, PICTURE), "barrel", "Explodes when a blast hits it.");
    let exit = line(quest_icon(quest::EXIT_OPEN, PICTURE), "exit", Ground::Exit.description().help);
    let contents = children![
        heading("Items and ground"),
        (table(), Children::spawn(each(items))),
        (table(), Children::spawn(each(grounds.chain([barrel, exit])))),
        (row(0.0).centred(), children![(column(0.0).width(300.0), children![back_button(46.0)])]),
    ];
    commands.spawn((page(PAGE, 0.7), children![(panel(20.0).width(1070.0), contents)]));
}

fn spawn_fixtures(mut commands: Commands) {
    let things = [
        (events::GATE, "gate", "A wall until something opens it."),
        (events::SWITCH_UP, "switch", "Step on it. It opens the gates that have its symbol."),
        (events::TARGET, "target", "A switch that takes a blast."),
        (events::KEY, "key", "Opens the door whose keyhole is its colour."),
        (events::SIGN, "sign", "Stand at it to read it."),
        (events::STRONGBOX, "strongbox", "A crate that takes two blasts."),
        (events::ARRIVAL, "mark", "Something lands here in two seconds."),
    ];
    let things =
        things.map(|(frames, name, help)| line(swatch((Sheet::Events, frames), PICTURE), name, help));
    let gem = line(icon(sheets::item(Item::Gem), PICTURE), Item::Gem.name(), Item::Gem.description().help);
    let contents = children![
        heading("Gates and keys"),
        (table(), Children::spawn((each(things), Spawn(gem)))),
        (row(0.0).centred(), children![(column(0.0).width(300.0), children![back_button(46.0)])]),
    ];
    commands.spawn((page(FIXTURES, 0.7), children![(panel(20.0).width(1070.0), contents)]));
}

fn spawn_goals(mut commands: Commands) {
    let goals = Goal::BATTLES.into_iter().filter_map(|goal| {
        let words = children![
            illustration(Sheet::Goals, sheets::goal(goal)?, 194.0),
            text(goal.description().orders, 17.0).centred().size(194.0, 42.0),
            text(small_print(goal), 14.0).tint(MUTED).centred().size(194.0, 54.0),
        ];
        Some((column(4.0).width(194.0), words))
    });
    let mounts = MountKind::ALL.iter().map(|&kind| {
        let picture = swatch((Sheet::Mount(kind), sheets::mounts::WALK_RIGHT), 96.0);
        line(picture, kind.name(), &format!("The item button {}", kind.help()))
    });
    let contents = children![
        heading("Goals and mounts"),
        (row(11.0).aligned(AlignItems::Start), Children::spawn(each(goals))),
        text("An egg hatches a mount. It has a trick, and takes one hit for you.", 17.0).centred(),
        (table(), Children::spawn(each(mounts))),
        (row(0.0).centred(), children![(column(0.0).width(300.0), children![back_button(46.0)])]),
    ];
    commands.spawn((page(GOALS, 0.7), children![(panel(24.0).width(1070.0), contents)]));
}

fn small_print(goal: Goal) -> &'static str {
    match goal {
        Goal::Survive => "When time runs short, the walls close in.",
        Goal::Knockouts => "Everyone comes back. Putting out yourself or a teammate loses a point.",
        Goal::Paint => "A blast paints what it covers, over any other colour.",
        Goal::Crown => "Its wearer has no bombs, and any hit knocks it off.",
        Goal::Holdout => "The side with most players alive wins. Alone, just outlast the monsters.",
        Goal::Quest(_) => "",
    }
}

fn spawn_monsters(mut commands: Commands) {
    let kinds =
        MonsterKind::ALL.iter().map(|&kind| line(monster(kind, 56.0), kind.name(), kind.description().help));
    let contents = children![
        heading("Monsters"),
        text("A touch is a hit, and a blast is the end of them. The five bosses take several. Get off red tiles.", 17.0).centred(),
        (table(), Children::spawn(each(kinds))),
        (row(0.0).centred(), children![(column(0.0).width(300.0), children![back_button(46.0)])]),
    ];
    commands.spawn((page(MONSTERS, 0.7), children![(panel(20.0).width(1070.0), contents)]));
}

fn table() -> Block {
    row(8.0).styled(|node| (node.flex_wrap, node.row_gap) = (FlexWrap::Wrap, px(6)))
}

fn line(picture: Picture, name: &str, help: &str) -> impl Bundle + use<> {
    let words = children![text(name[..1].to_uppercase() + &name[1..], 16.0), text(help, 14.0).tint(MUTED)];
    (row(8.0).size(332.0, 56.0), children![picture, (column(0.0).grow(), words)])
}
