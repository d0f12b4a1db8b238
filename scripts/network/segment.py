"""An Ethernet segment: a bridge in a namespace of its own, and the machines plugged into it."""

from typing import NamedTuple

from .lab import Lab
from .link import Link, Quality, open_tap
from .namespace import Namespace


class Port(NamedTuple):
    machine: Namespace
    device: str
    address: str
    mac: str

    def learn(self, other: "Port") -> None:
        """A static entry, as a lost ARP request would hold everything up for a second."""
        self.machine.ip(f"neighbour replace {other.address} lladdr {other.mac} dev {self.device}")


class Segment:
    def __init__(self, lab: Lab, name: str, prefix: str) -> None:
        """The prefix is the first three numbers of each address."""
        self.lab, self.prefix = lab, prefix
        self.subnet, self.gateway = f"{prefix}.0/24", f"{prefix}.1"
        self.ports: list[Port] = []
        self.links: dict[str, Link] = {}
        self.switch = lab.namespace(name)
        self.switch.ip(
            "link add switch type bridge mcast_snooping 0",
            "link set switch addrgenmode none",
            "link set switch up",
        )

    def machine(self, name: str, quality: Quality | None = None) -> Namespace:
        """Its default route leads to the gateway's address, whether or not a router is there."""
        machine = self.lab.namespace(name)
        self.plug(machine, "eth0", 10 + len(self.ports), quality)
        machine.ip(f"route add default via {self.gateway}")
        return machine

    def plug(self, machine: Namespace, device: str, number: int, quality: Quality | None = None) -> str:
        """Returns the address, which ends in the number."""
        port = Port(machine, device, f"{self.prefix}.{number}", f"02:00:00:00:00:{number:02x}")
        socket = f"port{number}"
        if quality:
            link = Link(open_tap(machine, device), open_tap(self.switch, socket), quality, machine.name)
            self.links[machine.name] = link
            self.lab.forwarder.add(link)
        else:
            self.switch.ip(f"link add {socket} type veth peer name {device} netns {machine.system_name}")
        self.switch.ip(f"link set {socket} addrgenmode none", f"link set {socket} master switch up")
        # No IPv6 address, so that nothing depends on neighbour discovery.
        machine.ip(
            f"link set {device} address {port.mac} addrgenmode none",
            f"address add {port.address}/24 broadcast + dev {device}",
            f"link set {device} up",
        )
        for other in self.ports:
            port.learn(other)
            other.learn(port)
        self.ports.append(port)
        return port.address
