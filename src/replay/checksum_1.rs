//! The checksum under rules 1, as docs/formats.md defines it. Frozen.
//!
//! It leaves out what came later, which a replay of rules 1 cannot contain.

use super::checksum::{Encoder, dir_code};
use super::format_1::{CURSES, ITEMS, character};
use crate::rules::{Bomb, Cause, Item, Life, Motion, Outcome, Player, Secrets, View};

const HELD: [Item; 6] = [Item::Kick, Item::Punch, Item::Pierce, Item::Remote, Item::Shield, Item::Needle];

impl Encoder {
    fn player_1(&mut self, player: &Player) {
        let kit = player.kit;
        self.tile(player.tile);
        self.put([player.offset[0].into(), player.offset[1].into(), dir_code(player.facing).into()]);
        self.put([kit.bombs.into(), kit.range.into(), kit.speed.into()]);
        self.put(HELD.map(|item| kit.has(item).into()));
        self.put(ITEMS.map(|(item, ..)| player.carried[item as usize].into()));
        self.put(player.curse.map_or([0, 0], |curse| {
            let kind = CURSES.iter().position(|&kind| kind == curse.kind).map_or(0, |index| index as i64 + 1);
            [kind, curse.until.into()]
        }));
        let (life, tick, blame, popper) = match player.life {
            Life::Active => (0, 0, None, 0),
            Life::Bubbled { until, blame, .. } => (1, until, Some(blame), 0),
            Life::Dead { at, cause: Cause::Blast(blame) } => (2, at, Some(blame), 0),
            Life::Dead { at, cause: Cause::Popped { blame, by, .. } } => (3, at, Some(blame), by),
            Life::Dead { at, cause: Cause::Wall } => (4, at, None, 0),
            // Rules 1 have no monsters.
            Life::Dead { at, cause: Cause::Forfeit | Cause::Monster(_) } => (5, at, None, 0),
        };
        self.put([player.protected_until.into(), life, tick.into(), popper as i64]);
        self.put(blame.map_or([0, 0], |blame| [blame.owner as i64, blame.set_off_by as i64]));
    }

    fn bomb_1(&mut self, bomb: &Bomb) {
        self.tile(bomb.tile);
        let due = if bomb.is_remote() { 0 } else { bomb.due };
        self.put([
            bomb.id.into(),
            bomb.owner as i64,
            bomb.handler as i64,
            bomb.range.into(),
            bomb.pierce.into(),
            due.into(),
        ]);
        self.put(match bomb.motion {
            Motion::Resting | Motion::Carried { .. } => [0, 0, 0],
            Motion::Sliding { dir, centred_at, .. } => [1, dir_code(dir).into(), centred_at.into()],
            Motion::Flying { dir, lands_at, .. } => [2, dir_code(dir).into(), lands_at.into()],
        });
    }
}

pub fn checksum(view: View, secrets: &Secrets) -> u32 {
    let mut encoder = Encoder::default();
    let outcome = match view.round.outcome {
        None => 0,
        Some(Outcome::Draw) => 1,
        Some(Outcome::Won(side)) => 2 + i64::from(side),
    };
    encoder.put([view.round.tick.into(), outcome]);
    encoder
        .bytes(view.map.cells.tiles().map(|tile| character(view.map.cells[tile], secrets.hidden_at(tile))));
    for player in &view.players.0 {
        encoder.player_1(player);
    }
    encoder.put([view.bombs.live.len() as i64]);
    for bomb in &view.bombs.live {
        encoder.bomb_1(bomb);
    }
    encoder.put([view.flames.all().len() as i64]);
    for flame in view.flames.all() {
        encoder.tile(flame.tile);
        encoder.put([flame.until.into(), flame.blame.owner as i64, flame.blame.set_off_by as i64]);
    }
    encoder.finish()
}
