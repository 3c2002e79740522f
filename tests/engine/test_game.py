import copy

import pytest

import comet
from comet import Game, IllegalMove
from comet.engine.events import Passed, Payment, Played, Stopped, WentOut
from comet.engine.text.rulebook import RULES

HANDS = ["2H 3H 9D KS", "4H AC 4S 7H", "5H 6C"]


NEEDED = "The 4♥ is needed, not the"
HELD = "You have the 3♥, so you must play the 3♥. You cannot play the Comet now."
LEAD = "You must lead a card now, so you cannot pass."
LOWEST = "You must lead your lowest card, so lead"


@pytest.mark.parametrize(
    ("variant", "house_rules", "before", "move", "message", "rule"),
    [
        ("chips", [], "2H", "pass", "You have the 3♥, so you cannot pass.", "forced-play"),
        ("chips", [], "", "pass", LEAD, "leading-in-chips"),
        ("chips", [], "", "5H", "You do not have the 5♥, so you cannot play it.", "sequences"),
        (
            "chips",
            [],
            "2H 3H pass",
            "4S",
            f"{NEEDED} 4♠. All the cards of a sequence have the same suit.",
            "sequences",
        ),
        (
            "chips",
            [],
            "2H 3H pass",
            "7H",
            f"{NEEDED} 7♥. A sequence goes up one card at a time.",
            "sequences",
        ),
        ("chips", ["strict-comet"], "2H", "9D", HELD, "strict-comet"),
        ("points", [], "2H", "9D", HELD, "playing-the-comet-in-points"),
        ("points", [], "", "KS", f"{LOWEST} the 2♥.", "leading-in-points"),
        (
            "points",
            [],
            "",
            "9D",
            "You may lead the Comet only if it is your last card.",
            "leading-the-comet-in-points",
        ),
        ("points", ["free-lead"], "", "pass", LEAD, "free-lead"),
    ],
)
def test_a_refusal_names_the_rule(variant, house_rules, before, move, message, rule):
    game = Game(variant, HANDS, house_rules=house_rules).after(before)
    seen = game.view(0)
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    assert (str(refusal.value), refusal.value.rule) == (message, RULES[rule].id)
    assert game.view(0) == seen


def test_a_finished_hand_takes_no_move():
    game = Game("chips", ["2H", "3H"]).after(["2H"])
    assert (game.turn, game.needed, game.legal_moves(), game.winner) == (None, None, [], 0)
    with pytest.raises(IllegalMove, match="The hand is over"):
        game.play("3H")


def test_names_are_read_as_people_type_them():
    typed = Game(" CHIPS ", ["2♥, three of hearts", "4h\r\n5h"], house_rules="Strict Comet")
    plain = Game("chips", ["2H 3H", "4H 5H"], house_rules=["strict-comet"])
    assert typed.view(0) == plain.view(0)


def test_events_are_itemised():
    moves = "7H pass pass 9D 2C"
    assert Game("chips", ["7H 2C", "KS 3S", "9D 4S"]).after(moves).events == [
        *[Played(0, "7H", None), Passed(0, "8H"), Passed(1, "8H"), Played(2, "9D", "8H")],
        *[Payment(2, 2, "comet", 0), Payment(2, 2, "comet", 1), Stopped(0, "comet")],
        *[Played(0, "2C", None), WentOut(0)],
        *[Payment(0, 2, "cards-left", 1), Payment(0, 1, "cards-left", 2)],
    ]


def test_what_a_game_hands_out_is_a_copy():
    game = Game("chips", HANDS).after(["2H"])
    seen = game.view(0)
    for given in (game.hands[0], game.legal_moves(), game.events, game.scores):
        given.clear()
    game.copy().play("3H")
    assert game.view(0) == seen


def test_a_shallow_copy_shares_nothing():
    game, match = Game("chips", HANDS), comet.Match("chips", 2, seed=1)
    before = comet.dumps(game), comet.dumps(match), game.hands
    copy.copy(game).play("2H")
    copy.copy(match).game.play(match.game.legal_moves()[0])
    assert (comet.dumps(game), comet.dumps(match), game.hands) == before


class Whole:
    """What numpy's integers have in common."""

    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


@pytest.mark.parametrize(
    "use",
    [
        lambda n: comet.dumps(comet.deal("points", n(4), n(1), dealer=n(2))),
        lambda n: comet.dumps(comet.Match("chips", n(3), n(1))),
        lambda n: comet.dumps(comet.Match("points", n(3), n(1), target=n(50))),
        lambda n: Game("chips", HANDS).view(n(1)),
        lambda n: comet.bot("expert", n(1)),
        lambda n: comet.solve(Game("chips", HANDS[:2]), n(500)),
        lambda n: comet.simulate("chips", ["steady"] * 2, n(3), n(1), workers=n(1)),
    ],
)
def test_anything_with_an_index_is_a_whole_number(use):
    assert use(Whole) == use(int)


def test_each_event_is_a_flat_row_with_the_same_keys():
    rows = comet.Game("chips", ["KH 9D", "2C"]).after("KH 9D").to_dicts()
    assert [row["kind"] for row in rows] == ["play", "stop", "play", "payment", "out", "payment"]
    assert {tuple(row) for row in rows} == {
        ("kind", "seat", "card", "needed", "cause", "amount", "reason", "payer")
    }
    assert {type(value) for row in rows for value in row.values()} == {str, int, type(None)}
    assert (rows[0]["card"], rows[3]["amount"], rows[3]["payer"]) == ("KH", 2, 1)


def test_a_game_a_match_and_a_view_draw_themselves():
    match = comet.Match("chips", 3, seed=1, house_rules="spare-hand, comet-pays=5")
    for thing in (match, match.game, match.game.view(0)):
        assert "♠" in thing._repr_html_()


def test_a_refusal_says_that_aces_are_low():
    lead = Game("points", ["AH AS 2C", "3C"]).refusal("2C")
    assert str(lead) == f"{LOWEST} the A♥ or the A♠. The Ace is the lowest card."
    above = Game("chips", ["3H AH", "3C"]).after("3H").refusal("AH")
    assert (str(above), above.rule) == (f"{NEEDED} A♥. The Ace is the lowest card.", "card-order")


@pytest.mark.parametrize(
    ("moves", "stop"),
    [
        ("7D pass pass", Stopped(0, "removed", "8D")),
        ("2C pass pass", Stopped(0, "played", "3C")),
        ("KS", Stopped(0, "king")),
    ],
)
def test_a_stop_gives_its_cause(moves, stop):
    assert (
        Game("points", ["2C 7D KS", "4D"], house_rules="free-lead").after(moves).events[-1] == stop
    )


def test_a_king_is_paid_for_as_a_king():
    assert Game("points", ["KS KH", "4D"]).after("KS").events[1] == Payment(0, 1, "king")


def test_what_a_view_holds():
    game = Game("chips", HANDS).after("2H 3H pass 4H")
    view = game.view(2)
    assert (view.seat, view.dealer, view.turn, view.needed) == (2, 2, 1, "5H")
    assert (view.hand, view.hand_sizes) == (("6C", "5H"), (2, 3, 2))
    assert (view.removed, view.barred_suit) == (("8C", "8D", "8H", "8S", "9S"), None)
    assert (view.played_last, game.after("").view(2).played_last) == (1, None)
    uneven = Game("chips", ["2H", "3H 4H", "5H 6H 7H"])
    assert [uneven.view(seat).fewest for seat in range(3)] == [2, 1, 1]
    assert (view.winner, uneven.after("2H").view(1).winner) == (None, 0)


def test_a_game_says_where_it_stands():
    game = Game("chips", ["2H", "3H"], dealer=0)
    assert repr(game) == "<Game of Chips for 2: seat 1 to move>"
    assert repr(game.after("3H")) == "<Game of Chips for 2: seat 1 won>"
