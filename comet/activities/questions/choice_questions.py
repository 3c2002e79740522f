"""Questions with a short list of answers, which the engine marks. The lessons' drills are these.

The reader has seat 0. A wrong answer's reason does not give the right answer away.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from comet.activities.questions import mistakes
from comet.activities.questions.question import (
    Question,
    Result,
    answer_button,
    cards_on_show,
    options,
    right,
    wrong,
)
from comet.activities.questions.reader_table import (
    margin_in_words,
    narrator_of,
    pass_button,
    table_of,
)
from comet.activities.questions.score_mistakes import mark_score
from comet.engine.cards import COMET, MOVES, PACK, PASS, Card, Move, labels, parse_cards
from comet.engine.events import Stopped
from comet.engine.game import Game
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import listed, signed
from comet.engine.variants import Variant
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.strategy.coach.reasons import explain
from comet.strategy.solver import margins, obstacle
from comet.views.felt import felt
from comet.views.narration import score_text

Aim = Literal["legal", "score", "best"]


class ChoiceQuestion(Question):
    """A drill lays these parts out by itself, because the reader may answer it again."""

    @property
    def prompt(self) -> str:
        return "Choose your answer."

    @property
    def labels(self) -> dict[str, str]:
        """Each possible answer, and the words on its button."""
        raise NotImplementedError

    def table(self, right_answer: str | None = None) -> Json | None:
        """The felt, before or after the reader has found a right answer."""
        return None

    def mark(self, answer: str) -> Result:
        if answer not in self.labels:
            choices = listed([*self.labels], "or")
            raise CometError(f"{quoted(answer)} is not an answer here. Choose {choices}.")
        return self._mark(answer)

    def _mark(self, answer: str) -> Result:
        raise NotImplementedError

    def answer_buttons(self, given: str | None = None) -> Json | None:
        """The answer `given` is coloured. Once that is right, no button can be pressed."""
        solved = given is not None and self.mark(given).right
        buttons = []
        for answer, label in self.labels.items():
            button = answer_button(label, answer) | self._button_looks(answer)
            if answer == given:
                button["tone"] = "good" if solved else "bad"
            buttons.append(button | {"action": None} if solved else button)
        return options(buttons)

    def _button_looks(self, answer: str) -> Json:
        return {}

    def last_button(self, waiting: bool) -> Json | str | None:
        return None


@dataclass(frozen=True, eq=False)
class WhichMove(ChoiceQuestion):
    """A right answer is any "legal" move, the top "score" at once, or the solver's "best"."""

    game: Game
    aim: Aim = "legal"
    offer_pass: bool = False  # even on a lead
    rule: str = "scoring"  # the rulebook's topic to cite for a move that scores less

    def __post_init__(self) -> None:
        if self.game.turn != 0:
            raise CometError("It is not the turn of seat 0.")
        if self.aim == "best" and (cause := obstacle(self.game.variant, self.game.players)):
            raise CometError(cause)

    @property
    def prompt(self) -> str:
        return "Play a card, or pass." if PASS in self.labels else "Lead a card."

    @property
    def position(self) -> str:
        return cards_on_show(self.game, face_up=self.aim == "best")

    @cached_property
    def labels(self) -> dict[str, str]:
        cards = {str(card): card.label for card in self.game.hands[0]}
        return cards | {str(PASS): "Pass"} if self.game.needed or self.offer_pass else cards

    @cached_property
    def worth(self) -> dict[Move, int]:
        """Of each legal move."""
        game = self.game
        if self.aim == "best":
            return margins(game)
        if self.aim == "score":
            return {move: _after(game, move).scores[0] for move in game.legal_moves()}
        return dict.fromkeys(game.legal_moves(), 0)

    @property
    def best_moves(self) -> list[Move]:
        return [move for move, worth in self.worth.items() if worth == max(self.worth.values())]

    def table(self, right_answer: str | None = None) -> Json:
        face_up = self.aim == "best"
        if right_answer:
            after, since = _after(self.game, MOVES[right_answer]), len(self.game.events)
            return table_of(after, face_up=face_up, waiting=False, since=since)
        table = table_of(self.game, face_up=face_up, waiting=True)
        if self.aim == "legal":  # the reader has to work out the needed card
            table |= {"needed": None, "pack": None}
        return table

    def answer_buttons(self, given: str | None = None) -> None:
        """There are none, because the reader taps a card."""

    def last_button(self, waiting: bool) -> Json | str | None:
        return pass_button(PASS in self.labels, waiting)

    def _mark(self, answer: str) -> Result:
        game, move, best = self.game, MOVES[answer], self.best_moves
        if move not in self.worth:
            return mistakes.wrong_move(game, move)
        if move in best and self.aim == "best":
            return right(explain(game.view(0), move))
        if move in best:
            return right(narrator_of(game).tell(_after(game, move).events, len(game.events)))
        topic = mistakes.poor_move_topic(move, best, leading=game.needed is None)
        got, most = self.worth[move], self.worth[best[0]]
        if self.aim == "score":
            if COMET in best:  # the reader did not see that it is allowed
                topic = mistakes.topic_of_playing_the_comet(game)
            words = f"That move is allowed, but another move wins you more {game.variant.unit}s."
            return wrong(topic, words, _rule(game.variant, self.rule))
        cost = f"{margin_in_words(game, got)}, and not {margin_in_words(game, most)}"
        if game.variant.paid_by_players:  # each chip that is paid changes the margin by two
            cost = f"with a score of {signed(got // 2)}, and not {signed(most // 2)}"
        return wrong(topic, f"That move is allowed, but you finish {cost}.", None)


def _after(game: Game, move: Move) -> Game:
    twin = game.copy()
    twin.play(move)
    return twin


def _rule(variant: Variant, topic: object) -> Rule:
    try:
        return rule_for(variant, str(topic))
    except KeyError:
        raise CometError(f"{quoted(topic)} is not a rule of {variant.title}.") from None


@dataclass(frozen=True, eq=False)
class WhoLeads(ChoiceQuestion):
    """The reader follows the sequence to its end, with all the cards face up.

    Nobody adds the Comet on the way. If no card has been played, it asks for the first lead.
    """

    game: Game

    def __post_init__(self) -> None:
        if self.end.events and not isinstance(self.end.events[-1], Stopped):
            raise CometError("In this drill the sequence does not end in a new lead.")

    @cached_property
    def end(self) -> Game:
        game = self.game.copy()
        while game.needed:
            game.play(game.needed if game.needed in game.legal_moves() else PASS)
        return game

    @property
    def prompt(self) -> str:
        return "Who will lead the next sequence?" if self.game.events else "Choose a player."

    @property
    def labels(self) -> dict[str, str]:
        return {name: name for name in narrator_of(self.game).names}

    def table(self, right_answer: str | None = None) -> Json:
        return _face_up(self.end) if right_answer else _face_up(self.game, conceal=True)

    def _mark(self, answer: str) -> Result:
        end, narrator = self.end, narrator_of(self.game)
        seat = narrator.names.index(answer)
        if seat != end.turn:
            return mistakes.wrong_leader(end, seat, narrator)
        if not end.events:
            return right(narrator.opening(end.dealer))
        return right(narrator.tell(end.events, len(end.events) - 1))


@dataclass(frozen=True, eq=False)
class WhichPack(ChoiceQuestion):
    """An answer is the cards to remove, with spaces between."""

    variant: Variant
    players: int
    choices: Sequence[Sequence[Card]]

    def __post_init__(self) -> None:
        if not any(self.mark(answer).right for answer in self.labels):
            raise CometError("None of this drill's options is right.")

    @property
    def prompt(self) -> str:
        return "Choose the cards to remove."

    @property
    def labels(self) -> dict[str, str]:
        return {" ".join(cards): labels(cards) for cards in self.choices}

    def _button_looks(self, answer: str) -> Json:
        return {"cards": answer.split()}

    def _mark(self, answer: str) -> Result:
        return mark_pack(self.variant, self.players, parse_cards(answer))


def mark_pack(variant: Variant, players: int, removed: Sequence[Card]) -> Result:
    """Any choice that the rules allow is right."""
    try:
        left = len(PACK) - len(variant.removed(players, removed))
    except CometError:
        return mistakes.wrong_pack(variant, players, removed)
    dealt = variant.cards_dealt(left, players)
    each, extra = divmod(dealt, players)
    words = f"The pack now has {left} cards. With {players} players, each one gets {each}"
    if extra:
        words += f" or {each + 1}"
    if dealt < left:
        words += f". The other {left - dealt} are spare cards"
    return right(f"{words}.")


@dataclass(frozen=True, eq=False)
class WhichScore(ChoiceQuestion):
    """The score of `seat` in a finished hand, which is offered among the `wrong_scores`."""

    game: Game
    seat: int
    wrong_scores: Sequence[int]

    def __post_init__(self) -> None:
        if self.game.winner is None or self.game.scores[self.seat] in self.wrong_scores:
            raise CometError("This drill needs a finished hand, and wrong scores.")

    @property
    def labels(self) -> dict[str, str]:
        scores = sorted([self.game.scores[self.seat], *self.wrong_scores])
        return {str(score): score_text(self.game.variant, score) for score in scores}

    def table(self, right_answer: str | None = None) -> Json:
        return _face_up(self.game, conceal=right_answer is None)

    def _mark(self, answer: str) -> Result:
        return mark_score(self.game, self.seat, int(answer), narrator_of(self.game))


def _face_up(game: Game, *, conceal: bool = False) -> Json:
    names, over = narrator_of(game).names, game.winner is not None
    table = felt(game.view(0), names, hands=game.hands, conceal=conceal, still=over)
    return table | {"result": None}
