//! Turning each frame's description of the interface into UI nodes, changing only what differs.

use super::Frame;
use super::art::{Art, Canvases, Fonts};
use super::element::{Content, Element, Look, PAPER, Picture, Target};
use crate::picture::sheets;
use bevy::prelude::*;
use bevy::text::LineBreak;
use bevy::ui::FocusPolicy;
use std::mem::discriminant;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layers>()
        .add_systems(First, |mut layers: ResMut<Layers>| *layers = Layers::default());
}

pub fn paint_plugin(app: &mut App) {
    app.add_systems(Update, paint_layers.in_set(Frame::Paint).run_if(resource_exists::<Art>));
}

/// From back to front.
#[derive(Clone, Copy)]
pub enum Layer {
    Labels,
    Minimap,
    Sidebar,
    Banner,
    Menu,
    Notices,
    FrameTime,
}

/// What is to be shown this frame.
#[derive(Resource, Default)]
pub struct Layers([Element; Layer::FrameTime as usize + 1]);

impl Layers {
    pub fn show(&mut self, layer: Layer, element: Element) {
        self.0[layer as usize] = element;
    }

    #[cfg(test)]
    pub fn all(&self) -> &[Element] {
        &self.0
    }
}

/// An element as it was last painted.
struct Painted {
    entity: Entity,
    look: Box<Look>,
    children: Vec<Painted>,
}

struct Painter<'a, 'w, 's> {
    commands: Commands<'w, 's>,
    art: &'a Art,
    fonts: &'a Fonts,
    canvases: &'a Canvases,
}

fn paint_layers(
    commands: Commands,
    art: Res<Art>,
    fonts: Res<Fonts>,
    canvases: Res<Canvases>,
    mut layers: ResMut<Layers>,
    mut root: Local<Option<Painted>>,
) {
    let mut painter = Painter { commands, art: &art, fonts: &fonts, canvases: &canvases };
    let framed = std::mem::take(&mut layers.0).map(|layer| Element::default().covering(0.0).with(layer));
    let element = Element::default().covering(0.0).with_all(framed);
    match &mut *root {
        Some(painted) => painter.update(painted, element),
        None => *root = Some(painter.spawn(element, None)),
    }
}

impl Painter<'_, '_, '_> {
    fn spawn(&mut self, element: Element, parent: Option<Entity>) -> Painted {
        let entity = self.commands.spawn_empty().id();
        if let Some(parent) = parent {
            self.commands.entity(entity).insert(ChildOf(parent));
        }
        self.apply(entity, &element.look);
        let children = element.children.into_iter().map(|child| self.spawn(child, Some(entity))).collect();
        Painted { entity, look: element.look, children }
    }

    fn update(&mut self, painted: &mut Painted, element: Element) {
        if painted.look != element.look {
            self.apply(painted.entity, &element.look);
            painted.look = element.look;
        }
        let is_same_kind = |(old, new): &(&Painted, &Element)| {
            discriminant(&old.look.content) == discriminant(&new.look.content)
        };
        let reusable = painted.children.iter().zip(&element.children).take_while(is_same_kind).count();
        for stale in painted.children.drain(reusable..) {
            self.commands.entity(stale.entity).despawn();
        }
        for (index, child) in element.children.into_iter().enumerate() {
            match painted.children.get_mut(index) {
                Some(old) => self.update(old, child),
                None => painted.children.push(self.spawn(child, Some(painted.entity))),
            }
        }
    }

    fn apply(&mut self, entity: Entity, look: &Look) {
        let image =
            if let Content::Picture(picture) = look.content { Some(self.image(picture)) } else { None };
        let mut entity = self.commands.entity(entity);
        let [fill, edge] = [look.fill, look.edge].map(|colour| colour.unwrap_or(Color::NONE));
        entity.insert((look.node.clone(), BackgroundColor(fill), BorderColor::all(edge)));
        // Anything solid hides what is behind it from the mouse too.
        let is_target = look.target != Target::default();
        entity.insert((
            look.target,
            if is_target || look.fill.is_some() { FocusPolicy::Block } else { FocusPolicy::Pass },
        ));
        if is_target {
            entity.insert_if_new(Interaction::None);
        }
        if let Some(image) = image {
            entity.insert(image.with_color(look.tint.unwrap_or(Color::WHITE)));
        }
        if let Content::Text { words, size, is_mono, justify } = &look.content {
            let face = if *is_mono { &self.fonts.mono } else { &self.fonts.bold };
            // Bevy gives a cell of fixed width the height it would have at its narrowest, if it may wrap.
            let wrap =
                if look.node.width == Val::Auto { LineBreak::WordOrCharacter } else { LineBreak::NoWrap };
            let font = TextFont::default().with_font(face.clone()).with_font_size(*size);
            entity.insert((
                Text::new(words),
                font,
                TextColor(look.tint.unwrap_or(PAPER)),
                TextLayout::new(*justify, wrap),
            ));
        }
    }

    fn image(&self, picture: Picture) -> ImageNode {
        let figure =
            |index| ImageNode::from_atlas_image(self.art.characters.clone(), self.art.character(index));
        let image = match picture {
            Picture::Object(object) => {
                ImageNode::from_atlas_image(self.art.objects.clone(), self.art.object(object))
            }
            Picture::Portrait(seat) => figure(sheets::character_index(seat, sheets::characters::IDLE_DOWN))
                .with_rect(Rect::new(
                    0.0,
                    14.0,
                    sheets::characters::SHEET.cell[0] as f32,
                    14.0 + sheets::characters::SHEET.cell[0] as f32,
                )),
            Picture::Figure(index) => figure(index),
            Picture::Logo => ImageNode::new(self.art.logo.clone()),
            Picture::MapPreview => ImageNode::new(self.canvases.preview.clone()),
            Picture::Minimap => ImageNode::new(self.canvases.minimap.clone()),
        };
        image.with_mode(NodeImageMode::Stretch)
    }
}
