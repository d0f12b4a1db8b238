//! Bombs, kicks and punches that would put a nearby opponent in peril.

use super::super::attacks::{Attack, Attacker};
use super::super::harm::harm;
use super::{Bits, Distances, Offer, Purpose, Situation};
use crate::ai::Intent;

pub fn offers(situation: &Situation, _: &mut Distances) -> Vec<Offer> {
    against(
        situation.board.window.bits(situation.opponents().map(|opponent| opponent.player.tile)),
        situation,
    )
}

pub fn against(targets: Bits, situation: &Situation) -> Vec<Offer> {
    let Situation { me, profile, ref hazards, .. } = *situation;
    if targets.is_empty() {
        return Vec::new();
    }
    let attacker = Attacker { situation, hazards, player: me, targets };
    let attacks = attacker.attacks(situation.setting_off(), profile.skill.attack_steps);
    attacks.iter().filter_map(|attack| offer(attack, situation)).collect()
}

fn offer(attack: &Attack, situation: &Situation) -> Option<Offer> {
    let Situation { now, runner, .. } = *situation;
    let purpose = match attack.drops_at {
        Some(tick) if tick == attack.from.since + 1 => Purpose::VisitAndBomb,
        // It can move a bomb from here without going anywhere, so that is left to `press`.
        None if attack.from.place == runner.place => return None,
        _ => Purpose::Visit,
    };
    let tick = attack.drops_at.unwrap_or(attack.from.since.max(now));
    let worth = harm(situation, &attack.hazards, tick);
    let survives = || situation.peril(&attack.hazards, attack.getaway).is_some();
    (worth > 0.0 && survives()).then(|| Offer::at(attack.from, situation, Intent::Hunt, purpose, worth))
}
