"""The rules in words. The reference page and every link to a rule come from here."""

from dataclasses import dataclass
from typing import Final, Literal

from comet.rules import CHIPS, POINTS, Variant


@dataclass(frozen=True, slots=True)
class Rule:
    title: str  # makes the id, which is a page address: never reword a released title
    basis: Literal["source", "ruling", "source and ruling", "house rule"]
    text: str
    reason: str = ""  # what we had to decide, and why
    replaces: str = ""  # for a house rule, the topic that it overrides

    @property
    def id(self) -> str:
        return self.title.lower().replace(" ", "-")


_BOTH = (
    Rule(
        "Players and seats",
        "source",
        "Two to eight people play, each for themselves. The turn goes clockwise, so the next "
        "player is the one on your left.",
    ),
    Rule(
        "Card order",
        "source",
        "The Ace is the lowest card and the King the highest. Nothing follows a King: a sequence "
        "never wraps round to the Ace.",
        "Points says this outright. In Chips it follows from the King ending a sequence.",
    ),
    Rule(
        "The deal",
        "source",
        "Deal out the whole pack. The player on the dealer's left leads first.",
    ),
    Rule(
        "Cutting for the deal",
        "ruling",
        "Cut to choose the first dealer, who deals one card at a time, starting on the left. In "
        "Chips the cards do not come out even, and the first seats get one more.",
        "This is the usual custom. Only Points mentions dealing one at a time.",
    ),
    Rule(
        "Hidden hands",
        "source and ruling",
        "Keep your hand to yourself. Play each card face up and name it. Everyone may know which "
        "cards have been played, and how many each player has left.",
        "Chips advises following the played cards. We made the size of each hand open too, since "
        "anyone could count it.",
    ),
    Rule(
        "Sequences",
        "source",
        "A sequence climbs one rank at a time and stays in one suit. The card that comes next is "
        "the needed card.",
    ),
    Rule(
        "Forced play",
        "source",
        "If it is your turn and you hold the needed card, you may not pass.",
    ),
    Rule(
        "Keeping the turn",
        "source and ruling",
        "After you play a card it is still your turn, so you play a run of cards in one go.",
        "Points says so. The steps in Chips hand the next card to the next player, yet its advice "
        "has you play several in a row, and we followed the advice.",
    ),
    Rule(
        "Passing",
        "source and ruling",
        "Without the needed card you pass. It costs nothing, and the turn moves left.",
        "Points says so. Chips forbids passing only to the holder of the card, so we let everyone "
        "else pass freely.",
    ),
    Rule(
        "Stops",
        "source and ruling",
        "When everyone has passed in a row, starting with whoever played last, the sequence stops "
        "and that player leads. The needed card was removed, or has been played already.",
        "We send the turn round even when all know that the card is gone, because that is the "
        "Comet holder's chance. Points expressly allows the Comet at a stop.",
    ),
    Rule(
        "Kings",
        "source and ruling",
        "A King ends the sequence at once, and its player leads. Nobody passes, and nobody can add "
        "the Comet.",
        "Chips gives the lead to the King's player. We do the same in Points, where the last "
        "player always leads. We bar the Comet in both: no card is needed, so it has nothing to "
        "replace.",
    ),
    Rule(
        "The Comet",
        "ruling",
        "The Comet is the 9♦. You play it only on your own turn, and you never have to, unless it "
        "is your only card and you must lead. It is never an ordinary nine, because the 8♦ is "
        "always out of the pack.",
        "Both sources allow it at any time. It replaces the needed card, so we do not take that "
        "to mean out of turn.",
    ),
    Rule(
        "Going out",
        "source and ruling",
        "The hand ends the moment someone plays their last card. If that card carries a bonus, it "
        "earns the bonus first.",
        "The bonus on a last card is our ruling: the sources pay it for playing the card, and the "
        "card was played.",
    ),
    Rule(
        "The next deal",
        "ruling",
        "After each hand the deal moves one seat to the left.",
        "Neither source says who deals next. This shares out the first lead.",
    ),
)

_CHIPS = (
    Rule("The pack in Chips", "source", "Take out all four 8s and the 9♠, which leaves 47 cards."),
    Rule("Leading in Chips", "source", "Lead any card that you like."),
    Rule(
        "Playing the Comet in Chips",
        "ruling",
        "You may play the Comet in place of the needed card, even if you hold that card. If you "
        "do hold it, you keep it.",
        "The source both forces the needed card and allows the Comet instead at any time. Playing "
        "the Comet is not passing, and the advice to save it supposes that you have a choice.",
    ),
    Rule(
        "Leading the Comet in Chips",
        "ruling",
        "You may lead the Comet. It still counts as the Comet, so the 10♦ does not follow it.",
        "The source lets you lead any card, and makes no exception for this one.",
    ),
    Rule(
        "After the Comet in Chips",
        "source and ruling",
        f"The Comet collects {CHIPS.comet_bonus} chips from each other player at once, and ends "
        "the sequence. The player on your left must lead.",
        "The source says that the next player may lead. We take that to be your left neighbour, "
        "and make it a duty, or play would stall.",
    ),
    Rule(
        "Scoring in Chips",
        "source",
        "Each other player pays whoever went out 1 chip for each card left. A King or the Comet "
        "costs the same as any card. Chips collected for the Comet stay where they are.",
    ),
    Rule(
        "The match in Chips",
        "ruling",
        "Your score is chips won less chips paid, so the scores add up to zero. Agree a number of "
        "hands: one deal each is usual. The highest total wins, and a tie is shared.",
        "The source describes only a single hand.",
    ),
)

_POINTS = (
    Rule(
        "The pack in Points",
        "source",
        "Take out the 8♦, then any 7s or 8s until the pack divides evenly: none for 3 players, one "
        "for 2 or 5, two for 7, and three for 4, 6 or 8.",
        "The source skips three players, but 51 cards make three hands of 17.",
    ),
    Rule(
        "Choosing the removed cards",
        "ruling",
        "Show everyone the removed cards. Unless you agree on others, take the 8♣, then the 8♥, "
        "then the 8♠.",
        "The source makes no secret of them, and those three 8s are enough for any table.",
    ),
    Rule(
        "Leading in Points",
        "source and ruling",
        "Lead your lowest card, whatever its suit. Between cards of the same rank, you choose.",
        "The choice is our ruling, since no suit ranks below another.",
    ),
    Rule(
        "Leading the Comet in Points",
        "ruling",
        "Leave the Comet aside when you look for your lowest card. You lead it only when it is "
        "your last card.",
        "The source lets you hold the Comet back, which you could not do if it had to be led.",
    ),
    Rule(
        "Playing the Comet in Points",
        "source",
        "You may play the Comet only when you lack the needed card, whether that card is in "
        f"another hand, removed or played. It earns {POINTS.comet_bonus} points.",
    ),
    Rule(
        "After the Comet in Points",
        "source and ruling",
        "The Comet stands for the needed card. The card above that one is needed next, and it is "
        "still your turn. Whoever holds the replaced card keeps it.",
        "Keeping the turn is our ruling, since a turn lasts as long as you can play.",
    ),
    Rule(
        "Bridging a gap",
        "ruling",
        "The Comet bridges one missing card, never two. After the 7♦ and the Comet, the 9♦ itself "
        "is needed, so the turn goes round and the sequence stops.",
        "The source goes on with the card after the removed one, and here that card is gone too.",
    ),
    Rule(
        "The Comet as a King",
        "ruling",
        "In place of a King, the Comet ends the sequence and you lead. It earns its own "
        f"{POINTS.comet_bonus} points, and nothing as a King.",
        "The real King has still not been played.",
    ),
    Rule(
        "The point for a King",
        "source and ruling",
        f"Playing a King earns {POINTS.king_bonus} point, whether or not you led it.",
        "A led King is our ruling: it is a sequence of one card that reached the King.",
    ),
    Rule(
        "Scoring in Points",
        "source",
        f"Going out earns {POINTS.out_bonus} point, plus 1 for each card in the other hands, plus "
        f"{POINTS.king_left_bonus} extra for each King among them.",
    ),
    Rule(
        "The unplayed Comet",
        "source",
        f"If the Comet was never played, everyone but its holder earns "
        f"{POINTS.comet_unplayed_bonus} point, the player who went out included. Nobody loses any.",
    ),
    Rule(
        "The match in Points",
        "source and ruling",
        f"The match ends after the hand in which anyone reaches the target, usually {POINTS.target}"
        ". The highest total wins, and a tie is shared.",
        "The source gives the target. It expects that several players may get there, so we finish "
        "the hand and share a tie.",
    ),
)

_HOUSE = (
    Rule(
        "Strict Comet",
        "house rule",
        "In Chips, the Comet may not replace a needed card that you hold. You may still lead it.",
        replaces="playing-the-comet",
    ),
    Rule(
        "Comet keeps lead",
        "house rule",
        "In Chips, whoever plays the Comet leads next.",
        replaces="after-the-comet",
    ),
    Rule(
        "Free lead",
        "house rule",
        "In Points, lead any card, as in Foster's Commit. The Comet is still led only as a last "
        "card.",
        replaces="leading",
    ),
    Rule(
        "Ten after Comet",
        "house rule",
        "In Points, the 10♦ is needed after the 7♦ and the Comet.",
        replaces="bridging-a-gap",
    ),
)

SECTIONS: Final = {
    "Both variants": _BOTH,
    "Chips": _CHIPS,
    "Points": _POINTS,
    "House rules": _HOUSE,
}
RULES: Final = {rule.id: rule for rules in SECTIONS.values() for rule in rules}


def rule_for(variant: Variant, topic: str) -> Rule:
    """The rule on a topic such as "leading": a house rule, else the variant's, else the common."""
    for name in variant.house_rules:
        if RULES[name].replaces == topic:
            return RULES[name]
    return RULES.get(f"{topic}-in-{variant.name}") or RULES[topic]
