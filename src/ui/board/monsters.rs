//! Monsters, the marks of their attacks, and the hearts of those that take several hits.

use super::bosses::{Entrance, SHUDDER};
use super::{Places, centre, depth};
use crate::game::entities::reconcile;
use crate::game::plugin::LastPositions;
use crate::picture::sheets::{self, Frames, Sheet, quest};
use crate::rules::monsters::{LEAP, Posture, SMARTING};
use crate::rules::{Dir, Monster, MonsterKind, Monsters, SECOND, SubTiles, TILE, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use bevy::prelude::*;

/// Ticks for each frame of dying, and then to fade.
const DYING_FRAME: f32 = 10.0;
const FADING: f32 = 40.0;
const ENRAGED: Color = Color::srgb(1.0, 0.72, 0.66);
const WARNING_RED: Color = Color::srgb(0.95, 0.1, 0.25);

pub fn plugin(app: &mut App) {
    app.add_observer(dress_monster);
    app.add_systems(Update, (reconcile_monsters, reconcile_marks, reconcile_hearts).in_set(Frame::Populate));
    app.add_systems(Update, (draw_monsters, draw_marks, draw_hearts).in_set(Frame::Draw));
}

/// By its place in `Monsters`.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Body(usize, MonsterKind);

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Mark {
    monster: usize,
    tile: Tile,
}

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Heart {
    monster: usize,
    nth: u8,
}

fn reconcile_monsters(mut commands: Commands, existing: Query<(Entity, &Body)>, monsters: Res<Monsters>) {
    reconcile(
        &mut commands,
        &existing,
        monsters.0.iter().enumerate().map(|(index, monster)| Body(index, monster.kind)),
    );
}

fn dress_monster(added: On<Add, Body>, mut bodies: Query<(&Body, &mut Sprite)>, art: Res<Art>) -> Result {
    let (&Body(_, kind), mut sprite) = bodies.get_mut(added.entity)?;
    let width = if kind.is_boss() { 3.0 } else { 1.1 };
    *sprite = art.cell(Sheet::Monster(kind), sheets::monster(kind, None, Dir::Down), width);
    Ok(())
}

fn reconcile_marks(
    mut commands: Commands,
    existing: Query<(Entity, &Mark)>,
    monsters: Res<Monsters>,
    places: Places,
) {
    let living = monsters.0.iter().enumerate().filter(|(_, monster)| monster.is_alive());
    let attacks = living.filter_map(|(index, monster)| Some((index, monster.attack.as_ref()?)));
    let coming = attacks
        .filter(|(_, attack)| places.now() < attack.ends_at as f32 && places.stage.afterglow < SECOND / 2);
    reconcile(
        &mut commands,
        &existing,
        coming.flat_map(|(monster, attack)| attack.tiles.iter().map(move |&tile| Mark { monster, tile })),
    );
}

fn reconcile_hearts(mut commands: Commands, existing: Query<(Entity, &Heart)>, monsters: Res<Monsters>) {
    let tough = monsters.0.iter().enumerate().filter(|(_, monster)| monster.hits > 1 && monster.is_alive());
    let hearts = tough.flat_map(|(monster, body)| (0..body.hits).map(move |nth| Heart { monster, nth }));
    reconcile(&mut commands, &existing, hearts);
}

/// Where it is drawn: between ticks, or on the arc of a leap.
fn place(index: usize, monsters: &Monsters, last: &LastPositions, places: &Places) -> Vec2 {
    let monster = &monsters.0[index];
    if let Some(attack) =
        monster.attack.as_ref().filter(|_| monster.posture(places.round.tick) == Posture::Leaping)
    {
        let flown = (1.0 - (attack.lands_at as f32 - places.now()) / LEAP as f32).clamp(0.0, 1.0);
        return centre(attack.from).lerp(centre(attack.to), flown) + Vec2::Y * 9.0 * flown * (1.0 - flown);
    }
    let world = |[x, y]: [SubTiles; 2]| Vec2::new(x as f32, -y as f32) / TILE as f32;
    let [now, before] =
        [monster.position(), last.monsters.get(index).copied().unwrap_or(monster.position())].map(world);
    let place = if now.distance(before) > 0.6 { now } else { now.lerp(before, places.stage.lag) };
    place + super::drift(&places.stage.drift.monsters, index)
}

fn draw_monsters(
    places: Places,
    (monsters, last): (Res<Monsters>, Res<LastPositions>),
    (preferences, entrance): (Res<Preferences>, Res<Entrance>),
    mut bodies: Query<(&Body, &mut Sprite, &mut Transform)>,
) {
    for (&Body(index, kind), mut sprite, mut transform) in &mut bodies {
        let monster = &monsters.0[index];
        let since_hit = monster.hit_at.map_or(f32::MAX, |tick| places.now() - tick as f32);
        // A boss shudders on its first frame of dying, before it goes on with the rest.
        let dying_for = since_hit - if kind.is_boss() { SHUDDER } else { 0.0 };
        let height = entrance.height().filter(|_| kind.is_boss());
        let posture = monster
            .is_alive()
            .then(|| height.map_or(monster.posture(places.round.tick), |_| Posture::Winding));
        let frames = sheets::monster(kind, posture, monster.facing);
        let frame = match posture {
            Some(_) => frames
                .at(places.now() as usize / if monster.is_chasing || monster.is_enraged() { 6 } else { 10 }
                    + index),
            None => frames.once((dying_for / DYING_FRAME) as usize),
        };
        sprite.color = match posture {
            Some(_) => tint(monster, since_hit, &preferences),
            None => Color::WHITE.with_alpha((1.0 - (dying_for - 4.0 * DYING_FRAME) / FADING).clamp(0.0, 1.0)),
        };
        sprite.flip_x = monster.facing == Dir::Left && !kind.is_boss();
        sprite.texture_atlas.iter_mut().for_each(|atlas| atlas.index = frame.first);
        let size = sprite.custom_size.unwrap_or_default();
        let place = place(index, &monsters, &last, &places);
        let shudder = if posture.is_none() && dying_for < 0.0 { 0.08 * (since_hit * 1.9).sin() } else { 0.0 };
        let depth =
            if posture == Some(Posture::Leaping) { depth::AIRBORNE } else { depth::standing(place.y) + 0.5 };
        let lift = (size.y - size.x) / 2.0 + 0.08 + height.unwrap_or(0.0);
        transform.translation = (place + Vec2::new(shudder, lift)).extend(depth);
    }
}

fn tint(monster: &Monster, since_hit: f32, preferences: &Preferences) -> Color {
    let is_flashing = !preferences.flashes || (since_hit as u32 / 6).is_multiple_of(2);
    match monster.is_enraged() {
        _ if since_hit < SMARTING as f32 && is_flashing => Color::srgb(1.0, 0.35, 0.35),
        true => ENRAGED,
        false => Color::WHITE,
    }
}

/// What a tile shows while the blow is on it, if the blow is not a body. `progress` is from 0 to 1.
fn blow(kind: MonsterKind, progress: f32, now: f32) -> Option<Frames> {
    let once = |frames: Frames| frames.once((progress * frames.count as f32) as usize);
    match kind {
        MonsterKind::Ram => None,
        MonsterKind::King => Some(once(quest::SPLAT)),
        MonsterKind::Yeti => Some(once(quest::ICICLES)),
        MonsterKind::Crusher => Some(once(quest::PISTON)),
        _ => Some(quest::BREATH.at(now as usize / 4)),
    }
}

/// A mark fills its tile as the blow nears.
fn draw_marks(
    places: Places,
    (monsters, art): (Res<Monsters>, Res<Art>),
    mut marks: Query<(&Mark, &mut Sprite, &mut Transform)>,
) {
    for (&Mark { monster, tile }, mut sprite, mut transform) in &mut marks {
        let monster = &monsters.0[monster];
        let Some(attack) = &monster.attack else { continue };
        let left = attack.lands_at as f32 - places.now();
        let progress = -left / (attack.ends_at - attack.lands_at) as f32;
        let blow = blow(monster.kind, progress, places.now()).filter(|_| left <= 0.0);
        let urgency = (1.0 - left / SECOND as f32).clamp(0.0, 1.0);
        let warning = || {
            Sprite::from_color(
                WARNING_RED.with_alpha(0.35 + 0.3 * urgency),
                Vec2::splat(0.7 + 0.26 * urgency),
            )
        };
        *sprite = blow.map_or_else(warning, |frame| art.cell(Sheet::Quest, frame, 1.05));
        transform.translation =
            centre(tile).extend(if blow.is_some() { depth::FLAME } else { depth::DANGER + 0.1 });
    }
}

fn draw_hearts(
    places: Places,
    (monsters, last, art): (Res<Monsters>, Res<LastPositions>, Res<Art>),
    mut hearts: Query<(&Heart, &mut Sprite, &mut Transform)>,
) {
    for (&Heart { monster, nth }, mut sprite, mut transform) in &mut hearts {
        let body = &monsters.0[monster];
        // In tiles: each heart, the whole row at most, and how far below the centre it is.
        let (size, row, below) = if body.kind.is_boss() { (0.46, 4.0, 1.5) } else { (0.32, 1.3, 0.5) };
        *sprite =
            art.cell(Sheet::Quest, if nth < body.hits_left { quest::HEART } else { quest::HEART_LOST }, size);
        let across =
            (f32::from(nth) - f32::from(body.hits - 1) / 2.0) * (row / f32::from(body.hits)).min(0.91 * size);
        let depth = depth::PARTICLE - 0.01 * f32::from(nth);
        transform.translation =
            (place(monster, &monsters, &last, &places) + Vec2::new(across, -below)).extend(depth);
    }
}
