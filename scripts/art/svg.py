"""SVG elements as strings, and rendering them to pictures."""

import subprocess
from pathlib import Path

SPRITES = Path(__file__).resolve().parents[2] / "assets" / "sprites"
INK = "#1f1633"


def tag(name: str, *children: str, **attributes: str | float) -> str:
    """One element. Underscores in attribute names become hyphens."""
    pairs = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else round(value, 2)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{pairs}>{''.join(children)}</{name}>"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` of the way to `other`; both are #rrggbb."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def render(name: str, width: int, height: int, body: str) -> str:
    """Writes assets/sprites/NAME.png, and returns the SVG that it was drawn from."""
    document = tag(
        "svg",
        body,
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        stroke_linejoin="round",
        stroke_linecap="round",
    )
    (SPRITES / name).parent.mkdir(parents=True, exist_ok=True)
    command = ["rsvg-convert", "--output", str(SPRITES / f"{name}.png")]
    subprocess.run(command, input=document.encode(), check=True)
    return document
