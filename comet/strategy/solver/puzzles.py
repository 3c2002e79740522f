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
        title="The odd one out",
        grade="easy",
        variant="chips",
        hands=("9H 10H 7S", "7C KD JH"),
        idea="Only a lead can shed the 7♠, so lead it while you can. Then your hearts take you out "
        "before their J♥ gets a turn.",
    ),
    Puzzle(
        id="round-trip",
        title="A round trip",
        grade="easy",
        variant="chips",
        hands=("10C KC 5D 6D", "JC QC 7D"),
        idea="The 10♣ lets them shed two cards, but your K♣ brings the lead back. Keep the "
        "diamonds for last, when their 7♦ comes too late.",
    ),
    Puzzle(
        id="after-you",
        title="After you",
        grade="easy",
        variant="points",
        hands=("9C 10D 10H 9S 10S", "10C JD QD 8S"),
        idea="Give the lead away with the 9♣. They must lead their lowest card, the 8♠, and that "
        "plays your spades for you.",
    ),
    Puzzle(
        id="grand-finale",
        title="The grand finale",
        grade="easy",
        variant="chips",
        hands=("KC 9D 4H 5H", "QC 6H KH"),
        idea="Lead the King first, then the hearts, and play the Comet in place of their 6♥. As "
        "your last card it collects its chips and gives nothing away.",
    ),
    Puzzle(
        id="top-down",
        title="From the top",
        grade="medium",
        variant="chips",
        hands=("AH 2H 3H 7H", "4H 5H 6H"),
        idea="Lead the Ace first and they go out before your 7♥ is needed. Lead the 7♥ first, and "
        "you go out on the 3♥ with all their cards unplayed.",
    ),
    Puzzle(
        id="way-back",
        title="Leave a way back",
        grade="medium",
        variant="chips",
        hands=("6D JD KD 4S 5S", "5D 7D QD 2S 3S 6S"),
        idea="Lead the 5♠ and keep the 4♠. They must lead their low spades some time, and then "
        "your 4♠ wins the lead back.",
    ),
    Puzzle(
        id="hot-potato",
        title="Hot potato",
        grade="medium",
        variant="chips",
        hands=("JC KC 4H 5H 6H", "10C QC 9D 7H 6S"),
        idea="After the J♣ they can stop your King only with the Comet. That costs you 2 chips, "
        "but it hands the lead straight back.",
    ),
    Puzzle(
        id="uncrowned",
        title="Uncrowned",
        grade="medium",
        variant="points",
        hands=("10C QC 9D 10D QS", "JC KC JD KD"),
        idea="Give them the lead with the 10♦, and hold the Comet until it can replace their K♣. "
        "You take the lead, and they are left with two Kings.",
    ),
    Puzzle(
        id="king-in-waiting",
        title="A King in waiting",
        grade="hard",
        variant="chips",
        hands=("9C JC QC 10H KS", "10C KC 9H JH JS QS"),
        idea="The K♠ looks like a free lead, but it is your way back in when they lead spades. "
        "Give up the lead with the Q♣, and keep the King.",
    ),
    Puzzle(
        id="three-tens",
        title="Three tens",
        grade="hard",
        variant="points",
        hands=("10C 6D 10D 7H 10H 6S 8S", "9C JC 7D JD 7S KS"),
        idea="Twice you give the lead away in diamonds, and twice their lowest card runs into "
        "yours. So keep the 8♠ and the 10♣ for them to lead into.",
    ),
    Puzzle(
        id="bridge",
        title="The bridge",
        grade="hard",
        variant="points",
        hands=("6C 9C 10C 6D 9D 6S 7S", "7C 7D 8S 9S 10S"),
        idea="Give them the lead with the 6♦, and they must lead the 7♣. The Comet then bridges "
        "the missing 8♣ to your own clubs.",
    ),
    Puzzle(
        id="lose-to-win",
        title="Lose the race, win the chips",
        grade="hard",
        variant="chips",
        hands=("9C JC 9D QD", "6C 10C QC KC KD"),
        idea="You cannot force your way out first. Shed the 9♣ and the J♣ before you play the "
        "Comet, and it earns more than your last card costs.",
    ),
)
