"""Saved text that will not open. Nothing is saved over it until the reader starts afresh."""

from dataclasses import dataclass

from comet.json_type import Json
from comet.views import blocks


@dataclass(frozen=True)
class Unreadable:
    text: str
    cause: str

    def notice(self, fresh_start: str) -> list[Json | None]:
        words = f"{self.cause} It is kept as it is, and nothing is saved until you {fresh_start}."
        copy = blocks.button("Download what was saved", blocks.action("rescue", once=True))
        return [blocks.alert(words), blocks.buttons(copy) | {"label": "unreadable"}]

    def download(self) -> Json:
        return blocks.download("comet-unreadable.json", self.text)
