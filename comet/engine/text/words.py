"""Numbers and lists in English."""

from collections.abc import Sequence


def counted(number: int, thing: str) -> str:
    return f"{signed(number, plus='')} {thing}{'' if abs(number) == 1 else 's'}"


def signed(number: int, plus: str = "+") -> str:
    return f"−{-number}" if number < 0 else f"{plus if number else ''}{number}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)
