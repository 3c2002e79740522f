"""The three bots. Each sees one seat's view, and its move depends on that and its seed alone."""

from dataclasses import dataclass
from typing import Final, NamedTuple

from comet.cards import COMET, PASS, Card, Move
from comet.dealing import check_seed
from comet.errors import CometError, quoted
from comet.strategy.bits import BIT, CARD, THE_COMET, as_bits
from comet.strategy.habits import BEGINNER, STEADY, Habits
from comet.strategy.sampling import played_last
from comet.view import View

LEVELS: Final = ("beginner", "steady", "expert")
RULES_OF_THUMB: Final = ("Lead the lowest card that you hold in a sequence.",)


class Advice(NamedTuple):
    move: Move
    reason: str


@dataclass(frozen=True, slots=True)
class Bot:
    name: str
    seed: int

    def choose(self, view: View) -> Move:
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        return by_habit(view, BEGINNER if self.name == "beginner" else STEADY)

    def advise(self, view: View) -> Advice:
        move = self.choose(view)
        return Advice(move, f"Play the {move.label}." if isinstance(move, Card) else "Pass.")


def bot(name: str, seed: int = 0) -> Bot:
    level = name.strip().lower() if isinstance(name, str) else None
    if level not in LEVELS:
        raise CometError(f'{quoted(name)} is not a bot. Choose "beginner", "steady" or "expert".')
    return Bot(level, check_seed(seed))


def by_habit(view: View, habits: Habits) -> Move:
    hand = as_bits(view.hand) & ~THE_COMET
    live = hand | as_bits(view.unseen) & ~THE_COMET
    if view.needed is None:
        options = as_bits(move for move in view.legal_moves if isinstance(move, Card)) & hand
        return CARD[habits.lead(options, hand, live)]
    if view.needed in view.hand:
        return view.needed
    fewest = min(size for seat, size in enumerate(view.hand_sizes) if seat != view.seat)
    last = played_last(view) == view.seat
    return COMET if habits.comet(view.variant, BIT[view.needed], hand, live, last, fewest) else PASS
