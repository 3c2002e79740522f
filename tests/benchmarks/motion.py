"""Frame times with the CPU slowed four times: `python -m tests.benchmarks.motion SITE`.

It steps through each hand with Next, at the pace of play, on a phone-sized screen.
"""

import sys
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from tests.browser.driving import FLAGS, Reader, require_browser, serving

STEP_THROUGH = """async (table) => {
    const next = [...table.querySelectorAll("button")].find((b) => b.innerText === "Next");
    const frame = () => new Promise(requestAnimationFrame), gaps = [];
    while (table.dataset.state !== "over") {
        let last = await frame();
        next.click();
        do gaps.push(-last + (last = await frame()));
        while (table.getAnimations({ subtree: true }).length);
    }
    return gaps;
}"""


def main(site):
    with serving(Path(site)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=require_browser(), args=FLAGS)
        reader = Reader(browser, server.url, reduced_motion="no-preference")
        for name in ("index", "whole-hand-chips"):
            page = reader.open(name)
            tools = reader.context.new_cdp_session(page)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            gaps = page.locator("comet-table").first.evaluate(STEP_THROUGH)
            late = sum(gap > 25 for gap in gaps) / len(gaps)
            print(
                f"{name}: {len(gaps)} frames, median {median(gaps):.0f} ms, 95th percentile "
                f"{quantiles(gaps, n=20)[-1]:.0f} ms, worst {max(gaps):.0f} ms, {late:.0%} late"
            )
            page.close()


if __name__ == "__main__":
    main(sys.argv[1])
