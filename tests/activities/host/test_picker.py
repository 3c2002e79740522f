import pytest

import comet
from comet.activities import begin, explore
from comet.engine.cards import labels
from comet.strategy.studies import advice
from comet.views import plain
from tests.activities.host.real_cards import SAMPLE, opened, tap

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
    assert len(explore(CONFIG)["views"]) == 2 * 7 * 2


def test_a_table_of_nine_is_refused():
    with pytest.raises(comet.CometError, match="from 2 to 8"):
        begin(CONFIG | {"players": 9})


def picked(*answers):
    return tap(begin(CONFIG), *answers).view["save"]


def agreed(session):
    terms = tap(session, "start").state.pad.terms
    return terms.variant.name, terms.players, terms.goal


def test_each_view_is_known_by_what_it_saves():
    views = explore(CONFIG)["views"]
    assert len({view["save"] for view in views}) == len(views)


def test_the_scorepad_opens_on_what_was_picked():
    five = [("variant", "points"), ("players", 5)]
    assert agreed(opened(picked=picked(*five))) == ("points", 5, 50)
    assert agreed(opened(picked=picked(*five, ("length", "usual")))) == ("points", 5, 100)
    assert agreed(opened(picked="junk")) == ("chips", 4, 4)


def test_the_later_of_the_picker_and_the_scorepad_decides():
    five, six = picked(("players", 5)), picked(("players", 6))
    draft = tap(opened(picked=five), ("players", 3)).view["draft"]
    assert agreed(opened(None, draft, picked=five)) == ("chips", 3, 3)
    assert agreed(opened(None, draft, picked=six)) == ("chips", 6, 6)
    saved = tap(opened(None, draft, picked=five), "start").view["save"]
    assert agreed(tap(opened(saved, picked=five), "new")) == ("chips", 3, 3)
    assert agreed(tap(opened(saved, picked=six), "new")) == ("chips", 6, 6)


def test_its_link_offers_a_new_match_and_harms_none_under_way():
    session, link = opened(SAMPLE), picked(("players", 5))
    tap(session, "add", ("out", 1)).act("open-link", link)
    assert session.state.form.entry.winner == 1
    tap(session, "cancel").act("open-link", link)
    assert session.state.pad == opened(SAMPLE).state.pad
    assert agreed(session) == ("chips", 5, 5)
    assert session.state.pad.names == ("Ann", "Bo", "Zoë", "Dot", "Player 5")
