//! With the debug log on, tells of text on screen that clips, overlaps or breaks in mid-word.

use super::Layer;
use super::fitting::widest_word;
use bevy::log::Level;
use bevy::log::tracing::enabled;
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::time::common_conditions::on_real_timer;
use bevy::ui_widgets::ScrollArea;
use std::time::Duration;

/// In pixels. A glyph's picture has a clear margin.
const SLACK: f32 = 2.0;

pub fn plugin(app: &mut App) {
    let is_due = (|| enabled!(Level::DEBUG)).and_then(on_real_timer(Duration::from_millis(400)));
    app.add_systems(Last, find.pipe(report).run_if(is_due));
}

type Writing<'a> = (&'a Text, &'a TextFont, &'a TextLayoutInfo);
type Place<'a> = (&'a ComputedNode, &'a UiGlobalTransform);
/// What makes a node a box that text must stay in.
type Look<'a> = (&'a BackgroundColor, &'a Node, Has<ImageNode>);

fn find(
    texts: Query<(Entity, Writing, &InheritedVisibility, Option<&CalculatedClip>, Place)>,
    (nodes, parents): (Query<(Look, Place)>, Query<&ChildOf>),
    (lists, layers, window): (Query<(), With<ScrollArea>>, Query<&GlobalZIndex>, Query<&Window>),
) -> Vec<String> {
    let Ok(window) =
        window.single().map(|window| Rect::from_corners(Vec2::ZERO, window.physical_size().as_vec2()))
    else {
        return Vec::new();
    };
    let (mut misfits, mut drawn) = (Vec::new(), Vec::<(Entity, Rect, &str)>::new());
    for (entity, (Text(words), font, laid_out), is_visible, clip, place) in &texts {
        let is_in_view =
            |ink: &Rect| is_visible.get() && clip.is_none_or(|clip| !clip.clip.intersect(*ink).is_empty());
        let Some(ink) = ink(laid_out, place).filter(is_in_view) else { continue };
        // A list cuts off what is scrolled out of it.
        let within = || parents.iter_ancestors(entity).take_while(|&node| !lists.contains(node));
        let root = within().last().unwrap_or(entity);
        // These go wherever their tiles do.
        if layers.get(root) == Ok(&Layer::Labels.index()) {
            continue;
        }
        let boxes = nodes.iter_many(within()).filter(|&(look, _)| is_box(look)).map(|(_, place)| rect(place));
        if boxes.chain((!parents.contains(root)).then_some(window)).any(|room| room.union(ink) != room) {
            misfits.push(format!("{words:?} sticks out of its box"));
        }
        if is_broken(words, font, laid_out, place.0) {
            misfits.push(format!("{words:?} breaks in mid-word"));
        }
        let under =
            drawn.iter().filter(|&&(other, theirs, _)| other == root && !theirs.intersect(ink).is_empty());
        misfits.extend(under.map(|(.., other)| format!("{words:?} overlaps {other:?}")));
        drawn.push((root, ink, words));
    }
    misfits
}

fn is_box((fill, node, has_picture): (&BackgroundColor, &Node, bool)) -> bool {
    has_picture || fill.0.alpha() > 0.0 || !node.overflow.is_visible()
}

fn rect((node, centre): Place) -> Rect {
    Rect::from_center_size(centre.translation, node.size())
}

fn ink(laid_out: &TextLayoutInfo, (node, centre): Place) -> Option<Rect> {
    let corner = centre.translation + node.content_box().min;
    let glyphs = laid_out.glyphs.iter().filter(|glyph| glyph.atlas_info.rect.size().min_element() > 0.0);
    let glyphs =
        glyphs.map(|glyph| Rect::from_center_size(corner + glyph.position, glyph.atlas_info.rect.size()));
    glyphs.reduce(|all, next| all.union(next)).map(|ink| ink.inflate(-SLACK))
}

fn is_broken(words: &str, font: &TextFont, laid_out: &TextLayoutInfo, node: &ComputedNode) -> bool {
    let is_wrapped = laid_out.glyphs.last().is_some_and(|glyph| glyph.line_index >= words.lines().count());
    let room = node.content_box().width() * node.inverse_scale_factor();
    is_wrapped && matches!(font.font_size, FontSize::Px(size) if size * widest_word(words) > room + SLACK)
}

/// Each is told once, when it has lasted from one look to the next: a label takes a frame or two to settle.
fn report(In(misfits): In<Vec<String>>, mut before: Local<Vec<String>>, mut told: Local<HashSet<String>>) {
    for misfit in misfits.iter().filter(|&misfit| before.contains(misfit) && told.insert(misfit.clone())) {
        debug!("misfit: {misfit}");
    }
    *before = misfits;
}
