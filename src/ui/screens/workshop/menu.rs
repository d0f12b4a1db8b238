//! The editor's menu, and its list of keys.

use super::Editor;
use super::orders::{NAMED, Order};
use super::saving::Save;
use crate::language::tr;
use crate::ui::base::Page;
use crate::ui::preferences::command_key;
use crate::ui::widgets::palette::NIGHT;
use crate::ui::widgets::{
    Cancel, Layout, Pages, back_button, column, each, footnote, go_back, heading, page, panel, prompt, row,
    size_to_fit, sized_button, wide,
};
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

pub const PAGE: Page = Page("Editor menu");
pub const KEYS: Page = Page("Editor keys");

pub fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PAGE), spawn_menu).add_systems(OnEnter(KEYS), spawn_keys);
}

fn spawn_menu(mut commands: Commands, editor: Res<Editor>) {
    let saves = [Order::Save(Save::AndPlay), Order::Save(Save::Only), Order::SaveAs, Order::Versions];
    let others = [
        Order::Save(Save::AndOpenAsText),
        Order::Settings,
        Order::Resize,
        Order::Test,
        Order::Folder,
        Order::Keys,
        Order::Leave,
    ];
    let orders = saves.into_iter().chain(others);
    let entries = orders.map(|order| {
        let give = move |_: On<Activate>, mut commands: Commands, mut pages: Pages| {
            pages.back();
            commands.trigger(order);
        };
        (sized_button(&order.label().0, 38.0), observe(give))
    });
    let resume = Spawn((sized_button(&tr!("editor-keep-editing"), 38.0), Cancel::Unpause, observe(go_back)));
    let file =
        (column(0.0).pad(12.0, 4.0).fill(NIGHT).round(10.0), children![footnote(&editor.file.source.file())]);
    commands.spawn((
        page(PAGE, 0.55),
        children![(panel(6.0).width(370.0), Children::spawn((resume, each(entries)))), file],
    ));
}

fn spawn_keys(mut commands: Commands) {
    let others = [
        (tr!("editor-arrows"), tr!("editor-keys-move")),
        ([command_key(), tr!("editor-arrows")].join("+"), tr!("editor-keys-far-edge")),
        ([command_key(), tr!("key-shift"), tr!("editor-arrows")].join("+"), tr!("editor-keys-near-edge")),
        (tr!("key-space"), tr!("editor-keys-use")),
        (tr!("key-delete"), tr!("editor-keys-erase")),
        (tr!("key-tab"), tr!("editor-keys-next-brush")),
        (tr!("editor-wheel"), tr!("editor-keys-zoom")),
    ];
    let named = NAMED.iter().map(|(order, ..)| order.label()).map(|(meaning, key)| (key, meaning));
    let keys = others.into_iter().chain(named);
    let keys = keys.map(|(key, meaning)| {
        let size = size_to_fit([&key, &meaning], 17.0, 305.0);
        (row(0.0).size(330.0, 33.0), children![prompt(&[&key], &meaning, size)])
    });
    let table = column(0.0).height(496.0).styled(|node| node.flex_wrap = FlexWrap::Wrap);
    let contents = children![
        heading(&tr!("editor-keys")),
        (table, Children::spawn(each(keys))),
        (row(0.0).centred(), children![wide(300.0, back_button(46.0))]),
    ];
    commands.spawn((page(KEYS, 0.7), children![(panel(12.0).width(1050.0), contents)]));
}
