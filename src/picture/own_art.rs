//! A user's picture that takes the place of a theme's sheet.

use super::sheets::{SOLID_TILES, scenery, terrain};
use crate::files;
use crate::language::tr;
use crate::level::library::ART;
use image::codecs::png::PngDecoder;
use image::{DynamicImage, ImageDecoder, Limits, Rgba, RgbaImage};
use std::error::Error;
use std::io::Cursor;
use std::path::Path;

const SIZE: [u32; 2] = scenery::CELLS.end();

/// Far more than the picture needs. A colour profile of a few megabytes can unpack to gigabytes.
const MOST_MEMORY: u64 = 32 * files::MIB;

/// `warn` is given a whole message if the picture cannot be used, or is not as it should be.
pub fn read_with(path: &Path, warn: impl FnOnce(String)) -> Option<RgbaImage> {
    let (picture, warning) = read(path)
        .map_or_else(|problem| (None, Some(problem)), |(picture, warning)| (Some(picture), warning));
    if let Some(warning) = warning {
        warn(warning);
    }
    picture
}

fn read(path: &Path) -> Result<(RgbaImage, Option<String>), String> {
    let mut picture = decode(path).map_err(|problem| {
        let [width, height] = SIZE;
        let (path, problem) = (files::shown(path), problem.to_string());
        tr!("own-art-unused", path = path, problem = problem, width = width, height = height)
    })?;
    let warning = picture.pixels().all(|pixel| pixel[3] == u8::MAX).then(|| {
        cut_out_background(&mut picture);
        tr!("own-art-opaque", path = files::shown(path))
    });
    Ok((picture, warning))
}

/// The background is the colour of a cell that nothing uses, wherever that is joined to the edge of a cell
/// which is not a solid tile.
fn cut_out_background(picture: &mut RgbaImage) {
    let [x, y] = terrain::CELLS.end();
    let background = picture[(x - 1, y - 1)];
    let loose =
        (SOLID_TILES..terrain::CELLS.columns * terrain::CELLS.rows).map(|cell| (terrain::CELLS, cell));
    for (cells, cell) in loose.chain((0..scenery::CELLS.columns).map(|cell| (scenery::CELLS, cell))) {
        let ([left, top], [width, height]) = (cells.corner(cell), cells.size);
        let across = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
        let mut waiting = Vec::from_iter(across.chain((0..height).flat_map(|y| [(0, y), (width - 1, y)])));
        while let Some((x, y)) = waiting.pop() {
            if x < width && y < height && picture[(left + x, top + y)] == background {
                picture[(left + x, top + y)] = Rgba([0; 4]);
                waiting.extend([(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))]);
            }
        }
    }
}

fn damaged(error: image::ImageError) -> String {
    tr!("own-art-damaged", error = error.to_string())
}

fn open(path: &Path) -> Result<PngDecoder<Cursor<Vec<u8>>>, Box<dyn Error>> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MOST_MEMORY);
    Ok(PngDecoder::with_limits(Cursor::new(files::read_file(path, ART.max_bytes)?), limits)
        .map_err(damaged)?)
}

/// The size is in the header, so a vast picture is refused before it is unpacked.
fn decode(path: &Path) -> Result<RgbaImage, Box<dyn Error>> {
    let decoder = open(path)?;
    let (width, height) = decoder.dimensions();
    if [width, height] != SIZE {
        return Err(tr!("own-art-size", width = width, height = height).into());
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::Theme;
    use crate::picture::{decode, sheets::Sheet};
    use image::{ImageEncoder, codecs::png::PngEncoder, imageops};

    #[test]
    fn a_picture_flattened_onto_white_has_no_white_boxes() {
        let (folder, sheet) = (tempfile::tempdir().unwrap(), decode(Sheet::Theme(Theme::Garden)).unwrap());
        let (path, mut flat) =
            (folder.path().join("theme.png"), RgbaImage::from_pixel(SIZE[0], SIZE[1], Rgba([255; 4])));
        imageops::overlay(&mut flat, &sheet, 0, 0);
        DynamicImage::from(flat).into_rgb8().save(&path).unwrap();
        let (read, warning) = read(&path).unwrap();
        let differing =
            read.pixels().zip(sheet.pixels()).filter(|(read, drawn)| read[3].abs_diff(drawn[3]) == 255);
        assert!(differing.count() < sheet.pixels().len() / 200);
        assert!(warning.unwrap().contains("no transparency"));
    }

    #[test]
    fn a_vast_colour_profile_is_not_unpacked_and_the_picture_is_used() {
        let (folder, sheet) = (tempfile::tempdir().unwrap(), decode(Sheet::Theme(Theme::Frost)).unwrap());
        let path = folder.path().join("theme.png");
        let mut encoder = PngEncoder::new(std::fs::File::create(&path).unwrap());
        encoder.set_icc_profile(vec![0; 2 * MOST_MEMORY as usize]).unwrap();
        sheet.write_with_encoder(encoder).unwrap();
        assert_eq!(open(&path).unwrap().icc_profile().unwrap(), None);
        assert!(read(&path).unwrap() == (sheet, None));
    }
}
