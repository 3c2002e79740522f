"""The errors that bad input raises, and the checks that every module shares."""

import reprlib


class CometError(ValueError):
    """Bad input. The message names the cause, and nothing has changed."""


class IllegalMove(CometError):
    """A move that the rules forbid. `rule` is the id of the rule in the reference."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


def quoted(value: object) -> str:
    """Someone's input, cut short enough to go in a message."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits
        return "a huge number"


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise CometError(
            f"{what} must be a whole number from {low} to {high}, not {quoted(value)}."
        )
    return value
