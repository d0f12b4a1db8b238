//! The way that someone walked through a maze, beside the shortest.

use crate::language::tr;
use crate::picture::sheets::Scenery;
use crate::replay::Replay;
use crate::rules::bfs_solver::Distances;
use crate::rules::{Ground, State, Tile};
use crate::ui::widgets::palette::{GOLD, NIGHT};
use crate::ui::widgets::{Block, Layout, MapPicture, column, each, overlay, row, text};
use bevy::platform::collections::HashSet;
use bevy::prelude::*;

const ROOM: Vec2 = Vec2::new(440.0, 290.0);
const SHORTEST: Color = Color::srgb_u8(0x6b, 0xe8, 0xff);

#[derive(Clone)]
pub struct Ways {
    picture: MapPicture,
    pub walked: Vec<Tile>,
    pub shortest: Vec<Tile>,
}

impl Ways {
    /// If getting out was all that there was to do, and a person did.
    pub fn of(replay: &Replay) -> Option<Self> {
        if replay.start.goal.description().words != ["exit"] {
            return None;
        }
        let State { map, players, .. } = State::new(&replay.start);
        let mut trails =
            Vec::from_iter(replay.labels.people.iter().map(|&seat| (seat, vec![players.0[seat].tile])));
        replay.play_through(|state| {
            for (seat, trail) in &mut trails {
                trail.extend(Some(state.players.0[*seat].tile).filter(|tile| trail.last() != Some(tile)));
            }
        });
        let is_out = |trail: &Vec<Tile>| trail.last().is_some_and(|&tile| map.ground(tile) == Ground::Exit);
        let walked = trails.into_iter().map(|(_, trail)| trail).find(is_out)?;
        let reach = Distances::through_crates(walked[0], &map);
        let shortest =
            map.grounds.exits().iter().filter_map(|&exit| reach.route_to(exit)).min_by_key(Vec::len)?;
        let scenery = Scenery::new(replay.labels.theme, &replay.start.settings);
        Some(Self { picture: MapPicture::bare(map, scenery), walked, shortest })
    }

    pub fn side_by_side(&self) -> impl Bundle + use<> {
        let steps = |way: &[Tile]| way.len() - 1;
        (
            row(16.0).centred(),
            children![
                self.drawn(tr!("quest-your-way", count = steps(&self.walked)), &self.walked, GOLD),
                self.drawn(
                    tr!("quest-shortest-way", count = steps(&self.shortest)),
                    &self.shortest,
                    SHORTEST
                )
            ],
        )
    }

    fn drawn(&self, caption: String, way: &[Tile], colour: Color) -> impl Bundle + use<> {
        let (tile, mut seen) = (self.picture.tile_within(ROOM), HashSet::new());
        let width = (tile * 0.36).max(2.0);
        let centre = |at: Tile| (Vec2::new(at.x.into(), at.y.into()) + 0.5) * tile;
        // A warp leaves a gap.
        let steps =
            way.windows(2).filter(|step| step[0].manhattan(step[1]) == 1 && seen.insert((step[0], step[1])));
        let strokes = steps.map(|step| {
            let stroke = Rect::from_corners(centre(step[0]), centre(step[1])).inflate(width / 2.0);
            Block::default()
                .size(stroke.width(), stroke.height())
                .at(stroke.min)
                .fill(colour)
                .round(width / 2.0)
        });
        let layers = Children::spawn((Spawn(overlay(0.0).fill(NIGHT.with_alpha(0.62))), each(strokes)));
        let caption = text(caption, 18.0).tint(colour);
        (column(4.0).centred(), children![caption, (self.picture.clone().within(ROOM), layers)])
    }
}
