"""Best play for two, who each know the other's cards. docs/solver.md explains the method."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final

from comet.engine.cards import COMET, Move
from comet.engine.game import Game
from comet.engine.text.words import listed
from comet.engine.variants import Variant
from comet.errors import CometError, whole_number
from comet.strategy.solver.runs import FIELDS, MINE, THEIRS, Position, count, runs_of

DEFAULT_BUDGET: Final = 2_000_000  # positions: ample for a whole deal
MAX_BUDGET: Final = 10**12
_INFINITY: Final = 10_000  # larger than any margin


class OutOfBudget(CometError):
    """The solver searched as many positions as it was allowed, and has no answer."""


@dataclass(frozen=True, slots=True)
class Solution:
    move: Move  # a best move; there may be others as good
    margin: int  # the mover's final score less the other's, when both play their best
    nodes: int  # how much of the budget it took


def solve(game: Game, budget: int | None = DEFAULT_BUDGET) -> Solution:
    """A best move in a two-player game, searching at most `budget` positions (None: no limit)."""
    return Search(game, budget).best(game.legal_moves())


def margins(game: Game, budget: int | None = DEFAULT_BUDGET) -> dict[Move, int]:
    """The mover's final margin after each legal move. The moves share one budget."""
    search = Search(game, budget)
    return {move: search.best([move]).margin for move in game.legal_moves()}


def obstacle(variant: Variant, players: int) -> str:
    """Why the solver cannot solve hands with these rules and players. Empty if it can."""
    if players != 2:
        return (
            f"Only a hand for two players can be solved, and this one has {players}: "
            "with more, nobody knows who holds what."
        )
    if variant.spare_hand:
        return (
            "With spare cards, neither player knows the other's cards, so the solver cannot help."
        )
    unknown = listed(
        [f'"{field.replace("_", "-")}"' for field in variant.unsupported_fields(FIELDS)]
    )
    return unknown and f"The solver does not know the rule {unknown}, so it cannot solve this hand."


class _Option:
    """A move, played through `Game` to the end of its sequence in every way that it can go."""

    def __init__(self, game: Game, move: Move) -> None:
        seat, runs = game.turn, runs_of(game.variant)
        assert seat is not None
        self.move = move
        self.pick = max if COMET in game.hands[seat] else min  # only the Comet's holder chooses
        self.ends: list[tuple[int, Position, bool]] = []
        for end in _to_next_lead(game, move):
            scores, hands, leader = end.scores, end.hands, end.turn
            position = () if leader is None else runs.position(hands[leader], hands[1 - leader])
            self.ends.append((scores[seat] - scores[1 - seat], position, leader == seat))


def _to_next_lead(game: Game, move: Move) -> Iterator[Game]:
    game = game.copy()
    game.play(move)
    while game.needed is not None:
        move, *others = game.legal_moves()
        for other in others:
            yield from _to_next_lead(game, other)
        game.play(move)
    yield game


class Search:
    def __init__(self, game: Game, budget: int | None) -> None:
        if not isinstance(game, Game):
            raise CometError(f"The solver needs a Game, not a {type(game).__name__}.")
        if reason := obstacle(game.variant, game.players):
            raise CometError(reason)
        if game.turn is None:
            raise CometError("The hand is over, so there is nothing to solve.")
        budget = MAX_BUDGET if budget is None else budget
        self.budget = whole_number(budget, "The budget", 1, MAX_BUDGET)
        self.game, self.runs = game, runs_of(game.variant)
        self.nodes = 0
        self.table: dict[Position, tuple[int, int]] = {(): (0, 0)}

    def best(self, moves: Iterable[Move]) -> Solution:
        """Find the margin by testing one target after another until its bounds meet (MTD(f))."""
        options = [_Option(self.game, move) for move in moves]
        low, high, target, best = -_INFINITY, _INFINITY, 0, options[0]
        while low < high:
            most = -_INFINITY
            for option in options:
                most = max(most, self._bound_option(option, target))
                if most >= target:
                    low, target, best = most, most + 1, option
                    break
            else:
                high = target = most
        return Solution(best.move, low, self.nodes)

    def _bound_option(self, option: _Option, target: int) -> int:
        found = []
        for end in option.ends:
            found.append(self._bound_after(*end, target))
            if (found[-1] >= target) == (option.pick is max):
                break
        return option.pick(found)

    def _bound_after(self, gain: int, position: Position, keeps_lead: bool, target: int) -> int:
        if keeps_lead:
            return gain + self._bound(position, target - gain)
        return gain - self._bound(position, gain - target + 1)

    def _bound(self, position: Position, target: int) -> int:
        """A lower bound on the leader's margin if that reaches `target`, else an upper bound."""
        runs = self.runs
        low, high = self.table.get(position) or runs.bounds("".join(position))
        if low >= target:
            return low
        if high < target:
            return high
        if self.nodes == self.budget:
            raise OutOfBudget(
                f"The solver's budget of {self.budget:,} positions ran out before it had an "
                "answer. Give it a larger budget, or a position with fewer cards."
            )
        self.nodes += 1
        cards = "".join(position)
        mine, theirs = count(cards, MINE), count(cards, THEIRS)
        views: dict[tuple[bool, str], list[str]] = {}  # the position, as each next leader sees it
        best = -_INFINITY
        for _, run, loose, endings in runs.leads(position, last_card=mine == 1):
            worst = _INFINITY
            for played, my_played, their_played, gain, keeps_lead, comet, left in endings:
                if my_played == mine or their_played == theirs:
                    margin = runs.going_out(cards, played)
                else:
                    if (view := views.get((keeps_lead, comet))) is None:
                        view = [part for r in position for part in runs.seen(r, keeps_lead, comet)]
                        views[keeps_lead, comet] = view
                    after = [*view, *left]
                    for part in runs.seen(run, keeps_lead, comet):
                        after.remove(part)
                    after.sort()
                    margin = self._bound_after(gain, tuple(after), keeps_lead, target)
                if margin < worst:
                    worst = margin
                if worst < target:
                    break
                loose = False  # only the first ending, without the Comet, bounds other leads
            if worst >= target:
                self.table[position] = worst, high
                return worst
            if worst > best:
                best = worst
            if loose:
                break
        self.table[position] = low, best
        return best
