"""A network namespace, which stands for one machine, router or switch."""

import ctypes
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from .report import Failure

CLONE_NEWNET = 0x40000000

# These services answer on Unix sockets, and would look names up from outside the namespace.
# The mounts are private to the process, as `ip netns exec` gives it a mount namespace.
HIDE_RESOLVERS = """
for folder in /run/nscd /run/systemd/resolve /run/avahi-daemon /run/dbus; do
    [ ! -d $folder ] || mount -t tmpfs none $folder || exit
done
exec "$@"
"""


def run(command: list[str], text: str = "") -> str:
    done = subprocess.run(command, input=text, text=True, capture_output=True, timeout=30, check=False)
    if done.returncode:
        raise Failure(f"`{' '.join(command)}` failed: {done.stderr.strip()}")
    return done.stdout


def enter(descriptor: int) -> None:
    # Python has os.setns only from 3.12.
    if ctypes.CDLL(None, use_errno=True).setns(descriptor, CLONE_NEWNET):
        raise OSError(ctypes.get_errno(), "cannot enter a network namespace")


class Namespace:
    def __init__(self, name: str) -> None:
        self.name = name
        self.system_name = f"blastmaze-{os.getpid()}-{name}"

    def create(self) -> None:
        run(["ip", "netns", "add", self.system_name])
        self.ip("link set lo up")

    def remove(self) -> None:
        subprocess.run(["ip", "netns", "delete", self.system_name], stderr=subprocess.DEVNULL, check=False)

    def ip(self, *commands: str) -> None:
        run(["ip", "-netns", self.system_name, "-batch", "-"], "\n".join(commands) + "\n")

    def nft(self, *arguments: str, rules: str = "") -> str:
        return run(self.command(["nft", *arguments]), rules)

    def command(self, command: list[str]) -> list[str]:
        return ["ip", "netns", "exec", self.system_name, "sh", "-c", HIDE_RESOLVERS, "sh", *command]

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Sockets and devices that this thread opens meanwhile belong to the namespace for good."""
        with open("/proc/thread-self/ns/net") as home, open(f"/run/netns/{self.system_name}") as there:
            try:
                enter(there.fileno())
                yield
            finally:
                enter(home.fileno())
