//! Menus: a stack of pages, each a list of entries that keys, pads and the mouse all work.

use super::Frame;
use super::action::{Action, Step, cycle};
use super::controls::{Listening, Nav, Presses};
use super::element::{Element, GOLD, INK, MUTED, NIGHT, PAPER, RAISED, Target, column, row, spacer, text};
use super::pages::Page;
use super::sound::Cue;
use crate::rules::Dir;
use bevy::prelude::*;
use bevy::window::CursorMoved;

pub fn plugin(app: &mut App) {
    app.init_resource::<Menus>();
    app.add_systems(Update, (navigate, point).in_set(Frame::Listen));
    app.add_systems(Update, turn_pages.in_set(Frame::Act));
}

const TIME_TO_NOTICE: f32 = 0.8;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub confirm: Option<Action>,
    pub less: Option<Action>,
    pub more: Option<Action>,
}

#[derive(Resource, Default, Clone)]
pub struct Menus {
    /// Each open page, with the entry that has its focus.
    stack: Vec<(Page, usize)>,
    /// Of the top page, as last drawn.
    entries: Vec<Entry>,
    /// Seconds for which presses are still taken to be meant for the round.
    deaf_for: f32,
}

impl Menus {
    pub fn top(&self) -> Option<Page> {
        self.stack.last().map(|&(page, _)| page)
    }

    pub fn focus(&self) -> usize {
        self.stack.last().map_or(0, |&(_, focus)| focus)
    }

    pub fn open(&mut self, page: Page) {
        debug!("page {page:?}");
        self.stack.push((page, 0));
        self.entries.clear();
    }

    /// For a page that opens under someone's thumbs, so that their game presses do not work it.
    pub fn interrupt_with(&mut self, page: Page) {
        self.open_only(page);
        self.deaf_for = TIME_TO_NOTICE;
    }

    pub fn focus_on(&mut self, entry: usize) {
        if let Some((_, focus)) = self.stack.last_mut() {
            *focus = entry;
            self.entries.clear();
        }
    }

    pub fn open_only(&mut self, page: Page) {
        self.close_all();
        self.open(page);
    }

    pub fn close_all(&mut self) {
        *self = Self::default();
    }

    /// Starts describing the top page; each entry made through the builder joins its list.
    pub fn builder(&mut self) -> Builder<'_> {
        // A list may have shrunk under the focus.
        if let Some((_, focus)) = self.stack.last_mut().filter(|_| !self.entries.is_empty()) {
            *focus = (*focus).min(self.entries.len() - 1);
        }
        self.entries.clear();
        Builder { focus: self.focus(), entries: &mut self.entries }
    }
}

pub fn on_page(page: Page) -> impl Fn(Res<Menus>) -> bool {
    move |menus| menus.top() == Some(page)
}

pub struct Builder<'a> {
    focus: usize,
    entries: &'a mut Vec<Entry>,
}

impl Builder<'_> {
    /// An entry's frame, and the colour for text on it. Focus shows in its shape as well as its colour.
    pub fn entry(&mut self, entry: Entry, height: f32) -> (Element, Color) {
        let is_focused = self.entries.len() == self.focus;
        let mut frame =
            row(8.0).height(height).pad(10.0, 0.0).round(if is_focused { height / 2.0 } else { 9.0 });
        frame.look.target = Target { click: entry.confirm, entry: Some(self.entries.len()) };
        self.entries.push(entry);
        if is_focused {
            (frame.fill(GOLD).edge(PAPER, 3.0), INK)
        } else {
            (frame.fill(RAISED).edge(INK, 3.0), PAPER)
        }
    }

    pub fn button(&mut self, label: &str, action: Action) -> Element {
        self.sized_button(label, action, 46.0)
    }

    pub fn sized_button(&mut self, label: &str, action: Action, height: f32) -> Element {
        let (frame, ink) = self.entry(Entry { confirm: Some(action), ..default() }, height);
        frame.centred().with(text(label, (height * 0.45).round()).tint(ink))
    }

    /// A labelled value that left and right step through.
    pub fn choice(&mut self, label: &str, value: &str, change: impl Fn(Step) -> Action) -> Element {
        let (frame, ink) = self
            .entry(Entry { confirm: Some(change(1)), less: Some(change(-1)), more: Some(change(1)) }, 42.0);
        frame.with(text(label, 18.0).tint(ink)).with(spacer()).with(stepper(
            text(value, 18.0),
            90.0,
            ink,
            change,
        ))
    }
}

pub fn stepper(value: Element, width: f32, ink: Color, change: impl Fn(Step) -> Action) -> Element {
    let arrow = |glyph, step| {
        row(0.0).size(32.0, 34.0).centred().on_click(change(step)).with(text(glyph, 18.0).tint(ink))
    };
    row(0.0)
        .with(arrow("◀", -1))
        .with(row(0.0).width(width).centred().with(value.tint(ink).centred()))
        .with(arrow("▶", 1))
}

/// Dims the board and centres a page on it.
pub fn backdrop(dimming: f32) -> Element {
    column(10.0).covering(0.0).centred().fill(NIGHT.with_alpha(dimming))
}

pub fn heading(words: &str) -> Element {
    text(words, 32.0).tint(GOLD).centred()
}

pub fn footnote(words: &str) -> Element {
    text(words, 15.0).tint(MUTED).centred()
}

fn navigate(
    time: Res<Time<Real>>,
    presses: Res<Presses>,
    listening: Res<Listening>,
    mut menus: ResMut<Menus>,
    mut actions: MessageWriter<Action>,
    mut cues: MessageWriter<Cue>,
) {
    let Menus { stack, entries, deaf_for } = &mut *menus;
    *deaf_for = (*deaf_for - time.delta_secs()).max(0.0);
    let Some((page, focus)) = stack.last_mut().filter(|_| listening.0.is_none()) else { return };
    let is_heard =
        |nav: &Nav| *deaf_for == 0.0 || *page == Page::Pause && matches!(nav, Nav::Escape | Nav::Start);
    for nav in presses.navigation.iter().map(|&(_, nav)| nav).filter(is_heard) {
        let entry = entries.get(*focus).copied().unwrap_or_default();
        let (action, cue) = match nav {
            Nav::Go(dir @ (Dir::Up | Dir::Down)) => {
                *focus = cycle(*focus, dir.delta().1.into(), entries.len());
                cues.write(Cue::MenuMove);
                continue;
            }
            Nav::Go(Dir::Left) => (entry.less, Cue::MenuMove),
            Nav::Go(Dir::Right) => (entry.more, Cue::MenuMove),
            Nav::Confirm => (entry.confirm, Cue::MenuPick),
            Nav::Back | Nav::Escape => (page.escape(), Cue::MenuBack),
            Nav::Start => (if *page == Page::Pause { page.escape() } else { entry.confirm }, Cue::MenuPick),
        };
        if let Some(action) = action {
            actions.write(action);
            cues.write(cue);
            // The page may be about to change, and further presses were meant for this one.
            if !matches!(nav, Nav::Go(_)) {
                break;
            }
        }
    }
}

/// A resting pointer takes no focus, and only a fresh click counts.
fn point(
    targets: Query<(&Interaction, &Target)>,
    mouse: Res<ButtonInput<MouseButton>>,
    mut moves: MessageReader<CursorMoved>,
    mut menus: ResMut<Menus>,
    mut actions: MessageWriter<Action>,
    mut cues: MessageWriter<Cue>,
) {
    let has_moved = moves.read().count() > 0;
    for (interaction, target) in targets.iter().filter(|(interaction, _)| **interaction != Interaction::None)
    {
        if let (Some(entry), Some((_, focus))) = (target.entry, menus.stack.last_mut())
            && has_moved
            && entry != *focus
        {
            *focus = entry;
            cues.write(Cue::MenuMove);
        }
        if let Some(action) = target
            .click
            .filter(|_| *interaction == Interaction::Pressed && mouse.just_pressed(MouseButton::Left))
        {
            actions.write(action);
            cues.write(Cue::MenuPick);
        }
    }
}

fn turn_pages(mut actions: MessageReader<Action>, mut menus: ResMut<Menus>) {
    for action in actions.read() {
        match *action {
            Action::Open(page) => menus.open(page),
            Action::Back => {
                menus.stack.pop();
                menus.entries.clear();
                debug!("back to {:?}", menus.top());
            }
            _ => {}
        }
    }
}
