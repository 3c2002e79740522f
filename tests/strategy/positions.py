"""Positions for the strategy tests."""

import random
from contextlib import suppress
from itertools import combinations

import comet
from comet.strategy.bits import as_bits
from comet.strategy.sampling import rebuild


def choices(game, seed):
    """Each position of a randomly played hand in which the mover has a choice."""
    rng = random.Random(seed)
    while moves := game.legal_moves():
        if len(moves) > 1:
            yield game.copy()
        game.play(moves[int(rng.random() * len(moves))])


def deals_that_fit(view):
    def shares(cards, seat):
        if seat == len(view.hand_sizes):
            yield []
            return
        size = view.hand_sizes[seat]
        for hand in [view.hand] if seat == view.seat else combinations(cards, size):
            for rest in shares([card for card in cards if card not in hand], seat + 1):
                yield [as_bits(hand), *rest]

    for hands in shares(view.unseen, 0):
        with suppress(comet.IllegalMove):
            yield rebuild(view, hands)


def view_after(variant, hands, moves="", **options):
    game = comet.Game(variant, hands, **options).after(moves.split())
    return game.view(game.turn)
