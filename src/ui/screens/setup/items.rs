//! Which items are in play.

use super::{Selection, marked};
use crate::language::tr;
use crate::picture::sheets;
use crate::rules::Item;
use crate::ui::base::{Frame, Page};
use crate::ui::preferences::Preferences;
use crate::ui::widgets::{
    Abreast, Entry, Layout, Show, back_button, column, each, fitted, footnote, heading, icon, label, page,
    panel, row, text,
};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button, observe};

pub const PAGE: Page = Page("Items");
const ACROSS: usize = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_page);
    app.add_systems(Update, (show_switches, show_help).in_set(Frame::Draw).run_if(in_state(PAGE)));
}

#[derive(Component)]
struct Switch(Item);

#[derive(Component)]
struct Caption;

fn spawn_page(mut commands: Commands) {
    let switch = |&item: &Item| {
        (Entry, Button, Switch(item), row(8.0).size(200.0, 84.0).pad(14.0, 0.0), observe(flip))
    };
    let rows = Item::POWERS
        .chunks(ACROSS)
        .map(|items| (row(6.0), Abreast, Children::spawn(each(items.iter().map(switch)))));
    let contents = Children::spawn((
        Spawn(heading(&tr!("setup-items-heading"))),
        each(rows),
        Spawn((Caption, column(0.0).height(34.0).centred())),
        Spawn(back_button(46.0)),
    ));
    commands.spawn((page(PAGE, 0.7), children![(panel(6.0), contents)]));
}

/// An item that is switched back to what the level says is no longer a house rule.
fn flip(
    flipped: On<Activate>,
    switches: Query<&Switch>,
    (selection, mut preferences): (Res<Selection>, ResMut<Preferences>),
) -> Result {
    let &Switch(item) = switches.get(flipped.entity)?;
    let own = selection.sound_level().has_item(item);
    if preferences.items.remove(&item).is_none_or(|is_on| is_on == own) {
        preferences.items.insert(item, !own);
    }
    Ok(())
}

fn show_switches(
    mut commands: Commands,
    switches: Query<(Entity, &Switch)>,
    (selection, preferences): (Res<Selection>, Res<Preferences>),
) {
    for (entity, &Switch(item)) in &switches {
        let chosen = preferences.items.get(&item).copied();
        let is_on = chosen.unwrap_or_else(|| selection.sound_level().has_item(item));
        commands.entity(entity).show(
            (item, is_on, chosen.is_some()),
            |&(item, is_on, is_changed), parent| {
                let (tint, state) = if is_on {
                    (Color::WHITE, tr!("state-on"))
                } else {
                    (Color::srgb(0.3, 0.28, 0.4), tr!("state-off"))
                };
                parent.spawn(icon(sheets::item(item), 60.0).tint(tint));
                parent.spawn((
                    column(0.0),
                    children![
                        label(fitted(&item.label(), 22.0, 104.0)),
                        label(text(marked(state, is_changed), 16.0))
                    ],
                ));
            },
        );
    }
}

fn show_help(
    mut commands: Commands,
    (focus, switches): (Res<InputFocus>, Query<&Switch>),
    caption: Single<Entity, With<Caption>>,
) {
    let item = focus.get().and_then(|entry| switches.get(entry).ok()).map(|switch| switch.0);
    let help = item.map_or_else(|| tr!("setup-items-changed"), |item| item.help());
    commands.entity(*caption).show(help, |help, parent| _ = parent.spawn(footnote(help)));
}
