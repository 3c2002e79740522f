"""The questions before the first lead: the pack, and the deal."""

import random
from dataclasses import dataclass
from typing import Final

from comet.activities.lessons.drill_questions import mark_pack
from comet.activities.lessons.exercises import narrator_of
from comet.activities.questions import mistakes
from comet.activities.questions.question import (
    Draft,
    Question,
    Shown,
    Verdict,
    check_button,
    not_an_answer,
    options,
    tap,
    toggled,
)
from comet.engine.cards import PACK, Card, labels, parse_cards
from comet.engine.game import Game
from comet.engine.text.rulebook import rule_for
from comet.engine.text.words import counted
from comet.engine.variants import Variant
from comet.json_type import Json
from comet.views import blocks
from comet.views.forms import command
from comet.views.pack import pack

SIZES_OFFERED: Final = 4


@dataclass(frozen=True, eq=False)
class MakeThePack(Question):
    variant: Variant
    players: int
    usual: tuple[Card, ...]  # one right answer

    @property
    def goal(self) -> str:
        return f"Make the pack for {self.players} players"

    def asked(self, draft: Draft) -> Shown:
        out = [card for card in PACK if card in draft]
        grid = pack("The whole pack", removed=out, taps={c: {"action": tap(c)} for c in PACK})
        words = f"Out: {labels(out)}" if out else "Choose each card that comes out."
        return Shown(self.goal, [grid, blocks.status(words)], (None, None, check_button(bool(out))))

    def answered(self, answer: str, said: Json) -> Shown:
        removed = self.removed_after(answer)
        mistaken = [card for card in parse_cards(answer) if card not in removed]
        grid = pack("The pack", removed=removed, marked=mistaken, taps={})
        return Shown(self.goal, [grid, said])

    def tapped(self, draft: Draft, key: str) -> Draft:
        return toggled(draft, key, PACK)

    def mark(self, answer: str) -> Verdict:
        if not (cards := parse_cards(answer)):
            raise not_an_answer(answer)
        marked = mark_pack(self.variant, self.players, cards)
        if marked.right:
            words = f"That leaves {len(PACK) - len(cards)} cards."
            return Verdict(True, words, reached=frozenset(["pack"] if self.is_telling else []))
        take = "One way is to take" if self.usual != self.variant.always_removed else "Take"
        words = f"{marked.reason} {take} out {labels(self.usual)}."
        return Verdict(False, words, marked.rule, "pack")

    @property
    def is_telling(self) -> bool:
        """Not where "only the 8♦" or "all four 8s" happens to be right."""
        return not self.variant.may_remove or len(self.usual) in (2, 3)

    def removed_after(self, answer: str) -> tuple[Card, ...]:
        """The reader's own choice, if it was right."""
        if self.mark(answer).right:
            return self.variant.removed(self.players, answer)
        return self.usual


@dataclass(frozen=True, eq=False)
class WhoStarts(Question):
    game: Game
    topic: str  # "first-card" or "first-lead"

    @property
    def goal(self) -> str:
        return "Who gets the first card?" if self.topic == "first-card" else "Who leads first?"

    def asked(self, draft: Draft) -> Shown:
        dealer = narrator_of(self.game).does(self.game.dealer, "deal")
        parts = [_ring(self.game, tappable=True), blocks.status(f"{dealer}. Choose a player.")]
        return Shown(self.goal, parts)

    def answered(self, answer: str, said: Json) -> Shown:
        return Shown(self.goal, [_ring(self.game, marked=self.game.turn), said])

    def mark(self, answer: str) -> Verdict:
        game, narrator = self.game, narrator_of(self.game)
        if answer not in map(str, range(game.players)) or game.turn is None:
            raise not_an_answer(answer)
        truth = f"{narrator.does(game.turn, 'sit')} on the dealer's left."
        if int(answer) == game.turn:
            return Verdict(True, truth, reached=frozenset([self.topic]))
        if self.topic == "first-lead":
            why = mistakes.not_the_leader(game, int(answer), narrator)
            return Verdict(False, f"{why.words} {truth}", why.rule, self.topic)
        rule = rule_for(game.variant, "cutting-for-the-deal")
        return Verdict(False, f"Deal clockwise, and to the dealer last. {truth}", rule, self.topic)


@dataclass(frozen=True, eq=False)
class HowManyEach(Question):
    game: Game
    choices: tuple[str, ...]
    goal = "How many cards each?"

    @staticmethod
    def of(game: Game, rng: random.Random) -> "HowManyEach":
        """The choices are neighbours on the ladder "11", "11 or 12", "12"."""
        fewest, most = _shortest_and_longest(game)
        lowest = fewest + most - rng.randrange(SIZES_OFFERED)
        rungs = range(lowest, lowest + SIZES_OFFERED)
        return HowManyEach(game, tuple(_each(rung // 2, (rung + 1) // 2) for rung in rungs))

    def asked(self, draft: Draft) -> Shown:
        keys = options(command(choice, "answer", choice) for choice in self.choices)
        return Shown(self.goal, [_ring(self.game), blocks.status("Choose your answer."), keys])

    def answered(self, answer: str, said: Json) -> Shown:
        return Shown(self.goal, [_ring(self.game), said])

    def mark(self, answer: str) -> Verdict:
        if answer not in self.choices:
            raise not_an_answer(answer)
        game, (fewest, most) = self.game, _shortest_and_longest(self.game)
        truth = f"Every card is dealt: {fewest} each"
        if game.spare:
            truth = f"Deal as if to {game.players + 1}: {fewest} each, with {len(game.spare)} spare"
        elif most > fewest:
            longer = sum(len(hand) == most for hand in game.dealt)
            truth += f", and one more for {counted(longer, 'player')}"
        if answer == _each(fewest, most):
            return Verdict(True, f"{truth}.", reached=frozenset(["hand-size"]))
        return Verdict(False, f"{truth}.", rule_for(game.variant, "the-deal"), "hand-size")


def _shortest_and_longest(game: Game) -> tuple[int, int]:
    sizes = [len(hand) for hand in game.dealt]
    return min(sizes), max(sizes)


def _each(fewest: int, most: int) -> str:
    return f"{fewest} or {most}" if most > fewest else str(most)


def _ring(game: Game, *, tappable: bool = False, marked: int | None = None) -> Json:
    """The players in their seats, clockwise from the reader, before any card is dealt."""
    seats = []
    for seat, name in enumerate(narrator_of(game).names):
        does = blocks.action("answer", str(seat), once=True) if tappable else None
        tone = "good" if seat == marked else None
        seats.append(blocks.button(name, does, tone=tone, dealer=seat == game.dealer))
    cards = len(PACK) - len(game.removed)
    return {"kind": "ring", "seats": seats, "cards": cards, "removed": list(game.removed)}
