import re

import pytest

import comet
from comet.engine.cards import parse_cards
from comet.strategy.solver import margins
from comet.strategy.solver.puzzles import PUZZLES

each_puzzle = pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)


def start(puzzle):
    return comet.Game(puzzle.variant, puzzle.hands)


def best_moves(game):
    found = margins(game)
    return [move for move in found if found[move] == max(found.values())]


def best_lines(game):
    """Every finished game that best play on both sides can reach."""
    if game.turn is None:
        return [game]
    moves = best_moves(game)
    assert game.turn == 1 or len(moves) == 1, f"after {game.moves}, {moves} are equally good"
    return [end for move in moves for end in best_lines(game.after([*game.moves, move]))]


def test_there_are_four_of_each_grade_in_order():
    assert [puzzle.grade for puzzle in PUZZLES] == ["easy"] * 4 + ["medium"] * 4 + ["hard"] * 4
    assert len({puzzle.id for puzzle in PUZZLES}) == len({puzzle.title for puzzle in PUZZLES}) == 12
    assert {puzzle.variant for puzzle in PUZZLES} == {"chips", "points"}
    assert all(3 <= len(hand) <= 8 for puzzle in PUZZLES for hand in start(puzzle).hands)


@each_puzzle
def test_one_lead_is_best_and_it_comes_out_ahead(puzzle):
    game = start(puzzle)
    best, second, *_ = sorted(margins(game).values(), reverse=True)
    assert game.turn == 0
    assert best > max(second, 0)


@each_puzzle
def test_every_choice_has_one_best_move_against_any_best_defence(puzzle):
    promised = max(margins(start(puzzle)).values())
    assert {end.scores[0] - end.scores[1] for end in best_lines(start(puzzle))} == {promised}


@each_puzzle
def test_the_idea_names_only_cards_in_the_puzzle(puzzle):
    game = start(puzzle)
    named = parse_cards(re.findall(r"\w+[♣♦♥♠]", puzzle.idea))
    assert named
    assert set(named) <= {*game.hands[0], *game.hands[1], *game.removed}
