"""The reader ticks every move that is allowed.

This finds wrong beliefs that never break a rule, such as "I must lead my lowest card" in Chips.
"""

import random
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.questions import mistakes
from comet.activities.questions.moments import Moment
from comet.activities.questions.other_suits import SuitExchange
from comet.activities.questions.question import (
    Draft,
    Layout,
    Question,
    Result,
    cards_on_show,
    check_button,
    not_an_answer,
    options,
    right,
    tap,
    toggled,
    wrong,
)
from comet.activities.questions.table_without_help import table_without_help
from comet.engine.cards import ACE, COMET, PASS, Card, Move, by_rank
from comet.engine.game import Game
from comet.engine.text.rulebook import rule_for
from comet.engine.text.words import doing, listed
from comet.json_type import Json
from comet.views import blocks
from comet.views.forms import styled

TICKED_TOPICS: Final = (
    *("lead", "new-suit", "holding-back"),
    *("comet-held", "comet-lacking", "comet-lead"),
)


@dataclass(frozen=True, eq=False)
class TickQuestion(Question):
    moment: Moment
    moves: tuple[Move, ...]

    @property
    def position(self) -> str:
        return cards_on_show(self.moment.game)

    @property
    def goal(self) -> str:
        return f"{'It is your turn' if self.moment.game.needed else 'You lead'}. What is allowed?"

    def asked(self, draft: Draft) -> Layout:
        ticks = [
            blocks.button(_label(move), tap(move), pressed=move in draft) for move in self.moves
        ]
        parts = [
            table_without_help(self.moment, playing=False),
            blocks.status("Choose every move that is allowed. Then press Check."),
            styled(options(ticks), "ticks"),
        ]
        return Layout(self.goal, parts, (None, None, check_button(bool(draft))))

    def answered(self, answer: str, status: Json) -> Layout:
        return Layout(self.goal, [table_without_help(self.moment, playing=False), status])

    def tapped(self, draft: Draft, key: str) -> Draft:
        return toggled(draft, key, self.moves)

    def mark(self, answer: str) -> Result:
        game, ticked = self.moment.game, answer.split()
        if not ticked or not set(ticked) <= set(self.moves):
            raise not_an_answer(answer)
        legal = [move for move in self.moves if move in game.legal_moves()]
        allowed = listed([doing(move, leading=not game.needed) for move in legal], "or")
        truth = f"Of these moves, you may {'' if len(legal) > 1 else 'only '}{allowed}."
        if forbidden := [move for move in self.moves if move in ticked and move not in legal]:
            result = _ticked_wrongly(game, _move_to_explain(game, forbidden, ticked))
        elif left_out := [move for move in legal if move not in ticked]:
            result = _left_out(game, left_out, ticked)
        else:
            return right(truth, (_topic_of(game, move) for move in self.moves))
        return replace(result, words=f"{result.words} {truth}")

    def similar(self, wrong_answer: str) -> Question:
        exchange = SuitExchange.for_game(self.moment.game, keep_in_order=self.moves)
        moves = map(exchange.move, self.moves)
        return TickQuestion(self.moment.in_other_suits(exchange), tuple(moves))


def _move_to_explain(game: Game, forbidden: list[Move], ticked: list[str]) -> Move:
    """A reader who would pass, and left out the needed card, did not see that they have it."""
    if game.needed and PASS in forbidden and game.needed not in ticked:
        return PASS
    return COMET if COMET in forbidden else forbidden[0]


def _ticked_wrongly(game: Game, move: Move) -> Result:
    result = mistakes.wrong_move(game, move)
    if move is PASS and game.needed:
        return wrong("holding-back", result.words, result.rule)
    return result


def _left_out(game: Game, left_out: list[Move], ticked: list[str]) -> Result:
    """All that the reader ticked is allowed, but so are these moves."""
    move = next((move for move in left_out if move is not COMET), COMET)
    words = f"You may also {doing(move, leading=not game.needed)}."
    if game.needed:  # the choice is between the Comet and one other move
        topic = mistakes.topic_of_playing_the_comet(game)
        rule = "playing-the-comet" if move is COMET else "the-comet"
    elif move is COMET or ticked == [COMET]:
        topic, rule = "comet-lead", "leading-the-comet"
    else:
        is_ace = isinstance(move, Card) and move.rank == ACE
        topic, rule = "lead", "card-order" if is_ace and game.variant.lead_lowest else "leading"
    return wrong(topic, words, rule_for(game.variant, rule))


def _topic_of(game: Game, move: Move) -> str:
    """What a reader shows that they know, by judging this move correctly."""
    if move is COMET:
        return mistakes.topic_of_playing_the_comet(game)
    if move is PASS and game.needed:
        return "holding-back" if game.needed in game.hands[0] else "comet-lacking"
    if move in game.legal_moves():
        return "needed" if game.needed else "lead"
    topic = mistakes.wrong_move(game, move).topic
    return "lead" if topic == "ace" else topic


def tick_question(moment: Moment, topic: str, rng: random.Random) -> TickQuestion | None:
    """A question on this topic, if the position has one."""
    game = moment.game
    if game.turn != 0:
        return None
    hand = game.hands[0]
    cards = _to_follow(hand, game.needed, rng) if game.needed else _to_lead(game, hand, rng)
    if COMET in hand:
        cards.append(COMET)
    moves: tuple[Move, ...] = (*sorted(set(cards), key=by_rank), PASS)
    if len(cards) > 1 and topic in (_topic_of(game, move) for move in moves):
        return TickQuestion(moment.seen(), moves)
    return None


def _to_follow(hand: list[Card], needed: Card, rng: random.Random) -> list[Card]:
    """The needed card if the reader has it, and one card that is nearly right."""
    near = [card for card in hand if card.rank == needed.rank or card is needed.above]
    nearly_right = [card for card in near if card not in (needed, COMET)]
    held = [needed] if needed in hand else []
    return held + rng.sample(nearly_right, min(len(nearly_right), 1))


def _to_lead(game: Game, hand: list[Card], rng: random.Random) -> list[Card]:
    """The lowest legal lead and a higher card, and under `new-suit` the lowest card of all."""
    cards = sorted((card for card in hand if card is not COMET), key=by_rank)
    lowest = next(card for card in cards if card in game.legal_moves())
    barred = game.view(0).barred_suit
    higher = [card for card in cards if card.rank > lowest.rank and card.suit != barred]
    return [cards[0], lowest, rng.choice(higher)] if higher else []


def _label(move: Move) -> str:
    if not isinstance(move, Card):
        return "Pass"
    return "Comet" if move is COMET else move.label
