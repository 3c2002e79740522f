"""The errors that bad input raises, and the checks that every module shares."""

import operator
import reprlib
from contextlib import suppress
from typing import cast


class CometError(ValueError):
    """Bad input. The message names the cause, and nothing has changed."""


class IllegalMove(CometError):
    """A move that the rules forbid. `rule` is the id of the rule in the reference."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


def quoted(value: object) -> str:
    """The `repr` of a user's input, shortened for an error message."""
    try:
        return reprlib.repr(value)
    except ValueError:  # Python will not print an integer of thousands of digits
        return "a huge number"


def as_integer(value: object) -> int | None:
    """The value as an int, or None. It accepts numpy's integers, but not True or False."""
    with suppress(TypeError):
        return None if isinstance(value, bool) else operator.index(cast(int, value))
    return None


def whole_number(value: object, what: str, low: int, high: int) -> int:
    if (number := as_integer(value)) is None or not low <= number <= high:
        raise CometError(
            f"{what} must be a whole number from {low} to {high}, not {quoted(value)}."
        )
    return number
