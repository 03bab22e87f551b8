"""Render the app icons and the link preview in static/art/ from the SVGs there.

Run `python -m scripts.render_icons` after changing the art, and commit the PNGs.
"""

from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from tests.chromium import launch

ART = Path(__file__).resolve().parent.parent / "static" / "art"
ICON_SIZES = (180, 192, 512)
FELT = "#17705a"  # The background of icon.svg, which the app icons extend to their edges.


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


def name_and_kings() -> list[str]:
    return [
        place("wordmark", 600, 135, 570, 209),
        place("card-KS", 470, 425, 220, 308, -8),
        place("letter-K-black", 470, 425, 220, 308, -8),
        place("card-KH", 730, 425, 220, 308, 8),
        place("letter-K-red", 730, 425, 220, 308, 8),
    ]


def sevens() -> list[str]:
    """With no letter, they suit any language."""
    return [place("card-7S", 440, 280, 280, 392, -8), place("card-7H", 760, 280, 280, 392, 8)]


def preview(tie: list[str]) -> str:
    """Two tied cards, with players looking on."""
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
        *tie,
    ]
    for symbol, tint, x, y, turn in players:
        parts.append(f'<circle cx="{x}" cy="{y}" r="82" fill="{tint}"/>')
        parts.append(place(symbol, x, y, 150, 150, turn))
    sprites = "".join(
        (ART / name).read_text(encoding="utf-8") for name in ("cards.svg", "pictures.svg")
    )
    return f'<svg viewBox="0 0 1200 630"><defs>{sprites}</defs>{"".join(parts)}</svg>'


def render(page: Page, svg: str, name: str, width: int, height: int) -> None:
    page.set_viewport_size({"width": width, "height": height})
    page.set_content(f'<body style="margin: 0">{svg}</body>')
    page.screenshot(path=ART / name)


def main() -> None:
    with sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page()
        for size in ICON_SIZES:
            render(page, app_icon(), f"icon-{size}.png", size, size)
        render(page, preview(name_and_kings()), "preview.png", 1200, 630)
        render(page, preview(sevens()), "preview-wordless.png", 1200, 630)
        browser.close()


if __name__ == "__main__":
    main()
