import pytest

from comet import Game
from comet.activities.script import follow
from comet.views.narration import Narrator

HANDS = ["6H 7H QS 9D", "KS 9H JC", "10H 10C"]


@pytest.mark.parametrize(
    ("variant", "before", "moves", "you", "words"),
    [
        ("chips", "", "6H", None, "Ann leads the 6♥, so the 7♥ is needed."),
        ("points", "", "6H", 0, "You lead the lowest card in hand, the 6♥, so the 7♥ is needed."),
        ("chips", "6H", "7H", 0, "You keep the turn and play the 7♥."),
        ("chips", "6H 7H", "pass pass", 1, "Ann and you pass, not holding the 8♥."),
        (
            *("chips", "6H 7H", "stop", None),
            "Everyone passes. The 8♥ is out of the pack: a stop. Having played last, Ann leads.",
        ),
        (
            *("points", "6H 7H", "stop", 0),
            "Everyone passes. The 8♥ has been played: a stop. Having played last, you lead.",
        ),
        (
            *("chips", "QS pass", "KS", None),
            "Bo holds the needed K♠ and plays it. Nothing follows a King, so Bo leads.",
        ),
        (
            *("chips", "QS", "9D", None),
            "Ann plays the Comet in place of the K♠, earning 2 chips from each other player. "
            "That ends the sequence, and Bo, on the left, leads.",
        ),
        (
            *("points", "6H 7H 9D 9H 10H stop", "10C", None),
            "Cy leads the lowest card in hand, the 10♣. Cy goes out and scores 6 points.",
        ),
    ],
)
def test_sentences(variant, before, moves, you, words):
    game = follow(Game(variant, HANDS), before).game
    since = len(game.events)
    follow(game, moves)
    assert Narrator(game.variant, ["Ann", "Bo", "Cy"], you).tell(game.events, since) == words
