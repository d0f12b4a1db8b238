//! A guest's thread: it calls the host, and calls again whenever the connection is lost.

use super::link::{Inlet, Link};
use super::{Command, Invitation, endpoint};
use crate::net::client::{Outlet, WireEvent};
use crate::net::guest::LeaveReason;
use crate::net::protocol::MOST_TO_GUEST;
use iroh::{Endpoint, EndpointAddr, RelayMode};
use std::pin::pin;
use std::time::{Duration, Instant};
use tokio::sync::mpsc::{Sender, UnboundedReceiver};
use tokio::task::JoinSet;
use tokio::time::{interval, timeout};

const TIME_TO_FIND: Duration = Duration::from_secs(12);
const TIME_TO_COME_BACK: Duration = Duration::from_secs(30);
/// QUIC waits longer and longer between tries, so it is quicker to start afresh. These are for a connection that
/// has gone quiet, and for a call that has had no answer.
const SILENCE: Duration = Duration::from_secs(2);
const BETWEEN_CALLS: Duration = Duration::from_millis(500);
const LONGEST_CALL: Duration = Duration::from_secs(5);
const TIME_TO_SAY_GOODBYE: Duration = Duration::from_secs(1);

pub async fn run(
    invitation: Invitation,
    mut commands: UnboundedReceiver<Command>,
    reports: Sender<WireEvent>,
) -> Result<(), LeaveReason> {
    let host = invitation.address()?;
    let relays = host.relay_urls().next().map_or(RelayMode::Disabled, |url| RelayMode::custom([url.clone()]));
    let endpoint = endpoint::bind(0, relays).await?;
    let mut quit = pin!(async { while !matches!(commands.recv().await, None | Some(Command::Quit)) {} });
    let (mut patience, mut leave_reason) = (TIME_TO_FIND, LeaveReason::Unreachable);
    let outcome = loop {
        let (link, outlet) = tokio::select! {
            () = &mut quit => break Ok(()),
            answer = timeout(patience, keep_calling(&endpoint, &host)) => match answer {
                Ok(answer) => answer,
                Err(_) => break Err(leave_reason),
            },
        };
        _ = reports.send(WireEvent::Connected(outlet)).await;
        let wrap = |heard: Result<_, _>| match heard {
            Ok(packet) => WireEvent::Heard(packet, Instant::now()),
            Err(violation) => WireEvent::Ended(LeaveReason::BadHost(violation)),
        };
        let inlet = Inlet { queue: reports.clone(), wrap, largest_message: MOST_TO_GUEST, patience: SILENCE };
        let mut running = pin!(link.run(inlet));
        tokio::select! {
            () = &mut running => (patience, leave_reason) = (TIME_TO_COME_BACK, LeaveReason::Lost),
            () = &mut quit => break timeout(TIME_TO_SAY_GOODBYE, running).await.or(Ok(())),
        }
    };
    endpoint::close(endpoint).await;
    outcome
}

async fn keep_calling(endpoint: &Endpoint, host: &EndpointAddr) -> (Link, Outlet) {
    let (mut calls, mut next_call) = (JoinSet::new(), interval(BETWEEN_CALLS));
    loop {
        tokio::select! {
            _ = next_call.tick() => drop(calls.spawn(timeout(LONGEST_CALL, call(endpoint.clone(), host.clone())))),
            Some(ended) = calls.join_next() => {
                if let Ok(Ok(Some(answer))) = ended {
                    return answer;
                }
            }
        }
    }
}

async fn call(endpoint: Endpoint, host: EndpointAddr) -> Option<(Link, Outlet)> {
    let connection = endpoint.connect(host, endpoint::ALPN).await.ok()?;
    let stream = connection.open_bi().await.ok()?;
    Some(Link::new(connection, stream))
}
