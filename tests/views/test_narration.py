import pytest

from comet import Game
from comet.activities.lessons.script import follow
from comet.views.narration import Narrator

HANDS = ["6H 7H QS 9D", "KS 9H JC", "10H 10C"]


@pytest.mark.parametrize(
    ("variant", "before", "moves", "you", "words"),
    [
        ("chips", "", "6H", None, "Ann leads the 6♥. Now the 7♥ is needed."),
        ("points", "", "6H", 0, "You lead the 6♥. Now the 7♥ is needed."),
        ("chips", "6H", "7H", 0, "You also play the 7♥."),
        ("chips", "6H 7H", "pass pass", 1, "Ann and you do not have the 8♥, and pass."),
        (
            *("chips", "6H 7H", "stop", None),
            "Everyone passes. Nobody has the 8♥, because it was removed. This is called a stop. "
            "Nobody played after Ann, so Ann leads.",
        ),
        (
            *("points", "6H 7H", "stop", 0),
            "Everyone passes. Nobody has the 8♥. This is called a stop. "
            "Nobody played after you, so you lead.",
        ),
        (
            *("chips", "QS pass", "KS", None),
            "Bo plays the K♠. Nothing comes after a King, so Bo leads.",
        ),
        (
            *("chips", "QS", "9D", None),
            "Ann plays the Comet in place of the K♠. The other players each pay Ann 2 chips. "
            "The Comet ends the sequence. Bo is the next player clockwise, so Bo leads.",
        ),
        (
            *("points", "6H 7H 9D 9H 10H stop", "10C", None),
            "Cy leads the 10♣. Cy wins the hand, and scores 6 points.",
        ),
    ],
)
def test_sentences(variant, before, moves, you, words):
    game = follow(Game(variant, HANDS), before).game
    since = len(game.events)
    follow(game, moves)
    assert Narrator(game.variant, ["Ann", "Bo", "Cy"], you).tell(game.events, since) == words


@pytest.mark.parametrize(
    ("rules", "hands", "moves", "words"),
    [
        (
            "spare-hand",
            ["2H KS", "4H"],
            "2H stop",
            "Nobody has the 3♥, because it is a spare card.",
        ),
        ("king-pays=3", ["KH 2C", "4H"], "KH", "K♥. The other players each pay Ann 3 chips."),
        ("comet-pays=0", ["9D 2C", "4H"], "9D", "Ann leads the Comet. The Comet ends"),
        (
            "comet-costs=4",
            ["2C", "9D"],
            "2C",
            "scores 5 chips. Bo pays the others 4 chips each",
        ),
    ],
)
def test_house_rules(rules, hands, moves, words):
    spare = "3H" if rules == "spare-hand" else None
    game = follow(Game("chips", hands, house_rules=rules, spare=spare), moves).game
    assert words in Narrator(game.variant, ["Ann", "Bo"]).tell(game.events)


@pytest.mark.parametrize("name", ["You", "you", "YOU"])
@pytest.mark.parametrize("seat", range(3))
def test_a_player_named_you_is_told_as_the_reader_is(name, seat):
    game = follow(Game("points", HANDS), "6H 7H 9D 9H 10H stop 10C").game
    names = ["Ann", "Bo", "Cy"]
    reader = Narrator(game.variant, names, you=seat)
    named = Narrator(game.variant, [*names[:seat], name, *names[seat + 1 :]])
    assert named.tell(game.events) == reader.tell(game.events)
    assert (named.winners([seat]), named.does(seat, "are")) == ("You win the match.", "You are")
    assert named.does(seat - 1, "are") == f"{names[seat - 1]} is"
