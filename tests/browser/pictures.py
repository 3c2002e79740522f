"""Draws the icons, the link preview and the README's picture.

python -m tests.browser.pictures SITE
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from comet.views import art
from tests.browser.driving import FLAGS, Reader, require_browser, serving, settled
from tests.support import ROOT

STATIC = ROOT / "book" / "_static"
SKY = (
    "var(--cm-stars), radial-gradient(70% 90% at {}, var(--cm-dusk), transparent), var(--cm-night)"
)
FAN = ("QH", "9D", "KS")
FIRST_HAND = ("5D", "pass", "7D", "pass", "6S", "9D")


def draw(page, markup, width, height, name):
    """In place of a page's body, so with the site's fonts and colours."""
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("markup => (document.body.innerHTML = markup)", markup)
    page.screenshot(path=STATIC / name, quality=85 if name.endswith(".jpg") else None)


def icon():
    """The logo keeps inside the circle that a home screen may cut out."""
    logo = (STATIC / "logo.svg").read_text(encoding="utf-8")
    return f"""<style>svg {{ width: 58vw; height: 58vw; margin: 20vw 0 0 22vw }}</style>
        <div style="height: 100vh; background: var(--cm-night)">{logo}</div>"""


def preview():
    cards = "".join(
        f'<div style="rotate: {turn * 21}deg; z-index: {5 if card == "9D" else 0};'
        f' top: {130 if card == "9D" else 150}px">{art.card(card)}</div>'
        for turn, card in enumerate(FAN, -1)
    )
    return f"""<style>
        main {{ height: 100vh; padding: 130px 70px; color: var(--cm-starlight); overflow: hidden;
            position: relative; background: {SKY.format("75% 60%")} }}
        main div {{ position: absolute; left: 725px; transform-origin: 50% 170%;
            filter: drop-shadow(0 6px 14px #0009) }}
        main svg {{ width: 220px; height: 308px }}
        h1 {{ margin: 0; font-size: 130px; color: var(--cm-gold) }}
        p {{ width: 380px; margin: 12px 0; font: 600 42px/1.15 var(--cm-display) }}
        p + p {{ margin-top: 28px; font: 30px var(--cm-body); color: var(--cm-haze) }}
        </style>{art.definitions(FAN)}<main><h1>Comet</h1>
        <p>An old French card game, with one wild card</p>
        <p>Learn it by playing it.</p>{cards}</main>"""


def first_hand(page, folder):
    """A frame for each turn of the reader's, and a longer one for the result."""
    for number, move in enumerate((*FIRST_HAND, None)):
        ready = f"[data-move='{move}']:not([aria-disabled])" if move else "[data-state=over]"
        page.wait_for_selector(ready)
        page.wait_for_selector(".cm-flowing", state="detached")
        page.mouse.move(0, 0)
        settled(page).screenshot(path=folder / f"{number}.png")
        if move:
            page.wait_for_timeout(700)  # or it counts as a double tap
            page.click(ready)
    *turns, result = sorted(folder.glob("*.png"))
    frames = ["-delay", "170", *turns, "-delay", "400", result]
    options = ["+dither", "-layers", "Optimize", ROOT / "docs" / "first-hand.gif"]
    subprocess.run(["convert", *frames, *options], check=True)


def main(site):
    with serving(site) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=require_browser(), args=FLAGS)
        page = Reader(browser, server.url).open("credits")
        page.wait_for_selector("html:not([data-arriving])")
        for size in (192, 512):
            draw(page, icon(), size, size, f"icon-{size}.png")
        draw(page, preview(), 1200, 630, "preview.jpg")
        screen = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 1.5}
        with tempfile.TemporaryDirectory() as folder:
            first_hand(Reader(browser, server.url, **screen).open("index"), Path(folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
