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
# A gain must be this many times its error, which is about three standard errors. The limit is
# strict because each hand has many choices, and each one is a chance of a false alarm.
_MIN_GAIN_IN_ERRORS: Final = 1.5
_MIN_GAIN: Final = 0.1


@dataclass(frozen=True, slots=True)
class BetterMove:
    better: Move
    gain: float  # in the player's score less the mean of the others'
    error: float  # half the width of a 95% interval; 0 if exact
    exact: bool
    reason: str


def judge(view: SeatView, move: str, seed: int = 0) -> BetterMove | None:
    """A clearly better move than this one, if there is one.

    It never calls a move a mistake if the expert with this seed would make that move.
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
    # The winner of noisy trials was probably lucky in them, so measure its gain on new guesses.
    sums = Sums()
    for with_better, with_move in islice(expert.trials(view, [better, move], rng), SAMPLES):
        sums.add(with_better - with_move, out_of=len(view.hand_sizes) - 1)
    gain, error = sums.estimate()
    if gain <= max(_MIN_GAIN_IN_ERRORS * error, _MIN_GAIN):
        return None
    return BetterMove(better, gain, error, False, why_better(view, better, move))
