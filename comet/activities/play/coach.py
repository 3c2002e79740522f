"""The screen that goes back over a finished hand, one of the reader's choices at a time."""

from dataclasses import replace
from typing import Final

from comet.activities.play.state import READER, Review, Sitting, State
from comet.activities.play.turns import own_turns
from comet.engine.game import Game
from comet.engine.text.words import counted, doing
from comet.json_type import Json
from comet.strategy.coach.review import Verdict, judge
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import felt

SHOWN: Final = 3


def review_of(game: Game) -> Review:
    return Review(tuple(made for made, legal in own_turns(game) if len(legal) > 1))


def is_working(review: Review) -> bool:
    return review.judged < len(review.choices)


def judge_next(state: State, review: Review) -> State:
    made, game = review.choices[review.judged], state.sitting.game
    seen = game.after(game.moves[:made]).view(READER)
    verdict = judge(seen, game.moves[made], state.sitting.match.seed)
    verdicts = (*review.verdicts, (made, verdict)) if verdict else review.verdicts
    return replace(state, screen=Review(review.choices, review.judged + 1, verdicts))


def screen(state: State, review: Review) -> list[Json | None]:
    choices = counted(len(review.choices), "choice")
    costliest = sorted(review.verdicts, key=lambda entry: -entry[1].gain)[:SHOWN]
    body = [_mistake(state.sitting, made, verdict) for made, verdict in costliest]
    if is_working(review):
        words = "The coach is thinking about your choices."
        progress = {"value": review.judged, "max": len(review.choices)}
        body = [{"kind": "meter", "label": "Choices judged", **progress}]
    elif not review.choices:
        words = "Every move of yours was forced, so there is nothing to judge."
    elif not costliest:
        words = f"You had {choices}, and the coach found no clearly better move."
    else:
        cut = f", and these {SHOWN} cost most" if len(review.verdicts) > SHOWN else ""
        words = (
            f"You had {choices}. Judging only on what you could know, the coach would change "
            f"{len(review.verdicts)} of them{cut}. A gain is how much further ahead of the others "
            "you would finish."
        )
    return [
        blocks.heading("The coach"),
        blocks.status(words),
        *body,
        blocks.buttons(button("Back to the table", action("table", once=True), primary=True)),
    ]


def _mistake(sitting: Sitting, made: int, verdict: Verdict) -> Json:
    moves = sitting.game.moves
    game = sitting.game.after(moves[:made])
    unit, leading = game.variant.unit, game.needed is None
    if verdict.exact:
        gain = f"exactly {counted(round(verdict.gain), unit)}, with best play by both"
    else:
        gain = (
            f"an estimated {verdict.gain:.1f} {unit}s, give or take {max(verdict.error, 0.1):.1f}"
        )
    did, better = doing(moves[made], leading), doing(verdict.better, leading)
    return blocks.group(
        f"You chose to {did}",
        blocks.text(f"It was better to {better}, which gains {gain}."),
        blocks.text(verdict.reason),
        felt(game.view(READER), sitting.narrator.names, you=READER, marked=[verdict.better])
        | {"still": True},
        blocks.buttons(button("Try again from here", action("retry", made, once=True))),
    )
