//! A list that scrolls by wheel, by its bar, and to follow the focus.

use super::palette::{MUTED, NIGHT};
use super::{Layout, column, row};
use crate::ui::base::Frame;
use bevy::ecs::spawn::SpawnableList;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (reveal_focus, hide_idle_bars).in_set(Frame::Finish));
}

pub fn scrolling(
    most_height: f32,
    lines: impl SpawnableList<ChildOf> + Send + Sync + 'static,
) -> impl Bundle {
    let parts = SpawnWith(move |parent: &mut ChildSpawner| {
        let area = column(6.0)
            .grow()
            .styled(|node| (node.max_height, node.overflow) = (px(most_height), Overflow::scroll_y()));
        let area = parent.spawn((area, ScrollArea, Pickable::default(), Children::spawn(lines))).id();
        let thumb = ScrollbarThumb { border_radius: BorderRadius::all(px(6)), ..default() };
        parent.spawn((
            column(0.0).width(12.0).fill(NIGHT).round(6.0),
            Scrollbar::new(area, ControlOrientation::Vertical, 24.0),
            Pickable::default(),
            children![(thumb, BackgroundColor(MUTED), Pickable::default())],
        ));
    });
    (row(8.0).aligned(AlignItems::Stretch), Children::spawn(parts))
}

/// Waits for the entry to be laid out, as it has no place before that.
fn reveal_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    nodes: Query<&ComputedNode>,
    mut revealed: Local<Option<Entity>>,
) {
    if let Some(entity) = focus.get()
        && nodes.get(entity).is_ok_and(|node| !node.is_empty())
        && revealed.replace(entity) != Some(entity)
    {
        commands.trigger(ScrollIntoView { entity });
    }
}

fn hide_idle_bars(mut bars: Query<(&Scrollbar, &mut Visibility)>, areas: Query<&ComputedNode>) {
    for (bar, mut visibility) in &mut bars {
        let overflows = areas.get(bar.target).is_ok_and(|area| area.content_size.y > area.size.y + 4.0);
        visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden });
    }
}
