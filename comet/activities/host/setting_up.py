"""What to take out of the pack, deal and hand out, and how long the match will take."""

from comet.activities.terms_form import length_words, named_lengths
from comet.engine.cards import labels
from comet.engine.text.words import counted
from comet.engine.variants import MAX_PLAYERS, MIN_PLAYERS, VARIANTS
from comet.json_type import Json
from comet.records.terms import Terms
from comet.strategy.studies import PACE, advice, minutes_a_hand, results
from comet.views import blocks
from comet.views.forms import figure, figures, needing


def parts(terms: Terms) -> list[Json | None]:
    """Chips and times come from studies that use no house rules, so neither is given with any."""
    usual = not terms.variant.house_rules
    tip, chips = advice(terms.variant.name, terms.players), None
    if usual and tip.chips and tip.hands:
        chips = figure("Chips each", str(tip.chips), f"up to {counted(tip.hands, 'hand')}")
    spare = figure("Spare cards", str(terms.spare)) if terms.spare else None
    time = _time(terms) if usual else ""
    return [
        blocks.cards("Take out of the pack", terms.removed),
        figures("The set-up", figure("Cards each", terms.cards_each), spare, chips),
        blocks.text(_deal(terms)),
        *needing("lengths", blocks.text(f"{time} {PACE}", "quiet") if time else None),
    ]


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
        head = ["Players", "Take out", "Cards each", "Half an hour"]
        sheets.append(blocks.sheet(variant.title, head, rows))
    return sheets


def _time(terms: Terms) -> str:
    """Nothing for a target that was not simulated."""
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
        return f"Deal {most} each, and leave the other {terms.spare} face down."
    if min(sizes) == most:
        return f"{whole}: {most} each."
    extra = sizes.count(most)
    who = "The player" if extra == 1 else f"The first {extra} players"
    rest = "the dealer" if extra == terms.players - 1 else "the rest"
    gets = "gets" if extra == 1 else "get"
    return f"{whole}. {who} on the dealer's left {gets} {most}, and {rest} {min(sizes)}."
