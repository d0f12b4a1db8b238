//! The fuzzer's targets for network play: a host and a guest in mid-round, sent whatever it likes.

use crate::level;
use crate::net::Packet;
use crate::net::host::Order;
use crate::net::protocol::{self, Lobby, SharedLevel};
use crate::net::simulation::{Conditions, Simulation, Way};

const LEVEL: &str = "map = { width = 7, height = 7 }\nround = { countdown = 0, time = 10 }";

/// Packets, each with whether it is a datagram.
type Script = Vec<(bool, Vec<u8>)>;

/// The same each time, so that what was said in one run makes sense in the next.
fn in_play() -> Simulation {
    let mut all = Simulation::new(1);
    all.transcript = Some(Vec::new());
    (0..2).for_each(|_| _ = all.add(Conditions::LAN, 1));
    all.run(50);
    all.host.obey(Order::Share(SharedLevel { text: LEVEL.into(), art: None }));
    all.host.obey(Order::Show(Lobby::default()));
    all.deal(&level::parse("fuzzed.toml", LEVEL.as_bytes()).expect("it is sound").0, 0);
    all.run(1100);
    all
}

/// Sends the script along the second guest's link. Returns whether that guest is still in the room.
pub fn hear(way: Way, bytes: &[u8]) -> bool {
    let Ok(script) = postcard::from_bytes::<Script>(bytes) else { return false };
    let mut all = in_play();
    let link = all.machines[1].link.expect("it has joined");
    for (is_datagram, bytes) in script.into_iter().take(40) {
        all.send(
            1,
            link,
            way,
            if is_datagram { Packet::Datagram(bytes) } else { Packet::Message(bytes.into()) },
        );
        all.run(10);
    }
    all.run(100);
    let bystander = &all.machines[0];
    assert!(bystander.leave_reason.is_none() && bystander.guest.stalls == 0, "it disturbed another guest");
    all.machines[1].leave_reason.is_none()
}

/// What was really said that way after the greeting: the messages, and the last few datagrams.
pub fn seeds(way: Way) -> Vec<Vec<u8>> {
    let said =
        in_play().transcript.into_iter().flatten().filter(|&(guest, went, _)| guest == 1 && went == way);
    let script = said.filter_map(|(.., packet)| match packet {
        Packet::Datagram(bytes) => Some((true, bytes)),
        Packet::Message(bytes) => Some((false, bytes.to_vec())),
        Packet::Close => None,
    });
    let (datagrams, mut messages): (Script, Script) =
        script.skip(2).partition(|&(is_datagram, _)| is_datagram);
    if way == Way::Up {
        let asked =
            [protocol::ToHost::Resend { is_desync: true }, protocol::ToHost::Profile(Default::default())];
        messages.extend(asked.iter().map(|message| (false, protocol::encode(message))));
    }
    vec![protocol::encode(&messages), protocol::encode(&&datagrams[datagrams.len() - 4..])]
}
