"""The one list of what a reader can get wrong, for the lessons, the test, practice and the coach.

A topic is one rule, or one piece of good play. Every wrong answer is a mistake on one topic, and
every topic belongs to one of eight skills. Readers' storage holds the ids, so never change one.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from comet.activities.questions.table_config import USUAL_SIZES, TableConfig
from comet.engine.cards import ACE, COMET, KINGS, PACK
from comet.engine.text.rulebook import rule_for
from comet.engine.text.wording import amounts
from comet.engine.variants import AMOUNTS, Variant
from comet.strategy.solver import obstacle


@dataclass(frozen=True)
class Skill:
    title: str
    can: str  # the words that follow "You can"


@dataclass(frozen=True)
class Topic:
    skill: str
    title: str
    taught: str  # the section of a lesson
    rules: str = ""  # the rulebook's topics that state it, with spaces between
    advice: str = ""  # what to tell the reader, where no rule states it
    tested: bool = False  # whether every final test must ask about it


SKILLS: Final = {
    "pack": Skill("The pack", "remove the right cards"),
    "deal": Skill("The deal", "deal, and say who starts"),
    "following": Skill("Leading and playing", "lead, and play the needed card"),
    "stops": Skill("Stops", "see when a sequence ends, and say who leads"),
    "comet": Skill("The Comet", "use the Comet correctly"),
    "slips": Skill("Seeing mistakes", "see when another player makes a mistake"),
    "settling": Skill("Scoring", "count the scores"),
    "good-play": Skill("Good play", "find the best move"),
}

# Sections of the lessons
_PACK: Final = "setup#the-removed-cards"
_DEAL: Final = "setup#the-deal"
_LEAD: Final = "setup#the-first-lead"
_NEEDED: Final = "forced-play#the-needed-card"
_IN_A_ROW: Final = "forced-play#cards-in-a-row"
_MUST_PLAY: Final = "forced-play#you-must-play-the-needed-card"
_MISTAKES: Final = "forced-play#when-a-player-makes-a-mistake"
_GAPS: Final = "stops#gaps"
_KINGS: Final = "stops#kings-and-played-cards"
_BEST_LEAD: Final = "stops#cards-that-you-can-only-lead"
_COMET_DOES: Final = "the-comet#what-it-does"
_COMET_WHEN: Final = "the-comet#when-you-may-play-it"
_COMET_TIMING: Final = "the-comet#do-not-wait-too-long"
_SCORES: Final = "scoring#count-every-score"
_BONUSES: Final = "scoring#bonuses"

TOPICS: Final = {
    "pack": Topic("pack", "Which cards to remove", _PACK, "the-pack", tested=True),
    "first-card": Topic(
        "deal", "Who gets the first card", _DEAL, "cutting-for-the-deal", tested=True
    ),
    "hand-size": Topic("deal", "How many cards each player gets", _DEAL, "the-deal", tested=True),
    "first-lead": Topic("deal", "Who leads first", _LEAD, "the-deal", tested=True),
    "lead": Topic("following", "What you may lead", _LEAD, "leading"),
    "new-suit": Topic("following", "Leading a new suit", _LEAD, "new-suit", tested=True),
    "needed": Topic("following", "Playing the needed card", _NEEDED, "forced-play", tested=True),
    "holding-back": Topic("following", "When you cannot pass", _MUST_PLAY, "forced-play"),
    "suit": Topic("following", "Staying in one suit", _NEEDED, "sequences", tested=True),
    "rank": Topic("following", "Going up one card at a time", _NEEDED, "sequences", tested=True),
    "run": Topic("following", "Playing cards in a row", _IN_A_ROW, "keeping-the-turn", tested=True),
    "ace": Topic("following", "The Ace is the lowest card", _NEEDED, "card-order", tested=True),
    "wrap": Topic("following", "No Ace after a King", _KINGS, "card-order", tested=True),
    "gap": Topic("stops", "A stop at a removed card", _GAPS, "stops", tested=True),
    "gone": Topic("stops", "Seeing that there is a stop", _KINGS, "stops", tested=True),
    "not-yet": Topic("stops", "Waiting until everyone has passed", _GAPS, "stops"),
    "leader": Topic("stops", "Who leads after a stop", _GAPS, "stops", tested=True),
    "king": Topic("stops", "Who leads after a King", _KINGS, "kings"),
    "comet-held": Topic(
        "comet", "The Comet or the needed card", _COMET_WHEN, "playing-the-comet", tested=True
    ),
    "comet-lacking": Topic("comet", "The Comet or a pass", _COMET_WHEN, "the-comet"),
    "comet-lead": Topic(
        "comet", "Leading the Comet", _COMET_WHEN, "leading-the-comet", tested=True
    ),
    "after-comet": Topic(
        "comet", "What happens after the Comet", _COMET_DOES, "after-the-comet", tested=True
    ),
    "comet-as-king": Topic(
        "comet", "The Comet in place of a King", _COMET_DOES, "the-comet-as-a-king"
    ),
    "fair-play": Topic(
        "slips",
        "Seeing that nothing is wrong",
        _MISTAKES,
        advice="Say “That's wrong!” only when you can see that a player has broken a rule.",
        tested=True,
    ),
    "slip-suit": Topic("slips", "Seeing a card of the wrong suit", _MISTAKES, "sequences"),
    "slip-rank": Topic("slips", "Seeing a card that is too high", _MISTAKES, "sequences"),
    "slip-turn": Topic("slips", "Seeing a player who plays too early", _MISTAKES, "passing"),
    "slip-leader": Topic(
        "slips",
        "Seeing that the wrong player leads",
        _MISTAKES,
        advice="Each time that a player leads, check that it was that player's lead.",
    ),
    "slip-pass": Topic(
        "slips",
        "Seeing a pass in place of a lead",
        _MISTAKES,
        advice="A player who must lead cannot pass.",
    ),
    "slip-comet": Topic(
        "slips", "Seeing a Comet that is led too early", _MISTAKES, "leading-the-comet"
    ),
    "cards-left": Topic("settling", "Counting the cards left", _SCORES, "scoring", tested=True),
    "comet-played": Topic(
        "settling", "Scoring a Comet that was played", _BONUSES, "comet-pays", tested=True
    ),
    "comet-kept": Topic(
        "settling", "Scoring a Comet that was not played", _BONUSES, "comet-costs", tested=True
    ),
    "kings-played": Topic(
        "settling", "Scoring Kings that were played", _BONUSES, "king-pays", tested=True
    ),
    "kings-left": Topic(
        "settling", "Scoring Kings that were not played", _BONUSES, "scoring", tested=True
    ),
    "whole-score": Topic(
        "settling", "Adding up a score", _SCORES, "scoring comet-pays king-pays comet-costs"
    ),
    "best-lead": Topic(
        "good-play",
        "The best lead",
        _BEST_LEAD,
        advice="Lead a card that you could not play in any other way.",
    ),
    "comet-timing": Topic(
        "good-play",
        "When to play the Comet",
        _COMET_TIMING,
        advice="Before you play the Comet or keep it, work out who will lead next.",
    ),
    "comet-as-lead": Topic(
        "good-play",
        "When to lead the Comet",
        _COMET_TIMING,
        advice="Before you lead the Comet or keep it, work out who will lead next.",
    ),
}


def skill_of(topic: str) -> str:
    return TOPICS[topic].skill


def rule_in_words(topic: str, variant: Variant) -> str:
    """What a reader who gets this topic wrong needs to know, under the variant's house rules."""
    texts = [
        amounts(variant)[rule] if rule in AMOUNTS else rule_for(variant, rule).text
        for rule in TOPICS[topic].rules.split()
    ]
    return " ".join(texts) or TOPICS[topic].advice


@lru_cache
def topics_at(table: TableConfig) -> tuple[str, ...]:
    """The topics that can be asked about at this table."""
    return tuple(topic for topic in TOPICS if sizes_for(topic, table))


def skills_at(table: TableConfig) -> list[str]:
    return list(dict.fromkeys(map(skill_of, topics_at(table))))


def sizes_for(topic: str, table: TableConfig) -> list[int]:
    """The numbers of players with which a question on this topic may be dealt."""
    if skill_of(topic) == "good-play":
        solvable = not obstacle(table.variant, 2)
        return [2] if solvable and _can_happen(topic, table, 2) else []
    sizes = [players for players in table.sizes if _can_happen(topic, table, players)]
    if topic == "gap" and not sizes:  # Points for three has no gap, but the reader's next game may
        return [players for players in USUAL_SIZES if _can_happen(topic, table, players)]
    return sizes


def _can_happen(topic: str, table: TableConfig, players: int) -> bool:
    variant = table.variant
    match topic:
        case "pack":
            return not variant.own_pack
        case "new-suit":
            return variant.new_suit
        case "slip-turn":
            return players > 2
        case "slip-comet":
            return not variant.comet_may_lead
        case "comet-as-lead":
            return variant.comet_may_lead
        case "comet-as-king" if variant.comet_ends_sequence:
            return False
        case "kings-played" if not variant.king_bonus:
            return False
    return _pack_allows(topic, table, players)


def _pack_allows(topic: str, table: TableConfig, players: int) -> bool:
    """A pack of the players' own may lack the cards that a topic is about."""
    removed = table.removed(players)
    cards = {card for card in PACK if card not in removed and card is not COMET}
    ace_suits = {card.suit for card in cards if card.rank == ACE}
    queens = [card for card in cards if card.above in KINGS]
    kings = cards & KINGS
    if table.variant.lead_lowest:  # then a King is hardly ever played, except on its Queen
        kings &= {queen.above for queen in queens}
    match topic:
        case "ace":
            return bool(ace_suits)
        case "wrap":
            return any(king.suit in ace_suits for king in kings)
        case "gap":
            gaps = (card.above for card in cards if card.above and card.above in removed)
            return any(gap.above in cards for gap in gaps)
        case "king" | "kings-played":
            return bool(kings)
        case "kings-left":
            return bool(cards & KINGS)
        case "comet-as-king":
            return bool(queens)
    return True
