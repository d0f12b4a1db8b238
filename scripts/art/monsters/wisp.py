"""The wisp: a cold flame that floats. It is violet, so that it is never taken for a blast."""

from art.characters.draw import WHITE, contoured, flat, inked, line, moved, oval, place, solid, tube
from art.svg import INK

from .frame import Pose
from .parts import SMOKE, eyes, faded, pair, scatter, shadow, squashed

_FLAME = "#8a5cff"
_CORE = "#7ff3ff"
_EMBER = inked("M0,-10 Q2,-2 8,0 Q2,2 0,10 Q-2,2 -8,0 Q-2,-2 0,-10Z", _CORE, 2.6)


def _flame(pose: Pose) -> str:
    """Centred on the face. Three tongues lick out of step, and a tail trails below."""
    a, b = 6 * pose.swing, 6 * pose.heave
    drag = -12 if pose.facing == "right" else 0
    tail = -22 if pose.facing == "right" else -2 * a + b
    return (
        f"M{a + drag},{-62 + b / 2} C{18 + drag},-50 12,-38 20,-30 Q28,-34 {33 + b / 2 + drag / 3},{-48 + a} "
        f"C44,-26 42,-12 38,4 C34,24 16,26 {10 + tail / 3:.0f},34 Q{6 + tail / 2},42 {tail},46 "
        f"Q{-6 + tail / 3:.0f},36 -14,30 C-28,26 -38,16 -39,0 "
        f"C-42,-14 -36,-26 {-34 - b + drag / 2},{-44 - a} "
        f"Q-26,-32 -19,-29 C-20,-44 {-2 + drag},-46 {a + drag},{-62 + b / 2}Z"
    )


def _spirit(pose: Pose, dead: bool = False) -> str:
    shape = _flame(pose)
    shift = 8 if pose.facing == "right" else 0
    core = flat(moved(shape, shift, 2, 0.72, 0.64), _CORE) + flat(moved(shape, shift, 5, 0.42, 0.36), WHITE)
    claw = moved("M32,2 Q46,0 54,12 L47,12 L48,21 L42,16 L37,21 Q36,14 28,14Z", y=2 * pose.swing)
    colour = "#e05cff" if pose.alert else _FLAME
    arms = "" if shift else pair(claw, colour, depth=2)
    body = faded(0.74, contoured(arms + solid(shape, colour, core, depth=4)))
    if pose.facing == "up":
        return body
    # The face stays solid, so that it still shows in front of a crate.
    gape = 27 if pose.alert or dead else 21
    mouth = flat(
        f"M-13,10 L-7,14 L0,10 L7,14 L13,10 L9,{gape} L4,{gape - 3} L0,{gape + 1} L-4,{gape - 3} L-9,{gape}Z",
        INK,
    )
    face = eyes(14, -4, 10, alert=pose.alert, dead=dead) + mouth
    return body + place(squashed(face, wide=0.8 if shift else 1), x=2 * shift)


def figure(pose: Pose) -> str:
    rise = 9 * pose.step
    embers = place(_EMBER, x=49, y=-84 - rise, size=1 - rise / 50)
    embers += place(_EMBER, x=-50, y=-84 - (rise + 18) % 36, size=1 - (rise + 18) % 36 / 50)
    return shadow(28, 9) + embers + place(_spirit(pose), y=-55 + 4 * pose.heave + pose.swing)


def dying() -> list[str]:
    """It flares, and is snuffed like a candle."""
    curl = "M0,-40 C-18,-54 16,-64 2,-80 C-8,-90 -2,-100 8,-102"
    halo = oval(0, -58, 44, 44)
    return [
        shadow(28, 9) + place(_spirit(Pose(step=1, alert=True), True), y=-58, size=1.08),
        shadow(22, 8)
        + line(halo, 5, _CORE)
        + place(squashed(_spirit(Pose(step=3), True), wide=0.6, tall=0.8), y=-56)
        + scatter(_EMBER, -58, 44, 8),
        place(_spirit(Pose(), True), y=-50, size=0.36) + scatter(_EMBER, -60, 53, 8, 0.7, 22),
        faded(0.6, tube(curl, 5, SMOKE), place(_EMBER, y=-28, size=0.7)),
    ]
