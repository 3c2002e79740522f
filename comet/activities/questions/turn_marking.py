"""Marks what the reader does at a pause: a card, a pass, "End of sequence" or "That's wrong!"."""

from dataclasses import replace
from typing import Final

from comet.activities.questions import mistakes
from comet.activities.questions.moments import Moment, correct_move
from comet.activities.questions.question import Result, right, wrong
from comet.activities.questions.reader_table import narrator_of
from comet.activities.questions.slips import Slip
from comet.engine.cards import ACE, COMET, PASS, SUITS, Card, Move
from comet.engine.events import Played, Stopped
from comet.engine.game import Game
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import doing, named

NOTHING_FOLLOWS: Final = (
    "The Comet counts as the 8♦, so the 9♦ is needed. There is no other 9♦, so you pass."
)


def mark_move(moment: Moment, move: Move) -> Result:
    game, stop = moment.game, moment.stop
    if stop and (stop.seat != 0 or move is PASS):
        result = _played_on_after_the_end(game, move)
        return replace(result, words=f"{result.words} {what_happens(moment)}")
    if move not in game.legal_moves():
        result = mistakes.wrong_move(game, move)
        why_not = "" if result.topic == "after-comet" else result.words  # the rest says it again
        return replace(result, words=f"{why_not} {_right_move(game)}".strip())
    if move is COMET:  # this answer shows nothing about the reader's other cards
        return Result(True, f"You may {doing(move, not game.needed)} here.", routine=True)
    return _routine(moment, what_happens(moment) if game.needed or stop else "You lead.")


def _played_on_after_the_end(game: Game, move: Move) -> Result:
    topic, rule = mistakes.topic_of_ending(game, "gone"), mistakes.rule_of_ending(game)
    if (ace := mistakes.ace_after_king(game)) and move in (ace, PASS):  # as if the Ace were needed
        topic = "wrap"
    return wrong(topic, "The sequence has ended.", rule, general_topic="gone")


def mark_stop_call(moment: Moment, leader: int) -> Result:
    """The reader says that the sequence has ended, and names who leads."""
    game, narrator, last = moment.game, narrator_of(moment.game), moment.game.last_play
    if game.needed is None or last is None:
        if leader == game.turn:
            return _routine(moment, what_happens(moment))
        result = mistakes.wrong_leader(game, leader, narrator)
        words = what_happens(moment) if moment.stop else f"{result.words} {what_happens(moment)}"
        return replace(result, words=words)
    if PASS in game.legal_moves():
        is_the_last_pass = moment.playing(PASS).stop is not None
        if is_the_last_pass or game.needed not in game.view(0).live:
            return _stop_that_is_certain(moment, leader, last, is_the_last_pass)
    topic = general_topic = "needed" if game.needed in game.hands[0] else "not-yet"
    if last.card is COMET:
        topic = "after-comet"
    elif last.card.rank == ACE:
        topic = "ace"
    words = f"The sequence has not ended. {what_happens(moment)}"
    return wrong(topic, words, _rule_in_use(moment, "stops"), general_topic)


def _stop_that_is_certain(moment: Moment, leader: int, last: Played, is_last_pass: bool) -> Result:
    """The reader calls a stop that is about to happen, so only the leader can be wrong."""
    game, narrator = moment.game, narrator_of(moment.game)
    assert game.needed
    nobody_has_it = f"Nobody has the {game.needed.label}."
    rule = rule_for(game.variant, "stops")
    if leader != last.seat:
        words = f"{nobody_has_it} {narrator.subject(last.seat)} played last, and will lead."
        return wrong("after-comet" if last.card is COMET else "leader", words, rule, "leader")
    if is_last_pass:
        return _routine(moment, f"{nobody_has_it} You pass, and then there is a stop.")
    words = f"{nobody_has_it} After everyone has passed, {narrator.name(leader)} will lead."
    if COMET in game.view(0).unseen:
        words += " Only the Comet can change that."
    return Result(True, words, rule, routine=True)


def mark_objection(moment: Moment, reason: str) -> Result:
    """The reader says "That's wrong!", and there is no slip."""
    if excuse := _cannot_be_checked(moment, reason):
        words, rule = excuse
        words += " You cannot see their cards, so we do not count your answer."
        return Result(True, words, rule_for(moment.game.variant, rule), excused=True)
    words = f"Nobody has made a mistake. {what_happens(moment)}"
    return wrong("fair-play", words, _rule_in_use(moment, "sequences"))


def _cannot_be_checked(moment: Moment, reason: str) -> tuple[str, str] | None:
    """Words and a rulebook topic, for a move that is legal only because of hidden cards."""
    game, variant = moment.game, moment.game.variant
    leads = [sequence[0] for sequence in game.sequences]
    for play in (move for move in moment.new_moves if isinstance(move, Played)):
        who = narrator_of(game).subject(play.seat)
        if play.card is COMET:
            if reason == "comet" and play.needed and not variant.comet_over_held:
                words = f"{who} may play the Comet, if {who} does not have the needed card."
                return words, "playing-the-comet"
        elif play.needed is None:
            before = leads[-2].card if len(leads) > 1 else COMET
            if variant.new_suit and before is not COMET and before.suit == play.card.suit:
                suit = SUITS[before.suit]
                return f"{who} may lead {suit} again, if {who} has no other suit.", "new-suit"
            if reason == "rank" and variant.lead_lowest and play.card.rank != ACE:
                return f"{who} may lead the {play.card.label}, if it is their lowest.", "leading"
    return None


def mark_slip(game: Game, slip: Slip, reason: str | None) -> Result:
    """`reason` is None if the reader did not say "That's wrong!"."""
    explanation = slip.explanation(game)
    if reason in slip.reasons(game):
        who = narrator_of(game).subject(slip.seat)
        again = f"{who} must try again." if slip.move is PASS else f"{who} takes the card back."
        return right(f"{explanation} {again}", [slip.topic])
    opening = "There was a mistake, but a different one." if reason else "There was a mistake."
    return wrong(slip.topic, f"{opening} {explanation}", slip.rule(game))


def _routine(moment: Moment, words: str) -> Result:
    return Result(True, words, proves=topics_tested_by(moment), routine=True)


def what_happens(moment: Moment) -> str:
    """What the reader should do at this pause, and why."""
    game = moment.game
    if moment.stop:
        return narrator_of(game).tell(game.events, len(game.events) - 1)
    if game.needed is None:
        return f"You lead. {_right_move(game)}"
    return _right_move(game)


def _right_move(game: Game) -> str:
    last = game.last_play
    if game.needed is None or last is None:
        leads = [move for move in game.legal_moves() if move is not COMET] or [COMET]
        if not game.variant.lead_lowest:
            return f"You may {doing(correct_move(game), leading=True)}, for example."
        return f"Lead {' or '.join(map(named, leads))}."
    if game.needed is COMET:
        return NOTHING_FOLLOWS
    needed = f"The {game.needed.label} is needed"
    if last.card is COMET and last.needed:
        needed = (
            f"The Comet counts as the {last.needed.label}, so the {game.needed.label} is needed"
        )
    if game.needed in game.hands[0]:
        return f"{needed}, and you have it."
    or_comet = " or play the Comet" if COMET in game.legal_moves() else ""
    return f"{needed}. You do not have it, so you pass{or_comet}."


def _rule_in_use(moment: Moment, otherwise: str) -> Rule:
    game, last = moment.game, moment.game.last_play
    if last is None:
        return rule_for(game.variant, "the-deal")
    if game.needed is None:
        return mistakes.rule_of_ending(game)
    if last.card is COMET:
        return rule_for(game.variant, "after-the-comet")
    return rule_for(game.variant, "card-order" if last.card.rank == ACE else otherwise)


def topics_tested_by(moment: Moment) -> frozenset[str]:
    """The topics on which a reader with a wrong belief would answer differently at this pause."""
    if moment.slip:
        return frozenset([moment.slip.topic])
    game, stop, last = moment.game, moment.stop, moment.game.last_play
    tested: dict[str, bool] = {}
    if last and stop:
        tested = _tested_at_an_ending(game, last, stop)
    elif last and game.needed:
        tested = _tested_on_a_turn(game, last, game.needed)
    tested["fair-play"] = any(isinstance(move, Played) for move in moment.new_moves)
    return frozenset(topic for topic, is_tested in tested.items() if is_tested)


def _tested_at_an_ending(game: Game, last: Played, stop: Stopped) -> dict[str, bool]:
    """If the reader leads next, they may simply play a card, which shows very little."""
    another_leads, is_comet = stop.seat != 0, last.card is COMET
    first_player = game.last_sequence[0].seat
    return {
        "after-comet": is_comet and another_leads,
        "comet-as-king": is_comet and stop.cause == "king" and another_leads,
        "king": not is_comet and stop.cause == "king" and another_leads,
        "wrap": another_leads and mistakes.ace_after_king(game) in game.hands[0],
        "leader": not is_comet and bool(stop.needed) and stop.seat not in (0, first_player),
        "gone": not is_comet and stop.cause in ("played", "spare") and not another_leads,
    }


def _tested_on_a_turn(game: Game, last: Played, needed: Card) -> dict[str, bool]:
    hands = game.hands
    cards = [card for card in hands[0] if card is not COMET]
    if last.card is COMET:
        return {"after-comet": True}
    if needed in cards:
        return {"needed": last.seat != 0, "run": last.seat == 0}
    return {
        "suit": any(card.rank == needed.rank for card in cards),
        "rank": needed.above in cards and needed not in game.removed,
        "gap": needed.above in cards and needed in game.removed,
        "ace": last.card.rank == ACE and last.seat == 0,
        "not-yet": last.seat != 1 and any(needed in hand for hand in hands),
    }
