"""The coach: whether a choice cost anything, judged only on what the player could know."""

from dataclasses import dataclass
from itertools import islice
from typing import Final

from comet.engine.cards import Move
from comet.engine.dealing import check_seed
from comet.engine.seat import SeatView
from comet.strategy.bots import expert
from comet.strategy.coach.reasons import legal_move, why_better
from comet.strategy.estimates import Sums

SAMPLES: Final = 500
_CAUTION: Final = 1.5  # errors, or about three standard errors: a hand has many choices to judge
_TRIFLE: Final = 0.1


@dataclass(frozen=True, slots=True)
class BetterMove:
    better: Move
    gain: float  # in the player's score less the mean of the others'
    error: float  # half the width of a 95% interval; 0 if exact
    exact: bool
    reason: str


def judge(view: SeatView, move: str, seed: int = 0) -> BetterMove | None:
    """A clearly better move than this one, if there is one.

    The move that the expert with this seed would make is never faulted.
    """
    move = legal_move(view, move)
    rng = expert.stream(view, check_seed(seed))
    if len(view.legal_moves) == 1:
        return None
    better, best = expert.decide(view, rng)
    if better == move:
        return None
    if best is not None and (chosen := expert.solved(view, [move])):
        lost = float(best - chosen.margin)
        return BetterMove(better, lost, 0.0, True, why_better(view, better, move)) if lost else None
    # The best of many noisy trials is flattered by them, so measure it again on fresh guesses.
    sums = Sums()
    for with_better, with_move in islice(expert.trials(view, [better, move], rng), SAMPLES):
        sums.add(with_better - with_move, out_of=len(view.hand_sizes) - 1)
    gain, error = sums.estimate()
    if gain <= max(_CAUTION * error, _TRIFLE):
        return None
    return BetterMove(better, gain, error, False, why_better(view, better, move))
