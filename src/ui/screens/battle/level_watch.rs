//! The level as a Bevy asset, loaded again whenever its file has settled on new contents.
//!
//! Polling survives what file-system events do not: saving by rename, truncating first, and a file
//! that is deleted and put back.

use crate::files;
use crate::level::library::{Origin, Source};
use crate::level::{self, Level, Report, Seats};
use crate::ui::base::{Frame, KeepAwake};
use crate::ui::stage::{LEVEL_POLL, time_to_settle};
use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use std::time::Duration;

pub fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader).add_message::<LevelRead>();
    app.add_systems(
        Update,
        (poll_file, announce_loads).chain().before(Frame::Act).run_if(resource_exists::<LevelWatch>),
    );
}

/// The level and its warnings, or why there is none.
#[derive(Message, Clone)]
pub struct LevelRead(pub Result<(Level, Report), Report>);

/// A mistake in the file is a value here, so the asset never fails and can always be reloaded.
#[derive(Asset, TypePath)]
struct LevelAsset {
    bytes: Vec<u8>,
    read: LevelRead,
}

#[derive(TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = LevelAsset;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        context: &mut LoadContext<'_>,
    ) -> Result<LevelAsset, Self::Error> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        Ok(LevelAsset { read: LevelRead(level::parse(&files::shown(context.path().path()), &bytes)), bytes })
    }
}

type Contents = Result<Vec<u8>, Report>;

#[derive(Resource)]
pub struct LevelWatch {
    source: Source,
    seats: Seats,
    handle: Option<Handle<LevelAsset>>,
    next_poll: Duration,
    /// The latest read, and since when it has been so.
    seen: Option<(Contents, Duration)>,
    announced: Option<Contents>,
    is_loading: bool,
}

impl LevelWatch {
    pub fn of(source: Source, seats: Seats) -> Self {
        Self {
            source,
            seats,
            handle: None,
            next_poll: Duration::ZERO,
            seen: None,
            announced: None,
            is_loading: false,
        }
    }

    /// Whether the file has changed and the game has yet to hear of it.
    pub fn is_settling(&self) -> bool {
        self.seen.as_ref().map(|(contents, _)| contents) != self.announced.as_ref()
    }
}

fn poll_file(
    time: Res<Time<Real>>,
    server: Res<AssetServer>,
    mut awake: MessageWriter<KeepAwake>,
    mut watch: ResMut<LevelWatch>,
    mut reads: MessageWriter<LevelRead>,
) {
    awake.write_batch(watch.is_settling().then_some(KeepAwake));
    let now = time.elapsed();
    if now < watch.next_poll {
        return;
    }
    watch.next_poll = now + LEVEL_POLL;
    let contents = watch.source.read();
    let since = watch.seen.take().filter(|(seen, _)| *seen == contents).map_or(now, |(_, since)| since);
    let patience = time_to_settle(&contents);
    let is_due =
        watch.announced.as_ref().is_none_or(|announced| *announced != contents && now >= since + patience);
    watch.seen = Some((contents.clone(), since));
    match contents {
        Err(report) if is_due => {
            reads.write(LevelRead(Err(report.clone())));
            watch.announced = Some(Err(report));
        }
        Ok(_) if is_due => {
            let Source { path, origin, .. } = &watch.source;
            let path = AssetPath::from(if *origin == Origin::BuiltIn {
                path.clone()
            } else {
                std::path::absolute(path).unwrap_or_default()
            });
            match &watch.handle {
                Some(_) => server.reload(path),
                None => watch.handle = Some(server.load(path)),
            }
            watch.is_loading = true;
        }
        _ => {}
    }
}

/// An asset loaded from other bytes than were seen caught a save half done; the next poll retries.
fn announce_loads(
    assets: Res<Assets<LevelAsset>>,
    mut watch: ResMut<LevelWatch>,
    mut reads: MessageWriter<LevelRead>,
) {
    let Some(asset) =
        watch.handle.as_ref().filter(|_| watch.is_loading).and_then(|handle| assets.get(handle))
    else {
        return;
    };
    if let Some((Ok(bytes), _)) = &watch.seen
        && *bytes == asset.bytes
    {
        reads.write(match watch.seats {
            Seats::OfFile => asset.read.clone(),
            seats => LevelRead(level::parse_for(seats, &watch.source.file(), bytes)),
        });
        (watch.announced, watch.is_loading) = (Some(Ok(asset.bytes.clone())), false);
    }
}
