"""Positions for the strategy tests."""

import random

import comet


def choices(game, seed):
    """Each position of a randomly played hand in which the mover has a choice."""
    rng = random.Random(seed)
    while moves := game.legal_moves():
        if len(moves) > 1:
            yield game.copy()
        game.play(moves[int(rng.random() * len(moves))])


def view_after(variant, hands, moves="", **options):
    game = comet.Game(variant, hands, **options).after(moves.split())
    return game.view(game.turn)
