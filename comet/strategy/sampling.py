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
    return (_seat_by_seat if by_seat else _rank_by_rank)(view, rng, *_known_limits(view))


def _rank_by_rank(
    view: SeatView, rng: random.Random, min_ranks: list[int], lacks: list[int]
) -> Iterator[list[int]]:
    """The fast method, for when the play has shown little except that seats have no low cards."""
    others = [seat for seat in range(len(min_ranks)) if seat != view.seat]
    # Deal from the lowest rank up. Each card goes to a random empty place in a hand that may hold
    # it. Such a hand may hold every higher card too, so all deals are equally likely.
    steps = []
    for card in sorted(view.unseen, key=lambda card: (card is COMET, card.rank)):
        opening = [seat for seat in others if card is COMET or min_ranks[seat] <= card.rank]
        others = [seat for seat in others if seat not in opening]
        steps.append((BIT[card], [seat for seat in opening for _ in range(view.hand_sizes[seat])]))
    own, draw = as_bits(view.hand), rng.random
    while True:
        hands = [0] * len(min_ranks)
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
    view: SeatView, rng: random.Random, min_ranks: list[int], lacks: list[int]
) -> Iterator[list[int]]:
    """The general method, for house rules. The seat with the least choice gets its cards first."""
    sizes, unseen = view.hand_sizes, [BIT[card] for card in view.unseen]
    others = [seat for seat in range(len(sizes)) if seat != view.seat]
    others.sort(key=lambda seat: (sum(unseen) & ~lacks[seat]).bit_count() - sizes[seat])
    guess, guess_ways = [], 0
    while True:
        hands, pool, ways = [as_bits(view.hand)] * len(sizes), shuffled(unseen, rng), 1
        for seat in others:
            allowed = [card for card in pool if not card & lacks[seat]]
            ways *= comb(len(allowed), sizes[seat])
            hands[seat] = sum(allowed[: sizes[seat]])
            pool = shuffled([card for card in pool if not card & hands[seat]], rng)
        # This deal had a chance of 1 in `ways`. The Metropolis rule makes all deals equally likely.
        if ways > rng.random() * guess_ways:
            guess, guess_ways = hands, ways
        if guess:
            yield guess


def _known_limits(view: SeatView) -> tuple[list[int], list[int]]:
    """For each seat, the lowest rank that it can hold, and the cards that it cannot hold."""
    variant, barred = view.variant, 0
    min_ranks, lacks = [0] * len(view.hand_sizes), [0] * len(view.hand_sizes)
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
            if BIT[event.card] & barred:  # it repeated a suit, so it holds no other suit
                lacks[event.seat] |= ~barred & ~THE_COMET
                barred = 0
            if variant.lead_lowest:
                min_ranks[event.seat] = event.card.rank
                lacks[event.seat] |= sum(BY_RANK[: event.card.rank - 1]) & ~barred & ~THE_COMET
            barred = BY_SUIT[event.card.suit] if variant.new_suit else 0
    return min_ranks, lacks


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
