"""Simultaneous perturbation, as chess engines are tuned: nudge every weight at random, play that against the
opposite nudges, and move a little towards the winner."""

import math
import random
from collections.abc import Iterator

from .arena import duel
from .weights import Weights, bot_with

# Weights move by factors, so these are logarithms: how far a nudge goes, and how far one net win moves it.
NUDGE = 0.45
STEP = 0.015
ROUNDS = 8


def tune(weights: Weights, difficulty: str, steps: int, seed: int) -> Iterator[Weights]:
    """Yields the weights after each step."""
    dice = random.Random(seed)
    for step in range(steps):
        signs = {name: dice.choice([-1, 1]) for name in weights}
        up, down = moved(weights, signs, NUDGE), moved(weights, signs, -NUDGE)
        with bot_with(difficulty, up) as bot, bot_with(difficulty, down) as rival:
            result = duel(["maze", "classic"][step % 2], bot, rival, ROUNDS, dice.getrandbits(48))
        # The steps shrink, so that the last ones settle.
        weights = moved(weights, signs, STEP * (1 - step / steps / 2) * (result.wins - result.losses))
        yield weights


def moved(weights: Weights, signs: dict[str, int], by: float) -> Weights:
    return {name: weight * math.exp(signs[name] * by) for name, weight in weights.items()}
