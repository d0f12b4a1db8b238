"""Counts the packets that a machine addresses to anything beyond its local network."""

import json
from typing import Any

from .namespace import Namespace
from .report import Figure

# A DNS query counts wherever it goes, as a resolver on the machine or its network would pass it on.
RULES = """
table inet strays {
    counter total {}
    set ipv4 { type ipv4_addr; flags dynamic; }
    set ipv6 { type ipv6_addr; flags dynamic; }
    chain output {
        type filter hook output priority filter;
        meta l4proto { tcp, udp } th dport 53 goto stray
        oifname "lo" accept
        ip daddr { SUBNET, 224.0.0.0/24 } accept
        ip6 daddr { fe80::/10, ff02::/16 } accept
        goto stray
    }
    chain stray {
        counter name total
        add @ipv4 { ip daddr }
        add @ipv6 { ip6 daddr }
    }
}
"""


def watch(machine: Namespace, subnet: str) -> None:
    machine.nft("-f", "-", rules=RULES.replace("SUBNET", subnet))
    # Without a route, an IPv6 packet would be refused before it could be counted.
    machine.ip("route add ::/0 dev eth0")


def figure(machine: Namespace) -> Figure:
    table: list[dict[str, Any]] = json.loads(machine.nft("--json", "list table inet strays"))["nftables"]
    packets = sum(entry["counter"]["packets"] for entry in table if "counter" in entry)
    addresses = [address for entry in table for address in entry.get("set", {}).get("elem", [])]
    measured = f"{packets}, to {', '.join(addresses)}" if packets else "0"
    return Figure(f"packets from {machine.name} for beyond the LAN", measured, "none", packets == 0)
