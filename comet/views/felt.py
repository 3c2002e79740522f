"""The card table, as a block of a view.

It is drawn from one seat's `SeatView`, so it shows another hand only if it is passed in.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final, Literal, NotRequired, TypedDict

from comet.engine.cards import COMET, PACK, Card
from comet.engine.events import Payment, Stopped
from comet.engine.game import Game
from comet.engine.seat import SeatView
from comet.engine.text.words import counted
from comet.json_type import Json
from comet.views import blocks, calls, pack
from comet.views.narration import Narrator, score_text

NAMES: Final = ("Ann", "Bo", "Cy", "Dot", "Eli", "Fay", "Gus", "Hal")
_SUIT_ORDER: Final = "CDSH"  # as players hold them, with black and red suits alternating


class Held(TypedDict):
    card: Card
    action: NotRequired[Json]
    reply: NotRequired[Json]


class Seat(TypedDict):
    name: str
    you: bool  # the name is the word "You", which a browser may translate
    score: str
    count: int
    dealt: int
    cards: list[Held] | None  # None when they are face down
    dealer: bool
    active: bool
    turn: str  # "to lead" or "to play", for a screen reader
    call: str  # what they have just said aloud


class Result(TypedDict):
    seats: list[int]  # who won
    text: str
    score: str


class Felt(TypedDict):
    kind: Literal["felt"]
    seats: list[Seat]
    suits: dict[str, int]  # how many of each were dealt to seat 0
    playing: bool
    aids: bool
    still: bool  # no more cards will be played, so hands need no room for those that have gone
    dealing: NotRequired[bool]  # cards come from the dealer, and are not sorted yet
    otherwise: Json | None  # the reply to a card that has no tap of its own
    chips: bool
    unit: str
    sequence: list[Card]
    played_by: list[int]  # a seat for each card of the sequence
    needed: Card | None
    ending: str
    result: Result | None
    payments: list[list[int | None]]  # payer, payee and amount
    moment: int  # changes are animated only when this number has grown
    marked: list[str]
    removed: list[Card]
    spare: int
    aside: str
    moves: list[calls.Line]
    turns: NotRequired[list[calls.Turn]]  # in place of `moves`, without `aids`
    pack: Json | None


def felt(
    view: SeatView,
    names: Sequence[str],
    *,
    you: int | None = None,
    hands: Sequence[Sequence[Card]] | None = None,
    since: int | None = None,
    taps: Mapping[str, Json] | None = None,
    otherwise: Json | None = None,
    marked: Sequence[str] = (),
    scores: Sequence[int] | None = None,
    winners: Sequence[int] = (),
    conceal: bool = False,
    aids: bool = True,
    still: bool = False,
) -> Json:
    """The table, with seat 0 nearest the reader.

    `hands` turns every hand face up. Moves and payments are new from event `since` on. With
    `taps`, the cards of seat 0 are buttons, each with the action or reply that it gives. `marked`
    cards stand out. `scores` are a match's totals, and `winners` its winners once it is over.

    `conceal` leaves out the turn and the scores, for a question about them. Without `aids` there is
    only what a real table shows, and a list of the moves. A tap on a card then needs confirming.
    """
    narrator = Narrator(view.variant, names, you)
    since = len(view.events) if since is None else since
    shows_help = aids and not conceal
    shown_scores = scores or view.scores
    plays, sequence = view.plays, view.last_sequence
    payments = [event for event in view.events[since:] if isinstance(event, Payment)]
    called = calls.at_seats(view.events, since) if view.winner is None else {}

    def seat_of(seat: int) -> Seat:
        shown = hands[seat] if hands else view.hand if seat == view.seat else None
        turn = "to play" if view.needed else "to lead"
        return Seat(
            name=names[seat],
            you=names[seat].casefold() == "you",
            score=score_text(view.variant, shown_scores[seat]) if shows_help else "",
            count=view.hand_sizes[seat],
            dealt=view.hand_sizes[seat] + sum(play.seat == seat for play in plays),
            cards=None if shown is None else _held(shown, taps if seat == 0 else None),
            dealer=seat == view.dealer,
            active=shows_help and seat in (winners or (view.turn, view.winner)),
            turn=turn if shows_help and seat == view.turn else "",
            call="Won" if seat == view.winner else called.get(seat, ""),
        )

    seats = [seat_of(seat) for seat in range(len(view.hand_sizes))]
    dealt = [held["card"] for held in seats[0]["cards"] or ()]
    dealt += [play.card for play in plays if play.seat == 0]
    result = _match_result(narrator, winners, shown_scores) or _result(view, narrator, scored=aids)
    table = Felt(
        kind="felt",
        seats=seats,
        suits={suit: sum(card.suit == suit for card in dealt) for suit in _SUIT_ORDER},
        playing=taps is not None,
        aids=aids,
        still=still,
        otherwise=otherwise,
        chips=view.variant.paid_by_players,
        unit=f"{view.variant.unit}s",
        sequence=[play.card for play in sequence],
        played_by=[play.seat for play in sequence],
        needed=view.needed if shows_help else None,
        ending=_ending(view) if shows_help else "",
        result=None if conceal else result,
        payments=[[paid.payer, paid.seat, paid.amount] for paid in payments if aids],
        moment=len(view.events) if aids else len(plays),
        marked=list(marked) if aids else [],
        removed=list(view.removed),
        spare=view.spare_size,
        aside=_aside(view) if hands else "",
        moves=calls.last_moves(view.events, since, stops=shows_help) if aids else [],
        pack=pack.known_to(view) if shows_help else None,
    )
    if not aids:
        table["turns"] = calls.last_turns(view.events, since)
    return dict(table)


def any_of(moves: Iterable[str]) -> dict[str, Json]:
    """`taps` that send each of these moves."""
    return {move: {"action": blocks.action("move", move, once=True)} for move in moves}


def fanned(cards: Sequence[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (_SUIT_ORDER.index(card.suit), card.rank))


def _held(cards: Sequence[Card], taps: Mapping[str, Json] | None) -> list[Held]:
    hand = [Held(card=card) for card in fanned(cards)]
    for held in hand:
        tap = (taps or {}).get(held["card"], {})
        if "action" in tap:
            held["action"] = tap["action"]
        if "reply" in tap:
            held["reply"] = tap["reply"]
    return hand


def _ending(view: SeatView) -> str:
    """What stands in the place of the needed card, when there is none."""
    if view.needed or view.winner is not None:
        return ""
    if not view.events:
        return "First card"
    stop = view.events[-1]
    return "Stop" if isinstance(stop, Stopped) and stop.needed else "New lead"


def _aside(view: SeatView) -> str:
    """A note for an example with only a few cards, once play has started."""
    plays = view.plays
    partial = len({*view.hand, *view.unseen, *view.removed}) + len(plays) < len(PACK)
    under_way = plays and view.turn is not None
    return "This example has only a few cards" if partial and under_way else ""


def _result(view: SeatView, narrator: Narrator, *, scored: bool) -> Result | None:
    if view.winner is None:
        return None
    score = f"{_amount(narrator, view.scores[view.winner])} this hand" if scored else ""
    return Result(seats=[view.winner], text=f"{narrator.does(view.winner, 'win')}!", score=score)


def _match_result(
    narrator: Narrator, winners: Sequence[int], totals: Sequence[int]
) -> Result | None:
    if not winners:
        return None
    text = f"{narrator.winners(winners).removesuffix('.')}!"
    score = f"{_amount(narrator, totals[winners[0]])} in all"
    return Result(seats=list(winners), text=text, score=score)


def _amount(narrator: Narrator, score: int) -> str:
    plus = "+" if score > 0 and narrator.variant.paid_by_players else ""
    return plus + counted(score, narrator.variant.unit)


def spare_hand(game: Game) -> Json | None:
    """Nobody sees the spare cards until the hand is over."""
    return blocks.cards("The spare cards", game.spare) if game.spare and game.turn is None else None


def without_scores(table: Json) -> Json:
    """For a reader who has not learnt the scoring yet. They still see the Comet being paid for."""
    seats = [seat | {"score": ""} for seat in table["seats"]]
    result = table["result"] and table["result"] | {"score": ""}
    payments = table["payments"] if table["sequence"][-1:] == [COMET] else []
    return table | {"seats": seats, "result": result, "payments": payments}
