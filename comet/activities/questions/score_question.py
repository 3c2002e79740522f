"""The reader types the scores of a finished hand on a keypad, with all the cards face up."""

import re
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.questions.other_suits import SuitExchange
from comet.activities.questions.question import (
    Draft,
    Layout,
    Question,
    Result,
    check_button,
    not_an_answer,
    tap,
)
from comet.activities.questions.reader_table import narrator_of
from comet.activities.questions.score_mistakes import mark_score
from comet.engine.cards import COMET, KINGS, Card
from comet.engine.game import Game
from comet.engine.text.words import counted
from comet.json_type import Json
from comet.views import blocks
from comet.views.felt import fanned, spare_hand
from comet.views.narration import score_text
from comet.views.score_sheet import itemised

MAX_DIGITS: Final = 3
SIGN, ERASE, ONWARD = "-", "erase", "onward"
_KEYS: Final = [*"12345", SIGN, *"67890", ERASE]
_LOOKS: Final = {SIGN: ("−", "Minus"), ERASE: ("⌫", "Erase")}
_TYPED = re.compile(rf"-?[0-9]{{0,{MAX_DIGITS}}}")
_SCORE = re.compile(rf"-?[0-9]{{1,{MAX_DIGITS}}}")


@dataclass(frozen=True, eq=False)
class ScoreQuestion(Question):
    """A draft is the place in `seats` of the box in use, and then the text in each box."""

    game: Game
    seats: tuple[int, ...]  # whose scores are asked for
    help: str = ""  # for the guided hand

    @property
    def position(self) -> str:
        return repr(self.game.hands)

    def _goal(self, seat: int) -> str:
        narrator = narrator_of(self.game)
        return f"What {narrator.verb(seat, 'do')} {narrator.name(seat)} score for this hand?"

    def asked(self, draft: Draft) -> Layout:
        place, typed = self._read(draft)
        boxes = {
            seat: {"typed": text.replace("-", "−"), "action": tap(f"seat {n}"), "on": n == place}
            for n, (seat, text) in enumerate(zip(self.seats, typed, strict=True))
        }
        keys = []
        for key in _KEYS:
            label, name = _LOOKS.get(key, (key, None))
            keys.append(blocks.button(label, tap(key), name=name))
        onward = check_button(all(map(_SCORE.fullmatch, typed)))
        if not onward["action"] and self.seats[1:]:
            onward = blocks.button("Next player", tap(ONWARD), primary=True)
        minus = "Type the score. If it is below 0, use the minus key."
        prompt = self.help or (minus if self.game.variant.paid_by_players else "Type the score.")
        parts = [self._sheet(boxes), blocks.status(prompt), {"kind": "keys", "buttons": keys}]
        return Layout(
            self._goal(self.seats[place]), parts, (None, None, onward), [spare_hand(self.game)]
        )

    def answered(self, answer: str, status: Json) -> Layout:
        game, boxes, is_whole_table = self.game, {}, len(self.seats) > 1
        for seat, given in zip(self.seats, self._scores(answer), strict=True):
            score = game.scores[seat]
            boxes[seat] = {"typed": score_text(game.variant, given), "right": given == score}
            if given != score and is_whole_table:
                items = itemised(game.payments, seat, game.players)
                boxes[seat]["why"] = f"The score is {score_text(game.variant, score)}: {items}."
        goal = "The scores for this hand" if is_whole_table else self._goal(self.seats[0])
        return Layout(goal, [self._sheet(boxes), status], below=[spare_hand(game)])

    def tapped(self, draft: Draft, key: str) -> Draft:
        place, typed = self._read(draft)
        text, count = typed[place], len(typed)
        if key in (f"seat {n}" for n in range(count)):
            place = int(key.removeprefix("seat "))
        elif key == ONWARD:
            later = [(place + step) % count for step in range(1, count + 1)]
            place = next((n for n in later if not _SCORE.fullmatch(typed[n])), place)
        elif key == SIGN:
            typed[place] = text[1:] if text.startswith(SIGN) else SIGN + text
        elif key == ERASE:
            typed[place] = text[:-1]
        elif key not in _KEYS:
            raise not_an_answer(key)
        elif _TYPED.fullmatch(text + key):
            typed[place] = text + key
        return (str(place), *typed)

    def answer_in(self, draft: Draft) -> str:
        return " ".join(self._read(draft)[1])

    def mark(self, answer: str) -> Result:
        game, narrator, is_whole_table = self.game, narrator_of(self.game), len(self.seats) > 1
        wrong_scores = self._wrong_scores(answer)
        proves = frozenset(topic for seat in self.seats for topic in topics_in_score(game, seat))
        proves -= {topic for seat in wrong_scores for topic in topics_in_score(game, seat)}
        seat = next(iter(wrong_scores), self.seats[0])
        truth = mark_score(game, seat, game.scores[seat], narrator).words
        if not wrong_scores:
            return Result(
                True, "All the scores are correct." if is_whole_table else truth, proves=proves
            )
        result = mark_score(game, seat, wrong_scores[seat], narrator)
        words = f"{result.words} {truth}"
        if is_whole_table:
            words = f"Look at {narrator.whose(seat)} score. {result.words}"
        return replace(result, words=words, proves=proves)

    def similar(self, wrong_answer: str) -> Question:
        seat = next(iter(self._wrong_scores(wrong_answer)), self.seats[0])
        return ScoreQuestion(SuitExchange.for_game(self.game).game(self.game), (seat,))

    def _wrong_scores(self, answer: str) -> dict[int, int]:
        given, scores = zip(self.seats, self._scores(answer), strict=True), self.game.scores
        return {seat: score for seat, score in given if score != scores[seat]}

    def _scores(self, answer: str) -> list[int]:
        typed = answer.split()
        if len(typed) != len(self.seats) or not all(map(_SCORE.fullmatch, typed)):
            raise not_an_answer(answer)
        return [int(text) for text in typed]

    def _read(self, draft: Draft) -> tuple[int, list[str]]:
        place, *typed = draft or ("",)
        fits = len(typed) == len(self.seats) and all(map(_TYPED.fullmatch, typed))
        if fits and place in map(str, range(len(typed))):
            return int(place), typed
        return 0, [""] * len(self.seats)

    def _sheet(self, boxes: dict[int, Json]) -> Json:
        game, narrator, rows = self.game, narrator_of(self.game), []
        for seat, name in enumerate(narrator.names):
            left = fanned(game.hands[seat])
            has = f"{narrator.verb(seat, 'have')} {counted(len(left), 'card')} left."
            summary = has if left else "won the hand."
            played = _bonus_cards(game, seat)
            row = {"name": name, "summary": summary, "left": left, "played": played}
            rows.append(row | {"box": boxes.get(seat)})
        return {"kind": "scores", "played": "Played earlier:", "rows": rows}


def topics_in_score(game: Game, seat: int) -> set[str]:
    """What this seat's score depends on, or would depend on in the other variant."""
    variant, won = game.variant, seat == game.winner
    played, left = _bonus_cards(game, seat), [card for hand in game.hands for card in hand]
    anyone_played_the_comet = COMET not in (*left, *game.spare)
    topics = {
        "cards-left": won or variant.paid_by_players,
        "comet-played": COMET in played or (anyone_played_the_comet and variant.paid_by_players),
        "comet-kept": COMET in left and COMET not in game.hands[seat],
        "kings-played": not KINGS.isdisjoint(played),
        "kings-left": won and not KINGS.isdisjoint(left),
        "whole-score": True,
    }
    return {topic for topic, applies in topics.items() if applies}


def _bonus_cards(game: Game, seat: int) -> list[Card]:
    """The Comet if this seat played it, and the Kings that it played if they score."""
    scoring = {COMET, *KINGS} if game.variant.king_bonus else {COMET}
    return [play.card for play in game.plays if play.seat == seat and play.card in scoring]
