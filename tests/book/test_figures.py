"""The still pictures of the reference pages."""

import re

import pytest
from bs4 import BeautifulSoup
from comet_site import figures
from comet_site.figures.catalogue import PICTURES, points
from comet_site.figures.scenes import play

import comet
from comet.engine.text.rulebook import RULES
from tests.support import ROOT

SHOWN = {
    "forced-play": "Ann leads 4♠. Bo cannot pass. Bo plays 5♠.",
    "passing": "Ann leads 10♣. Bo passes. Cy plays J♣.",
    "stops": "Ann leads 6♥. Bo plays 7♥. The 8♥ was removed, so everyone passes. Bo leads 2♣.",
    "stops/2": "Ann leads Q♦. Bo plays K♦. Bo leads 10♦ J♦. "
    "The Q♦ was played before, so everyone passes.",
    "going-out": "Ann leads 10♥. Bo plays J♥ Q♥ and wins.",
    "after-the-comet-in-chips": "Ann leads 4♣. Bo plays the Comet for 5♣ (+4). Cy leads J♥.",
    "the-comet-as-a-king": "Ann leads J♠ Q♠. Bo plays the Comet for K♠ (+2). Bo leads 3♥.",
    "leading-in-points": "Ann has 3♣ 3♥ 7♠ 9♦ Q♥, and may lead the 3♣ or the 3♥.",
    "the-pack-in-chips": "Any number of players: 47 cards, without the 8♣, 8♦, 8♥, 8♠ and 9♠.",
    "scoring-in-points": "Ann wins with the 7♣. Bo has 2♥ K♠ left. "
    "Cy has J♣ 4♦ 5♦ left. Scores: Ann +8, Bo 0, Cy 0.",
}


def drawn(*names):
    places = [f'<p data-picture="{name}">Words for Jupyter.</p>' for name in names]
    return BeautifulSoup("".join(figures.illustrated(places)), "html.parser")


@pytest.mark.parametrize("name", SHOWN)
def test_a_picture_shows_its_rule(name):
    assert drawn(name).select_one("figure > [role=img]")["aria-label"] == SHOWN[name]


def test_a_picture_has_the_cards_that_its_words_tell_of():
    page = drawn("stops")
    cards = [card["aria-label"] for card in page.select(".fan svg")]
    assert cards == ["6 of hearts", "7 of hearts", "2 of clubs"]
    assert page.select_one(".missing").text == "8♥" and "Jupyter" not in page.text


def test_the_pack_has_a_gap_for_each_removed_card():
    spades = drawn("the-pack-in-chips").select_one(".suit.S")
    assert " ".join(cell.text for cell in spades.select("i")) == "A 2 3 4 5 6 7 8 9 10 J Q K"
    assert [cell.text for cell in spades.select(".removed")] == ["8", "9"]


def test_a_picture_that_breaks_the_rules_cannot_be_made():
    with pytest.raises(comet.CometError, match="lowest"):
        play(points("2C 5H", "3D"), "5H")


def test_a_page_defines_each_shape_once_and_clear_of_its_anchors():
    page = drawn(*PICTURES)
    ids = [tag["id"] for tag in page.select("[id]")]
    assert len(ids) == len(set(ids)) and not set(ids) & set(RULES)
    assert {use["href"][1:] for use in page.select("use")} <= set(ids)


def test_every_picture_is_on_a_page():
    pages = [*ROOT.glob("book/*.md"), *ROOT.glob("book/*.ipynb")]
    text = " ".join(path.read_text(encoding="utf-8") for path in pages)
    assert set(re.findall(r'data-picture=\\?"([\w/-]+)', text)) == set(PICTURES)
