//! Monsters: where they are, what they touch, and what blasts do to them.

mod attacks;
mod breed;
mod kinds;
mod patterns;
mod roaming;

pub use attacks::{Attack, LEAP, TURRET_WIND_UP, line_of_fire};
pub use breed::{Breed, MAX_HITS};
pub use kinds::MonsterKind;

use super::{
    Bombs, Dir, Event, Events, Flames, Item, Map, Player, Players, Round, SECOND, Secrets, Settings,
    SubTiles, TILE, Ticks, Tile,
};

use serde::Serialize;

pub const MAX_MONSTERS: usize = 200;
/// A little less than the bodies that are drawn, so that a near miss is a miss.
pub const TOUCH: SubTiles = TILE * 6 / 10;
pub const SMARTING: Ticks = 2 * SECOND;
/// How long the dead keep their place in the list, to be seen dying.
const DYING: Ticks = 2 * SECOND;
pub const BOSS_DYING: Ticks = 3 * SECOND;
const BOSS_TOUCH: SubTiles = TILE * 13 / 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Monster {
    pub kind: MonsterKind,
    /// The tile that holds its centre.
    pub tile: Tile,
    pub facing: Dir,
    /// How far past the tile's centre it is, the way it faces; negative when short of it.
    pub along: SubTiles,
    pub is_chasing: bool,
    /// In place of its kind's.
    pub speed: Option<SubTiles>,
    pub drops: Option<Item>,
    pub hits: u8,
    pub phases: u8,
    pub hits_left: u8,
    pub hit_at: Option<Ticks>,
    /// It stays where it is until this tick.
    pub ready_at: Ticks,
    pub attacks_from: Ticks,
    /// From the wind-up until it has recovered.
    pub attack: Option<Attack>,
    /// It will attack again at once.
    pub owes_follow_up: bool,
    /// A bit for each seat that a boss has hit, and spares until its next blow or until they have parted.
    pub spared: u8,
}

/// What a watcher sees it doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Posture {
    Roaming,
    Chasing,
    Eating,
    Winding,
    /// In the air, where it touches nothing and nothing touches it.
    Leaping,
    Striking,
    Dazed,
}

/// The dead stay in the list, so that a monster's place in it names it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "gui", derive(bevy::prelude::Resource))]
pub struct Monsters(pub Vec<Monster>);

impl Monsters {
    pub fn living(&self) -> impl Iterator<Item = &Monster> {
        self.0.iter().filter(|monster| monster.is_alive())
    }

    /// The first that is alive.
    #[cfg(feature = "gui")]
    pub fn boss(&self) -> Option<&Monster> {
        self.living().find(|monster| monster.kind.is_boss())
    }

    /// It takes the place of one that is long dead, so that endless waves do not make an endless list.
    pub(super) fn add(&mut self, breed: Breed, tile: Tile, now: Ticks) {
        let mut monster = Monster::new(breed, tile);
        monster.attacks_from += now;
        let dying = |old: &Monster| if old.kind.is_boss() { BOSS_DYING } else { DYING };
        let is_gone =
            |old: &&mut Monster| !old.is_alive() && old.hit_at.is_some_and(|at| now >= at + dying(old));
        match self.0.iter_mut().find(is_gone) {
            Some(old) => *old = monster,
            None => self.0.push(monster),
        }
    }
}

impl Monster {
    pub fn new(breed: impl Into<Breed>, tile: Tile) -> Self {
        let Breed { kind, speed, hits, phases, facing, drops } = breed.into();
        Self {
            kind,
            tile,
            facing,
            along: 0,
            is_chasing: false,
            speed,
            drops,
            hits,
            phases,
            hits_left: hits,
            hit_at: None,
            ready_at: 0,
            attacks_from: if kind.is_boss() { 2 * SECOND } else { 0 },
            attack: None,
            owes_follow_up: false,
            spared: 0,
        }
    }

    pub fn is_alive(&self) -> bool {
        self.hits_left > 0
    }

    /// A boss with two phases is in its second once half of its hits are gone.
    pub fn is_enraged(&self) -> bool {
        self.kind.is_boss() && self.phases > 1 && self.hits_left <= self.hits / 2
    }

    pub fn pace(&self, is_chasing: bool) -> SubTiles {
        let usual = self.kind.description();
        let own = self.speed.filter(|_| self.kind.walks());
        own.unwrap_or(if is_chasing { usual.chasing_speed } else { usual.speed })
    }

    /// The hits that it has taken, scaled to the number that its kind usually takes.
    fn wounds(&self) -> u8 {
        (self.hits - self.hits_left) * self.kind.description().hits / self.hits
    }

    /// From its tile's centre.
    pub fn offset(&self) -> [SubTiles; 2] {
        let (dx, dy) = self.facing.delta();
        [dx, dy].map(|unit| SubTiles::from(unit) * self.along)
    }

    /// In sub-tiles from the centre of tile [0, 0].
    pub fn position(&self) -> [SubTiles; 2] {
        let [dx, dy] = self.offset();
        [SubTiles::from(self.tile.x) * TILE + dx, SubTiles::from(self.tile.y) * TILE + dy]
    }

    pub fn posture(&self, now: Ticks) -> Posture {
        match &self.attack {
            Some(attack) if now >= attack.ends_at => Posture::Dazed,
            Some(attack) if now >= attack.lands_at => Posture::Striking,
            Some(attack) if self.kind == MonsterKind::King && now + LEAP >= attack.lands_at => {
                Posture::Leaping
            }
            Some(_) => Posture::Winding,
            None if self.kind == MonsterKind::Chomper && self.is_chasing && now < self.ready_at => {
                Posture::Eating
            }
            None if self.is_chasing => Posture::Chasing,
            None => Posture::Roaming,
        }
    }

    /// The tiles on which a flame hurts it.
    pub fn body(&self) -> impl Iterator<Item = Tile> + use<> {
        square(self.tile, self.kind.is_boss().into())
    }

    /// Whether it hits the player in this tick, by touch or by its attack.
    pub fn hits(&self, player: &Player, now: Ticks) -> bool {
        let ([x, y], [player_x, player_y]) = (self.position(), player.position());
        let (across, down) = ((x - player_x).abs(), (y - player_y).abs());
        let touches = if self.kind.is_boss() { across.max(down) < BOSS_TOUCH } else { across + down < TOUCH };
        match self.posture(now) {
            Posture::Leaping => false,
            // The ram's marks only show where its body will go.
            Posture::Striking if self.kind != MonsterKind::Ram => {
                touches || self.attack.iter().any(|attack| attack.tiles.contains(&player.tile))
            }
            _ => touches,
        }
    }
}

fn square(centre: Tile, reach: i16) -> impl Iterator<Item = Tile> {
    (-reach..=reach)
        .flat_map(move |dy| (-reach..=reach).map(move |dx| Tile::new(centre.x + dx, centre.y + dy)))
}

/// What a monster goes by in one tick.
#[derive(Clone, Copy)]
struct Surroundings<'a> {
    settings: &'a Settings,
    map: &'a Map,
    players: &'a Players,
    now: Ticks,
    /// This monster's chance for this tick.
    roll: u64,
}

impl Surroundings<'_> {
    /// The tiles of the players within `reach` of `tile`, as the crow flies.
    fn prey(&self, tile: Tile, reach: u32) -> impl Iterator<Item = Tile> {
        self.players
            .0
            .iter()
            .filter(move |player| player.is_active() && player.tile.manhattan(tile) <= reach)
            .map(|player| player.tile)
    }

    /// Ties go by place, and so favour no seat.
    fn nearest_prey(&self, tile: Tile, reach: u32) -> Option<Tile> {
        self.prey(tile, reach).min_by_key(|prey| (prey.manhattan(tile), prey.y, prey.x))
    }
}

#[inline(always)]
pub fn move_monsters(
    settings: &Settings,
    round: &Round,
    secrets: &Secrets,
    map: &Map,
    players: &Players,
    monsters: &mut Monsters,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    for (index, monster) in monsters.0.iter_mut().enumerate().filter(|(_, monster)| monster.is_alive()) {
        let around = Surroundings {
            settings,
            map,
            players,
            now: round.tick,
            roll: secrets.dice(round).for_monster(index),
        };
        attacks::carry_out(monster, round.tick, events);
        if round.tick >= monster.ready_at {
            roaming::roam(monster, around, bombs, events);
        }
    }
}

/// A monster is safe for a while after a hit, and at least until that flame is out, so one blast counts once.
#[inline(always)]
pub fn burn_monsters(
    settings: &Settings,
    round: &Round,
    map: &Map,
    flames: &Flames,
    monsters: &mut Monsters,
    events: &mut Events,
) {
    let now = round.tick;
    for monster in
        monsters.0.iter_mut().filter(|monster| monster.is_alive() && monster.posture(now) != Posture::Leaping)
    {
        let is_crushed = map.is_wall(monster.tile) && monster.kind != MonsterKind::Drake;
        let is_tender = monster.hit_at.is_none_or(|tick| now >= tick + settings.flame.max(SMARTING));
        let blame = monster
            .body()
            .filter(|&tile| is_tender && map.cells.contains(tile))
            .find_map(|tile| flames.blame(tile));
        if is_crushed || blame.is_some() {
            let was_enraged = monster.is_enraged();
            (monster.hits_left, monster.hit_at) =
                (if is_crushed { 0 } else { monster.hits_left - 1 }, Some(now));
            attacks::rouse(monster, now);
            let Monster { kind, tile, .. } = *monster;
            events.push(match monster.is_alive() {
                true if monster.is_enraged() && !was_enraged => Event::Enraged { tile },
                true => Event::MonsterHurt { tile },
                false => Event::MonsterDied { kind, tile, by: blame.map(|blame| blame.owner) },
            });
        }
    }
}
