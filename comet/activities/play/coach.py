"""The coach's screen. It judges the reader's choices in a finished hand, one in each step."""

from dataclasses import replace
from typing import Final

from comet.activities.play.saved_game import READER, SavedGame
from comet.activities.play.state import Review, State
from comet.activities.play.turns import own_turns
from comet.activities.questions.mistakes import poor_move_topic
from comet.activities.questions.table_config import TableConfig
from comet.activities.questions.topics import TOPICS, topics_at
from comet.engine.game import Game
from comet.engine.text.words import counted, doing
from comet.json_type import Json
from comet.strategy.coach.review import BetterMove, judge
from comet.views import blocks
from comet.views.blocks import button
from comet.views.felt import felt
from comet.views.forms import command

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
    narrator = state.sitting.narrator
    who = narrator.name(READER)
    had = f"{narrator.subject(READER)} had {counted(len(review.choices), 'choice')}"
    biggest = sorted(review.verdicts, key=lambda entry: -entry[1].gain)[:SHOWN]
    body = [_mistake(state.sitting, made, verdict) for made, verdict in biggest]
    if is_working(review):
        words = "The coach is checking each choice."
        progress = {"value": review.judged, "max": len(review.choices)}
        body = [{"kind": "meter", "label": "Choices checked", **progress}]
    elif not review.choices:
        words = f"{narrator.subject(READER)} never had a choice, so the coach has nothing to check."
    elif not biggest:
        words = f"{had}, and the coach found no clearly better move."
    else:
        cut = f" Here are the {SHOWN} biggest mistakes." if len(review.verdicts) > SHOWN else ""
        words = (
            f"{had}. The coach found {counted(len(review.verdicts), 'better move')}, and used "
            f"only what {who} could know.{cut}"
        )
    return [
        blocks.heading("The coach"),
        blocks.status(words),
        *body,
        blocks.buttons(command("Back to the table", "table", primary=True)),
    ]


def _mistake(sitting: SavedGame, made: int, verdict: BetterMove) -> Json:
    moves = sitting.game.moves
    game = sitting.game.after(moves[:made])
    unit, leading = game.variant.unit, game.needed is None
    others = "the other players" if game.players > 2 else "the other player"
    if verdict.exact:
        gain, when = f"exactly {counted(round(verdict.gain), unit)}", "if both play perfectly"
    else:
        gain, when = f"about {verdict.gain:.1f} {unit}s", "on average"
    did, better = doing(moves[made], leading), doing(verdict.better, leading)
    earlier_hands = [hand.scores for hand in sitting.match.games[:-1]]
    scores = [sum(each) for each in zip(game.scores, *earlier_hands, strict=True)]
    names, you = sitting.narrator.names, sitting.narrator.you
    return blocks.group(
        f"{sitting.narrator.subject(READER)} chose to {did}",
        blocks.text(f"It was better to {better}, which gains {gain} against {others}, {when}."),
        blocks.text(verdict.reason),
        felt(game.view(READER), names, you=you, marked=[verdict.better], scores=scores, still=True),
        blocks.buttons(
            command("Try again from here", "retry", made),
            _to_practice(game, poor_move_topic(moves[made], [verdict.better], leading=leading)),
        ),
    )


def _to_practice(game: Game, topic: str) -> Json | None:
    """Questions on this mistake under this game's rules, if the solver can mark them."""
    table = TableConfig(game.variant, chosen=game.removed if game.variant.own_pack else None)
    if topic not in topics_at(table):
        return None
    return button(f"Practise: {TOPICS[topic].title}", None, page=("practice", table.link_to(topic)))
