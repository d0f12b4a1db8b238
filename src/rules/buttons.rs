//! What the bomb button and the second button do.

use super::bomb_motion::punch;
use super::hits::release;
use super::{
    Bomb, Bombs, CurseKind, Event, Events, Inputs, Item, Map, Player, Players, Round, Secrets, Settings,
    Ticks,
};

pub fn press_buttons(
    settings: &Settings,
    round: &Round,
    secrets: &Secrets,
    inputs: &Inputs,
    map: &Map,
    players: &mut Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let drops = |player: &Player| inputs.0[player.seat].bomb || player.suffers(CurseKind::Dropping);
    let presses = |player: &Player| inputs.0[player.seat].action || drops(player);
    for seat in players.in_turn(secrets, round, presses) {
        let player = &mut players.0[seat];
        if player.is_active() && drops(player) && bombs.spare(player) > 0 {
            let bomb = Bomb::of(player, player.fuse_end(round.tick, settings));
            events.0.extend(bombs.place(bomb).map(|bomb| Event::Placed { seat, bomb }));
        }
        if inputs.0[seat].action {
            use_second_button(player, settings, round.tick, map, bombs, events);
        }
    }
}

fn use_second_button(
    player: &mut Player,
    settings: &Settings,
    now: Ticks,
    map: &Map,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let Player { seat, tile, facing, .. } = *player;
    if player.is_bubbled() && player.kit.has(Item::Needle) {
        player.use_up(Item::Needle);
        release(player, settings, now, events);
    } else if player.is_active() {
        if let Some(bomb) = bombs.at_mut(tile.step(facing)).filter(|_| player.kit.has(Item::Punch)) {
            events.push(Event::Punched { seat, before: *bomb });
            punch(bomb, facing, seat, now, settings, map);
        } else if let Some(oldest) = bombs.remotes_mut(seat).next() {
            oldest.due = now;
            oldest.handler = seat;
        }
    }
}
