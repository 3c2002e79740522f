"""Players' names, wherever they come from: a form, a saved game, a link or a notebook."""

import unicodedata
from typing import Final

from comet.errors import CometError, quoted

MAX_NAME: Final = 40


def check_name(typed: object) -> str:
    """The name as one tidy line, which may be empty."""
    if not isinstance(typed, str):
        raise CometError(f"A name is text, not {quoted(typed)}.")
    shown = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in typed)
    name = " ".join(min(unicodedata.normalize("NFC", shown), shown, key=len).split())
    if len(name) > MAX_NAME:
        raise CometError(f"{quoted(name)} is too long: a name has up to {MAX_NAME} characters.")
    return name
