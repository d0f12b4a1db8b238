"""Bad links: frames carried between tap devices, late or never. Not every kernel has netem."""

import fcntl
import heapq
import itertools
import os
import random
import select
import struct
import threading
import time
from contextlib import suppress
from typing import NamedTuple

from .namespace import Namespace

TUNSETIFF, IFF_TAP, IFF_NO_PI = 0x400454CA, 0x2, 0x1000
ETHERNET_HEADER = 14
IP_TYPES = (b"\x08\x00", b"\x86\xdd")


class Quality(NamedTuple):
    """The jitter is the most that a frame is early or late. It and the loss apply to each direction."""

    round_trip_ms: float
    jitter_ms: float = 0
    loss: float = 0


def open_tap(namespace: Namespace, device: str) -> int:
    with namespace.entered():
        tap = os.open("/dev/net/tun", os.O_RDWR | os.O_NONBLOCK)
    fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH22x", device.encode(), IFF_TAP | IFF_NO_PI))
    return tap


class Direction:
    def __init__(self, source: int, sink: int, quality: Quality, seed: str) -> None:
        self.source, self.sink, self.quality = source, sink, quality
        self.dice = random.Random(seed)
        self.is_cut = False
        self.ip_bytes = 0

    def take(self, frame: bytes) -> float | None:
        """The seconds until the frame arrives, if it does. Lost frames count, as they were sent."""
        if frame[12:ETHERNET_HEADER] in IP_TYPES:
            self.ip_bytes += len(frame) - ETHERNET_HEADER
        round_trip, jitter, loss = self.quality
        if self.is_cut or self.dice.random() < loss:
            return None
        return (round_trip / 2 + self.dice.uniform(-jitter, jitter)) / 1000

    def deliver(self, frame: bytes) -> None:
        if not self.is_cut:
            # A tap refuses frames until it is up.
            with suppress(OSError):
                os.write(self.sink, frame)


class Link:
    def __init__(self, machine_tap: int, switch_tap: int, quality: Quality, seed: str) -> None:
        self.up = Direction(machine_tap, switch_tap, quality, f"{seed} up")
        self.down = Direction(switch_tap, machine_tap, quality, f"{seed} down")

    def cut(self) -> float:
        """Loses the frames on their way too. Returns the time."""
        self.up.is_cut = self.down.is_cut = True
        return time.monotonic()

    def mend(self) -> float:
        self.up.is_cut = self.down.is_cut = False
        return time.monotonic()


class Forwarder:
    """One thread that carries the frames of every link."""

    def __init__(self) -> None:
        self.directions: list[Direction] = []
        self.due: list[tuple[float, int, Direction, bytes]] = []
        self.order = itertools.count()
        # Busy processors make a link worse than was asked for, and this shows by how much.
        self.worst_lag = 0.0
        self.stopping = False
        self.thread = threading.Thread(target=self.run, daemon=True)
        self.thread.start()

    def add(self, link: Link) -> None:
        self.directions += [link.up, link.down]

    def stop(self) -> None:
        self.stopping = True
        self.thread.join()
        for direction in self.directions:
            os.close(direction.source)

    def run(self) -> None:
        while not self.stopping:
            sources = {direction.source: direction for direction in self.directions}
            wait = min(max(self.due[0][0] - time.monotonic(), 0), 0.05) if self.due else 0.05
            for source in select.select(list(sources), [], [], wait)[0]:
                self.receive(sources[source])
            while self.due and (lag := time.monotonic() - self.due[0][0]) >= 0:
                _, _, direction, frame = heapq.heappop(self.due)
                direction.deliver(frame)
                self.worst_lag = max(self.worst_lag, lag)

    def receive(self, direction: Direction) -> None:
        with suppress(BlockingIOError):
            frame = os.read(direction.source, 65536)
            if (delay := direction.take(frame)) is not None:
                heapq.heappush(self.due, (time.monotonic() + delay, next(self.order), direction, frame))
