import pytest

import comet
from comet.engine.cards import PACK
from comet.errors import CometError
from comet.views import plain
from comet.views.felt import NAMES, any_of, felt
from comet.views.pack import pack
from tests.support import play_randomly, redeal

GAME = comet.Game("chips", ["5H 6H 2C", "7H QC", "KS JD"])


def after(moves, **options):
    return felt(GAME.after(moves).view(0), ["You", "Ann", "Bo"], **options)


def calls(table):
    return [seat["call"] for seat in table["seats"]]


def listed(table):
    return [(line["seat"], line["said"]) for line in table["moves"]]


def test_players_call_their_cards_and_passes_until_the_next_card():
    assert calls(after("")) == ["", "", ""]
    assert calls(after("5H")) == ["5♥", "", ""]
    assert calls(after("5H 6H pass 7H")) == ["", "7♥", ""]
    assert calls(after("5H 6H pass 7H pass pass")) == ["", "Pass", "Pass"]
    assert calls(after("5H 6H pass 7H", since=0)) == ["Pass", "7♥", ""]


def test_the_last_moves_are_listed_by_turn():
    table = after("5H 6H pass 7H pass pass pass", since=6)
    turns = [(0, "5♥, 6♥, Pass"), (1, "7♥, Pass"), (2, "Pass"), (0, "Pass"), (None, "Stop")]
    assert listed(table) == turns
    assert [line["fresh"] for line in table["moves"]] == [False, False, False, True, True]


def test_moves_that_arrive_together_are_all_listed():
    game = comet.Game("chips", ["7H 2C", *(f"{rank}S" for rank in "234567J")])
    table = felt(game.after(["7H", *["pass"] * 8]).view(0), NAMES, since=0, aids=False)
    assert [turn["seat"] for turn in table["turns"]] == [*range(8)]


def test_without_aids_nothing_tells_the_turn_a_stop_or_a_score():
    game = play_randomly(comet.deal("chips", 4, seed=2), seed=1)
    for made in range(len(game.moves) + 1):
        view = game.after(game.moves[:made]).view(0)
        table = felt(view, NAMES, since=0, marked=view.hand, aids=False)
        assert not any(table[key] for key in ("needed", "ending", "pack", "marked", "payments"))
        assert not any(seat[key] for seat in table["seats"] for key in ("score", "active", "turn"))
        listed = [card for turn in table["turns"] for card in turn["cards"]]
        assert listed == [play.card for play in view.plays] and not table["moves"]
    assert table["result"]["score"] == ""


@pytest.mark.parametrize("house_rules", [(), "spare-hand"])
def test_the_table_and_its_pack_give_no_hidden_card_away(house_rules):
    game = comet.deal("chips", 4, seed=3, house_rules=house_rules)
    play_randomly(game, seed=1, moves=12)
    table = felt(game.view(0), NAMES)
    assert felt(redeal(game, 0, seed=1).view(0), NAMES) == table
    assert table["pack"]["held"] == game.hands[0]
    assert set(table["pack"]["played"]) == set(game.moves) - {"pass"}


def test_the_note_on_missing_cards_waits_for_the_first_card():
    assert after("", hands=GAME.hands)["aside"] == ""
    assert after("", hands=GAME.hands, conceal=True)["pack"] is None
    assert after("5H", hands=GAME.hands)["aside"] == "This example has only a few cards"


def test_a_result_says_whether_it_is_of_the_hand_or_the_match():
    view = comet.Game("chips", ["5H", "7H QC"]).after("5H").view(0)
    hand = felt(view, NAMES, scores=[-9, 9])["result"]
    assert (hand["text"], hand["score"]) == ("Ann wins!", "+2 chips this hand")
    match = felt(view, NAMES, scores=[-9, 9], winners=[1])
    assert match["result"] == {
        "seats": [1],
        "text": "Bo wins the match!",
        "score": "+9 chips in all",
    }
    assert [(seat["score"], seat["active"]) for seat in match["seats"]] == [
        ("−9", False),
        ("+9", True),
    ]


def test_a_pack_is_printed_and_refuses_junk():
    block = pack("For four", removed=["9S", "8C"], held=["AH"], taps=any_of(PACK))
    assert list(plain.lines([block])) == ["For four:", "  Removed: 8♣ 9♠", "  Held: A♥"]
    with pytest.raises(CometError, match="is not a card"):
        pack("", removed=["1X"])
