import io
import re

import pytest

import comet
from comet.engine.cards import labels
from comet.strategy.studies import advice
from tests.browser.driving import press
from tests.building import missing

VARIANTS = ["chips", "points"]


def sheets(pdf):
    try:
        from pypdf import PdfReader
    except ImportError:
        missing('Reading printed pages needs pypdf: pip install ".[dev]"')
    return PdfReader(io.BytesIO(pdf)).pages


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("variant", VARIANTS)
def test_a_rule_card_prints_whole_on_one_sheet(new_reader, variant, theme):
    page = new_reader(color_scheme=theme).open(f"rule-card-{variant}")
    for paper in ("A4", "Letter"):
        [sheet] = sheets(page.pdf(format=paper))
        text = " ".join(sheet.extract_text().split())
        for words in (
            f"Rule card: {variant.title()}",
            "share the win",
            "shuffle and deal",
        ):
            assert words in text.replace("ﬄ", "ffl")
        assert "Print this card" not in text
    page.emulate_media(media="print")
    colours = page.locator("article :is(h1, p, td)").evaluate_all(
        "parts => parts.map(part => getComputedStyle(part).color)"
    )
    assert set(colours) == {"rgb(0, 0, 0)"}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_rule_card_has_the_deal_a_short_script_and_a_print_button(reader, variant):
    page = reader.open(f"rule-card-{variant}")
    rows = page.locator("article tbody tr").all()
    for players, row in zip(range(2, 9), rows, strict=True):
        game = comet.deal(variant, players, 1)
        each = " or ".join(map(str, sorted({len(hand) for hand in game.hands})))
        chips = advice(variant, players).chips
        expected = [each, str(chips)] if chips else [labels(game.removed), each]
        cells = row.inner_text().replace("\ufe0e", "").strip().split("\t")
        assert [cell.strip() for cell in cells] == [str(players), *expected]
    script = page.locator("article section section").last.inner_text()
    assert 150 < len(" ".join(re.findall("“(.*?)”", script)).split()) <= 2 * 130  # words a minute
    page.evaluate("() => { window.print = () => (window.printed = true) }")
    press(page, "Print this card")
    assert page.evaluate("window.printed")
