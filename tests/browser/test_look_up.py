"""Finding an answer: the arguments page, and the search."""

import json

from comet_site.pages import with_text_suits

from tests.browser.driving import PHONE, press, settled
from tests.support import ROOT

CELLS = json.loads((ROOT / "book/arguments.ipynb").read_text(encoding="utf-8"))["cells"]
QUESTIONS = [cell["source"][0][3:].strip() for cell in CELLS if cell["source"][0][:3] == "## "]
QUESTIONS.remove("Mishaps")  # which no rule covers


def test_each_argument_has_an_answer_a_rule_and_a_folded_table_for_both_variants(reader):
    page = reader.open("arguments")
    assert {"Can I pass?", "Who leads now?", "What if I have no chips left?"} <= set(QUESTIONS)
    assert page.locator("comet-table:visible").count() == 0
    sections = page.locator("article > section > section:not(#mishaps)").all()
    for question, section in zip(QUESTIONS, sections, strict=True):
        page.locator(".questions a", has_text=with_text_suits(question)).click()
        assert section.evaluate("part => part.matches(':target, :has(:target)')")
        answer = " ".join(section.locator("> p").first.inner_text().split())
        assert "both variants" in answer or ("In Chips" in answer and "In Points" in answer)
        assert section.locator("> p a[href^='rules.html#']").count()
        assert section.locator("details .cm-heading button").all_text_contents() == [
            "Chips",
            "Points",
        ]
    section.get_by_text("Show it on the table").click()
    press(section, "Next")
    assert section.locator(".cm-sequence [data-card]").count() == 1


def search(page, query):
    """Each result's address, heading and excerpt."""
    page.fill(".search input", query)
    parts = "[item.firstChild.href, item.firstChild.text, item.lastChild.textContent]"
    found = page.locator(".found li").evaluate_all(f"items => items.map((item) => {parts})")
    return [[part.replace("\ufe0e", "").split("/book/")[-1] for part in each] for each in found]


BEGINNERS_QUESTIONS = {
    "who goes first": "the-deal",
    "Who starts?": "the-deal",
    "how many cards do we deal": "the-deal",
    "what if I can't play": "passing",
    "do I draw a card": "passing",
    "how do you win": "going-out",
    "how many players": "players-and-seats",
    "which cards do we take out": "the-pack-in-chips",
    "can I play more than one card": "keeping-the-turn",
    "how long is a game": "the-match-in-chips",
}


def test_the_search_puts_the_rule_first_and_quotes_sentences(reader):
    page = reader.open("../search", "?q=lead")
    assert page.inner_text(".found a") == "Leading in Chips"
    for word, rule in {"lead": "leading-in-chips", "stop": "stops", "King": "kings"}.items():
        found = search(page, word)
        assert found[0][0] == f"rules.html#{rule}"
        assert [text for *_, text in found if text and text[-1] not in ".?!:…”)"] == []
    for question, rule in BEGINNERS_QUESTIONS.items():
        assert f"rules.html#{rule}" in [url for url, *_ in search(page, question)[:2]], question
    for mishap in ("redeal", "dealt wrong"):
        assert search(page, mishap)[0][0].startswith("arguments.html#"), mishap


def test_the_search_finds_each_question_and_knows_the_cards(reader):
    page = reader.open("../search")
    for loosely in ("can i pass", "who leads", "comet king", "ace high", "is the comet wild"):
        assert any(found[0].startswith("arguments") for found in search(page, loosely)), loosely
    for comet in ("9♦", "nine of diamonds", "9d", "Nine"):
        assert search(page, comet)[0][1] == "The Comet", comet
    for removed in ("8", "eights", "9♠", "8 of clubs"):
        assert "removed cards" in search(page, removed)[0][1].lower(), removed
    assert search(page, "sequen")  # as it is typed
    for nothing in ("xylophone", "<img src=x> (", "?!"):
        assert search(page, nothing) == []
        assert page.inner_text(".search-summary").startswith("Nothing found")
    for question in QUESTIONS:
        assert search(page, question)[0][1] == question
    page.get_by_role("link", name=QUESTIONS[-1]).click()
    page.wait_for_url("**/arguments.html#*")
    top = settled(page).get_by_role("heading", name=QUESTIONS[-1]).bounding_box()["y"]
    assert 0 <= top < PHONE["height"] / 2
    page.go_back()
    assert page.inner_text(".found a").replace("\ufe0e", "") == QUESTIONS[-1]
