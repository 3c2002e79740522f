"""A bot is a name, a function of a view, or anything with `choose(view)`.

A reader's own bot may have bugs. So call it through `ask`, whose errors name the position.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Protocol

from comet.engine.cards import Move, parse_move
from comet.engine.game import Game
from comet.engine.seat import SeatView
from comet.errors import CometError, quoted
from comet.records.games import dumps
from comet.strategy.bots import Bot, bot

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Chooser(Protocol):
    def choose(self, view: SeatView, /) -> str: ...


AnyBot = str | Callable[[SeatView], str] | Chooser


@dataclass(frozen=True, slots=True)
class OwnBot:
    name: str
    choose: Callable[[SeatView], str]


class BotError(CometError):
    """A bot failed to move. `game` is the position that it faced."""

    game: Game


def as_bot(given: AnyBot, seed: int = 0) -> Bot | OwnBot:
    """One of our bots for a name, with this seed. Anything else is the reader's own."""
    if isinstance(given, OwnBot):
        return given
    if isinstance(given, str):
        return bot(given, seed)
    if isinstance(given, type):
        raise CometError(f"{given.__name__} is a class. Make a bot from it: {given.__name__}().")
    choose = getattr(given, "choose", given)
    if not callable(choose):
        raise CometError(
            f'{quoted(given)} is not a bot. Give "beginner", "steady" or "expert", a function '
            "of a view, or something with choose(view)."
        )
    return OwnBot(_name_of(given), choose)


def _name_of(given: object) -> str:
    if isinstance(name := getattr(given, "name", None), str) and name:
        return name
    if isinstance(given, partial):
        return _name_of(given.func)
    return str(getattr(given, "__name__", type(given).__name__)).strip("<>")


def ask(player: Bot | OwnBot, game: Game, where: str = "") -> Move:
    """A legal move for the seat whose turn it is. The bot is asked only if it has a choice.

    `where` names the deal for a `BotError`, as in "hand 2 of seed 7".
    """
    assert game.turn is not None
    if len(moves := game.legal_moves()) == 1:
        return moves[0]
    try:
        answer = player.choose(game.view(game.turn))
    except Exception as error:
        what = f"raised {type(error).__name__}"
        raise _failure(player.name, game, where, what, str(error)) from error
    try:
        why = game.refusal(move := parse_move(answer))
    except CometError:
        reason = f"It has to return one of view.legal_moves: {' '.join(moves)}."
        raise _failure(player.name, game, where, f"returned {quoted(answer)}", reason) from None
    if why:
        raise _failure(player.name, game, where, f"chose {move}", str(why))
    return move


def _failure(name: str, game: Game, where: str, what: str, why: str) -> BotError:
    place = f"move {len(game.moves) + 1}" + f" of {where}" * bool(where)
    message = f"The bot {name}, in seat {game.turn}, {what} at {place}" + (why and f": {why}")
    message += "" if message.endswith(".") else "."
    with suppress(CometError):  # a game under an altered Variant has no record
        message += f"\nThis brings the position back: comet.loads({dumps(game)!r})"
    error = BotError(message)
    error.game = game.copy()
    return error


def check_sendable(player: OwnBot, executor: Executor | None) -> None:
    """Refuse a bot that a pool of processes could not receive, before it breaks the pool."""
    if executor is None:
        return
    import pickle
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    try:
        if isinstance(executor, ProcessPoolExecutor):
            executor.submit(pickle.loads, pickle.dumps(player)).result()
    except BrokenExecutor:
        raise
    except Exception as error:
        raise CometError(
            f"The bot {player.name} cannot be sent to another process: {error}. Define it at the "
            "top level of a module that can be imported, or leave out workers and executor."
        ) from error
