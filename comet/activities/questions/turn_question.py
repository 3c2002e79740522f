"""The question at every pause of a hand: play a card, pass, call a stop or object."""

from dataclasses import dataclass, replace
from typing import Final

from comet.activities.lessons.exercises import narrator_of, passing
from comet.activities.questions import mistakes, story, table_without_help
from comet.activities.questions.moments import Moment, plain_move
from comet.activities.questions.question import (
    Draft,
    Question,
    Shown,
    Verdict,
    not_an_answer,
    on_show,
    options,
    tap,
)
from comet.activities.questions.slips import REASONS, Slip, last_play
from comet.activities.questions.topics import OF_MISTAKE
from comet.engine.cards import ACE, CARDS, COMET, KINGS, MOVES, PASS, Card, Move
from comet.engine.events import Played, Stopped
from comet.engine.game import Game
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import doing, named
from comet.json_type import Json
from comet.views.blocks import button, status
from comet.views.forms import command

GOAL: Final = "What happens next?"
PROMPT: Final = "Play a card, pass, call a stop or object."
STOP, OBJECT, BACK = "stop", "object", "back"


@dataclass(frozen=True, eq=False)
class Pause(Question):
    moment: Moment
    aim: str = ""  # the topic that it was chosen for, if it is not part of a whole hand

    # What the reader sees

    @property
    def position(self) -> str:
        return on_show(self.moment.game)

    def asked(self, draft: Draft) -> Shown:
        told, names = (
            table_without_help.before_the_lead(self.moment),
            narrator_of(self.moment.game).names,
        )
        choosing, back = draft in ((STOP,), (OBJECT,)), button("Back", tap(BACK))
        table, said = (
            table_without_help.table(self.moment, playing=not choosing),
            status(told) if told else None,
        )
        if draft == (STOP,):
            keys = (command(name, "answer", f"{STOP} {seat}") for seat, name in enumerate(names))
            return Shown("A stop. Who leads?", [table, said, options(keys)], (back, None, None))
        if draft == (OBJECT,):  # two reasons stand beside Back, to leave room for the table
            *reasons, fourth, fifth = (
                command(words, "answer", f"{OBJECT} {key}") for key, words in REASONS.items()
            )
            return Shown("What was wrong?", [table, said, options(reasons)], (back, fourth, fifth))
        controls = (
            button("Object", tap(OBJECT)),
            button("Stop: … leads", tap(STOP), roomy=True),
            passing(offered=True, waiting=True),
        )
        return Shown(GOAL, [table, status(f"{told} {PROMPT}".strip())], controls)

    def answered(self, answer: str, said: Json) -> Shown:
        return Shown(GOAL, [table_without_help.table(self.moment, playing=False), said])

    def tapped(self, draft: Draft, key: str) -> Draft:
        if key not in (STOP, OBJECT, BACK):
            raise not_an_answer(key)
        return () if key == BACK else (key,)

    # Marking

    def mark(self, answer: str) -> Verdict:
        game = self.moment.game
        stops = [f"{STOP} {seat}" for seat in range(game.players)]
        if answer not in (*game.hands[0], PASS, *stops, *(f"{OBJECT} {key}" for key in REASONS)):
            raise not_an_answer(answer)
        verb, _, what = answer.partition(" ")
        if self.moment.slip:
            verdict = _on_a_slip(self.moment.slip, what if verb == OBJECT else None)
        elif verb == OBJECT:
            verdict = self._wrong("fair-play", "That was fair play.", self._rule_at_work())
        elif verb == STOP:
            verdict = self._on_a_stop_called(int(what))
        else:
            verdict = self._on_a_move(MOVES[answer])
        if verdict.right or not self.aim:
            return verdict
        return replace(verdict, topic=self.aim, objected=verdict.topic == "fair-play")

    def after(self, answer: str) -> Moment:
        """How a fair hand goes on: as the reader said, or else as they should have."""
        moment, game = self.moment, self.moment.game
        if game.turn == 0 and answer in game.legal_moves():
            return moment.playing(MOVES[answer]).accepted()
        if moment.stop:
            return replace(moment, called=True).accepted()
        if game.needed is None and answer == f"{STOP} 0":
            return moment.accepted()
        onward = moment.playing(plain_move(game))
        called = onward.stop is not None and answer == f"{STOP} {onward.stop.seat}"
        return replace(onward, called=called).accepted()

    def _on_a_move(self, move: Move) -> Verdict:
        game, stop = self.moment.game, self.moment.stop
        if stop and (stop.seat or move is PASS):
            topic = "wrap" if move == _ace_after_king(game) else _topic_of_stop(game, stop, "gone")
            return self._wrong(topic, "That sequence is over.", self._rule_at_work())
        if move not in game.legal_moves():
            why = mistakes.not_the_move(game, move)
            topic = "after-comet" if _follows_the_comet(game) else OF_MISTAKE[why.mistake]
            return self._wrong(topic, why.words, why.rule)
        if move is COMET:  # which shows nothing about the other cards
            return Verdict(True, f"You may {doing(move, not game.needed)} here.", routine=True)
        return self._right(self._truth() if game.needed or stop else "It is your lead.")

    def _on_a_stop_called(self, seat: int) -> Verdict:
        game, stop, narrator = self.moment.game, self.moment.stop, narrator_of(self.moment.game)
        if game.needed is None:
            if seat == game.turn:
                return self._right(self._truth())
            why = mistakes.not_the_leader(game, seat, narrator)
            topic = _topic_of_stop(game, stop, "leader") if stop else OF_MISTAKE[why.mistake]
            return self._wrong(topic, "" if stop else why.words, why.rule)
        last = last_play(game)
        assert last is not None
        if seat == last.seat and PASS in game.legal_moves():
            if self.moment.playing(PASS).stop:
                return self._right(f"Yours is the last pass, and {narrator.name(seat)} leads.")
            if game.needed not in game.view(0).live:
                words = f"Nobody holds the {game.needed.label}. Even so, let everyone pass first"
                return Verdict(True, f"{words}: that is the Comet's chance.", self._rule("stops"))
        topic = "needed" if game.needed in game.hands[0] else "not-yet"
        if last.card is COMET or last.card.rank == ACE:
            topic = "after-comet" if last.card is COMET else "ace"
        early = PASS in game.legal_moves() and self.moment.playing(PASS).stop
        words = "Whoever played last will lead." if early else "The sequence is not over."
        return self._wrong(topic, words, self._rule_at_work("stops"))

    def _right(self, words: str) -> Verdict:
        return Verdict(True, words, reached=topics_of(self.moment), routine=True)

    def _wrong(self, topic: str, words: str, rule: Rule | None) -> Verdict:
        return Verdict(False, f"{words} {self._truth()}".strip(), rule, topic)

    def _truth(self) -> str:
        """What does happen next, and why."""
        game, narrator = self.moment.game, narrator_of(self.moment.game)
        if self.moment.stop:
            told = narrator.tell(game.events, len(game.events) - 1)
            return told.replace("That ends", "The Comet ends")
        if game.needed is None:
            return f"It is your lead, and you may {doing(plain_move(game), leading=True)}."
        needed = f"The {game.needed.label} is needed"
        if (last := last_play(game)) and last.card is COMET and last.needed:
            needed = (
                f"The Comet stands for {named(last.needed)}, so {needed[0].lower()}{needed[1:]}"
            )
        if game.needed in game.hands[0]:
            return f"{needed}, and you hold it."
        return f"{needed}. You do not hold it, so you pass."

    def _rule_at_work(self, otherwise: str = "sequences") -> Rule:
        last, stop = last_play(self.moment.game), self.moment.stop
        if last is None:
            return self._rule("the-deal")
        if last.card is COMET:
            return self._rule("after-the-comet")
        if stop:
            return self._rule("stops" if stop.needed else "kings")
        return self._rule("card-order" if last.card.rank == ACE else otherwise)

    def _rule(self, topic: str) -> Rule:
        return rule_for(self.moment.game.variant, topic)


def _on_a_slip(slip: Slip, reason: str | None) -> Verdict:
    if reason in slip.reasons:
        return Verdict(True, f"{slip.words} It is taken back.", reached=frozenset([slip.topic]))
    opening = "There was a slip, but not that one." if reason else "You let a slip go by."
    return Verdict(False, f"{opening} {slip.words}", slip.rule, slip.topic)


# Which wrong beliefs would answer a pause differently


def topics_of(moment: Moment) -> frozenset[str]:
    if moment.slip:
        return frozenset([moment.slip.topic])
    game, stop = moment.game, moment.stop
    last = last_play(game)
    found: dict[str, object] = {}
    if last and stop:
        found = _at_a_stop(game, last, stop)
    elif last and game.needed:
        found = _on_a_turn(game, last, game.needed)
    found["fair-play"] = any(isinstance(event, Played) for event in game.events[moment.since :])
    return frozenset(topic for topic, applies in found.items() if applies)


def _at_a_stop(game: Game, last: Played, stop: Stopped) -> dict[str, object]:
    """At the reader's own lead many a card is right, so most wrong beliefs would go unnoticed."""
    opener = story.sequences(game.events)[-1][0].seat
    plain = last.card is not COMET
    return {
        "after-comet": not plain and stop.seat,
        "king": plain and stop.cause == "king" and stop.seat,
        "wrap": stop.seat and _ace_after_king(game) in game.hands[0],
        "leader": plain and stop.needed and stop.seat not in (0, opener),
        "gone": plain and stop.cause in ("played", "spare") and not stop.seat,
    }


def _on_a_turn(game: Game, last: Played, needed: Card) -> dict[str, object]:
    hand = [card for card in game.hands[0] if card is not COMET]
    if last.card is COMET:
        return {"after-comet": True}
    if needed in hand:
        return {"needed": last.seat, "run": not last.seat}
    return {
        "suit": any(card.rank == needed.rank for card in hand),
        "rank": needed.above in hand and needed not in game.removed,
        "gap": needed.above in hand and needed in game.removed,
        "ace": last.card.rank == ACE and not last.seat,
        "not-yet": last.seat != 1 and any(needed in held for held in game.hands),
    }


def _ace_after_king(game: Game) -> Card | None:
    last = last_play(game)
    return CARDS[f"A{last.card.suit}"] if last and last.card in KINGS else None


def _follows_the_comet(game: Game) -> bool:
    last = last_play(game)
    return bool(game.needed and last and last.card is COMET)


def _topic_of_stop(game: Game, stop: Stopped, otherwise: str) -> str:
    last = last_play(game)
    if last and last.card is COMET:
        return "after-comet"
    return "king" if stop.cause == "king" else otherwise
