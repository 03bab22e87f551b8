"""Render the app icons and the link preview in static/art/ from the SVGs there.

Run `python scripts/render_icons.py` after changing the art, and commit the PNGs.
"""

import base64
import math
import shutil
import struct
import sys
import zlib
from collections import Counter
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

ART = Path(__file__).resolve().parent.parent / "static" / "art"
ICON_SIZES = (180, 192, 512)
FELT = "#17705a"  # The background of icon.svg, which the app icons extend to their edges.

# Decodes a screenshot in the browser, which saves depending on an imaging library.
READ_PIXELS = """async (png) => {
    const image = new Image();
    image.src = `data:image/png;base64,${png}`;
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const { data } = context.getImageData(0, 0, image.width, image.height);
    return Array.from(data, (byte) => byte.toString(16).padStart(2, "0")).join("");
}"""


def place(symbol: str, x: int, y: int, width: int, height: int, turn: int = 0) -> str:
    """Draw a symbol centred on (x, y), turned clockwise by `turn` degrees."""
    return (
        f'<use href="#{symbol}" x="{-width / 2}" y="{-height / 2}" width="{width}" '
        f'height="{height}" transform="translate({x} {y}) rotate({turn})"/>'
    )


def app_icon() -> str:
    """The favicon on full-bleed felt, shrunk into the maskable safe zone (radius 40%)."""
    favicon = (ART / "icon.svg").read_text(encoding="utf-8")
    return (
        f'<svg viewBox="0 0 100 100"><rect width="100" height="100" fill="{FELT}"/>'
        f'<g transform="translate(12 12) scale(.76)">{favicon}</g></svg>'
    )


def preview() -> str:
    """The name above two tied cards, with players looking on."""
    players = (
        ("person-0", "#fde3ce", 150, 150, -8),
        ("person-2", "#d8edd4", 130, 350, 6),
        ("person-4", "#e6dcf7", 250, 520, -5),
        ("person-5", "#faeeca", 1050, 150, 8),
        ("person-3", "#fcdfec", 1070, 350, -6),
        ("computer-1", "#d1e6fa", 950, 520, 5),
    )
    parts = [
        f'<rect width="1200" height="630" fill="{FELT}"/>',
        '<circle cx="600" cy="330" r="390" fill="#1d8168"/>',
        place("wordmark", 600, 135, 570, 209),
        place("card-KS", 470, 425, 220, 308, -8),
        place("card-KH", 730, 425, 220, 308, 8),
    ]
    for symbol, tint, x, y, turn in players:
        parts.append(f'<circle cx="{x}" cy="{y}" r="82" fill="{tint}"/>')
        parts.append(place(symbol, x, y, 150, 150, turn))
    sprites = "".join(
        (ART / name).read_text(encoding="utf-8") for name in ("cards.svg", "pictures.svg")
    )
    return f'<svg viewBox="0 0 1200 630"><defs>{sprites}</defs>{"".join(parts)}</svg>'


def palette_png(rgba: bytes, width: int, height: int) -> bytes:
    """Encode opaque pixels as a 256-colour PNG, which for flat art is far smaller."""
    pixels = [rgba[start : start + 3] for start in range(0, len(rgba), 4)]
    colours = [colour for colour, _ in Counter(pixels).most_common()]
    # The commonest colours are the flat fills. The rest are edges, so spread those out.
    palette = colours[:64]
    for colour in colours[64:]:
        if len(palette) < 256 and all(math.dist(colour, kept) > 16 for kept in palette):
            palette.append(colour)
    index = {colour: nearest(colour, palette) for colour in colours}
    rows = b"".join(
        b"\0" + bytes(index[pixel] for pixel in pixels[start : start + width])
        for start in range(0, len(pixels), width)
    )
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0))
        + chunk(b"PLTE", b"".join(palette))
        + chunk(b"IDAT", zlib.compress(rows, 9))
        + chunk(b"IEND", b"")
    )


def nearest(colour: bytes, palette: list[bytes]) -> int:
    return min(range(len(palette)), key=lambda entry: math.dist(colour, palette[entry]))


def chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def render(page: Page, svg: str, name: str, width: int, height: int) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f'<body style="margin: 0">{svg}</body>')
    screenshot = base64.b64encode(page.screenshot()).decode()
    rgba = bytes.fromhex(page.evaluate(READ_PIXELS, screenshot))
    size = (ART / name).write_bytes(palette_png(rgba, width, height))
    sys.stdout.write(f"{name}: {size:,} bytes\n")


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page()
        for size in ICON_SIZES:
            render(page, app_icon(), f"icon-{size}.png", size, size)
        render(page, preview(), "preview.png", 1200, 630)
        browser.close()


if __name__ == "__main__":
    main()
