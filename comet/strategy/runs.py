"""A two-player position at a lead, written so that positions which play alike are equal.

A position is a sorted tuple of runs. A run is a stretch of one suit, lowest card first, that says
only who holds each card: "mmt" is two cards of mine, the leader's, under one of theirs.

    m t   my card, their card         M T   my King, their King
    + -   my Comet, their Comet: a run by itself, so it sorts first
    .     a card that is gone, kept only if the Comet can bridge it or ranks decide the lead
    >     the 9♦'s place, when a sequence jumps over it
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import Final, NamedTuple

from comet.cards import COMET, KING, PACK, Card
from comet.rules import Variant

Position = tuple[str, ...]

MINE, THEIRS = "mM+", "tT-"
COMETS: Final = ("+", "-")
_SWAP: Final = str.maketrans(MINE + THEIRS, THEIRS + MINE)
_REMEMBERED: Final = 20_000  # runs; one whole deal meets a few thousand


class Ending(NamedTuple):
    """One way for a sequence to go, if nobody goes out on the way."""

    played: str
    mine: int  # how many of those cards are mine
    theirs: int
    gain: int  # my bonuses less theirs
    keeps_lead: bool
    spends_comet: bool
    left: Position  # what remains of the run, as the next leader sees it


class Lead(NamedTuple):
    """A lead, with the endings that they can choose from if they hold the Comet."""

    promise: int  # a guess at its merit: lower is tried sooner
    run: str
    endings: tuple[Ending, ...]


class Runs:
    """The rules of one variant, restated for runs."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        swing = 2 if variant.paid_by_players else 1  # a chip that I win is one that they lose
        comet, king = swing * variant.comet_bonus, variant.king_bonus
        self._bonus = {"+": comet, "-": -comet, "M": king, "T": -king}
        self._left = {
            "t": swing,
            "T": swing + variant.king_left_bonus,
            "-": swing + variant.comet_unplayed_bonus,
        }
        self.leads = lru_cache(_REMEMBERED)(self._leads)
        self.seen = lru_cache(_REMEMBERED)(self._seen)

    def position(self, mine: list[Card], theirs: list[Card]) -> Position:
        marks = dict.fromkeys(mine, "m") | dict.fromkeys(theirs, "t")
        comet = {"m": "+", "t": "-", "": ""}[marks.pop(COMET, "")]
        marks[COMET] = ">" if self.variant.ten_after_comet else "."
        pack = "".join(marks.get(card, ".") for card in PACK)
        runs = [comet] if comet else []
        for ace in range(0, len(PACK), KING):
            king = ace + KING - 1
            runs += self._cut(pack[ace:king] + pack[king].upper(), comet_live=bool(comet))
        return tuple(sorted(runs))

    def bonus(self, played: Iterable[str]) -> int:
        return sum(self._bonus.get(card, 0) for card in played)

    def prize(self, cards: str) -> int:
        """What I earn by going out while these cards are unplayed."""
        left = sum(worth * cards.count(card) for card, worth in self._left.items())
        return self.variant.out_bonus + left

    def ceiling(self, cards: str) -> int:
        """A margin that I cannot beat from here."""
        return self.prize(cards) + sum(self._bonus[card] * cards.count(card) for card in "M+")

    def going_out(self, cards: str, played: str) -> int:
        """My margin when playing these cards in order empties a hand."""
        for end, card in enumerate(played, start=1):
            cards = cards.replace(card, "", 1)
            if not count(cards, MINE):
                return self.bonus(played[:end]) + self.prize(cards)
            if not count(cards, THEIRS):
                return self.bonus(played[:end]) - self.prize(swap(cards))
        raise AssertionError("nobody went out")

    def _cut(self, suit: str, comet_live: bool) -> list[str]:
        """Split part of a suit wherever no sequence can cross, and drop what cannot matter."""
        variant = self.variant
        if not (comet_live or variant.king_bonus or variant.king_left_bonus):
            suit = suit.lower()
        if variant.lead_lowest:
            runs = [suit.rstrip(".>")]
        else:
            bridged = comet_live and not variant.comet_ends_sequence
            runs = [run.strip(".") for run in suit.replace(">", "").split(".." if bridged else ".")]
        return [run for run in runs if run]

    def _seen(self, run: str, keeps_lead: bool, spends_comet: bool) -> Position:
        """A run that the sequence did not touch, as the next leader sees it."""
        run = run if keeps_lead else swap(run)
        if not spends_comet:
            return (run,)
        return () if run in COMETS else tuple(self._cut(run, comet_live=False))

    def _leads(self, run: str, comet: str) -> tuple[Lead, ...]:
        """My leads from this run. Where I hold the Comet, each way to use it is a lead apart."""
        if run in COMETS:
            choices = [(self._ending("", "+", "+", comet),)] if run == "+" else []
        else:
            starts = [place for place, card in enumerate(run) if card in MINE]
            starts = starts[:1] if self.variant.lead_lowest else starts
            choices = [tuple(self._endings(run, start, comet)) for start in starts]
        if comet == "+":
            choices = [(ending,) for endings in choices for ending in endings]
        return tuple(Lead(-min(map(_promise, endings)), run, endings) for endings in choices)

    def _endings(self, run: str, start: int, comet: str) -> Iterator[Ending]:
        """The sequence from `start` left to run its course, then with the Comet at each chance."""
        variant, gap = self.variant, "."
        run += gap * 3
        stop = run.index(gap, start)
        played = run[start:stop]
        yield self._ending(run[:start] + gap * len(played) + run[stop:], played, played[-1], comet)
        if not comet:
            return
        holder = MINE if comet == "+" else THEIRS
        for place in range(start + 1, stop + 1):
            last, needed = run[place - 1], run[place]
            if needed in holder:
                chance = variant.comet_over_held
            else:  # the other player keeps the turn while they hold the needed card
                chance = not last.isupper() and (last in holder or needed == gap)
            if not chance:
                continue
            resume = end = place + 1 + (run[place + 1] == ">")
            if not variant.comet_ends_sequence:
                end = run.index(gap, resume)
            played = run[start:place] + comet + run[resume:end]
            left = run[:start] + gap * (place - start) + run[place:resume]
            yield self._ending(left + gap * (end - resume) + run[end:], played, played[-1], comet)

    def _ending(self, left: str, played: str, last: str, comet: str) -> Ending:
        variant = self.variant
        keeps_lead = last in MINE
        if last in COMETS and variant.comet_ends_sequence and not variant.comet_keeps_lead:
            keeps_lead = not keeps_lead
        spends = bool(comet) and comet in played
        runs = self._cut(left if keeps_lead else swap(left), bool(comet) and not spends)
        mine, gain = count(played, MINE), self.bonus(played)
        return Ending(played, mine, len(played) - mine, gain, keeps_lead, spends, tuple(runs))


runs_of = cache(Runs)


def swap(cards: str) -> str:
    """The same cards from the other side of the table."""
    return cards.translate(_SWAP)


def count(cards: str, owner: str) -> int:
    return sum(map(cards.count, owner))


def _promise(ending: Ending) -> int:
    return ending.mine - ending.theirs + 3 * ending.keeps_lead
