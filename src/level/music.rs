//! A user's music that takes the place of a theme's tune. kira's own reader would unpack any length of it.

use super::library::MUSIC;
use crate::files::{self, MIB};
use crate::language::tr;
use std::error::Error;
use std::io::Cursor;
use std::path::Path;
use symphonia::core::codecs::CodecParameters;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

/// It is held unpacked, at about 20 MB a minute.
const MOST_MINUTES: u64 = 5;
const HIGHEST_RATE: u32 = 96_000;

pub struct Recording {
    pub sample_rate: u32,
    /// Left and right.
    pub frames: Vec<[i16; 2]>,
}

/// The error is a whole message.
pub fn read(path: &Path) -> Result<Recording, String> {
    let bytes = files::read_file(path, MUSIC.max_bytes).map_err(Box::from);
    bytes.and_then(|bytes| decode(bytes, 60 * MOST_MINUTES)).map_err(|problem| {
        let (path, problem, size) = (files::shown(path), problem.to_string(), MUSIC.max_bytes / MIB);
        tr!("own-music-unused", path = path, problem = problem, minutes = MOST_MINUTES, size = size)
    })
}

fn damaged(error: impl std::fmt::Display) -> String {
    tr!("own-music-damaged", error = error.to_string())
}

fn decode(bytes: Vec<u8>, most_seconds: u64) -> Result<Recording, Box<dyn Error>> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = symphonia::default::get_probe()
        .probe(&Default::default(), stream, Default::default(), Default::default())
        .map_err(damaged)?;
    let track =
        reader.default_track(TrackType::Audio).cloned().ok_or_else(|| damaged(tr!("own-music-silent")))?;
    let Some(CodecParameters::Audio(format)) = &track.codec_params else {
        return Err(damaged(tr!("own-music-silent")).into());
    };
    let sample_rate = format.sample_rate.filter(|rate| (1..=HIGHEST_RATE).contains(rate));
    let sample_rate = sample_rate.ok_or_else(|| tr!("own-music-rate", rate = HIGHEST_RATE))?;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(format, &Default::default()).map_err(damaged)?;
    let (mut frames, mut samples) = (Vec::new(), Vec::<i16>::new());
    while let Some(packet) = reader.next_packet().map_err(damaged)? {
        if packet.track_id != track.id {
            continue;
        }
        let sound = decoder.decode(&packet).map_err(damaged)?;
        sound.copy_to_vec_interleaved(&mut samples);
        match sound.num_planes() {
            1 => frames.extend(samples.iter().map(|&sample| [sample; 2])),
            2 => frames.extend(samples.as_chunks::<2>().0),
            channels => return Err(tr!("own-music-channels", count = channels).into()),
        }
        if frames.len() as u64 > most_seconds * u64::from(sample_rate) {
            return Err(tr!("own-music-long").into());
        }
    }
    // The reader passes over pages that are damaged, without a word.
    let missing = track.num_frames.unwrap_or(0).saturating_sub(frames.len() as u64);
    if frames.is_empty() || missing > u64::from(sample_rate) / 10 {
        return Err(damaged(tr!("own-music-missing")).into());
    }
    Ok(Recording { sample_rate, frames })
}

#[test]
fn music_is_refused_if_it_is_too_long_cut_short_or_has_a_hole() {
    let tune = crate::assets::read("sounds/medal.ogg".as_ref()).unwrap().into_owned();
    let recording = decode(tune.clone(), 60).unwrap();
    assert!(recording.frames.iter().any(|&[left, _]| left > 1000));
    let mut holed = crate::assets::read("sounds/frost.ogg".as_ref()).unwrap().into_owned();
    let cut = holed[..50_000].to_vec();
    holed[50_000..60_000].fill(0);
    for (bytes, seconds, problem) in [
        (tune, 0, "too long"),
        (cut, 600, "damaged"),
        (holed, 600, "damaged"),
        (b"ID3".into(), 60, "not Ogg"),
    ] {
        assert!(decode(bytes, seconds).is_err_and(|error| error.to_string().contains(problem)), "{problem}");
    }
}
