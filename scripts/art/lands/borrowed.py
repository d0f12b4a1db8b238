"""The themes' own scenery, so that a land looks like its stages."""

import re

from art.sheet import Sprites
from art.svg import INK
from art.world.pen import move


def props(scenery: Sprites, ground: str) -> list[str]:
    """Beside a stage they fade towards its dark `ground`, which would look dull on the sunlit map."""

    def unmuted(colour: re.Match[str]) -> str:
        channels = zip(bytes.fromhex(colour[0][1:]), bytes.fromhex(ground[1:]))
        return "#" + bytes(min(255, max(0, round(a + (a - b) / 4))) for a, b in channels).hex()

    return [_footed(re.sub(f'(?<=")(?!{INK})#[0-9a-f]{{6}}', unmuted, prop)) for prop in scenery["prop"]]


def lively(scenery: Sprites, frame: int) -> str:
    return _footed(scenery["lively"][frame])


def _footed(cell: str) -> str:
    # Glows would band in a small palette.
    flat = re.sub(r'<path [^>]*fill="url[^>]*></path>', "", cell)
    return move(-64, -170, flat.replace(f'{INK}" fill-opacity="0.3"', f'{INK}" fill-opacity="0.15"'))
