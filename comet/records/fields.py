"""The one reader of a stored object's fields. Each error names the field and what it holds."""

from typing import Any, TypeVar

from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json

Word = TypeVar("Word", bound=str)


class Fields:
    """Use it inside `reading.blaming`, which says what is damaged."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise CometError(f"Expected a JSON object, not {quoted(data)}.")
        self.data: Json = data

    def has(self, name: str) -> bool:
        """Whether it is there, and is not null."""
        return self.data.get(name) is not None

    def value(self, name: str) -> Any:
        if name not in self.data:
            raise CometError(f'It has no "{name}".')
        return self.data[name]

    def part(self, name: str) -> "Fields":
        return Fields(self._of(name, dict, "a JSON object"))

    def text(self, name: str) -> str:
        return str(self._of(name, str, "text"))

    def flag(self, name: str) -> bool:
        return bool(self._of(name, bool, "true or false"))

    def word(self, name: str, words: tuple[Word, ...]) -> Word:
        return one_of(self.value(name), name, words)

    def number(self, name: str, most: int) -> int:
        return up_to(self.value(name), name, most)

    def items(self, name: str, size: int | None = None) -> list[Any]:
        items: list[Any] = self._of(name, list, "a list")
        if size not in (None, len(items)):
            raise CometError(f'"{name}" must be a list of {size}, not {quoted(items)}.')
        return items

    def numbers(self, name: str, most: int, size: int | None = None) -> tuple[int, ...]:
        return tuple(up_to(item, name, most) for item in self.items(name, size))

    def _of(self, name: str, kind: type, words: str) -> Any:
        if not isinstance(value := self.value(name), kind):
            raise CometError(f'"{name}" must be {words}, not {quoted(value)}.')
        return value


def up_to(value: object, name: str, most: int) -> int:
    return whole_number(value, f'"{name}"', 0, most)


def one_of(value: object, name: str, words: tuple[Word, ...]) -> Word:
    for word in words:
        if isinstance(value, str) and value.strip().lower() == word:
            return word
    known = ", ".join(word or '""' for word in words)
    raise CometError(f'"{name}" must be among {known}, not {quoted(value)}.')
