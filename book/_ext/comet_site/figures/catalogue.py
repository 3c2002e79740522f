"""Every picture, by name. A rule's are named by its id, and a second one by "id/2"."""

from typing import Final

from comet.engine.cards import PACK, parse_cards
from comet.engine.game import Game
from comet.engine.variants import CHIPS, POINTS
from comet_site.figures.scenes import (
    Pack,
    Picture,
    Pile,
    Row,
    dealt,
    holding,
    leads,
    play,
    relabelled,
    scored,
    unfinished,
)


def chips(*hands: str, house_rules: str = "") -> Game:
    return Game("chips", hands, house_rules=house_rules)


def points(*hands: str, house_rules: str = "") -> Game:
    return Game("points", hands, house_rules=house_rules)


def pile(cards: str, who: str, what: str = "") -> Pile:
    return Pile(parse_cards(cards), who, what)


_HEARTS = [card for card in PACK if card.suit == "H"]
_LEADER = "3C 3H 7S 9D QH"

_RULES: Final[dict[str, Picture]] = {
    "card-order": Row(
        [Pile(_HEARTS, "Ace low, King high")], "The hearts go from the A♥ up to the K♥."
    ),
    "the-deal": dealt("chips", 4),
    "sequences": unfinished(chips("4H KC", "5H KD", "6H KS"), "4H 5H 6H"),
    "forced-play": play(chips("4S KC", "5S KD"), "4S \n try pass \n 5S"),
    "keeping-the-turn": play(chips("2D KC", "3D 4D 5D KS"), "2D 3D 4D 5D"),
    "passing": play(chips("10C KH", "2D", "JC KS"), "10C JC"),
    "stops": play(chips("6H KC", "7H 2C KS", "3D"), "6H 7H stop 2C"),
    "stops/2": play(chips("QD 2C", "KD 10D JD 3S"), "QD KD 10D JD stop"),
    "kings": play(chips("QS 2C", "KS 3H 6D", "AS"), "QS KS 3H"),
    "the-comet": Row([pile("9D", "The Comet", "is the 9♦")], "Our cards draw the 9♦ as a comet."),
    "going-out": play(chips("10H 2C", "JH QH", "KH"), "10H JH QH"),
    "the-pack-in-chips": Pack(CHIPS.removed(4), "Any number of players"),
    "leading-in-chips": leads(chips(_LEADER, "2C")),
    "playing-the-comet-in-chips": holding(chips("4H KC", "5H 9D", "2C"), 1, "4H 9D"),
    "after-the-comet-in-chips": play(chips("4C KC", "9D KD", "JH 5C"), "4C 9D JH"),
    "scoring-in-chips": scored(chips("7C", "2H KS", "4D 5D JC"), "7C"),
    "the-pack-in-points": Pack(POINTS.removed(4), "Four players"),
    "leading-in-points": leads(points(_LEADER, "2C")),
    "playing-the-comet-in-points": play(points("4H KC", "5H 9D"), "4H \n try 9D \n 5H"),
    "after-the-comet-in-points": unfinished(points("4C KC", "9D 6C KD", "5C"), "4C 9D 6C"),
    "bridging-a-gap": play(points("7D KC", "9D JS KS", "10D"), "7D 9D stop JS"),
    "the-comet-as-a-king": play(points("JS QS KC", "9D 3H 6D", "KS"), "JS QS 9D 3H"),
    "the-point-for-a-king": play(points("JH QH KC", "KH 2C", "3D"), "JH QH KH"),
    "scoring-in-points": scored(points("7C", "2H KS", "4D 5D JC"), "7C"),
    "the-unplayed-comet": scored(points("7C", "2H 9D", "4D 5D JC"), "7C"),
    "ten-after-comet": play(
        points("7D KC", "9D KS", "10D 2C", house_rules="ten-after-comet"), "7D 9D 10D"
    ),
    "new-suit": play(chips("QH 2C", "KH 3H 5S", house_rules="new-suit"), "QH KH \n try 3H \n 5S"),
    "spare-hand": dealt("points", 3, "spare-hand"),
}

_WORDS = unfinished(chips("4H KC", "5H 6H 7H 2C KS", "3D"), "4H 5H 6H 7H stop 2C")

_OTHERS: Final[dict[str, Picture]] = {
    "in-short": play(chips("4H KC", "5H 6H KS", "7H 2C KD"), "4H 5H 6H 7H stop 2C"),
    "words": relabelled(_WORDS, "Lead", "In a row", "Stop", "Lead", "Needed"),
    "awkward-leads": Row(
        [
            pile("AC 9H", "Lead first", "never needed"),
            pile("5S 6S 7S", "Keep", "to finish"),
        ],
        "Lead the A♣ and the 9♥ first, and keep the 5♠, 6♠ and 7♠ to finish.",
    ),
    "any-suit": Row(
        [pile("4C 5H 6S 7D", "Then", "any suit"), pile("4H 5H 6H 7H", "In this book", "one suit")],
        "In the old game, 4♣ 5♥ 6♠ 7♦ was a sequence. In this book a sequence has only one suit.",
    ),
    "no-stop": Row(
        [
            pile("6S 7S", "Low cards"),
            Pile(parse_cards("8S"), "The stop", look="missing"),
            Pile(parse_cards("9S"), "Not needed", look="missing"),
            pile("10S JS", "High cards"),
        ],
        "The spades stop at the missing 8♠, so the 9♠ is never needed. They go on at the 10♠.",
    ),
    "commit": Pack(parse_cards("8D"), "Commit", wild=None),
}

PICTURES: Final = _RULES | _OTHERS
