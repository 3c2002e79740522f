import io
import re

import pytest

import comet
from comet.engine.cards import labels
from comet.strategy.studies import advice
from tests.browser.driving import press, settled
from tests.building import missing

VARIANTS = ["chips", "points"]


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
        cells = row.inner_text().replace("\ufe0e", "").strip().split("\t")
        assert [cell.strip() for cell in cells] == [str(players), *expected]
    script = page.locator(".bd-article section section").last.inner_text()
    assert 150 < len(" ".join(re.findall("“(.*?)”", script)).split()) <= 2 * 130  # words a minute
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    press(page, "Print this card")
    assert page.evaluate("window.printed")
