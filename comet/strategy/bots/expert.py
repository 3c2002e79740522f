"""The expert's search: solve the hand if it can, and otherwise try each move on guessed deals."""

import random
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Final

from comet.engine.cards import Card, Move
from comet.engine.seat import SeatView
from comet.errors import IllegalMove
from comet.strategy import solver
from comet.strategy.bits import BIT, BY_SUIT, as_bits, as_cards
from comet.strategy.bots.habits import STEADY, Habits, by_habit, lead_steadily
from comet.strategy.bots.playout import FIELDS, PASSING, Layout, lead_over_others, play
from comet.strategy.sampling import possible_hands, rebuild

PLAYOUTS: Final = 1200  # for one decision
MAX_SAMPLES: Final = 150  # guessed deals for one round of a decision
NODES: Final = 6000  # the solver's budget
_MAX_CARDS_TO_SOLVE: Final = 36  # with more, and a free choice of lead, the budget is rarely enough
_RANDOM_LEAD_SHARE: Final = 0.25


def decide(view: SeatView, rng: random.Random) -> tuple[Move, int | None]:
    """The move, and the final margin with best play if the solver proved it."""
    if solution := solved(view, view.legal_moves):
        return solution.move, solution.margin
    return _best_in_playouts(view, rng), None


def solved(view: SeatView, moves: Sequence[Move]) -> solver.Solution | None:
    """The best of these moves, if the solver can tell within its budget."""
    small = view.variant.lead_lowest or sum(view.hand_sizes) <= _MAX_CARDS_TO_SOLVE
    if small and not solver.obstacle(view.variant, len(view.hand_sizes)):
        with suppress(solver.OutOfBudget):
            only_deal = next(possible_hands(view, random.Random(0)))
            return solver.Search(rebuild(view, only_deal), NODES).best(moves)
    return None


def stream(view: SeatView, seed: int) -> random.Random:
    """The random generator for one decision. It does not depend on earlier calls."""
    return random.Random(abs(seed) * 1024 + len(view.events))


def trials(view: SeatView, moves: Sequence[Move], rng: random.Random) -> Iterator[list[int]]:
    """For each guess at the hidden cards, yield this seat's `lead_over_others` for each move."""
    players, last = len(view.hand_sizes), view.played_last if view.needed else view.seat
    habits = STEADY if players > 2 or view.spare_size else _with_random_leads(rng)
    assert last is not None
    needed, fast = (
        BIT[view.needed] if view.needed else 0,
        not view.variant.unsupported_fields(FIELDS),
    )
    firsts = [BIT[move] if isinstance(move, Card) else PASSING for move in moves]
    live, barred = as_bits(view.live), BY_SUIT.get(view.barred_suit or "", 0)
    for hands in possible_hands(view, rng):
        if fast:
            play_out = Layout(view.variant, hands, live & ~sum(hands), barred).play_out
            ends = [play_out([habits] * players, last, needed, first)[0] for first in firsts]
        else:
            try:
                game = rebuild(view, hands)
            except IllegalMove:  # the guess breaks a rule that `possible_hands` does not know
                continue
            choosers = [partial(by_habit, habits=habits)] * players
            ends = [play(game.after([*game.moves, move]), choosers).scores for move in moves]
        yield [lead_over_others(scores, view.seat) for scores in ends]


def _best_in_playouts(view: SeatView, rng: random.Random) -> Move:
    """Drop the worse half of the moves after each round. The steady bot's move wins a tie."""
    usual = by_habit(view, STEADY)
    totals = dict.fromkeys([usual, *view.legal_moves], 0)
    moves = list(totals)
    each_round = PLAYOUTS // (len(moves) - 1).bit_length()
    while len(moves) > 1:
        samples = min(each_round // len(moves), MAX_SAMPLES)
        for results in islice(trials(view, moves, rng), samples):
            for move, result in zip(moves, results, strict=True):
                totals[move] += result
        moves = sorted(moves, key=lambda move: -totals[move])[: (len(moves) + 1) // 2]
    return moves[0]


def _with_random_leads(rng: random.Random) -> Habits:
    """With two players no card is hidden, so without random leads all playouts would be equal."""

    def lead(options: int, hand: int, live: int) -> int:
        if rng.random() >= _RANDOM_LEAD_SHARE:
            return lead_steadily(options, hand, live)
        starts = as_cards(options & ~(options << 1))
        return BIT[starts[int(rng.random() * len(starts))]]

    return replace(STEADY, lead=lead)
