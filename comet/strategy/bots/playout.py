"""Playing a hand to its end at speed: no events, no passes, no refusals. Tested against `Game`."""

from collections.abc import Sequence
from typing import Final

from comet.engine.variants import Variant
from comet.strategy.bits import BIT, KINGS, THE_COMET, as_bits, lowest
from comet.strategy.bots.habits import Habits
from comet.strategy.foresight import after_comet

DECLINE: Final = -1  # as a first move: keep the Comet, and so pass or play the needed card
_PACK: Final = as_bits(BIT)


class Layout:
    """Who holds what, and the cards that were removed."""

    __slots__ = ("hands", "holder", "in_pack", "live", "variant")

    def __init__(self, variant: Variant, hands: Sequence[int], removed: int) -> None:
        self.variant, self.hands = variant, hands
        self.live = sum(hands) & ~THE_COMET
        self.in_pack = _PACK & ~removed & ~THE_COMET
        self.holder: dict[int, int] = {}
        for seat, hand in enumerate(hands):
            while hand:
                card = hand & -hand
                self.holder[card] = seat
                hand ^= card

    def play_out(
        self, habits: Sequence[Habits], seat: int = 0, needed: int = 0, first: int = 0
    ) -> tuple[list[int], int]:
        """What each seat scores from here on, and the seat that goes out.

        `seat` is to lead, or played last if a card is `needed`. The `first` choice that comes up
        is made as given, and all others by habit.
        """
        variant, holder, live, hands = self.variant, self.holder, self.live, list(self.hands)
        players, lead_lowest = len(hands), variant.lead_lowest
        scores = [0] * players
        comet_seat = holder.get(THE_COMET, -1)
        while True:
            if not needed:
                hand = hands[seat] & live
                options = lowest(hand) if lead_lowest else hand
                if first:
                    card, first = first, 0
                elif options & (options - 1):
                    own = habits[seat]
                    card = own.lead(options, hand, live if own.tracks else self.in_pack)
                else:
                    card = options or THE_COMET
            else:
                card = needed & live
                follower = holder[card] if card else -1
                if comet_seat >= 0:
                    if first:
                        use, first = first == THE_COMET, 0
                    elif card and (follower - seat) % players <= (comet_seat - seat) % players:
                        use = False  # the card comes first, or the Comet's holder has it
                    else:
                        use = self._uses_comet(habits[comet_seat], hands, seat, needed, live)
                    if use:
                        card, follower = THE_COMET, comet_seat
                if not card:
                    needed = 0
                    continue
                seat = follower

            hands[seat] ^= card
            if card != THE_COMET:
                live ^= card
                needed = card << 1
                if card & KINGS:
                    scores[seat] += variant.king_bonus
                    needed = 0
                if not hands[seat]:
                    break
                continue

            comet_seat = -1
            if variant.paid_by_players:
                scores = [score - variant.comet_bonus for score in scores]
                scores[seat] += variant.comet_bonus * players
            else:
                scores[seat] += variant.comet_bonus
            if not hands[seat]:
                break
            if variant.comet_ends_sequence:
                needed = 0
                seat = seat if variant.comet_keeps_lead else (seat + 1) % players
            else:
                needed = 0 if needed & KINGS else after_comet(variant, needed)

        scores[seat] += variant.out_bonus + variant.king_left_bonus * (live & KINGS).bit_count()
        for other, hand in enumerate(hands):
            left = hand.bit_count()
            scores[seat] += left
            if variant.paid_by_players:
                scores[other] -= left
            if comet_seat not in (-1, other):
                scores[other] += variant.comet_unplayed_bonus
        return scores, seat

    def _uses_comet(self, own: Habits, hands: list[int], last: int, needed: int, live: int) -> bool:
        seat = self.holder[THE_COMET]
        fewest = min([hand.bit_count() for hand in hands if not hand & THE_COMET])
        known = live if own.tracks else self.in_pack
        return own.comet(self.variant, needed, hands[seat] & live, known, seat == last, fewest)


def lead_over_others(scores: Sequence[int], seat: int) -> int:
    """The seat's margin (its score less the mean of the others) times the number of others."""
    return scores[seat] * len(scores) - sum(scores)
