"""Draws the Windows and macOS icons from blastmaze.svg. It needs rsvg-convert and optipng."""

import struct
import subprocess
import tempfile
from pathlib import Path

SVG = Path(__file__).with_name("blastmaze.svg")
WINDOWS_SIZES = [16, 24, 32, 48, 64, 256]
MACOS_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(size: int) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "icon.png")
        subprocess.run(["rsvg-convert", f"--width={size}", f"--output={path}", SVG], check=True)
        # Without -nx it may use a palette, and Windows wants RGBA.
        subprocess.run(["optipng", "-quiet", "-nx", path], check=True)
        return path.read_bytes()


def ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(WINDOWS_SIZES)), b""
    for size in WINDOWS_SIZES:
        picture, side = png(size), size % 256
        offset = 6 + 16 * len(WINDOWS_SIZES) + len(pictures)
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack(">I", 8 + len(body)) + body


def icns() -> bytes:
    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in MACOS_SIZES.items()))


if __name__ == "__main__":
    SVG.with_suffix(".ico").write_bytes(ico())
    SVG.with_suffix(".icns").write_bytes(icns())
