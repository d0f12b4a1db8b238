//! Games that do not keep to the protocol.

use super::*;
use crate::net::{Packet, packing};
use crate::rules::{Goal, Inputs, Tasks};

fn in_play() -> Simulation {
    let mut all = Simulation::of(1, &[LAN, LAN]);
    all.deal(&brawl(10), 0);
    all.run_to_tick(SECOND);
    all
}

fn pressing(seat: usize, after: u32) -> Packet {
    let mut inputs = Inputs::default();
    inputs.0[seat] = Input::FORFEIT;
    datagram(&GuestDatagram { round: 1, after, inputs: packing::pack([inputs]), ..GuestDatagram::default() })
}

#[test]
fn a_bad_message_drops_its_sender_with_the_reason_and_nobody_else() {
    let crowd = Profile { players: vec![Look::default(); 9], ..Profile::default() };
    let again = Hello { key: KEY, token: 0, was: None, profile: Profile::default(), level: None };
    for (packets, violation) in [
        (vec![pressing(0, 70)], Violation::NotItsSeat),
        (vec![pressing(1, 500)], Violation::Nonsense),
        (vec![pressing(1, u32::MAX)], Violation::Nonsense),
        (
            vec![datagram(&GuestDatagram { round: 1, confirmed: 500, ..GuestDatagram::default() })],
            Violation::Nonsense,
        ),
        (vec![Packet::Message([0xff; 9].into())], Violation::Nonsense),
        (vec![message(&ToHost::Profile(crowd))], Violation::Nonsense),
        (vec![message(&ToHost::Hello(again))], Violation::Nonsense),
        (vec![Packet::Message([0; MOST_TO_HOST + 1].into())], Violation::TooLarge),
        (vec![Packet::Datagram(vec![0; MOST_IN_DATAGRAM + 1])], Violation::TooLarge),
        (vec![message(&ToHost::Resend { is_desync: false }); 12], Violation::TooFast),
        (vec![datagram(&GuestDatagram::default()); 1300], Violation::TooFast),
    ] {
        let mut all = in_play();
        let link = all.machines[1].link.unwrap();
        packets.into_iter().for_each(|packet| all.send(1, link, Way::Up, packet));
        all.finish_round();
        assert_eq!(all.machines[1].leave_reason, Some(LeaveReason::Told(CloseReason::Dropped(violation))));
        assert!(all.host.take_warnings()[0].contains(&violation.to_string()));
        let other = &all.machines[0];
        assert_eq!((&other.leave_reason, other.guest.stalls, other.guest.figures.late_inputs), (&None, 0, 0));
        assert!(other.recorded[0].ticks() >= 10 * SECOND);
    }
}

#[test]
fn a_guest_leaves_a_host_that_talks_nonsense_and_keeps_what_was_played() {
    let round = in_play();
    let (info, replay) = (round.round(0).info.clone(), round.round(0).replay.clone());
    let mut sealed = replay.clone();
    sealed.seal(&replay.state_at(replay.ticks()));
    let absent_seat = RoundInfo { players: [info.players[0]; 8], ..info.clone() };
    let cup = CupStanding { levels: 3, leg: 0, table: Vec::new(), finalists: Some(vec![0, 1]) };
    let absent_finalists =
        RoundInfo { standing: MatchScore { cup: Some(cup), ..MatchScore::default() }, ..info.clone() };
    let lobby = |goal, wins_needed| {
        let rules = Some(LobbyRules { goal, wins_needed, cup_levels: 0 });
        ToGuest::Lobby(Lobby { rules, ..Lobby::default() })
    };
    for bad in [
        lobby(Goal::Survive, 0),
        lobby(Goal::Quest(Tasks::default()), 1),
        ToGuest::Round { info: absent_seat, replay: sealed.to_bytes() },
        ToGuest::Round { info: absent_finalists, replay: sealed.to_bytes() },
        ToGuest::Round { info: info.clone(), replay: replay.to_bytes() },
        ToGuest::Round { info, replay: b"BLASTMAZE".into() },
        ToGuest::Level(SharedLevel { text: vec![b'#'; 2 << 20], art: None }),
    ] {
        let mut all = in_play();
        all.send(1, all.machines[1].link.unwrap(), Way::Down, message(&bad));
        all.run(100);
        assert!(matches!(
            all.machines[1].leave_reason,
            Some(LeaveReason::BadHost(_) | LeaveReason::Unplayable(_))
        ));
        assert!(all.machines[1].recorded[0].verify().is_ok());
    }
}

#[test]
fn a_name_is_one_short_line_whatever_is_sent() {
    let name: ShortText<LONGEST_NAME> =
        decode(&encode(&"\u{1b}[2J\n../王小明 and more"), MOST_TO_HOST).unwrap();
    assert_eq!(&*name, "[2J../王小明 ");
}

#[test]
fn a_guest_leaves_a_host_that_deals_round_after_round_and_says_why() {
    let mut all = in_play();
    all.machines[0].guest.profile.name = "Ada".to_owned().into();
    all.run(1000);
    (0..60).for_each(|_| all.deal(&brawl(10), 0));
    all.run(100);
    assert_eq!(all.machines[1].leave_reason, Some(LeaveReason::BadHost(Violation::TooFast)));
    let warning = all.host.take_warnings().remove(0);
    assert!(warning.starts_with("Ada has left") && warning.contains("too fast"), "{warning}");
}
