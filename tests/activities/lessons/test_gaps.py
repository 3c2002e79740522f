"""The pack with its gaps, checked against the engine."""

import pytest

import comet
from comet.activities.lessons.script import follow
from comet.engine.cards import PACK
from comet.widgets import gaps
from tests.support import block


def right(table):
    taps = block(table.view, "pack")["taps"]
    return [card for card in taps if "action" in taps[card]]


def test_each_sequence_stops_where_a_game_stops_it():
    leads = ["5C", "2C", "10H", "AD", "10S"]
    others = [card for card in PACK if card not in [*leads, *comet.deal("chips").removed, "9D"]]
    table, played = gaps("", leads), []
    for lead in leads:
        hand = [card for card in [lead, *others] if card not in played]
        game = follow(comet.Game("chips", [hand, "9D"]), lead).game
        while game.needed in game.legal_moves():
            game.play(game.needed)
        assert block(table.view, "pack")["played"] == [card for card in PACK if card in played]
        assert right(table) == game.moves[-1:]
        played += game.moves
        table.act("next")
    assert table.view["state"] == "over" and right(table) == []


@pytest.mark.parametrize("leads", ["8C", "9D", "5C 6C"])
def test_a_lead_that_has_gone_is_refused(leads):
    with pytest.raises(comet.CometError, match="starts no sequence"):
        gaps("", leads)
