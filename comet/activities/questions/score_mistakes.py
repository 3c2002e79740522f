"""Marks a score for a finished hand, and finds the mistake behind a wrong one."""

from itertools import combinations
from typing import Final, NamedTuple

from comet.activities.questions.question import Result, right, wrong
from comet.engine.cards import COMET, KINGS
from comet.engine.events import Reason
from comet.engine.game import Game
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import counted, listed
from comet.engine.variants import Variant
from comet.views.narration import Narrator
from comet.views.score_sheet import itemised, score_items


class _Item(NamedTuple):
    """One reason for a payment, which a reader may forget."""

    topic: str
    rule: str  # the rulebook's topic
    if_won: str  # these words have no number, which would give the answer away
    if_paid: str = ""  # where they differ for a player who pays


_ITEMS: Final[dict[Reason, _Item]] = {
    "comet": _Item("comet-played", "playing-the-comet", "the Comet"),
    "king": _Item(
        "kings-played",
        "the-point-for-a-king",
        "the Kings that {name} played",
        "the Kings that others played",
    ),
    "comet-unplayed": _Item("comet-kept", "the-unplayed-comet", "the Comet that nobody played"),
    "kings-left": _Item("kings-left", "scoring", "the other players' Kings", "having Kings left"),
    "out": _Item("cards-left", "scoring", "winning the hand"),
    "cards-left": _Item("cards-left", "scoring", "the other players' cards", "having cards left"),
}


def mark_score(game: Game, seat: int, answer: int, narrator: Narrator) -> Result:
    score = game.scores[seat]
    if answer != score:
        return _wrong_score(game, seat, answer, narrator)
    whose = narrator.whose(seat)
    words = f"{whose[0].upper()}{whose[1:]} score is {counted(score, game.variant.unit)}"
    if score_items(game.payments, seat, game.players):
        words += f": {itemised(game.payments, seat, game.players)}"
    return right(f"{words}.")


def _wrong_score(game: Game, seat: int, answer: int, narrator: Narrator) -> Result:
    """A number that several mistakes could explain gets the topic "whole-score"."""
    variant, score = game.variant, game.scores[seat]
    items = score_items(game.payments, seat, game.players)
    scoring = rule_for(variant, "scoring")
    comet = items.get("comet", 0)
    one_player_paid = comet > 0 and answer == score - comet + variant.comet_bonus
    groups = _items_worth(items, score - answer)
    match groups:
        case [(reason,)] if not one_player_paid:
            words = _forgot(reason, items[reason], narrator.name(seat), variant.unit)
            return wrong(_ITEMS[reason].topic, words, _rule_that_pays(variant, reason))
        case [] if one_player_paid:
            words = "All the other players pay for the Comet, and not just one."
            return wrong("comet-played", words, _rule_that_pays(variant, "comet"))
    is_too_small = answer * score >= 0 and abs(answer) < abs(score)
    if groups or is_too_small:
        words = _something_is_missing(items, narrator.name(seat), variant.unit)
        return wrong("whole-score", words, scoring)
    topic, words, rule = _counted_too_much(game, seat, answer)
    return wrong(topic, words, rule_for(variant, rule))


def _forgot(reason: Reason, amount: int, name: str, unit: str) -> str:
    what = f"the {unit}s" if amount > 0 else f"that {name} must pay"
    return f"You forgot {what} {_item_in_words(reason, amount, name)}."


def _something_is_missing(items: dict[Reason, int], name: str, unit: str) -> str:
    if len(items) > 2:  # a sentence that names them all is hard to read
        return f"You have not counted everything. This score has {len(items)} parts."
    parts = [_item_in_words(reason, amount, name) for reason, amount in items.items()]
    return f"Did you count all the {unit}s {listed(parts)}?"


def _item_in_words(reason: Reason, amount: int, name: str) -> str:
    item = _ITEMS[reason]
    words = item.if_paid if amount < 0 and item.if_paid else item.if_won
    return f"for {words.format(name=name)}"


def _items_worth(items: dict[Reason, int], amount: int) -> list[tuple[Reason, ...]]:
    """The single items that are worth this much or, if there are none, the pairs."""
    for size in (1, 2):
        groups = combinations(items, size)
        if fits := [group for group in groups if sum(items[each] for each in group) == amount]:
            return fits
    return []


def _rule_that_pays(variant: Variant, reason: Reason) -> Rule:
    if reason == "comet" and variant.paid_by_players and not variant.house_rules:
        return rule_for(variant, "after-the-comet")  # in Chips, this rule states the payment
    return rule_for(variant, _ITEMS[reason].rule)


def _counted_too_much(game: Game, seat: int, answer: int) -> tuple[str, str, str]:
    """The topic, the words, and the rulebook's topic."""
    variant = game.variant
    if variant.paid_by_players:
        if answer * game.scores[seat] < 0:
            return "cards-left", "A player who pays chips gets a minus score.", "scoring"
        words = "Each card costs only 1 chip, even a King or the Comet."
        return "whole-score", words, "scoring"
    holder = next((other for other, hand in enumerate(game.hands) if COMET in hand), None)
    if answer < 0:
        rule = "the-unplayed-comet" if seat == holder else "scoring"
        return "whole-score", "Nobody ever loses points.", rule
    if seat == holder:
        words = "The player who still has the Comet gets nothing for it."
        return "whole-score", words, "the-unplayed-comet"
    if not KINGS.isdisjoint(game.hands[seat]):
        words = "A player who still has a King gets no points for it."
        return "whole-score", words, "the-point-for-a-king"
    if seat != game.winner:
        return "whole-score", "Only the winner gets points for the other players' cards.", "scoring"
    extra = answer - game.scores[seat]
    if holder is not None and extra == variant.comet_bonus - variant.comet_unplayed_bonus:
        words = "The Comet was not played, so it is worth less."
        return "whole-score", words, "the-unplayed-comet"
    played_by_another = any(play.card is COMET and play.seat != seat for play in game.plays)
    if played_by_another and extra in (variant.comet_bonus, variant.comet_unplayed_bonus):
        words = "Only the player who played the Comet gets points for it."
        return "whole-score", words, "playing-the-comet"
    return "whole-score", "That is too much.", "scoring"
