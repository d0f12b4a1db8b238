"""The egg that every mount hatches from."""

from art.characters.draw import CREAM, SIDES, clipped, flat, line, moved, oval, place, solid

_TEAL = "#25b8ad"
_WHOLE = "M0,-102 C24,-102 42,-66 42,-40 C42,-12 24,0 0,0 C-24,0 -42,-12 -42,-40 C-42,-66 -24,-102 0,-102Z"
_CUP = "M42,-40 C42,-12 24,0 0,0 C-24,0 -42,-12 -42,-40 L-28,-30 L-15,-42 L0,-30 L15,-42 L28,-30Z"
_CAP = "M-27,0 C-20,-30 20,-30 27,0 L16,-5 L8,3 L0,-5 L-9,3 L-17,-5Z"
_SHARD = "M-11,6 Q-10,-10 9,-10 L5,-2 L12,4 L2,4 L-1,11Z"
_SPOTS = "".join(
    flat(oval(x, y, r, r), _TEAL)
    for x, y, r in ((-13, -80, 9), (26, -64, 10), (-29, -24, 11), (2, -42, 7), (17, -15, 10))
)


def _burst(figure: str) -> str:
    shard = solid(_SHARD, CREAM, flat(oval(-7, -6, 6, 6), _TEAL), depth=2)
    shards = (place(shard, x=x, y=y, turn=x * 2) for x, y in ((-36, -128), (40, -134)))
    half = "M0,0 C18,4 34,-8 34,-30 L23,-22 L17,-30 L12,-17 L2,-18 L6,-8Z"
    halves = (
        solid(moved(half, 44 * side, 0, side), CREAM, flat(oval(70 * side, -8, 8, 8), _TEAL), depth=3)
        for side in SIDES
    )
    return "".join([*shards, *halves, place(figure, y=-14)])


def hatching(head: str, figure: str) -> list[str]:
    crack = line("M-42,-52 L-27,-46 L-15,-60 L0,-52 L11,-66 L21,-54 M-15,-60 L-16,-68", 3.6)
    cap = solid(_CAP, CREAM, flat(oval(-9, -16, 8, 7), _TEAL), depth=3)
    return [
        solid(_WHOLE, CREAM, _SPOTS) + clipped(_WHOLE, crack),
        place(head, y=-58, size=0.8) + solid(_CUP, CREAM, _SPOTS) + place(cap, x=6, y=-84, turn=14),
        _burst(figure),
    ]
