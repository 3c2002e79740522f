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
    const frame = () => new Promise((done) => requestAnimationFrame(() => done(performance.now())));
    const redraws = [], gaps = [];
    while (table.dataset.state !== "over") {
        const tapped = await frame();
        next.click();
        await frame();
        let last = await frame(), moving = true;
        redraws.push(last - tapped);
        const motions = table.getAnimations({ subtree: true }).map((motion) => motion.finished);
        Promise.allSettled(motions).then(() => (moving = false));
        while (moving) gaps.push(-last + (last = await frame()));
    }
    return [redraws, gaps];
}"""


def main(site):
    with serving(Path(site)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=require_browser(), args=FLAGS)
        reader = Reader(browser, server.url, reduced_motion="no-preference")
        for name in ("index", "whole-hand-chips"):
            page = reader.open(name)
            tools = reader.context.new_cdp_session(page)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            redraws, gaps = page.locator("comet-table").first.evaluate(STEP_THROUGH)
            late = sum(gap > 34 for gap in gaps) / len(gaps)
            print(
                f"{name}: tap to first frame {median(redraws):.0f} ms; then {len(gaps)} frames, "
                f"median {median(gaps):.0f} ms, 95th percentile {quantiles(gaps, n=20)[-1]:.0f}, "
                f"{late:.0%} slower than 30 a second"
            )
            page.close()


if __name__ == "__main__":
    main(sys.argv[1])
