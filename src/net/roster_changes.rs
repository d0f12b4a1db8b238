//! Who has come and who has gone, in words.

use super::guest::FollowedRound;
use super::protocol::Member;
use crate::language::tr;

/// Those who have a seat in `round` are missed differently from those who watch.
pub fn roster_changes<'a>(
    before: impl Iterator<Item = &'a Member> + Clone,
    now: impl Iterator<Item = &'a Member> + Clone,
    round: Option<&FollowedRound>,
) -> Vec<String> {
    let playing_as = |member: &Member| {
        let round = round.filter(|round| !round.is_over())?;
        let seat =
            round.info.players.iter().position(|player| player.is_some_and(|one| one.member == member.id))?;
        Some(round.replay.labels.cast[seat].name.clone())
    };
    let changes = now.clone().filter_map(|member| {
        let Some(earlier) = before.clone().find(|earlier| earlier.id == member.id) else {
            return Some(tr!("together-joined", name = member.name()));
        };
        let name = playing_as(member).filter(|_| earlier.is_away != member.is_away)?;
        Some(if member.is_away {
            tr!("together-stand-in", name = name)
        } else {
            tr!("together-plays-again", name = name)
        })
    });
    let gone = before.clone().filter(|earlier| now.clone().all(|member| member.id != earlier.id));
    let goings = gone.map(|member| match playing_as(member) {
        Some(name) => tr!("together-left-seat", name = name),
        None => tr!("together-left", name = member.name()),
    });
    changes.chain(goings).collect()
}
