//! The sheet of the theme on show, or the level's own picture in its place.

use crate::level::Theme;
use crate::picture::decode;
use crate::picture::sheets::{Cells, Frames, Sheet};
use crate::ui::art::{Art, add_mipmaps, texture};
use crate::ui::base::Frame;
use crate::ui::stage::{OwnArt, Stage};
use bevy::prelude::*;
use image::RgbaImage;
use std::sync::Arc;

pub fn plugin(app: &mut App) {
    app.init_resource::<ThemeSheet>().add_systems(Update, follow_stage.in_set(Frame::Aim));
}

#[derive(Resource, Default)]
pub struct ThemeSheet {
    /// Tile maps are cut from these.
    pub pixels: Arc<RgbaImage>,
    pub image: Handle<Image>,
    /// `None` for a level's own.
    bundled: Option<Theme>,
}

impl ThemeSheet {
    pub fn sprite(&self, cells: Cells, frame: Frames, art: &Art) -> Sprite {
        art.cut(self.image.clone(), cells, frame, 1.0)
    }
}

fn follow_stage(
    (stage, own): (Res<Stage>, Res<OwnArt>),
    mut sheet: ResMut<ThemeSheet>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    let theme = stage.labels.theme;
    let (pixels, bundled) = match &own.picture {
        Some(own) if !Arc::ptr_eq(own, &sheet.pixels) => (own.clone(), None),
        None if sheet.bundled != Some(theme) => (Arc::new(decode(Sheet::Theme(theme))?), Some(theme)),
        _ => return Ok(()),
    };
    let mut image = texture(pixels.width(), pixels.height(), 1, pixels.to_vec());
    add_mipmaps(&mut image);
    *sheet = ThemeSheet { pixels, image: images.add(image), bundled };
    Ok(())
}
