"""The card table, the tracker and the score sheet, as blocks of a view.

They are drawn from one seat's `SeatView`, so they show another hand only if it is passed in.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from comet.engine.cards import COMET, PACK, Card
from comet.engine.events import Event, Passed, Payment, Played, Stopped
from comet.engine.game import Game
from comet.engine.scoring import totals
from comet.engine.seat import SeatView
from comet.engine.text.words import counted, signed
from comet.json_type import Json
from comet.views import blocks
from comet.views.narration import REASONS, Narrator, score_text

NAMES: Final = ("Ann", "Bo", "Cy", "Dot", "Eli", "Fay", "Gus", "Hal")
_FAN: Final = "CDSH"  # as players hold them, with black and red suits alternating


def felt(
    view: SeatView,
    names: Sequence[str],
    *,
    you: int | None = None,
    hands: Sequence[Sequence[Card]] | None = None,
    since: int | None = None,
    taps: Mapping[str, Json] | None = None,
    marked: Sequence[str] = (),
    scores: Sequence[int] | None = None,
    conceal: bool = False,
) -> Json:
    """The table, with seat 0 nearest the reader.

    `hands` turns every hand face up. Passes and payments are shown from event `since` on. With
    `taps`, the cards of seat 0 are buttons, each with the action or reply that it gives. `marked`
    cards stand out. `conceal` leaves out the turn and the scores, for a question about them.
    """
    recent = view.events[since:] if since is not None else ()
    passed = {event.seat for event in recent if isinstance(event, Passed)}
    plays = [event for event in view.events if isinstance(event, Played)]
    seats: list[Json] = []
    for seat, size in enumerate(view.hand_sizes):
        shown = hands[seat] if hands else view.hand if seat == view.seat else None
        says = "pass" if seat in passed else ""
        if seat == view.turn and not conceal:
            says = "to play" if view.needed else "to lead"
        seats.append(
            {
                "name": names[seat],
                "score": "" if conceal else score_text(view.variant, (scores or view.scores)[seat]),
                "count": size,
                "dealt": size + sum(play.seat == seat for play in plays),
                "cards": None if shown is None else [{"card": card} for card in fanned(shown)],
                "dealer": seat == view.dealer,
                "active": seat in (view.turn, view.winner) and not conceal,
                "says": "out" if seat == view.winner else says,
            }
        )
    held = seats[0]["cards"] or []
    for card in held:
        card |= (taps or {}).get(card["card"], {})
    dealt = [card["card"] for card in held] + [play.card for play in plays if play.seat == 0]
    partial = len({*view.hand, *view.unseen, *view.removed}) + len(plays) < len(PACK)
    lead = max((i for i, play in enumerate(plays) if play.needed is None), default=0)
    return {
        "kind": "felt",
        "seats": seats,
        "suits": {suit: sum(card.suit == suit for card in dealt) for suit in _FAN},  # of seat 0
        "playing": taps is not None,
        "unit": f"{view.variant.unit}s",
        "sequence": [play.card for play in plays[lead:]],
        "from": [play.seat for play in plays[lead:]],
        "needed": None if conceal else view.needed,
        "ending": "" if conceal or view.needed else _ending(view),
        "result": None if conceal else _result(view, Narrator(view.variant, names, you)),
        "payments": [[e.payer, e.seat, e.amount] for e in recent if isinstance(e, Payment)],
        "moment": len(view.events),  # what is new is animated only when this has grown
        "marked": list(marked),
        "removed": list(view.removed),
        "spare": view.spare_size,
        "aside": "Cards not shown have been played"
        if hands and partial and view.turn is not None
        else "",
    }


def any_of(moves: Iterable[str]) -> dict[str, Json]:
    """`taps` that send each of these moves."""
    return {move: {"action": blocks.action("move", move, once=True)} for move in moves}


def fanned(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (_FAN.index(card.suit), card.rank))


def _ending(view: SeatView) -> str:
    if view.winner is not None:
        return ""
    if not view.events:
        return "Lead"
    stop = view.events[-1]
    return "Stop" if isinstance(stop, Stopped) and stop.needed else "New lead"


def _result(view: SeatView, narrator: Narrator) -> Json | None:
    if view.winner is None:
        return None
    score = view.scores[view.winner]
    figure = f"{'+' * (score > 0)}{counted(score, view.variant.unit)} in all"
    return {
        "seat": view.winner,
        "text": f"{narrator.does(view.winner, 'go')} out!",
        "score": figure,
    }


def spare_hand(game: Game) -> Json | None:
    """Nobody sees it until the hand is over."""
    return blocks.cards("The spare hand", game.spare) if game.spare and game.turn is None else None


def tracker(view: SeatView) -> Json:
    live = {*view.hand, *view.unseen, *view.removed}
    played = [card for card in PACK if card not in live]
    comet = "" if COMET in played else " · Comet not yet played"
    grid = {"kind": "tracker", "removed": list(view.removed), "played": played}
    return blocks.group(f"Played cards{comet}", grid, folded=True)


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
    head = ["Player", "Why", "Hand", *(["Match"] if match else [])]
    return blocks.sheet(f"The score, in {variant.unit}s", head, rows)


def itemised(payments: Sequence[Payment], seat: int, players: int) -> str:
    items = []
    for reason, words in REASONS.items():
        if amount := totals((p for p in payments if p.reason == reason), players)[seat]:
            items.append(f"{signed(amount)} for {words}")
    return ", ".join(items) or "nothing"
