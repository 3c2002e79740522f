"""A two-player position at a lead, written so that positions which play alike are equal.

A position is a sorted tuple of runs. A run is a stretch of one suit, lowest card first, that says
only who holds each card: "mmt" is two cards of mine, the leader's, under one of theirs.

    m t   my card, their card         M T   my King, their King
    + -   my Comet, their Comet: a run by itself, so it sorts first
    .     a card that is gone, kept only if the Comet can bridge it or ranks decide the lead
    >     the 9♦'s place, when a sequence jumps over it

A card is *loose* if its holder can lead it and change nothing else: it is the highest of its run,
and the other player has no card directly below it. Nobody gains by holding a loose card, so the
search can skip most leads.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final, NamedTuple

from comet.engine.cards import COMET, KING, PACK, Card
from comet.engine.variants import Variant

Position = tuple[str, ...]

# The fields of a variant that `Runs` supports. The solver refuses any other.
FIELDS: Final = """name unit house_rules target always_removed may_remove own_pack lead_lowest
    comet_may_lead comet_over_held comet_ends_sequence comet_keeps_lead ten_after_comet
    paid_by_players comet_bonus king_bonus out_bonus king_left_bonus comet_unplayed_bonus"""
MINE, THEIRS = "mM+", "tT-"
MY_COMET, THEIR_COMET = COMETS = "+", "-"
GAP, JUMP = ".", ">"
_SWAP: Final = str.maketrans(MINE + THEIRS, THEIRS + MINE)
_FIRST: Final = -1000  # a `Lead.order` that is tried before all others
_CACHE_SIZE: Final = 20_000  # runs in each cache


class Ending(NamedTuple):
    """One way for a sequence to go, if nobody wins during it."""

    played: str
    mine: int  # how many of those cards are mine
    theirs: int
    gain: int  # my bonuses less theirs
    keeps_lead: bool
    comet: str  # as the next leader sees it; empty once played
    left: Position  # what remains of the run, as the next leader sees it


class Lead(NamedTuple):
    order: int  # a guess: lower is tried sooner
    run: str
    loose: bool  # it plays only loose cards, so no lead can do better than its first ending
    endings: tuple[Ending, ...]  # more than one only if they hold the Comet, and so they choose


class Runs:
    """The rules of one variant, restated for runs. Tests compare them with `Game`."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        swing = 2 if variant.paid_by_players else 1  # a chip that I win is one that they lose
        comet, king = swing * variant.comet_bonus, swing * variant.king_bonus
        self._bonus = {MY_COMET: comet, THEIR_COMET: -comet, "M": king, "T": -king}
        self._worth_left = {
            "t": swing,
            "T": swing + variant.king_left_bonus,
            THEIR_COMET: swing * (1 + variant.comet_unplayed_bonus),
        }
        self.seen = lru_cache(_CACHE_SIZE)(self._seen)
        self._leads_from = lru_cache(_CACHE_SIZE)(self._find_leads)

    def position(self, mine: list[Card], theirs: list[Card]) -> Position:
        comet = MY_COMET if COMET in mine else THEIR_COMET if COMET in theirs else ""
        marks = dict.fromkeys(mine, "m") | dict.fromkeys(theirs, "t")
        marks[COMET] = JUMP if self.variant.ten_after_comet else GAP
        pack = "".join([marks.get(card, GAP) for card in PACK])
        runs = list(comet)
        for king in range(KING - 1, len(PACK), KING):
            runs += self.seen(pack[king + 1 - KING : king] + pack[king].upper(), True, comet)
        return tuple(sorted(runs))

    def leads(self, position: Position, last_card: bool) -> list[Lead]:
        """The leads worth trying. Those most likely to be best come first."""
        comet = position[0] if position[0] in COMETS else ""
        if comet == MY_COMET and last_card:
            return self._leads_from(comet, comet)
        runs = list(dict.fromkeys(position[len(comet) :]))
        if self.variant.lead_lowest:
            ranks = [run.lower().find("m") for run in runs]
            lowest = min(rank for rank in ranks if rank >= 0)
            runs = [run for run, rank in zip(runs, ranks, strict=True) if rank == lowest]
        if comet == MY_COMET and self.variant.comet_may_lead:
            runs.append(comet)
        return sorted([lead for run in runs for lead in self._leads_from(run, comet)])

    def bounds(self, cards: str) -> tuple[int, int]:
        """The least and the most that my margin can be from here."""
        if not count(cards, MINE):  # they were all loose
            return self._winnings(cards), self._winnings(cards)
        return -self._upper_bound(swap(cards)), self._upper_bound(cards)

    def going_out(self, cards: str, played: str) -> int:
        """My margin, when playing these cards in order empties a hand."""
        gain = 0
        for card in played:
            gain += self._bonus.get(card, 0)
            cards = cards.replace(card, "", 1)
            if card in MINE and not count(cards, MINE):
                return gain + self._winnings(cards)
            if card in THEIRS and not count(cards, THEIRS):
                break
        return gain - self._winnings(swap(cards))

    def _winnings(self, cards: str) -> int:
        """What I earn by winning while these cards are unplayed."""
        winnings = self.variant.out_bonus
        for card, worth in self._worth_left.items():
            winnings += worth * cards.count(card)
        return winnings

    def _upper_bound(self, cards: str) -> int:
        bonus = self._bonus
        return self._winnings(cards) + bonus["M"] * cards.count("M") + bonus["+"] * ("+" in cards)

    def _loose_cards_are_useless(self, comet: str) -> bool:
        """False if a loose card could change which leads are legal, or where the Comet helps."""
        variant = self.variant
        simple = not comet or (variant.comet_ends_sequence and variant.comet_may_lead)
        return simple and not variant.lead_lowest

    def _seen(self, run: str, keeps_lead: bool, comet: str) -> Position:
        """A run as the next leader sees it: cut where no sequence can cross, and simplified."""
        if run in COMETS:
            return tuple(comet)
        variant = self.variant
        run = run if keeps_lead else swap(run)
        if not (comet or variant.king_bonus or variant.king_left_bonus):
            run = run.lower()
        if variant.lead_lowest:
            parts = [run.rstrip(GAP + JUMP)]
        else:
            too_wide = GAP * 2 if comet and not variant.comet_ends_sequence else GAP
            parts = [part.strip(GAP) for part in run.replace(JUMP, "").split(too_wide)]
        if self._loose_cards_are_useless(comet) and comet != THEIR_COMET:
            parts = [self._without_loose_cards(part) for part in parts]
        if self._loose_cards_are_useless(comet) and not comet:
            # Only the number of their loose cards matters, so make each one a run.
            parts = [bit for part in parts for bit in ([part] if count(part, MINE) else part)]
        return tuple(filter(None, parts))

    def _without_loose_cards(self, run: str) -> str:
        """Drop my loose cards as if I had led them, unless one is a King that earns a bonus."""
        if run.endswith("M") and self.variant.king_bonus:
            return run
        return run[: _first_loose(run)]

    def _find_leads(self, run: str, comet: str) -> list[Lead]:
        if run == MY_COMET:
            ending = self._ending("", run, comet)
            return [Lead(_order(run, ending), run, False, (ending,))]
        starts = [place for place, card in enumerate(run) if card in MINE]
        loose_from = None
        if self.variant.lead_lowest:
            starts = starts[:1]
        elif self._loose_cards_are_useless(comet):  # so a lead must not leave one behind
            starts = [start for start in starts if start <= _first_loose(run[:start])]
            loose_from = _first_loose(run)
            if loose_from and run.endswith("M") and comet == THEIR_COMET:
                loose_from = None  # my King can end their sequence before they play the Comet
        leads = []
        for start in starts:
            endings = tuple(self._endings(run, start, comet))
            groups = [(ending,) for ending in endings] if comet == MY_COMET else [endings]
            for group in groups:
                loose = start == loose_from and group is groups[0]
                leads.append(Lead(_FIRST if loose else _order(run, group[0]), run, loose, group))
        return leads

    def _endings(self, run: str, start: int, comet: str) -> Iterator[Ending]:
        """The sequence from `start`: first without the Comet, then with it at each chance."""
        run += GAP * 3
        stop = run.index(GAP, start)
        yield self._ending(run[:start] + GAP * (stop - start) + run[stop:], run[start:stop], comet)
        for place in range(start + 1, stop + 1):
            if not self._comet_worth_trying(run, place, comet):
                continue
            resume = place + 1 + (run[place + 1] == JUMP)
            end = resume if self.variant.comet_ends_sequence else run.index(GAP, resume)
            left = run[:start] + GAP * (place - start) + run[place:resume]
            left += GAP * (end - resume) + run[end:]
            yield self._ending(left, run[start:place] + comet + run[resume:end], comet)

    def _comet_worth_trying(self, run: str, place: int, comet: str) -> bool:
        last, needed, above = run[place - 1], run[place], run[place + 1]
        holder = MINE if comet == MY_COMET else THEIRS
        if not comet or last.isupper():
            return False
        if needed not in holder:  # the other player keeps the turn while they can play
            return last in holder or needed == GAP
        if self._loose_cards_are_useless(comet) and needed.islower() and above in holder + GAP:
            return False  # legal, perhaps, but the same chance comes one card later
        return self.variant.comet_over_held

    def _ending(self, left: str, played: str, comet: str) -> Ending:
        variant, last = self.variant, played[-1]
        keeps_lead = last in MINE
        if last in COMETS and variant.comet_ends_sequence and not variant.comet_keeps_lead:
            keeps_lead = not keeps_lead
        comet = "" if comet in played else comet if keeps_lead else swap(comet)
        gain = sum(self._bonus.get(card, 0) for card in played)
        mine, remains = count(played, MINE), self.seen(left, keeps_lead, comet)
        return Ending(played, mine, len(played) - mine, gain, keeps_lead, comet, remains)


runs_of = cache(Runs)


def swap(cards: str) -> str:
    """The same cards from the other side of the table."""
    return cards.translate(_SWAP)


def count(cards: str, owner: str) -> int:
    return cards.count(owner[0]) + cards.count(owner[1]) + (owner[2] in cards)


def _first_loose(run: str) -> int:
    """Where my loose cards start; at or past the end if there are none."""
    below = len(run.rstrip(MINE))
    return below + 1 if below else 0


def _order(run: str, ending: Ending) -> int:
    """Prefer to play many cards, keep the lead and hold the ends of runs. Affects only speed."""
    tops = sum(map(_top, ending.left)) * (1 if ending.keeps_lead else -1) - _top(run)
    return -(3 * ending.mine + ending.theirs + 5 * ending.keeps_lead + 4 * tops)


def _top(run: str) -> int:
    """For a run that we share, 1 if it would end with me and -1 if with them."""
    if not (count(run, MINE) and count(run, THEIRS)):
        return 0
    return 1 if run[-1] in MINE else -1
