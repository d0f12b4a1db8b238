//! Opening pages over one another, and going back.

use super::palette::NIGHT;
use super::{Cancel, Layer, Layout, overlay, sized_button};
use crate::language::tr;
use crate::ui::base::Page;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui_widgets::{Activate, observe};

const TIME_TO_NOTICE: f32 = 0.8;

pub fn plugin(app: &mut App) {
    app.init_resource::<Trail>();
}

/// The way back from the open page.
#[derive(Resource, Clone, Default)]
pub struct Trail {
    /// Each page, with the place of the entry that has its focus.
    pub(super) pages: Vec<(Page, usize)>,
    /// Seconds for which presses are still taken to be meant for the round.
    pub(super) deaf_for: f32,
    /// It stays deaf for as long as someone is hammering.
    pub(super) awaits_calm: bool,
}

impl Trail {
    pub fn top(&self) -> Page {
        self.pages.last().map_or(Page::NONE, |&(page, _)| page)
    }
}

#[derive(SystemParam)]
pub struct Pages<'w> {
    trail: ResMut<'w, Trail>,
    next: ResMut<'w, NextState<Page>>,
}

impl Pages<'_> {
    pub fn top(&self) -> Page {
        self.trail.top()
    }

    pub fn open(&mut self, page: Page) {
        if self.top() != page {
            debug!("page {}", page.0);
            self.trail.pages.push((page, 0));
            self.next.set(page);
        }
    }

    pub fn open_only(&mut self, page: Page) {
        self.close_all();
        self.open(page);
    }

    /// For a page that opens under someone's thumbs, so that their game presses do not work it.
    pub fn interrupt_with(&mut self, page: Page) {
        self.open_only(page);
        self.await_notice();
    }

    /// The top page takes no presses for a moment.
    pub fn await_notice(&mut self) {
        self.trail.deaf_for = TIME_TO_NOTICE;
    }

    /// For a page that is worth seeing, so that nobody who is still tapping can skip it.
    pub fn present(&mut self, page: Page) {
        self.interrupt_with(page);
        self.trail.awaits_calm = true;
    }

    /// Which of the top page's entries is to have the focus first.
    pub fn start_at(&mut self, entry: usize) {
        if let Some((_, place)) = self.trail.pages.last_mut() {
            *place = entry;
        }
    }

    pub fn back(&mut self) {
        self.trail.pages.pop();
        self.trail.deaf_for = 0.0;
        debug!("back to {}", self.top().0);
        self.next.set(self.trail.top());
    }

    /// Returns what was open.
    pub fn close_all(&mut self) -> Trail {
        self.reopen(Trail::default())
    }

    pub fn reopen(&mut self, trail: Trail) -> Trail {
        self.next.set(trail.top());
        std::mem::replace(&mut self.trail, trail)
    }
}

#[derive(Component)]
pub(super) struct PageRoot(pub Page);

/// Dims the board and centres its children on it, for as long as `page` is open.
pub fn page(page: Page, dimming: f32) -> impl Bundle {
    (
        Name::new(page.0),
        PageRoot(page),
        DespawnOnExit(page),
        overlay(0.0).centred().fill(NIGHT.with_alpha(dimming)).styled(|node| node.row_gap = px(10)),
        Layer::Page.index(),
        Pickable::default(),
    )
}

pub fn opens(page: Page) -> impl Bundle {
    observe(move |_: On<Activate>, mut pages: Pages| pages.open(page))
}

pub fn go_back(_: On<Activate>, mut pages: Pages) {
    pages.back();
}

pub fn back_button(height: f32) -> impl Bundle {
    (sized_button(&tr!("back"), height), Cancel::Back, observe(go_back))
}
