"""What callers often need from a hand's events. A `Game` and a `SeatView` both have these."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from comet.engine.events import Event, Payment, Played


class History:
    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def events(self) -> Sequence[Event]: ...

    @property
    def plays(self) -> list[Played]:
        """Each card that has been played, in order."""
        return [event for event in self.events if isinstance(event, Played)]

    @property
    def last_play(self) -> Played | None:
        return next((event for event in reversed(self.events) if isinstance(event, Played)), None)

    @property
    def payments(self) -> list[Payment]:
        return [event for event in self.events if isinstance(event, Payment)]

    @property
    def sequences(self) -> list[list[Played]]:
        """The plays, in one list for each lead."""
        sequences: list[list[Played]] = []
        for play in self.plays:
            if play.needed is None:
                sequences.append([])
            sequences[-1].append(play)
        return sequences

    @property
    def last_sequence(self) -> list[Played]:
        """The sequence on the table, whether or not it has ended. Empty before the first lead."""
        sequences = self.sequences
        return sequences[-1] if sequences else []
