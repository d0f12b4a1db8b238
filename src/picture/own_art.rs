//! A user's picture that takes the place of a theme's sheet.

use super::sheets::scenery;
use crate::files;
use crate::level::library::MAX_ART_BYTES;
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, RgbaImage};
use std::error::Error;
use std::io::Cursor;
use std::path::Path;

const SIZE: [u32; 2] = scenery::CELLS.end();

/// The error is a whole message, and says what is expected.
pub fn read(path: &Path) -> Result<RgbaImage, String> {
    decode(path).map_err(|problem| {
        let [width, height] = SIZE;
        format!(
            "{} is not used: {problem}. It must be a PNG of {width} by {height} pixels; \
             `blastmaze new mine.theme.png --sheet garden` writes one to paint over",
            files::shown(path)
        )
    })
}

/// The size is in the header, so a vast picture is refused before it is unpacked.
fn decode(path: &Path) -> Result<RgbaImage, Box<dyn Error>> {
    let damaged = |error: image::ImageError| format!("it is damaged, or not a PNG ({error})");
    let decoder = PngDecoder::new(Cursor::new(files::read_file(path, MAX_ART_BYTES)?)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if [width, height] != SIZE {
        return Err(format!("it is {width} by {height}").into());
    }
    Ok(DynamicImage::from_decoder(decoder).map_err(damaged)?.into_rgba8())
}

/// Users' pictures are painted to this layout, so it can never change.
#[test]
fn the_layout_is_the_released_one() {
    use super::sheets::terrain::*;
    let sprites = [FLOOR, WALL, BORDER, OUTSIDE, CRATE, CLOSING_WALL, CRUMBLING, PIT, PIT_EDGE];
    assert_eq!(sprites.map(|sprite| sprite.first), [0, 8, 9, 15, 19, 20, 21, 25, 29]);
    assert_eq!([scenery::PROP, scenery::LIVELY, scenery::CRITTER].map(|sprite| sprite.first), [0, 8, 12]);
    assert_eq!((SIZE, CELLS.size, scenery::CELLS.size), ([1792, 576], [128, 128], [128, 192]));
}
