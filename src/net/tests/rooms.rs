//! Who gets in, and what they are told.

use super::*;
use crate::net::Packet;

/// How it ends for someone who comes with these; `None` if they get in.
fn knock(all: &mut Simulation, key: Key, token: Token) -> Option<LeaveReason> {
    let index = all.add_guest(LAN, Guest::new(key, token, Profile::default()));
    all.run(200);
    assert_eq!(all.machines[index].guest.is_connected(), all.machines[index].leave_reason.is_none());
    all.machines[index].leave_reason.clone()
}

fn told(reason: CloseReason) -> Option<LeaveReason> {
    Some(LeaveReason::Told(reason))
}

#[test]
fn only_the_invitation_gets_in_or_the_nearby_key_while_it_is_announced() {
    let mut all = Simulation::new(1);
    assert_eq!(knock(&mut all, 5, 100), told(CloseReason::Uninvited));
    all.host.obey(Order::AdmitNearby(Some(5)));
    assert_eq!(knock(&mut all, 5, 101), None);
    all.host.obey(Order::AdmitNearby(None));
    assert_eq!([knock(&mut all, 5, 102), knock(&mut all, KEY, 103)], [told(CloseReason::Uninvited), None]);
    all.host.obey(Order::Lock(true));
    assert_eq!(knock(&mut all, KEY, 104), told(CloseReason::Locked));
    all.host.obey(Order::Lock(false));
    let ends = Vec::from_iter((0..MOST_MEMBERS as u64 - 2).map(|token| knock(&mut all, KEY, token)));
    assert_eq!(ends.iter().flatten().collect::<Vec<_>>(), [&LeaveReason::Told(CloseReason::Full)]);
}

#[test]
fn someone_who_is_not_let_in_is_told_nothing_of_the_room() {
    let mut all = Simulation::of(1, &[LAN]);
    all.host.obey(Order::Share(SharedLevel { text: b"name = 'Secret'".into(), art: None }));
    all.deal(&brawl(10), 1);
    all.transcript = Some(Vec::new());
    knock(&mut all, 5, 100);
    let sent = all.transcript.unwrap().into_iter().filter(|&(to, way, _)| to == 1 && way == Way::Down);
    let sizes = sent.map(|(.., packet)| if let Packet::Message(bytes) = packet { bytes.len() } else { 0 });
    assert_eq!(Vec::from_iter(sizes), [2, 2, 0], "a version, a reason and the end");
}

#[test]
fn someone_who_is_put_out_stays_out_and_a_bot_finishes_their_round() {
    let mut all = Simulation::of(1, &[LAN, LAN]);
    all.machines[1].presses = Some(Input::IDLE);
    all.deal(&brawl(10), 0);
    all.run_to_tick(SECOND);
    all.host.obey(Order::PutOut(all.machines[1].guest.id.unwrap()));
    all.run_until(|all| all.round(0).prediction.sealed.inputs.0[1] != Input::IDLE);
    assert_eq!(all.machines[1].leave_reason, told(CloseReason::PutOut));
    assert_eq!((knock(&mut all, KEY, 1), all.machines[1].recorded.len()), (told(CloseReason::PutOut), 1));
}

#[test]
fn a_latecomer_watches_records_the_whole_round_and_plays_the_next() {
    let mut all = Simulation::of(1, &[LAN]);
    all.deal(&brawl(10), 1);
    all.run_to_tick(5 * SECOND);
    let late = all.add(POOR, 1);
    all.finish_round();
    all.assert_same_records();
    assert!(all.round(late).seats.is_empty());
    all.deal(&brawl(10), 0);
    all.run(2000);
    assert_eq!(all.round(late).seats, [1]);
}

#[test]
fn a_token_claims_a_seat_only_when_its_holder_has_gone_quiet() {
    let mut all = Simulation::of(1, &[LAN, LAN]);
    all.deal(&brawl(30), 0);
    all.run_to_tick(SECOND);
    knock(&mut all, KEY, 1);
    assert!(all.round(2).seats.is_empty());
    all.machines[1].cut_until = all.now + 100_000;
    all.run(1500);
    knock(&mut all, KEY, 1);
    assert_eq!(all.round(3).seats, [1]);
}

#[test]
fn a_level_is_sent_to_each_guest_once_even_if_they_come_back() {
    let mut all = Simulation::of(1, &[LAN]);
    all.transcript = Some(Vec::new());
    all.host.obey(Order::Share(SharedLevel { text: b"name = 'Mine'".into(), art: Some(vec![7; 5000]) }));
    all.add(LAN, 1);
    all.run(100);
    all.machines[0].cut_until = all.now + 3000;
    all.run(4000);
    let is_level =
        |(.., packet): &(_, _, Packet)| matches!(packet, Packet::Message(bytes) if bytes.len() > 5000);
    let sent_to = all.transcript.iter().flatten().filter(|sent| is_level(sent)).map(|&(to, ..)| to);
    assert_eq!((Vec::from_iter(sent_to), all.machines[0].guest.is_connected()), (vec![0, 1], true));
}

#[test]
fn everyone_sees_each_links_delay_and_losses() {
    let mut all = Simulation::of(1, &[LAN, POOR]);
    all.run(8000);
    let members = &all.machines[0].guest.roster.members;
    let [near, far] =
        [0, 1].map(|index| members.iter().find(|one| Some(one.id) == all.machines[index].guest.id));
    let [near, far] = [near, far].map(|member| member.unwrap().quality);
    assert!(near.round_trip < 10 && near.percent_lost == 0, "{near:?}");
    assert!((170..230).contains(&far.round_trip) && (8..22).contains(&far.percent_lost), "{far:?}");
}

#[test]
fn another_version_is_refused_and_told_who_must_update() {
    let Version { protocol, rules } = Version::OURS;
    for (theirs, leave_reason) in [
        (Version { protocol, rules: rules + 1 }, LeaveReason::HostIsNewer),
        (Version { protocol: protocol + 1, rules }, LeaveReason::HostIsNewer),
        (Version { protocol, rules: rules - 1 }, LeaveReason::HostIsOlder),
    ] {
        let mut all = Simulation::new(1);
        all.add(LAN, 1);
        all.machines[0].guest.connect();
        all.machines[0].guest.receive(message(&theirs), 0);
        all.run(50);
        assert_eq!(all.machines[0].leave_reason, Some(leave_reason));

        let mut host = crate::net::host::Host::new(KEY, 0);
        host.connect(1, 0);
        host.receive(1, message(&theirs), 0);
        let ours = [protocol as u8, rules as u8];
        assert!(
            matches!(&host.take_outbox()[..], [(_, Packet::Message(first)), (_, Packet::Close)] if **first == ours)
        );
    }
}
