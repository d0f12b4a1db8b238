//! What a bomb, a kick or a punch is worth: the peril that it adds to opponents.

use super::flood::Runner;
use super::hazards::Hazards;
use super::situation::{Other, Situation};
use crate::rules::{SECOND, Ticks};

/// The worth of a deed at `tick` that leads to `after`.
pub fn harm(situation: &Situation, after: &Hazards, tick: Ticks) -> f32 {
    let to_each = situation.opponents().map(|opponent| harm_to(opponent, situation, after, tick));
    to_each.sum::<f32>() * situation.profile.trapping * situation.eagerness()
}

fn harm_to(opponent: &Other, situation: &Situation, after: &Hazards, tick: Ticks) -> f32 {
    let Situation { weights, now, view, .. } = *situation;
    let (reaction, fuse) = (weights.opponent_reaction as Ticks, view.settings.fuse);
    let as_things_stand =
        || situation.peril(&situation.hazards, after_reaction(opponent, situation, reaction));
    let Some(before) = *opponent.peril.get_or_init(as_things_stand) else { return 0.0 };
    let fire = after.next_fire(opponent.runner.place, tick);
    if !opponent.is_awake && fire > tick + fuse {
        // Hemming in someone who is going nowhere gains nothing.
        return 0.0;
    }
    // Fire that comes with little warning finds them where they stand now. Otherwise they will have moved on.
    let lingers = if fire < tick + fuse / 2 { tick - now } else { 0 };
    let runner = after_reaction(opponent, situation, lingers + reaction);
    let peril = match situation.peril(after, runner) {
        None if situation.peril(after, opponent.runner).is_none() => return weights.trap,
        // They get out only if they are running already.
        None => 1.0,
        Some(peril) if peril <= before => return 0.0,
        Some(peril) => peril,
    };
    let stillness = if fire <= tick + fuse { opponent.still_for as f32 / fuse as f32 } else { 0.0 };
    weights.pressure * (peril - before) + weights.sitting_target * stillness
}

/// Whether a deed that leads to `after` leaves every teammate a way out. As a round opens it spares everyone,
/// since players who start close together would trap each other just by digging.
pub fn is_considerate(situation: &Situation, after: &Hazards) -> bool {
    let Situation { weights, now, ref hazards, .. } = *situation;
    let is_truce = now < (weights.truce as Ticks).min(situation.view.settings.time / 10);
    let reaction = (weights.teammate_reaction as Ticks).max(situation.profile.skill.reaction);
    situation.others.iter().filter(|other| is_truce || !other.is_opponent).all(|spared| {
        let (runner, place) = (after_reaction(spared, situation, reaction), spared.runner.place);
        // One who has not moved lately may be a person who is looking elsewhere.
        let is_resting = spared.still_for >= SECOND.min(now);
        let is_hit = after.next_fire(place, now) < hazards.next_fire(place, now);
        let is_trapped =
            situation.peril(after, runner).is_none() && situation.peril(hazards, runner).is_some();
        !(is_resting && is_hit || is_trapped)
    })
}

/// Someone who is safe where they stand sets off only after `delay`. Anyone else is running already.
fn after_reaction(other: &Other, situation: &Situation, delay: Ticks) -> Runner {
    let unsafe_tiles = situation.hazards.burning_after(situation.now) | situation.hazards.remote_reach;
    other.runner.delayed(if unsafe_tiles.has(other.runner.place) { 0 } else { delay })
}
