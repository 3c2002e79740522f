"""A hand written for people: the cards in the order played, with the passes left out.

4H 5H: Ann runs out two cards.     a note after a colon goes with the line's last move
try pass                           a move that the rules refuse, shown with the reason
stop                               everyone passes until the sequence stops
: Ann has a choice.                a note on the position as it stands
"""

import re
from dataclasses import dataclass, field

from comet.cards import PASS, Move, parse_move, parse_moves
from comet.errors import CometError
from comet.game import Game
from comet.record import write_game
from comet.stored import Json


@dataclass
class Script:
    """A game, with notes and refused tries placed by the number of moves made before them."""

    game: Game
    notes: list[tuple[int, str]] = field(default_factory=list)
    tries: list[tuple[int, Move, str]] = field(default_factory=list)

    def as_json(self) -> Json:
        notes, tries = [[*note] for note in self.notes], [[*tried] for tried in self.tries]
        return {"record": write_game(self.game), "notes": notes, "tries": tries}


def follow(game: Game, text: str) -> Script:
    """Play the script. A listed Comet goes down at its first chance, unless it passes."""
    script = Script(game)
    for line in text.splitlines():
        moves, _, note = (part.strip() for part in line.partition(":"))
        if moves.lower().startswith("try "):
            script.tries.append((*_try(game, parse_move(moves[4:])), note))
            continue
        for number, part in enumerate(re.split(r"(?i)\bstop\b", moves)):
            if number:
                _stop(game)
            for move in parse_moves(part):
                pass_until(game, move)
                game.play(move)
        if note:
            script.notes.append((len(game.moves), note))
    return script


def pass_until(game: Game, move: Move) -> None:
    while move not in (legal := game.legal_moves()) and PASS in legal:
        game.play(PASS)


def _stop(game: Game) -> None:
    while game.needed:
        game.play(PASS)


def _try(game: Game, move: Move) -> tuple[int, Move]:
    """Pass the turn to whoever could make this mistake."""
    while game.turn is not None and move not in game.hands[game.turn]:
        if PASS not in game.legal_moves():
            break
        game.play(PASS)
    if game.refusal(move) is None:
        raise CometError(f'"try {move}" should show a refusal, but that move is legal there.')
    return len(game.moves), move
