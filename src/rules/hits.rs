//! What flames and monsters do to players: shields, bubbles and death.

use super::mounts::Mount;
use super::{
    Blame, Bombs, Cause, Event, Events, Flames, Inputs, Item, Life, Map, MonsterKind, Monsters, OnHit,
    Player, Players, Round, Seat, Secrets, Settings, Ticks,
};

#[inline(always)]
pub fn apply_flames(
    settings: &Settings,
    round: &Round,
    secrets: &Secrets,
    map: &Map,
    flames: &Flames,
    players: &mut Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let now = round.tick;
    let mut anyone_bubbled = false;
    for seat in 0..players.0.len() {
        let Player { side, tile, life, protected_until, .. } = players.0[seat];
        let is_at_stake = flames.burns(tile) || map.is_wall(tile) || matches!(life, Life::Bubbled { .. });
        if !is_at_stake || matches!(life, Life::Dead { .. }) || players.0[seat].is_airborne() {
            continue;
        }
        let is_mate =
            |owner: Seat| owner != seat && players.0.get(owner).is_some_and(|owner| owner.side == side);
        // Someone who is protected can stand under hundreds of flames, so those are not gone through.
        let is_exposed = players.0[seat].is_active() && now >= protected_until;
        let hurts = |owner| settings.friendly_fire || !is_mate(owner);
        let blame = is_exposed.then(|| flames.blame_among(tile, hurts)).flatten();
        let player = &mut players.0[seat];
        if map.is_wall(tile) {
            kill(player, Cause::Wall, settings, now, bombs, events);
        } else if let Some(blame) = blame {
            hit(player, blame, None, settings, now, bombs, events);
        }
        anyone_bubbled |= player.is_bubbled();
    }
    if anyone_bubbled {
        settle_bubbles(settings, round, secrets, players, bombs, events);
    }
}

#[inline(always)]
pub fn apply_monsters(
    settings: &Settings,
    round: &Round,
    monsters: &mut Monsters,
    players: &mut Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let now = round.tick;
    for monster in monsters.0.iter_mut().filter(|monster| monster.is_alive()) {
        // Otherwise a boss that lay on someone would take a shield each time that their protection ran out.
        let spares = monster.kind.is_boss() && settings.rules_version >= 3;
        for player in players.0.iter_mut().filter(|player| player.is_active()) {
            let (seat, touches) = (1 << player.seat, monster.hits(player, now));
            if !touches && monster.attack.is_none() {
                monster.spared &= !seat;
            } else if touches && now >= player.protected_until && monster.spared & seat == 0 {
                monster.spared |= if spares { seat } else { 0 };
                let blame = Blame { owner: player.seat, set_off_by: player.seat };
                hit(player, blame, Some(monster.kind), settings, now, bombs, events);
            }
        }
    }
}

fn hit(
    player: &mut Player,
    blame: Blame,
    monster: Option<MonsterKind>,
    settings: &Settings,
    now: Ticks,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    if let Some(mount) = dismount(player) {
        protect(player, settings, now);
        events.push(Event::MountLost { seat: player.seat, kind: mount.kind });
    } else if player.kit.has(Item::Shield) {
        player.use_up(Item::Shield);
        protect(player, settings, now);
        events.push(Event::Shielded { seat: player.seat });
    } else if settings.on_hit == OnHit::Bubble {
        player.life = Life::Bubbled { until: now + settings.bubble, blame, monster };
        events.push(Event::Trapped { seat: player.seat });
    } else {
        kill(player, monster.map_or(Cause::Blast(blame), Cause::Monster), settings, now, bombs, events);
    }
}

fn dismount(player: &mut Player) -> Option<Mount> {
    player.mount.take().inspect(|_| player.use_up(Item::Egg))
}

/// A teammate's touch frees, even if an opponent touches in the same tick.
fn settle_bubbles(
    settings: &Settings,
    round: &Round,
    secrets: &Secrets,
    players: &mut Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let on_foot = players.in_turn(secrets, round, Player::is_active);
    for seat in 0..players.0.len() {
        let trapped = players.0[seat];
        let Life::Bubbled { until, blame, monster } = trapped.life else { continue };
        let toucher = |teammate: bool| {
            let fits = |other: &Player| (other.side == trapped.side) == teammate && other.touches(&trapped);
            on_foot.clone().find(|&other: &Seat| fits(&players.0[other]))
        };
        let (rescuer, popper) = (toucher(true), toucher(false));
        let player = &mut players.0[seat];
        if rescuer.is_some() {
            release(player, settings, round.tick, events);
        } else if let Some(by) = popper {
            kill(player, Cause::Popped { blame, monster, by }, settings, round.tick, bombs, events);
        } else if round.tick >= until {
            kill(
                player,
                monster.map_or(Cause::Blast(blame), Cause::Monster),
                settings,
                round.tick,
                bombs,
                events,
            );
        }
    }
}

#[inline(always)]
pub fn accept_forfeits(
    settings: &Settings,
    round: &Round,
    inputs: &Inputs,
    players: &mut Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    for (player, input) in players.0.iter_mut().zip(inputs.0) {
        if input.forfeit && player.is_alive() {
            kill(player, Cause::Forfeit, settings, round.tick, bombs, events);
        } else if input.forfeit
            && (player.comeback.is_some() || settings.revenge_returns)
            && let Life::Dead { cause, .. } = &mut player.life
        {
            (*cause, player.comeback, player.has_lobbed) = (Cause::Forfeit, None, false);
        }
    }
}

pub(super) fn release(player: &mut Player, settings: &Settings, now: Ticks, events: &mut Events) {
    player.life = Life::Active;
    protect(player, settings, now);
    events.push(Event::Freed { seat: player.seat });
}

fn protect(player: &mut Player, settings: &Settings, now: Ticks) {
    player.protected_until = now + settings.flame + settings.grace;
}

fn kill(
    player: &mut Player,
    cause: Cause,
    settings: &Settings,
    now: Ticks,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    player.life = Life::Dead { at: now, cause };
    player.curse = None;
    dismount(player);
    for bomb in bombs.remotes_mut(player.seat) {
        bomb.due = now + settings.fuse;
    }
    events.push(Event::Died { seat: player.seat });
}
