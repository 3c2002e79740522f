"""The rules in words. The reference page and every link to a rule come from here."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from comet.engine.text.wording import wording
from comet.engine.variants import CHIPS, MAX_REMOVED, POINTS, Variant


@dataclass(frozen=True, slots=True)
class Rule:
    id: str  # an anchor of the rules page, and a house rule's name: never change a released one
    title: str
    basis: Literal["source", "ruling", "source and ruling", "house rule"]
    text: str
    reason: str = ""  # what we had to decide, and why
    replaces: str = ""  # for a house rule, the topic that it overrides
    amends: str = ""  # and the ids of other rules that it changes in part

    @property
    def short_title(self) -> str:
        """Without the variant's name, for a table that already shows its variant."""
        return self.title.removesuffix(f" in {self.id.rpartition('-in-')[2].title()}")


# fmt: off
_BOTH = (
    Rule(
        "players-and-seats", "Players and seats", "source",
        "Two to eight people play, each for themselves. The turn goes clockwise, so the next "
        "player is the one on your left.",
    ),
    Rule(
        "card-order", "Card order", "source",
        "The Ace is the lowest card and the King the highest. Nothing follows a King: a sequence "
        "never wraps round to the Ace.",
        "The Points text says this. In Chips it follows from the King ending a sequence.",
    ),
    Rule(
        "the-deal", "The deal", "source",
        "Deal out the whole pack. The player on the dealer's left leads first.",
    ),
    Rule(
        "cutting-for-the-deal", "Cutting for the deal", "ruling",
        "Cut to choose the first dealer, who deals one card at a time, starting on the left. In "
        "Chips the cards do not come out even, and the first seats get one more.",
        "This is the usual custom. Only the Points text mentions dealing one at a time.",
    ),
    Rule(
        "hidden-hands", "Hidden hands", "source and ruling",
        "Keep your hand to yourself. Play each card face up. Everyone may know which cards have "
        "been played, and how many each player has left.",
        "The Chips text advises following the played cards. We made the size of each hand open "
        "too, since anyone could count it.",
    ),
    Rule(
        "sequences", "Sequences", "source",
        "A sequence climbs one rank at a time and stays in one suit. The card that comes next is "
        "the needed card.",
        "Some tables ignore suits. That is a different game, which we do not cover.",
    ),
    Rule(
        "forced-play", "Forced play", "source",
        "If it is your turn and you hold the needed card, you may not pass.",
    ),
    Rule(
        "keeping-the-turn", "Keeping the turn", "source and ruling",
        "After you play a card it is still your turn, so you play a run of cards in one go.",
        "The Points text says so. The Chips text hands the next card to the next player, yet its "
        "advice has you play several in a row, and we followed the advice.",
    ),
    Rule(
        "passing", "Passing", "source and ruling",
        "Without the needed card you pass. It costs nothing, and the turn moves left.",
        "The Points text says so. The Chips text forbids passing only to the holder of the card, "
        "so we let everyone else pass freely.",
    ),
    Rule(
        "calling-aloud", "Calling aloud", "source and ruling",
        "Call each card aloud as you play it, such as “Four of hearts”. When you pass, say “Pass”.",
        "Both texts have you name your cards. Only the Points text has you speak when you cannot "
        "play. We ask it in Chips too, since that is how a table hears a stop.",
    ),
    Rule(
        "stops", "Stops", "source and ruling",
        "Sometimes nobody has the needed card, because it is out of the pack or went down "
        "earlier. Each player passes once, beginning with whoever played last. That is a stop, "
        "and the same player starts a new sequence.",
        "Even when the whole table knows that the card is gone, we let everyone speak, so that "
        "the Comet can be played. The Points text allows it at a stop.",
    ),
    Rule(
        "kings", "Kings", "source and ruling",
        "A King ends the sequence at once, and its player leads. Nobody passes, and nobody can add "
        "the Comet.",
        "The Chips text gives the King's player the lead. The Points text always lets the last "
        "player lead, so we treat it alike. We bar the Comet in both, because it stands in for a "
        "needed card and a King calls for none.",
    ),
    Rule(
        "the-comet", "The Comet", "ruling",
        "The 9♦ is the Comet. Wait for your turn to play it. You may always hold it back, "
        "except when you have the lead and nothing else in your hand. With the 8♦ out of every "
        "pack, it can never follow on as a plain nine.",
        "Both sources allow it at any time. It replaces the needed card, so we do not take that "
        "to mean out of turn.",
    ),
    Rule(
        "going-out", "Going out", "source and ruling",
        "Play your last card and you have gone out: the hand is over at once. Any bonus for "
        "that card is still paid.",
        "The bonus on a last card is our ruling: the sources pay it for playing the card, and the "
        "card was played.",
    ),
    Rule(
        "the-next-deal", "The next deal", "ruling",
        "After each hand the deal moves one seat to the left.",
        "Neither source says who deals next. This shares out the first lead.",
    ),
)

_CHIPS = (
    Rule(
        "the-pack-in-chips", "The pack in Chips", "source",
        "Take out all four 8s and the 9♠, which leaves 47 cards.",
    ),
    Rule(
        "leading-in-chips", "Leading in Chips", "source",
        "Lead any card that you like.",
    ),
    Rule(
        "playing-the-comet-in-chips", "Playing the Comet in Chips", "ruling",
        "Whenever a card is needed on your turn, the Comet can go down instead. That is so even "
        "when the needed card is in your own hand, where it then stays.",
        "The source both forces the needed card and allows the Comet instead at any time. Playing "
        "the Comet is not passing, and the advice to save it supposes that you have a choice.",
    ),
    Rule(
        "leading-the-comet-in-chips", "Leading the Comet in Chips", "ruling",
        "You may lead the Comet. It still counts as the Comet, so the 10♦ does not follow it.",
        "The source lets you lead any card, and makes no exception for this one.",
    ),
    Rule(
        "after-the-comet-in-chips", "After the Comet in Chips", "source and ruling",
        f"Everyone else pays you {CHIPS.comet_bonus} chips straight away, and the sequence is "
        "finished. Your left-hand neighbour has to start the next one.",
        "The source says that the next player may lead. We take that to be your left neighbour, "
        "and make it a duty, or play would stall.",
    ),
    Rule(
        "scoring-in-chips", "Scoring in Chips", "source",
        "Each other player pays whoever went out 1 chip for each card left. A King or the Comet "
        "costs the same as any card. Chips collected for the Comet stay where they are.",
    ),
    Rule(
        "the-match-in-chips", "The match in Chips", "ruling",
        "Your score is chips won less chips paid, so the scores add up to zero. Agree a number "
        "of hands: one deal each is usual. Most chips wins, and players who finish level share "
        "the win.",
        "The source describes only a single hand.",
    ),
)

_POINTS = (
    Rule(
        "the-pack-in-points", "The pack in Points", "source",
        "The 8♦ always comes out. To make the hands equal, take out more cards, chosen from the "
        "7s and 8s: none for 3 players, one for 2 or 5, two for 7, and three for 4, 6 or 8.",
        "The source skips three players, but 51 cards make three hands of 17.",
    ),
    Rule(
        "choosing-the-removed-cards", "Choosing the removed cards", "ruling",
        "Show everyone the removed cards. Unless you agree on others, take the 8♣, then the 8♥, "
        "then the 8♠.",
        "The source makes no secret of them, and those three 8s are enough for any table.",
    ),
    Rule(
        "leading-in-points", "Leading in Points", "source and ruling",
        "Lead your lowest card, whatever its suit. Between cards of the same rank, you choose.",
        "The choice is our ruling, since no suit ranks below another.",
    ),
    Rule(
        "leading-the-comet-in-points", "Leading the Comet in Points", "ruling",
        "The Comet is never your lowest card, whatever else you hold. You cannot lead it until "
        "it is the only card that you have left.",
        "The source lets you hold the Comet back, which you could not do if it had to be led.",
    ),
    Rule(
        "playing-the-comet-in-points", "Playing the Comet in Points", "source",
        "If you hold the needed card, you must play that. If you do not, the Comet can take its "
        f"place, no matter where the real card is. It earns {POINTS.comet_bonus} points.",
    ),
    Rule(
        "after-the-comet-in-points", "After the Comet in Points", "source and ruling",
        "Carry on as if the Comet were the card that it replaced: the sequence climbs from "
        "there, and it is still your turn. The real card, if someone has it, stays in their "
        "hand.",
        "Keeping the turn is our ruling, since a turn lasts as long as you can play.",
    ),
    Rule(
        "bridging-a-gap", "Bridging a gap", "ruling",
        "The Comet fills a gap of one card, and no more. Played on the 7♦ it counts as the 8♦, "
        "which calls for the 9♦: the Comet itself. Nobody can follow, so there is a stop.",
        "The source resumes just above the missing card. When that one is missing as well, "
        "there is nothing to resume with.",
    ),
    Rule(
        "the-comet-as-a-king", "The Comet as a King", "ruling",
        "In place of a King, the Comet ends the sequence and you lead. It earns its own "
        f"{POINTS.comet_bonus} points, and nothing as a King.",
        "The real King has still not been played.",
    ),
    Rule(
        "the-point-for-a-king", "The point for a King", "source and ruling",
        f"Playing a King earns {POINTS.king_bonus} point, whether or not you led it.",
        "A led King is our ruling: it is a sequence of one card that reached the King.",
    ),
    Rule(
        "scoring-in-points", "Scoring in Points", "source",
        f"Going out earns {POINTS.out_bonus} point, plus 1 for each card in the other hands, plus "
        f"{POINTS.king_left_bonus} extra for each King among them.",
    ),
    Rule(
        "the-unplayed-comet", "The unplayed Comet", "source",
        f"If the Comet was never played, everyone but its holder earns "
        f"{POINTS.comet_unplayed_bonus} point, the player who went out included. Nobody loses any.",
    ),
    Rule(
        "the-match-in-points", "The match in Points", "source and ruling",
        f"Play to a target, usually {POINTS.target}. Once someone gets there, finish that hand "
        "and stop. Most points wins, and players who finish level share the win.",
        "The source gives the target. It expects that several players may get there, so we finish "
        "the hand and share a tie.",
    ),
)

_HOUSE = (
    Rule(
        "strict-comet", "Strict Comet", "house rule",
        "If you hold the needed card you must play it, and not the Comet. You may "
        "still lead the Comet.",
        replaces="playing-the-comet",
    ),
    Rule(
        "comet-keeps-lead", "Comet keeps lead", "house rule",
        "Whoever plays the Comet leads next.",
        replaces="after-the-comet",
    ),
    Rule(
        "lowest-lead", "Lowest lead", "house rule",
        "Lead your lowest card, as in Points. You may still lead the Comet instead.",
        replaces="leading",
    ),
    Rule(
        "free-lead", "Free lead", "house rule",
        "You need not lead your lowest card: any will do, except the Comet while you "
        "hold another.",
        "The American game Commit is played this way.",
        replaces="leading",
    ),
    Rule(
        "ten-after-comet", "Ten after Comet", "house rule",
        "The 10♦ is needed after the 7♦ and the Comet.",
        replaces="bridging-a-gap",
    ),
    Rule(
        "new-suit", "New suit", "house rule",
        "Do not lead the suit of the previous lead, unless you have no other suit.",
        "It makes no difference who led that suit, or how the sequence ended. The Comet has no "
        "suit: holding it is not having another suit, you may lead it whenever you otherwise "
        "could, and the lead after that one is free. Played within a sequence, it lifts nothing. "
        "Where you must lead your lowest card, take the lowest of those that this rule allows.",
        amends="leading-in-chips leading-in-points",
    ),
    Rule(
        "spare-hand", "Spare hand", "house rule",
        "Deal as if to one more player. That hand and any odd cards stay face down until the hand "
        "is over, and are hidden stops.",
        "Everyone gets the same number of cards, so Points needs only the 8♦ taken out. Spare "
        "cards count for nothing in the score, and a Comet among them is nobody's unplayed Comet.",
        replaces="the-deal",
        amends="cutting-for-the-deal stops the-pack-in-points the-unplayed-comet",
    ),
    Rule(
        "own-pack", "Own pack", "house rule",
        f"Take out up to {MAX_REMOVED} cards of your own choice, and show them to all: always the "
        "8♦, and never the Comet.",
        "This replaces every other rule on what comes out. Without a spare hand, the first seats "
        "get any extra cards.",
        replaces="the-pack",
        amends="cutting-for-the-deal choosing-the-removed-cards",
    ),
    Rule(
        "comet-pays", "Comet pays", "house rule",
        "Agree what playing the Comet earns.",
        f"It is usually {CHIPS.comet_bonus}. In Chips, each other player pays it.",
        amends="after-the-comet-in-chips playing-the-comet-in-points the-comet-as-a-king",
    ),
    Rule(
        "king-pays", "King pays", "house rule",
        "Agree what playing a King earns.",
        f"It is usually {POINTS.king_bonus} in Points and nothing in Chips, where each other "
        "player would pay it. The Comet never earns as a King, and unplayed Kings count as before.",
        replaces="the-point-for-a-king",
    ),
    Rule(
        "comet-costs", "Comet costs", "house rule",
        "Agree what it costs to be left holding the Comet.",
        "In Chips its holder pays that to each other player, on top of the cards: usually nothing. "
        f"In Points everyone else earns it: usually {POINTS.comet_unplayed_bonus}.",
        replaces="the-unplayed-comet",
        amends="scoring-in-chips",
    ),
)
# fmt: on

SECTIONS: Final = {
    "Both variants": _BOTH,
    "Chips": _CHIPS,
    "Points": _POINTS,
    "House rules": _HOUSE,
}
RULES: Final = {rule.id: rule for rules in SECTIONS.values() for rule in rules}


def rule_for(variant: Variant, topic: str) -> Rule:
    """The rule on a topic such as "leading": a house rule, else the variant's, else the common.

    Under house rules its text is what holds at that table.
    """
    house = (RULES[name] for name in variant.agreed if RULES[name].replaces == topic)
    rule = next(house, None) or RULES.get(f"{topic}-in-{variant.name}") or RULES[topic]
    text = wording(variant).get(topic) if variant.house_rules else None
    return replace(rule, text=text) if text else rule
