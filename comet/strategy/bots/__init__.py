"""The three bots. Each sees one seat's view, and its move depends on that and its seed alone."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from comet.engine.cards import COMET, Card, Move
from comet.engine.dealing import check_seed
from comet.engine.seat import SeatView
from comet.errors import CometError, quoted
from comet.strategy.bots import expert
from comet.strategy.bots.habits import BEGINNER, LONG_HAND, SHORT_HAND, STEADY, by_habit
from comet.strategy.coach.reasons import check_turn, explain

LEVELS: Final = ("beginner", "steady", "expert")
HABITS: Final = {"beginner": BEGINNER, "steady": STEADY}
RULES_OF_THUMB: Final = (
    "If one sequence can reach several of your cards, lead the lowest of those cards.",
    f"With {LONG_HAND} cards or more, start with the cards that you can play only when you lead.",
    "With fewer cards, first lead a sequence that will end with your card. Then you lead again.",
    "If two leads are equally good, choose the one that lets the other players play fewer cards.",
    "In Chips, play the Comet in place of a card that another player has. That player is then "
    "left with the card.",
    "In Points, play the Comet in place of a King that another player has. If you have at most "
    f"{SHORT_HAND} other cards, also play the Comet to get the next lead.",
    "Play the Comet when it is your last card. Also play it when another player has only one "
    "card, unless you will get the next lead without it.",
)


class Advice(NamedTuple):
    move: Move
    reason: str


@dataclass(frozen=True, slots=True)
class Bot:
    name: str
    seed: int

    def choose(self, view: SeatView) -> Move:
        check_turn(view)
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if self.name in HABITS:
            return by_habit(view, HABITS[self.name])
        return expert.decide(view, expert.stream(view, self.seed))[0]

    def advise(self, view: SeatView) -> Advice:
        """The move that `choose` makes, and why, in words for the player."""
        move = self.choose(view)
        if HABITS.get(self.name) is BEGINNER and len(view.legal_moves) > 1:
            if view.needed is None and isinstance(move, Card):
                aside = ", apart from the Comet" if COMET in view.hand else ""
                verb = "may lead" if view.barred_suit else "have"
                return Advice(move, f"Lead the {move.label}. You {verb} no lower card{aside}.")
            if move is COMET:
                return Advice(move, "Play the Comet. Your only other choice is to pass.")
        return Advice(move, explain(view, move))


def bot(name: str, seed: int = 0) -> Bot:
    """The "beginner", "steady" or "expert" bot. Only the expert makes use of the seed."""
    level = name.strip().lower() if isinstance(name, str) else ""
    if level not in LEVELS:
        raise CometError(f'{quoted(name)} is not a bot. Choose "beginner", "steady" or "expert".')
    return Bot(level, check_seed(seed))
