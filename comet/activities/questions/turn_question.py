"""The question at every pause of a hand. Its buttons are the same whatever the right answer is."""

from dataclasses import dataclass, replace
from typing import Final

from comet.activities.questions import turn_marking
from comet.activities.questions.moments import Moment, correct_move
from comet.activities.questions.other_suits import SuitExchange
from comet.activities.questions.question import (
    Draft,
    Layout,
    Question,
    Result,
    answer_button,
    cards_on_show,
    not_an_answer,
    options,
    tap,
)
from comet.activities.questions.reader_table import narrator_of, pass_button
from comet.activities.questions.slips import REASONS
from comet.activities.questions.table_without_help import table_without_help, what_just_happened
from comet.engine.cards import CARDS, MOVES, PASS
from comet.json_type import Json
from comet.views.blocks import button, status

GOAL: Final = "What do you do now?"
STOP_LABEL, OBJECT_LABEL = "End of sequence", "That's wrong!"
STOP, OBJECT, BACK = "stop", "object", "back"


@dataclass(frozen=True, eq=False)
class TurnQuestion(Question):
    """An answer is a card, "pass", "stop" and a seat, or "object" and a key of `REASONS`."""

    moment: Moment
    help: str = ""  # for the guided hand: what to do next
    help_to_choose: str = ""  # likewise, for the list that follows the right button
    shows_needed: bool = False  # likewise

    @property
    def position(self) -> str:
        return cards_on_show(self.moment.game)

    def asked(self, draft: Draft) -> Layout:
        choosing, back = draft in ((STOP,), (OBJECT,)), button("Back", tap(BACK))
        table = self._table(playing=not choosing)
        if draft == (STOP,):
            names = narrator_of(self.moment.game).names
            leaders = (answer_button(name, f"{STOP} {seat}") for seat, name in enumerate(names))
            parts = [table, self._help_if(self.moment.stop), options(leaders)]
            return Layout("Who leads the next sequence?", parts, (back, None, None))
        if draft == (OBJECT,):  # two reasons stand beside Back, which leaves room for the table
            *reasons, fourth, fifth = (
                answer_button(words, f"{OBJECT} {key}") for key, words in REASONS.items()
            )
            parts = [table, self._help_if(self.moment.slip), options(reasons)]
            return Layout("What was wrong?", parts, (back, fourth, fifth))
        controls = (
            button(OBJECT_LABEL, tap(OBJECT)),
            button(STOP_LABEL, tap(STOP)),
            pass_button(offered=True, waiting=True),
        )
        told = status(what_just_happened(self.moment), note=self.help)
        return Layout(GOAL, [table, told], controls)

    def answered(self, answer: str, status: Json) -> Layout:
        return Layout(GOAL, [self._table(playing=False), status])

    def _help_if(self, applies: object) -> Json | None:
        """Under a list of choices, the help shows only if it is about one of them."""
        return status(self.help_to_choose) if applies and self.help_to_choose else None

    def _table(self, *, playing: bool) -> Json:
        table = table_without_help(self.moment, playing=playing)
        return table | {"needed": self.moment.game.needed} if self.shows_needed else table

    def tapped(self, draft: Draft, key: str) -> Draft:
        if key not in (STOP, OBJECT, BACK):
            raise not_an_answer(key)
        return () if key == BACK else (key,)

    def mark(self, answer: str) -> Result:
        moment, game = self.moment, self.moment.game
        stops = [f"{STOP} {seat}" for seat in range(game.players)]
        if answer not in (*game.hands[0], PASS, *stops, *(f"{OBJECT} {key}" for key in REASONS)):
            raise not_an_answer(answer)
        verb, _, detail = answer.partition(" ")
        if moment.slip:
            return turn_marking.mark_slip(game, moment.slip, detail if verb == OBJECT else None)
        if verb == OBJECT:
            return turn_marking.mark_objection(moment, detail)
        if verb == STOP:
            return turn_marking.mark_stop_call(moment, int(detail))
        return turn_marking.mark_move(moment, MOVES[answer])

    def similar(self, wrong_answer: str) -> Question:
        game, played = self.moment.game, CARDS.get(wrong_answer)
        same_rank = [card for card in game.hands[0] if played and card.rank == played.rank]
        exchange = SuitExchange.for_game(game, keep_in_order=same_rank)
        return TurnQuestion(self.moment.in_other_suits(exchange))

    def moment_after(self, answer: str) -> Moment:
        """How a hand with no slip goes on: as the reader said, or else with the correct move."""
        moment, game, result = self.moment, self.moment.game, self.mark(answer)
        if result.excused:
            return moment.seen()
        if game.turn == 0 and answer in game.legal_moves():
            return moment.playing(MOVES[answer]).seen()
        tried_to_lead = game.turn == 0 and answer in game.hands[0]
        if moment.stop and not tried_to_lead:
            return replace(moment, called=True).seen()
        if game.needed is None and answer == f"{STOP} 0":
            return moment.seen()
        onward = moment.playing(correct_move(game))
        called = answer.startswith(STOP) and (result.right or onward.stop is not None)
        return replace(onward, called=called).seen()
