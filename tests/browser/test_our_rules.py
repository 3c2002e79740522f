import base64
import io

import pytest

from comet.records.terms import from_link
from tests.activities.host.test_our_rules import LINK
from tests.browser.driving import settled
from tests.browser.other_browsers import firefox
from tests.browser.playing import in_view, press, saved_match
from tests.building import missing

pytestmark = pytest.mark.usefixtures("pyodide")


def sheets(pdf):
    try:
        from pypdf import PdfReader
    except ImportError:
        missing('Reading printed pages needs pypdf: pip install ".[dev]"')
    return PdfReader(io.BytesIO(pdf)).pages


def test_answers_become_a_link_a_card_a_game_and_a_scorepad(new_reader, audit):
    page = new_reader().open("our-rules")
    for answer in ("5", "No: a spare hand", "Our own", "K♠\ufe0e", "9♦\ufe0e"):
        press(page, answer)
    assert in_view(page.get_by_role("alert").filter(has_text="is the Comet"))
    audit(page, "comet-rules")
    press(page, "Playing the Comet, more")
    press(page, "Make our rule card")
    audit(page, "comet-rules")
    [sheet] = sheets(page.pdf(format="Letter"))
    printed = " ".join(sheet.extract_text().split())
    assert "earns 3 chips" in printed and "We play a match of 5 hands." in printed
    assert "Change these rules" not in printed and "Every table plays" not in printed

    link = page.get_by_label("Send these rules").input_value()
    friend = new_reader().open("our-rules", f"#{link.partition('#')[2]}?fbclid=abc")
    assert friend.inner_text(".cm-paper-card") == page.inner_text(".cm-paper-card")
    friend.locator("comet-rules").get_by_role("link", name="Play the bots").click()
    friend.wait_for_selector("comet-table[data-state=ready]")
    game, terms = saved_match(friend).game, from_link(link)
    assert (game.variant, game.players, game.removed) == (terms.variant, 5, terms.removed)

    page.get_by_role("link", name="Keep score").click()
    page.wait_for_selector("comet-scorepad[data-state=ready]")
    press(settled(page), "Start the match")
    assert "Player 1 to deal 7 cards each, leaving 11 spare." in page.inner_text(".cm-note")


def test_firefox_prints_each_rule_card_on_one_sheet_with_its_sections_whole(server):
    cards = {
        "rule-card-chips.html": "The deal moves left",
        "rule-card-points.html": "The deal moves left",
        f"our-rules.html{LINK}": "A King ends",
    }
    with firefox() as browser:
        from selenium.webdriver.common.print_page_options import PrintOptions

        a4 = PrintOptions()
        a4.page_width, a4.page_height = 21.0, 29.7
        browser.implicitly_wait(60)
        for address, last_on_the_left in cards.items():
            browser.get(f"{server.url}book/{address}")
            browser.find_element("css selector", "button.cm-print")
            [sheet] = sheets(base64.b64decode(browser.print_page(a4)))
            lines = sheet.extract_text(extraction_mode="layout").splitlines()
            [line] = [line for line in lines if last_on_the_left in line[:50]]
            assert line.lstrip(" 0123456789.").startswith(last_on_the_left)
