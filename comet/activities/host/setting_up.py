"""The cards to remove and deal, the chips for each player, and how long the match will take."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from comet.activities.terms_form import length_words, named_lengths
from comet.engine.cards import labels
from comet.engine.scoring import Tally, settle, totals
from comet.engine.text.words import counted
from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS, VARIANTS
from comet.json_type import Json
from comet.records.terms import Terms
from comet.strategy.studies import advice, minutes_a_hand, results
from comet.views import blocks
from comet.views.forms import figure, figures, needing


def parts(terms: Terms) -> list[Json | None]:
    stack = chips_each(terms)
    chips = figure("Chips each", str(stack.chips)) if stack else None
    spare = figure("Spare cards", str(terms.spare)) if terms.spare else None
    time = "" if terms.variant.house_rules else _time(terms)  # the studies have no house rules
    notes = " ".join(filter(None, [stack and stack.why, time]))
    return [
        blocks.cards("Remove these cards", terms.removed),
        *needing(
            "lengths", figures("The set-up", figure("Cards each", terms.cards_each), spare, chips)
        ),
        blocks.text(_deal(terms)),
        *needing("lengths", blocks.text(notes, "quiet") if notes else None),
    ]


class Stack(NamedTuple):
    chips: int
    why: str  # for the reader: how sure it is that they are enough


def chips_each(terms: Terms) -> Stack | None:
    """The chips to give each player. None if scores are written down.

    The studies cover short matches with no house rules. For any other match there is no measured
    figure, so this gives the most that one player could have to pay.
    """
    if not terms.variant.paid_by_players:
        return None
    tip = advice(terms.variant.name, terms.players)
    if not terms.variant.house_rules and tip.chips and terms.goal <= (tip.hands or 0):
        return Stack(tip.chips, "That many chips are almost always enough.")
    most = _most_paid_in_a_hand(terms) * terms.goal
    why = f"Nobody can lose more than that many chips in {counted(terms.goal, 'hand')}."
    return Stack(ceil(most / 5) * 5, why)


def _most_paid_in_a_hand(terms: Terms) -> int:
    """Seat 0 plays no card. Seat 1 wins with every King, and either has the Comet or seat 0 has."""
    others = [0] * (terms.players - 2)
    worst = Tally(
        winner=1,
        cards_left=[max(terms.hand_sizes), 0, *others],
        kings_left=(),
        kings_played=[0, terms.kings, *others],
    )
    endings = replace(worst, comet_played_by=1), replace(worst, comet_kept_by=0)
    return max(-totals(settle(terms.variant, each), terms.players)[0] for each in endings)


def every_table() -> list[Json]:
    sheets = []
    for variant in VARIANTS.values():
        rows = []
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            terms = Terms.usual(variant, players)
            match = length_words(named_lengths(terms)["half-hour"])
            if chips := advice(variant, players).chips:
                match += f", {chips} chips each"
            rows.append([str(players), labels(terms.removed), terms.cards_each, match])
        head = ["Players", "Remove", "Cards each", "Half an hour"]
        sheets.append(blocks.sheet(variant.title, head, rows))
    return sheets


def _time(terms: Terms) -> str:
    """Empty if the studies did not simulate this target."""
    hands, lasts = float(terms.goal), ""
    if terms.length.target:
        found = results("match-length", terms.variant, terms.players, f"to {terms.goal}")
        if not found:
            return ""
        hands = found[0].mean
        lasts = f"{counted(round(hands), 'hand')} and "
    minutes = round(hands * minutes_a_hand(terms.variant, terms.players))
    return f"The match takes about {lasts}{minutes} minutes."


def _deal(terms: Terms) -> str:
    sizes = terms.hand_sizes
    most, whole = max(sizes), f"Deal all {sum(sizes)} cards"
    if terms.spare:
        return f"Deal {most} cards each. Leave the other {terms.spare} cards face down."
    if min(sizes) == most:
        return f"{whole}: {most} each."
    extra = sizes.count(most)
    who = "The player" if extra == 1 else f"The first {extra} players"
    rest = "the dealer" if extra == terms.players - 1 else "the others"
    gets = "gets" if extra == 1 else "get"
    rest += " gets" if extra == terms.players - 1 else " get"
    return f"{whole}. {who} on the dealer's left {gets} {most}, and {rest} {min(sizes)}."
