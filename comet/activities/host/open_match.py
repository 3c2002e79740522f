"""Keeps tonight's game and the scorepad's match in step.

While a match is unfinished, it is tonight's game. If the two differ, because the reader has changed
tonight's game, Game night and the scorepad ask whether the change is for this match or the next.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from comet.errors import CometError
from comet.json_type import Json
from comet.records.terms import Terms
from comet.records.tonight import OpenMatch, Tonight
from comet.views import blocks
from comet.views.forms import command

if TYPE_CHECKING:  # the scorepad imports this module
    from comet.activities.host.scorepad.match import Pad

ANSWERS: Final = ("for-this-match", "for-next-match", "for-neither")


def noted(tonight: Tonight, pad: Pad | None) -> Tonight:
    """Tonight's game, with an up-to-date note of the match that the scorepad shows."""
    if pad is None or pad.winners:
        return replace(tonight, match=None)
    if not tonight.stored:
        tonight = replace(tonight.with_terms(pad.terms_now), stored=True)
    before = tonight.match
    answered = before is not None and before.id == pad.id and before.change_is_for_next
    differs = tonight.terms.id != pad.terms_now.id
    return replace(tonight, match=OpenMatch(pad.id, pad.terms_now, answered and differs))


def after_change(tonight: Tonight, before: Pad, after: Pad) -> Tonight:
    """Tonight's game follows a change to the match, but keeps what was chosen for the next."""
    if tonight.terms.id == before.terms_now.id:
        return tonight.with_terms(after.terms_now)
    if tonight.players == len(before.here):
        return replace(tonight, players=len(after.here))
    return tonight


def for_next_match(tonight: Tonight) -> Tonight:
    match = tonight.match and replace(tonight.match, change_is_for_next=True)
    return replace(tonight, match=match)


def answered(tonight: Tonight, pad: Pad, answer: str) -> tuple[Tonight, Pad]:
    """After one of the `ANSWERS`."""
    if not tonight.match:  # another tab has finished the match
        return tonight, pad
    if answer == "for-next-match":
        return for_next_match(tonight), pad
    if answer == "for-neither":
        if tonight.match.change_is_for_next:  # the reader chose these rules, so they are kept
            return tonight.switching_to(pad.terms_now), pad
        return tonight.with_terms(pad.terms_now), pad
    if obstacle := _obstacle(tonight.terms, pad):
        raise CometError(obstacle)
    return tonight, pad.changed_to(pad.with_terms(tonight.terms))


def question(tonight: Tonight, pad: Pad | None, change: str) -> Json | None:
    """Nothing unless the reader has to decide. `change` names it, as in "this change"."""
    if pad is None or not tonight.is_undecided:
        return None
    obstacle = _obstacle(tonight.terms, pad)
    choices = "the next match" if obstacle else "this match or for the next match"
    words = f"Your match is not finished. Is {change} for {choices}?"
    return blocks.group(
        "This match or the next?",
        blocks.status(words, note=obstacle or recount_warning(tonight.terms, pad)),
        blocks.buttons(
            None if obstacle else command("This match", "for-this-match"),
            command("Next match", "for-next-match"),
            command("Undo", "for-neither", name="Undo the change"),
        ),
    )


def recount_warning(terms: Terms, pad: Pad) -> str:
    """What new house rules would do to the hands that have been scored."""
    if not pad.hands or terms.variant == pad.terms.variant:
        return ""
    words = "New rules for this match also count for the hands that you have scored."
    if terms.variant.king_bonus and not pad.terms.variant.king_bonus:
        words += " Correct those hands to add the Kings that were played."
    return words


def _obstacle(terms: Terms, pad: Pad) -> str:
    """Why the match cannot go on with these terms, if it cannot."""
    if terms.variant.name != pad.terms.variant.name:
        return f"This match is {pad.terms.variant.title}, and it cannot change its variant."
    if terms.players != len(pad.here):
        return "To change who plays in this match, use “Add a player” or “Sit out or leave”."
    return ""
