"""Reading stored JSON safely. Records, matches, links and scorepads all come in through here."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from typing import Any, Final

from comet.errors import CometError, quoted
from comet.json_type import Json

MAX_BYTES: Final = 1_000_000
MAX_DEPTH: Final = 16

_STRING_OR_FILLER = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]++', re.DOTALL)
_FILE_NAME = re.compile(r'[^][{}"\n]*[./\\][^][{}"\s]+\s*')


def read(
    text: str | bytes,
    what: str,
    fields: Iterable[str] = (),
    newest: int = 0,
    limit: int = MAX_BYTES,
) -> Json:
    """The JSON object in `text`, its keys in lower case. `what` names it in errors: "record"."""
    if not isinstance(text, str | bytes) or (
        isinstance(text, str) and _FILE_NAME.fullmatch(text[:300])
    ):
        raise CometError(
            f"A {what} is JSON text, not {quoted(text)}. To open a file, give the file's text."
        )
    size = len(text if isinstance(text, bytes) else text[: limit + 1].encode(errors="replace"))
    if size > limit:
        raise CometError(f"The {what} is too large: the limit is {limit // 10**6} MB.")
    try:
        if isinstance(text, bytes):
            text = text.decode(json.detect_encoding(text))
        if not (text := text.lstrip("\ufeff").strip()):
            raise ValueError("it is empty")
        brackets = _STRING_OR_FILLER.sub("", text)
        if any(depth > MAX_DEPTH for depth in accumulate(1 if b in "[{" else -1 for b in brackets)):
            raise ValueError(f"it is nested more than {MAX_DEPTH} levels deep")
        data = json.loads(text, object_pairs_hook=_lower_keys, parse_float=_number)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise damaged(what, f"it is not valid JSON at {place}") from None
    except UnicodeDecodeError:
        raise damaged(what, "it is not UTF-8 text") from None
    except ValueError as error:
        raise damaged(what, str(error)) from None
    return expect(data, what, fields, newest)


def expect(data: object, what: str, fields: Iterable[str] = (), newest: int = 0) -> Json:
    """Check that `data` is an object with these fields and, given `newest`, a known format."""
    if not isinstance(data, dict):
        raise damaged(what, f"expected a JSON object, not {quoted(data)}")
    if newest:
        version = expect(data, what, ["format"])["format"]
        if type(version) is not int or version < 1:
            raise damaged(what, f"{quoted(version)} is not a format number")
        if version > newest:
            raise CometError(
                f"The {what} is in format {quoted(version)}, from a newer release. "
                f"This release reads up to format {newest}."
            )
    for field in fields:
        if field not in data:
            raise damaged(what, f'it has no "{field}"')
    return data


def damaged(what: str, cause: str) -> CometError:
    return CometError(f"The {what} is damaged: {cause}.")


@contextmanager
def blaming(what: str, where: str = "") -> Iterator[None]:
    """Report a refusal from inside as damage to `what`."""
    try:
        yield
    except CometError as error:
        raise CometError(f"The {what} is damaged{where}. {error}") from None


def _number(text: str) -> float:
    """Some programs save 1 as 1.0."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _lower_keys(pairs: list[tuple[str, Any]]) -> Json:
    data: Json = {}
    for key, value in pairs:
        if key.lower() in data:
            raise ValueError(f"it has {quoted(key)} twice")
        data[key.lower()] = value
    return data
