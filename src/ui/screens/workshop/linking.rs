//! The event brushes, and picking the tiles of an event or a monster on the board.

use super::Editor;
use super::typing::{Ask, Subject};
use crate::language::tr;
use crate::level::editing::{Brush, Event, EventBrush, Link, List};
use crate::level::keys::{EVENT_KEYS, Kind};
use crate::rules::Tile;
use crate::rules::generate::Symmetry;

/// While it lasts, each press adds a tile to a key, or takes one out.
#[derive(Clone, Copy, PartialEq)]
pub struct Linking {
    pub link: Link,
    /// A new key has one door, so that the next press can be the next key.
    pub ends_at_first: bool,
}

pub fn sign_question(tile: Tile) -> Ask {
    let most =
        EVENT_KEYS.iter().find_map(|key| if let Kind::Text(_, most) = key.kind { Some(most) } else { None });
    Ask {
        subject: Subject::Sign(tile),
        title: tr!("editor-sign-question"),
        help: tr!("editor-sign-question-help"),
        answer: String::new(),
        most: most.unwrap_or_default(),
    }
}

impl Editor {
    pub(super) fn begin_event(&mut self, brush: EventBrush) -> Result<(), String> {
        let tile = self.cursor;
        self.redraw(|sketch| sketch.paint(Brush::Event(brush), &[tile], Symmetry::None))?;
        let link = Link::targets_of(self.sketch.events.len() - 1);
        self.linking = Some(Linking { link, ends_at_first: brush == EventBrush::Key });
        Ok(())
    }

    pub(super) fn add_sign(&mut self, tile: Tile, words: &str) -> Result<(), String> {
        match words.trim() {
            _ if !self.sketch.contains(tile) => Err(tr!("editor-tile-off-map", tile = tile.to_string())),
            "" => Err(tr!("editor-sign-needs-words")),
            words => self.redraw(|sketch| sketch.place_event(Event::sign(tile, words), tile)),
        }
    }

    /// A press on the switch itself ends it.
    pub(super) fn link_cursor(&mut self, linking: Linking) -> Result<(), String> {
        let (tile, link, level) = (self.cursor, linking.link, self.file.draft.level().clone());
        let event =
            self.sketch.events.get(link.table.place).filter(|_| link == Link::targets_of(link.table.place));
        if event.is_some_and(|event| event.triggers().contains(&tile)) {
            return Ok(());
        }
        self.redraw(|sketch| sketch.toggle(link, tile, &level))?;
        self.linking = Some(linking).filter(|linking| !linking.ends_at_first);
        Ok(())
    }

    pub(super) fn linked_event(&self) -> Option<&Event> {
        let table = self.linking?.link.table;
        self.sketch.events.get(table.place).filter(|_| table.list == List::Events)
    }

    /// What to do next, while tiles are being picked.
    pub(super) fn instruction(&self) -> Option<String> {
        let Linking { link, ends_at_first } = self.linking?;
        Some(match self.linked_event() {
            _ if ends_at_first => tr!("editor-click-door"),
            None => tr!("editor-click-monsters"),
            Some(_) if link.key != "at" => tr!("editor-click-triggers"),
            Some(event) if event.opens() || event.keys.put.is_none() => {
                tr!("editor-click-gates")
            }
            Some(event) if event.puts_monsters() => tr!("editor-click-wave"),
            Some(_) => tr!("editor-click-targets"),
        })
    }
}
