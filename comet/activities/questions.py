"""The four kinds of drill. A drill gives a position and a goal; the engine marks each answer."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files

from comet.activities.script import follow
from comet.engine.cards import COMET, PASS, Card, Move, labels, parse_cards
from comet.engine.events import Payment, Played, Stopped
from comet.engine.game import Game
from comet.engine.rulebook import RULES, Rule, rule_for
from comet.engine.variants import find_variant
from comet.engine.words import counted, listed
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.strategy.coach.reasons import explain, why_better
from comet.strategy.solver import margins
from comet.views.felt import NAMES, felt, itemised
from comet.views.narration import Narrator, rule_behind, score_text

SETS = {
    "setup": "Setting up",
    "forced-play": "Forced play",
    "stops": "Stops",
    "the-comet": "The Comet",
    "scoring": "Scoring",
    "final-test": "The final test",
}


@dataclass(frozen=True, eq=False)
class Answer:
    label: str
    right: bool
    reason: str
    rule: Rule
    table: Json | None = None  # the table after this answer, where it changes
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, eq=False)
class Question:
    id: str
    kind: str
    variant: str
    goal: str
    hint: str
    story: str  # how the position came about
    table: Json | None
    answers: dict[str, Answer]


def drills_of(name: str) -> list[Json]:
    if str(name) not in SETS:
        raise CometError(f"{quoted(name)} is not a set of drills. Choose {listed([*SETS], 'or')}.")
    source = files("comet.activities").joinpath("drills").joinpath(f"{name}.toml")
    return list(tomllib.loads(source.read_text(encoding="utf-8"))["drill"])


def ask(drill: Json) -> Question:
    story, table, answers = _KINDS[drill["kind"]](drill)
    title = find_variant(drill["variant"]).title
    hint = drill.get("hint", "")
    return Question(drill["id"], drill["kind"], title, drill["goal"], hint, story, table, answers)


def position(drill: Json) -> Game:
    """The drill's hands after its moves. The reader is seat 0; in a move drill it is their turn."""
    game = Game(drill["variant"], drill["hands"], drill.get("removed"), drill.get("dealer"))
    follow(game, drill.get("moves", ""))
    while drill["kind"] == "move" and game.turn != 0:
        game.play(PASS)
    return game


Asked = tuple[str, Json | None, dict[str, Answer]]


def _narrator(game: Game) -> Narrator:
    return Narrator(game.variant, ["You", *NAMES[: game.players - 1]], you=0)


def _story(game: Game) -> str:
    """The cards played so far, with a sentence for each sequence."""
    narrator, story = _narrator(game), ""
    plays = [event for event in game.events if isinstance(event, Played)]
    for before, play in zip([*plays[:1], *plays], plays, strict=False):
        card = "the Comet" if play.card is COMET else f"the {play.card.label}"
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
    narrator, seen = _narrator(game), game.view(0)
    after = {move: game.after([*game.moves, move]) for move in game.legal_moves()}
    worth = {move: then.scores[0] if aim == "score" else 0 for move, then in after.items()}
    if aim == "best":
        worth = margins(game)
    best = max(worth, key=worth.__getitem__)

    def table(shown: Game) -> Json:
        hands, locked = shown.hands if aim == "best" else None, shown is not game
        return felt(shown.view(0), narrator.names, hands=hands, playing=True, locked=locked)

    def mark(move: Move) -> Answer:
        label = move.label if isinstance(move, Card) else "Pass"
        if refusal := game.refusal(move):
            return Answer(label, False, str(refusal), RULES[refusal.rule])
        rule = rule_for(game.variant, drill["rule"])
        if worth[move] == worth[best]:
            words = narrator.tell(after[move].events, len(seen.events))
            if aim == "best":
                words = explain(seen, move)
            return Answer(label, True, words, rule, table(after[move]))
        loss, unit = worth[best] - worth[move], game.variant.unit
        if aim == "score":
            words = f"another move earns {counted(loss, unit)} more."
        elif game.variant.paid_by_players:  # each chip that changes hands moves the margin by two
            words = f"with best play it costs you {counted(loss // 2, unit)}."
        else:
            words = f"with best play it costs you {counted(loss, unit)} against {NAMES[0]}."
        why = f" {why_better(seen, best, move)}" if aim == "best" else ""
        return Answer(label, False, f"That is legal, but {words}{why}", rule)

    moves: list[Move] = [*seen.hand, PASS]
    return _story(game), table(game), {move: mark(move) for move in moves}


def _leader(drill: Json) -> Asked:
    """The sequence runs on to its end, and nobody adds the Comet. With no moves: the first lead."""
    game = position(drill)
    narrator, end = _narrator(game), game.copy()
    while end.needed:
        end.play(end.needed if end.needed in end.legal_moves() else PASS)
    if not (events := end.events):
        reason, rule = narrator.opening(game.dealer), RULES["the-deal"]
    elif isinstance(stop := events[-1], Stopped):
        last_card = max(place for place, event in enumerate(events) if isinstance(event, Played))
        between = (e for e in events[len(game.events) : last_card] if isinstance(e, Played))
        run = [f"{narrator.does(play.seat, 'play')} the {play.card.label}." for play in between]
        reason = " ".join([*run, narrator.tell(events, last_card)])
        rule = rule_behind(game.variant, stop)
    else:
        raise CometError(f"In drill {drill['id']} the sequence does not end in a new lead.")
    ended = felt(end.view(0), narrator.names, hands=end.hands)
    answers = {
        name: Answer(name, seat == end.turn, reason, rule, ended if seat == end.turn else None)
        for seat, name in enumerate(narrator.names)
    }
    story = _story(game) + (" Follow the sequence to its end." if game.needed else "")
    return story, felt(game.view(0), narrator.names, hands=game.hands, conceal=True), answers


def _removed(drill: Json) -> Asked:
    variant, players = find_variant(drill["variant"]), drill["players"]
    rule, answers = rule_for(variant, "the-pack"), {}
    for option in drill["options"]:
        cards = tuple(parse_cards(option))
        try:
            each, extra = divmod(52 - len(variant.removed(players, cards)), players)
        except CometError as error:
            right, reason = False, str(error)
        else:
            more = f", and an extra card for {counted(extra, 'player')}" if extra else ""
            right, reason = True, f"That leaves {52 - len(cards)} cards: {each} each{more}."
        answers[option] = Answer(labels(cards), right, reason, rule, cards=cards)
    return "", None, answers


def _score(drill: Json) -> Asked:
    """`wrong` lists tempting scores for `seat`. The right one is added to them."""
    game, seat = position(drill), drill.get("seat", 0)
    narrator, score = _narrator(game), game.scores[seat]
    if game.winner is None or score in drill["wrong"]:
        raise CometError(f"Drill {drill['id']} needs a finished hand, and wrong scores.")
    items = itemised([e for e in game.events if isinstance(e, Payment)], seat, game.players)
    rule = rule_for(game.variant, drill.get("rule", "scoring"))
    total = f"{narrator.does(seat, 'score')} {counted(score, game.variant.unit)}"
    caught = f" {narrator.does(seat, 'hold')} the Comet." if COMET in game.hands[seat] else ""
    reason = f"{total}: {items}." if score else f"{total}.{caught} {rule.text}"
    scored = felt(game.view(0), narrator.names, hands=game.hands)
    answers = {}
    for option in sorted([score, *drill["wrong"]]):
        right, label = option == score, score_text(game.variant, option)
        answers[str(option)] = Answer(label, right, reason, rule, scored if right else None)
    return _story(game), felt(game.view(0), narrator.names, hands=game.hands, conceal=True), answers


_KINDS: dict[str, Callable[[Json], Asked]] = {
    "move": _move,
    "leader": _leader,
    "removed": _removed,
    "score": _score,
}
