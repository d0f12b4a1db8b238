//! Carrying out orders.

use super::bot_test::{ToggleTest, UseMedals};
use super::carving::Carving;
use super::drawing_guard::RemoveDrawing;
use super::editor::Tool;
use super::leaving::Leave;
use super::linking::{Linking, sign_question};
use super::orders::Order;
use super::settings::report;
use super::tables::Inspect;
use super::trial::DropBomb;
use super::{Editor, menu, resizing, saving, settings, versions};
use crate::game::random_seed;
use crate::language::tr;
use crate::level::editing::{Brush, EventBrush, List, Section, Sketch, Stroke, Table};
use crate::ui::base::{Notices, OpenOutside};
use crate::ui::board::Lens;
use crate::ui::sound::Cue;
use crate::ui::widgets::Pages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_observer(obey);
}

/// All that an order can reach, besides the editor.
#[derive(SystemParam)]
struct Context<'w, 's> {
    commands: Commands<'w, 's>,
    lens: Option<Res<'w, Lens>>,
    notices: ResMut<'w, Notices>,
    cues: MessageWriter<'w, Cue>,
    pages: Pages<'w>,
}

fn obey(order: On<Order>, If(mut editor): If<ResMut<Editor>>, mut context: Context) {
    editor.catch_up();
    let (order, was_drawn) = (*order, editor.file.draft.is_drawn());
    if !matches!(order, Order::Look(_) | Order::Release) {
        context.commands.remove_resource::<Carving>();
    }
    let outcome = context.settle_stroke(order, &mut editor);
    editor.catch_up();
    if editor.file.draft.is_drawn() && !was_drawn && !matches!(order, Order::Undo | Order::Redo) {
        context.notices.tell(tr!("editor-now-drawn"));
    }
    report(outcome, &mut context.notices, &mut context.cues);
}

impl Context<'_, '_> {
    /// A stroke that is held ends at the next order. One that floats is confirmed by a press, or else dropped.
    fn settle_stroke(&mut self, order: Order, editor: &mut Editor) -> Result<(), String> {
        match order {
            Order::Look(_) => {}
            Order::Escape if editor.back_out() => return Ok(()),
            Order::Release if editor.stroke.as_ref().is_some_and(Stroke::is_click) => {
                return self.click(editor);
            }
            _ if let Some(linking) = editor.linking => return self.settle_link(order, linking, editor),
            _ if !editor.is_floating() => self.end_stroke(editor)?,
            Order::Press => return self.end_stroke(editor),
            Order::Release => {}
            Order::Erase | Order::Delete | Order::Undo if editor.cancel_stroke() => return Ok(()),
            _ => _ = editor.cancel_stroke(),
        }
        self.carry_out(order, editor)
    }

    /// Tiles are picked until some other order comes.
    fn settle_link(&mut self, order: Order, linking: Linking, editor: &mut Editor) -> Result<(), String> {
        editor.linking.take_if(|_| order != Order::Release);
        match order {
            Order::Press => {
                self.cues.write(Cue::Place);
                editor.link_cursor(linking)?;
            }
            Order::Inspect => self.inspect(Some(linking.link.table)),
            Order::Release | Order::Erase => {}
            _ => self.carry_out(order, editor)?,
        }
        Ok(())
    }

    fn press(&mut self, editor: &mut Editor) -> Result<(), String> {
        let is_new = editor.tool.paints() && !editor.is_on_own_piece();
        match (editor.tool, editor.brush) {
            (Tool::Pan, _) => {}
            (Tool::Bomb, _) => self.commands.trigger(DropBomb(editor.cursor)),
            (_, Brush::Event(EventBrush::Sign)) if is_new => {
                self.commands.trigger(sign_question(editor.cursor))
            }
            (_, Brush::Event(brush)) if is_new => {
                editor.begin_event(brush).map(|()| _ = self.cues.write(Cue::Place))?
            }
            _ => editor.press(),
        }
        Ok(())
    }

    fn click(&mut self, editor: &mut Editor) -> Result<(), String> {
        editor.cancel_stroke();
        if let table @ Some(_) = editor.click()? {
            self.inspect(table);
        }
        Ok(())
    }

    /// With none, it lists the events.
    fn inspect(&mut self, table: Option<Table>) {
        self.commands.trigger(Inspect(table.map_or(Section::List(List::Events), Section::Table)));
    }

    fn end_stroke(&mut self, editor: &mut Editor) -> Result<(), String> {
        self.cues.write_batch(editor.end_stroke()?.then_some(Cue::Place));
        Ok(())
    }

    fn carry_out(&mut self, order: Order, editor: &mut Editor) -> Result<(), String> {
        let is_drawn = editor.file.draft.is_drawn();
        match order {
            Order::Look(look) => editor.look(look, self.lens.as_deref()),
            Order::NextFinding => editor.go_to_next_finding(self.lens.as_deref()),
            Order::Press => self.press(editor)?,
            Order::Release => {}
            Order::Delete if editor.selection.is_some() => editor.clear_selection()?,
            Order::Erase | Order::Delete => editor.erase(),
            Order::Use(tool) => editor.take_tool(tool),
            Order::Take(brush) => editor.take_brush(brush),
            Order::NextBrush(by) => editor.take_next_brush(by),
            Order::PickBrush => editor.take_brush(editor.sketch.brush_at(editor.cursor)),
            Order::Mirror => editor.turn_mirror(),
            Order::Route => editor.shows_route ^= true,
            Order::Copy => editor.copy().map(|()| self.notices.tell(tr!("editor-copied")))?,
            Order::Cut => editor.copy().and_then(|()| editor.clear_selection())?,
            Order::Paste => editor.begin_paste()?,
            Order::MoveEdge(edge, towards) => self.tell_loss(editor.move_edge(edge, towards)?),
            Order::Resize => self.pages.open(resizing::PAGE),
            Order::Undo => self.sound_step(editor.file.draft.undo()),
            Order::Redo => self.sound_step(editor.file.draft.redo()),
            Order::Generate if is_drawn => self.commands.trigger(RemoveDrawing::ForNewMaze),
            Order::Generate | Order::Carve => self.carve(editor)?,
            Order::Blank if is_drawn => self.commands.trigger(RemoveDrawing::ForBlank),
            Order::Blank | Order::Wipe => editor.redraw(Sketch::blank)?,
            Order::Test => self.commands.trigger(ToggleTest),
            Order::UseMedals => self.commands.trigger(UseMedals),
            Order::Save(save) => self.commands.trigger(save),
            Order::SaveAs => self.commands.trigger(saving::name_question(&editor.file.source)),
            Order::Versions => self.pages.open(versions::PAGE),
            Order::Folder => self.open_folder(editor),
            Order::Settings => self.pages.open(settings::PAGE),
            Order::Inspect => self.inspect(editor.sketch.table_at(editor.cursor)),
            Order::Events => self.inspect(None),
            Order::Menu | Order::Escape => self.pages.open(menu::PAGE),
            Order::Keys => self.pages.open(menu::KEYS),
            Order::Leave => self.commands.trigger(Leave::Editor),
        }
        Ok(())
    }

    fn tell_loss(&mut self, cut_off: Option<String>) {
        if let Some(things) = cut_off {
            self.notices.tell(tr!("editor-has-cut-off", things = things, key = Order::Undo.label().1));
        }
    }

    fn sound_step(&mut self, has_moved: bool) {
        self.cues.write(if has_moved { Cue::MenuMove } else { Cue::MenuBack });
    }

    fn carve(&mut self, editor: &mut Editor) -> Result<(), String> {
        editor.file.draft.generate(random_seed())?;
        self.commands.insert_resource(Carving::of(&editor.file.draft));
        Ok(())
    }

    fn open_folder(&mut self, editor: &Editor) {
        let folder = std::path::absolute(&editor.file.source.path).unwrap_or_default().with_file_name("");
        self.commands.trigger(OpenOutside::Folder(folder));
    }
}
