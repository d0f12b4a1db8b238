//! Moving the focus and working entries, by keys, gamepads and the mouse.

use super::pages::PageRoot;
use super::{Entry, Trail};
use crate::rules::Dir;
use crate::ui::base::Frame;
use crate::ui::input::{AwaitsPress, Nav, Presses};
use crate::ui::sound::Cue;
use bevy::input_focus::directional_navigation::{DirectionalNavigation, DirectionalNavigationMap};
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::math::CompassOctant;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, Button};
use bevy::window::WindowEvent;

pub fn plugin(app: &mut App) {
    app.init_resource::<DirectionalNavigationMap>().add_message::<Pointer<Move>>();
    app.add_systems(PreUpdate, navigate.in_set(Frame::Listen));
    app.add_systems(Update, (focus_under_pointer.in_set(Frame::Act), keep_focus.in_set(Frame::Finish)));
    app.add_observer(sound_activation);
}

/// Left or right on an entry that `Steps`, or a click on one of its arrows.
#[derive(EntityEvent, Clone, Copy)]
#[entity_event(propagate, auto_propagate)]
pub struct Step {
    pub entity: Entity,
    /// -1 or 1.
    pub by: i32,
}

impl Step {
    /// The choice that this leads to from `current`, wrapping round.
    pub fn cycle(&self, current: usize, choices: usize) -> usize {
        (current as i32 + self.by).rem_euclid(choices.max(1) as i32) as usize
    }
}

#[derive(Component)]
pub struct Steps;

/// The entries within it stand side by side: left and right go along them, and up and down keep to a column.
#[derive(Component)]
pub struct Abreast;

/// Marks the entry that Esc and a gamepad's back button activate.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Cancel {
    Back,
    /// The pause button does too, and neither it nor Esc has to wait for the page to be noticed.
    Unpause,
}

/// Runs before Bevy hands keys to the focused widget, so that Down then Enter in one frame is in order.
fn navigate(
    mut commands: Commands,
    (presses, trail): (Res<Presses>, Res<Trail>),
    mut navigation: DirectionalNavigation,
    entries: Query<(Has<Button>, Has<Steps>), With<Entry>>,
    cancels: Query<(Entity, &Cancel)>,
    mut cues: MessageWriter<Cue>,
) {
    for &(_, nav) in &presses.navigation {
        let is_cancel = |&(_, &cancel): &(Entity, &Cancel)| match nav {
            Nav::Escape | Nav::Start if cancel == Cancel::Unpause => true,
            _ => matches!(nav, Nav::Escape | Nav::Back) && trail.deaf_for == 0.0,
        };
        if let Some((entity, _)) = cancels.iter().find(is_cancel) {
            return commands.trigger(Activate { entity });
        }
        let Some(entity) = navigation.focus.get() else { continue };
        let Ok((is_button, steps)) = entries.get(entity) else { continue };
        match nav {
            Nav::Go(dir @ (Dir::Left | Dir::Right)) if steps => {
                commands.trigger(Step { entity, by: dir.delta().0.into() });
                cues.write(Cue::MenuMove);
            }
            Nav::Go(dir) => {
                let way =
                    [CompassOctant::North, CompassOctant::East, CompassOctant::South, CompassOctant::West]
                        [dir as usize];
                cues.write_batch(navigation.navigate(way).ok().map(|_| Cue::MenuMove));
            }
            // The page may be about to change, and further presses were meant for this one.
            Nav::Confirm | Nav::Start => {
                let has_button_key =
                    presses.keys.iter().any(|key| matches!(key, KeyCode::Enter | KeyCode::Space));
                if !(is_button && has_button_key) {
                    commands.trigger(Activate { entity });
                }
                return;
            }
            Nav::Back | Nav::Escape => {}
        }
    }
}

/// Links a new page's entries in a loop, and puts the focus where it was when the page was last open.
pub(super) fn keep_focus(
    (time, presses): (Res<Time<Real>>, Res<Presses>),
    root: Single<(Entity, &PageRoot)>,
    (children, entries): (Query<&Children>, Query<Ref<Entry>>),
    (parents, rows): (Query<&ChildOf>, Query<(), With<Abreast>>),
    mut trail: ResMut<Trail>,
    mut focus: ResMut<InputFocus>,
    mut map: ResMut<DirectionalNavigationMap>,
) {
    let (root, &PageRoot(shown)) = *root;
    let in_order =
        Vec::from_iter(children.iter_descendants_depth_first(root).filter(|&node| entries.contains(node)));
    if entries.iter().any(|entry| entry.is_added()) {
        link(&in_order, |entry| parents.iter_ancestors(entry).find(|&node| rows.contains(node)), &mut map);
    }
    let Trail { pages, deaf_for, awaits_calm } = &mut *trail;
    let is_held = *awaits_calm && *deaf_for > 0.0 && (presses.has_tap() || !presses.is_calm());
    *deaf_for = (*deaf_for - time.delta_secs()).max(if is_held { f32::EPSILON } else { 0.0 });
    let Some((_, place)) = pages.last_mut().filter(|(page, _)| *page == shown) else { return };
    if let Some(focused) = in_order.iter().position(|&entry| focus.get() == Some(entry)) {
        *place = focused;
    } else if let Some(&entry) = in_order.get(*place).or(in_order.last()).filter(|_| *deaf_for == 0.0) {
        focus.set(entry, FocusCause::Navigated);
    }
}

fn link(entries: &[Entity], row_of: impl Fn(Entity) -> Option<Entity>, map: &mut DirectionalNavigationMap) {
    map.clear();
    let rows =
        Vec::from_iter(entries.chunk_by(|&one, &next| row_of(one).is_some() && row_of(one) == row_of(next)));
    for (upper, lower) in rows.iter().zip(rows.iter().cycle().skip(1)) {
        for (from, to, way) in [(upper, lower, CompassOctant::South), (lower, upper, CompassOctant::North)] {
            for (column, &entry) in from.iter().enumerate() {
                map.add_edge(entry, to[column.min(to.len() - 1)], way);
            }
        }
    }
    for pair in entries.windows(2).filter(|pair| pair.iter().all(|&entry| row_of(entry).is_some())) {
        map.add_symmetrical_edge(pair[0], pair[1], CompassOctant::East);
    }
}

/// A resting pointer takes no focus, though it seems to move when the window comes up under it.
fn focus_under_pointer(
    (mut moves, mut news): (MessageReader<Pointer<Move>>, MessageReader<WindowEvent>),
    (entries, parents): (Query<(), With<Entry>>, Query<&ChildOf>),
    waiting: Query<(), With<AwaitsPress>>,
    mut focus: ResMut<InputFocus>,
    mut cues: MessageWriter<Cue>,
) {
    let arrivals = news
        .read()
        .filter(|event| matches!(event, WindowEvent::CursorEntered(_) | WindowEvent::WindowFocused(_)))
        .count();
    let entry_round =
        |part| std::iter::once(part).chain(parents.iter_ancestors(part)).find(|&node| entries.contains(node));
    if let Some(entry) = moves.read().filter_map(|moved| entry_round(moved.entity)).last()
        && focus.get() != Some(entry)
        && arrivals == 0
        && waiting.is_empty()
    {
        focus.set(entry, FocusCause::Navigated);
        cues.write(Cue::MenuMove);
    }
}

fn sound_activation(activated: On<Activate>, cancels: Query<(), With<Cancel>>, mut cues: MessageWriter<Cue>) {
    cues.write(if cancels.contains(activated.entity) { Cue::MenuBack } else { Cue::MenuPick });
}
