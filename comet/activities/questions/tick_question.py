"""Ticking the moves that are allowed, which finds wrong beliefs that never break a rule."""

import random
from dataclasses import dataclass
from typing import Final

from comet.activities.questions import mistakes, table_without_help
from comet.activities.questions.moments import Moment
from comet.activities.questions.question import (
    Draft,
    Question,
    Shown,
    Verdict,
    check_button,
    not_an_answer,
    on_show,
    options,
    tap,
    toggled,
)
from comet.activities.questions.topics import OF_MISTAKE
from comet.engine.cards import ACE, COMET, PASS, Card, Move, by_rank
from comet.engine.game import Game
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import doing, listed
from comet.json_type import Json
from comet.views import blocks
from comet.views.forms import styled

TOPICS: Final = ("lead", "new-suit", "holding-back", "comet-held", "comet-lacking", "comet-lead")


@dataclass(frozen=True, eq=False)
class Allowed(Question):
    moment: Moment
    moves: tuple[Move, ...]
    aim: str

    @property
    def position(self) -> str:
        return on_show(self.moment.game)

    @property
    def goal(self) -> str:
        return f"Your {'turn' if self.moment.game.needed else 'lead'}: tick every legal move"

    def asked(self, draft: Draft) -> Shown:
        ticks = [blocks.button(_label(m), tap(m), pressed=m in draft) for m in self.moves]
        parts = [
            table_without_help.table(self.moment, playing=False),
            styled(options(ticks), "ticks"),
        ]
        return Shown(self.goal, parts, (None, None, check_button(bool(draft))))

    def answered(self, answer: str, said: Json) -> Shown:
        return Shown(self.goal, [table_without_help.table(self.moment, playing=False), said])

    def tapped(self, draft: Draft, key: str) -> Draft:
        return toggled(draft, key, self.moves)

    def mark(self, answer: str) -> Verdict:
        game, ticked = self.moment.game, answer.split()
        if not ticked or not set(ticked) <= set(self.moves):
            raise not_an_answer(answer)
        legal = [move for move in self.moves if move in game.legal_moves()]
        may = listed([doing(move, leading=not game.needed) for move in legal], "or")
        truth = f"Of these, you may {'' if legal[1:] else 'only '}{may}."
        misjudged = [move for move in self.moves if (move in ticked) != (move in legal)]
        if not misjudged:
            return Verdict(True, truth, reached=frozenset(_topic(game, m) for m in self.moves))
        on_the_aim = [move for move in misjudged if _topic(game, move) == self.aim]
        move = game.needed if game.needed in misjudged else (on_the_aim or misjudged)[0]
        assert move is not None
        if move in legal:
            rule = _rule_allowing(game, move)
            return Verdict(False, f"You left out a fair move. {truth}", rule, _topic(game, move))
        why = mistakes.not_the_move(game, move)
        return Verdict(False, f"{why.words} {truth}", why.rule, _topic(game, move))


def allowed_at(moment: Moment, topic: str, rng: random.Random) -> Allowed | None:
    """A question on this topic, if the position has one."""
    game = moment.game
    if game.turn != 0:
        return None
    hand = game.hands[0]
    cards = _to_follow(hand, game.needed, rng) if game.needed else _to_lead(game, hand, rng)
    if COMET in hand:
        cards.append(COMET)
    moves: tuple[Move, ...] = (*sorted(set(cards), key=by_rank), PASS)
    if cards[1:] and topic in (_topic(game, move) for move in moves):
        return Allowed(moment.accepted(), moves, topic)
    return None


def _to_follow(hand: list[Card], needed: Card, rng: random.Random) -> list[Card]:
    near = [card for card in hand if card.rank == needed.rank or card is needed.above]
    decoys = [card for card in near if card not in (needed, COMET)]
    held = [needed] if needed in hand else []
    return held + rng.sample(decoys, min(len(decoys), 1))


def _to_lead(game: Game, hand: list[Card], rng: random.Random) -> list[Card]:
    """The lowest fair lead and a higher card, and under `new-suit` the lowest card of all."""
    plain = sorted((card for card in hand if card is not COMET), key=by_rank)
    lowest = next(card for card in plain if card in game.legal_moves())
    barred = game.view(0).barred_suit
    higher = [card for card in plain if card.rank > lowest.rank and card.suit != barred]
    return [plain[0], lowest, rng.choice(higher)] if higher else []


def _topic(game: Game, move: Move) -> str:
    """What someone who misjudges this move has yet to learn."""
    holds_it = game.needed in game.hands[0]
    if move is COMET:
        if game.needed is None:
            return "comet-lead"
        return "comet-held" if holds_it else "comet-lacking"
    if move is PASS and game.needed:
        return "holding-back" if holds_it else "comet-lacking"
    if move not in game.legal_moves():
        topic = OF_MISTAKE[mistakes.not_the_move(game, move).mistake]
        return "lead" if topic == "ace" and not game.needed else topic
    if game.needed:
        return "needed"
    return "lead"


def _rule_allowing(game: Game, move: Move) -> Rule:
    if move is COMET:
        topic = "playing-the-comet" if game.needed else "leading-the-comet"
    elif not isinstance(move, Card):
        topic = "passing"
    elif game.needed:
        topic = "sequences"
    else:
        topic = "card-order" if move.rank == ACE and game.variant.lead_lowest else "leading"
    return rule_for(game.variant, topic)


def _label(move: Move) -> str:
    if not isinstance(move, Card):
        return "Pass"
    return "Comet" if move is COMET else move.label
