"""Whether a hand could have ended as the form says.

No verb here agrees with a name, since a player may be called "You" or "Me".
"""

from collections.abc import Iterator
from dataclasses import replace

from comet.activities.host.scorepad.model import Entry, Pad
from comet.engine.text.words import counted, listed
from comet.errors import CometError


def checked(pad: Pad, entry: Entry) -> Entry:
    """The entry as the pad keeps it, or an error that says what is impossible or missing."""
    if problem := impossible(pad, entry) or missing(pad, entry):
        raise CometError(problem)
    return replace(entry, dealer=pad.dealer_of(entry), cards_left=tuple(entry.tally.cards_left))


def missing(pad: Pad, entry: Entry) -> str:
    """The first question that still needs an answer, if any."""
    variant, terms = pad.terms.variant, pad.terms_for(entry)
    if entry.winner is None:
        return "Choose who went out."
    seats = (s for s, cards in enumerate(entry.cards_left) if cards is None and s != entry.winner)
    if blank := pad.names_of([entry.players[seat] for seat in seats]):
        return f"Choose the cards left for {listed(blank)}."
    lost = terms.kings - sum(entry.kings_left) - sum(entry.kings_played)
    if variant.king_bonus and variant.king_left_bonus and lost > terms.spare:
        return f"Find {counted(lost, 'more King')}: each was either played or left in a hand."
    holder_scores = entry.comet_played or (variant.comet_unplayed_bonus and not terms.spare)
    if entry.comet_played is None or (holder_scores and entry.comet_seat is None):
        kept = ", or who kept it" if variant.comet_unplayed_bonus else ", if anyone did"
        return f"Choose who played the Comet{kept}."
    return ""


def impossible(pad: Pad, entry: Entry) -> str:
    """The first answer so far that no hand could end with, if any."""
    kings = sum(entry.kings_left) + sum(entry.kings_played)
    if kings > (most := pad.terms_for(entry).kings):
        return f"That makes {counted(kings, 'King')}, and the pack has only {most}."
    seats = range(len(entry.players))
    return next((fault for seat in seats for fault in _faults(pad, entry, seat)), "")


def _faults(pad: Pad, entry: Entry, seat: int) -> Iterator[str]:
    names, dealer = pad.names_of(entry.players), pad.dealer_of(entry)
    name, left = names[seat], entry.cards_left[seat]
    has_comet = entry.comet_seat == seat
    held, held_words = _known(entry.kings_left[seat], has_comet and not entry.comet_played)
    played, played_words = _known(entry.kings_played[seat], has_comet and bool(entry.comet_played))
    if seat == entry.winner:
        if left or held:
            what = counted(left, "card") if left else held_words
            yield f"{name} went out, so cannot have {what} left."
        return
    if left is None:
        return
    if left == 0 and entry.winner is not None:
        yield f"Only {names[entry.winner]} went out, so {name} must have a card left."
    if held > left:
        yield f"{name} cannot hold {held_words} with only {counted(left, 'card')} left."
    dealt = pad.dealt(entry, seat)
    got = f"With {names[dealer]} dealing, {name} got {dealt} cards"
    if left > dealt:
        yield f"{got}, so cannot have {left} left."
    if left + played > dealt:
        yield f"{got}, so cannot play {played_words} and have {left} left."
    if left == dealt and seat == (dealer + 1) % len(names):
        yield f"{got} and led the first, so cannot have all {left} left."


def _known(kings: int, comet: bool) -> tuple[int, str]:
    """How many cards these are, and their names."""
    words = [counted(kings, "King")] * bool(kings) + ["the Comet"] * comet
    return kings + comet, listed(words)
