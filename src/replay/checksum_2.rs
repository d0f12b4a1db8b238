//! The checksum under rules 2, which rules 3 build on.
//!
//! Every part is taken apart in full, here or in `checksum_3`, so that a new field cannot go unchecked.

use super::checksum::{Encoder, dir_code};
use super::format_3::codes;
use crate::rules::flames::Flame;
use crate::rules::monsters::Attack;
use crate::rules::{
    Blame, Bomb, Bombs, Cause, Curse, Dir, Item, Life, Monster, Motion, Outcome, Player, Round, Secrets, View,
};

pub fn checksum(view: View, secrets: &Secrets) -> u32 {
    let View { settings, events: _, map, players, bombs, flames, monsters, round } = view;
    let mut encoder = Encoder::default();
    encoder.round_2(round, settings.tie_break);
    encoder.bytes(map.cells.tiles().map(|tile| codes::cell(map.cells[tile], secrets.hidden_at(tile))));
    players.0.iter().for_each(|player| encoder.player_2(player));

    let Bombs { live, lit: _, next_id } = bombs;
    encoder.put([live.len() as i64, (*next_id).into()]);
    live.iter().for_each(|bomb| encoder.bomb_2(bomb));

    encoder.put([flames.all().len() as i64]);
    for &Flame { tile, until, blame, heading } in flames.all() {
        encoder.tile(tile);
        encoder.put([until.into(), heading_code(heading)]);
        encoder.blame_2(blame);
    }
    monsters.0.iter().for_each(|monster| encoder.monster_2(monster));
    encoder.finish()
}

fn heading_code(heading: Option<Dir>) -> i64 {
    heading.map_or(0, dir_code).into()
}

impl Encoder {
    fn round_2(&mut self, round: &Round, tie_break: bool) {
        let Round { tick, goal, crates_left, destroyed, is_exit_open, closing, outcome, .. } = round;
        if goal.tasks().monsters || goal.tasks().exit || tie_break {
            self.put(destroyed.map(i64::from));
            self.put([(*is_exit_open).into()]);
        }
        let outcome = match *outcome {
            None => 0,
            Some(Outcome::Draw) => 1,
            Some(Outcome::Won(side)) => 2 + i64::from(side),
        };
        self.put([(*tick).into(), outcome, *crates_left as i64, closing.fallen().len() as i64]);
    }

    fn blame_2(&mut self, Blame { owner, set_off_by }: Blame) {
        self.put([owner as i64, set_off_by as i64]);
    }

    fn player_2(&mut self, player: &Player) {
        let &Player {
            seat: _,
            side: _,
            spawn: _,
            tile,
            offset,
            facing,
            gliding,
            has_warped,
            kit,
            carried,
            curse,
            protected_until,
            life,
            cart,
            ..
        } = player;
        cart.into_iter().for_each(|cart| self.put(cart.0.map(i64::from)));
        self.tile(tile);
        self.put([offset[0].into(), offset[1].into(), dir_code(facing).into(), protected_until.into()]);
        self.put([heading_code(gliding), has_warped.into()]);
        let (bombs, range, speed, held) = kit.parts();
        self.put([bombs.into(), range.into(), speed.into()]);
        // Only those that the player has, so that a later item changes nothing here.
        for &item in Item::ALL.iter().filter(|&&item| held[item as usize] > 0 || carried[item as usize] > 0) {
            self.put([codes::item(item) as i64, held[item as usize].into(), carried[item as usize].into()]);
        }
        if let Some(Curse { kind, until }) = curse {
            self.bytes(codes::curse(kind).chars());
            self.put([until.into()]);
        }
        let (numbers, blame) = match life {
            Life::Active => ([0, 0, 0], None),
            Life::Bubbled { until, blame, monster } => {
                ([1, until.into(), monster.is_some().into()], Some(blame))
            }
            Life::Dead { at, cause: Cause::Monster(_) } => ([6, at.into(), 0], None),
            Life::Dead { at, cause: Cause::Blast(blame) } => ([2, at.into(), 0], Some(blame)),
            Life::Dead { at, cause: Cause::Popped { blame, by, .. } } => {
                ([3, at.into(), by as i64], Some(blame))
            }
            Life::Dead { at, cause: Cause::Wall } => ([4, at.into(), 0], None),
            Life::Dead { at, cause: Cause::Forfeit } => ([5, at.into(), 0], None),
        };
        self.put(numbers);
        blame.into_iter().for_each(|blame| self.blame_2(blame));
    }

    fn monster_2(&mut self, monster: &Monster) {
        let &Monster {
            kind: _,
            speed: _,
            drops: _,
            hits: _,
            phases: _,
            owes_follow_up,
            spared,
            tile,
            facing,
            along,
            is_chasing,
            hits_left,
            hit_at,
            ready_at,
            attacks_from,
            ref attack,
        } = monster;
        self.tile(tile);
        self.put([dir_code(facing).into(), along.into(), is_chasing.into(), hits_left.into()]);
        self.put([hit_at.unwrap_or(0), ready_at, attacks_from].map(i64::from));
        // Neither is ever set under rules 2.
        if owes_follow_up || spared > 0 {
            self.put([owes_follow_up.into(), spared.into()]);
        }
        if let Some(Attack { tiles, lands_at, ends_at, from, to }) = attack {
            tiles.iter().chain([from, to]).for_each(|&tile| self.tile(tile));
            self.put([*lands_at, *ends_at].map(i64::from));
        }
    }

    fn bomb_2(&mut self, bomb: &Bomb) {
        let &Bomb { id, owner, handler, tile, range, pierce, due, motion } = bomb;
        self.tile(tile);
        let due = if bomb.is_remote() { 0 } else { due };
        self.put([id.into(), owner as i64, handler as i64, range.into(), pierce.into(), due.into()]);
        match motion {
            Motion::Resting => self.put([0]),
            Motion::Sliding { dir, centred_at, is_arriving, is_jelly } => {
                self.put([1, dir_code(dir).into(), centred_at.into(), is_arriving.into(), is_jelly.into()])
            }
            Motion::Carried { dir, centred_at } => self.put([3, dir_code(dir).into(), centred_at.into()]),
            Motion::Flying { dir, tiles, lands_at, bounces } => {
                self.put([2, dir_code(dir).into(), lands_at.into(), tiles.into(), bounces.into()]);
            }
        }
    }
}
