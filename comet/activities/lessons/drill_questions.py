"""Questions on a position under any house rules. The reader is seat 0, and the engine marks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from comet.activities.lessons import course
from comet.activities.lessons.detour import Detour, refute
from comet.activities.lessons.drill_spec import Aim, Drill, Kind
from comet.activities.lessons.exercises import narrator_of, standing, table_of
from comet.activities.questions import mistakes, story
from comet.activities.questions.mistakes import Why
from comet.engine.cards import COMET, PACK, PASS, Card, Cards, Move, labels, parse_cards
from comet.engine.events import Payment, Stopped
from comet.engine.game import Game
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import counted, signed
from comet.engine.variants import Variant, check_players, find_variant
from comet.errors import CometError, quoted, whole_number
from comet.json_type import Json
from comet.strategy.coach.reasons import explain
from comet.strategy.solver import margins
from comet.views.felt import felt, itemised
from comet.views.narration import Narrator, score_text


@dataclass(frozen=True, eq=False)
class Answer:
    label: str
    right: bool
    reason: str
    rule: Rule | None = None  # the rule that a wrong answer breaks or forgets
    mistake: str = ""  # the kind behind a wrong answer: a key of `mistakes.SKILL_OF`
    table: Json | None = None  # the table after a right answer
    detour: Detour | None = None  # how a poor move is punished
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, eq=False)
class Question:
    kind: Kind
    variant: Variant
    goal: str
    story: str  # how the position came about
    table: Json | None
    answers: dict[str, Answer]
    id: str = ""
    hint: str = ""
    taught: Json | None = None  # a link to the section of a lesson


def ask(drill: Drill) -> Question:
    """A written drill is short, so its story goes back to the first lead."""
    if drill.kind == "removed":
        variant = find_variant(drill.variant, drill.house_rules)
        question = which_pack(variant, check_players(drill.players), drill.options)
    else:
        game = drill.position()
        told = story.every_sequence(game.events, narrator_of(game))
        if drill.kind == "move":
            question = which_move(game, drill.aim, offer_pass=drill.offer_pass, rule=drill.rule)
        elif drill.kind == "leader":
            question, told = who_leads(game), _to_its_end(told, game)
        else:
            question = what_score(game, drill.seat, drill.wrong)
        question = replace(question, story=told)
    taught = course.section(drill.taught) if drill.taught else None
    return replace(question, id=drill.id, goal=drill.goal, hint=drill.hint, taught=taught)


def _wrong(label: str, why: Why) -> Answer:
    return Answer(label, False, why.words, why.rule, why.mistake)


def _face_up(game: Game, *, conceal: bool) -> Json:
    names, over = narrator_of(game).names, game.winner is not None
    table = felt(game.view(0), names, hands=game.hands, conceal=conceal, still=over)
    return table | {"result": None}


# Which move?


def which_move(
    game: Game, aim: Aim = "legal", *, offer_pass: bool = False, rule: str = "scoring"
) -> Question:
    """Right is any "legal" move, the top "score" at once, or the "best" by the solver.

    `offer_pass` offers a pass on a lead. `rule` is the topic to cite for a move that scores less.
    """
    if game.turn != 0:
        raise CometError("It is not the turn of seat 0.")
    moves: list[Move] = [*game.hands[0]]
    if game.needed or offer_pass:
        moves.append(PASS)
    worth = _worth(game, aim)
    answers = {str(move): _mark_move(game, move, aim, worth, rule) for move in moves}
    table = table_of(game, face_up=aim == "best", waiting=True)
    if aim == "legal":  # then working out the needed card is the drill
        table |= {"needed": None, "pack": None}
    goal = "Your turn" if game.needed else "Your lead"
    told = story.last_sequence(game.events, narrator_of(game))
    return Question("move", game.variant, goal, told, table, answers)


def _after(game: Game, move: Move) -> Game:
    twin = game.copy()
    twin.play(move)
    return twin


def _worth(game: Game, aim: Aim) -> dict[Move, int]:
    """Of each legal move."""
    if aim == "best":
        return margins(game)
    if aim == "score":
        return {move: _after(game, move).scores[0] for move in game.legal_moves()}
    return dict.fromkeys(game.legal_moves(), 0)


def _mark_move(game: Game, move: Move, aim: Aim, worth: dict[Move, int], topic: str) -> Answer:
    label = move.label if isinstance(move, Card) else "Pass"
    narrator = narrator_of(game)
    if move not in worth:
        return _wrong(label, mistakes.not_the_move(game, move))
    got, best = worth[move], max(worth.values())
    if got == best:
        after, since, solved = _after(game, move), len(game.events), aim == "best"
        told = explain(game.view(0), move) if solved else narrator.tell(after.events, since)
        table = table_of(after, face_up=solved, waiting=False, since=since)
        return Answer(label, True, told, table=table)
    mistake = mistakes.poor(move, [other for other in worth if worth[other] == best])
    if aim == "score":
        more = counted(best - got, game.variant.unit)
        words = f"That is legal, but another move earns {more} more."
        return _wrong(label, Why(mistake, words, _rule(game.variant, topic)))
    cost = f"{standing(game, got)}, not {standing(game, best)}"
    if game.variant.paid_by_players:  # each chip that changes hands moves the margin by two
        cost = f"on {signed(got // 2)}, not {signed(best // 2)}"
    words = f"That was legal, but you finish {cost}."
    return Answer(label, False, words, mistake=mistake, detour=refute(game, move, narrator))


def _rule(variant: Variant, topic: object) -> Rule:
    try:
        return rule_for(variant, str(topic))
    except KeyError:
        raise CometError(f"{quoted(topic)} is not a rule of {variant.title}.") from None


# Who leads?


def possible_leaders(game: Game) -> set[int | None]:
    """Who may lead next, whatever is done with the Comet. None: the hand ends first."""
    if game.needed is None:
        return {game.turn}
    return {seat for move in game.legal_moves() for seat in possible_leaders(_after(game, move))}


def who_leads(game: Game) -> Question:
    """The sequence runs on to its end, and nobody adds the Comet. With no moves: the first lead.

    All hands are face up. The question is fair if there is just one of the `possible_leaders`.
    """
    narrator, end = narrator_of(game), game.copy()
    while end.needed:
        end.play(end.needed if end.needed in end.legal_moves() else PASS)
    if not (events := end.events):
        goal = f"{narrator.subject(game.dealer)} dealt. Who leads first?"
        reason = narrator.opening(game.dealer)
    elif isinstance(events[-1], Stopped):
        goal, reason = "Who leads next?", narrator.tell(events, len(events) - 1)
    else:
        raise CometError("In this drill the sequence does not end in a new lead.")
    answers = {}
    for seat, name in enumerate(narrator.names):
        if seat == end.turn:
            answers[name] = Answer(name, True, reason, table=_face_up(end, conceal=False))
        else:
            answers[name] = _wrong(name, mistakes.not_the_leader(end, seat, narrator))
    told = _to_its_end(story.last_sequence(game.events, narrator), game)
    return Question("leader", game.variant, goal, told, _face_up(game, conceal=True), answers)


def _to_its_end(told: str, game: Game) -> str:
    return f"{told} Follow the sequence to its end." if game.needed else told


# Which cards come out?


def which_pack(variant: Variant, players: int, options: Sequence[Cards]) -> Question:
    """Each answer's key is its cards, with spaces between."""
    choices = [tuple(parse_cards(option)) for option in options]
    answers = {" ".join(cards): mark_pack(variant, players, cards) for cards in choices}
    if not any(answer.right for answer in answers.values()):
        raise CometError("None of this drill's options is right.")
    return Question(
        "removed", variant, f"{players} players: remove which cards?", "", None, answers
    )


def mark_pack(variant: Variant, players: int, cards: Sequence[Card]) -> Answer:
    """Any choice that the rules allow is right."""
    try:
        left = len(PACK) - len(variant.removed(players, cards))
    except CometError:
        answer = _wrong(labels(cards), mistakes.not_the_pack(variant, players, cards))
        return replace(answer, cards=tuple(cards))
    dealt = variant.cards_dealt(left, players)
    each, extra = divmod(dealt, players)
    reason = f"That leaves {left} cards: {each} each"
    if extra:
        reason += f", and an extra card for {counted(extra, 'player')}"
    if dealt < left:
        reason += f", and {left - dealt} for the spare hand"
    return Answer(labels(cards), True, f"{reason}.", cards=tuple(cards))


# What is the score?


def what_score(game: Game, seat: int, wrong: Sequence[int]) -> Question:
    """`wrong` lists tempting scores for `seat` in a finished hand. The right one is added."""
    seat = whole_number(seat, "The seat", 0, game.players - 1)
    wrong = [whole_number(score, "A wrong score", -999, 999) for score in wrong]
    narrator, score = narrator_of(game), game.scores[seat]
    if game.winner is None or score in wrong:
        raise CometError("This drill needs a finished hand, and wrong scores.")
    answers = {str(option): mark_score(game, seat, option) for option in sorted([score, *wrong])}
    goal = f"What {narrator.verb(seat, 'do')} {narrator.name(seat)} score?"
    events = game.events
    told = f"{story.last_sequence(events, narrator)} {story.earlier_bonuses(events, narrator)}"
    return Question(
        "score", game.variant, goal, told.strip(), _face_up(game, conceal=True), answers
    )


def mark_score(game: Game, seat: int, answer: int, narrator: Narrator | None = None) -> Answer:
    narrator = narrator or narrator_of(game)
    label, score = score_text(game.variant, answer), game.scores[seat]
    if answer != score:
        return _wrong(label, mistakes.not_the_score(game, seat, answer))
    reason = f"{narrator.does(seat, 'score')} {counted(score, game.variant.unit)}"
    if mistakes.score_items(game, seat):
        payments = [event for event in game.events if isinstance(event, Payment)]
        reason += f": {itemised(payments, seat, game.players)}"
    elif COMET in game.hands[seat]:
        reason += ", having kept the Comet"
    return Answer(label, True, f"{reason}.", table=_face_up(game, conceal=False))
