"""The land or sea round the arena. No mark touches a tile's edge, so any frame joins any other."""

from art.svg import INK, mix

from .pen import box, darker, fill, line, move, oval, star, twinkle
from .terrain import TILE

MEADOW = "#23603f"
SNOW = "#44528f"
DUNES = "#966a3e"
PLATING = "#302e4a"
SEA = "#1b5580"


def _frames(colour: str, *marks: str) -> list[str]:
    return [fill(TILE, colour) + mark for mark in marks]


def meadow() -> list[str]:
    shade, light = mix(MEADOW, "#0c3030", 0.35), mix(MEADOW, "#6bc45a", 0.2)
    blades = "M-12 0Q-12 -8 -17 -14Q-7 -11 -4 -4Q-4 -14 1 -21Q6 -12 5 -4Q10 -11 17 -13Q12 -7 12 0z"
    dark, pale = fill(blades, shade), fill(blades, light)
    clover = fill(oval(-5, 2, 5) + oval(5, 2, 5) + oval(0, -5, 5), light)
    daisy = line(star(0, 0, 4, 2, 5), "#5f9a7c", 3) + fill(oval(0, 0, 2), "#a9a850")
    return _frames(
        MEADOW,
        move(38, 50, dark) + move(94, 104, pale, scale=0.7),
        move(88, 40, pale) + move(104, 50, dark, scale=0.7) + move(30, 108, dark, scale=0.8),
        move(28, 30, clover) + move(46, 42, clover, scale=0.7) + move(76, 92, dark),
        move(60, 72, pale, scale=0.8) + move(24, 90, daisy) + move(100, 24, daisy, scale=0.8),
    )


def snow() -> list[str]:
    light = mix(SNOW, "#cfdff5", 0.13)
    drift = fill("M-34 0Q0 12 36 0Q0 -6 -34 0z", darker(SNOW, 0.16))
    drift += fill("M-34 0Q-14 -20 6 -9Q22 -14 36 0Q0 3 -34 0z", light)
    glint = fill(twinkle(0, 0, 7), "#92a6dc")
    tracks = "".join(oval(30 + n * 15, 96 - n * 11 + n % 2 * 11, 4, 3) for n in range(5))
    return _frames(
        SNOW,
        move(50, 44, drift) + fill(oval(100, 96, 3) + oval(30, 108, 2.5), light),
        move(80, 102, drift) + move(34, 36, glint),
        move(92, 30, drift, scale=0.6) + move(36, 82, drift, scale=0.7),
        fill(tracks, darker(SNOW, 0.16)) + move(104, 108, glint, scale=0.7),
    )


def dunes() -> list[str]:
    shade, light = darker(DUNES, 0.13), mix(DUNES, "#f3d28b", 0.16)
    crest = "M-48 6Q-22 2 -4 -13Q18 4 48 4"
    dune = fill(crest + "Q20 18 -12 12Q2 2 -4 -13Q-22 2 -48 6z", shade) + line(crest, light, 3.5)
    ripples = line("M-22 0q11 -7 22 -2t22 -3M-12 12q9 -5 18 -1t16 -2", light, 3)
    grit = fill(oval(0, 0, 5, 3) + oval(11, 6, 3, 2), shade)
    return _frames(
        DUNES,
        move(58, 42, dune) + move(92, 104, grit),
        move(40, 90, ripples) + move(90, 32, grit),
        move(80, 94, dune, scale=0.8) + move(24, 50, grit, scale=0.7),
        move(88, 36, ripples) + move(50, 108, grit, scale=0.8),
    )


def plating() -> list[str]:
    shade, light = mix(PLATING, INK, 0.5), mix(PLATING, "#9ea8bb", 0.1)
    # Staggered plates, which the eye does not take for the arena's grid.
    seams = box(0, 30, 128, 3) + box(0, 94, 128, 3) + box(30, 30, 3, 64)
    seams += box(94, 0, 3, 30) + box(94, 94, 3, 34)
    rivets = oval(42, 43, 3) + oval(42, 84, 3) + oval(84, 20, 3) + oval(84, 107, 3)
    plate = fill(box(0, 33, 128, 2) + box(0, 97, 128, 2) + rivets, light) + fill(seams, shade)
    slots = "".join(box(x, 50, 6, 28, 3) for x in range(60, 112, 12))
    return _frames(
        PLATING,
        plate,
        plate + line("M70 70l20 -12M82 74l14 -8M20 114l16 -4", light, 3),
        plate + move(1, 2, fill(slots, light)) + fill(slots, shade),
        plate + fill(oval(82, 66, 22, 10) + oval(98, 74, 13, 7) + oval(58, 78, 5, 3), shade, 0.7),
    )


def sea() -> list[str]:
    light = mix(SEA, "#7fdcff", 0.22)
    crest = "M-28 0Q-16 3 -9 -7Q0 4 10 -7Q17 3 28 0"
    wave = fill("M-30 4Q0 -6 30 4Q0 15 -30 4z", darker(SEA, 0.2)) + line(crest, light, 4)
    ripple = line("M-12 0h14M9 0h4", light, 3.5, 0.7)
    return _frames(
        SEA,
        move(44, 38, wave) + move(94, 98, ripple),
        move(84, 86, wave) + move(30, 24, ripple),
        move(38, 102, wave, scale=0.7) + move(92, 28, wave, scale=0.6),
        move(70, 58, ripple) + move(56, 70, ripple, scale=0.7),
    )
