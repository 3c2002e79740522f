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
        "Comet is for two to eight players, with no teams. You take turns clockwise, so the "
        "next player is the one on your left.",
    ),
    Rule(
        "card-order", "Card order", "source",
        "The Ace is the lowest card, and the King is the highest. Nothing comes after a King, "
        "not even an Ace.",
        "The Points text says this. The Chips text says that a King ends a sequence, which "
        "means the same.",
    ),
    Rule(
        "the-deal", "The deal", "source",
        "Deal all the cards. The player on the dealer's left leads first.",
    ),
    Rule(
        "cutting-for-the-deal", "Cutting for the deal", "ruling",
        "Cut the pack to choose the first dealer. The dealer deals one card at a time, and "
        "starts with the player on the left. If the cards cannot be shared equally, the first "
        "players get one more.",
        "This is how most card games are dealt. Only the Points text says to deal one card at a "
        "time.",
    ),
    Rule(
        "hidden-hands", "Hidden cards", "source and ruling",
        "Do not show your cards to the other players. Play each card face up. Everyone may know "
        "which cards have been played, and how many cards each player has left.",
        "The Chips text tells you to remember the played cards. We also let you know how many "
        "cards each player has, because anyone could count them.",
    ),
    Rule(
        "sequences", "Sequences", "source",
        "A sequence goes up one card at a time, and all its cards have the same suit. The card "
        "that comes next is the needed card.",
        "Some people play without looking at suits. That is a different game, and this book "
        "does not teach it.",
    ),
    Rule(
        "forced-play", "Forced play", "source",
        "If it is your turn and you have the needed card, you cannot pass.",
    ),
    Rule(
        "keeping-the-turn", "Keeping the turn", "source and ruling",
        "After you play a card, it is still your turn. If you have the next card too, you play "
        "it.",
        "The Points text says so. In the Chips text, the next player plays the next card, but "
        "its advice tells you to play several cards in a row. We followed the advice.",
    ),
    Rule(
        "passing", "Passing", "source and ruling",
        "If you do not have the needed card, you pass. You pay nothing. Then it is the turn of "
        "the player on your left.",
        "The Points text says so. The Chips text says only that the player with the needed card "
        "cannot pass. So we let everyone else pass.",
    ),
    Rule(
        "calling-aloud", "Calling aloud", "source and ruling",
        "When you play a card, say its name aloud, such as “Four of hearts”. When you pass, say "
        "“Pass”.",
        "Both texts tell you to name your cards. Only the Points text tells you to speak when "
        "you cannot play. We do the same in Chips, so that everyone can hear when there is a "
        "stop.",
    ),
    Rule(
        "stops", "Stops", "source and ruling",
        "If the needed card was removed or played before, every player passes once. This is "
        "called a stop. The player who played last then leads.",
        "Everyone passes even when you all know that nobody has the card. This gives each "
        "player a chance to play the Comet, which the Points text allows at a stop.",
    ),
    Rule(
        "kings", "Kings", "source and ruling",
        "A King ends the sequence at once, and the player of the King leads. Nobody passes, and "
        "nobody can add the Comet.",
        "The Chips text says that the player of the King leads. In the Points text, the last "
        "player always leads. Nobody can add the Comet, because the Comet replaces a needed "
        "card, and no card is needed after a King.",
    ),
    Rule(
        "the-comet", "The Comet", "ruling",
        "The 9♦ is the Comet. You can play it only on your own turn. You may always keep it for "
        "later, unless you must lead and it is your last card. It is never a normal 9, because "
        "the 8♦ is always removed.",
        "Both texts allow the Comet “at any time”. We think that this means on your turn, "
        "because the Comet replaces the needed card.",
    ),
    Rule(
        "going-out", "Winning the hand", "source and ruling",
        "When you play your last card, you win, and the hand ends at once. If you get anything "
        "for playing that card, you still get it.",
        "The second sentence is our ruling. The texts pay you for playing the card, and you did "
        "play it.",
    ),
    Rule(
        "the-next-deal", "The next deal", "ruling",
        "After each hand, the player on the dealer's left becomes the dealer.",
        "Neither text says who deals next. This way, each player gets to lead first.",
    ),
)

_CHIPS = (
    Rule(
        "the-pack-in-chips", "The pack in Chips", "source",
        "Remove the four 8s and the 9♠. The pack then has 47 cards.",
    ),
    Rule(
        "leading-in-chips", "Leading in Chips", "source",
        "You may lead any card.",
    ),
    Rule(
        "playing-the-comet-in-chips", "Playing the Comet in Chips", "ruling",
        "On your turn, you may play the Comet in place of the needed card. You may do this even "
        "if you have the needed card. You then keep that card.",
        "The text says that you must play the needed card, but also that you may play the Comet "
        "instead at any time. Its advice to save the Comet only makes sense if you have a "
        "choice.",
    ),
    Rule(
        "leading-the-comet-in-chips", "Leading the Comet in Chips", "ruling",
        "You may lead the Comet. It is still the Comet, so the 10♦ does not come after it.",
        "The text lets you lead any card, and makes no exception for the Comet.",
    ),
    Rule(
        "after-the-comet-in-chips", "After the Comet in Chips", "source and ruling",
        f"When you play the Comet, the other players each pay you {CHIPS.comet_bonus} chips "
        "at once. The sequence ends, and the player on your left must lead.",
        "The text says that the next player may lead. We say that the player on your left must "
        "lead, because otherwise the game could not go on.",
    ),
    Rule(
        "scoring-in-chips", "Scoring in Chips", "source",
        "The other players each pay the winner 1 chip for each card that they have left. A King or "
        "the Comet costs 1 chip, like any other card. Nobody gives back the chips that they got "
        "for the Comet.",
    ),
    Rule(
        "the-match-in-chips", "The match in Chips", "ruling",
        "Agree how many hands you will play. Usually each player deals once. Your score is the "
        "chips that you won, minus the chips that you paid. The highest score wins the match. "
        "Players with the same score win together.",
        "The text describes only one hand.",
    ),
)

_POINTS = (
    Rule(
        "the-pack-in-points", "The pack in Points", "source",
        "Always remove the 8♦. Then remove more 8s or 7s, so that everyone gets the same number "
        "of cards. Remove no more for 3 players, one more for 2 or 5, two more for 7, and "
        "three more for 4, 6 or 8.",
        "The text does not mention three players, but they can share 51 cards equally.",
    ),
    Rule(
        "choosing-the-removed-cards", "Choosing the removed cards", "ruling",
        "Show everyone the removed cards. After the 8♦, remove the 8♣ first, then the 8♥, and "
        "then the 8♠. You may agree on other 8s or 7s.",
        "The text does not hide the removed cards, and these three 8s are enough for any number "
        "of players.",
    ),
    Rule(
        "leading-in-points", "Leading in Points", "source and ruling",
        "You must lead your lowest card, in any suit. If you have two equally low cards, you "
        "may choose.",
        "The choice is our ruling, because no suit is lower than another.",
    ),
    Rule(
        "leading-the-comet-in-points", "Leading the Comet in Points", "ruling",
        "You may lead the Comet only if it is your last card. When you look for your lowest "
        "card, do not count the Comet.",
        "The text lets you keep the Comet for later. You could not keep it if you had to lead "
        "it.",
    ),
    Rule(
        "playing-the-comet-in-points", "Playing the Comet in Points", "source",
        "If you have the needed card, you must play it, and not the Comet. If you do not have "
        f"it, you may play the Comet in its place, and you get {POINTS.comet_bonus} points.",
    ),
    Rule(
        "after-the-comet-in-points", "After the Comet in Points", "source and ruling",
        "The Comet counts as the card that it replaced. The sequence goes on from that card, "
        "and it is still your turn. A player who has the real card keeps it.",
        "It is our ruling that you keep the turn, because a turn lasts for as long as you can "
        "play.",
    ),
    Rule(
        "bridging-a-gap", "One missing card only", "ruling",
        "The Comet replaces one card, never two. After the 7♦, the Comet counts as the 8♦, so "
        "the 9♦ is needed. But the 9♦ is the Comet, so there is a stop.",
        "The text goes on with the card after the missing one. Here that card is missing too.",
    ),
    Rule(
        "the-comet-as-a-king", "The Comet as a King", "ruling",
        "If you play the Comet in place of a King, the sequence ends and you lead. You get "
        f"{POINTS.comet_bonus} points for the Comet, and nothing for the King.",
        "The real King has not been played.",
    ),
    Rule(
        "the-point-for-a-king", "The point for a King", "source and ruling",
        f"You get {POINTS.king_bonus} point each time that you play a King, even if you lead it.",
        "The point for leading a King is our ruling. Such a sequence has only one card, but it "
        "does end with a King.",
    ),
    Rule(
        "scoring-in-points", "Scoring in Points", "source",
        f"The winner gets {POINTS.out_bonus} point for winning, and 1 point for each card that "
        f"the others have left. The winner also gets {POINTS.king_left_bonus} more for each King "
        "among those cards.",
    ),
    Rule(
        "the-unplayed-comet", "The unplayed Comet", "source",
        "If a player still has the Comet at the end, all the other players get "
        f"{POINTS.comet_unplayed_bonus} point. The winner gets it too. Nobody loses points.",
    ),
    Rule(
        "the-match-in-points", "The match in Points", "source and ruling",
        f"Play until somebody has {POINTS.target} points, or another number that you agree on. "
        "Finish that hand. The highest score wins the match. Players with the same score win "
        "together.",
        "The text gives the number. It expects that several players may reach it, so we finish "
        "the hand, and we let players win together.",
    ),
)

_HOUSE = (
    Rule(
        "strict-comet", "Strict Comet", "house rule",
        "If you have the needed card, you must play it, and not the Comet. You may still lead "
        "the Comet.",
        replaces="playing-the-comet",
    ),
    Rule(
        "comet-keeps-lead", "Comet keeps lead", "house rule",
        "The player who plays the Comet leads next.",
        replaces="after-the-comet",
    ),
    Rule(
        "lowest-lead", "Lowest lead", "house rule",
        "You must lead your lowest card, as in Points. You may still lead the Comet instead.",
        replaces="leading",
    ),
    Rule(
        "free-lead", "Free lead", "house rule",
        "You may lead any card, not only your lowest. You may still lead the Comet only if it "
        "is your last card.",
        "The American game Commit is played this way.",
        replaces="leading",
    ),
    Rule(
        "ten-after-comet", "Ten after Comet", "house rule",
        "After the 7♦ and the Comet, the 10♦ is needed.",
        replaces="bridging-a-gap",
    ),
    Rule(
        "new-suit", "New suit", "house rule",
        "Do not lead the same suit as the last lead, unless you have no other suit.",
        "It does not matter who made the last lead, or how that sequence ended. The Comet has "
        "no suit, so it does not count as another suit among your cards. This rule never stops "
        "you from leading the Comet, and the next player to lead may then choose any suit. A "
        "Comet inside a sequence changes nothing. If you must lead your lowest card, lead the "
        "lowest card that this rule allows.",
        amends="leading-in-chips leading-in-points",
    ),
    Rule(
        "spare-hand", "Spare cards", "house rule",
        "Deal as if there were one more player. Those cards, and any that are left over, are "
        "the spare cards. Nobody sees them until the hand is over, so they cause stops that "
        "nobody expects.",
        "Everyone gets the same number of cards, so in Points you remove only the 8♦. Spare "
        "cards do not count in the score. If the Comet is a spare card, nobody gets anything "
        "for it.",
        replaces="the-deal",
        amends="cutting-for-the-deal stops the-pack-in-points the-unplayed-comet",
    ),
    Rule(
        "own-pack", "Own pack", "house rule",
        f"Choose up to {MAX_REMOVED} cards to remove, and show them to everyone. Always remove "
        "the 8♦, and never remove the Comet.",
        "This replaces every other rule about the removed cards. If you have no spare cards and "
        "the pack cannot be shared equally, the first players get one more.",
        replaces="the-pack",
        amends="cutting-for-the-deal choosing-the-removed-cards",
    ),
    Rule(
        "comet-pays", "Comet pays", "house rule",
        "Agree how much a player gets for playing the Comet.",
        f"It is usually {CHIPS.comet_bonus}. In Chips, the other players each pay this amount.",
        amends="after-the-comet-in-chips playing-the-comet-in-points the-comet-as-a-king",
    ),
    Rule(
        "king-pays", "King pays", "house rule",
        "Agree how much a player gets for playing a King.",
        f"It is usually {POINTS.king_bonus} in Points, and nothing in Chips. In Chips, each "
        "other player pays this amount. You never get it for the Comet. Kings that are left at "
        "the end count as usual.",
        replaces="the-point-for-a-king",
    ),
    Rule(
        "comet-costs", "Comet costs", "house rule",
        "Agree what happens to a player who still has the Comet at the end.",
        "In Chips, that player pays this amount to each of the others, and also pays for their "
        "cards. It is usually nothing. In Points, all the others get this amount. It is "
        f"usually {POINTS.comet_unplayed_bonus}.",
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
