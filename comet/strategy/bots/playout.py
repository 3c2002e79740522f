"""Plays a hand to its end quickly, without events or passes. Tests compare it with `Game`."""

from collections.abc import Callable, Sequence
from typing import Final

from comet.engine.cards import Move
from comet.engine.game import Game
from comet.engine.seat import SeatView
from comet.engine.variants import Variant
from comet.strategy.bits import BY_SUIT, CARD, KINGS, THE_COMET, lowest
from comet.strategy.bots.habits import Habits
from comet.strategy.moments import Moment, after_comet

# The fields of a variant that `Layout` supports. If another is in use, `play` a `Game` instead.
FIELDS: Final = """name unit house_rules target always_removed may_remove own_pack spare_hand
    lead_lowest new_suit comet_may_lead comet_over_held comet_ends_sequence comet_keeps_lead
    ten_after_comet paid_by_players comet_bonus king_bonus out_bonus king_left_bonus
    comet_unplayed_bonus"""
PASSING: Final = -1  # the value of `first` for a pass


class Layout:
    """Each seat's cards, the spare cards not yet known, and the suit that new-suit forbids."""

    def __init__(
        self, variant: Variant, hands: Sequence[int], spare: int = 0, barred: int = 0
    ) -> None:
        self.variant, self.hands = variant, hands
        self.spare, self.barred = spare & ~THE_COMET, barred
        self.live = sum(hands) & ~THE_COMET
        self.holder: dict[int, int] = {}
        for seat, hand in enumerate(hands):
            while hand:
                card = hand & -hand
                self.holder[card] = seat
                hand ^= card

    def play_out(
        self, habits: Sequence[Habits], seat: int = 0, needed: int = 0, first: int = 0
    ) -> tuple[list[int], int]:
        """What each seat scores from here on, and the seat that wins.

        `seat` leads or, if a card is `needed`, played last. If `first` is given, it is the move
        at the first choice. `habits` make all the other choices.
        """
        variant, holder, live, hands = self.variant, self.holder, self.live, list(self.hands)
        players, spare, barred = len(hands), self.spare, self.barred
        scores = [0] * players
        comet_seat = holder.get(THE_COMET, -1)
        while True:
            if not needed:
                hand = hands[seat] & live
                options = (hand & ~barred or hand) if barred else hand
                if variant.lead_lowest:
                    options = lowest(options)
                if first:
                    card, first = first, 0
                elif options & (options - 1):
                    card = habits[seat].lead(options, hand, live | spare)
                else:
                    card = options or THE_COMET
                if variant.new_suit:
                    barred = 0 if card == THE_COMET else BY_SUIT[CARD[card].suit]
            else:
                card = needed & live
                follower = holder[card] if card else -1
                if comet_seat >= 0:
                    if first:
                        use, first = first == THE_COMET, 0
                    elif card and (follower - seat) % players <= (comet_seat - seat) % players:
                        use = False  # the card comes first, or the Comet's holder has it
                    else:
                        fewest = min([hand.bit_count() for hand in hands if not hand & THE_COMET])
                        own, last = hands[comet_seat] & live, comet_seat == seat
                        now = Moment(variant, needed, own, live | spare, last, fewest)
                        use = habits[comet_seat].comet(now)
                    if use:
                        card, follower = THE_COMET, comet_seat
                if not card:
                    spare, needed = spare & ~needed, 0
                    continue
                seat = follower

            hands[seat] ^= card
            if card != THE_COMET:
                live ^= card
                needed = card << 1
                if card & KINGS:
                    if variant.king_bonus:
                        self._pay(scores, seat, variant.king_bonus)
                    needed = 0
                if not hands[seat]:
                    break
                continue

            comet_seat = -1
            self._pay(scores, seat, variant.comet_bonus)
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
                if variant.paid_by_players:
                    scores[comet_seat] -= variant.comet_unplayed_bonus
        return scores, seat

    def _pay(self, scores: list[int], seat: int, bonus: int) -> None:
        if self.variant.paid_by_players:
            scores[:] = [score - bonus for score in scores]
            bonus *= len(scores)
        scores[seat] += bonus


def play(game: Game, choosers: Sequence[Callable[[SeatView], Move]]) -> Game:
    """Finish the hand, asking each seat for a move only when it has a choice."""
    while (seat := game.turn) is not None:
        moves = game.legal_moves()
        game.play(moves[0] if len(moves) == 1 else choosers[seat](game.view(seat)))
    return game


def lead_over_others(scores: Sequence[int], seat: int) -> int:
    """The seat's margin (its score less the mean of the others) times the number of others."""
    return scores[seat] * len(scores) - sum(scores)
