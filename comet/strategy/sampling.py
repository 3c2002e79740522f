"""Guessing at the hidden cards: every deal that fits what one seat has seen is equally likely."""

import random
from collections.abc import Iterator
from math import comb

from comet.engine.cards import COMET, PASS
from comet.engine.dealing import shuffled
from comet.engine.events import Passed, Played
from comet.engine.game import Game
from comet.engine.seat import SeatView
from comet.strategy.bits import BIT, BY_RANK, BY_SUIT, THE_COMET, as_bits, as_cards


def possible_hands(view: SeatView, rng: random.Random) -> Iterator[list[int]]:
    """Endless guesses at every seat's cards, as bits."""
    by_seat = view.variant.spare_hand or view.variant.new_suit
    return (_seat_by_seat if by_seat else _rank_by_rank)(view, rng, *_shown(view))


def _rank_by_rank(
    view: SeatView, rng: random.Random, floors: list[int], lacks: list[int]
) -> Iterator[list[int]]:
    """For when the seats have ruled out little but low cards."""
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


def _seat_by_seat(
    view: SeatView, rng: random.Random, floors: list[int], lacks: list[int]
) -> Iterator[list[int]]:
    """For when they may have ruled out whole suits. The seat with the least choice draws first."""
    sizes, unseen = view.hand_sizes, [BIT[card] for card in view.unseen]
    others = [seat for seat in range(len(sizes)) if seat != view.seat]
    others.sort(key=lambda seat: (sum(unseen) & ~lacks[seat]).bit_count() - sizes[seat])
    guess, its_ways = [], 0
    while True:
        hands, pool, ways = [as_bits(view.hand)] * len(sizes), shuffled(unseen, rng), 1
        for seat in others:
            allowed = [card for card in pool if not card & lacks[seat]]
            ways *= comb(len(allowed), sizes[seat])
            hands[seat] = sum(allowed[: sizes[seat]])
            pool = shuffled([card for card in pool if not card & hands[seat]], rng)
        # This deal came up with a chance of 1 in `ways`. Metropolis's rule evens that out.
        if ways > rng.random() * its_ways:
            guess, its_ways = hands, ways
        if guess:
            yield guess


def _shown(view: SeatView) -> tuple[list[int], list[int]]:
    """By seat: the rank of its latest forced lead, and the cards it has shown that it lacks."""
    variant, barred = view.variant, 0
    floors, lacks = [0] * len(view.hand_sizes), [0] * len(view.hand_sizes)
    for event in view.events:
        if isinstance(event, Passed):
            lacks[event.seat] |= BIT[event.needed]
        elif not isinstance(event, Played):
            continue
        elif event.needed:
            if event.card is COMET and not variant.comet_over_held:
                lacks[event.seat] |= BIT[event.needed]
        elif event.card is COMET:
            barred = 0
        else:
            if BIT[event.card] & barred:  # so it has no other suit
                lacks[event.seat] |= ~barred & ~THE_COMET
                barred = 0
            if variant.lead_lowest:
                floors[event.seat] = event.card.rank
                lacks[event.seat] |= sum(BY_RANK[: event.card.rank - 1]) & ~barred & ~THE_COMET
            barred = BY_SUIT[event.card.suit] if variant.new_suit else 0
    return floors, lacks


def rebuild(view: SeatView, hands: list[int]) -> Game:
    """The game that this view would belong to, if the seats now held these cards."""
    turns = [event for event in view.events if isinstance(event, Played | Passed)]
    dealt = [as_cards(hand) for hand in hands]
    for turn in turns:
        if isinstance(turn, Played):
            dealt[turn.seat].append(turn.card)
    moves = [turn.card if isinstance(turn, Played) else PASS for turn in turns]
    spare = as_cards(as_bits(view.unseen) & ~sum(hands))
    return Game(view.variant, dealt, view.removed, view.dealer, spare=spare).after(moves)
