"""Guessing at the hidden cards: every deal that fits what one seat has seen is equally likely."""

import random
from collections.abc import Iterator

from comet.engine.cards import COMET, PASS
from comet.engine.events import Passed, Played
from comet.engine.game import Game
from comet.engine.seat import SeatView
from comet.strategy.bits import BIT, as_bits, as_cards


def possible_hands(view: SeatView, rng: random.Random) -> Iterator[list[int]]:
    """Endless guesses at every seat's cards, as bits."""
    floors, lacks = _shown(view)
    others = [seat for seat in range(len(floors)) if seat != view.seat]
    # Going up the ranks, each card takes one of the places that are open to it. A place that is
    # open to one card is open to all later ones, so no guess is favoured and none gets stuck.
    steps = []
    for card in sorted(view.unseen, key=lambda card: (card is COMET, card.rank)):
        opening = [seat for seat in others if card is COMET or floors[seat] <= card.rank]
        others = [seat for seat in others if seat not in opening]
        steps.append((BIT[card], [seat for seat in opening for _ in range(view.hand_sizes[seat])]))
    own, draw = as_bits(view.hand), rng.random
    while True:
        hands = [0] * len(floors)
        hands[view.seat] = own
        places: list[int] = []
        for bit, opened in steps:
            places += opened
            seat = places.pop(int(draw() * len(places)))
            if lacks[seat] & bit:
                break
            hands[seat] |= bit
        else:
            yield hands


def _shown(view: SeatView) -> tuple[list[int], list[int]]:
    """By seat: the lowest rank that it can still hold, and the cards it has shown that it lacks."""
    floors, lacks = [0] * len(view.hand_sizes), [0] * len(view.hand_sizes)
    for event in view.events:
        if isinstance(event, Passed):
            lacks[event.seat] |= BIT[event.needed]
        elif isinstance(event, Played):
            if event.needed is None:
                if view.variant.lead_lowest and event.card is not COMET:
                    floors[event.seat] = event.card.rank
            elif event.card is COMET and not view.variant.comet_over_held:
                lacks[event.seat] |= BIT[event.needed]
    return floors, lacks


def rebuild(view: SeatView, hands: list[int]) -> Game:
    """The game that this view would belong to, if the seats now held these cards."""
    turns = [event for event in view.events if isinstance(event, Played | Passed)]
    dealt = [as_cards(hand) for hand in hands]
    for turn in turns:
        if isinstance(turn, Played):
            dealt[turn.seat].append(turn.card)
    moves = [turn.card if isinstance(turn, Played) else PASS for turn in turns]
    return Game(view.variant, dealt, view.removed, view.dealer).after(moves)
