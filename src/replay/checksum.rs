//! The checksum of a state: CRC-32 over the encoding that docs/formats.md defines.
//!
//! Stored replays depend on every byte of it. Each value is spelled out, so that reordering an
//! enum elsewhere cannot change it.

use super::format_1::{ITEMS, dir_code};
use crate::rules::{Bomb, Cause, CurseKind, Life, Motion, Outcome, Player, Tile, View};

struct Encoder(crc32fast::Hasher);

impl Encoder {
    fn put<const N: usize>(&mut self, numbers: [i64; N]) {
        for number in numbers {
            self.0.update(&(number as u32).to_le_bytes());
        }
    }

    fn tile(&mut self, tile: Tile) {
        self.put([tile.x.into(), tile.y.into()]);
    }

    fn player(&mut self, player: &Player) {
        let kit = player.kit;
        self.tile(player.tile);
        self.put([player.offset[0].into(), player.offset[1].into(), dir_code(player.facing).into()]);
        self.put([kit.bombs.into(), kit.range.into(), kit.speed.into()]);
        self.put([kit.kick, kit.punch, kit.pierce, kit.remote, kit.shield, kit.needle].map(i64::from));
        self.put(ITEMS.map(|(item, _)| player.carried[item as usize].into()));
        self.put(player.curse.map_or([0, 0], |curse| {
            let kind = match curse.kind {
                CurseKind::Slow => 1,
                CurseKind::Reversed => 2,
                CurseKind::ShortRange => 3,
                CurseKind::Dropping => 4,
            };
            [kind, curse.until.into()]
        }));
        let (life, tick, blame, popper) = match player.life {
            Life::Active => (0, 0, None, 0),
            Life::Bubbled { until, blame } => (1, until, Some(blame), 0),
            Life::Dead { at, cause: Cause::Blast(blame) } => (2, at, Some(blame), 0),
            Life::Dead { at, cause: Cause::Popped { blame, by } } => (3, at, Some(blame), by),
            Life::Dead { at, cause: Cause::Wall } => (4, at, None, 0),
            Life::Dead { at, cause: Cause::Forfeit } => (5, at, None, 0),
        };
        self.put([player.protected_until.into(), life, tick.into(), popper as i64]);
        self.put(blame.map_or([0, 0], |blame| [blame.owner as i64, blame.set_off_by as i64]));
    }

    fn bomb(&mut self, bomb: &Bomb) {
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
            Motion::Resting => [0, 0, 0],
            Motion::Sliding { dir, centred_at } => [1, dir_code(dir).into(), centred_at.into()],
            Motion::Flying { dir, lands_at, .. } => [2, dir_code(dir).into(), lands_at.into()],
        });
    }
}

pub fn checksum(view: View) -> u32 {
    let mut encoder = Encoder(crc32fast::Hasher::new());
    let outcome = match view.round.outcome {
        None => 0,
        Some(Outcome::Draw) => 1,
        Some(Outcome::Won(side)) => 2 + i64::from(side),
    };
    encoder.put([view.round.tick.into(), outcome]);
    let characters: Vec<u8> = view.map.cells.values().iter().map(|cell| cell.to_char() as u8).collect();
    encoder.0.update(&characters);
    for player in &view.players.0 {
        encoder.player(player);
    }
    encoder.put([view.bombs.live.len() as i64]);
    for bomb in &view.bombs.live {
        encoder.bomb(bomb);
    }
    encoder.put([view.flames.all().len() as i64]);
    for flame in view.flames.all() {
        encoder.tile(flame.tile);
        encoder.put([flame.until.into(), flame.blame.owner as i64, flame.blame.set_off_by as i64]);
    }
    encoder.0.finalize()
}
