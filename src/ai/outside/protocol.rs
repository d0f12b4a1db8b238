//! The messages of the bot protocol. Fields may be added; none may change or go.

use crate::level::events::thing_name;
use crate::rules::closing::WARNING;
use crate::rules::ways::ticks_per_tile;
use crate::rules::{
    Bomb, Dir, Ending, Goal, Ground, Item, Life, Monster, Motion, OnHit, Player, SECOND, Seat, Sign,
    SubTiles, TILE, Terrain, Ticks, View, seat_number,
};
use serde::Deserialize;
use serde_json::{Value, json};

const VERSION: u32 = 1;
const MAX_HOLD: Ticks = 10 * SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Walk(Dir),
    Bomb,
    Action,
    Stay,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub choice: Move,
    /// Ask again after this many ticks, and not at the next tile.
    pub ticks: Option<Ticks>,
}

pub fn parse_answer(line: &str) -> Result<Answer, String> {
    #[derive(Deserialize)]
    struct Written {
        r#move: String,
        ticks: Option<Ticks>,
    }
    let nonsense = || {
        let start: String = line.trim().chars().take(60).collect();
        format!(
            r#"it answered {start:?}; answer like {{"move": "up"}}, with up, down, left, right, bomb, action or stay, and "ticks" from 1 to {MAX_HOLD} if any"#
        )
    };
    let Written { r#move, ticks } = serde_json::from_str(line).map_err(|_| nonsense())?;
    let choice = match r#move.as_str() {
        "up" => Move::Walk(Dir::Up),
        "down" => Move::Walk(Dir::Down),
        "left" => Move::Walk(Dir::Left),
        "right" => Move::Walk(Dir::Right),
        "bomb" => Move::Bomb,
        "action" => Move::Action,
        "stay" => Move::Stay,
        _ => return Err(nonsense()),
    };
    if ticks.is_some_and(|ticks| !(1..=MAX_HOLD).contains(&ticks)) {
        return Err(nonsense());
    }
    Ok(Answer { choice, ticks })
}

fn tiles_a_second(speed: SubTiles) -> f64 {
    f64::from(speed) * f64::from(SECOND) / f64::from(TILE)
}

/// The bot gets half of a hash of `seed`, from which the round's own cannot be worked out.
pub fn rules(seat: Seat, seed: u64, view: View) -> Value {
    let settings = view.settings;
    json!({
        "type": "rules",
        "protocol": VERSION,
        "you": seat + 1,
        "seed": crate::rules::mix(seed, 0) >> 32,
        "width": view.map.cells.width(),
        "height": view.map.cells.height(),
        "ticks_per_second": SECOND,
        "goal": view.round.goal.description().words,
        "fuse": settings.fuse,
        "flame": settings.flame,
        "time": settings.time,
        "has_clock": settings.has_clock,
        "sudden_death": if view.round.goal.ending() == Ending::LastStanding { settings.sudden_death } else { 0 },
        "on_hit": if settings.on_hit == OnHit::Bubble { "bubble" } else { "die" },
        "bubble": settings.bubble,
        "friendly_fire": settings.friendly_fire,
        "revenge": settings.revenge,
        "revenge_returns": settings.revenge_returns,
        "lives": settings.lives,
        "respawn": settings.respawn,
        "target": settings.target,
        "mounts": settings.mounts.as_slice(),
        "supply": settings.supply,
        "sight": settings.sight,
        "overtime": settings.overtime,
        "tie_break": if settings.tie_break { "score" } else { "none" },
        "curse": settings.curse,
        "grace": settings.grace,
        "slide": settings.slide,
        "punch_distance": settings.punch_distance,
        "max_bombs": settings.max_bombs,
        "max_range": settings.max_range,
        "max_shields": settings.max_shields,
        "belt_speed": tiles_a_second(settings.belt_speed),
        "belt_carries": if settings.belts_carry_players { "all" } else { "bombs" },
        "barrel_range": settings.barrel_range,
        "max_speed": tiles_a_second(settings.max_speed),
        "speed_step": tiles_a_second(settings.speed_step),
    })
}

pub fn end(seat: Seat, view: View) -> Value {
    let winners = view.round.winners(view.players);
    let outcome = if winners.is_empty() { "draw" } else { "win" };
    json!({"type": "end", "protocol": VERSION, "you": seat + 1, "tick": view.round.tick, "outcome": outcome, "winners": winners})
}

pub fn turn(seat: Seat, view: View) -> Value {
    let now = view.round.tick;
    let items = view.map.loose_items().map(|(at, item)| json!({"at": at, "kind": item}));
    let standing = |terrain| {
        Value::from_iter(
            view.map.cells.tiles().filter(|&at| view.map.terrain(at) == terrain).map(|at| json!({"at": at})),
        )
    };
    let flames =
        view.flames.all().iter().map(|flame| json!({"at": flame.tile, "ticks_left": flame.until - now}));
    let walls = view
        .round
        .walls_by(now + WARNING)
        .map(|wall| json!({"at": wall.tile, "ticks_left": wall.falls_at - now}));
    json!({
        "type": "turn",
        "protocol": VERSION,
        "you": seat + 1,
        "tick": now,
        "rows": view.map.cells.rows(|tile, cell| match cell.terrain {
            Terrain::Floor if view.map.is_pit(tile) => '#',
            Terrain::Floor => '.',
            Terrain::Crate | Terrain::Strongbox | Terrain::Barrel => '+',
            Terrain::Wall | Terrain::Gate => '#',
        }),
        "ground": view.map.cells.rows(|tile, _| ground_character(view.map.ground(tile))),
        "barrels": standing(Terrain::Barrel),
        "gates": standing(Terrain::Gate),
        "strongboxes": standing(Terrain::Strongbox),
        "triggers": describe_triggers(view),
        "marks": describe_marks(view),
        "items": Value::from_iter(items),
        "players": Value::from_iter(view.players.0.iter().map(|player| describe_player(player, view))),
        "bombs": Value::from_iter(view.bombs.live.iter().map(|bomb| describe_bomb(bomb, now))),
        "flames": Value::from_iter(flames),
        "monsters": Value::from_iter(view.monsters.living().map(|monster| describe_monster(monster, now))),
        "exit_open": view.round.is_exit_open,
        "walls": Value::from_iter(walls),
        "scores": view.round.scores.by_seat(view.players),
        "paint": describe_paint(view),
        "crown": describe_crown(view),
    })
}

/// As on the board, one shows which gates it opens, and keeps the rest of what it does to itself.
fn describe_triggers(View { round, map, .. }: View) -> Value {
    Value::from_iter(round.triggers.on_show(map).map(|(_, at, trigger)| {
        let gates =
            Vec::from_iter(trigger.opens().iter().filter(|&&tile| map.terrain(tile) == Terrain::Gate));
        let cause = if trigger.needs_blast() { "blast" } else { "step" };
        json!({"at": at, "cause": cause, "look": trigger.look, "opens": gates})
    }))
}

fn describe_marks(View { round, .. }: View) -> Value {
    Value::from_iter(round.triggers.announced().map(|(thing, mark)| {
        json!({"at": mark.tile, "kind": thing_name(thing), "ticks_left": mark.due.saturating_sub(round.tick)})
    }))
}

/// Rows with each painted tile's `team`.
fn describe_paint(View { round, map, .. }: View) -> Option<Vec<String>> {
    let colour = |tile| round.paint.at(tile).map_or('.', |side| char::from(b'1' + side));
    (round.goal == Goal::Paint).then(|| map.cells.rows(|tile, _| colour(tile)))
}

fn describe_crown(View { round, players, .. }: View) -> Option<Value> {
    let wearer = players.crown_wearer();
    let at = round.crown.or(wearer.map(|wearer| wearer.tile))?;
    Some(json!({"at": at, "wearer": wearer.map(|wearer| wearer.seat + 1)}))
}

fn ground_character(ground: Ground) -> char {
    match ground {
        Ground::Plain | Ground::Throne => '.',
        Ground::Ice => '~',
        Ground::Belt(Dir::Up) => '^',
        Ground::Belt(Dir::Right) => '>',
        Ground::Belt(Dir::Down) => 'v',
        Ground::Belt(Dir::Left) => '<',
        Ground::Warp(Sign::At) => '@',
        Ground::Warp(Sign::And) => '&',
        Ground::Warp(Sign::Percent) => '%',
        Ground::Pit => '_',
        Ground::Exit => '=',
    }
}

fn describe_player(player: &Player, view: View) -> Value {
    let (now, speed) = (view.round.tick, player.speed(view.settings));
    let (state, bubble_ticks_left) = match player.life {
        _ if player.is_hidden => ("hidden", None),
        Life::Active => ("active", None),
        Life::Bubbled { until, .. } => ("bubbled", Some(until - now)),
        Life::Dead { .. } => ("dead", None),
    };
    json!({
        "seat": player.seat + 1,
        "team": player.side + 1,
        "state": state,
        "at": (!player.is_hidden).then_some(player.tile),
        "offset": player.offset.map(|offset| f64::from(offset) / f64::from(TILE)),
        "facing": player.facing,
        "bombs": player.kit.bombs,
        "bombs_left": view.bombs.spare(player),
        "supply": player.supply,
        "range": player.range(),
        "speed": tiles_a_second(speed),
        "ticks_per_tile": ticks_per_tile(speed),
        "items": player.kit.abilities().collect::<Vec<Item>>(),
        "shields": player.kit.count(Item::Shield),
        "gliding": player.gliding,
        "curse": player.curse.map(|curse| curse.kind),
        "curse_ticks_left": player.curse.map(|curse| curse.until.saturating_sub(now)),
        "protected_ticks_left": player.protected_until.saturating_sub(now),
        "bubble_ticks_left": bubble_ticks_left,
        "lives": player.lives,
        "mount": player.mount.map(|mount| mount.kind),
        "mount_ready": player.mount.map(|mount| mount.trick_began.is_none() && now + 1 >= mount.ready_at),
        "back_in": player.comeback.map(|comeback| comeback.at.saturating_sub(now)),
    })
}

fn describe_monster(monster: &Monster, now: Ticks) -> Value {
    let attack = monster.attack.as_ref().filter(|attack| now < attack.ends_at);
    json!({
        "kind": monster.kind,
        "at": monster.tile,
        "offset": monster.offset().map(|offset| f64::from(offset) / f64::from(TILE)),
        "facing": monster.facing,
        "state": monster.posture(now),
        "hits_left": monster.hits_left,
        "attack": attack.map(|attack| json!({"tiles": attack.tiles, "ticks_left": attack.lands_at.saturating_sub(now)})),
    })
}

fn describe_bomb(bomb: &Bomb, now: Ticks) -> Value {
    let (motion, heading) = match bomb.motion {
        Motion::Resting => ("resting", None),
        Motion::Sliding { dir, .. } => ("sliding", Some(dir)),
        Motion::Flying { dir, .. } => ("flying", Some(dir)),
        Motion::Carried { dir, .. } => ("carried", Some(dir)),
    };
    json!({
        "id": bomb.id,
        "at": bomb.tile,
        "owner": seat_number(bomb.owner),
        "range": bomb.range,
        "pierce": bomb.pierce,
        "ticks_left": (!bomb.is_remote()).then(|| bomb.due.saturating_sub(now)),
        "motion": motion,
        "heading": heading,
        "jelly": matches!(bomb.motion, Motion::Sliding { is_jelly: true, .. }),
    })
}
