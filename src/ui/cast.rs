//! The characters' names and colours, and telling what became of them.

use crate::language::{self, tr};
use crate::level::Character;
use crate::replay::Actor;
use crate::rules::{Cause, Ending, Life, MAX_SEATS, NOBODY, Outcome, Player, Players, Round, Seat, Side};
use bevy::prelude::Color;

/// In the order of `Character`.
const COLOURS: [Color; MAX_SEATS] = [
    Color::srgb_u8(0xf4, 0xf1, 0xff),
    Color::srgb_u8(0xff, 0x5a, 0x47),
    Color::srgb_u8(0x3f, 0xa2, 0xff),
    Color::srgb_u8(0xff, 0xd2, 0x3c),
    Color::srgb_u8(0x4f, 0xd3, 0x6b),
    Color::srgb_u8(0xa9, 0x70, 0xff),
    Color::srgb_u8(0xff, 0x8a, 0xc6),
    Color::srgb_u8(0xff, 0x9a, 0x2e),
];
pub fn colour(character: Character) -> Color {
    COLOURS[character as usize]
}

/// As on the team badges.
pub const TEAM_COLOURS: [Color; 4] = [COLOURS[1], COLOURS[2], COLOURS[3], COLOURS[4]];

/// Which badge a player wears, if they have a teammate.
pub fn team_of(player: &Player, players: &Players) -> Option<usize> {
    let has_mate = players.0.iter().any(|other| other.side == player.side && other.seat != player.seat);
    has_mate.then_some(usize::from(player.side) % TEAM_COLOURS.len())
}

/// For their paint and their marks: their team's, or else their own.
pub fn side_colour(side: Side, players: &Players, cast: &[Actor]) -> Color {
    let member = players.0.iter().find(|player| player.side == side);
    let of = |member: &Player| {
        team_of(member, players).map_or(colour(cast[member.seat].character), |team| TEAM_COLOURS[team])
    };
    member.map_or(Color::WHITE, of)
}

/// Whether sides are competing for a score.
pub fn is_scored(round: &Round, players: &Players) -> bool {
    round.goal.ending() == Ending::BestScore && players.has_rivals()
}

pub fn leader(round: &Round, players: &Players) -> Option<Side> {
    round.scores.leader(players).filter(|_| is_scored(round, players))
}

/// What ended a player.
pub fn fate(player: &Player, cast: &[Actor]) -> Option<String> {
    let Life::Dead { cause, .. } = player.life else { return None };
    let name_of = |seat: Seat| cast.get(seat).map_or("", |actor| actor.name.as_str());
    let bomb_of = |owner: Seat| match owner {
        NOBODY => "stray",
        _ if owner == player.seat => "own",
        _ => "other",
    };
    let name = name_of(player.seat);
    Some(match cause {
        Cause::Blast(blame) if [blame.owner, NOBODY].contains(&blame.set_off_by) => {
            tr!("fate-blast", name = name, bomb = bomb_of(blame.owner), owner = name_of(blame.owner))
        }
        Cause::Blast(blame) => {
            let (bomb, owner, by) = (bomb_of(blame.owner), name_of(blame.owner), name_of(blame.set_off_by));
            tr!("fate-chain", name = name, bomb = bomb, owner = owner, by = by)
        }
        Cause::Popped { monster: Some(kind), by, .. } => {
            tr!("fate-monster-bubble", name = name, monster = kind.name(), by = name_of(by))
        }
        Cause::Popped { blame, by, .. } => {
            let (bomb, owner) = (bomb_of(blame.owner), name_of(blame.owner));
            tr!("fate-bubble", name = name, bomb = bomb, owner = owner, by = name_of(by))
        }
        Cause::Monster(kind) => tr!("fate-monster", name = name, monster = kind.name()),
        Cause::Wall => tr!("fate-wall", name = name),
        Cause::Forfeit => tr!("fate-forfeit", name = name),
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Round,
    Match,
    Cup,
}

/// Like `Pip and Bolt win the cup!`.
pub fn acclaim(winners: &[&str], prize: Prize) -> String {
    let (names, count) = (language::list(winners), winners.len());
    match prize {
        _ if winners.is_empty() => tr!("verdict-draw"),
        Prize::Round => tr!("verdict-round", names = names, count = count),
        Prize::Match => tr!("verdict-match", names = names, count = count),
        Prize::Cup => tr!("verdict-cup", names = names, count = count),
    }
}

pub fn verdict(round: &Round, players: &Players, cast: &[Actor], prize: Prize) -> String {
    let winners = players.0.iter().filter(|player| round.is_winner(player));
    let winners = Vec::from_iter(winners.map(|player| cast[player.seat].name.as_str()));
    match (round.outcome, winners.as_slice()) {
        (Some(Outcome::Won(_)), _) if winners.len() == players.0.len() => round.goal.success(),
        (_, []) if round.is_out_of_bombs => tr!("verdict-out-of-bombs"),
        (_, []) if players.0.iter().any(Player::is_alive) => tr!("verdict-time-up"),
        (_, []) if !round.goal.is_battle() || !players.has_rivals() => tr!("verdict-nobody"),
        (_, winners) => acclaim(winners, prize),
    }
}

#[test]
fn a_monsters_bubble_that_a_rival_pops_is_nobodys_own_bomb() {
    use crate::level::tests::{level, start_of};
    let lair = "map.layout = ['.1', '#.', '#2']\nbots.count = 1\nround.on_hit = 'bubble'\nmonsters = [{ kind = 'turret', at = [[0, 0]] }]";
    let (mut state, mut inputs) =
        (crate::rules::State::new(&start_of(&level(lair), 1)), crate::rules::Inputs::default());
    while state.round.outcome.is_none() {
        inputs.0[1].walk = state.players.0[0].is_bubbled().then_some(crate::rules::Dir::Up);
        state.step(&inputs);
    }
    let (victim, cast) = (&state.players.0[0], [Character::Pip, Character::Ember].map(Actor::from));
    assert_eq!(fate(victim, &cast).unwrap(), "Pip was trapped by a turret and popped by Ember");
    assert_eq!(state.players.killer_of(victim), Some(1));
}
