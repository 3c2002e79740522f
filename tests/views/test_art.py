import re
from xml.etree import ElementTree

import pytest

from comet.engine.cards import COMET, PACK
from comet.errors import CometError
from comet.views import art

PARTS = {part.get("id"): part for part in ElementTree.fromstring(art.definitions(PACK)).iter()}


def pips(part, suit):
    if part.get("id") == f"cm-art-{suit}":
        return 1
    used = [PARTS[part.get("href")[1:]]] if part.get("href") else part
    return sum(pips(inner, suit) for inner in used)


def test_a_card_has_as_many_pips_as_its_rank_and_one_in_each_index():
    for card in PACK:
        if card is not COMET:
            expected = card.rank if card.rank <= 10 else 1
            assert pips(PARTS[f"cm-art-{card}"], card.suit) == expected + 2, card


def test_a_page_defines_what_its_cards_use_and_little_else():
    page = art.definitions(["4H", "the Comet"]) + art.card("4H") + art.card("9D") + art.back()
    defined = re.findall(r' id="([^"]+)"', page)
    assert set(re.findall(r"#(cm-art-[\w-]+)", page)) == set(defined) - {"cm-art-inks"}
    assert len(defined) == len(set(defined)) and "cm-art-K" not in defined
    assert 'aria-label="9 of diamonds, the Comet"' in page


def test_the_suits_differ_in_shape():
    assert len({PARTS[f"cm-art-{suit}"].get("d") for suit in "CDHS"}) == 4


def test_junk_is_not_drawn():
    with pytest.raises(CometError, match="is not a card"):
        art.card("<b>")
