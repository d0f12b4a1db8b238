//! Finding rooms on the local network, by mDNS.

use super::Invitation;
use super::endpoint::{is_local, is_loopback_only};
use crate::language::tr;
use crate::net::protocol::{Key, ShortText};
use iroh::{Endpoint, EndpointAddr, TransportAddr};
use mdns_sd::{IfKind, Receiver, ResolvedService, ServiceDaemon, ServiceEvent, ServiceInfo};
use std::collections::BTreeMap;
use std::error::Error;

const SERVICE: &str = "_blastmaze._udp.local.";
const MOST_ROOMS: usize = 32;

/// It runs until it is dropped. When it stops, it withdraws what it has announced.
struct Daemon(ServiceDaemon);

impl Daemon {
    /// `None` where only loopback may be used.
    fn start() -> Result<Option<Self>, Box<dyn Error>> {
        if is_loopback_only()? {
            return Ok(None);
        }
        let daemon = Self(ServiceDaemon::new()?);
        daemon.0.disable_interface(IfKind::IPv6)?;
        Ok(Some(daemon))
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        _ = self.0.shutdown();
    }
}

pub struct Announcement {
    _daemon: Daemon,
}

impl Announcement {
    pub fn new(name: &str, endpoint: &Endpoint, key: Key) -> Result<Option<Self>, Box<dyn Error>> {
        let Some(daemon) = Daemon::start()? else { return Ok(None) };
        let socket = endpoint.bound_sockets().into_iter().find(|socket| socket.is_ipv4());
        let port = socket.ok_or_else(|| tr!("together-no-ipv4"))?.port();
        // The room's name is the user's text, so it is no part of a DNS name.
        let label = format!("blastmaze-{:08x}", rand::random::<u32>());
        let facts = [("name", name.to_owned()), ("id", endpoint.id().to_string()), ("key", key.to_string())];
        let service = ServiceInfo::new(SERVICE, &label, &format!("{label}.local."), (), port, &facts[..])?;
        daemon.0.register(service.enable_addr_auto())?;
        Ok(Some(Self { _daemon: daemon }))
    }
}

/// It looks for as long as it is kept.
pub struct NearbyRooms {
    search: Option<(Daemon, Receiver<ServiceEvent>)>,
    found: BTreeMap<String, (String, Invitation)>,
}

impl NearbyRooms {
    pub fn browse() -> Result<Self, String> {
        let daemon = Daemon::start().map_err(|error| error.to_string())?;
        let search = daemon.map(|daemon| daemon.0.browse(SERVICE).map(|events| (daemon, events)));
        Ok(Self { search: search.transpose().map_err(|error| error.to_string())?, found: BTreeMap::new() })
    }

    /// Each room's name, and the way in.
    pub fn list(&mut self) -> Vec<(String, Invitation)> {
        for event in self.search.iter().flat_map(|(_, events)| events.try_iter()) {
            match event {
                ServiceEvent::ServiceResolved(service) if self.found.len() < MOST_ROOMS => {
                    self.found.extend(room(&service).map(|room| (service.fullname.clone(), room)));
                }
                ServiceEvent::ServiceRemoved(_, name) => _ = self.found.remove(&name),
                _ => {}
            }
        }
        self.found.values().cloned().collect()
    }
}

fn room(service: &ResolvedService) -> Option<(String, Invitation)> {
    let fact = |name| service.get_property_val_str(name);
    // Anyone can announce any address, and joining a nearby room must not lead out of the local network.
    let local = service.get_addresses_v4().into_iter().filter(|&ip| is_local(ip.into()));
    let addresses = local.map(|ip| TransportAddr::Ip((ip, service.port).into()));
    let host = EndpointAddr::from_parts(fact("id")?.parse().ok()?, addresses);
    let name = ShortText::<40>::from(fact("name")?.to_owned());
    Some((name.to_string(), Invitation::new(host, fact("key")?.parse().ok()?)))
}
