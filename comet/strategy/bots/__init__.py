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
    "Never lead from the middle: start a sequence at the lowest card of yours that it can take.",
    f"With {LONG_HAND} cards or more, first lead the cards that only a lead can shed.",
    "With fewer, first lead where the sequence will end with your card, so that you lead again.",
    "Between leads that are otherwise alike, let the others shed as few cards as you can.",
    "In Chips, play the Comet in place of a card that someone else holds, to strand that card.",
    "In Points, play the Comet in place of a King that someone else holds, or to win the lead "
    f"once you have at most {SHORT_HAND} other cards.",
    "Play the Comet when it is your last card, or when someone is down to one card and the lead "
    "is not coming to you.",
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
        """The move that `choose` makes, and why, in a sentence or two for the player."""
        move = self.choose(view)
        if HABITS.get(self.name) is BEGINNER and len(view.legal_moves) > 1:
            if view.needed is None and isinstance(move, Card):
                aside = ", apart from the Comet" if COMET in view.hand else ""
                verb = "may lead" if view.barred_suit else "hold"
                return Advice(move, f"Lead the {move.label}: you {verb} no lower card{aside}.")
            if move is COMET:
                return Advice(move, "Play the Comet: you would have to pass otherwise.")
        return Advice(move, explain(view, move))


def bot(name: str, seed: int = 0) -> Bot:
    """The "beginner", "steady" or "expert" bot. Only the expert makes use of the seed."""
    level = name.strip().lower() if isinstance(name, str) else ""
    if level not in LEVELS:
        raise CometError(f'{quoted(name)} is not a bot. Choose "beginner", "steady" or "expert".')
    return Bot(level, check_seed(seed))
