"""One hand of Comet, from the deal until a player has no cards."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from comet.engine import scoring
from comet.engine.cards import (
    COMET,
    KINGS,
    PASS,
    Card,
    Cards,
    Move,
    by_rank,
    in_order,
    parse_cards,
    parse_move,
    parse_moves,
)
from comet.engine.events import Event, Passed, Played, StopCause, Stopped, WentOut, as_row
from comet.engine.history import History
from comet.engine.seat import SeatView
from comet.engine.text.refusals import Objection, refusal
from comet.engine.variants import Variant, find_variant, refuse_repeats
from comet.errors import CometError, IllegalMove, quoted, whole_number


class Game(History):
    """A position and its history. A card that is not held, spare or removed counts as played."""

    turn: int | None  # None once the hand is over
    needed: Card | None  # None at a lead
    winner: int | None

    def __init__(
        self,
        variant: str | Variant,
        hands: Sequence[Cards],
        removed: Cards | None = None,
        dealer: int | None = None,
        house_rules: str | Iterable[str] | None = (),
        spare: Cards | None = None,
    ) -> None:
        if isinstance(hands, str) or not isinstance(hands, Sequence):
            raise CometError(f'Give the hands as a list like ["2H 3H", "KS"], not {quoted(hands)}.')
        self.variant = find_variant(variant, house_rules)
        self.players = len(hands)
        self.removed = self.variant.removed(self.players, removed)
        self.dealer = check_dealer(dealer, self.players)
        self._dealt = [sorted(parse_cards(hand), key=by_rank) for hand in hands]
        self.spare = tuple(in_order(parse_cards(() if spare is None else spare)))
        if self.spare and not self.variant.spare_hand:
            raise CometError('A game has spare cards only under the house rule "spare-hand".')
        _check_hands(self._dealt, self.spare, self.removed)
        self._start()

    # The rules

    def _start(self) -> None:
        self._hands = [hand.copy() for hand in self._dealt]  # each with its lowest card first
        self._events: list[Event] = []
        self._passes = 0  # since the last card
        self._suit_led: str | None = None  # None before the first lead, and after a Comet lead
        self.turn, self.needed, self.winner = self._left_of(self.dealer), None, None

    def _objection(self, move: Move) -> Objection | None:
        """Why this move is not legal now, or None. No other method decides what is legal."""
        if self.turn is None:
            return "over"
        variant, hand, needed = self.variant, self._hands[self.turn], self.needed
        if not isinstance(move, Card):  # a pass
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
        if variant.new_suit and (others := self._in_other_suits(hand)):
            if move not in others:
                return "same-suit"
            hand = others
        lowest = hand[1] if hand[0] is COMET else hand[0]
        return "not-lowest" if variant.lead_lowest and move.rank > lowest.rank else None

    def _in_other_suits(self, hand: list[Card]) -> list[Card]:
        return [card for card in hand if card.suit != self._suit_led and card is not COMET]

    def play(self, move: str) -> None:
        """Make the next move: a `Card`, `PASS`, or text such as "4H"."""
        move = parse_move(move)
        if refused := self.refusal(move):
            raise refused
        assert self.turn is not None
        if isinstance(move, Card):
            self._play_card(self.turn, move)
        else:
            self._pass(self.turn)

    def _pass(self, seat: int) -> None:
        assert self.needed is not None
        self._events.append(Passed(seat, self.needed))
        self._passes += 1
        self.turn = self._left_of(seat)
        if self._passes == self.players:  # so the turn is back with whoever played last
            self._stop(Stopped(self.turn, self._why_nobody_has(self.needed), self.needed))

    def _why_nobody_has(self, card: Card) -> StopCause:
        """Call this only after everyone has passed. By then every player can know the answer."""
        return "removed" if card in self.removed else "spare" if card in self.spare else "played"

    def _play_card(self, seat: int, card: Card) -> None:
        variant, hand = self.variant, self._hands[seat]
        hand.remove(card)
        self._events.append(Played(seat, card, self.needed))
        self._passes = 0
        if self.needed is None:
            self._suit_led = None if card is COMET else card.suit
        if card is COMET:
            self._events += scoring.bonus(variant, seat, self.players, variant.comet_bonus, "comet")
        elif card in KINGS:
            self._events += scoring.bonus(variant, seat, self.players, variant.king_bonus, "king")

        if not hand:
            self._end_hand(seat)
        elif card is COMET and variant.comet_ends_sequence:
            self._stop(Stopped(seat if variant.comet_keeps_lead else self._left_of(seat), "comet"))
        elif above := self._needed_after(card):
            self.needed = above  # and the player keeps the turn
        else:
            self._stop(Stopped(seat, "king"))

    def _needed_after(self, card: Card) -> Card | None:
        """The Comet stands for the needed card, and nothing follows a King."""
        if card is not COMET or self.needed is None:
            return card.above
        if self.needed.above is COMET and self.variant.ten_after_comet:
            return COMET.above
        return self.needed.above

    def _stop(self, stop: Stopped) -> None:
        self._events.append(stop)
        self.turn, self.needed = stop.seat, None

    def _end_hand(self, seat: int) -> None:
        self._events.append(WentOut(seat))
        self.winner, self.turn, self.needed = seat, None, None
        hands = self._hands
        unpaid = scoring.Tally(  # bonuses for played Kings and the Comet are already paid
            winner=seat,
            cards_left=[len(hand) for hand in hands],
            kings_left=[len(KINGS.intersection(hand)) for hand in hands],
            comet_kept_by=next((i for i, hand in enumerate(hands) if COMET in hand), None),
        )
        self._events += scoring.settle(self.variant, unpaid)

    def _left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    # Reading the position

    def legal_moves(self) -> list[Move]:
        if self.turn is None:
            return []
        moves = self._hands[self.turn] if self.needed is None else (self.needed, COMET, PASS)
        return [move for move in moves if not self._objection(move)]

    def refusal(self, move: str) -> IllegalMove | None:
        """The error that `play` would raise for this move, or None if it is legal."""
        move = parse_move(move)
        if objection := self._objection(move):
            return refusal(objection, move, self.view(self.turn or 0))
        return None

    @property
    def hands(self) -> list[list[Card]]:
        return [in_order(hand) for hand in self._hands]

    @property
    def dealt(self) -> list[list[Card]]:
        return [in_order(hand) for hand in self._dealt]

    @property
    def scores(self) -> list[int]:
        return scoring.totals(self.payments, self.players)

    @property
    def events(self) -> list[Event]:
        return self._events.copy()

    @property
    def moves(self) -> list[Move]:
        turns = (event for event in self._events if isinstance(event, Played | Passed))
        return [event.card if isinstance(event, Played) else PASS for event in turns]

    def to_dicts(self) -> list[dict[str, object]]:
        """A flat row for each event, as `pandas.DataFrame` takes them."""
        return [as_row(event) for event in self._events]

    def view(self, seat: int) -> SeatView:
        seat = whole_number(seat, "The seat", 0, self.players - 1)
        own = self._hands[seat]
        hidden = [card for hand in (*self._hands, self.spare) if hand is not own for card in hand]
        return SeatView(
            variant=self.variant,
            seat=seat,
            dealer=self.dealer,
            hand=tuple(in_order(own)),
            hand_sizes=tuple(map(len, self._hands)),
            removed=self.removed,
            unseen=tuple(in_order(hidden)),
            turn=self.turn,
            needed=self.needed,
            barred_suit=self._suit_led if self.variant.new_suit else None,
            legal_moves=tuple(self.legal_moves()) if seat == self.turn else (),
            scores=tuple(self.scores),
            winner=self.winner,
            events=tuple(self._events),
        )

    def __repr__(self) -> str:
        state = f"seat {self.winner} won" if self.turn is None else f"seat {self.turn} to move"
        return f"<Game of {self.variant.title} for {self.players}: {state}>"

    def _repr_html_(self) -> str:
        from comet.views.picture import html_of

        return html_of(self)

    # Copying and undoing

    def copy(self) -> Game:
        """A separate game with the same position and history."""
        copied = object.__new__(type(self))
        vars(copied).update(vars(self), _events=self.events)
        copied._hands = [hand.copy() for hand in self._hands]
        return copied

    __copy__ = copy

    def after(self, moves: Cards) -> Game:
        """A new game from the same deal, with these moves played from its start."""
        copied = self.copy()
        copied._start()
        for move in parse_moves(moves):
            copied.play(move)
        return copied

    def undo(self) -> None:
        """Take back the last move."""
        if not self._events:
            raise CometError("There is no move to undo.")
        vars(self).update(vars(self.after(self.moves[:-1])))


def check_dealer(dealer: int | None, players: int) -> int:
    """By default the last seat deals, so that seat 0 leads."""
    return whole_number(players - 1 if dealer is None else dealer, "The dealer", 0, players - 1)


def _check_hands(hands: list[list[Card]], spare: Sequence[Card], removed: tuple[Card, ...]) -> None:
    if [] in hands:
        raise CometError(f"The hand of seat {hands.index([])} is empty: every seat needs a card.")
    cards = [card for hand in (*hands, spare) for card in hand]
    refuse_repeats(cards)
    if both := set(removed).intersection(cards):
        raise CometError(f"The {min(both).label} is removed from the pack, so no hand can hold it.")
