import io
import json
import re

import pytest

import comet
from comet.engine.cards import labels
from comet.strategy.studies import advice
from tests.browser.driving import PHONE, press, settled
from tests.building import missing
from tests.support import ROOT

VARIANTS = ["chips", "points"]
CELLS = json.loads((ROOT / "book/arguments.ipynb").read_text(encoding="utf-8"))["cells"]
QUESTIONS = [cell["source"][0][3:].strip() for cell in CELLS if cell["source"][0][:3] == "## "]


def test_the_picker_sets_every_table_without_python(reader):
    requests = []
    reader.context.on("request", lambda request: requests.append(request.url))
    picker = reader.open("game-night").locator("comet-picker")
    for variant in VARIANTS:
        press(picker, variant.title())
        for players in range(2, 9):
            press(picker, str(players))
            game, tip = comet.deal(variant, players, 1), advice(variant, players)
            cards = picker.get_by_role("group", name="Take out of the pack").get_by_role("img")
            names = cards.evaluate_all("cards => cards.map(card => card.ariaLabel)")
            assert names == [card.name for card in game.removed]
            figures = map(int, re.findall(r"\d+", picker.locator(".cm-figures").inner_text()))
            advised = [tip.target] if tip.target else [tip.chips, tip.hands]
            assert [*figures] == [*sorted({len(hand) for hand in game.hands}), *advised]
    press(picker, "The usual")
    page, chosen = picker.page, picker.inner_text()
    page.reload()
    assert settled(page).inner_text("comet-picker") == chosen
    page.get_by_role("link", name="Chips", exact=True).click()
    page.go_back()
    assert settled(page).inner_text("comet-picker") == chosen
    assert not [url for url in requests if "pyodide" in url]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_rule_card_prints_whole_on_one_sheet(new_reader, variant, theme):
    try:
        from pypdf import PdfReader
    except ImportError:
        missing('Counting printed pages needs pypdf: pip install ".[dev]"')
    page = new_reader(color_scheme=theme).open(f"rule-card-{variant}")
    for paper in ("A4", "Letter"):
        sheets = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
        assert len(sheets) == 1
        text = " ".join(sheets[0].extract_text().split())
        for words in (
            f"Rule card: {variant.title()}",
            "level players share the win",
            "shuffle and deal",
        ):
            assert words in text.replace("ﬄ", "ffl")
        assert "Print this card" not in text
    page.emulate_media(media="print")
    colours = page.locator(".bd-article :is(h1, p, td)").evaluate_all(
        "parts => parts.map(part => getComputedStyle(part).color)"
    )
    assert set(colours) == {"rgb(0, 0, 0)"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_rule_card_has_the_deal_a_short_script_and_a_print_button(reader, variant):
    page = reader.open(f"rule-card-{variant}")
    rows = page.locator(".bd-article tbody tr").all()
    for players, row in zip(range(2, 9), rows, strict=True):
        game = comet.deal(variant, players, 1)
        each = " or ".join(map(str, sorted({len(hand) for hand in game.hands})))
        chips = advice(variant, players).chips
        expected = [each, str(chips)] if chips else [labels(game.removed), each]
        cells = [cell.strip() for cell in row.locator("td").all_inner_texts()]
        assert cells == [str(players), *expected]
    script = page.locator(".bd-article section section").last.inner_text()
    assert 150 < len(" ".join(re.findall("“(.*?)”", script)).split()) <= 2 * 130  # words a minute
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    press(page, "Print this card")
    assert page.evaluate("window.printed")


def test_each_argument_has_an_answer_a_rule_and_a_table_for_both_variants(reader):
    page = reader.open("arguments")
    assert {"Can I pass?", "Who leads now?", "Can the Comet be a King?"} <= set(QUESTIONS)
    sections = page.locator(".bd-article section section").all()
    for question, section in zip(QUESTIONS, sections, strict=True):
        page.locator(".bd-article ul").first.get_by_role("link", name=question).click()
        assert section.evaluate("part => part.matches(':target, :has(:target)')")
        answer = " ".join(section.locator("> p").first.inner_text().split())
        assert "both variants" in answer or ("In Chips" in answer and "In Points" in answer)
        assert section.locator("> p a[href^='rules.html#']").count()
        for variant in ("Points", "Chips"):
            press(section, variant)
            before = section.get_by_role("status").inner_text()
            press(section, "Next")
            assert section.get_by_role("status").inner_text() != before


def test_the_search_finds_each_question(reader):
    page = reader.context.new_page()

    def results(query):
        page.goto(f"{reader.url}search.html?q={query}")
        page.wait_for_selector(".search-summary:has-text('Search finished')")
        return page.locator("ul.search > li > a").all_inner_texts()

    for question in QUESTIONS:
        assert results(question)[0] == f"Settle an argument > {question}"
    page.get_by_role("link", name=QUESTIONS[-1]).click()
    page.wait_for_url("**/arguments.html#*")
    top = settled(page).get_by_role("heading", name=QUESTIONS[-1]).bounding_box()["y"]
    assert 0 <= top < PHONE["height"] / 2
    for loosely in ("can i pass", "who leads", "comet king", "ace high", "is the comet wild"):
        assert any(title.startswith("Settle an argument") for title in results(loosely)), loosely
