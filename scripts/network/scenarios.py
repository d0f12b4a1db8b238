"""The networks that the game is played on, and its targets on each."""

from collections.abc import Callable, Iterator

from . import relay, strays
from .figures import agreement, late_percent, reaction, smoothness
from .game import Game, count
from .lab import Lab
from .link import Quality
from .nat import machine_behind_router
from .report import Figure, at_most, under
from .segment import Segment

LAN = "192.168.77"
# Reserved for documentation.
INTERNET = "198.51.100"


def game_over_links(lab: Lab, links: dict[str, Quality], seconds: int, bot: str) -> tuple[Game, Segment]:
    """Each guest has a bad link of its own, and the host a perfect one."""
    segment = Segment(lab, "switch", LAN)
    host = segment.machine("host")
    guests = [segment.machine(name, quality) for name, quality in links.items()]
    game = Game(lab, host, len(guests), seconds)
    for guest in guests:
        game.join(guest, bot)
    return game, segment


def lan(lab: Lab) -> Iterator[Figure]:
    """3 guests on a perfect network, one of which finds the room by itself"""
    segment = Segment(lab, "switch", LAN)
    machines = [segment.machine(name) for name in ["host", "seeker", "guest1", "guest2"]]
    for machine in machines:
        strays.watch(machine, segment.subnet)
    game = Game(lab, machines[0], guests=3, seconds=30)
    seeker = game.join(machines[1], invitation="nearby")
    yield under(
        "from launch to `found a room`", lab.hear(seeker, "found a room", 30) - seeker.launched, 2, " s"
    )
    for machine in machines[2:]:
        game.join(machine)
    game.finish()
    yield from map(strays.figure, machines)
    yield from agreement(game)


def lossy(lab: Lab) -> Iterator[Figure]:
    """8 guests at 200 ms, with 20 ms of jitter and 15% loss each way"""
    qualities = {f"guest{number}": Quality(200, 20, 0.15) for number in range(1, 9)}
    game, segment = game_over_links(lab, qualities, 60, "normal")
    links = segment.links.values()
    began = game.begins()
    for link in links:
        link.up.ip_bytes = link.down.ip_bytes = 0
    seconds = game.is_over() - began
    up, down = max(link.up.ip_bytes for link in links), max(link.down.ip_bytes for link in links)
    yield at_most("the busiest guest's traffic up", up / 1024 / seconds, 8, " KiB/s")
    yield at_most("the busiest guest's traffic down", down / 1024 / seconds, 16, " KiB/s")
    game.finish()
    yield from smoothness(game, game.guests)
    yield from agreement(game)


def straggler(lab: Lab) -> Iterator[Figure]:
    """3 guests at 50 ms, one at 500 ms, and one at 50 ms that is cut off for 5 s"""
    qualities = {f"guest{number}": Quality(50) for number in range(1, 4)}
    game, segment = game_over_links(lab, qualities | {"slow": Quality(500), "cut": Quality(50)}, 30, "normal")
    game.play_until(12)
    cut = segment.links["cut"].cut()
    game.play_until(17)
    segment.links["cut"].mend()
    yield reaction(game, "the cut", "A bot plays for", cut, 1)
    game.finish()
    yield from smoothness(game, game.guests[:3])
    for guest in game.guests[3:]:
        measured = f"{count(guest, 'stalls')} stalls, {late_percent(guest):.2f}% of inputs late"
        yield Figure(f"the {guest.name} guest", measured)
    yield from agreement(game)


def late_return(lab: Lab) -> Iterator[Figure]:
    """2 guests at 100 ms, one of which is cut off from 165 s to 180 s of the round"""
    game, segment = game_over_links(lab, {"guest": Quality(100), "cut": Quality(100)}, 200, "idle")
    game.play_until(165)
    segment.links["cut"].cut()
    game.play_until(180)
    mended = segment.links["cut"].mend()
    game.is_over()
    yield reaction(game, "the mending", "plays again", mended, 2)
    game.finish()
    yield from agreement(game)


def nat(lab: Lab) -> Iterator[Figure]:
    """the host and a guest each behind a NAT router, with a relay between them"""
    internet = Segment(lab, "internet", INTERNET)
    host, guest = machine_behind_router(internet, "host", 2), machine_behind_router(internet, "guest", 3)
    game = Game(lab, host, guests=1, seconds=20, relay=relay.start(internet, 4))
    launched = game.join(guest).launched
    yield Figure("from the guest's launch to the round", f"{game.begins() - launched:.2f} s")
    game.finish()
    yield from agreement(game)


ALL: dict[str, Callable[[Lab], Iterator[Figure]]] = {
    "lan": lan,
    "lossy": lossy,
    "straggler": straggler,
    "return": late_return,
    "nat": nat,
}
