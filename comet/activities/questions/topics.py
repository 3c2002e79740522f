"""What there is to know: eight skills, each made of topics. A topic is one rule to get wrong.

Readers' storage holds these ids, so never change one.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from comet.activities.questions.table_config import USUAL_SIZES, Setting
from comet.engine.cards import ACE, COMET, KINGS, PACK
from comet.strategy.solver import obstacle


@dataclass(frozen=True)
class Skill:
    title: str
    can: str  # what follows "You can"


@dataclass(frozen=True)
class Topic:
    skill: str
    title: str
    taught: str  # the section of a lesson
    tested: bool = False  # whether a test must reach it


SKILLS: Final = {
    "pack": Skill("The pack", "make the pack"),
    "deal": Skill("The deal", "deal, and say who starts"),
    "following": Skill("Following", "lead and follow"),
    "stops": Skill("Stops", "call a stop, and say who leads"),
    "comet": Skill("The Comet", "rule on the Comet"),
    "slips": Skill("Slips", "tell a slip from fair play"),
    "settling": Skill("Settling", "settle the table"),
    "good-play": Skill("Good play", "find the best move"),
}

_NEEDED, _STOPS = "forced-play#the-needed-card", "stops#kings-and-played-cards"
_LEAD, _COMET = "setup#the-first-lead", "the-comet#when-you-may-play-it"
_SLIPS, _BONUSES = "forced-play#catch-a-slip", "scoring#bonuses"

TOPICS: Final = {
    "pack": Topic("pack", "Which cards come out", "setup#the-removed-cards", True),
    "first-card": Topic("deal", "Who gets the first card", "setup#the-deal", True),
    "hand-size": Topic("deal", "How many cards each", "setup#the-deal", True),
    "first-lead": Topic("deal", "Who leads first", _LEAD, True),
    "lead": Topic("following", "What you may lead", _LEAD),
    "new-suit": Topic("following", "Leading a new suit", _LEAD, True),
    "needed": Topic("following", "Playing the needed card", _NEEDED, True),
    "holding-back": Topic("following", "No holding back", "forced-play#no-holding-back"),
    "suit": Topic("following", "Staying in one suit", _NEEDED, True),
    "rank": Topic("following", "One rank at a time", _NEEDED, True),
    "run": Topic("following", "Keeping the turn", "forced-play#runs", True),
    "ace": Topic("following", "The Ace is low", _NEEDED, True),
    "wrap": Topic("following", "No Ace after a King", _STOPS, True),
    "gap": Topic("stops", "A gap in the suit", "stops#gaps", True),
    "gone": Topic("stops", "A needed card that is gone", _STOPS, True),
    "not-yet": Topic("stops", "Waiting for every pass", "stops#gaps"),
    "leader": Topic("stops", "Who leads after a stop", "stops#gaps", True),
    "king": Topic("stops", "Who leads after a King", _STOPS),
    "comet-held": Topic("comet", "The Comet or the needed card", _COMET, True),
    "comet-lacking": Topic("comet", "The Comet or a pass", _COMET),
    "comet-lead": Topic("comet", "Leading the Comet", _COMET, True),
    "after-comet": Topic("comet", "What follows the Comet", "the-comet#what-it-does", True),
    "fair-play": Topic("slips", "Letting fair play stand", _SLIPS, True),
    "slip-suit": Topic("slips", "Catching a wrong suit", _SLIPS),
    "slip-rank": Topic("slips", "Catching a skipped rank", _SLIPS),
    "slip-turn": Topic("slips", "Catching a card out of turn", _SLIPS),
    "slip-leader": Topic("slips", "Catching the wrong leader", _SLIPS),
    "slip-pass": Topic("slips", "Catching a pass on a lead", _SLIPS),
    "slip-comet": Topic("slips", "Catching a Comet led early", _SLIPS),
    "cards-left": Topic("settling", "Counting the cards left", "scoring#settle-the-table", True),
    "comet-played": Topic("settling", "Scoring a played Comet", _BONUSES, True),
    "comet-kept": Topic("settling", "Scoring an unplayed Comet", _BONUSES, True),
    "kings-played": Topic("settling", "Scoring played Kings", _BONUSES, True),
    "kings-left": Topic("settling", "Scoring unplayed Kings", _BONUSES, True),
    "best-lead": Topic("good-play", "The best lead", "stops#cards-that-only-a-lead-can-shed"),
    "comet-timing": Topic("good-play", "When to play the Comet", "the-comet#do-not-wait-too-long"),
}

# The topic behind each kind of mistake that the drills know.
OF_MISTAKE: Final = {
    "wrong-pack": "pack",
    "wrong-first-leader": "first-lead",
    "wrong-suit": "suit",
    "skipping-a-rank": "rank",
    "ace-high": "ace",
    "missing-needed-card": "needed",
    "passing-a-lead": "lead",
    "not-lowest": "lead",
    "same-suit": "new-suit",
    "wrapping": "wrap",
    "waiting-for-gone-card": "gap",
    "wrong-leader": "leader",
    "leading-the-comet": "comet-lead",
    "comet-over-held": "comet-held",
    "leader-after-comet": "after-comet",
    "forgetting-bonuses": "comet-played",
    "undercounting": "cards-left",
    "overcounting": "cards-left",
    "wasting-comet": "comet-timing",
    "hoarding-comet": "comet-timing",
    "poor-lead": "best-lead",
}


def skill_of(topic: str) -> str:
    return TOPICS[topic].skill


@lru_cache
def topics_at(setting: Setting) -> tuple[str, ...]:
    """Those that can come up there."""
    return tuple(topic for topic in TOPICS if sizes_for(topic, setting))


def skills_at(setting: Setting) -> list[str]:
    return list(dict.fromkeys(map(skill_of, topics_at(setting))))


def sizes_for(topic: str, setting: Setting) -> list[int]:
    if skill_of(topic) == "good-play":
        return [] if obstacle(setting.variant, 2) else [2]
    sizes = [players for players in setting.sizes if _arises(topic, setting, players)]
    if topic == "gap" and not sizes:  # three in Points have no gap, but the next table will
        return [players for players in USUAL_SIZES if _arises(topic, setting, players)]
    return sizes


def _arises(topic: str, setting: Setting, players: int) -> bool:
    variant = setting.variant
    match topic:
        case "pack":
            return not variant.own_pack
        case "new-suit":
            return variant.new_suit
        case "slip-turn":
            return players > 2
        case "slip-comet":
            return not variant.comet_may_lead
        case "king" | "kings-played" | "kings-left" | "ace" | "wrap" | "gap":
            return _has_the_cards(topic, setting, players)
    return True


def _has_the_cards(topic: str, setting: Setting, players: int) -> bool:
    removed = setting.removed(players)
    plain = {card for card in PACK if card not in removed and card is not COMET}
    aces = {card.suit for card in plain if card.rank == ACE}
    kings = {card.suit for card in plain & KINGS}
    match topic:
        case "ace":
            return bool(aces)
        case "wrap":
            return bool(aces & kings)
        case "gap":
            gaps = (card.above for card in plain if card.above and card.above in removed)
            return any(gap.above in plain for gap in gaps)
    return bool(kings)
