"""Two-player puzzles against best defence. A line ends at the reader's first mistake."""

from dataclasses import dataclass, replace
from functools import cache

from comet.activities import exercises
from comet.engine.cards import PASS, Card, Move, parse_move
from comet.engine.game import Game
from comet.engine.rulebook import RULES
from comet.engine.words import counted
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.strategy.coach.reasons import why_better
from comet.strategy.solver import margins
from comet.strategy.solver.puzzles import PUZZLES, Puzzle
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import NAMES, felt
from comet.views.narration import Narrator, score_text
from comet.views.protocol import unknown

PLAYERS = ("You", NAMES[0])
PAUSE = 900  # milliseconds between the cards that are played for the reader


@dataclass(frozen=True)
class State:
    puzzles: tuple[Puzzle, ...]
    number: int = 0
    moves: tuple[Move, ...] = ()
    since: int = 0  # the first event of the last step
    tried: Move | None = None  # a move that was refused, or was a mistake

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
        case "move" if _is_choosing(state) and not _is_lost(state):
            move = parse_move(action.get("value", ""))
            if state.worth.get(move) != max(state.worth.values()):
                return replace(state, tried=move)
            return State(state.puzzles, state.number, (*state.moves, move), len(state.game.events))
        case "advance":
            return _advance(state)
    raise unknown(action)


def _is_choosing(state: State) -> bool:
    return state.game.turn == 0 and len(state.worth) > 1


def _is_lost(state: State) -> bool:
    return state.tried in state.worth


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
    game, puzzle, lost = state.game, state.puzzle, _is_lost(state)
    solved, choosing = game.winner is not None, _is_choosing(state) and not lost
    ids = [progress_id(each) for each in state.puzzles]
    again = action("open", state.number, once=True) if state.moves or state.tried else None
    seen = game.view(0)
    return blocks.page(
        f"{puzzle.grade.capitalize()} puzzles",
        *exercises.opening("Puzzle", ids, state.number, _goal(state), game.variant.title),
        felt(seen, PLAYERS, hands=game.hands, since=state.since, playing=True, locked=not choosing),
        blocks.buttons(
            button("Try again", again, primary=lost),
            button("Pass", action("move", "pass", once=True) if choosing else None, move="pass"),
            exercises.onward(state.number, len(ids), solved),
        ),
        _status(state) | {"tall": True},
        over=solved and state.number + 1 == len(ids),
        auto=None
        if solved or _is_choosing(state)
        else {"action": action("advance"), "delay": PAUSE},
        mark={"id": progress_id(puzzle), "right": solved} if solved or lost else None,
    )


def progress_id(puzzle: Puzzle) -> str:
    return f"puzzle-{puzzle.id}"


def transcript(state: State) -> list[Json]:
    parts = []
    for number in range(len(state.puzzles)):
        first = State(state.puzzles, number)
        game = first.game
        tries = (replace(first, tried=move) for move in game.legal_moves() if move != _best(first))
        table = felt(game.view(0), PLAYERS, hands=game.hands)
        title = f"{game.variant.title}. {_goal(first)}"
        parts.append(
            blocks.group(title, table, *map(_status, tries), blocks.text(first.puzzle.idea))
        )
    return parts


def _goal(state: State) -> str:
    target = max(_margins(state.puzzle, ()).values())
    return f"{state.puzzle.title}: finish {_standing(state, target)}"


def _standing(state: State, margin: int) -> str:
    if not margin:
        return "level"
    return f"{counted(abs(margin), state.game.variant.unit)} {'ahead' if margin > 0 else 'behind'}"


def _status(state: State) -> Json:
    game, tried = state.game, state.tried
    if tried and (refusal := game.refusal(tried)):
        return blocks.status(str(refusal), "bad", rule=RULES[refusal.rule])
    if tried:
        what = f"the {tried.label}" if isinstance(tried, Card) else "a pass"
        result = f"Not {what}: at best you then finish {_standing(state, state.worth[tried])}."
        return blocks.status(f"{result} {why_better(game.view(0), _best(state), tried)}", "bad")
    words = Narrator(game.variant, PLAYERS, you=0).tell(game.events, state.since)
    if game.winner is not None:
        yours, hers = (score_text(game.variant, score) for score in game.scores)
        standing = _standing(state, game.scores[0] - game.scores[1])
        result = f"You {yours}, {PLAYERS[1]} {hers}: you finish {standing}."
        return blocks.status(f"Solved. {words} {result}", "good", note=state.puzzle.idea)
    prompt = f"The {game.needed.label} is needed: your choice." if game.needed else "Your lead."
    return blocks.status(
        words or "Late in a hand: every other card has gone.",
        note=prompt if _is_choosing(state) else "",
    )
