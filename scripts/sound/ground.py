"""Effects for the maze's own features: ice, belts, warps, pits and barrels."""

from .dsp import (
    PULSE,
    TRIANGLE,
    Signal,
    drop,
    echo,
    fade,
    glide,
    mix,
    noise,
    saturate,
    strike,
    tone,
    wobble,
)


def _splinter(pitch: float, seed: int) -> Signal:
    """A snap, and the dry, inharmonic ring of a wooden stave."""
    snap = mix(
        (0, 1, strike(noise(0.06, pitch * 1.5, pitch * 5, seed), 0.011, 0.001)),
        (0, 0.7, strike(tone(glide(0.09, pitch)), 0.02, 0.001)),
        (0, 0.35, strike(tone(glide(0.06, pitch * 2.76)), 0.012, 0.001)),
    )
    return saturate(snap, 1.5)


def skid() -> Signal:
    # Mostly hiss: a clear squeak would grate when heard this often.
    squeak = tone(wobble(glide(0.22, 2100, 1850, 1700), 38, 0.012))
    return mix(
        (0, 1, strike(noise(0.28, 2800, 5500, 30), 0.13, 0.03)),
        (0.01, 0.25, strike(squeak, 0.1, 0.03)),
    )


def belt() -> Signal:
    motor = fade(tone(glide(0.25, 95, 140, 150), PULSE, 600), 0.04, 0.1)
    pawl = mix(
        (0, 1, strike(noise(0.025, 900, 2400, 31), 0.005, 0.001)),
        (0, 0.5, strike(tone(glide(0.025, 820)), 0.006, 0.001)),
    )
    teeth = (1, 0.7, 0.9, 0.6, 0.55, 0.3)
    return mix((0, 0.3, motor), *((n * 0.038, level, pawl) for n, level in enumerate(teeth)))


def warp() -> Signal:
    # Two voices a fifth apart, fluttering at different speeds so that they shimmer.
    rise = glide(0.26, 300, 700, 2200)
    beam = tone(wobble(rise, 42, 0.1), TRIANGLE) + 0.5 * tone(wobble(rise * 1.5, 31, 0.06))
    return echo(fade(beam, 0.015, 0.12), 0.065, 0.35)


def plunge() -> Signal:
    # A pure, steady whistle, so it is not mistaken for the warbling fall of a death.
    whistle = strike(tone(glide(0.36, 1900, 1350, 650)), 0.35, 0.015)
    plop = mix(
        (0, 1, strike(tone(glide(0.09, 190, 520), TRIANGLE), 0.03)),
        (0, 0.5, strike(tone(drop(0.12, 170, 80, 0.02)), 0.035)),
    )
    return mix((0, 0.5, whistle), (0.38, 1, echo(plop, 0.045, 0.2)))


def barrel() -> Signal:
    # A blast plays too and supplies the crack. The boom comes just after it, so that their
    # peaks do not add, and the splinters land as it dies down.
    boom = mix(
        (0, 1.5, strike(tone(drop(0.85, 120, 36, 0.08), TRIANGLE), 0.27, 0.01)),
        (0, 1.5, strike(noise(1.05, 45, 240, 32), 0.32, 0.02)),
        (0, 0.6, strike(noise(0.5, 200, 800, 33), 0.13, 0.01)),
    )
    starts = (0.15, 0.19, 0.25, 0.29, 0.36, 0.42, 0.51, 0.62)
    pitches = (940, 620, 1150, 760, 540, 880, 1280, 1020)
    return mix(
        # Leading silence is trimmed from the file, so this faint snap holds the rest back.
        (0, 0.15, _splinter(480, 42)),
        (0.2, 0.7, saturate(boom, 2.6)),
        *((start, 1 - start, _splinter(pitches[n], 34 + n)) for n, start in enumerate(starts)),
    )
