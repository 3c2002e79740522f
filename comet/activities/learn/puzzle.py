"""Two-player puzzles against best defence. A mistake is played out, and then taken back."""

from dataclasses import dataclass, replace
from functools import cache

from comet.activities.learn import exercises, mistakes
from comet.activities.learn.exercises import standing
from comet.activities.learn.frames import Frame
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
    tried: Move | None = None  # a move that was refused, or was a mistake
    along: int = 0  # how much of that mistake has been played out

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

    @property
    def line(self) -> list[Frame]:
        lost = self.tried in self.worth
        return _refutation(self.puzzle, self.moves, self.tried) if self.tried and lost else []


def _position(puzzle: Puzzle, moves: tuple[Move, ...]) -> Game:
    return Game(puzzle.variant, puzzle.hands).after(moves)


@cache
def _margins(puzzle: Puzzle, moves: tuple[Move, ...]) -> dict[Move, int]:
    game = _position(puzzle, moves)
    return {} if game.turn is None else margins(game)


@cache
def _refutation(puzzle: Puzzle, moves: tuple[Move, ...], mistake: Move) -> list[Frame]:
    return exercises.refutation(_position(puzzle, moves), mistake)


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
        case "move" if _is_choosing(state) and not state.line:
            move = parse_move(action.get("value", ""))
            if state.worth.get(move) != max(state.worth.values()):
                return replace(state, tried=move)
            return State(state.puzzles, state.number, (*state.moves, move), len(state.game.events))
        case "retry":
            return replace(state, tried=None, along=0)
        case "advance" if state.line:
            return replace(state, along=min(state.along + 1, len(state.line) - 1))
        case "advance":
            return _advance(state)
    raise unknown(action)


def _is_choosing(state: State) -> bool:
    return state.game.turn == 0 and len(state.worth) > 1


def _best(state: State) -> Move:
    return max(state.worth, key=state.worth.__getitem__)


def _advance(state: State) -> State:
    """Best defence and the reader's forced moves, as far as the next card or stop."""
    since = len(state.game.events)
    while state.worth and not _is_choosing(state):
        state = replace(state, moves=(*state.moves, _best(state)), since=since)
        if state.moves[-1] is not PASS or state.game.needed is None:
            break
    return state


def view(state: State) -> Json:
    puzzle, line, count = state.puzzle, state.line, len(state.puzzles)
    frame = line[state.along] if line else _frame(state)
    solved, choosing = state.game.winner is not None, _is_choosing(state) and not line
    waits = choosing or frame.game.winner is not None
    again = action("open", state.number, once=True) if state.moves else None
    onward = action("open", state.number + 1, once=True) if state.number + 1 < count else None
    third = exercises.passing(frame.game.needed is not None, choosing)
    if line:
        third = button("Try again", action("retry", once=True), primary=waits)
    return blocks.page(
        f"{puzzle.grade.capitalize()} puzzles",
        *blocks.stage(
            exercises.heading(
                _goal(state), frame.game.variant.title, "Puzzle", state.number, count
            ),
            exercises.table_of(frame.game, face_up=True, waiting=choosing, since=frame.since),
            _status(state) if waits else frame.status,
            blocks.controls(
                button("Restart", again),
                None if solved else button("Next", onward),
                button("Next", onward, primary=True) if solved else third,
            ),
        ),
        exercises.numbers("Puzzle", [progress_id(each) for each in state.puzzles], state.number),
        over=solved and not onward,
        auto=None if waits else exercises.playing_on(frame),
        mark={"id": progress_id(puzzle), "right": solved} if solved or line else None,
    )


def _frame(state: State) -> Frame:
    words = exercises.narrator_of(state.game).tell(state.game.events, state.since)
    return Frame(state.game, words or "Late in a hand: every other card has gone.", state.since)


def progress_id(puzzle: Puzzle) -> str:
    return f"puzzle-{puzzle.id}"


def transcript(state: State) -> list[Json]:
    parts = []
    for number in range(len(state.puzzles)):
        first = State(state.puzzles, number)
        game = first.game
        tries = (replace(first, tried=move) for move in game.legal_moves() if move != _best(first))
        table = exercises.table_of(game, face_up=True, waiting=False)
        title = f"{game.variant.title}. {_goal(first)}"
        parts.append(
            blocks.group(title, table, *map(_status, tries), blocks.text(first.puzzle.idea))
        )
    return parts


def _goal(state: State) -> str:
    target = max(_margins(state.puzzle, ()).values())
    return f"{state.puzzle.title}: finish {standing(state.game, target)}"


def _status(state: State) -> Json:
    game, tried = state.game, state.tried
    if tried and (refusal := game.refusal(tried)):
        words, rule = mistakes.illegal(game, tried, refusal)
        return blocks.status(words, "bad", rule=rule)
    if tried:
        end = standing(game, state.worth[tried])
        result = f"Not {named(tried)}: at best you then finish {end}."
        return blocks.status(f"{state.line[-1].words} {result}", "bad")
    if game.winner is not None:
        yours, hers = (score_text(game.variant, score) for score in game.scores)
        gap = standing(state.game, game.scores[0] - game.scores[1])
        result = f"Solved: {yours} against {hers}, so you finish {gap}."
        return blocks.status(result, "good", note=state.puzzle.idea)
    prompt = f"The {game.needed.label} is needed: your choice." if game.needed else "Your lead."
    return blocks.status(_frame(state).words, note=prompt)
