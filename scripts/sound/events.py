"""Effects for a level's events: switches, gates, keys and treasure. The tuned ones are in G."""

from . import voices
from .dsp import TRIANGLE, Signal, drop, echo, fade, glide, mix, noise, saturate, strike, tone
from .score import phrase


def _metal(pitch: float, decay: float) -> Signal:
    """A struck bar, whose partials are out of tune with each other."""
    partials = ((1, 1), (1.47, 0.7), (2.09, 0.55), (2.76, 0.45), (3.9, 0.25))
    rings = (
        (0, level, strike(tone(glide(5 * decay, pitch * ratio)), decay / ratio**0.5, 0.001))
        for ratio, level in partials
    )
    return mix(*rings, (0, 0.8, strike(noise(0.03, 1500, 6000, 120), 0.005, 0.001)))


def _thud(pitch: float, decay: float) -> Signal:
    body = strike(tone(drop(5 * decay, pitch * 2.2, pitch, 0.015), TRIANGLE), decay)
    return saturate(mix((0, 1, body), (0, 0.4, strike(noise(0.06, 300, 1200, 121), 0.014))), 1.6)


def switch() -> Signal:
    # The latch clicks, then the plate hits its stop.
    return mix((0, 0.25, _metal(900, 0.012)), (0.055, 1, _thud(150, 0.04)), (0.055, 0.25, _metal(420, 0.035)))


def key() -> Signal:
    # Keys on a ring, which the pickups' plain bells lack.
    shakes = ((0, 2500), (0.04, 2950), (0.095, 2700), (0.14, 3100))
    return mix(
        *((start, 0.3, _metal(pitch, 0.035)) for start, pitch in shakes),
        (0.08, 1, phrase(voices.bell, 0.07, "D6:1 B5:1 G6:4")),
    )


def gate() -> Signal:
    scrape = noise(0.55, 160, 900, 122) * (1 + 0.5 * tone(glide(0.55, 21, 32)))
    links = (
        (0.03 + n * 0.052, 0.2 - n % 2 * 0.07, _metal(1500 - 40 * n + n % 3 * 170, 0.018)) for n in range(9)
    )
    return mix(
        (0, 0.5, _thud(170, 0.025)), (0.01, 0.6, fade(scrape, 0.06, 0.1)), *links, (0.5, 1, _thud(85, 0.06))
    )


def sign() -> Signal:
    def chime(pitch: float) -> Signal:
        held = glide(0.5, pitch)
        return strike(tone(held) + 0.12 * tone(held * 2), 0.13, 0.012)

    return mix((0, 0.8, chime(783.99)), (0.13, 1, chime(987.77)))


def arrive() -> Signal:
    return mix(
        (0, 1, strike(tone(drop(0.22, 260, 105, 0.025), TRIANGLE), 0.055, 0.005)),
        (0.01, 0.5, strike(noise(0.3, 500, 1700, 123), 0.075, 0.025)),
        (0.04, 0.15, strike(noise(0.3, 1800, 4200, 124), 0.08, 0.04)),
    )


def clank() -> Signal:
    # A strap bursts, and its pieces fall.
    return mix(
        (0, 1, saturate(_metal(470, 0.09), 1.8)),
        (0, 0.5, _thud(140, 0.03)),
        (0.16, 0.16, _metal(830, 0.04)),
        (0.26, 0.1, _metal(1010, 0.035)),
    )


def gem() -> Signal:
    run = phrase(voices.bell, 0.035, "G6:1 B6:1 D7:1 A6:1 G7:2")
    return mix((0, 1, echo(run, 0.09, 0.3)), (0.02, 0.08, strike(noise(0.35, 6000, 10_000, 125), 0.1, 0.04)))
