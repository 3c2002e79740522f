import re

import pytest

import comet
from comet.records.terms import from_link
from comet.strategy.studies import advice
from tests.activities.host.test_game_night import LINK, TONIGHT
from tests.activities.play.test_play import LINK as HAND_LINK
from tests.browser.driving import press, settled
from tests.browser.playing import in_view, saved_match, unfold
from tests.browser.test_rule_cards import sheets

pytestmark = pytest.mark.usefixtures("pyodide")
NO_PYTHON = "window.Worker = class { postMessage() {} }"


def test_every_table_without_house_rules_is_set_without_python(reader):
    reader.context.add_init_script(NO_PYTHON)
    page = reader.open("game-night", wait=False)
    night = page.locator("comet-picker")
    for variant in ("chips", "points"):
        night.get_by_role("button", name=variant.title(), exact=True).click()
        for players in (2, 7):
            night.get_by_role("button", name=str(players), exact=True).click()
            game, tip = comet.deal(variant, players, 1), advice(variant, players)
            cards = night.get_by_role("group", name="Remove these cards").locator("[data-card]")
            assert cards.evaluate_all("all => all.map(c => c.dataset.card)") == [*game.removed]
            figures = re.findall(r"\d+", " ".join(night.locator(".cm-figures b").all_inner_texts()))
            sizes = sorted({len(hand) for hand in game.hands})
            assert [*map(int, figures)] == sizes + [tip.chips] * (variant == "chips")
    page.reload()
    assert night.get_by_role("status").inner_text() == "Points for 7 players, to 100 points."


def test_with_house_rules_the_pack_and_the_deal_wait_for_python(reader):
    reader.with_stored("tonight", TONIGHT).context.add_init_script(NO_PYTHON)
    night = reader.open("game-night", wait=False).locator("comet-picker")
    assert night.get_by_role("button", pressed=True).all_inner_texts() == ["Chips", "5"]
    assert not re.search("Remove these|Cards each|House rules|hands", night.inner_text())
    night.get_by_role("button", name="Points", exact=True).click()
    assert "Remove these cards" in night.inner_text()
    night.page.reload()
    assert night.get_by_role("status").inner_text() == "Points for 5 players, to 100 points."


def test_answers_become_a_link_a_card_a_game_and_a_scorepad(new_reader, audit):
    page = new_reader().open("our-rules", wait=False)
    page.wait_for_selector("#our-rules[open]")
    for answer in ("5", "No: keep spare cards", "We choose"):
        press(settled(page), answer)
    for card in ("KS", "9D"):
        page.click(f"[data-pick='{card}']")
    assert in_view(page.get_by_role("alert").filter(has_text="is the Comet"))
    press(page, "Playing the Comet, more")
    press(page, "Share")
    page.get_by_role("img", name="QR code").wait_for()
    for title in ("The two-minute script", "Tonight's rule card"):
        unfold(page, title)
    audit(page, "comet-picker")
    [sheet] = sheets(page.pdf(format="Letter"))
    printed = " ".join(sheet.extract_text().split())
    assert "3 chips" in printed and "We play a match of 5 hands." in printed
    assert "Our rules for Chips" in printed and "★" in printed and "50 chips" in printed
    assert "Choose the game" not in printed and "You need a pack" not in printed

    link = page.get_by_label("Link to these rules").input_value()
    friend = new_reader().open("our-rules", f"#{link.partition('#')[2]}?fbclid=abc", wait=False)
    assert friend.inner_text(".cm-paper-card") == page.inner_text(".cm-paper-card")
    friend.locator("comet-picker").get_by_role("link", name="Play the bots").click()
    friend.wait_for_selector("comet-table[data-state=ready]")
    game, terms = saved_match(friend).game, from_link(link)
    assert (game.variant, game.players, game.removed) == (terms.variant, 5, terms.removed)

    page.get_by_role("link", name="Keep score").click()
    page.wait_for_selector("comet-scorepad[data-state=ready]")
    press(settled(page), "Start the match")
    assert "Deal 7 cards each. The other 11 are spare cards." in page.inner_text(".cm-deal")


def test_a_familys_form_is_the_same_after_a_look_at_game_night(reader):
    page = reader.open("game-night", LINK)
    page.get_by_role("link", name="Keep score").click()
    page.wait_for_selector("comet-scorepad[data-state=ready]")
    for number, name in enumerate("ABCDE", start=1):
        page.get_by_label(f"Player {number}").fill(name)
    before = settled(page).inner_text("comet-scorepad")
    page.goto(f"{reader.url}book/game-night.html#teach-it")
    assert in_view(settled(page).get_by_text("Start with the goal."))
    page.go_back()
    assert settled(page).inner_text("comet-scorepad") == before and "Comet pays 5" in before
    assert page.get_by_label("Player 5").input_value() == "E"

    page.evaluate("hash => { location.hash = hash }", HAND_LINK[HAND_LINK.index("#") :])
    page.get_by_role("link", name="Open it in Play").click()
    page.get_by_role("slider").wait_for()


@pytest.mark.parametrize("name", ["game-night", "scorepad"])
def test_the_table_sizes_stand_in_one_row_on_a_phone(reader, name):
    reader.context.add_init_script(NO_PYTHON)
    page = reader.open(name, wait=False)
    keys = page.get_by_role("group", name="Players", exact=True).get_by_role("button")
    keys.first.wait_for()
    for width in (320, 360, 412):
        page.set_viewport_size({"width": width, "height": 640})
        tops = [key.bounding_box()["y"] for key in keys.all()]
        assert len(tops) == 7 and len(set(tops)) == 1, width
