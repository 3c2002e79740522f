"""Numbers, lists and moves in English."""

from collections.abc import Sequence

from comet.engine.cards import COMET, Card, Move


def counted(number: int, thing: str) -> str:
    return f"{signed(number, plus='')} {thing}{'' if abs(number) == 1 else 's'}"


def signed(number: int, plus: str = "+") -> str:
    return f"−{-number}" if number < 0 else f"{plus if number else ''}{number}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def named(move: Move) -> str:
    """For the middle of a sentence: "the 4♥", "the Comet", "a pass"."""
    if not isinstance(move, Card):
        return "a pass"
    return "the Comet" if move is COMET else f"the {move.label}"


def doing(move: Move, leading: bool) -> str:
    """To follow "to": "lead the 4♥", "play the Comet", "pass"."""
    if not isinstance(move, Card):
        return "pass"
    return f"{'lead' if leading else 'play'} {named(move)}"
