"""The figures that several scenarios take from a game."""

from collections.abc import Iterator

from .game import Game, count, replays
from .process import Process
from .report import Figure, none, under


def agreement(game: Game) -> Iterator[Figure]:
    everyone = [game.host, *game.guests]
    yield none("desyncs", sum(count(process, "desyncs") for process in everyone))
    hosts = replays(game.host)
    if missing := [process.name for process in everyone if not replays(process).get("round-1.replay")]:
        yield Figure("replays", f"none from {', '.join(missing)}", "identical", False)
    elif different := [guest.name for guest in game.guests if replays(guest) != hosts]:
        yield Figure("replays", f"unlike the host's on {', '.join(different)}", "identical", False)
    else:
        yield Figure("replays", f"identical on {len(everyone)} machines", "identical")


def late_percent(guest: Process) -> float:
    """A guest that sent no inputs got none in on time."""
    inputs = count(guest, "inputs")
    return 100 * count(guest, "late_inputs") / inputs if inputs else 100


def smoothness(game: Game, guests: list[Process]) -> Iterator[Figure]:
    stalls = sum(count(process, "stalls") for process in [game.host, *guests])
    yield none(f"stalls of the host and {len(guests)} guests", stalls)
    yield under(f"late inputs of the worst of {len(guests)} guests", max(map(late_percent, guests)), 1, "%")


def reaction(game: Game, name: str, words: str, since: float, limit: float) -> Figure:
    """How long the host took to say the words."""
    if line := game.host.said(words, since):
        return under(f"from {name} to `{words}`", line.time - since, limit, " s")
    return Figure(f"from {name} to `{words}`", "never", f"under {limit} s", False)
