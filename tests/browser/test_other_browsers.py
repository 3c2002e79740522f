"""Short visits in Firefox and in WebKit, the engine of every iPhone."""

import base64

import pytest

from tests.activities.host.test_game_night import LINK
from tests.browser import auditing, other_browsers
from tests.browser import test_lite as lite
from tests.browser.driving import IS_KEPT, PATIENCE_MS, serving
from tests.browser.test_rule_cards import sheets

pytestmark = pytest.mark.usefixtures("pyodide")

# Pauses only make the test slow, and any script error fails it.
PREPARE = """const later = setTimeout;
    window.setTimeout = (run, ms) => later(run, ms < 2000 ? 0 : ms);
    window.errors = [];
    for (const type of ["error", "unhandledrejection"]) {
        addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)));
    }"""
IDLE = "return !document.querySelector('.comet[aria-busy], [data-state=loading]')"
HAND = "return [...document.querySelectorAll('.cm-mine [data-card]')].map((c) => c.dataset.card)"


class Visitor:
    def __init__(self, browser, url):
        self.browser, self.url, self.run = browser, url, browser.execute_script

    def wait(self, script):
        from selenium.webdriver.support.wait import WebDriverWait

        wait = WebDriverWait(self.browser, PATIENCE_MS / 1000, 0.05)
        return wait.until(lambda _: self.run(script), script)

    def open(self, name):
        assert self.run("return window.errors ?? []") == []
        self.browser.get(f"{self.url}book/{name}.html")
        self.run(PREPARE)
        self.wait(IDLE)
        assert self.run("return document.querySelector('[data-state=error]')?.textContent") is None

    def tap(self, path):
        """Scripted, since the table drops a real tap that lands where the last did so soon."""
        control = self.browser.find_element("xpath", f"//*[@data-state]//{path}")
        self.run("arguments[0].click()", control)
        self.wait(IDLE)

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def barriers(self):
        """What breaks WCAG 2.2 AA on this page, the frame included."""
        self.run(auditing.axe_source())
        return self.run(
            f"return ({auditing.RUN_AXE})([null, arguments[0]])", auditing.RULES["light"]
        )

    def wait_until_kept(self):
        self.wait(f"return ({IS_KEPT})()")


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def other_browser(request):
    """Each test serves the site on a port of its own, so it starts with nothing stored."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JSC_useOMGJIT", "0")  # or WebKit spends 40 s optimising Python for nothing
        patch.setenv("WEBKIT_DISABLE_COMPOSITING_MODE", "1")  # which is slow with no graphics card
        with getattr(other_browsers, request.param)() as browser:
            yield browser


@pytest.mark.parametrize("other_browser", ["firefox"], indirect=True, scope="module")
def test_each_rule_card_prints_on_one_sheet(site, other_browser):
    from selenium.webdriver.common.print_page_options import PrintOptions

    cards = {
        "rule-card-chips.html": "Scoring",
        "rule-card-points.html": "Scoring",
        f"our-rules.html{LINK}": "Our house rules",
    }
    a4 = PrintOptions()
    a4.page_width, a4.page_height = 21.0, 29.7
    with serving(site) as server:
        visitor = Visitor(other_browser, server.url)
        for address, on_the_left in cards.items():
            other_browser.get(f"{server.url}book/{address}")
            visitor.wait("return document.querySelector('button.cm-print')")
            [sheet] = sheets(base64.b64decode(other_browser.print_page(a4)))
            lines = sheet.extract_text(extraction_mode="layout").splitlines()
            unspaced = [line.replace(" ", "") for line in lines if not line.startswith(" " * 20)]
            assert any(line.startswith(on_the_left.replace(" ", "")) for line in unspaced)


def test_a_lesson_play_and_the_scorepad_work_with_and_without_a_connection(site, other_browser):
    with serving(site) as server:
        visitor = Visitor(other_browser, server.url)
        visitor.open("forced-play")
        state = "return document.querySelector('comet-table').dataset.state"
        for _ in range(40):
            if visitor.run(state) == "over":
                break
            visitor.tap("button[.='Next']")
        assert "so you win" in visitor.text("comet-table [role=status]")
        assert visitor.barriers() == []
        visitor.wait_until_kept()

        visitor.open("play")
        dealt = visitor.run(HAND)
        card = other_browser.find_element("css selector", f"[data-move='{dealt[-1]}']")
        visitor.run("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", card)
        card.click()
        visitor.wait(IDLE)
        assert visitor.run(HAND) == dealt[:-1]
        visitor.wait_until_kept()

        visitor.open("scorepad")
        for label in ("Start the match", "Score hand 1"):
            visitor.tap(f"button[.='{label}']")
        visitor.tap("*[@aria-label='Who won the hand?']//button")
        for seat in (2, 3, 4):
            visitor.tap(f"*[@aria-label='Cards left: Player {seat}']//button[.='3']")
        visitor.tap("*[@aria-label='Who played the Comet?']//button[.='Player 1']")
        visitor.tap("button[.='Save hand']")
        assert visitor.text(".cm-figures b") == "+15"
        visitor.wait_until_kept()

    visitor.open("scorepad")
    assert visitor.text(".cm-figures b") == "+15"
    visitor.open("play")
    assert visitor.run(HAND) == dealt[:-1]
    visitor.open("forced-play")
    assert visitor.run(state) == "ready"


def test_a_notebook_runs_in_jupyterlite(site, other_browser):
    with serving(site) as server:
        visitor = Visitor(other_browser, server.url)
        other_browser.get(lite.address(server.url, "index"))
        assert visitor.wait(f"return /ready|error/.exec({lite.STATE})?.[0]") == "ready"
        outputs, unrun = visitor.run(f"return [{lite.OUTPUTS}, {lite.UNRUN}]")
        lite.assert_ran_to_the_end(outputs, unrun)
        visitor.wait("return document.querySelector('[data-move]')")
        visitor.tap("button[.='Next']")
        visitor.wait("return document.querySelector('comet-table').view.revision")
        other_browser.get("about:blank")  # which stops the kernel
