"""Times the Play page: from a click to the redraw, and the bots' replies.

python -m tests.benchmarks.moves [SITE]      builds the site unless given one
"""

import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.browser.driving import FLAGS, Reader, require_browser, serving
from tests.browser.playing import finish_hand, new_game, skip_pauses
from tests.building import build
from tests.support import ROOT

# Notes how long each redraw took: a click's until the frame that shows it, a bot's until its reply.
WATCH = """
window.times = { clicks: [], bots: [] };
let clicked = 0, sent = 0;
addEventListener("click", (event) => {
    if (event.target.closest("[data-move]")) clicked = performance.now();
}, true);
new MutationObserver((changes) => {
    for (const { target } of changes) {
        if (target.hasAttribute("aria-busy")) sent ||= performance.now();
        else if (sent) {
            const start = clicked;
            if (start) requestAnimationFrame(() => times.clicks.push(performance.now() - start));
            else times.bots.push(performance.now() - sent);
            clicked = sent = 0;
        }
    }
}).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });
"""


def report(what, times):
    high = f", 95th percentile {quantiles(times, n=20)[-1]:.0f}" if len(times) > 20 else ""
    print(f"{what}: median {median(times):.0f} ms{high}, worst {max(times):.0f} (n={len(times)})")


def measure(browser, url):
    reader = Reader(browser, url)
    reader.context.add_init_script(WATCH)
    page = reader.open("play")
    skip_pauses(page)
    for level in ("Steady", "Expert"):
        clicks, bots = [], []
        for variant, players in [(v, n) for v in ("Chips", "Points") for n in ("2", "4", "8")]:
            new_game(page, variant, players, level, "One hand")
            page.evaluate("times.clicks = []; times.bots = []")
            finish_hand(page)
            clicks += page.evaluate("times.clicks")
            bots += page.evaluate("times.bots")
        report(f"{level} bots, click to redraw", clicks)
        report(f"{level} bots, their reply", bots)


def main():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(sys.argv[1]) if sys.argv[1:] else build(ROOT, Path(scratch))[0]
        with serving(site) as server:
            browser = playwright.chromium.launch(executable_path=require_browser(), args=FLAGS)
            measure(browser, server.url)


if __name__ == "__main__":
    main()
