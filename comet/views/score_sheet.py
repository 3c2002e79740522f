"""What each player won or paid in a hand, and why."""

from collections.abc import Sequence

from comet.engine.events import Event, Payment, Reason
from comet.engine.scoring import totals
from comet.engine.text.words import counted, signed
from comet.json_type import Json
from comet.views import blocks
from comet.views.narration import Narrator, score_text

_IN_ORDER: tuple[Reason, ...] = (
    "comet",
    "king",
    "out",
    "cards-left",
    "kings-left",
    "comet-unplayed",
)


def score_sheet(
    narrator: Narrator, events: Sequence[Event], match: Sequence[int] | None = None
) -> Json:
    """A row for each player: what they won or paid and why, and their totals."""
    payments = [event for event in events if isinstance(event, Payment)]
    variant, players = narrator.variant, len(narrator.names)
    rows = []
    for seat, total in enumerate(totals(payments, players)):
        row = [narrator.names[seat], itemised(payments, seat, players), score_text(variant, total)]
        rows.append(row + ([score_text(variant, match[seat])] if match else []))
    head = ["Player", "Why", "This hand", *(["Match"] if match else [])]
    return blocks.sheet(f"The score, in {variant.unit}s", head, rows)


def score_items(payments: Sequence[Payment], seat: int, players: int) -> dict[Reason, int]:
    """What this seat won or paid for each reason, if it is not zero."""
    items = {
        reason: totals((paid for paid in payments if paid.reason == reason), players)[seat]
        for reason in _IN_ORDER
    }
    return {reason: amount for reason, amount in items.items() if amount}


def itemised(payments: Sequence[Payment], seat: int, players: int) -> str:
    items = score_items(payments, seat, players).items()
    parts = [f"{signed(amount)} {_why(reason, amount)}" for reason, amount in items]
    return ", ".join(parts) or "nothing"


def _why(reason: Reason, amount: int) -> str:
    """It says whose cards are meant, which depends on whether this player wins or pays."""
    gains, kings = amount > 0, "a King" if abs(amount) == 1 else "Kings"
    match reason:
        case "comet":
            return "for playing the Comet" if gains else "for another player's Comet"
        case "king":
            return f"for playing {kings}" if gains else f"for {kings} that others played"
        case "out":
            return "for winning"
        case "cards-left" if gains:
            return "for the other players' cards"
        case "cards-left":
            return f"for having {counted(-amount, 'card')} left"
        case "kings-left":
            return "for the other players' Kings"
        case "comet-unplayed":
            return "because nobody played the Comet" if gains else "for not playing the Comet"
