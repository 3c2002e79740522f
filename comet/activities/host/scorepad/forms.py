"""The scorepad's forms, and what each tap does to them."""

from dataclasses import dataclass, replace

from comet.activities.host import terms as agreeing
from comet.activities.host.scorepad.model import MAX_NAMES, Entry, Pad, clean_names, put
from comet.engine.cards import KINGS, PACK
from comet.engine.variants import MAX_PLAYERS
from comet.errors import CometError, quoted, whole_number
from comet.records.names import MAX_NAME
from comet.records.terms import Terms


@dataclass(frozen=True)
class Setup:
    """The start of a match or, with `amending`, new names or a new length for the one under way."""

    terms: Terms
    names: tuple[str, ...] = ()  # a name outlasts a slip on the number of players
    amending: bool = False

    @staticmethod
    def following(pad: Pad) -> "Setup":
        """Another match for those who are still here."""
        here = [player for player in pad.seating if pad.presence[player] != "left"]
        names = pad.names_of(pad.playing if len(here) > MAX_PLAYERS else here)
        return Setup(agreeing.after(pad.terms, "players", len(names)), tuple(names))

    def typed(self, count: int) -> tuple[str, ...]:
        return (*self.names, *[""] * count)[:count]

    def started(self) -> Pad:
        return Pad.begun(self.terms, clean_names(self.typed(self.terms.players)))

    def amended(self, pad: Pad) -> Pad:
        names = clean_names((*self.names, *pad.names[len(self.names) :])[: len(pad.names)])
        return replace(pad, terms=replace(pad.terms, length=self.terms.length), names=names)

    def after(self, do: str, value: object) -> "Setup":
        name, _, place = do.partition("-")
        if name == "name" and isinstance(value, str):
            names = self.typed(max(len(self.names), _one_of(int(place), MAX_NAMES) + 1))
            return replace(self, names=put(names, int(place), value[:MAX_NAME]))
        if do in (("length", "goal") if self.amending else agreeing.ACTIONS):
            return replace(self, terms=agreeing.after(self.terms, do, value))
        return self


@dataclass(frozen=True)
class Joining:
    name: str
    neighbour: int  # the new player sits on this one's left

    def after(self, pad: Pad, do: str, value: object) -> "Joining":
        if do == "newcomer":
            return replace(self, name=str(value)[:MAX_NAME])
        if do == "neighbour":
            return replace(self, neighbour=_one_of(value, len(pad.names)))
        return self


@dataclass(frozen=True)
class HandForm:
    """A correction of `original` at `place`, or a new hand begun when the pad had that many."""

    entry: Entry
    place: int
    original: Entry | None = None

    def after(self, pad: Pad, do: str, value: object) -> "HandForm":
        return replace(self, entry=_answered(pad, self.entry, do, value))


Form = Setup | Joining | HandForm


def _answered(pad: Pad, entry: Entry, do: str, value: object) -> Entry:
    variant, seats = pad.terms.variant, len(entry.players)
    match do:
        case "dealer":
            return replace(entry, dealer=_one_of(value, seats))
        case "in-hand":
            players = {*entry.players} ^ {_one_of(value, len(pad.names))}
            return entry.among([player for player in pad.seating if player in players])
        case "out":
            return _with_winner(entry, _one_of(value, seats))
        case "cards":
            seat, number = _pair(value, seats)
            left = whole_number(number, "The number of cards", 0, len(PACK))
            return replace(entry, cards_left=put(entry.cards_left, seat, left))
        case "kings-played" if variant.king_bonus:
            return replace(entry, kings_played=_stepped(entry.kings_played, value))
        case "kings-left" if variant.king_left_bonus:
            return replace(entry, kings_left=_stepped(entry.kings_left, value))
        case "comet-played" if value is None:
            return replace(entry, comet_played=False, comet_seat=None)
        case "comet-played":
            return replace(entry, comet_played=True, comet_seat=_one_of(value, seats))
        case "comet-kept" if variant.comet_unplayed_bonus:
            return replace(entry, comet_played=False, comet_seat=_one_of(value, seats))
    return entry


def _with_winner(entry: Entry, seat: int) -> Entry:
    """They hold nothing, and whoever was chosen before now needs a number of cards."""
    if entry.comet_seat == seat and not entry.comet_played:
        entry = replace(entry, comet_played=None, comet_seat=None)
    cards = put(tuple(left or None for left in entry.cards_left), seat, None)
    return replace(entry, winner=seat, cards_left=cards, kings_left=put(entry.kings_left, seat, 0))


def _one_of(value: object, count: int) -> int:
    return whole_number(value, "The seat", 0, count - 1)


def _pair(value: object, seats: int) -> tuple[int, object]:
    if not isinstance(value, list) or len(value) != 2:
        raise CometError(f"Expected a seat and a number, not {quoted(value)}.")
    return _one_of(value[0], seats), value[1]


def _stepped(kings: tuple[int, ...], value: object) -> tuple[int, ...]:
    seat, step = _pair(value, len(kings))
    number = kings[seat] + whole_number(step, "A step", -1, 1)
    return put(kings, seat, max(0, min(number, len(KINGS))))
