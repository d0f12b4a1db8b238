"""What each weight is worth: a bot without it, set against one with it, where it should matter."""

from collections.abc import Callable, Iterator
from functools import cache

from .arena import duel, play
from .weights import Weights, bot_with

SEED = 31415926
# Limits and half-lives are switched off by being large. Any other weight is switched off by 0.
OFF = {
    "half_worth": 60000.0,
    "walls_slack": 60000.0,
    "most_eager": 60000.0,
    "stake": 60000.0,
    "nerve": 60000.0,
}
# Copies that never change, so that a trial stays the same when a stage is reworked.
FIRST_STAGES = "tests/golden/levels/adventure"

# A trial gives a figure for a bot with some weights changed, in so many rounds.
Trial = Callable[[tuple[str, ...], int], str]


def without(names: tuple[str, ...]) -> Weights:
    return {name: OFF.get(name, 0.0) for name in names}


def duels(level: str, difficulty: str, side: int = 1) -> Trial:
    def trial(names: tuple[str, ...], rounds: int) -> str:
        if not names:
            return "50%"
        with bot_with(difficulty, without(names)) as bot:
            return f"{duel(level, bot, difficulty, rounds, SEED, side).share():.0%}"

    return trial


def finishing(level: str, *rivals: str) -> Trial:
    @cache
    def trial(names: tuple[str, ...], rounds: int) -> str:
        with bot_with("normal", without(names)) as bot:
            report = play(level, [bot, *rivals], max(rounds // 10, 1), SEED)
        return f"{report['bots'][0]['wins'] / report['rounds']:.0%} in {report['ticks'] / report['rounds'] / 60:.0f} s"

    return trial


@cache
def pace(names: tuple[str, ...], rounds: int) -> str:
    with bot_with("normal", without(names)) as bot:
        report = play("maze", [bot] * 4, rounds // 2, SEED)
    return f"{1 - report['sudden_death_rounds'] / report['rounds']:.0%}"


@cache
def early_deaths(names: tuple[str, ...], rounds: int) -> str:
    with bot_with("normal", without(names)) as bot:
        results = play("crowd", [bot] * 8, rounds // 4, SEED)["results"]
    early = [result for result in results if any(death["tick"] < 600 for death in result["deaths"])]
    return f"{len(early) / len(results):.0%}"


LEVELS = "scripts/tuning/levels"
TRIALS: dict[str, tuple[Trial, str]] = {
    "`hard` wins duels": (duels("maze", "hard"), ""),
    "`expert` wins duels": (
        duels("maze", "expert"),
        "trapped peril mean_risk squeeze dead_end stake head_start",
    ),
    "`hard` wins on `bubbles`": (duels("bubbles", "hard", 2), "rescue pop teammate_reaction"),
    "`hard` wins with remotes": (duels(f"{LEVELS}/remotes.toml", "hard"), "detonate remote detour"),
    "`hard` wins at knock-outs": (duels(f"{LEVELS}/knockouts.toml", "hard"), "chase"),
    "`hard` wins at paint": (duels(f"{LEVELS}/paint.toml", "hard"), "paint"),
    "`hard` wins the crown": (duels(f"{LEVELS}/crown.toml", "hard"), "crown usurp dethrone evade"),
    "`hard` wins on munchers": (duels(f"{LEVELS}/munchers.toml", "hard"), "munch"),
    "`normal` holds out alone": (finishing(f"{LEVELS}/holdout.toml"), "keep_clear"),
    "Four `normal` finish before the walls": (pace, "hunt warm_up impatience most_eager crowding variety"),
    "`normal` beats `idle`": (finishing("maze", "idle"), "sitting_target"),
    "`normal` digs through belts": (
        finishing(f"{LEVELS}/belt.toml"),
        "held_bomb_share hold exit",
    ),
    "`normal` clears a large maze": (finishing(f"{LEVELS}/crates.toml"), "crates"),
    "`normal` finishes `cabbage-patch`": (
        finishing(f"{FIRST_STAGES}/cabbage-patch.toml"),
        "stalk head_off catch",
    ),
    "`normal` finishes `low-tide`": (finishing(f"{FIRST_STAGES}/low-tide.toml"), "nerve"),
    "Someone on `crowd` is out within 10 s": (early_deaths, "truce"),
    "`normal` finishes `garden-gates`": (finishing(f"{FIRST_STAGES}/garden-gates.toml"), "crate_steps"),
}


def table(names: list[str], rounds: int) -> Iterator[str]:
    """Lines of Markdown. A weight that no trial names gets the first."""
    yield "| Weight | Trial | With it | Without |\n|---|---|---|---|"
    for name in names:
        title = next((title for title, (_, its) in TRIALS.items() if name in its.split()), next(iter(TRIALS)))
        trial, _ = TRIALS[title]
        yield f"| `{name}` | {title} | {trial((), rounds)} | {trial((name,), rounds)} |"


def decided_by_duels(names: list[str]) -> list[str]:
    """Duels of `hard` say nothing of the rest, which would only wander."""
    others = " ".join(its for _, its in TRIALS.values()).split()
    return [name for name in names if name not in others]
