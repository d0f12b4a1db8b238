//! Monsters, the marks of their attacks, the hearts of those that take several hits, and exits.

use super::{Places, centre, depth};
use crate::game::entities::reconcile;
use crate::game::plugin::LastPositions;
use crate::picture::sheets::{self, Sheet, objects, quest};
use crate::rules::monsters::{LEAP, Posture};
use crate::rules::{Dir, Map, MonsterKind, Monsters, SECOND, SubTiles, TILE, Tile};
use crate::ui::art::Art;
use crate::ui::base::Frame;
use crate::ui::preferences::Preferences;
use bevy::prelude::*;

/// Ticks for each frame of dying, and then to fade.
const DYING_FRAME: f32 = 10.0;
const FADING: f32 = 40.0;
const WARNING_RED: Color = Color::srgb(0.95, 0.1, 0.25);

pub fn plugin(app: &mut App) {
    app.add_observer(dress_monster);
    app.add_systems(
        Update,
        (reconcile_monsters, reconcile_marks, reconcile_hearts, reconcile_exits).in_set(Frame::Populate),
    );
    app.add_systems(Update, (draw_monsters, draw_marks, draw_hearts, draw_exits).in_set(Frame::Draw));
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

#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
#[require(Sprite)]
struct Exit(Tile);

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

fn reconcile_exits(mut commands: Commands, existing: Query<(Entity, &Exit)>, map: Res<Map>) {
    reconcile(
        &mut commands,
        &existing,
        map.grounds.exits().iter().copied().filter(|&tile| map.is_floor(tile)).map(Exit),
    );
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
    if now.distance(before) > 0.6 { now } else { now.lerp(before, places.lag()) }
}

fn draw_monsters(
    places: Places,
    (monsters, last, preferences): (Res<Monsters>, Res<LastPositions>, Res<Preferences>),
    mut bodies: Query<(&Body, &mut Sprite, &mut Transform)>,
) {
    for (&Body(index, _), mut sprite, mut transform) in &mut bodies {
        let monster = &monsters.0[index];
        let since_hit = monster.hit_at.map_or(f32::MAX, |tick| places.now() - tick as f32);
        let posture = monster.is_alive().then(|| monster.posture(places.round.tick));
        let frames = sheets::monster(monster.kind, posture, monster.facing);
        let frame = match posture {
            Some(_) => frames.at(places.now() as usize / if monster.is_chasing { 6 } else { 10 } + index),
            None => frames.once((since_hit / DYING_FRAME) as usize),
        };
        let is_smarting = since_hit < crate::rules::monsters::SMARTING as f32
            && (!preferences.flashes || (since_hit as u32 / 6).is_multiple_of(2));
        sprite.color = match posture {
            Some(_) if is_smarting => Color::srgb(1.0, 0.35, 0.35),
            Some(_) => Color::WHITE,
            None => Color::WHITE.with_alpha((1.0 - (since_hit - 4.0 * DYING_FRAME) / FADING).clamp(0.0, 1.0)),
        };
        sprite.flip_x = monster.facing == Dir::Left && !monster.kind.is_boss();
        sprite.texture_atlas.iter_mut().for_each(|atlas| atlas.index = frame.first);
        let size = sprite.custom_size.unwrap_or_default();
        let place = place(index, &monsters, &last, &places);
        let depth =
            if posture == Some(Posture::Leaping) { depth::AIRBORNE } else { depth::standing(place.y) + 0.5 };
        transform.translation = (place + Vec2::Y * ((size.y - size.x) / 2.0 + 0.08)).extend(depth);
    }
}

/// A mark fills its tile as the blow nears, and then burns, unless the blow is a body.
fn draw_marks(
    places: Places,
    (monsters, art): (Res<Monsters>, Res<Art>),
    mut marks: Query<(&Mark, &mut Sprite, &mut Transform)>,
) {
    for (&Mark { monster, tile }, mut sprite, mut transform) in &mut marks {
        let monster = &monsters.0[monster];
        let Some(attack) = &monster.attack else { continue };
        let left = attack.lands_at as f32 - places.now();
        let is_fire = left <= 0.0 && attack.from == attack.to;
        *sprite = if is_fire {
            Sprite {
                color: Color::srgb(1.0, 0.6, 0.9),
                ..art.sprite(objects::FIRE_CENTRE.at(-left as usize / 4), 1.05)
            }
        } else {
            let urgency = (1.0 - left / SECOND as f32).clamp(0.0, 1.0);
            Sprite::from_color(
                WARNING_RED.with_alpha(0.35 + 0.3 * urgency),
                Vec2::splat(0.7 + 0.26 * urgency),
            )
        };
        transform.translation = centre(tile).extend(if is_fire { depth::FLAME } else { depth::DANGER + 0.1 });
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

fn draw_exits(places: Places, art: Res<Art>, mut exits: Query<(&Exit, &mut Sprite, &mut Transform)>) {
    for (&Exit(tile), mut sprite, mut transform) in &mut exits {
        let frame = if places.round.is_exit_open {
            quest::EXIT_OPEN.at(places.now() as usize / 10)
        } else {
            quest::EXIT_SHUT
        };
        *sprite = art.cell(Sheet::Quest, frame, 1.0);
        transform.translation = centre(tile).extend(depth::GROUND + 0.1);
    }
}
