"""The figures of docs/measurements.md for each difficulty."""

import statistics
from collections.abc import Iterator

from .arena import duel, play

SEED = 27182818
DIFFICULTIES = ["beginner", "easy", "normal", "hard", "expert"]


def table(level: str, rounds: int) -> Iterator[str]:
    """Lines of Markdown."""
    yield (
        f"| `{level}` | Beats the one below | Undecided | Median round | Own bomb | Drawn |\n"
        + "|---" * 6
        + "|"
    )
    for below, bot in zip([None, *DIFFICULTIES], DIFFICULTIES):
        report = play(level, [bot] * 4, rounds, SEED)
        own, deaths = (sum(seat[key] for seat in report["bots"]) for key in ["own_bomb_deaths", "deaths"])
        cells = [
            f"`{bot}`",
            f"{duel(level, bot, below, rounds, SEED).wins / rounds:.0%}" if below else "",
            f"{report['sudden_death_rounds'] / rounds:.0%}",
            f"{statistics.median(result['ticks'] for result in report['results']) / 60:.0f} s",
            f"{own / max(deaths, 1):.0%}",
            f"{report['draws'] / rounds:.0%}",
        ]
        yield f"| {' | '.join(cells)} |"
