"""A hand written for people: the cards in the order played, with the passes left out.

4H 5H: Ann plays two cards.        a note after a colon goes with the line's last move
try pass                           a move that the rules refuse, shown with the reason
slip 5D                            the same, but shown as another player's card, to be caught
stop                               everyone passes until the sequence stops
: Ann has a choice.                a note on the position as it stands
"""

import re
from dataclasses import dataclass, field

from comet.engine.cards import PASS, Move, parse_move, parse_moves
from comet.engine.game import Game
from comet.errors import CometError, IllegalMove, quoted
from comet.json_type import Json
from comet.records.games import write_game


@dataclass
class Script:
    """A game, with notes and refused tries placed by the number of moves made before them."""

    game: Game
    notes: list[tuple[int, str]] = field(default_factory=list)
    tries: list[tuple[int, Move, str]] = field(default_factory=list)
    slips: list[tuple[int, Move]] = field(default_factory=list)  # some of those tries

    def drop_notes(self) -> None:
        self.notes = []
        self.tries = [(made, move, "") for made, move, _ in self.tries]

    def as_json(self) -> Json:
        notes, tries = [[*note] for note in self.notes], [[*tried] for tried in self.tries]
        slips = [[*slip] for slip in self.slips]
        return {"record": write_game(self.game), "notes": notes, "tries": tries, "slips": slips}


class Misfit(CometError):
    """A script that is well written, but not for these hands. `script` is the part that fits."""

    def __init__(self, message: str, script: Script) -> None:
        super().__init__(message)
        self.script = script


def follow(game: Game, text: str) -> Script:
    """Play the script. The Comet is played at its first chance, unless the script passes."""
    if not isinstance(text, str):
        raise CometError(f'A script is text such as "4H 5H stop", not {quoted(text)}.')
    script = Script(game)
    for moves, note in _lines(text):
        try:
            _follow_line(script, moves, note)
        except CometError as error:
            message = f"The script fails at {quoted(moves)}. {error}"
            if isinstance(error, IllegalMove):
                raise Misfit(message, script) from error
            raise CometError(message) from error
    return script


def _lines(text: str) -> list[tuple[str, str]]:
    """The moves and the note of each."""
    parts = (line.partition(":") for line in text.splitlines())
    return [(moves.strip(), note.strip()) for moves, _, note in parts]


def _follow_line(script: Script, moves: str, note: str) -> None:
    game = script.game
    if tried := re.fullmatch(r"(?i)(try|slip)\s+(.+)", moves):
        move = parse_move(tried[2])
        _reach_refusal(game, move)
        script.tries.append((len(game.moves), move, note))
        if tried[1].lower() == "slip":
            script.slips.append((len(game.moves), move))
        return
    for number, part in enumerate(re.split(r"(?i)\bstop\b", moves)):
        if number:
            _stop(game)
        for move in parse_moves(part):
            pass_until(game, move)
            game.play(move)
    if note:
        script.notes.append((len(game.moves), note))


def pass_until(game: Game, move: Move) -> None:
    while move not in (legal := game.legal_moves()) and PASS in legal:
        game.play(PASS)


def _stop(game: Game) -> None:
    while game.needed:
        game.play(PASS)


def _reach_refusal(game: Game, move: Move) -> None:
    """Pass the turn to whoever could make this mistake."""
    if move is PASS or any(move in hand for hand in game.hands):
        while game.turn is not None and move not in game.hands[game.turn]:
            if PASS not in game.legal_moves():
                break
            game.play(PASS)
    if game.refusal(move) is None:
        raise IllegalMove("A try should show a refusal, but that move is allowed there.")
