"""The book's notebooks as printed, so that a reader's copy can take any change to its hands.

A note or a check is true only of the cards that it was written for. `make refresh` keeps the
fingerprints of each notebook's cells, deals and notes in fingerprints/, to compare with.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final

from IPython.core.getipython import get_ipython

from comet.activities.lessons import script as scripts
from comet.activities.lessons.script import Misfit, Script
from comet.engine.game import Game
from comet.strategy.bots import bot
from comet.strategy.bots.playout import play
from comet.widgets.base import SITE_BUILD

FOLDER: Final = Path(__file__).with_name("fingerprints")
PRINTING: Final = "COMET_PRINTING"  # the file that a refreshing kernel lists its scripts in
NOT_THE_BOOKS: Final = "These are not the book's hands, so its notes and checks are left out."
NOT_CHECKED: Final = "A cell above is not as in the book, so the book's checks are left out."
TELLING_NOTE: Final = 24  # characters: anyone might write a shorter one, such as "Lead your 4♥."


def fingerprint(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode()).hexdigest()[:10]


@dataclass(frozen=True)
class Printed:
    """The fingerprints of a script, and of the deal that it was written for."""

    deal: str
    text: str
    notes: list[str]


def _printed(game: Game, text: str) -> Printed:
    rules = [game.variant.name, *game.variant.house_rules]
    deal = json.dumps([rules, game.dealt, game.removed, game.spare, game.dealer, game.moves])
    notes = [fingerprint(note) for note in scripts.notes_in(text)]
    return Printed(fingerprint(deal), fingerprint(text), notes)


@dataclass(frozen=True)
class Book:
    first_cells: set[str]
    cells: set[str]
    scripts: list[Printed]


@cache
def _book() -> Book:
    pages = [json.loads(file.read_bytes()) for file in FOLDER.glob("*.json")]
    return Book(
        first_cells={cell for page in pages for cell in page["cells"][:1]},
        cells={cell for page in pages for cell in page["cells"]},
        scripts=[Printed(**script) for page in pages for script in page["scripts"]],
    )


class Reading:
    """One kernel's way through a notebook. It is shown each cell before that runs."""

    def __init__(self) -> None:
        self.in_the_book = False  # some cell of the book's has run
        self.changed = False  # and since its first, some cell that is not
        self.told = False  # the reader knows that checks are left out
        self.spoken = False  # this cell has printed its one line

    def before_cell(self, lines: list[str]) -> list[str]:
        """The code to run: none, for a check on cells that have changed."""
        source, self.spoken = "".join(lines), False
        cell = fingerprint(source)
        if cell in _book().first_cells:
            self.changed = self.told = False
        if cell not in _book().cells:
            self.changed |= bool(source.strip()) and not source.startswith("# Check:")
            return lines
        self.in_the_book = True
        if not (self.changed and source.startswith("# Check:")):
            return lines
        told, self.told = self.told, True
        return [] if told else [f"print({NOT_CHECKED!r})\n"]

    def follow(self, game: Game, text: str) -> Script:
        """The script as far as it fits, without any notes that the book wrote for other hands."""
        own, sources = _printed(game, text), self._sources(text)
        if any(source.deal == own.deal for source in sources):
            return scripts.follow(game, text)
        remarks = [NOT_THE_BOOKS] if sources else []
        borrowed = {note for source in sources for note in source.notes}
        try:
            script = scripts.follow(game, text)
        except Misfit as misfit:
            script = misfit.script
            play(game, [bot("steady", 0).choose] * game.players)
            if not any(source.text == own.text for source in sources):
                remarks.append(f"{misfit} The hand goes on as bots would play it.")
        script.drop_notes(lambda note: fingerprint(note) in borrowed)
        self.told |= bool(sources)
        self._say(" ".join(remarks))
        return script

    def _sources(self, text: str) -> list[Printed]:
        """The book's scripts that this one is a copy of, or was made from."""
        notes = {fingerprint(n) for n in scripts.notes_in(text) if len(n) >= TELLING_NOTE}
        copied = fingerprint(text) if self.in_the_book else None
        return [s for s in _book().scripts if s.text == copied or notes.intersection(s.notes)]

    def _say(self, line: str) -> None:
        if line and not self.spoken:
            print(line)
            self.spoken = True


def _start_reading() -> Reading | None:
    """None outside a notebook, and while the book itself is being made."""
    shell: Any = get_ipython()
    if not hasattr(shell, "kernel") or os.environ.get(SITE_BUILD) or os.environ.get(PRINTING):
        return None
    reading = Reading()
    for source in shell.history_manager.input_hist_raw:  # up to the cell that imports this
        reading.before_cell([source])
    shell.input_transformers_post.append(reading.before_cell)
    return reading


reading = _start_reading()


def follow(game: Game, text: str) -> Script:
    """Play a script of moves and notes on this game. `walkthrough` describes scripts.

    A move that does not fit the hands raises a `CometError`. In a notebook it prints the reason
    instead, and bots finish the hand.
    """
    if not isinstance(text, str):
        return scripts.follow(game, text)  # which says what a script is
    if listing := os.environ.get(PRINTING):
        with Path(listing).open("a", encoding="utf-8") as file:
            print(json.dumps(asdict(_printed(game, text))), file=file)
    return reading.follow(game, text) if reading else scripts.follow(game, text)


@contextmanager
def printing(page: str, cells: list[str]) -> Iterator[dict[str, str]]:
    """The environment for a kernel that runs this page's code cells. Then keeps their prints."""
    with TemporaryDirectory() as folder:
        listing = Path(folder, "scripts.jsonl")
        listing.touch()
        yield {**os.environ, PRINTING: str(listing)}
        listed = listing.read_text(encoding="utf-8").splitlines()
    prints = {"cells": [*map(fingerprint, cells)], "scripts": [*map(json.loads, listed)]}
    (FOLDER / f"{page}.json").write_text(json.dumps(prints) + "\n", encoding="utf-8", newline="\n")
