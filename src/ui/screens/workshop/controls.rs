//! Keys, the mouse and gamepads over the board, as orders. Events are taken in the order that they
//! came, so that a stroke is the same at any frame rate.

use super::editor::Tool;
use super::orders::{NAMED, Order};
use super::saving::Save;
use super::view::Look;
use super::{Editor, SCREEN, settings};
use crate::rules::{Dir, Tile};
use crate::ui::base::{Frame, Page, Screen};
use crate::ui::board::Lens;
use crate::ui::input::{Device, Nav, Presses, spelled};
use crate::ui::screens::battle::{self, EditLevel};
use bevy::input::keyboard::{KeyboardFocusLost, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::window::WindowEvent;

/// In tiles, with Shift.
const LEAP: i16 = 5;
const PIXELS_A_NOTCH: f32 = 60.0;

pub fn plugin(app: &mut App) {
    let listeners = (
        hear_keys,
        hear_mouse.run_if(resource_exists::<Lens>),
        hear_pads.run_if(is_listening),
        come_back.run_if(in_state(battle::SCREEN)),
    );
    app.add_systems(PreUpdate, listeners.chain().in_set(Frame::Listen));
}

fn is_listening(screen: Res<State<Screen>>, page: Res<State<Page>>) -> bool {
    *screen == SCREEN && *page == Page::NONE
}

/// The edge that an arrow moves: the right or the bottom, or with Shift the left or the top.
fn edge_across(arrow: Dir, has_shift: bool) -> Dir {
    let edge = if arrow.crosses(Dir::Up) { Dir::Right } else { Dir::Down };
    if has_shift { edge.opposite() } else { edge }
}

fn order_for(event: &KeyboardInput, has_control: bool, has_shift: bool) -> Option<Order> {
    use KeyCode::*;
    let arrow = [ArrowUp, ArrowRight, ArrowDown, ArrowLeft].iter().position(|&arrow| arrow == event.key_code);
    let order = match (event.key_code, arrow.map(|arrow| Dir::ALL[arrow])) {
        (Space | Enter | NumpadEnter | Delete | Backspace, _) if !event.state.is_pressed() => Order::Release,
        _ if !event.state.is_pressed() => return None,
        (Space | Enter | NumpadEnter, _) => Order::Press,
        (Delete | Backspace, _) => Order::Delete,
        (Escape, _) => Order::Escape,
        (Tab, _) => Order::NextBrush(if has_shift { -1 } else { 1 }),
        (_, Some(dir)) if has_control => Order::MoveEdge(edge_across(dir, has_shift), dir),
        (_, Some(dir)) => Order::Look(Look::Nudge(dir, if has_shift { LEAP } else { 1 })),
        _ => {
            let key = if has_control { spelled(event).to_uppercase() } else { spelled(event) };
            let (order, ..) = NAMED.iter().copied().find(|&(.., own)| own == key)?;
            match order {
                Order::Undo if has_shift => Order::Redo,
                Order::Save(Save::Only) if has_shift => Order::SaveAs,
                _ => order,
            }
        }
    };
    let repeats = matches!(
        order,
        Order::Look(Look::Nudge(..))
            | Order::MoveEdge(..)
            | Order::NextBrush(_)
            | Order::Look(Look::Zoom(..))
            | Order::Undo
            | Order::Redo
    );
    (repeats || !event.repeat).then_some(order)
}

/// It reads on every screen, so that a press which was meant for another is never taken late.
fn hear_keys(
    mut commands: Commands,
    (mut events, mut losses): (MessageReader<KeyboardInput>, MessageReader<KeyboardFocusLost>),
    (screen, page): (Res<State<Screen>>, Res<State<Page>>),
    mut held: Local<HashSet<KeyCode>>,
) {
    use KeyCode::*;
    let (is_in_settings, is_listening) = (*page == settings::PAGE, is_listening(screen, page));
    let is_heard = |order: &Order| {
        is_listening || is_in_settings && matches!(order, Order::Undo | Order::Redo | Order::Save(_))
    };
    for event in events.read() {
        if event.state.is_pressed() {
            held.insert(event.key_code)
        } else {
            held.remove(&event.key_code)
        };
        let is_held = |keys: &[KeyCode]| keys.iter().any(|key| held.contains(key));
        let has_control = is_held(&[ControlLeft, ControlRight, SuperLeft, SuperRight]);
        let order = order_for(event, has_control, is_held(&[ShiftLeft, ShiftRight]));
        if let Some(order) = order.filter(|order| is_heard(order) && !is_held(&[AltLeft])) {
            commands.trigger(order);
        }
    }
    if losses.read().count() > 0 {
        held.clear();
        commands.trigger(Order::Release);
    }
}

#[derive(Default)]
struct Mouse {
    /// In physical pixels.
    place: Vec2,
    is_panning: bool,
    is_painting: bool,
}

fn hear_mouse(
    mut commands: Commands,
    mut events: MessageReader<WindowEvent>,
    (screen, page): (Res<State<Screen>>, Res<State<Page>>),
    (lens, window, editor): (Res<Lens>, Single<&Window>, Option<Res<Editor>>),
    mut mouse: Local<Mouse>,
) {
    let editor = editor.filter(|_| is_listening(screen, page));
    for event in events.read() {
        let before = lens.to_world(mouse.place);
        if let WindowEvent::CursorMoved(moved) = event {
            mouse.place = moved.position * window.scale_factor();
        }
        let (Some(editor), point) = (&editor, lens.to_world(mouse.place)) else {
            (mouse.is_panning, mouse.is_painting) = (false, false);
            continue;
        };
        // A stroke stops where the bars hide the board.
        let (seen, is_in_view) = (lens.view.min.max(point).min(lens.view.max), lens.view.contains(point));
        let tile = Tile::new(seen.x.round() as i16, -seen.y.round() as i16);
        let is_on_map = is_in_view && editor.sketch.contains(tile);
        match event {
            WindowEvent::CursorMoved(_) if mouse.is_panning => {
                commands.trigger(Order::Look(Look::Pan(before - point)))
            }
            WindowEvent::CursorMoved(_)
                if mouse.is_painting && !is_in_view && !lens.view.contains(before) =>
            {
                commands.trigger(Order::Look(Look::Jump(tile)))
            }
            WindowEvent::CursorMoved(_) if is_on_map || mouse.is_painting => {
                commands.trigger(Order::Look(Look::Point(tile)))
            }
            WindowEvent::MouseWheel(wheel) if is_in_view => {
                let notches =
                    wheel.y / if wheel.unit == MouseScrollUnit::Pixel { PIXELS_A_NOTCH } else { 1.0 };
                commands.trigger(Order::Look(Look::Zoom(notches, Some(point))));
            }
            WindowEvent::MouseButtonInput(click) if !click.state.is_pressed() => {
                mouse.is_panning = false;
                std::mem::take(&mut mouse.is_painting).then(|| commands.trigger(Order::Release));
            }
            WindowEvent::MouseButtonInput(click) => match click.button {
                MouseButton::Middle => mouse.is_panning = is_in_view,
                MouseButton::Left if editor.tool == Tool::Pan && editor.linking.is_none() => {
                    mouse.is_panning = is_in_view
                }
                MouseButton::Left | MouseButton::Right if is_on_map => {
                    mouse.is_painting = true;
                    commands.trigger(Order::Look(Look::Point(tile)));
                    commands.trigger(if click.button == MouseButton::Left {
                        Order::Press
                    } else {
                        Order::Erase
                    });
                }
                _ => {}
            },
            _ => {}
        }
    }
}

/// Enough to make a small change, and to get out again.
fn hear_pads(mut commands: Commands, presses: Res<Presses>) {
    for (_, nav) in presses.navigation.iter().filter(|(device, _)| matches!(device, Device::Pad(_))) {
        match *nav {
            Nav::Go(dir) => commands.trigger(Order::Look(Look::Nudge(dir, 1))),
            Nav::Confirm => {
                [Order::Press, Order::Release].into_iter().for_each(|order| commands.trigger(order))
            }
            Nav::Back | Nav::Escape => commands.trigger(Order::Escape),
            Nav::Start => commands.trigger(Order::Menu),
        }
    }
    for (_, button) in &presses.buttons {
        match button {
            GamepadButton::LeftTrigger => commands.trigger(Order::NextBrush(-1)),
            GamepadButton::RightTrigger => commands.trigger(Order::NextBrush(1)),
            GamepadButton::West => commands.trigger(Order::Undo),
            _ => {}
        }
    }
}

/// The key that played the level comes back from it, unless a player has made it one of their controls.
fn come_back(mut commands: Commands, presses: Res<Presses>, editor: If<Res<Editor>>) {
    if presses.keys.contains(&KeyCode::F5) && presses.controls.is_empty() {
        commands.trigger(EditLevel { source: editor.file.source.clone(), home: None });
    }
}
