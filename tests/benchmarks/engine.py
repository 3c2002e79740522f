"""Random play in Comet and in a peer: `python -m tests.benchmarks.engine` (extra: bench).

Every engine deals a new hand whenever one ends, and picks its moves with the same code.
"""

import random
import time
from functools import partial
from itertools import count
from statistics import median

from rlcard.games.uno.game import UnoGame

import comet

ROUNDS, SECONDS, PLAYERS = 15, 0.3, 4


def play_out(legal_moves, play, draw):
    """Play random moves until none is legal. Return how many, and how many offered a choice."""
    moves = choices = 0
    while legal := legal_moves():
        options = len(legal)
        play(legal[int(draw() * options)])
        moves += 1
        if options > 1:
            choices += 1
    return moves, choices


def comet_hands(variant, draw):
    for seed in count():
        game = comet.deal(variant, PLAYERS, seed)
        yield play_out(game.legal_moves, game.play, draw)


def uno_hands(draw):
    game = UnoGame(num_players=PLAYERS)
    game.np_random.seed(0)

    def legal_moves():
        return () if game.is_over() else game.get_legal_actions()

    while True:
        game.init_game()
        yield play_out(legal_moves, game.step, draw)


ENGINES = {
    "Comet, Chips": partial(comet_hands, "chips"),
    "Comet, Points": partial(comet_hands, "points"),
    "RLCard UNO": uno_hands,
}


def one_round(hands):
    """Moves a second of CPU time, and the share of them that offered a choice."""
    moves = choices = 0
    start = time.process_time()
    while (spent := time.process_time() - start) < SECONDS:
        for _ in range(20):
            made, chosen = next(hands)
            moves, choices = moves + made, choices + chosen
    return moves / spent, choices / moves


def main():
    engines = {name: hands(random.Random(0).random) for name, hands in ENGINES.items()}
    rounds = [{name: one_round(hands) for name, hands in engines.items()} for _ in range(ROUNDS)]
    print(f"{'':17}{'moves/s':>10}{'× UNO':>8}{'a choice':>10}{'choices/s':>11}")
    for name in engines:
        speed, share = (median(results[name][part] for results in rounds) for part in (0, 1))
        uno = median(results[name][0] / results["RLCard UNO"][0] for results in rounds)
        print(f"{name:17}{speed:10,.0f}{uno:8.2f}{share:10.0%}{speed * share:11,.0f}")


if __name__ == "__main__":
    main()
