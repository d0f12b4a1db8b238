"""A home network behind a router that masquerades, and drops whatever nobody inside asked for."""

from pathlib import Path

from .namespace import Namespace
from .segment import Segment

RULES = """
table ip router {
    chain translate { type nat hook postrouting priority srcnat; oifname "wan" masquerade; }
    chain through { type filter hook forward priority filter; jump unsolicited; }
    chain itself { type filter hook input priority filter; jump unsolicited; }
    chain unsolicited { ct state established,related accept; iifname "wan" drop; }
}
"""


def machine_behind_router(internet: Segment, name: str, number: int) -> Namespace:
    """The number tells homes apart: it ends the router's public address, and is in the home's subnet."""
    home = Segment(internet.lab, f"{name}-home", f"192.168.{number}")
    router = internet.lab.namespace(f"{name}-router")
    internet.plug(router, "wan", number)
    home.plug(router, "lan", 1)
    router.nft("-f", "-", rules=RULES)
    with router.entered():
        Path("/proc/sys/net/ipv4/ip_forward").write_text("1")
    return home.machine(name)
