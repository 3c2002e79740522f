"""The few special words of the game. A reader can tap one for its meaning: see docs/words.md."""

import re
from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True)
class Term:
    name: str
    pattern: str  # a regular expression for its forms, which JavaScript must read in the same way
    lesson: str  # the page that explains it. No earlier lesson may use it
    meaning: str

    def find_in(self, text: str) -> re.Match[str] | None:
        return re.search(rf"\b(?:{self.pattern})\b", text, re.IGNORECASE)


TERMS: Final = (
    Term("The Comet", "comet", "setup", "The 9♦. You may play it in place of another card."),
    Term("Pack", "pack", "setup", "All the cards that you play with."),
    Term(
        "Removed cards",
        "removed cards?",
        "setup",
        "The cards that you take from the pack before you deal. Nobody has them.",
    ),
    Term("Hand", "hands?", "setup", "One deal, played until a player has no cards left."),
    Term(
        "Lead",
        "leads?|led|leading",
        "setup",
        "To play the first card, at the start of a hand or when the players start again.",
    ),
    Term("Sequence", "sequences?", "forced-play", "Cards of one suit that go up one at a time."),
    Term(
        "Needed card",
        "needed cards?",
        "forced-play",
        "The card that must come next. It has the same suit as the last card, and is one higher.",
    ),
    Term(
        "Pass",
        "pass|passes|passed",
        "forced-play",
        "To say “Pass” and play no card, because you do not have the needed card.",
    ),
    Term(
        "Stop",
        "stops?",
        "stops",
        "Nobody plays the needed card, so the sequence ends. The player who played last leads.",
    ),
    Term("Match", "match", "scoring", "Several hands. You add up your scores from all of them."),
)
