"""Bare icons for the HUD and menus, outlined heavily because they are shown small."""

from art.svg import INK

from .pen import GOLD, RED, STEEL, WHITE, box, cel, cord, fill, inked, line, oval, star


def solid(shape: str, colour: str, *detail: str) -> str:
    return cel(shape, colour, *detail, depth=10, outline=7)


def trophy() -> str:
    return (
        cord("M34 26H14Q12 60 42 62M94 26H114Q116 60 86 62", "#f5b32a", 7, 5.5)
        + inked("M56 74H72L76 100H52z", "#e89c28", 6)
        + solid("M30 10H98V40Q98 80 64 82Q30 80 30 40z", GOLD, line("M42 24V44", WHITE, 6))
        + fill(star(66, 43, 17, 8, 5), "#d9801f")
        + cel(box(33, 98, 62, 22, 5), "#9c5535", fill(box(50, 105, 28, 8, 2), GOLD), outline=7)
    )


def clock() -> str:
    return (
        inked(box(51, 8, 26, 16, 4), GOLD, 6)
        + solid(oval(64, 70, 50), "#ff5a47")
        + inked(oval(64, 70, 37), "#fffaf0", 4)
        + line("M64 38v3M96 70h-3M64 102v-3M32 70h3", "#8d86a8", 5)
        + line("M64 49V70L80 80", INK, 8)
    )


def gold_star() -> str:
    return solid(star(64, 69, 59, 30, 5), GOLD, line("M54 52L62 34", WHITE, 6))


def teams() -> list[str]:
    return [
        solid("M64 12L119 112H9z", "#ff5a47"),
        solid(oval(64, 64, 53), "#3fa2ff"),
        solid(box(15, 15, 98, 98, 9), "#ffd23c"),
        solid("M64 9L118 64L64 119L10 64z", "#4fd36b"),
    ]


def keyboard() -> str:
    keys = "".join(box(x, y, 17, 15, 3) for x in (20, 43, 66, 89) for y in (39, 59))
    return cel(
        box(8, 27, 112, 78, 12),
        "#eef2fc",
        fill(keys + box(34, 79, 58, 13, 3), "#494573"),
        outline=7,
    )


def gamepad() -> str:
    shape = "M38 28H90Q110 28 116 58L120 88Q120 106 104 104Q96 102 84 84H44Q32 102 24 104"
    shape += "Q8 106 8 88L12 58Q18 28 38 28z"
    return (
        cel(shape, "#eef2fc", outline=7)
        + line("M27 57H51M39 45V69", "#35305c", 10)
        + inked(oval(95, 50, 7.5), RED, 3)
        + inked(oval(81, 64, 7.5), "#3fa2ff", 3)
    )


def robot() -> str:
    return (
        cord("M64 36V18", STEEL, 4)
        + inked(oval(64, 16, 9), RED)
        + inked(box(8, 60, 112, 30, 7), "#ff9f2e", 6)
        + solid(box(20, 35, 88, 83, 18), STEEL)
        + fill(box(30, 51, 68, 32, 14), INK)
        + fill(oval(48, 67, 9) + oval(80, 67, 9), "#55f2ff")
        + line("M48 94v9M64 94v9M80 94v9", INK, 6)
    )


def skull(eyes: str = INK) -> str:
    shape = "M64 9C96 9 115 30 115 57Q115 82 94 90V108Q94 119 83 119H45Q34 119 34 108V90"
    shape += "Q13 82 13 57C13 30 32 9 64 9z"
    sockets = "M27 48L57 58Q58 77 42 77Q25 75 27 48zM101 48L71 58Q70 77 86 77Q103 75 101 48z"
    return (
        solid(shape, "#fbf7ee")
        + inked(sockets, INK, 3)
        + fill(oval(43, 65, 6) + oval(85, 65, 6), eyes)
        + inked("M64 78L71 91H57z", INK, 3)
        + line("M53 103V118M75 103V118", INK, 6)
    )
