"""What happens in a hand, item by item. Every event is public: all seats see it."""

from dataclasses import dataclass
from typing import ClassVar, Literal

from comet.engine.cards import Card

StopCause = Literal["removed", "played", "king", "comet"]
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
    needed: Card | None = None  # the card that was removed or played already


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
    payer: int | None = None  # None where points are only written down


Event = Played | Passed | Stopped | WentOut | Payment
