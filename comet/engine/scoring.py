"""Who gets what. `Game` and the scorepad both score a hand through `settle`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from comet.engine.events import Payment, Reason
from comet.engine.variants import Variant


@dataclass(frozen=True, kw_only=True, slots=True)
class Tally:
    """What there is to count when a hand ends. The sequences are by seat."""

    winner: int
    cards_left: Sequence[int]
    kings_left: Sequence[int]
    kings_played: Sequence[int] = ()
    comet_played_by: int | None = None
    comet_kept_by: int | None = None


def comet_bonus(variant: Variant, seat: int, players: int) -> list[Payment]:
    if not variant.paid_by_players:
        return [Payment(seat, variant.comet_bonus, "comet")]
    others = (other for other in range(players) if other != seat)
    return [Payment(seat, variant.comet_bonus, "comet", other) for other in others]


def king_bonus(variant: Variant, seat: int, kings: int = 1) -> list[Payment]:
    return _earn(seat, kings * variant.king_bonus, "king")


def settle(variant: Variant, tally: Tally) -> list[Payment]:
    """Every payment that the tally calls for."""
    winner, players = tally.winner, len(tally.cards_left)
    payments = []
    if tally.comet_played_by is not None:
        payments += comet_bonus(variant, tally.comet_played_by, players)
    for seat, kings in enumerate(tally.kings_played):
        payments += king_bonus(variant, seat, kings)
    payments += _earn(winner, variant.out_bonus, "out")
    if variant.paid_by_players:
        for seat, cards in enumerate(tally.cards_left):
            payments += _earn(winner, cards, "cards-left", payer=seat)
    else:
        payments += _earn(winner, sum(tally.cards_left), "cards-left")
    payments += _earn(winner, sum(tally.kings_left) * variant.king_left_bonus, "kings-left")
    if tally.comet_kept_by is not None:
        for seat in range(players):
            if seat != tally.comet_kept_by:
                payments += _earn(seat, variant.comet_unplayed_bonus, "comet-unplayed")
    return payments


def totals(payments: Iterable[Payment], players: int) -> list[int]:
    scores = [0] * players
    for payment in payments:
        scores[payment.seat] += payment.amount
        if payment.payer is not None:
            scores[payment.payer] -= payment.amount
    return scores


def _earn(seat: int, amount: int, reason: Reason, payer: int | None = None) -> list[Payment]:
    return [Payment(seat, amount, reason, payer)] if amount else []
