"""Two-player puzzles against perfect play. A wrong move is played to the end, and taken back."""

from dataclasses import dataclass, replace
from functools import cache

from comet.activities.lessons import exercises
from comet.activities.lessons.detour import Detour, refute
from comet.activities.lessons.frames import Frame
from comet.activities.questions import mistakes
from comet.activities.questions.reader_table import (
    margin_in_words,
    narrator_of,
    pass_button,
    table_of,
)
from comet.engine.cards import PASS, Move, parse_move
from comet.engine.game import Game
from comet.engine.text.words import named
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.strategy.solver import margins
from comet.strategy.solver.puzzles import PUZZLES, Puzzle
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.narration import score_text
from comet.views.protocol import unknown


@dataclass(frozen=True)
class State:
    puzzles: tuple[Puzzle, ...]
    number: int = 0
    moves: tuple[Move, ...] = ()
    since: int = 0  # the first event of the last step
    refused: Move | None = None
    detour: Detour | None = None  # a mistake, being played out

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.number]

    @property
    def game(self) -> Game:
        return _position(self.puzzle, self.moves)

    @property
    def worth(self) -> dict[Move, int]:
        """The mover's margin after each legal move."""
        return _margins(self.puzzle, self.moves)


def _position(puzzle: Puzzle, moves: tuple[Move, ...]) -> Game:
    return Game(puzzle.variant, puzzle.hands).after(moves)


@cache
def _margins(puzzle: Puzzle, moves: tuple[Move, ...]) -> dict[Move, int]:
    game = _position(puzzle, moves)
    return {} if game.turn is None else margins(game)


def start(config: Json) -> State:
    """Config: `grade`."""
    puzzles = tuple(puzzle for puzzle in PUZZLES if puzzle.grade == config["grade"])
    if not puzzles:
        raise CometError(f"{quoted(config['grade'])} is not a grade: try easy, medium or hard.")
    return State(puzzles)


def step(state: State, action: Json) -> State:
    match action.get("do"):
        case "open":
            last = len(state.puzzles) - 1
            return State(state.puzzles, whole_number(action.get("value"), "The puzzle", 0, last))
        case "move" if _is_choosing(state):
            return _moved(state, parse_move(action.get("value", "")))
        case "retry":
            return replace(state, detour=None)
        case "advance" if state.detour:
            return replace(state, detour=state.detour.advanced())
        case "advance":
            return _advance(state)
    raise unknown(action)


def _is_choosing(state: State) -> bool:
    return state.game.turn == 0 and len(state.worth) > 1 and not state.detour


def _moved(state: State, move: Move) -> State:
    game, worth = state.game, state.worth
    if move not in worth:
        return replace(state, refused=move)
    if worth[move] < max(worth.values()):
        return replace(state, refused=None, detour=refute(game, move, narrator_of(game)))
    return State(state.puzzles, state.number, (*state.moves, move), len(game.events))


def _best(state: State) -> Move:
    return max(state.worth, key=state.worth.__getitem__)


def _advance(state: State) -> State:
    """Plays Ann's best moves and the reader's forced ones, up to the next card or stop."""
    since = len(state.game.events)
    while state.worth and not _is_choosing(state):
        state = replace(state, moves=(*state.moves, _best(state)), since=since)
        if state.moves[-1] is not PASS or state.game.needed is None:
            break
    return state


def view(state: State) -> Json:
    puzzle, detour, count = state.puzzle, state.detour, len(state.puzzles)
    frame = detour.frame if detour else _frame(state)
    solved, choosing = state.game.winner is not None, _is_choosing(state)
    what = f"{puzzle.grade.capitalize()} puzzle"
    if detour:
        status, auto = detour.status(_status(state)), detour.auto
    elif solved or choosing:
        status, auto = _status(state), None
    else:
        status, auto = frame.status, exercises.playing_on(frame)
    return blocks.page(
        f"{what}s",
        *blocks.stage(
            exercises.heading(_goal(state), frame.game.variant.title, what, state.number, count),
            table_of(frame.game, face_up=True, waiting=choosing, since=frame.since),
            status,
            _controls(state),
        ),
        exercises.numbers("Puzzle", [progress_id(each) for each in state.puzzles], state.number),
        over=solved and state.number + 1 == count,
        auto=auto,
        mark={"id": progress_id(puzzle), "right": solved} if solved or detour else None,
        screen=progress_id(puzzle),
    )


def _controls(state: State) -> Json:
    game, following = state.game, state.number + 1
    restart = button("Restart", action("open", state.number, once=True) if state.moves else None)
    onward = action("open", following, once=True) if following < len(state.puzzles) else None
    if game.winner is not None:
        return blocks.controls(None, restart, onward and button("Next", onward, primary=True))
    last = pass_button(game.needed is not None, _is_choosing(state))
    if state.detour:
        last = state.detour.way_back(action("retry", once=True))
    return blocks.controls(onward and button("Skip", onward), restart, last)


def _frame(state: State) -> Frame:
    words = narrator_of(state.game).tell(state.game.events, state.since)
    return Frame(state.game, words or "Only these cards are left.", state.since)


def progress_id(puzzle: Puzzle) -> str:
    return f"puzzle-{puzzle.id}"


def transcript(state: State) -> list[Json]:
    parts = []
    for number in range(len(state.puzzles)):
        first = State(state.puzzles, number)
        game = first.game
        tries = (_moved(first, move) for move in game.legal_moves() if move != _best(first))
        table = table_of(game, face_up=True, waiting=False)
        title = f"{game.variant.title}. {_goal(first)}"
        parts.append(
            blocks.group(title, table, *map(_status, tries), blocks.text(first.puzzle.idea))
        )
    return parts


def _goal(state: State) -> str:
    target = max(_margins(state.puzzle, ()).values())
    return f"{state.puzzle.title}: finish {margin_in_words(state.game, target)}"


def _status(state: State) -> Json:
    game, detour = state.game, state.detour
    if state.refused:
        why = mistakes.wrong_move(game, state.refused)
        return blocks.status(why.words, "bad", rule=why.rule)
    if detour:
        end = margin_in_words(game, state.worth[detour.move])
        result = f"After {named(detour.move)}, the best that you can do is to finish {end}."
        return blocks.status(f"{detour.frames[-1].words} {result}", "bad")
    if game.winner is not None:
        yours, hers = (score_text(game.variant, score) for score in game.scores)
        gap = margin_in_words(state.game, game.scores[0] - game.scores[1])
        result = f"You solved it. You score {yours} and Ann scores {hers}, so you finish {gap}."
        return blocks.status(result, "good", note=state.puzzle.idea)
    prompt = "You lead." if state.moves else "Find the best lead. Ann makes no mistakes."
    if game.needed:
        prompt = f"The {game.needed.label} is needed. Choose your move."
    return blocks.status(_frame(state).words, note=prompt)
