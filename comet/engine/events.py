"""The events of a hand. Every event is public: all seats see it."""

from dataclasses import asdict, dataclass
from typing import ClassVar, Literal

from comet.engine.cards import Card

StopCause = Literal["removed", "played", "spare", "king", "comet"]
Reason = Literal["comet", "king", "out", "cards-left", "kings-left", "comet-unplayed"]


@dataclass(frozen=True, slots=True)
class Played:
    kind: ClassVar[str] = "play"
    seat: int
    card: Card
    needed: Card | None  # None for a lead; differs from `card` when the Comet replaced it


@dataclass(frozen=True, slots=True)
class Passed:
    kind: ClassVar[str] = "pass"
    seat: int
    needed: Card


@dataclass(frozen=True, slots=True)
class Stopped:
    kind: ClassVar[str] = "stop"
    seat: int  # who leads next
    cause: StopCause
    needed: Card | None = None  # the card that nobody holds


@dataclass(frozen=True, slots=True)
class WentOut:
    kind: ClassVar[str] = "out"
    seat: int


@dataclass(frozen=True, slots=True)
class Payment:
    kind: ClassVar[str] = "payment"
    seat: int  # who receives it
    amount: int
    reason: Reason
    payer: int | None = None  # None if nobody pays, as in Points


Event = Played | Passed | Stopped | WentOut | Payment


def as_row(event: Event) -> dict[str, object]:
    """The event as a dict of plain values. Every kind of event has the same keys."""
    blank = dict.fromkeys(("seat", "card", "needed", "cause", "amount", "reason", "payer"))
    own = {key: str(v) if isinstance(v, Card) else v for key, v in asdict(event).items()}
    return {"kind": event.kind} | blank | own
