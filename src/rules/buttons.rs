//! What the bomb button and the second button do.

use super::bomb_motion::{has_room, punch};
use super::hits::release;
use super::{
    Bomb, Bombs, CurseKind, Event, Events, Inputs, Item, Map, Player, Players, Round, Seat, Secrets,
    Settings, Ticks, Tile,
};

#[inline(always)]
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
    let presses = |player: &Player| (inputs.0[player.seat].action || drops(player)) && !player.is_airborne();
    for seat in players.in_turn(secrets, round, presses) {
        let player = players.0[seat];
        match bombs.at_mut(player.tile) {
            None if drops(&player) && map.is_floor(player.tile) => {
                _ = lay(&mut players.0[seat], player.tile, settings, round.tick, bombs, events)
            }
            Some(bomb) if inputs.0[seat].bomb && player.is_active() => {
                if player.kit.has(Item::Glove) {
                    events.push(Event::Thrown { seat, before: *bomb });
                    punch(bomb, player.facing, seat, round.tick, settings, map);
                } else if player.kit.has(Item::Line) && bomb.owner == seat {
                    lay_row(seat, settings, round.tick, map, players, bombs, events);
                }
            }
            _ => {}
        }
        if inputs.0[seat].action {
            use_second_button(&mut players.0[seat], settings, round.tick, map, bombs, events);
        }
    }
}

/// Returns whether they could.
fn lay(
    player: &mut Player,
    tile: Tile,
    settings: &Settings,
    now: Ticks,
    bombs: &mut Bombs,
    events: &mut Events,
) -> bool {
    let bomb = Bomb { tile, ..Bomb::of(player, player.fuse_end(now, settings)) };
    let placed = if bombs.is_armed(player) { bombs.place(bomb) } else { None };
    events.0.extend(placed.map(|bomb| Event::Placed { seat: player.seat, bomb }));
    player.supply = player.supply.map(|left| left - u16::from(placed.is_some()));
    placed.is_some()
}

fn lay_row(
    seat: Seat,
    settings: &Settings,
    now: Ticks,
    map: &Map,
    players: &mut Players,
    bombs: &mut Bombs,
    events: &mut Events,
) {
    let player = players.0[seat];
    let first = player.tile.step(player.facing);
    let mut tile = first;
    while has_room(tile, map, players, bombs) && lay(&mut players.0[seat], tile, settings, now, bombs, events)
    {
        tile = tile.step(player.facing);
    }
    events.0.extend((tile != first).then_some(Event::Lined { seat }));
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
        } else if let Some(oldest) = bombs.live.iter_mut().find(|bomb| bomb.owner == seat && bomb.is_remote())
        {
            oldest.due = now;
            oldest.handler = seat;
        } else {
            player.begin_trick(now, map, bombs, events);
        }
    }
}
