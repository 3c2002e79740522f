"""Finding an answer: the arguments page, and the search."""

import json

from tests.browser.driving import PHONE, press, settled
from tests.support import ROOT

CELLS = json.loads((ROOT / "book/arguments.ipynb").read_text(encoding="utf-8"))["cells"]
QUESTIONS = [cell["source"][0][3:].strip() for cell in CELLS if cell["source"][0][:3] == "## "]
FINISHED = ".search-summary:text-matches('Search finished|Nothing found')"
SEARCH_AGAIN = """(query) => {
    DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false;
    document.getElementById("search-results").replaceChildren();
    Search.performSearch(query);
}"""


def test_each_argument_has_an_answer_a_rule_and_a_folded_table_for_both_variants(reader):
    page = reader.open("arguments")
    assert {"Can I pass?", "Who leads now?", "What if I run out of chips?"} <= set(QUESTIONS)
    assert page.locator("comet-table:visible").count() == 0
    sections = page.locator(".bd-article section section").all()
    for question, section in zip(QUESTIONS, sections, strict=True):
        page.locator(".bd-article ul").first.locator("a").nth(QUESTIONS.index(question)).click()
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


def test_the_search_finds_each_question_and_knows_the_cards(reader):
    page = reader.context.new_page()

    page.goto(f"{reader.url}search.html?q=9♦")
    page.locator("ul.search a", has_text="The Comet").first.wait_for()
    page.wait_for_selector(FINISHED)

    def results(query):
        page.evaluate(SEARCH_AGAIN, query)
        page.wait_for_selector(FINISHED)
        return [
            text.replace("\ufe0e", "")
            for text in page.locator("ul.search > li > a").all_inner_texts()
        ]

    for loosely in ("can i pass", "who leads", "comet king", "ace high", "is the comet wild"):
        assert any(title.startswith("Settle an argument") for title in results(loosely)), loosely
    for comet in ("9♦", "nine of diamonds", "9d", "Nine"):
        assert results(comet)[0].endswith("The Comet"), comet
    for removed in ("8", "eights", "9♠", "8 of clubs"):
        assert "removed cards" in results(removed)[0], removed
    assert results("xylophone") == []
    assert "categories" not in page.inner_text(".search-summary")
    for question in QUESTIONS:
        assert results(question)[0] == f"Settle an argument > {question}"
    page.get_by_role("link", name=QUESTIONS[-1]).click()
    page.wait_for_url("**/arguments.html#*")
    top = settled(page).get_by_role("heading", name=QUESTIONS[-1]).bounding_box()["y"]
    assert 0 <= top < PHONE["height"] / 2


def test_the_pop_up_search_shows_its_first_letter_and_a_dark_chart_has_no_frame(new_reader):
    page = new_reader(color_scheme="dark").open("strategy")
    page.locator(".cm-answers button").first.click()
    frame = page.locator(".cm-image").evaluate(
        "image => ['backgroundColor', 'padding'].map((name) => getComputedStyle(image)[name])"
    )
    assert frame == ["rgba(0, 0, 0, 0)", "0px"]
    page.locator(".search-button__button:visible").click()
    field = page.locator("dialog[open] input")
    padding = field.evaluate("field => parseFloat(getComputedStyle(field).paddingLeft)")
    icon = page.locator("dialog[open] .fa-magnifying-glass").bounding_box()
    assert icon["x"] + icon["width"] <= field.bounding_box()["x"] + padding
