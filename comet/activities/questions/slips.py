"""A slip is another player's mistake, for the reader to catch.

It is shown like any other move, but it never enters the `Game`. It always uses a card that the
player really has, and the reader can catch it without seeing anyone's cards.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from comet.activities.questions.reader_table import narrator_of
from comet.engine.cards import ACE, COMET, KINGS, PASS, Card, Move, by_rank
from comet.engine.events import Passed, Played
from comet.engine.game import Game
from comet.engine.text.in_force import cited
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import named

REASONS: Final = {  # what the reader can say was wrong
    "suit": "Wrong suit",
    "rank": "Too high or too low",
    "turn": "Wrong player",
    "pass": "Pass not allowed",
    "comet": "Comet not allowed",
}


@dataclass(frozen=True)
class Slip:
    topic: str
    seat: int
    move: Move

    def shown(self, game: Game) -> tuple[Played | Passed, ...]:
        """The slip, and then the passes that bring the turn round to the reader."""
        seats = range(self.seat, game.players)
        if not isinstance(self.move, Card):
            return tuple(Passed(seat, COMET) for seat in seats)  # a pass never shows its card
        above = self.move.above
        passes = [Passed(seat, above) for seat in seats] if above else []
        return (Played(self.seat, self.move, game.needed), *passes)

    def reasons(self, game: Game) -> tuple[str, ...]:
        """Each key of `REASONS` that is true of it."""
        last = game.last_play
        match self.topic:
            case "slip-pass" if self.seat < game.players - 1:  # the next player passes too
                return ("pass", "turn")
            case "slip-leader" if last and last.card in KINGS and self._is_ace_of(last.card.suit):
                return ("turn", "rank")
            case "slip-leader":
                return ("turn",)
        return (self.topic.removeprefix("slip-"),)

    def _is_ace_of(self, suit: str) -> bool:
        return isinstance(self.move, Card) and (self.move.rank, self.move.suit) == (ACE, suit)

    def explanation(self, game: Game) -> str:
        narrator = narrator_of(game)
        who, played = narrator.subject(self.seat), named(self.move)
        whose = narrator.whose(game.turn or 0)
        match self.topic:
            case "slip-pass":
                return f"It was {whose} turn to lead. A player who leads cannot pass."
            case "slip-comet":
                return (
                    f"{who} led the Comet. You may lead the Comet only if you have no other card."
                )
            case "slip-turn":
                return f"{who} played {played}, but it was still {whose} turn."
            case "slip-leader":
                return (
                    f"{who} led {played}, but it was {whose} turn to lead. {_who_must_lead(game)}"
                )
        assert game.needed
        return f"{who} played {played}, but the {game.needed.label} was needed."

    def rule(self, game: Game) -> Rule:
        if self.topic == "slip-turn":
            return rule_for(game.variant, "passing")
        if self.topic == "slip-leader":
            return rule_for(game.variant, _rule_for_the_lead(game))
        refusal = game.refusal(self.move)
        assert refusal is not None
        return cited(game.variant, refusal.rule)


def _rule_for_the_lead(game: Game) -> str:
    last = game.last_play
    if last is None:
        return "the-deal"
    return "after-the-comet" if last.card is COMET and game.variant.comet_ends_sequence else "stops"


def _who_must_lead(game: Game) -> str:
    if game.last_play is None:
        return "The player on the dealer's left leads first."
    if _rule_for_the_lead(game) == "after-the-comet" and not game.variant.comet_keeps_lead:
        return "After the Comet, the next player leads."
    if game.last_play.card in KINGS:
        return "The player who plays a King leads next."
    if game.last_play.card is COMET:
        return "The player who ended the sequence with the Comet leads next."
    return "After a stop, the player who played the last card must lead."


def possible_slips(game: Game, rng: random.Random) -> Iterator[Slip]:
    """The slips that could be shown in place of the next move."""
    assert game.turn is not None
    if game.needed is None:
        yield from _wrong_leader(game, game.turn, rng)
        if game.turn != 0:
            yield from _wrong_lead(game, game.turn)
    elif game.turn != 0:
        yield from _wrong_card(game, game.turn, game.needed)
        yield from _out_of_turn(game, game.turn, game.needed)


def _usable_cards(game: Game, seat: int) -> list[Card]:
    """Never a player's last card, which would seem to end the hand."""
    hand = game.hands[seat]
    return [card for card in hand if card is not COMET] if len(hand) > 1 else []


def _wrong_card(game: Game, seat: int, needed: Card) -> Iterator[Slip]:
    for card in _usable_cards(game, seat):
        if card is needed.above:
            yield Slip("slip-rank", seat, card)
        elif card.rank == needed.rank and card is not needed:
            yield Slip("slip-suit", seat, card)


def _out_of_turn(game: Game, turn: int, needed: Card) -> Iterator[Slip]:
    """Not while the turn is with whoever played last: real players seldom wait for that pass."""
    last = game.last_play
    for seat in range(turn + 1, game.players):
        if last and last.seat != turn and needed in _usable_cards(game, seat):
            yield Slip("slip-turn", seat, needed)


def _wrong_lead(game: Game, seat: int) -> Iterator[Slip]:
    yield Slip("slip-pass", seat, PASS)
    if COMET in game.hands[seat] and COMET not in game.legal_moves():
        yield Slip("slip-comet", seat, COMET)


def _wrong_leader(game: Game, leader: int, rng: random.Random) -> Iterator[Slip]:
    """A neighbour of the real leader leads a card that would otherwise be allowed."""
    neighbours = {(leader + side) % game.players for side in (-1, 1)} - {0}
    seat, barred = rng.choice(sorted(neighbours) or [0]), game.view(0).barred_suit
    cards = [card for card in _usable_cards(game, seat) if card.suit != barred]
    if seat != 0 and cards:
        card = min(cards, key=by_rank) if game.variant.lead_lowest else rng.choice(cards)
        yield Slip("slip-leader", seat, card)
