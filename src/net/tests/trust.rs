//! Games that do not keep to the protocol.

use super::*;
use crate::net::{Packet, packing};
use crate::rules::Inputs;

fn in_play() -> Simulation {
    let mut all = Simulation::of(1, &[LAN, LAN]);
    all.deal(&brawl(10), 0);
    all.run_to_tick(SECOND);
    all
}

fn pressing(seat: usize, after: u32) -> Packet {
    let mut inputs = Inputs::default();
    inputs.0[seat] = Input::FORFEIT;
    datagram(&Presses { round: 1, after, inputs: packing::pack([inputs]), ..Presses::default() })
}

#[test]
fn a_bad_message_drops_its_sender_with_the_reason_and_nobody_else() {
    let crowd = Profile { players: vec![Look::default(); 9], ..Profile::default() };
    let again = Hello { key: KEY, token: 0, profile: Profile::default(), level: None };
    for (packets, offence) in [
        (vec![pressing(0, 70)], Offence::NotItsSeat),
        (vec![pressing(1, 500)], Offence::Nonsense),
        (vec![pressing(1, u32::MAX)], Offence::Nonsense),
        (vec![datagram(&Presses { round: 1, confirmed: 500, ..Presses::default() })], Offence::Nonsense),
        (vec![Packet::Message([0xff; 9].into())], Offence::Nonsense),
        (vec![message(&ToHost::Profile(crowd))], Offence::Nonsense),
        (vec![message(&ToHost::Hello(again))], Offence::Nonsense),
        (vec![Packet::Message([0; MOST_TO_HOST + 1].into())], Offence::TooLarge),
        (vec![Packet::Datagram(vec![0; MOST_IN_DATAGRAM + 1])], Offence::TooLarge),
        (vec![message(&ToHost::Resend { is_desync: false }); 12], Offence::TooFast),
        (vec![datagram(&Presses::default()); 1300], Offence::TooFast),
    ] {
        let mut all = in_play();
        let link = all.machines[1].link.unwrap();
        packets.into_iter().for_each(|packet| all.send(1, link, Way::Up, packet));
        all.finish_round();
        assert_eq!(all.machines[1].parting, Some(Parting::Told(Farewell::Dropped(offence))));
        assert!(all.host.take_warnings()[0].contains(&offence.to_string()));
        let other = &all.machines[0];
        assert_eq!((&other.parting, other.guest.stalls, other.guest.figures.late_inputs), (&None, 0, 0));
        assert!(other.recorded[0].ticks() >= 10 * SECOND);
    }
}

#[test]
fn a_guest_leaves_a_host_that_talks_nonsense_and_keeps_what_was_played() {
    let round = in_play();
    let (terms, replay) = (round.round(0).terms.clone(), round.round(0).replay.clone());
    let mut sealed = replay.clone();
    sealed.seal(&replay.state_at(replay.ticks()));
    let absent_seat = Terms { players: [terms.players[0]; 8], ..terms.clone() };
    let cup = CupStanding { levels: 3, leg: 0, table: Vec::new(), finalists: Some(vec![0, 1]) };
    let absent_finalists =
        Terms { standing: Standing { cup: Some(cup), ..Standing::default() }, ..terms.clone() };
    for bad in [
        ToGuest::Round { terms: absent_seat, replay: sealed.to_bytes() },
        ToGuest::Round { terms: absent_finalists, replay: sealed.to_bytes() },
        ToGuest::Round { terms: terms.clone(), replay: replay.to_bytes() },
        ToGuest::Round { terms, replay: b"BLASTMAZE".into() },
        ToGuest::Level(SharedLevel { text: vec![b'#'; 2 << 20], art: None }),
    ] {
        let mut all = in_play();
        all.send(1, all.machines[1].link.unwrap(), Way::Down, message(&bad));
        all.run(100);
        assert!(matches!(all.machines[1].parting, Some(Parting::Offended(_) | Parting::Unplayable(_))));
        assert!(all.machines[1].recorded[0].verify().is_ok());
    }
}

#[test]
fn a_name_is_one_short_line_whatever_is_sent() {
    let name: Name = decode(&encode(&"\u{1b}[2J\n../王小明 and more"), MOST_TO_HOST).unwrap();
    assert_eq!(&*name, "[2J../王小明 ");
}
