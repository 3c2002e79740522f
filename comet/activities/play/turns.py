"""The reader's moves and the bots' replies."""

from collections.abc import Iterator
from dataclasses import replace

from comet.activities.lessons.frames import refusal
from comet.activities.play.saved_game import READER
from comet.activities.play.state import PACES, Settings, State
from comet.activities.shell import ADVANCE
from comet.engine.cards import PASS, Move, parse_move
from comet.engine.events import Passed
from comet.engine.game import Game
from comet.json_type import Json
from comet.strategy.bots import bot
from comet.strategy.own_bots import as_bot, ask
from comet.views import blocks
from comet.views.protocol import unknown


def step(state: State, action: Json) -> State:
    match action.get("do"):
        case "move":
            return _move(state, action.get("value", ""))
        case "hint":
            return _hint(state)
        case "undo":
            return _undo(state)
        case "next-hand":
            return _next_hand(state)
    raise unknown(action)


def is_automatic(state: State, game: Game) -> bool:
    """Whether the next move is made without the reader."""
    if game.turn == READER:
        return _is_made_for_them(state.settings, game.legal_moves())
    return game.turn is not None


def next_automatic(state: State) -> Json | None:
    """For the screen's `auto`."""
    game = state.sitting.game
    if not is_automatic(state, game):
        return None
    passed = game.events and isinstance(game.events[-1], Passed)
    delay = PACES[state.settings.pace] // (3 if passed else 1)
    return {"action": blocks.action(ADVANCE), "delay": delay}


def _is_made_for_them(settings: Settings, legal: list[Move]) -> bool:
    forced = settings.auto_forced and len(legal) == 1
    return settings.aids and (forced or (settings.auto_pass and legal == [PASS]))


def _move(state: State, text: str) -> State:
    game, tried = state.sitting.game.copy(), parse_move(text)
    if game.turn not in (READER, None):
        return replace(state, said=blocks.status("It is not your turn yet.", "bad"))
    if game.refusal(tried):
        return replace(state, said=refusal(game, tried))
    game.play(tried)
    return _moved_on(state, game)


def advance(state: State) -> State:
    """Play on to the next card or stop. Passes take no time, so none shows who has the Comet."""
    match, game = state.sitting.match, state.sitting.game.copy()
    player = as_bot(state.sitting.level, match.seed)
    while game.turn is not None and is_automatic(state, game):
        chosen = ask(player, game, f"hand {len(match.games)} of seed {match.seed}")
        game.play(chosen)
        if chosen is not PASS or game.needed is None:
            break
    return _moved_on(state, game)


def _hint(state: State) -> State:
    sitting = state.sitting
    if sitting.game.turn != READER:  # a second tap on Hint can arrive after the move
        return state
    advice = bot("expert", sitting.match.seed).advise(sitting.game.view(READER))
    return replace(state, said=blocks.status(f"Hint. {advice.reason}"), marked=advice.move)


def own_turns(played: Game) -> Iterator[tuple[int, list[Move]]]:
    """For each move that the reader made: how many came before it, and what was legal."""
    game = played.after([])
    for made, chosen in enumerate(played.moves):
        if game.turn == READER:
            yield made, game.legal_moves()
        game.play(chosen)


def undo_point(state: State) -> int | None:
    """The reader's last move, skipping any that would at once be made again for them."""
    if state.sitting.theirs:
        return None
    turns = own_turns(state.sitting.game)
    chosen = (made for made, legal in turns if not _is_made_for_them(state.settings, legal))
    return max(chosen, default=None)


def _undo(state: State) -> State:
    game, made = state.sitting.game, undo_point(state)
    if made is None:
        return state
    sitting = state.sitting.with_game(game.after(game.moves[:made]))
    return replace(state.playing(sitting), since=None)


def _next_hand(state: State) -> State:
    sitting = state.sitting.with_game(state.sitting.game)
    sitting.match.next_hand()
    return replace(state.playing(sitting), since=None)


def _moved_on(state: State, game: Game) -> State:
    before = len(state.sitting.game.events)
    if len(game.events) == before:
        return state
    return replace(state.playing(state.sitting.with_game(game)), since=before)
