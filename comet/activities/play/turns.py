"""The reader's moves and the bots' replies."""

from collections.abc import Iterator
from dataclasses import replace

from comet.activities.learn.frames import refusal
from comet.activities.play.state import READER, State
from comet.engine.cards import PASS, Move, parse_move
from comet.engine.game import Game
from comet.strategy.bots import bot
from comet.strategy.own_bots import as_bot, ask
from comet.views import blocks


def is_automatic(state: State, game: Game) -> bool:
    """Whether the next move is made without the reader."""
    if game.turn == READER:
        return _is_made_for_them(state, game.legal_moves())
    return game.turn is not None


def _is_made_for_them(state: State, legal: list[Move]) -> bool:
    return (state.auto_forced and len(legal) == 1) or (state.auto_pass and legal == [PASS])


def move(state: State, text: str) -> State:
    game, tried = state.sitting.game.copy(), parse_move(text)
    if game.turn not in (READER, None):
        return replace(state, said=blocks.status("It is not your turn yet.", "bad"))
    if game.refusal(tried):
        return replace(state, said=refusal(game, tried))
    game.play(tried)
    return _moved_on(replace(state, sitting=replace(state.sitting, moved=True)), game)


def advance(state: State) -> State:
    """Play on to the next card or stop. Passes fold alike, so none shows who holds the Comet."""
    sitting, game = state.sitting, state.sitting.game.copy()
    match = sitting.match
    player, where = (
        as_bot(sitting.level, match.seed),
        f"hand {len(match.games)} of seed {match.seed}",
    )
    while game.turn is not None and is_automatic(state, game):
        chosen = ask(player, game, where)
        game.play(chosen)
        if chosen is not PASS or game.needed is None:
            break
    return _moved_on(state, game)


def hint(state: State) -> State:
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
    turns = own_turns(state.sitting.game)
    return max((made for made, legal in turns if not _is_made_for_them(state, legal)), default=None)


def undo(state: State) -> State:
    game, made = state.sitting.game, undo_point(state)
    if made is None:
        return state
    return state.showing(state.sitting.with_game(game.after(game.moves[:made])))


def next_hand(state: State) -> State:
    sitting = state.sitting.with_game(state.sitting.game)
    sitting.match.next_hand()
    return state.showing(sitting)


def _moved_on(state: State, game: Game) -> State:
    before = len(state.sitting.game.events)
    if len(game.events) == before:
        return state
    return replace(state, sitting=state.sitting.with_game(game), since=before)
