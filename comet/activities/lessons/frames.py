"""Cuts a hand into frames. A frame is one step of a table: a position, and its words."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from comet.engine.cards import PASS, Move
from comet.engine.events import Passed
from comet.engine.game import Game
from comet.engine.text.in_force import cited
from comet.engine.text.words import doing, listed, named
from comet.errors import CometError
from comet.json_type import Json
from comet.views import blocks
from comet.views.calls import last_turn
from comet.views.narration import Narrator


@dataclass(frozen=True, eq=False)
class Frame:
    game: Game
    words: str
    since: int  # the first event of this step
    note: str = ""  # the author's
    tried: Move | None = None  # a refused move

    @property
    def status(self) -> Json:
        if self.tried:
            return refusal(self.game, self.tried, self.note) | {"text": self.words}
        return blocks.status(self.words, note=self.note)

    @property
    def pause(self) -> int:
        """The time to read it, in milliseconds."""
        return min(550 + 16 * len(self.words), 2600)


def frames_of(
    played: Game,
    narrator: Narrator,
    first: int = 0,
    *,
    notes: Mapping[int, str] = {},
    tries: Sequence[tuple[int, Move, str]] = (),
    fold: bool = True,
) -> list[Frame]:
    """A frame for each card, each refused try and each pass, or with `fold` each row of passes.

    They start once `first` moves are made. Notes and tries are placed by the moves before them.
    """
    moves, pauses = played.moves, {first, *notes, *(made for made, _, _ in tries)}
    game, frames = played.after(moves[:first]), []
    since = len(played.after(moves[: max(first - 1, 0)]).events)
    for made, upcoming in enumerate([*moves[first:], None], start=first):
        events = game.events
        if made in pauses or not (fold and isinstance(events[-1], Passed) and upcoming is PASS):
            words = _words(game, since, narrator)
            frames.append(Frame(game.copy(), words, since, notes.get(made, "")))
            since = len(events)
            frames += [_tried(game, narrator, move, note) for at, move, note in tries if at == made]
        if upcoming:
            game.play(upcoming)
    return frames


def _words(game: Game, since: int, narrator: Narrator) -> str:
    """At the reader's turn it repeats the last cards, because those steps went by quickly."""
    last, only_passes = game.last_play, all(isinstance(e, Passed) for e in game.events[since:])
    if last and game.needed and only_passes and game.turn == 0 != last.seat:
        cards = listed([named(play.card) for play in last_turn(game.last_sequence)])
        passers = [narrator.subject(seat) for seat in range(last.seat, game.players)]
        do_not = "do not" if passers[1:] else f"{narrator.verb(last.seat, 'do')} not"
        played = f"{narrator.subject(last.seat)} played {cards}."
        return f"{played} {listed(passers)} {do_not} have the {game.needed.label}."
    return narrator.tell(game.events, since) or narrator.who_starts(game.dealer)


def refusal(game: Game, move: Move, note: str = "") -> Json:
    """The engine's reason for refusing a move, as a status."""
    if (refused := game.refusal(move)) is None:
        raise CometError(f"{move} cannot be shown as a refused move there.")
    return blocks.status(str(refused), "bad", note=note, rule=cited(game.variant, refused.rule))


def _tried(game: Game, narrator: Narrator, move: Move, note: str) -> Frame:
    seat, why = game.turn or 0, refusal(game, move)["text"]
    what = doing(move, leading=game.needed is None)
    words = f"{narrator.subject(seat)} tries to {what}. The others say: “{why}”"
    if narrator.is_you(seat):
        words = f"If you try to {what}: “{why}”"
    return Frame(game.copy(), words, len(game.events), note, move)
