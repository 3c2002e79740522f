"""The payments of a hand. `Game` and the scorepad both score a hand through `settle`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from comet.engine.events import Payment, Reason
from comet.engine.variants import Variant


@dataclass(frozen=True, kw_only=True, slots=True)
class Tally:
    """The counts that decide the scores at the end of a hand. Each list has one item a seat."""

    winner: int
    cards_left: Sequence[int]
    kings_left: Sequence[int]
    kings_played: Sequence[int] = ()
    comet_played_by: int | None = None
    comet_kept_by: int | None = None  # if both are None, the Comet earns and costs nothing here


def bonus(variant: Variant, seat: int, players: int, amount: int, reason: Reason) -> list[Payment]:
    """The payments for playing the Comet or a King. In Chips, the other players each pay one."""
    payers: Sequence[int | None] = _others(seat, players) if variant.paid_by_players else [None]
    return [Payment(seat, amount, reason, payer) for payer in payers if amount]


def settle(variant: Variant, tally: Tally) -> list[Payment]:
    """All the payments that follow from the tally."""
    winner, players = tally.winner, len(tally.cards_left)
    payments = []
    if tally.comet_played_by is not None:
        payments += bonus(variant, tally.comet_played_by, players, variant.comet_bonus, "comet")
    for seat, kings in enumerate(tally.kings_played):
        payments += bonus(variant, seat, players, kings * variant.king_bonus, "king")
    payments += _payment_if_any(winner, variant.out_bonus, "out")
    if variant.paid_by_players:
        for seat, cards in enumerate(tally.cards_left):
            payments += _payment_if_any(winner, cards, "cards-left", payer=seat)
    else:
        payments += _payment_if_any(winner, sum(tally.cards_left), "cards-left")
    payments += _payment_if_any(
        winner, sum(tally.kings_left) * variant.king_left_bonus, "kings-left"
    )
    if tally.comet_kept_by is not None:
        payer = tally.comet_kept_by if variant.paid_by_players else None
        for seat in _others(tally.comet_kept_by, players):
            payments += _payment_if_any(seat, variant.comet_unplayed_bonus, "comet-unplayed", payer)
    return payments


def totals(payments: Iterable[Payment], players: int) -> list[int]:
    scores = [0] * players
    for payment in payments:
        scores[payment.seat] += payment.amount
        if payment.payer is not None:
            scores[payment.payer] -= payment.amount
    return scores


def _others(seat: int, players: int) -> list[int]:
    return [other for other in range(players) if other != seat]


def _payment_if_any(
    seat: int, amount: int, reason: Reason, payer: int | None = None
) -> list[Payment]:
    return [Payment(seat, amount, reason, payer)] if amount else []
