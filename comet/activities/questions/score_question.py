"""Settling a hand: the reader types each score on a keypad, with every hand face up."""

import re
from dataclasses import dataclass
from typing import Final

from comet.activities.lessons.drill_questions import mark_score
from comet.activities.lessons.exercises import narrator_of
from comet.activities.questions import mistakes
from comet.activities.questions.question import (
    Draft,
    Question,
    Shown,
    Verdict,
    check_button,
    not_an_answer,
    tap,
)
from comet.activities.questions.slips import last_play
from comet.engine.cards import COMET, KINGS, Card
from comet.engine.events import Payment, Played
from comet.engine.game import Game
from comet.engine.text.words import named
from comet.json_type import Json
from comet.views import blocks
from comet.views.felt import fanned, itemised, spare_hand
from comet.views.narration import score_text

MAX_DIGITS: Final = 3
SIGN, ERASE, ONWARD = "-", "erase", "onward"
_KEYS: Final = [*"12345", SIGN, *"67890", ERASE]
_LOOKS: Final = {SIGN: ("−", "Minus"), ERASE: ("⌫", "Erase")}
_TYPED = re.compile(rf"-?[0-9]{{0,{MAX_DIGITS}}}")
_SCORE = re.compile(rf"-?[0-9]{{1,{MAX_DIGITS}}}")
_TOPIC_OF = {
    "comet": "comet-played",
    "comet-unplayed": "comet-kept",
    "king": "kings-played",
    "kings-left": "kings-left",
}


@dataclass(frozen=True, eq=False)
class Settle(Question):
    """A draft is the place among `seats` that is being typed in, and then what each one has."""

    game: Game
    seats: tuple[int, ...]  # whose scores are asked for
    aim: str = ""

    @property
    def position(self) -> str:
        return repr(self.game.hands)

    @property
    def goal(self) -> str:
        narrator, (seat, *others) = narrator_of(self.game), self.seats
        if others:
            last = last_play(self.game)
            assert last is not None
            return f"{narrator.subject(last.seat)} went out on {named(last.card)}. Settle up"
        return f"What {narrator.verb(seat, 'do')} {narrator.name(seat)} score for the hand?"

    def asked(self, draft: Draft) -> Shown:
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
        parts = [self._sheet(boxes), {"kind": "keys", "buttons": keys}]
        return Shown(self.goal, parts, (None, None, onward), [spare_hand(self.game)])

    def answered(self, answer: str, said: Json) -> Shown:
        game, boxes = self.game, {}
        payments = [event for event in game.events if isinstance(event, Payment)]
        for seat, given in zip(self.seats, self._scores(answer), strict=True):
            score = game.scores[seat]
            boxes[seat] = {"typed": score_text(game.variant, given), "right": given == score}
            if given != score and self.seats[1:]:
                why = itemised(payments, seat, game.players)
                boxes[seat]["why"] = f"It is {score_text(game.variant, score)}: {why}."
        return Shown(self.goal, [self._sheet(boxes), said], below=[spare_hand(game)])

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

    def mark(self, answer: str) -> Verdict:
        game, given = self.game, dict(zip(self.seats, self._scores(answer), strict=True))
        wrong = [seat for seat, score in given.items() if score != game.scores[seat]]
        shown = {topic for seat in given for topic in topics_of(game, seat)}
        reached = frozenset(shown - {topic for seat in wrong for topic in topics_of(game, seat)})
        seat = (wrong or self.seats)[0]
        truth = mark_score(game, seat, game.scores[seat]).reason
        if not wrong:
            words = "The whole table is settled." if self.seats[1:] else truth
            return Verdict(True, words, reached=reached)
        marked, topic = mark_score(game, seat, given[seat]), _forgotten(game, seat, given[seat])
        words = f"{marked.reason} {truth}"
        if self.seats[1:]:
            words = f"Look at {narrator_of(game).whose(seat)} score. {marked.reason}"
        return Verdict(False, words, marked.rule, self.aim or topic, reached)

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
        game = self.game
        rows = [
            {
                "name": name,
                "left": fanned(game.hands[seat]),
                "played": _paying_cards(game, seat),
                "box": boxes.get(seat),
            }
            for seat, name in enumerate(narrator_of(game).names)
        ]
        return {"kind": "settle", "unit": f"{game.variant.unit}s".capitalize(), "rows": rows}


def topics_of(game: Game, seat: int) -> set[str]:
    """What this seat's score depends on, or would under the other variant's scoring."""
    variant, won = game.variant, seat == game.winner
    played, left = _paying_cards(game, seat), [card for hand in game.hands for card in hand]
    anyone_played_it = COMET not in (*left, *game.spare)
    found = {
        "cards-left": won or variant.paid_by_players,
        "comet-played": COMET in played or (anyone_played_it and variant.paid_by_players),
        "comet-kept": COMET in left and COMET not in game.hands[seat],
        "kings-played": not KINGS.isdisjoint(played),
        "kings-left": won and not KINGS.isdisjoint(left),
    }
    return {topic for topic, applies in found.items() if applies}


def _forgotten(game: Game, seat: int, given: int) -> str:
    shortfall = game.scores[seat] - given
    for reason, amount in mistakes.score_items(game, seat).items():
        if reason in _TOPIC_OF and amount == shortfall:
            return _TOPIC_OF[reason]
    return "cards-left"


def _paying_cards(game: Game, seat: int) -> list[Card]:
    plays = (event for event in game.events if isinstance(event, Played) and event.seat == seat)
    return [play.card for play in plays if play.card is COMET or play.card in KINGS]
