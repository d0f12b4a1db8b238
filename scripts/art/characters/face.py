"""Eyes, mouths and cheeks for every mood, in coordinates centred on the head."""

from art.characters.draw import SIDES, WHITE, clipped, flat, inked, line, moved, oval, place, tube
from art.characters.pose import Mood, Pose
from art.svg import INK

THROAT = "#7a1c45"
TONGUE = "#ff7d94"

# Eyes drawn as a single stroke; positive x points away from the nose.
STROKE_EYES: dict[Mood, str] = {
    "blink": "M-7,2 Q0,8 7,2",
    "grin": "M-7,4 Q0,-9 7,4",
    "cheer": "M-7,3 Q0,-11 7,3",
    "wince": "M6,-6 L-6,1 L6,6",
    "out": "M-6.5,-6.5 L6.5,6.5 M6.5,-6.5 L-6.5,6.5",
}


def eye(mood: Mood, side: int, iris: str) -> str:
    if mood == "out":
        # Dark crosses would vanish into the soot.
        return tube(STROKE_EYES[mood], 5, WHITE)
    if mood in STROKE_EYES:
        return line(moved(STROKE_EYES[mood], sx=side), 4.4)
    if mood == "startled":
        return inked(oval(0, -1, 10.5, 13), WHITE) + flat(oval(0, -1, 3, 3.6), INK)
    if mood == "worried":
        white = moved("M-8,-11 L9,-5 C12,15 -13,16 -8,-11Z", sx=side)
        return inked(white, WHITE) + flat(oval(-side, 0, 4, 5), INK)
    return (
        flat(oval(0, 0, 7.8, 10.8), INK)
        + clipped(
            oval(0, 0, 5.4, 8.4), flat(oval(0, 4, 7, 6), iris), flat(oval(0, -1, 6, 5.6), INK)
        )
        + flat(oval(-2.1, -4.2, 3.1, 3.7), WHITE)
    )


def eye_spots(pose: Pose, gap: float) -> list[tuple[int, float]]:
    """Each eye's side and x. Facing right keeps both in view, crowded to the leading edge."""
    return [(-1, 4), (1, 25)] if pose.side else [(side, side * gap) for side in SIDES]


def eyes(pose: Pose, iris: str, y: float = 0, gap: float = 17, brow: str = "") -> str:
    """`brow` is a stroke over the right eye that gives a resting face its attitude."""
    parts = []
    for side, x in eye_spots(pose, gap):
        trim = line(moved(brow, sx=side), 3.8) if brow and pose.mood == "calm" else ""
        size = 0.86 if pose.side and side == 1 else 1
        parts.append(place(eye(pose.mood, side, iris), trim, x=x, y=y, size=size))
    return "".join(parts)


def cheeks(pose: Pose, y: float, gap: float = 28, colour: str = "#ff9ab5") -> str:
    spots = (-8,) if pose.side else (-gap, gap)
    return "".join(flat(oval(x, y, 6.5, 4.4), colour) for x in spots)


def open_mouth(path: str, tongue_y: float) -> str:
    tongue = clipped(path, flat(oval(0, tongue_y, 7, 5), TONGUE))
    return flat(path, THROAT) + tongue + line(path, 3)


def mouth(pose: Pose, x: float, y: float, resting: str = "", wide: float = 1) -> str:
    """`resting` replaces the plain smile with a character's own."""
    match pose.mood:
        case "calm" | "blink":
            shape = resting or line(moved("M-6,0 Q0,7 6,0", sx=wide))
        case "startled":
            shape = open_mouth(oval(0, 5, 5.5 * wide, 7), 12)
        case "out":
            tongue = inked("M0,2 L0,8 C0,14 9,14 9,8 L9,1Z", TONGUE, 2.5)
            shape = tongue + line(moved("M-9,3 Q0,-1 10,1", sx=wide))
        case "worried":
            shape = line(moved("M-9,5 Q-6,-1 -3,3 Q0,7 3,3 Q6,-1 9,5", sx=wide))
        case "wince":
            shape = open_mouth(moved("M-9,10 C-9,-4 9,-4 9,10 Q0,8 -9,10Z", sx=wide), 11)
        case "grin":
            shape = inked(moved("M-12,-1 Q0,2 12,-1 C9,13 -9,13 -12,-1Z", sx=wide), WHITE)
        case "cheer":
            shape = open_mouth(moved("M-10,-1 Q0,1 10,-1 C10,17 -10,17 -10,-1Z", sx=wide), 12)
    return place(shape, x=x, y=y)
