"""The tips, each tested by playing the same deal twice with only that habit changed."""

import random
from collections.abc import Callable
from dataclasses import replace
from typing import Final

from comet.engine.cards import COMET, Move
from comet.engine.dealing import deal_from
from comet.engine.seat import SeatView
from comet.engine.variants import Variant
from comet.strategy.bits import BIT, KINGS, THE_COMET, as_bits, as_cards, run_from
from comet.strategy.bots.habits import BEGINNER, STEADY, Habits, by_habit, lead_lowest
from comet.strategy.bots.playout import Layout, lead_over_others, play
from comet.strategy.moments import Moment
from comet.strategy.simulation import deal_layout

Seen = dict[tuple[str, str], tuple[int, int]]  # (study, series) -> (amount, out of)

# When to play the Comet. Each also plays it as a last card.
_TIMINGS: Final[dict[str, Callable[[Moment], bool]]] = {
    "when first stuck": BEGINNER.comet,
    "at a stop": lambda now: not now.needed & now.live,
    "when someone has 3 cards": lambda now: now.fewest <= 3,
    "when someone has 1 card": lambda now: now.fewest == 1,
    "on a King, or when someone has 1 card": (
        lambda now: now.fewest == 1 or bool(now.needed & now.live & KINGS)
    ),
    "as the last card": lambda now: False,
    "as the steady bot does": STEADY.comet,
}


def _among_steady(layout: Layout, seat: int, own: Habits) -> tuple[int, int]:
    """Play with these habits in one seat. Return its `lead_over_others`, and the winner."""
    everyone = [own if other == seat else STEADY for other in range(len(layout.hands))]
    scores, winner = layout.play_out(everyone)
    return lead_over_others(scores, seat), winner


def comet(variant: Variant, players: int, rng: random.Random) -> Seen:
    game = deal_from(rng, variant, players)
    layout = Layout(variant, [as_bits(hand) for hand in game.hands])
    seat = layout.holder[THE_COMET]
    seen: Seen = {}
    margins, played = {}, False

    def record_timing(now: Moment) -> bool:
        nonlocal played
        return (played := not now.hand or timing(now))

    for name, timing in _TIMINGS.items():
        played = False
        margins[name], winner = _among_steady(layout, seat, replace(STEADY, comet=record_timing))
        # The habit is not asked when the Comet is led as a last card, but then its holder wins.
        seen["comet-caught", name] = (not played and winner != seat, 1)
        if timing is STEADY.comet:
            seen["comet-worth", "dealt the Comet"] = (margins[name], players - 1)
            seen["comet-wins", "dealt the Comet"] = (winner == seat, 1)
    if variant.comet_may_lead:
        scores = play(game, [_spend_at_first_turn] * players).scores
        margins["at the first turn, stuck or not"] = lead_over_others(scores, seat)
    usual = margins.pop("when first stuck")
    return seen | {("comet-timing", name): (m - usual, players - 1) for name, m in margins.items()}


def _spend_at_first_turn(view: SeatView) -> Move:
    return COMET if COMET in view.legal_moves else by_habit(view, STEADY)


def leads(variant: Variant, players: int, rng: random.Random) -> Seen:
    layout = deal_layout(variant, players, rng)
    pack = as_bits(BIT) & ~as_bits(variant.removed(players)) & ~THE_COMET

    def at_random(options: int, hand: int, live: int) -> int:
        return BIT[as_cards(options)[int(rng.random() * options.bit_count())]]

    def longest_run(options: int, hand: int, live: int) -> int:
        runs = {card: run_from(BIT[card], hand).bit_count() for card in as_cards(options)}
        return at_random(as_bits(c for c in runs if runs[c] == max(runs.values())), hand, live)

    def margin(own: Habits) -> int:
        return sum(_among_steady(layout, seat, own)[0] for seat in range(players))

    forgetful = Habits(
        lambda options, hand, live: STEADY.lead(options, hand, pack),
        lambda now: STEADY.comet(replace(now, live=pack)),
    )
    usual, out_of = margin(replace(STEADY, lead=at_random)), players * (players - 1)
    steady = margin(STEADY)
    return {
        ("leads", "the longest run"): (margin(replace(STEADY, lead=longest_run)) - usual, out_of),
        ("leads", "the lowest card"): (margin(replace(STEADY, lead=lead_lowest)) - usual, out_of),
        ("leads", "as the steady bot does"): (steady - usual, out_of),
        ("tracking", "played cards"): (steady - margin(forgetful), out_of),
    }
