"""The tips, each tested by playing the same deal twice with only that habit changed."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Final

from comet.engine.cards import COMET, Move
from comet.engine.seat import SeatView
from comet.engine.variants import Variant
from comet.strategy.bits import BIT, KINGS, THE_COMET, as_cards, run_from
from comet.strategy.bots.habits import (
    STEADY,
    CometHabit,
    Habits,
    LeadHabit,
    by_habit,
    comet_at_once,
    lead_lowest,
)
from comet.strategy.bots.playout import Layout, lead_over_others
from comet.strategy.simulation import as_game, deal_layout, play

Seen = dict[str, tuple[int, int]]  # "study/series" -> (amount, out of)


def among(field: Habits, layout: Layout, seat: int, own: Habits) -> tuple[list[int], int]:
    """The hand, with one seat playing its own way."""
    return layout.play_out([own if other == seat else field for other in range(len(layout.hands))])


def from_each_seat(field: Habits, layout: Layout, own: Habits) -> int:
    seats = range(len(layout.hands))
    return sum(lead_over_others(among(field, layout, seat, own)[0], seat) for seat in seats)


def _wait_for_stop(_: Variant, needed: int, hand: int, live: int, last: bool, fewest: int) -> bool:
    return not hand or not needed & live


def _wait_for_king(_: Variant, needed: int, hand: int, live: int, last: bool, fewest: int) -> bool:
    return not hand or fewest <= 1 or bool(needed & live & KINGS)


def _wait_until(cards: int) -> CometHabit:
    return lambda variant, needed, hand, live, last, fewest: not hand or fewest <= cards


_TIMINGS: Final[dict[str, CometHabit]] = {
    "when first stuck": comet_at_once,
    "at a stop": _wait_for_stop,
    "when someone has 3 cards": _wait_until(3),
    "when someone has 1 card": _wait_until(1),
    "on a King, or when someone has 1 card": _wait_for_king,
    "as the last card": _wait_until(0),
    "as the steady bot does": STEADY.comet,
}


def comet(variant: Variant, players: int, rng: random.Random) -> Seen:
    layout = deal_layout(variant, players, rng)
    seat = layout.holder[THE_COMET]
    seen: Seen = {}
    margins = {}
    for name, timing in _TIMINGS.items():
        answers: list[bool] = []
        watched = replace(STEADY, comet=partial(_noting, answers, timing))
        scores, winner = among(STEADY, layout, seat, watched)
        margins[name] = lead_over_others(scores, seat)
        # Unasked, the Comet is played only as a last card, and then its holder has gone out.
        seen[f"comet-caught/{name}"] = (not any(answers) and winner != seat, 1)
        if timing is STEADY.comet:
            seen["comet-worth/dealt the Comet"] = (margins[name], players - 1)
            seen["comet-wins/dealt the Comet"] = (winner == seat, 1)
    if variant.comet_may_lead:
        game = play(as_game(layout), [_spend_at_first_turn] * players)
        margins["at the first turn, stuck or not"] = lead_over_others(game.scores, seat)
    usual = margins.pop("when first stuck")
    return seen | {f"comet-timing/{name}": (m - usual, players - 1) for name, m in margins.items()}


def _noting(
    answers: list[bool],
    habit: CometHabit,
    variant: Variant,
    needed: int,
    hand: int,
    live: int,
    last: bool,
    fewest: int,
) -> bool:
    answers.append(habit(variant, needed, hand, live, last, fewest))
    return answers[-1]


def _spend_at_first_turn(view: SeatView) -> Move:
    return COMET if COMET in view.legal_moves else by_habit(view, STEADY)


def leads(variant: Variant, players: int, rng: random.Random) -> Seen:
    layout = deal_layout(variant, players, rng)

    def any_of(cards: Sequence[int]) -> int:
        return cards[int(rng.random() * len(cards))]

    def longest_run(options: int, hand: int, live: int) -> int:
        runs = {card: run_from(card, hand).bit_count() for card in _each(options)}
        longest = max(runs.values())
        return any_of([card for card, length in runs.items() if length == longest])

    def margin(lead: LeadHabit) -> int:
        return from_each_seat(STEADY, layout, replace(STEADY, lead=lead))

    at_random = margin(lambda options, hand, live: any_of(_each(options)))
    margins = {
        "the longest run": margin(longest_run),
        "the lowest card": margin(lead_lowest),
        "as the steady bot does": margin(STEADY.lead),
    }
    out_of = players * (players - 1)
    seen = {f"leads/{name}": (found - at_random, out_of) for name, found in margins.items()}
    forgetful = from_each_seat(STEADY, layout, replace(STEADY, tracks=False))
    return seen | {"tracking/played cards": (margins["as the steady bot does"] - forgetful, out_of)}


def _each(cards: int) -> list[int]:
    return [BIT[card] for card in as_cards(cards)]
