"""The scorepad's two forms, and what each tap does to them."""

from dataclasses import dataclass, replace
from typing import Final, TypeVar

from comet.activities.scorepad.model import ALL_KINGS, Entry, Pad, clean_names, scores_kings
from comet.engine.cards import PACK
from comet.engine.match import MAX_HANDS, MAX_TARGET, Length
from comet.engine.variants import MAX_PLAYERS, Variant, check_players, find_variant
from comet.errors import CometError, quoted, whole_number
from comet.records.names import MAX_NAME

TARGET_STEP: Final = 5
T = TypeVar("T")


@dataclass(frozen=True)
class Setup:
    """The start of a match or, with `amending`, new names or a new length for the one under way."""

    variant: Variant
    players: int = 4
    names: tuple[str, ...] = ("",) * MAX_PLAYERS  # a name outlasts a slip on the number of players
    goal: int | None = None  # the target or the number of hands; None for the usual one
    amending: bool = False

    @staticmethod
    def of(pad: Pad, amending: bool) -> "Setup":
        names = pad.names + ("",) * (MAX_PLAYERS - pad.players)
        goal = pad.length.target or pad.length.hands
        return Setup(pad.variant, pad.players, names, goal, amending)

    @property
    def length(self) -> Length:
        hands, target = (None, self.goal) if self.variant.target else (self.goal, None)
        return Length.agreed(self.variant, self.players, hands, target)

    @property
    def goals(self) -> range:
        """What the counter for the match's length steps through."""
        if self.variant.target:
            return range(TARGET_STEP, MAX_TARGET + 1, TARGET_STEP)
        return range(1, MAX_HANDS + 1)

    @property
    def chosen_goal(self) -> int:
        return self.length.target or self.length.hands or 0

    def pad(self, hands: tuple[Entry, ...] = ()) -> Pad:
        return Pad(self.variant, clean_names(self.names[: self.players]), self.length, hands)

    def after(self, do: str, value: object) -> "Setup":
        match do.partition("-"):
            case "variant", _, _ if not self.amending:
                variant = find_variant(str(value))
                return (
                    self if variant == self.variant else replace(self, variant=variant, goal=None)
                )
            case "players", _, _ if not self.amending:
                return replace(self, players=check_players(value))
            case "name", _, seat if seat.isdecimal() and isinstance(value, str):
                place = _seat(int(seat), MAX_PLAYERS)
                return replace(self, names=_with(self.names, place, value[:MAX_NAME]))
            case "length", _, _:
                goal = self.chosen_goal + _step(value) * self.goals.step
                return replace(self, goal=max(self.goals[0], min(goal, self.goals[-1])))
            case "goal", _, _:
                return replace(self, goal=whole_number(value, "The length", 1, self.goals[-1]))
        return self


@dataclass(frozen=True)
class HandForm:
    """A new hand, or a correction of `original`, which is at `place` on the pad."""

    variant: Variant
    entry: Entry
    place: int | None = None
    original: Entry | None = None

    def after(self, do: str, value: object) -> "HandForm":
        return replace(self, entry=self._entry_after(do, value))

    def _entry_after(self, do: str, value: object) -> Entry:
        entry, players = self.entry, len(self.entry.cards_left)
        match do:
            case "dealer":
                return replace(entry, dealer=_seat(value, players))
            case "out":  # whoever was chosen before now needs a number of cards
                cards = tuple(left or None for left in entry.cards_left)
                return replace(entry, winner=_seat(value, players), cards_left=cards)
            case "cards":
                seat, number = _pair(value, players)
                left = whole_number(number, "The number of cards", 0, len(PACK))
                return replace(entry, cards_left=_with(entry.cards_left, seat, left))
            case "kings-played" if scores_kings(self.variant):
                return replace(entry, kings_played=_stepped(entry.kings_played, value))
            case "kings-left" if scores_kings(self.variant):
                return replace(entry, kings_left=_stepped(entry.kings_left, value))
            case "comet-played" if value is None:
                return replace(entry, comet_played=False, comet_seat=None)
            case "comet-played":
                return replace(entry, comet_played=True, comet_seat=_seat(value, players))
            case "comet-kept" if self.variant.comet_unplayed_bonus:
                return replace(entry, comet_played=False, comet_seat=_seat(value, players))
        return entry


def _seat(value: object, players: int) -> int:
    return whole_number(value, "The seat", 0, players - 1)


def _step(value: object) -> int:
    return whole_number(value, "A step", -1, 1)


def _pair(value: object, players: int) -> tuple[int, object]:
    if not isinstance(value, list) or len(value) != 2:
        raise CometError(f"Expected a seat and a number, not {quoted(value)}.")
    return _seat(value[0], players), value[1]


def _stepped(kings: tuple[int, ...], value: object) -> tuple[int, ...]:
    seat, step = _pair(value, len(kings))
    return _with(kings, seat, max(0, min(kings[seat] + _step(step), ALL_KINGS)))


def _with(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])
