import pytest

import comet
from comet.activities import begin, explore
from comet.engine.cards import labels
from comet.strategy.studies import advice
from comet.views import plain

CONFIG = {"activity": "picker", "variant": "chips", "players": 4}


def shown(variant, players):
    session = begin(CONFIG)
    session.act("players", players)
    return list(plain.lines(session.act("variant", variant)["blocks"]))


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("variant", ["chips", "points"])
def test_it_shows_the_deal_of_the_engine_and_the_advice_of_the_simulation(variant, players):
    game, tip, lines = (
        comet.deal(variant, players, 3),
        advice(variant, players),
        shown(variant, players),
    )
    sizes = sorted({len(hand) for hand in game.hands})
    assert lines[0] == f"Take out of the pack: {labels(game.removed)}"
    assert lines[1] == f"Cards each: {' or '.join(map(str, sizes))}"
    if tip.target:
        assert lines[2] == f"Play to: {tip.target} points"
    else:
        assert lines[2:4] == [f"Chips each: {tip.chips}", f"Play: {tip.hands} hands"]


@pytest.mark.parametrize(
    ("players", "words"),
    [
        (2, "The player on the dealer's left gets 24, and the dealer 23."),
        (5, "The first 2 players on the dealer's left get 10, and the rest 9."),
    ],
)
def test_it_says_who_gets_the_extra_cards(players, words):
    assert any(words in line for line in shown("chips", players))


def test_every_table_is_stored_in_the_page():
    assert len(explore(CONFIG)["views"]) == 2 * 7


def test_a_table_of_nine_is_refused():
    with pytest.raises(comet.CometError, match="from 2 to 8"):
        begin(CONFIG | {"players": 9})
