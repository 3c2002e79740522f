"""The questions before the first lead: the pack, and the deal."""

import random
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.questions import mistakes
from comet.activities.questions.choice_questions import mark_pack
from comet.activities.questions.question import (
    Draft,
    Layout,
    Question,
    Result,
    answer_button,
    check_button,
    not_an_answer,
    options,
    right,
    tap,
    toggled,
    wrong,
)
from comet.activities.questions.reader_table import narrator_of
from comet.engine.cards import PACK, Card, labels, parse_cards
from comet.engine.game import Game
from comet.engine.text.rulebook import rule_for
from comet.engine.variants import Variant
from comet.json_type import Json
from comet.views import blocks
from comet.views.pack import pack

SIZES_OFFERED: Final = 4


@dataclass(frozen=True, eq=False)
class MakeThePack(Question):
    variant: Variant
    players: int
    usual: tuple[Card, ...]  # one right answer
    has_few_positions = True

    @property
    def goal(self) -> str:
        return f"Remove the cards for {self.players} players"

    @property
    def position(self) -> str:
        return f"pack for {self.players}"

    def asked(self, draft: Draft) -> Layout:
        out = [card for card in PACK if card in draft]
        grid = pack("The whole pack", removed=out, taps={c: {"action": tap(c)} for c in PACK})
        words = "Choose each card that must be removed. Then press Check."
        if out:
            words = f"You remove {labels(out)}. Choose a card again to put it back."
        return Layout(
            self.goal, [grid, blocks.status(words)], (None, None, check_button(bool(out)))
        )

    def answered(self, answer: str, status: Json) -> Layout:
        removed = self.removed_after(answer)
        mistaken = [card for card in parse_cards(answer) if card not in removed]
        grid = pack("The pack", removed=removed, marked=mistaken, taps={})
        return Layout(self.goal, [grid, status])

    def tapped(self, draft: Draft, key: str) -> Draft:
        return toggled(draft, key, PACK)

    def mark(self, answer: str) -> Result:
        if not (cards := parse_cards(answer)):
            raise not_an_answer(answer)
        result = mark_pack(self.variant, self.players, cards)
        if result.right:
            words = f"The pack now has {len(PACK) - len(cards)} cards."
            return right(words, ["pack"] if self.is_hard else [])
        remove = "Remove" if self.usual == self.variant.always_removed else "For example, remove"
        return replace(result, words=f"{result.words} {remove} {labels(self.usual)}.")

    @property
    def is_hard(self) -> bool:
        """False where a wrong rule, "only the 8♦" or "all four 8s", gives the right answer."""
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
    has_few_positions = True

    @property
    def position(self) -> str:
        return f"{self.topic} for {self.game.players}, dealt by {self.game.dealer}"

    @property
    def goal(self) -> str:
        return "Who gets a card first?" if self.topic == "first-card" else "Who leads first?"

    def asked(self, draft: Draft) -> Layout:
        dealer = narrator_of(self.game).does(self.game.dealer, "deal")
        parts = [_ring(self.game, tappable=True), blocks.status(f"{dealer}. Choose a player.")]
        return Layout(self.goal, parts)

    def answered(self, answer: str, status: Json) -> Layout:
        return Layout(self.goal, [_ring(self.game, marked=self.game.turn), status])

    def mark(self, answer: str) -> Result:
        game, narrator = self.game, narrator_of(self.game)
        if answer not in map(str, range(game.players)) or game.turn is None:
            raise not_an_answer(answer)
        truth = f"{narrator.does(game.turn, 'sit')} on the dealer's left."
        if int(answer) == game.turn:
            return right(truth, [self.topic])
        if self.topic == "first-lead":
            result = mistakes.wrong_leader(game, int(answer), narrator)
            return replace(result, words=f"{result.words} {truth}")
        words = f"The player on the dealer's left gets the first card. {truth}"
        return wrong(self.topic, words, rule_for(game.variant, "cutting-for-the-deal"))


@dataclass(frozen=True, eq=False)
class HowManyEach(Question):
    game: Game
    choices: tuple[str, ...]
    goal = "How many cards does each player get?"
    has_few_positions = True

    @property
    def position(self) -> str:
        return f"cards each for {self.game.players}"

    @staticmethod
    def of(game: Game, rng: random.Random) -> "HowManyEach":
        """The choices are four in a row from "11", "11 or 12", "12", "12 or 13" and so on."""
        fewest, most = _shortest_and_longest(game)
        lowest = fewest + most - rng.randrange(SIZES_OFFERED)
        doubled = range(lowest, lowest + SIZES_OFFERED)
        return HowManyEach(game, tuple(_each(n // 2, (n + 1) // 2) for n in doubled))

    def asked(self, draft: Draft) -> Layout:
        keys = options(answer_button(choice, choice) for choice in self.choices)
        return Layout(self.goal, [_ring(self.game), blocks.status("Choose your answer."), keys])

    def answered(self, answer: str, status: Json) -> Layout:
        return Layout(self.goal, [_ring(self.game), status])

    def mark(self, answer: str) -> Result:
        if answer not in self.choices:
            raise not_an_answer(answer)
        game, (fewest, most) = self.game, _shortest_and_longest(self.game)
        truth = f"The dealer deals all the cards. Each player gets {fewest}"
        if game.spare:
            truth = f"Deal as if there were {game.players + 1} players. Each player gets {fewest}"
        elif most > fewest:
            truth += f" or {most}, because the cards cannot be shared equally"
        if answer == _each(fewest, most):
            return right(f"{truth}.", ["hand-size"])
        return wrong("hand-size", f"{truth}.", rule_for(game.variant, "the-deal"))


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
