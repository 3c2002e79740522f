"""A rival's slip: moves that are shown as if they were fair, and never enter the `Game`."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from comet.activities.lessons.exercises import narrator_of
from comet.engine.cards import ACE, COMET, KINGS, PASS, Card, by_rank
from comet.engine.events import Passed, Played
from comet.engine.game import Game
from comet.engine.text.in_force import cited
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import named

REASONS: Final = {
    "suit": "Wrong suit",
    "rank": "Wrong rank",
    "turn": "Not their turn",
    "pass": "Passed on a lead",
    "comet": "Comet not allowed",
}


@dataclass(frozen=True)
class Slip:
    topic: str
    shown: tuple[Played | Passed, ...]  # the slip, and then what brings the turn to the reader
    reasons: tuple[str, ...]  # each one that is true
    words: str
    rule: Rule


def possible_slips(game: Game, rng: random.Random) -> Iterator[Slip]:
    """What might happen in place of the next move, and be caught without seeing a hand."""
    assert game.turn is not None
    if game.needed is None:
        yield from _wrong_leader(game, game.turn, rng)
        if game.turn:
            yield from _bad_lead(game, game.turn)
    elif game.turn:
        yield from _wrong_card(game, game.turn, game.needed)
        yield from _out_of_turn(game, game.turn, game.needed)


def last_play(game: Game) -> Played | None:
    return next((event for event in reversed(game.events) if isinstance(event, Played)), None)


def _passes(game: Game, first: int, needed: Card) -> tuple[Passed, ...]:
    return tuple(Passed(seat, needed) for seat in range(first, game.players))


def _laying(game: Game, seat: int, card: Card) -> tuple[Played | Passed, ...]:
    passes = _passes(game, seat, card.above) if card.above else ()
    return (Played(seat, card, game.needed), *passes)


def _to_slip_with(game: Game, seat: int) -> list[Card]:
    """Never a last card, which would seem to end the hand."""
    hand = game.hands[seat]
    return [card for card in hand if card is not COMET] if len(hand) > 1 else []


def _refused(game: Game, move: str) -> Rule | None:
    refusal = game.refusal(move)
    return cited(game.variant, refusal.rule) if refusal else None


def _wrong_card(game: Game, seat: int, needed: Card) -> Iterator[Slip]:
    for card in _to_slip_with(game, seat):
        if card is needed.above:
            topic, reason, way = "slip-rank", "rank", "climbs one rank at a time"
        elif card.rank == needed.rank:
            topic, reason, way = "slip-suit", "suit", "stays in one suit"
        else:
            continue
        if rule := _refused(game, card):
            name = narrator_of(game).subject(seat)
            words = f"{name} played {named(card)} for the {needed.label}, but a sequence {way}."
            yield Slip(topic, _laying(game, seat, card), (reason,), words, rule)


def _out_of_turn(game: Game, turn: int, needed: Card) -> Iterator[Slip]:
    """Not before the last player's own pass, which a real table would hardly wait for."""
    last, narrator = last_play(game), narrator_of(game)
    for seat in range(turn + 1, game.players):
        if last and last.seat != turn and needed in _to_slip_with(game, seat):
            words = (
                f"{narrator.subject(seat)} played the {needed.label} out of turn: "
                f"{narrator.name(turn)} had not yet spoken."
            )
            rule = rule_for(game.variant, "passing")
            yield Slip("slip-turn", _laying(game, seat, needed), ("turn",), words, rule)


def _bad_lead(game: Game, seat: int) -> Iterator[Slip]:
    name, hand = narrator_of(game).subject(seat), game.hands[seat]
    if rule := _refused(game, PASS):
        passes = _passes(game, seat, COMET)  # no card is needed, and none is shown
        reasons = ("pass", "turn") if passes[1:] else ("pass",)
        yield Slip("slip-pass", passes, reasons, f"{name} had the lead, so could not pass.", rule)
    if COMET in hand and (rule := _refused(game, COMET)):
        words = f"{name} led the Comet, which may be led only as a last card."
        yield Slip("slip-comet", _laying(game, seat, COMET), ("comet",), words, rule)


def _wrong_leader(game: Game, leader: int, rng: random.Random) -> Iterator[Slip]:
    """One of the leader's neighbours makes a lead that would otherwise be fair."""
    neighbours = {(leader + side) % game.players for side in (-1, 1)} - {0}
    seat, barred = rng.choice(sorted(neighbours) or [0]), game.view(0).barred_suit
    cards = [card for card in _to_slip_with(game, seat) if card.suit != barred]
    if not seat or not cards:
        return
    card = min(cards, key=by_rank) if game.variant.lead_lowest else rng.choice(cards)
    last, narrator = last_play(game), narrator_of(game)
    reasons: tuple[str, ...] = ("turn",)
    if last is None:
        topic, why = "the-deal", "The player on the dealer's left leads first"
    elif last.card is COMET and game.variant.comet_ends_sequence:
        topic, why = "after-the-comet", f"{narrator.subject(last.seat)} played the Comet"
    else:
        topic, why = "stops", f"{narrator.subject(last.seat)} played last"
    if last and last.card in KINGS and (card.rank, card.suit) == (ACE, last.card.suit):
        reasons += ("rank",)
    words = f"{why}, so it was for {narrator.name(leader)} to lead, not {narrator.name(seat)}."
    rule = rule_for(game.variant, topic)
    yield Slip("slip-leader", _laying(game, seat, card), reasons, words, rule)
