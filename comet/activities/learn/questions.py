"""The four kinds of drill. A drill gives a position and a goal; the engine marks each answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from comet.activities.learn import mistakes
from comet.activities.learn.course import (
    drills_of as drills_of,  # released notebooks import it here
)
from comet.activities.learn.course import section
from comet.activities.learn.exercises import narrator_of, refutation, standing, table_of
from comet.activities.learn.frames import Frame
from comet.activities.learn.script import follow
from comet.engine.cards import COMET, PACK, PASS, Card, Move, labels, parse_cards
from comet.engine.events import Payment, Played, Stopped
from comet.engine.game import Game
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import counted, named, signed
from comet.engine.variants import check_players, find_variant
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.strategy.coach.reasons import explain
from comet.strategy.solver import margins
from comet.views.felt import felt, itemised
from comet.views.narration import score_text


@dataclass(frozen=True, eq=False)
class Answer:
    label: str
    right: bool
    reason: str
    rule: Rule | None = None  # the rule that a wrong answer breaks or forgets
    table: Json | None = None  # the table after a right answer
    line: Sequence[Frame] = ()  # how a poor move is punished
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, eq=False)
class Question:
    id: str
    kind: str
    variant: str
    goal: str
    hint: str
    taught: Json | None  # a link to the section of a lesson
    story: str  # how the position came about
    table: Json | None
    answers: dict[str, Answer]


def ask(drill: Json) -> Question:
    story, table, answers = KINDS[drill["kind"]](drill)
    if not any(answer.right for answer in answers.values()):
        raise CometError("None of this drill's options is right.")
    title, hint = find_variant(drill["variant"]).title, drill.get("hint", "")
    taught = section(drill["taught"]) if "taught" in drill else None
    goal = drill["goal"]
    return Question(drill["id"], drill["kind"], title, goal, hint, taught, story, table, answers)


def position(drill: Json) -> Game:
    """The drill's hands after its moves. The reader is seat 0; in a move drill it is their turn."""
    game = Game(drill["variant"], drill["hands"], drill.get("removed"), drill.get("dealer"))
    follow(game, drill.get("moves", ""))
    while drill["kind"] == "move" and game.turn != 0:
        if PASS not in game.legal_moves():
            raise CometError("After these moves the turn does not come round to seat 0.")
        game.play(PASS)
    return game


Asked = tuple[str, Json | None, dict[str, Answer]]


def _story(game: Game) -> str:
    """The cards played so far, with a sentence for each sequence."""
    narrator, story = narrator_of(game), ""
    plays = [event for event in game.events if isinstance(event, Played)]
    for before, play in zip([*plays[:1], *plays], plays, strict=False):
        card = named(play.card)
        if play.needed is None:
            leader = f". Next, {narrator.name(play.seat)}" if story else narrator.names[play.seat]
            story += f"{leader} led {card}"
        elif play.seat != before.seat:
            story += f", then {narrator.name(play.seat)} played {card}"
        else:
            story += f" and {'' if before.needed else 'added '}{card}"
    return story and f"{story}."


def _move(drill: Json) -> Asked:
    """`aim` is "legal" (any legal move), "score" (the most at once) or "best" (by the solver)."""
    game, aim = position(drill), drill.get("aim", "legal")
    seen, unit, solved = game.view(0), game.variant.unit, aim == "best"
    after = {move: game.after([*game.moves, move]) for move in game.legal_moves()}
    worth = {move: then.scores[0] if aim == "score" else 0 for move, then in after.items()}
    if solved:
        worth = margins(game)

    def mark(move: Move) -> Answer:
        label = move.label if isinstance(move, Card) else "Pass"
        if refusal := game.refusal(move):
            return Answer(label, False, *mistakes.illegal(game, move, refusal))
        if not (loss := max(worth.values()) - worth[move]):
            told = narrator_of(game).tell(after[move].events, len(seen.events))
            table = table_of(after[move], face_up=solved, waiting=False, since=len(seen.events))
            return Answer(label, True, explain(seen, move) if solved else told, table=table)
        if not solved:
            words = f"That is legal, but another move earns {counted(loss, unit)} more."
            return Answer(label, False, words, _rule(game, drill.get("rule", "scoring")))
        got, best = worth[move], worth[move] + loss
        cost = f"you finish {standing(game, got)}, not {standing(game, best)}"
        if game.variant.paid_by_players:  # each chip that changes hands moves the margin by two
            cost = f"you finish on {signed(got // 2)}, not {signed(best // 2)}"
        words = f"That was legal, but {cost}."
        return Answer(label, False, words, line=refutation(game, move))

    moves: list[Move] = [*seen.hand, *[PASS] * bool(game.needed or drill.get("offer_pass"))]
    table = table_of(game, face_up=solved, waiting=True)
    if aim == "legal":  # then working out the needed card is the drill
        table["needed"] = None
    return _story(game), table, {move: mark(move) for move in moves}


def _rule(game: Game, topic: object) -> Rule:
    try:
        return rule_for(game.variant, str(topic))
    except KeyError:
        raise CometError(f"{quoted(topic)} is not a rule of {game.variant.title}.") from None


def _leader(drill: Json) -> Asked:
    """The sequence runs on to its end, and nobody adds the Comet. With no moves: the first lead."""
    game = position(drill)
    narrator, end = narrator_of(game), game.copy()
    while end.needed:
        end.play(end.needed if end.needed in end.legal_moves() else PASS)
    if not (events := end.events):
        reason = narrator.opening(game.dealer)
    elif isinstance(events[-1], Stopped):
        reason = narrator.tell(events, len(events) - 1)
    else:
        raise CometError("In this drill the sequence does not end in a new lead.")
    answers = {
        name: Answer(name, True, reason, table=_shown(end, conceal=False))
        if seat == end.turn
        else Answer(name, False, *mistakes.not_the_leader(end, seat, narrator))
        for seat, name in enumerate(narrator.names)
    }
    story = _story(game) + (" Follow the sequence to its end." if game.needed else "")
    return story, _shown(game, conceal=True), answers


def _removed(drill: Json) -> Asked:
    variant, players, answers = (
        find_variant(drill["variant"]),
        check_players(drill.get("players")),
        {},
    )
    for option in drill["options"]:
        cards = tuple(parse_cards(option))
        try:
            left = len(PACK) - len(variant.removed(players, cards))
        except CometError:
            why = mistakes.not_the_pack(variant, players, cards)
            answers[" ".join(cards)] = Answer(labels(cards), False, *why, cards=cards)
        else:
            each, extra = divmod(left, players)
            more = f", and an extra card for {counted(extra, 'player')}" if extra else ""
            reason = f"That leaves {left} cards: {each} each{more}."
            answers[" ".join(cards)] = Answer(labels(cards), True, reason, cards=cards)
    return "", None, answers


def _score(drill: Json) -> Asked:
    """`wrong` lists tempting scores for `seat`. The right one is added to them."""
    game = position(drill)
    seat = whole_number(drill.get("seat", 0), "The seat", 0, game.players - 1)
    wrong = [whole_number(score, "A wrong score", -999, 999) for score in drill["wrong"]]
    narrator, score = narrator_of(game), game.scores[seat]
    if game.winner is None or score in wrong:
        raise CometError("This drill needs a finished hand, and wrong scores.")
    items = itemised([e for e in game.events if isinstance(e, Payment)], seat, game.players)
    total = f"{narrator.does(seat, 'score')} {counted(score, game.variant.unit)}"
    caught = ", having kept the Comet" if COMET in game.hands[seat] else ""
    reason, answers = f"{total}: {items}." if score else f"{total}{caught}.", {}
    for option in sorted([score, *wrong]):
        label = score_text(game.variant, option)
        if option == score:
            answers[str(option)] = Answer(label, True, reason, table=_shown(game, conceal=False))
        else:
            answers[str(option)] = Answer(label, False, *mistakes.not_the_score(game, seat, option))
    return _story(game), _shown(game, conceal=True), answers


def _shown(game: Game, conceal: bool) -> Json:
    table = felt(game.view(0), narrator_of(game).names, hands=game.hands, conceal=conceal)
    return table | {"result": None, "still": game.winner is not None}


KINDS: dict[str, Callable[[Json], Asked]] = {
    "move": _move,
    "leader": _leader,
    "removed": _removed,
    "score": _score,
}
