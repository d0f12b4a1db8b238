//! The socket, and all that it is allowed to contact.

use super::congestion::CubicWithFloor;
use super::unusable;
use crate::language::tr;
use crate::net::guest::LeaveReason;
use iroh::dns::DnsResolver;
use iroh::endpoint::{AckFrequencyConfig, PortmapperConfig, QuicTransportConfig, presets};
use iroh::{Endpoint, NetReportConfig, RelayMode};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

/// Never changes, so that a game of another version gets far enough to be told so.
pub const ALPN: &[u8] = b"blastmaze";
const SWITCH: &str = "BLASTMAZE_NETWORK";
/// A datagram that has to wait is soon out of date, so the oldest are dropped from a small buffer.
const DATAGRAM_BUFFER: usize = 2048;
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);

/// Whether nothing but loopback may be used. A mistyped value must not open the network up.
pub fn is_loopback_only() -> Result<bool, LeaveReason> {
    match std::env::var_os(SWITCH).filter(|value| !value.is_empty()) {
        None => Ok(cfg!(test)),
        Some(value) if value == "loopback" => Ok(true),
        Some(_) => Err(unusable(tr!("together-bad-switch", variable = SWITCH))),
    }
}

/// It contacts the relays that it is given, and the system's name servers to find them. It never probes the router,
/// publishes its address or falls back on public name servers.
pub async fn bind(port: u16, relays: RelayMode) -> Result<Endpoint, LeaveReason> {
    let is_confined = is_loopback_only()?;
    let relays = if is_confined { RelayMode::Disabled } else { relays };
    let is_online = relays != RelayMode::Disabled;
    let resolver =
        if is_online { DnsResolver::builder().with_system_defaults() } else { DnsResolver::builder() };
    let address = if is_confined { Ipv4Addr::LOCALHOST } else { Ipv4Addr::UNSPECIFIED };
    let mut builder = Endpoint::builder(presets::Minimal)
        .alpns(vec![ALPN.to_vec()])
        .transport_config(transport())
        .relay_mode(relays)
        .dns_resolver(resolver.disable_fallback().build())
        .portmapper_config(PortmapperConfig::Disabled)
        .net_report_config(probes());
    if !is_online {
        builder = builder.clear_ip_transports();
    }
    let builder = builder.bind_addr((address, port)).map_err(unusable)?;
    builder.bind().await.map_err(|error| match port {
        0 => unusable(error),
        port => unusable(tr!("together-port-unusable", port = port, reason = format!("{error:#}"))),
    })
}

/// Only relays are probed. Without HTTPS, one that QUIC cannot reach would never be used.
fn probes() -> NetReportConfig {
    let mut probes = NetReportConfig::minimal();
    probes.https_probes = true;
    probes
}

fn transport() -> QuicTransportConfig {
    // The game acknowledges its own inputs, so QUIC need not answer every other datagram, nor each that is out of order.
    let mut acknowledging = AckFrequencyConfig::default();
    acknowledging.ack_eliciting_threshold(8_u8.into()).reordering_threshold(0_u8.into());
    acknowledging.max_ack_delay(Some(Duration::from_millis(80)));
    QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_send_buffer_size(DATAGRAM_BUFFER)
        .ack_frequency_config(Some(acknowledging))
        .congestion_controller_factory(Arc::new(CubicWithFloor))
        .build()
}

pub async fn close(endpoint: Endpoint) {
    _ = tokio::time::timeout(TIME_TO_CLOSE, endpoint.close()).await;
}

pub fn is_local(address: IpAddr) -> bool {
    let is_local_6 = |address: Ipv6Addr| address.is_unique_local() || address.is_unicast_link_local();
    match address {
        IpAddr::V4(address) => address.is_private() || address.is_link_local() || address.is_loopback(),
        IpAddr::V6(address) => is_local_6(address) || address.is_loopback(),
    }
}
