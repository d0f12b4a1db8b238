//! Darkness: what a side can see, and the round as it looks to them.

use super::{Cause, Dir, Grid, Life, Map, Monster, Player, Side, State, Tile, View};

/// The tiles that are lit.
#[derive(Clone, PartialEq)]
pub struct Sight(Grid<bool>);

impl Sight {
    /// For the players who are `watching`, together. `None` if the round is not dark.
    pub fn of(view: View, watching: impl Fn(&Player) -> bool) -> Option<Self> {
        let radius = Some(i16::from(view.settings.sight)).filter(|&radius| radius > 0)?;
        let eyes = view.players.0.iter().filter(|player| watching(player));
        let eyes = eyes.filter_map(|player| {
            player.is_alive().then_some(player.tile).or_else(|| player.comeback?.marked)
        });
        let lights = view.flames.all().iter().map(|flame| flame.tile).chain(eyes);
        Some(Self::of_lights(lights, radius, view.map))
    }

    pub fn of_side(side: Side, view: View) -> Option<Self> {
        Self::of(view, |player| player.side == side)
    }

    /// A disc round each light. There may be thousands, so each only notes how far it reaches along each row.
    fn of_lights(lights: impl Iterator<Item = Tile>, radius: i16, map: &Map) -> Self {
        let mut lit_until = map.cells.same_size(0);
        for (light, dy) in lights.flat_map(|light| (-radius..=radius).map(move |dy| (light, dy))) {
            // The extra `radius` rounds the disc out, which would otherwise end in four single tiles.
            let half = (radius * radius + radius - dy * dy).isqrt();
            let first = Tile::new((light.x - half).max(0), light.y + dy);
            if lit_until.contains(first) {
                lit_until[first] = lit_until[first].max(light.x + half + 1);
            }
        }
        let (mut lit, mut until) = (map.cells.same_size(false), 0);
        for tile in map.cells.tiles() {
            until = if tile.x == 0 { lit_until[tile] } else { until.max(lit_until[tile]) };
            lit[tile] = tile.x < until;
        }
        Self(lit)
    }

    pub fn shows(&self, tile: Tile) -> bool {
        self.0.get(tile) == Some(&true)
    }
}

impl State {
    /// A copy with nothing in it that `side` cannot see, other than the floor plan and its own bombs.
    /// `None` if the round is not dark.
    pub fn seen_by(side: Side, view: View) -> Option<Self> {
        let sight = Sight::of_side(side, view)?;
        let is_ours = |seat: usize| view.players.0.get(seat).is_some_and(|player| player.side == side);
        let mut seen = Self::guessed_from(view);
        for tile in view.map.cells.tiles().filter(|&tile| !sight.shows(tile)) {
            seen.map.cells[tile].item = None;
        }
        for other in seen.players.0.iter_mut().filter(|player| player.side != side) {
            other.hide_unless(|tile| sight.shows(tile));
        }
        seen.bombs.live.retain(|bomb| is_ours(bomb.owner) || sight.shows(bomb.tile));
        let shows_itself = |monster: &&Monster| {
            let marks = monster.attack.iter().flat_map(|attack| attack.tiles.iter().copied());
            monster.body().chain(marks).any(|tile| sight.shows(tile))
        };
        seen.monsters.0 = view.monsters.living().filter(shows_itself).cloned().collect();
        seen.round.crown.take_if(|&mut tile| !sight.shows(tile));
        seen.round.paint.retain(|tile| sight.shows(tile));
        seen.round.triggers.retain_tiles(|tile| sight.shows(tile));
        seen.events.clone_from(view.events);
        Some(seen)
    }
}

impl Player {
    fn hide_unless(&mut self, is_lit: impl Fn(Tile) -> bool) {
        self.comeback
            .iter_mut()
            .for_each(|comeback| comeback.marked = comeback.marked.filter(|&tile| is_lit(tile)));
        if self.is_alive() && !is_lit(self.tile) {
            *self = Self {
                tile: self.spawn,
                offset: [0, 0],
                facing: Dir::Down,
                gliding: None,
                life: Life::Dead { at: 0, cause: Cause::Forfeit },
                wears_crown: false,
                is_hidden: true,
                ..*self
            };
        } else if !is_lit(self.tile) {
            (self.tile, self.offset) = (self.spawn, [0, 0]);
        }
    }
}
