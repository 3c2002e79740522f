"""A match played with real cards: who sits where, and what was counted after each hand.

No verb in a message agrees with a name, because a player may be called "You" or "Me".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Final, Literal, TypeVar

from comet.engine.events import Payment
from comet.engine.scoring import Tally, settle, totals
from comet.engine.text.words import counted, listed
from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS
from comet.errors import CometError
from comet.records.entries import new_id, today
from comet.records.names import check_name
from comet.records.terms import Terms

MAX_ENTRIES: Final = 500
MAX_NAMES: Final = 16
MAX_VERSIONS: Final = 1_000
Presence = Literal["playing", "sitting-out", "left"]
PRESENCES: Final[tuple[Presence, ...]] = ("playing", "sitting-out", "left")
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One hand, perhaps half filled in. None is a question that has no answer yet.

    A player is a place in the match's names. A seat is a place in this hand's `players`.
    """

    id: str = field(default_factory=new_id, compare=False)
    players: tuple[int, ...]  # clockwise; the rest is by seat
    dealer: int | None = None  # if not said, the deal moved left
    winner: int | None = None
    cards_left: tuple[int | None, ...]
    kings_left: tuple[int, ...]
    kings_played: tuple[int, ...]
    comet_played: bool | None = None
    comet_seat: int | None = None  # who played it, or who kept it where that scores

    @staticmethod
    def blank(players: Sequence[int]) -> "Entry":
        zeros, blanks = (0,) * len(players), (None,) * len(players)
        return Entry(players=(*players,), cards_left=blanks, kings_left=zeros, kings_played=zeros)

    @property
    def tally(self) -> Tally:
        assert self.winner is not None
        return Tally(
            winner=self.winner,
            cards_left=[cards or 0 for cards in self.cards_left],
            kings_left=self.kings_left,
            kings_played=self.kings_played,
            comet_played_by=self.comet_seat if self.comet_played else None,
            comet_kept_by=None if self.comet_played else self.comet_seat,
        )

    def among(self, players: Sequence[int]) -> "Entry":
        """The same answers, for those of its players who are among these."""
        _check_playing(len(players))

        def moved(seat: int | None) -> int | None:
            stays = seat is not None and self.players[seat] in players
            return players.index(self.players[seat or 0]) if stays else None

        def each(answers: Sequence[T], blank: T) -> tuple[T, ...]:
            given = dict(zip(self.players, answers, strict=True))
            return tuple(given.get(player, blank) for player in players)

        comet_went = self.comet_seat is not None and moved(self.comet_seat) is None
        return Entry(
            id=self.id,
            players=tuple(players),
            dealer=moved(self.dealer),
            winner=moved(self.winner),
            cards_left=each(self.cards_left, None),
            kings_left=each(self.kings_left, 0),
            kings_played=each(self.kings_played, 0),
            comet_played=None if comet_went else self.comet_played,
            comet_seat=moved(self.comet_seat),
        )


@dataclass(frozen=True)
class Pad:
    """One match. Every hand has passed `checked`. A player who leaves keeps their name and total.

    Each change gives it a new version, which is a random id. So of two copies of a match, from a
    link or a backup, one is older only if its last version is among the other's `versions`.
    """

    id: str
    day: str  # on which it began, as 2026-12-25; empty if that was not recorded
    terms: Terms  # as agreed at the start, for the players there then
    names: tuple[str, ...]  # in the order in which they came
    seating: tuple[int, ...]  # every player, clockwise from the first dealer
    presence: tuple[Presence, ...]  # for the next hand
    versions: tuple[str, ...]  # the oldest first
    hands: tuple[Entry, ...] = ()

    @staticmethod
    def begun(terms: Terms, names: Sequence[str]) -> "Pad":
        seating, presence = tuple(range(len(names))), (PRESENCES[0],) * len(names)
        return Pad(new_id(), today(), terms, tuple(names), seating, presence, (_new_version(),))

    @property
    def playing(self) -> list[int]:
        return [player for player in self.seating if self.presence[player] == "playing"]

    @property
    def here(self) -> list[int]:
        """The players who have not left, or only those who play if that would be too many."""
        here = [player for player in self.seating if self.presence[player] != "left"]
        return self.playing if len(here) > MAX_PLAYERS else here

    @property
    def listed(self) -> list[int]:
        """Everyone but those who left without playing a hand."""
        played = {player for entry in self.hands for player in entry.players}
        return [p for p in self.seating if p in played or self.presence[p] != "left"]

    @property
    def terms_now(self) -> Terms:
        """Its terms, for the players who are here now."""
        return replace(self.terms, players=len(self.here))

    def changed_to(self, pad: "Pad") -> "Pad":
        """That match, as the next version of this one."""
        if replace(pad, versions=self.versions) == self:
            return self
        return replace(pad, versions=(*self.versions, _new_version())[-MAX_VERSIONS:])

    def includes(self, copy: "Pad") -> bool:
        """Whether this is that copy, or was made from it."""
        return copy.versions[-1] in self.versions

    def with_terms(self, terms: Terms) -> "Pad":
        """With other house rules or another length. The scores of every hand follow them."""
        pad = replace(self, terms=replace(terms, players=self.terms.players))
        for number, entry in enumerate(pad.hands, start=1):
            if problem := impossible(pad, entry):
                raise CometError(f"Hand {number} is not possible with these rules. {problem}")
            if missing(pad, entry):
                raise CometError(
                    f"These rules need to know more about the Kings or the Comet in hand {number}. "
                    "Delete that hand, change the rules, and score the hand again."
                )
        return pad

    def names_of(self, players: Sequence[int]) -> list[str]:
        return [self.names[player] for player in players]

    def place_of(self, hand: Entry) -> int | None:
        """The index of the hand that has this one's id."""
        return next((place for place, each in enumerate(self.hands) if each.id == hand.id), None)

    def terms_for(self, entry: Entry) -> Terms:
        return replace(self.terms, players=len(entry.players))

    def dealer_of(self, entry: Entry) -> int:
        """The seat that dealt. The deal moves left, past anyone who is not in the hand."""
        if entry.dealer is not None:
            return entry.dealer
        last = self.hands[-1] if self.hands else None
        start = self.seating.index(last.players[last.dealer or 0]) + 1 if last else 0
        onwards = self.seating[start:] + self.seating[:start]
        return next(entry.players.index(player) for player in onwards if player in entry.players)

    def dealt(self, entry: Entry, seat: int) -> int:
        sizes = self.terms_for(entry).hand_sizes
        return sizes[(seat - self.dealer_of(entry) - 1) % len(sizes)]

    def payments(self, entry: Entry) -> list[Payment]:
        return settle(self.terms.variant, entry.tally)

    def scores(self, entry: Entry) -> dict[int, int]:
        """For each player in the hand."""
        by_seat = totals(self.payments(entry), len(entry.players))
        return dict(zip(entry.players, by_seat, strict=True))

    @cached_property
    def running(self) -> list[list[int]]:
        """The totals before any hand and after each, up to the one that ended the match.

        A correction can bring the end forward. The hands after it are kept, but do not count.
        """
        rows = [[0] * len(self.names)]
        for entry in self.hands:
            if self.terms.length.winners(len(rows) - 1, rows[-1]):
                break
            scores = self.scores(entry)
            rows.append([total + scores.get(player, 0) for player, total in enumerate(rows[-1])])
        return rows

    @property
    def counted_hands(self) -> int:
        return len(self.running) - 1

    @property
    def totals(self) -> list[int]:
        return self.running[-1]

    @property
    def winners(self) -> list[int]:
        best = self.terms.length.winners(self.counted_hands, self.totals)
        return [player for player in self.listed if player in best]

    def with_hand(self, entry: Entry, place: int | None = None) -> "Pad":
        """The match with one more hand, or with the hand at `place` corrected."""
        if place is None:
            return self.inserting(entry, len(self.hands))
        return replace(self, hands=put(self.hands, place, entry))

    def inserting(self, entry: Entry, place: int) -> "Pad":
        if len(self.hands) >= MAX_ENTRIES:
            raise CometError(f"A scorepad holds at most {MAX_ENTRIES} hands.")
        return replace(self, hands=(*self.hands[:place], entry, *self.hands[place:]))

    def without_hand(self, place: int) -> "Pad":
        return replace(self, hands=self.hands[:place] + self.hands[place + 1 :])

    def with_presence(self, player: int, presence: Presence) -> "Pad":
        pad = replace(self, presence=put(self.presence, player, presence))
        _check_playing(len(pad.playing))
        return pad

    def joined(self, typed: str, neighbour: int) -> "Pad":
        """With a player on the left of `neighbour`. One who was here before has their total."""
        away = {self.names[p].casefold(): p for p in self.seating if p not in self.playing}
        player, pad = away.get(check_name(typed).casefold(), len(self.names)), self
        if player == len(self.names):
            names = clean_names([*self.names, typed])
            pad = replace(self, names=names, seating=(*self.seating, player))
        if player != neighbour:
            seating = [other for other in pad.seating if other != player]
            seating.insert(seating.index(neighbour) + 1, player)
            pad = replace(pad, seating=tuple(seating))
        return pad.with_presence(player, "playing")


def _new_version() -> str:
    return new_id()[:8]  # short, because every version goes into the match's link


def clean_names(typed: Sequence[object]) -> tuple[str, ...]:
    """One tidy line for each player. A name left blank becomes "Player 3"."""
    if len(typed) > MAX_NAMES:
        raise CometError(f"A scorepad holds at most {MAX_NAMES} names.")
    names: list[str] = []
    for number, text in enumerate(typed, start=1):
        name = check_name(text) or f"Player {number}"
        if name.casefold() in (other.casefold() for other in names):
            raise CometError(f"Two players are called {name}. Add an initial to tell them apart.")
        names.append(name)
    return tuple(names)


def put(items: tuple[T, ...], place: int, item: T) -> tuple[T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _check_playing(players: int) -> None:
    if players < MIN_PLAYERS:
        raise CometError(f"A hand needs at least {MIN_PLAYERS} players.")
    if players > MAX_PLAYERS:
        raise CometError(
            f"A hand has at most {MAX_PLAYERS} players, so someone must sit out first."
        )


def checked(pad: Pad, entry: Entry) -> Entry:
    """The entry as the match keeps it. Raises an error that says what is impossible or missing."""
    if problem := impossible(pad, entry) or missing(pad, entry):
        raise CometError(problem)
    return replace(entry, dealer=pad.dealer_of(entry), cards_left=tuple(entry.tally.cards_left))


def missing(pad: Pad, entry: Entry) -> str:
    """The first question that still needs an answer, if any."""
    variant, terms = pad.terms.variant, pad.terms_for(entry)
    if entry.winner is None:
        return "Choose who won the hand."
    seats = (s for s, cards in enumerate(entry.cards_left) if cards is None and s != entry.winner)
    if blank := pad.names_of([entry.players[seat] for seat in seats]):
        return f"Choose the cards left for {listed(blank)}."
    lost = terms.kings - sum(entry.kings_left) - sum(entry.kings_played)
    if variant.king_bonus and variant.king_left_bonus and lost > terms.spare:
        return (
            f"Count {counted(lost, 'more King')}. Each King was played, or somebody still has it."
        )
    holder_scores = entry.comet_played or (variant.comet_unplayed_bonus and not terms.spare)
    if entry.comet_played is None or (holder_scores and entry.comet_seat is None):
        kept = ", or who kept it" if variant.comet_unplayed_bonus else ", if anyone did"
        return f"Choose who played the Comet{kept}."
    return ""


def impossible(pad: Pad, entry: Entry) -> str:
    """Why no hand could end as the answers so far say, or "" if one could."""
    kings = sum(entry.kings_left) + sum(entry.kings_played)
    if kings > (most := pad.terms_for(entry).kings):
        return f"That makes {counted(kings, 'King')}, and the pack has only {most}."
    seats = range(len(entry.players))
    return next((fault for seat in seats for fault in _faults(pad, entry, seat)), "")


def _faults(pad: Pad, entry: Entry, seat: int) -> Iterator[str]:
    names, dealer = pad.names_of(entry.players), pad.dealer_of(entry)
    name, left = names[seat], entry.cards_left[seat]
    has_comet = entry.comet_seat == seat
    held, held_words = _known(entry.kings_left[seat], has_comet and not entry.comet_played)
    played, played_words = _known(entry.kings_played[seat], has_comet and bool(entry.comet_played))
    if seat == entry.winner:
        if left or held:
            what = counted(left, "card") if left else held_words
            yield f"{name} won the hand, and so cannot have {what} left."
        return
    if left is None:
        return
    if left == 0 and entry.winner is not None:
        yield f"Only {names[entry.winner]} won the hand, so {name} must have a card left."
    if held > left:
        yield f"{name} cannot hold {held_words} with only {counted(left, 'card')} left."
    dealt = pad.dealt(entry, seat)
    got = f"With {names[dealer]} dealing, {name} got {dealt} cards"
    if left > dealt:
        yield f"{got}, and so cannot have {left} left."
    if left + played > dealt:
        yield f"{got}, and so cannot play {played_words} and have {left} left."
    if left == dealt and seat == (dealer + 1) % len(names):
        yield f"{got} and played first, and so cannot have all {left} left."


def _known(kings: int, comet: bool) -> tuple[int, str]:
    """How many cards these are, and their names."""
    words = [counted(kings, "King")] * bool(kings) + ["the Comet"] * comet
    return kings + comet, listed(words)
