"""A hand in which another player breaks a rule. The reader checks each of the others' cards."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from comet.activities.lessons.frames import Frame, refusal
from comet.activities.lessons.walkthrough import playing
from comet.activities.lessons.walkthrough.state import Scene, State
from comet.activities.questions.turn_question import OBJECT_LABEL
from comet.engine.cards import COMET, Card
from comet.engine.events import Played
from comet.engine.text.words import named
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import felt
from comet.views.narration import Narrator

_CHECK_IT = f"Is that card allowed? If it is, press Next. If not, press “{OBJECT_LABEL}”."


@dataclass(frozen=True, eq=False, kw_only=True)
class Call(Frame):
    """Another player's card. A slip looks just the same, but it is not in the game."""

    play: Played
    slip: bool = False


@dataclass(frozen=True, eq=False)
class Correction(Frame):
    """The slip is taken back."""


def watched(
    frames: list[Frame], narrator: Narrator, slips: Collection[tuple[int, str]]
) -> list[Frame]:
    """`slips` are those of the refused tries to show as played, each after so many moves."""
    seen: list[Frame] = []
    for frame in frames:
        game, card = frame.game, frame.tried
        latest = game.events[-1] if game.events[frame.since :] else None
        if game.turn and isinstance(card, Card) and (len(game.moves), card) in slips:
            play = Played(game.turn, card, game.needed)
            seen.append(Call(game, _called(play, narrator), frame.since, play=play, slip=True))
            why = f"{game.refusal(card)} {narrator.does(game.turn, 'take')} the card back."
            seen.append(Correction(game, why, frame.since, frame.note, card))
        elif isinstance(latest, Played) and latest.seat:
            seen.append(Call(game, _called(latest, narrator), frame.since, frame.note, play=latest))
        else:
            seen.append(frame)
    return seen


def _called(play: Played, narrator: Narrator) -> str:
    return f"{narrator.does(play.seat, 'play')} {named(play.card)}."


def calling(state: State, call: Call) -> Scene:
    said = blocks.status(call.words, note=call.note or _CHECK_IT)
    wait = blocks.status(f"{call.words} It is not your turn yet.", note=_CHECK_IT)
    if call.slip:
        table, objection = _as_if_played(state, call, wait), button(OBJECT_LABEL, action("object"))
    else:
        allowed = blocks.status(_why_allowed(call.play), "bad", note="Press Next.")
        table, objection = (
            playing.table_of(state, call, wait),
            button(OBJECT_LABEL, None, reply=allowed),
        )
    return Scene(table, said, objection, next="go-on")


def _why_allowed(play: Played) -> str:
    if play.needed is None:
        return f"Nothing is wrong. A player may lead {named(play.card)} here."
    if play.card is COMET:
        return f"Nothing is wrong. The Comet may take the place of the {play.needed.label}."
    return f"Nothing is wrong. The {play.card.label} was the needed card."


def _as_if_played(state: State, call: Call, otherwise: Json) -> Json:
    seen, play = call.game.view(0), call.play
    hands = [[card for card in hand if card is not play.card] for hand in call.game.hands]
    seen = replace(
        seen,
        events=(*seen.events, play),
        hand_sizes=tuple(map(len, hands)),
        unseen=tuple(card for card in seen.unseen if card is not play.card),
    )
    return felt(
        seen,
        state.story.names,
        hands=hands if state.story.face_up else None,
        since=call.since,
        taps={},
        otherwise=otherwise,
        aids=False,
    )


def correcting(state: State, correction: Correction) -> Scene:
    assert correction.tried
    said = refusal(correction.game, correction.tried, correction.note)
    if state.objected:
        said |= {"text": f"Right. {correction.words}", "tone": "good"}
    else:
        said |= {"text": f"That card was a mistake. {correction.words}"}
    return replace(playing.scene(state), said=said)
