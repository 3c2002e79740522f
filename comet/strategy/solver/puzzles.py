"""Two-player positions with one best lead. Only the cards are stored: the solver finds the play."""

from dataclasses import dataclass
from typing import Final, Literal


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: str
    title: str
    grade: Literal["easy", "medium", "hard"]
    variant: str
    hands: tuple[str, str]  # the reader's first: they are seat 0, and lead
    idea: str  # shown once it is solved


PUZZLES: Final = (
    Puzzle(
        id="odd-one-out",
        title="The single spade",
        grade="easy",
        variant="chips",
        hands=("9H 10H 7S", "7C KD JH"),
        idea="You can play the 7♠ only when you lead, so lead it first. Then play your two hearts. "
        "You win before Ann can play her J♥.",
    ),
    Puzzle(
        id="round-trip",
        title="The lead comes back",
        grade="easy",
        variant="chips",
        hands=("10C KC 5D 6D", "JC QC 7D"),
        idea="After your 10♣, Ann plays two cards. Then you play your K♣, so you lead again. Play "
        "your diamonds last, and you win before Ann can play her 7♦.",
    ),
    Puzzle(
        id="after-you",
        title="Let Ann lead",
        grade="easy",
        variant="points",
        hands=("9C 10D 10H 9S 10S", "10C JD QD 8S"),
        idea="Lead the 9♣, so that Ann gets the next lead. She must lead her lowest card, the 8♠. "
        "Then you can play your spades.",
    ),
    Puzzle(
        id="grand-finale",
        title="The best card last",
        grade="easy",
        variant="chips",
        hands=("KC 9D 4H 5H", "QC 6H KH"),
        idea="Lead the K♣ first, and then your hearts. Play the Comet in place of Ann's 6♥. You "
        "get the chips for the Comet, and you win the hand with it.",
    ),
    Puzzle(
        id="top-down",
        title="High or low?",
        grade="medium",
        variant="chips",
        hands=("AH 2H 3H 7H", "4H 5H 6H"),
        idea="If you lead the A♥ first, Ann wins before you can play your 7♥. So lead the 7♥ "
        "first. Then you win with your 3♥, and Ann plays no cards.",
    ),
    Puzzle(
        id="way-back",
        title="Keep one card back",
        grade="medium",
        variant="chips",
        hands=("6D JD KD 4S 5S", "5D 7D QD 2S 3S 6S"),
        idea="Lead the 5♠, and keep the 4♠. Ann must lead her low spades at some time. Then you "
        "play your 4♠, and you lead again.",
    ),
    Puzzle(
        id="hot-potato",
        title="Ann has the Comet",
        grade="medium",
        variant="chips",
        hands=("JC KC 4H 5H 6H", "10C QC 9D 7H 6S"),
        idea="After your J♣, Ann needs the Comet to keep you from playing your K♣. You pay her 2 "
        "chips for the Comet, but then you lead again.",
    ),
    Puzzle(
        id="uncrowned",
        title="Two Kings",
        grade="medium",
        variant="points",
        hands=("10C QC 9D 10D QS", "JC KC JD KD"),
        idea="Lead the 10♦, so that Ann gets the next lead. Keep the Comet until you can play it "
        "in place of her K♣. Then you lead, and Ann is left with two Kings.",
    ),
    Puzzle(
        id="king-in-waiting",
        title="When to play the King",
        grade="hard",
        variant="chips",
        hands=("9C JC QC 10H KS", "10C KC 9H JH JS QS"),
        idea="The K♠ looks like an easy lead, but keep it. Lead the Q♣, so that Ann gets the next "
        "lead. When she leads spades, you play your K♠ and lead again.",
    ),
    Puzzle(
        id="three-tens",
        title="Three tens",
        grade="hard",
        variant="points",
        hands=("10C 6D 10D 7H 10H 6S 8S", "9C JC 7D JD 7S KS"),
        idea="Lead diamonds twice, so that Ann gets the lead twice. Each time, she must lead her "
        "lowest card, and you have the next card. So keep your 8♠ and your 10♣ for those "
        "sequences.",
    ),
    Puzzle(
        id="bridge",
        title="The missing card",
        grade="hard",
        variant="points",
        hands=("6C 9C 10C 6D 9D 6S 7S", "7C 7D 8S 9S 10S"),
        idea="Lead the 6♦, so that Ann gets the next lead. She must lead the 7♣. Play the Comet "
        "in place of the removed 8♣, and then play your own clubs.",
    ),
    Puzzle(
        id="lose-to-win",
        title="Lose the hand, but win chips",
        grade="hard",
        variant="chips",
        hands=("9C JC 9D QD", "6C 10C QC KC KD"),
        idea="If Ann plays well, you cannot win this hand. Play your 9♣ and your J♣ before the "
        "Comet. Then you get more chips for the Comet than you pay for your last card.",
    ),
)
