"""A match played with real cards: what was counted after each hand, and whether it could be so."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Final

from comet.engine.cards import KINGS
from comet.engine.dealing import deal
from comet.engine.events import Payment
from comet.engine.match import Length
from comet.engine.scoring import Tally, settle, totals
from comet.engine.variants import Variant, check_players
from comet.engine.words import counted, listed
from comet.errors import CometError
from comet.records.names import check_name

MAX_ENTRIES: Final = 500
ALL_KINGS: Final = len(KINGS)


@dataclass(frozen=True, kw_only=True)
class Entry:
    """One hand, perhaps half filled in. None is a question that has no answer yet."""

    dealer: int | None = None  # if not said, the deal moved left
    winner: int | None = None
    cards_left: tuple[int | None, ...]
    kings_left: tuple[int, ...]
    kings_played: tuple[int, ...]
    comet_played: bool | None = None
    comet_seat: int | None = None  # who played it, or who kept it where that scores

    @staticmethod
    def blank(players: int) -> "Entry":
        zeros = (0,) * players
        return Entry(cards_left=(None,) * players, kings_left=zeros, kings_played=zeros)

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


@dataclass(frozen=True)
class Pad:
    """The names run clockwise from the first dealer. Every hand has passed `checked`."""

    variant: Variant
    names: tuple[str, ...]
    length: Length
    hands: tuple[Entry, ...] = ()

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def next_dealer(self) -> int:
        last = self.hands[-1].dealer if self.hands else None
        return 0 if last is None else (last + 1) % self.players

    def dealer_of(self, entry: Entry) -> int:
        return self.next_dealer if entry.dealer is None else entry.dealer

    def payments(self, entry: Entry) -> list[Payment]:
        return settle(self.variant, entry.tally)

    def scores(self, entry: Entry) -> list[int]:
        return totals(self.payments(entry), self.players)

    @cached_property
    def running(self) -> list[list[int]]:
        """The totals before any hand and after each, up to the one that ended the match.

        A correction can bring the end forward. The hands after it are kept, but do not count.
        """
        rows = [[0] * self.players]
        for entry in self.hands:
            if self.length.winners(len(rows) - 1, rows[-1]):
                break
            rows.append([a + b for a, b in zip(rows[-1], self.scores(entry), strict=True)])
        return rows

    @property
    def counted_hands(self) -> int:
        return len(self.running) - 1

    @property
    def totals(self) -> list[int]:
        return self.running[-1]

    @property
    def winners(self) -> list[int]:
        return self.length.winners(self.counted_hands, self.totals)

    def with_hand(self, entry: Entry, place: int | None = None) -> "Pad":
        """The pad with one more hand, or with the hand at `place` corrected."""
        if place is None and len(self.hands) >= MAX_ENTRIES:
            raise CometError(f"A scorepad holds at most {MAX_ENTRIES} hands.")
        at = len(self.hands) if place is None else place
        return replace(self, hands=(*self.hands[:at], checked(self, entry), *self.hands[at + 1 :]))

    def without_hand(self, place: int) -> "Pad":
        return replace(self, hands=self.hands[:place] + self.hands[place + 1 :])


def scores_kings(variant: Variant) -> bool:
    return bool(variant.king_bonus or variant.king_left_bonus)


@cache
def hand_sizes(variant: Variant, players: int, dealer: int) -> tuple[int, ...]:
    return tuple(len(hand) for hand in deal(variant, players, 0, dealer=dealer).hands)


def clean_names(typed: Sequence[object]) -> tuple[str, ...]:
    """One tidy line for each player. A name left blank becomes "Player 3"."""
    check_players(len(typed))
    names: list[str] = []
    for number, text in enumerate(typed, start=1):
        name = check_name(text) or f"Player {number}"
        if name.casefold() in (other.casefold() for other in names):
            raise CometError(f"Two players are called {name}. Add an initial to tell them apart.")
        names.append(name)
    return tuple(names)


def checked(pad: Pad, entry: Entry) -> Entry:
    """The entry as the pad keeps it, or an error that says what is impossible or missing."""
    if problem := impossible(pad, entry) or missing(pad, entry):
        raise CometError(problem)
    return replace(entry, dealer=pad.dealer_of(entry), cards_left=tuple(entry.tally.cards_left))


def missing(pad: Pad, entry: Entry) -> str:
    """The first question that still needs an answer, if any."""
    if entry.winner is None:
        return "Choose who went out."
    seats = (s for s, cards in enumerate(entry.cards_left) if cards is None and s != entry.winner)
    if blank := [pad.names[seat] for seat in seats]:
        return f"Choose how many cards {listed(blank)} {'has' if len(blank) == 1 else 'have'} left."
    kings = sum(entry.kings_left) + sum(entry.kings_played)
    if scores_kings(pad.variant) and kings < ALL_KINGS:
        return (
            f"Find {counted(ALL_KINGS - kings, 'more King')}: "
            f"each of the {ALL_KINGS} was either played or left in a hand."
        )
    holder_scores = entry.comet_played or pad.variant.comet_unplayed_bonus
    if entry.comet_played is None or (holder_scores and entry.comet_seat is None):
        kept = ", or who kept it" if pad.variant.comet_unplayed_bonus else ", if anyone did"
        return f"Choose who played the Comet{kept}."
    return ""


def impossible(pad: Pad, entry: Entry) -> str:
    """The first answer so far that no hand could end with, if any."""
    kings = sum(entry.kings_left) + sum(entry.kings_played)
    if kings > ALL_KINGS:
        return f"That makes {kings} Kings, and the pack has only {ALL_KINGS}."
    seats = range(pad.players)
    return next((fault for seat in seats for fault in _faults(pad, entry, seat)), "")


def _faults(pad: Pad, entry: Entry, seat: int) -> Iterator[str]:
    name, left, dealer = pad.names[seat], entry.cards_left[seat], pad.dealer_of(entry)
    has_comet = entry.comet_seat == seat
    held, held_words = _known(entry.kings_left[seat], has_comet and not entry.comet_played)
    played, played_words = _known(entry.kings_played[seat], has_comet and bool(entry.comet_played))
    if seat == entry.winner:
        if left or held:
            what = counted(left, "card") if left else held_words
            yield f"{name} went out, so cannot have {what} left."
        return
    if left is None:
        return
    cards = counted(left, "card")
    if left == 0 and entry.winner is not None:
        yield f"Only {pad.names[entry.winner]} went out, so {name} has at least 1 card left."
    if held > left:
        yield f"{name} has only {cards} left, so cannot hold {held_words}."
    dealt = hand_sizes(pad.variant, pad.players, dealer)[seat]
    was_dealt = f"With {pad.names[dealer]} dealing, {name} was dealt {dealt} cards"
    if left > dealt:
        yield f"{was_dealt}, so cannot have {left} left."
    if left + played > dealt:
        yield f"{was_dealt}, so cannot play {played_words} and have {left} left."
    if left == dealt and seat == (dealer + 1) % pad.players:
        yield f"{was_dealt} and led the first, so cannot have all {left} left."


def _known(kings: int, comet: bool) -> tuple[int, str]:
    """How many cards these are, and their names."""
    words = [counted(kings, "King")] * bool(kings) + ["the Comet"] * comet
    return kings + comet, listed(words)
