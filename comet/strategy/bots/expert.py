"""The expert's search: solve the hand if it can, and otherwise try each move on guessed deals."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Final, NamedTuple

from comet.engine.cards import COMET, Card, Move
from comet.engine.game import Game
from comet.engine.seat import SeatView
from comet.strategy.bits import BIT, as_bits, as_cards
from comet.strategy.bots.habits import STEADY, Habits, by_habit, lead_steadily
from comet.strategy.bots.playout import DECLINE, Layout, lead_over_others
from comet.strategy.sampling import played_last, possible_hands, rebuild
from comet.strategy.solver import OutOfBudget, solve

PLAYOUTS: Final = 1200  # for one decision
MAX_SAMPLES: Final = 150  # for one round of it
NODES: Final = 6000  # for the solver
_SOLVABLE: Final = (
    36  # cards: with more, and a free choice of lead, the nodes nearly always run out
)
_WHIM: Final = 0.25


class Decision(NamedTuple):
    move: Move
    margin: int | None  # the final margin with best play, if the solver proved it


def decide(view: SeatView, rng: random.Random) -> Decision:
    if len(view.hand_sizes) == 2 and (
        view.variant.lead_lowest or sum(view.hand_sizes) <= _SOLVABLE
    ):
        try:
            solution = solve(open_game(view), NODES)
            return Decision(solution.move, solution.margin)
        except OutOfBudget:
            pass
    return Decision(_best_on_trial(view, rng), None)


def stream(view: SeatView, seed: int) -> random.Random:
    """Chance for one decision. It does not depend on what was asked before."""
    return random.Random(abs(seed) * 1024 + len(view.events))


def open_game(view: SeatView) -> Game:
    """The whole of a two-player game, in which the unseen cards can only be in one hand."""
    hands = [list(view.unseen)] * 2
    hands[view.seat] = list(view.hand)
    return rebuild(view, hands)


def trials(view: SeatView, moves: Sequence[Move], rng: random.Random) -> Iterator[list[int]]:
    """For guess after guess at the hidden cards, this seat's `lead_over_others` after each move."""
    players, last, removed = len(view.hand_sizes), played_last(view), as_bits(view.removed)
    habits = [STEADY if players > 2 else _whimsical(rng)] * players
    needed = BIT[view.needed] if view.needed else 0
    firsts = [
        BIT[move] if isinstance(move, Card) and (move is COMET or not needed) else DECLINE
        for move in moves
    ]
    for hands in possible_hands(view, rng):
        play_out = Layout(view.variant, hands, removed).play_out
        yield [
            lead_over_others(play_out(habits, last, needed, first)[0], view.seat)
            for first in firsts
        ]


def _best_on_trial(view: SeatView, rng: random.Random) -> Move:
    """Drop the worse half of the moves after each round. A tie goes to the rules of thumb."""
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


def _whimsical(rng: random.Random) -> Habits:
    """With two players no card is hidden, so odd leads are all that makes playouts differ."""

    def lead(options: int, hand: int, live: int) -> int:
        if rng.random() >= _WHIM:
            return lead_steadily(options, hand, live)
        starts = as_cards(options & ~(options << 1))
        return BIT[starts[int(rng.random() * len(starts))]]

    return replace(STEADY, lead=lead)
