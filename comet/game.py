"""One hand of Comet, from the deal until someone goes out."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from copy import copy
from functools import cache

from comet import rulebook, scoring
from comet.cards import (
    COMET,
    KINGS,
    MOVES,
    PACK,
    PASS,
    Card,
    Cards,
    Move,
    in_order,
    lowest_first,
    parse_cards,
    parse_move,
    parse_moves,
)
from comet.errors import CometError, IllegalMove, quoted, whole_number
from comet.events import Event, Passed, Payment, Played, StopCause, Stopped, WentOut
from comet.rules import MAX_PLAYERS, Variant, find_variant, refuse_repeats
from comet.view import View

# Hands repeat the same few events, and an event never changes, so each is made only once.
_played, _stopped = cache(Played), cache(Stopped)
_PASSED = {card: [Passed(seat, card) for seat in range(MAX_PLAYERS)] for card in PACK}
_ONLY_PASS: list[Move] = [PASS]


@cache
def _cases_judged(variant: Variant) -> dict[tuple[Card, bool, bool], list[Move]]:
    return {}  # filled by `Game._replies`, and shared by every game under these rules


class Game:
    """A position and its history. A card that is in no hand and not removed counts as played."""

    turn: int | None
    needed: Card | None
    winner: int | None
    _legal: list[Move]

    def __init__(
        self,
        variant: str | Variant,
        hands: Sequence[Cards],
        removed: Cards | None = None,
        dealer: int | None = None,
        house_rules: str | Iterable[str] | None = (),
    ) -> None:
        if isinstance(hands, str) or not isinstance(hands, Sequence):
            raise CometError(f'Give the hands as a list like ["2H 3H", "KS"], not {quoted(hands)}.')
        self.variant = find_variant(variant, house_rules)
        self.players = len(hands)
        self.removed = self.variant.removed(self.players, removed)
        self.dealer = check_dealer(dealer, self.players)
        self._dealt = [lowest_first(parse_cards(hand)) for hand in hands]
        _check_hands(self._dealt, self.removed)
        self._judged = _cases_judged(self.variant)
        self._start()

    def _start(self) -> None:
        self._hands = [dict.fromkeys(hand) for hand in self._dealt]  # ordered sets, lowest first
        self._events: list[Event] = []
        self._payments: list[Payment] = []
        self._passes = 0
        self.winner = None
        self._give_lead((self.dealer + 1) % self.players)

    @property
    def hands(self) -> list[list[Card]]:
        return [in_order(hand) for hand in self._hands]

    @property
    def dealt(self) -> list[list[Card]]:
        return [in_order(hand) for hand in self._dealt]

    @property
    def scores(self) -> list[int]:
        return scoring.totals(self._payments, self.players)

    @property
    def events(self) -> list[Event]:
        return self._events.copy()

    @property
    def moves(self) -> list[Move]:
        turns = (event for event in self._events if isinstance(event, Played | Passed))
        return [event.card if isinstance(event, Played) else PASS for event in turns]

    def legal_moves(self) -> list[Move]:
        return self._legal.copy()

    def refusal(self, move: str) -> IllegalMove | None:
        """The error that `play` would raise for this move, or None if it is legal."""
        move = parse_move(move)
        hand = {} if self.turn is None else self._hands[self.turn]
        objection = self._objection(move, hand) if hand else "over"
        if objection is None:
            return None
        return rulebook.refusal(objection, self.variant, move, self.needed, list(hand))

    def play(self, move: str) -> None:
        """Make the next move: a card or `PASS`, or its spelling."""
        if move not in self._legal:
            move = parse_move(move)
            if refusal := self.refusal(move):
                raise refusal
        seat, needed = self.turn, self.needed
        assert seat is not None
        if move is not PASS and type(card := MOVES[move]) is Card:
            self._lay(seat, card)
            if (needed := self.needed) is None:
                return
        else:
            assert needed is not None
            self._events.append(_PASSED[needed][seat])
            self._passes += 1
            seat = self.turn = (seat + 1) % self.players
            if self._passes == self.players:  # so the turn is back with whoever played last
                cause: StopCause = "removed" if needed in self.removed else "played"
                self._stop(_stopped(seat, cause, needed))
                return
        hand = self._hands[seat]
        if needed in hand or COMET in hand:
            self._legal = self._replies(needed, hand)
        else:  # most turns: there is no card to consider
            self._legal = _ONLY_PASS

    def undo(self) -> None:
        """Take back the last move."""
        moves = self.moves
        if not moves:
            raise CometError("There is no move to undo.")
        self._start()
        for move in moves[:-1]:
            self.play(move)

    def copy(self) -> Game:
        """The same position and history, to play on without touching this game."""
        twin = copy(self)
        twin._hands = [hand.copy() for hand in self._hands]
        twin._events, twin._payments = self._events.copy(), self._payments.copy()
        return twin

    def after(self, moves: Cards) -> Game:
        """A new game from the same deal, with these moves played from its start."""
        twin = copy(self)
        twin._start()
        for move in parse_moves(moves):
            twin.play(move)
        return twin

    def view(self, seat: int) -> View:
        own = self._hands[whole_number(seat, "The seat", 0, self.players - 1)]
        unseen = (card for hand in self._hands if hand is not own for card in hand)
        return View(
            variant=self.variant,
            seat=seat,
            dealer=self.dealer,
            hand=tuple(in_order(own)),
            hand_sizes=tuple(map(len, self._hands)),
            removed=self.removed,
            unseen=tuple(in_order(unseen)),
            turn=self.turn,
            needed=self.needed,
            legal_moves=tuple(self._legal) if seat == self.turn else (),
            scores=tuple(self.scores),
            winner=self.winner,
            events=tuple(self._events),
        )

    def __repr__(self) -> str:
        state = f"seat {self.winner} went out" if self.turn is None else f"seat {self.turn} to move"
        return f"<Game of {self.variant.title} for {self.players}: {state}>"

    def _objection(self, move: Move, hand: dict[Card, None]) -> rulebook.Objection | None:
        """Why this hand may not make this move now. The one judge of what is legal."""
        needed, variant = self.needed, self.variant
        if not isinstance(move, Card):
            if needed is None:
                return "pass-on-lead"
            return "pass-holding" if needed in hand else None
        if move not in hand:
            return "not-held"
        if move is COMET:
            if needed is None:
                return None if variant.comet_may_lead or len(hand) == 1 else "comet-led"
            return "comet-holding" if needed in hand and not variant.comet_over_held else None
        if needed is not None:
            return None if move is needed else "not-needed"
        if variant.lead_lowest:
            for lowest in hand:
                if lowest is not COMET:
                    return "not-lowest" if lowest.rank < move.rank else None
        return None

    def _replies(self, needed: Card, hand: dict[Card, None]) -> list[Move]:
        """The legal moves within a sequence. Each case is judged once, then remembered."""
        case = needed, needed in hand, COMET in hand
        if (legal := self._judged.get(case)) is None:
            legal = self._judged[case] = self._allowed((needed, COMET, PASS), hand)
        return legal

    def _allowed(self, moves: Iterable[Move], hand: dict[Card, None]) -> list[Move]:
        legal = []
        for move in moves:
            objection = self._objection(move, hand)
            if objection is None:
                legal.append(move)
            elif objection == "not-lowest":  # and the rest of the hand is no lower
                break
        return legal

    def _give_lead(self, seat: int) -> None:
        self.turn, self.needed = seat, None
        self._legal = self._allowed(self._hands[seat], self._hands[seat])

    def _lay(self, seat: int, card: Card) -> None:
        variant, needed, hand = self.variant, self.needed, self._hands[seat]
        del hand[card]
        self._events.append(_played(seat, card, needed))
        self._passes = 0
        above = card.above
        if card is COMET:
            self._pay(scoring.comet_bonus(variant, seat, self.players))
            above = needed and needed.above
            if above is COMET and variant.ten_after_comet:
                above = COMET.above
        elif above is None:
            self._pay(scoring.king_bonus(variant, seat))

        if not hand:
            self._go_out(seat)
        elif card is COMET and variant.comet_ends_sequence:
            leader = seat if variant.comet_keeps_lead else (seat + 1) % self.players
            self._stop(_stopped(leader, "comet"))
        elif above is None:
            self._stop(_stopped(seat, "king"))
        else:
            self.needed = above

    def _stop(self, stop: Stopped) -> None:
        self._events.append(stop)
        self._give_lead(stop.seat)

    def _go_out(self, seat: int) -> None:
        self._events.append(WentOut(seat))
        self.winner, self.turn, self.needed, self._legal = seat, None, None, []
        hands = self._hands
        unpaid = scoring.Tally(  # Kings and a Comet that were played have had their bonus
            winner=seat,
            cards_left=[len(hand) for hand in hands],
            kings_left=[len(KINGS.intersection(hand)) for hand in hands],
            comet_kept_by=next((i for i, hand in enumerate(hands) if COMET in hand), None),
        )
        self._pay(scoring.settle(self.variant, unpaid))

    def _pay(self, payments: list[Payment]) -> None:
        self._events += payments
        self._payments += payments


def check_dealer(dealer: int | None, players: int) -> int:
    """The last seat deals unless another is named, so that seat 0 leads."""
    return whole_number(players - 1 if dealer is None else dealer, "The dealer", 0, players - 1)


def _check_hands(hands: list[list[Card]], removed: tuple[Card, ...]) -> None:
    if [] in hands:
        raise CometError(f"The hand of seat {hands.index([])} is empty: every seat needs a card.")
    cards = [card for hand in hands for card in hand]
    refuse_repeats(cards)
    if both := set(removed).intersection(cards):
        raise CometError(f"The {min(both).label} is removed from the pack, so no hand can hold it.")
