from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from IPython.core.formatters import DisplayFormatter

import comet
from comet.views.picture import html_of
from comet.widgets import Explorer, Guess, Table, picker
from tests.support import play_randomly, redeal

SVG = "{http://www.w3.org/2000/svg}"


def read(html):
    """The picture's alternative text, and its SVG."""
    image = BeautifulSoup(html, "html.parser").img
    kind, _, svg = image["src"].partition(",")
    assert kind == "data:image/svg+xml" and "#" not in svg
    return image["alt"], ElementTree.fromstring(unquote(svg))


def cards_in(svg):
    """Each card that is drawn face up: whole, as a tile, or as a corner with its rank on it."""
    found = []
    for fan in svg.iterfind(f"{SVG}g//{SVG}g[@class='cm-ink']"):
        parts = [use.get("href")[1:] for use in fan]
        assert all(svg.find(f".//*[@id='{part}']") is not None for part in parts)
        for part in parts:
            if part.startswith("r"):
                found[-1] = part[1:] + found[-1]
            else:
                found.append(part.rpartition("-")[2])
    return sorted(found)


@pytest.mark.parametrize("players", range(2, 9))
def test_a_game_shows_every_card_in_a_small_picture(players):
    game = comet.deal("points", players, seed=1)
    _, svg = read(html_of(game))
    assert cards_in(svg) == sorted([*game.removed, *(c for hand in game.hands for c in hand)])
    assert len(html_of(game)) < 20_000 and int(svg.get("width")) <= 800


def test_the_text_says_what_the_picture_shows():
    game = comet.Game("points", ["4H 9D", "5H KS"], removed="8D 8C").after("4H")
    assert read(html_of(game.view(1)))[0] == (
        "Seat 1: K♠ 5♥. Seat 0: 1 card. Sequence: 4♥. Needed: 5♥. Removed: 8♣ 8♦."
    )
    game.play("9D")
    assert "Won" in read(html_of(game))[1].itertext()


def test_a_seats_picture_gives_no_hidden_card_away():
    game = play_randomly(comet.deal("chips", 4, seed=3), seed=1, moves=12)
    twin = redeal(game, 2, seed=1)
    assert html_of(twin) != html_of(game)
    assert html_of(twin.view(2)) == html_of(game.view(2))


def test_a_game_shows_its_spare_hand_and_a_seat_does_not():
    game = comet.Game("chips", ["4H", "5H"], house_rules="spare-hand", spare="3H QS")
    assert "Spare: 3♥ Q♠." in html_of(game) and "QS" in cards_in(read(html_of(game))[1])
    assert "Q♠" not in html_of(game.view(0))


def test_a_match_shows_its_totals():
    match = comet.Match("points", 3, seed=1)
    play_randomly(match.game, seed=1)
    match.next_hand()
    assert "Hand 2" in html_of(match)
    scores = [int(score.text) for score in read(html_of(match))[1].iter(f"{SVG}tspan")]
    assert sorted(scores) == sorted(match.totals)


def test_a_simulation_shows_each_margin():
    result = comet.simulate("chips", ["steady", "beginner"], 50, seed=1)
    alt, svg = read(html_of(result))
    assert f"steady: {result.margins[0]}" in alt and repr(result.margins[0]) in "".join(
        svg.itertext()
    )
    assert "± inf" in html_of(comet.simulate("chips", ["steady", "beginner"], 1))


def stored(widget):
    html = DisplayFormatter().format(widget)[0]["text/html"]
    assert html.count("Run All Cells") == 1
    return html


def test_names_stay_text():
    names = ['O\'Neil "Jr"', "<b>&amp; 5%#"]
    alt, svg = read(stored(Table(comet.Game("chips", ["4H", "5H"]), names=names)))
    assert all(name in alt and name in "".join(svg.itertext()) for name in names)


def test_an_explorer_shows_its_deal():
    game = comet.deal("chips", 3, seed=5)
    _, svg = read(stored(Explorer("chips", 3, seed=5)))
    assert cards_in(svg) == sorted([*game.removed, *(c for hand in game.hands for c in hand)])


def test_a_widget_without_cards_shows_its_chart_or_its_text():
    words = {"study": "stops", "measure": "", "verdict": ""}
    guess = Guess("How often?", at=("points", 4), series={"King": "king"}, **words)
    assert "How often?" in stored(guess) and "4 players" in read(stored(guess))[0]
    assert "8♦" in stored(picker())
