"""The scorepad's forms, and what each tap does to them. A form names its match by an id."""

from dataclasses import dataclass, replace
from typing import Final

from comet.activities import terms_form
from comet.activities.host.scorepad.match import MAX_NAMES, Entry, Pad, T, clean_names, put
from comet.engine.cards import KINGS, PACK
from comet.engine.match import Length
from comet.errors import CometError, quoted, whole_number
from comet.records.names import MAX_NAME, check_name
from comet.records.terms import Terms
from comet.records.tonight import HouseRules, Tonight

NAME_FIELDS: Final = tuple(f"name-{player}" for player in range(MAX_NAMES))
ANSWERS: Final = (
    *NAME_FIELDS,
    *terms_form.LENGTH_ACTIONS,
    *terms_form.RULE_ACTIONS,
    *("newcomer", "neighbour", "dealer", "in-hand", "out", "cards"),
    *("kings-played", "kings-left", "comet-played", "comet-kept"),
)


@dataclass(frozen=True)
class Setup:
    """The form for a new match. Its terms are tonight's game, until the reader changes them."""

    names: tuple[str, ...] = ()  # all that were typed, even if there are fewer players now
    touched: bool = False
    choices: Tonight | None = None  # a changed copy of tonight's game, so Cancel changes nothing

    def typed(self, count: int) -> tuple[str, ...]:
        return _padded(self.names, count, "")[:count]

    def started(self, terms: Terms) -> Pad:
        return Pad.begun(terms, clean_names(self.typed(terms.players)))

    def named(self, field: str, name: object) -> "Setup":
        player = NAME_FIELDS.index(field)
        names = put(_padded(self.names, player, ""), player, str(name)[:MAX_NAME])
        return replace(self, names=names, touched=True)


@dataclass(frozen=True)
class Amending:
    """New names, length or house rules. None keeps what the match has when the form is saved."""

    match: str
    names: tuple[str | None, ...] = ()
    length: Length | None = None
    rules: HouseRules | None = None

    @property
    def touched(self) -> bool:
        return bool(self.names or self.length or self.rules)

    def fits(self, pad: Pad) -> bool:
        """Whether this form can still be saved to the match."""
        same_variant = self.rules is None or self.rules.variant.name == pad.terms.variant.name
        return same_variant and len(self.names) <= len(pad.names)

    def typed(self, pad: Pad) -> list[str]:
        pairs = zip(pad.names, _padded(self.names, len(pad.names), None), strict=True)
        return [old if new is None else new for old, new in pairs]

    def terms(self, pad: Pad) -> Terms:
        rules = self.rules or HouseRules(pad.terms.variant, pad.terms.chosen)
        length = self.length or pad.terms.length
        return Terms(rules.variant, pad.terms.players, length, rules.chosen)

    def amended(self, pad: Pad) -> Pad:
        return replace(pad.with_terms(self.terms(pad)), names=clean_names(self.typed(pad)))

    def is_saved(self, pad: Pad) -> bool:
        names = tuple(map(check_name, self.typed(pad)))
        return self.touched and (names, self.terms(pad).id) == (pad.names, pad.terms.id)

    def after(self, pad: Pad, do: str, value: object) -> "Amending":
        if do in NAME_FIELDS:
            player = _one_of(NAME_FIELDS.index(do), len(pad.names))
            names = put(_padded(self.names, player, None), player, str(value)[:MAX_NAME])
            return replace(self, names=names)
        if do in terms_form.LENGTH_ACTIONS:
            return replace(self, length=terms_form.length_after(self.terms(pad), do, value))
        if do in terms_form.RULE_ACTIONS:
            terms = terms_form.after(Tonight.of(self.terms(pad)), do, value).terms
            return replace(self, rules=HouseRules(terms.variant, terms.chosen))
        return self


@dataclass(frozen=True)
class Joining:
    match: str
    name: str
    neighbour: int  # the new player sits on this one's left

    @property
    def touched(self) -> bool:
        return bool(self.name)

    def fits(self, pad: Pad) -> bool:
        return self.neighbour < len(pad.names)

    def is_saved(self, pad: Pad) -> bool:
        return check_name(self.name) in pad.names_of(pad.playing)

    def after(self, pad: Pad, do: str, value: object) -> "Joining":
        if do == "newcomer":
            return replace(self, name=str(value)[:MAX_NAME])
        if do == "neighbour":
            return replace(self, neighbour=_one_of(value, len(pad.names)))
        return self


@dataclass(frozen=True)
class HandForm:
    """A new hand, or a correction of `original`, whose id its entry shares."""

    match: str
    entry: Entry
    seen: int  # how many hands the match had when the reader last touched this form
    original: Entry | None = None

    @property
    def touched(self) -> bool:
        return self.entry != (self.original or Entry.blank(self.entry.players))

    def fits(self, pad: Pad) -> bool:
        return max(self.entry.players) < len(pad.names)

    def place_in(self, pad: Pad) -> int | None:
        """The index of the hand that saving would replace, if any."""
        return pad.place_of(self.entry) if self.original else None

    def is_saved(self, pad: Pad) -> bool:
        """Whether a copy of this form has been saved, with every answer that this one has."""
        place = pad.place_of(self.entry)
        return self.touched and place is not None and _completes(pad.hands[place], self.entry)

    def after(self, pad: Pad, do: str, value: object) -> "HandForm":
        return replace(self, entry=_answered(pad, self.entry, do, value), seen=len(pad.hands))


MatchForm = Amending | Joining | HandForm
Form = Setup | MatchForm


def _padded(names: tuple[T, ...], count: int, blank: T) -> tuple[T, ...]:
    return (*names, *[blank] * (count - len(names)))


def _completes(hand: Entry, begun: Entry) -> bool:
    if hand.players != begun.players:
        return False
    pairs = [
        (begun.dealer, hand.dealer),
        (begun.winner, hand.winner),
        *zip(begun.cards_left, hand.cards_left, strict=True),
    ]
    if begun.comet_played is not None:  # the last question, so the Kings are counted too
        last = ("comet_played", "comet_seat", "kings_left", "kings_played")
        pairs += [(getattr(begun, name), getattr(hand, name)) for name in last]
    return all(given in (None, saved) for given, saved in pairs)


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
    """The winner has no cards. A player who was chosen as the winner before needs a count."""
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
