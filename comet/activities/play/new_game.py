"""The screen that sets up a new match."""

import re
import unicodedata
from dataclasses import replace
from typing import Any, Final

from comet.activities import terms_form
from comet.activities.play.saved_game import SavedGame
from comet.activities.play.state import Form, State
from comet.engine.match import Match
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records.names import MAX_NAME, check_name
from comet.records.terms import Terms
from comet.strategy.bots import LEVELS, bot
from comet.strategy.own_bots import OwnBot
from comet.views import blocks
from comet.views.forms import command, styled
from comet.views.protocol import unknown

MAX_DIGITS: Final = 15
MAX_SEED_TEXT: Final = 30
_OWN = "own"
_LEVELS = {
    "beginner": "A beginner bot leads its lowest card, and plays the Comet instead of passing.",
    "steady": "A steady bot follows a few simple tips.",
    "expert": "An expert bot guesses the hidden cards, and thinks about each move to the end.",
}


def dealt(terms: Terms, level: str | OwnBot, name: str, seed: int | None = None) -> SavedGame:
    match = Match(terms.variant, terms.players, seed, removed=terms.removed)
    match.length = terms.length
    return SavedGame(match, level, name)


def step(state: State, action: Json) -> State:
    value: Any = action.get("value")
    form = _form(state)
    match do := action.get("do"):
        case str() if do in terms_form.ACTIONS:
            form = replace(form, choices=terms_form.after(form.choices, do, value))
        case "last-terms":
            form = replace(form, choices=form.choices.with_terms(_last_terms(state)))
        case "level":
            own = state.own_bot if value == _OWN else None
            form = replace(form, level=own or bot(value).name)
        case "seed":
            form = replace(form, seed=str(value)[:MAX_SEED_TEXT])
        case "name":
            return replace(state, name=check_name(value))
        case "start":
            sitting = dealt(form.choices.terms, form.level, state.name, _seed(form.seed))
            return replace(state.opening(sitting), form=None)
        case _:
            raise unknown(action)
    return replace(state, form=form)


def screen(state: State) -> list[Json | None]:
    form, last = _form(state), _last_terms(state)
    levels = [(name.capitalize(), name) for name in LEVELS]
    if state.own_bot:
        levels.append((state.own_bot.name, _OWN))
    level = form.level if isinstance(form.level, str) else _OWN
    again = blocks.buttons(command(f"Same as last time: {terms_form.summary(last)}", "last-terms"))
    differs = state.tonight.stored and last.id != form.choices.terms.id and bool(state.sittings)
    seed_hint = "The same number gives the same cards"
    waits = state.sitting.source != "offer" and not state.sitting.match.over
    return [
        blocks.heading("New game"),
        *terms_form.form(form.choices.terms),
        styled(again, "offer") if differs or _is_stale(state) else None,
        blocks.choice("Bots", "level", levels, level),
        blocks.text(_LEVELS.get(level, "The bot that you wrote."), "quiet"),
        blocks.field("Your name", "name", state.name, limit=MAX_NAME, hint="You"),
        blocks.field(
            "Deal number (optional)", "seed", form.seed, limit=MAX_SEED_TEXT, hint=seed_hint
        ),
        blocks.text("The game that you are playing will be kept in Your games.", "quiet")
        if waits
        else None,
        blocks.buttons(command("Cancel", "table"), command("Deal", "start", primary=True)),
    ]


def _form(state: State) -> Form:
    """As the reader left it, or else from tonight's game or, with none stored, their last match."""
    if state.form and not _is_stale(state):
        return state.form
    choices = replace(state.tonight, earlier=(), match=None)
    if not state.tonight.stored:
        choices = choices.with_terms(_last_match(state).terms)
    form = state.form or Form(choices, "", _last_match(state).level)
    return replace(form, choices=choices, basis=_basis(state))


def _is_stale(state: State) -> bool:
    """Whether tonight's game has changed since the reader left the form."""
    return state.form is not None and state.form.basis != _basis(state)


def _basis(state: State) -> str:
    return state.tonight.terms.id if state.tonight.stored else ""


def _last_terms(state: State) -> Terms:
    if state.form and _is_stale(state):
        return state.form.choices.terms
    return _last_match(state).terms


def _last_match(state: State) -> SavedGame:
    """A shared or retried hand does not choose the next match."""
    own = (each for each in state.sittings if each.source == "dealt" or not each.single)
    return next(own, state.offer)


def _seed(text: str) -> int | None:
    digits = re.sub(r"[\s,#]", "", unicodedata.normalize("NFKC", text))
    if digits and not re.fullmatch(rf"\d{{1,{MAX_DIGITS}}}", digits):
        raise CometError(
            f"A deal number has up to {MAX_DIGITS} digits, so {quoted(text)} will not work."
        )
    return int(digits) if digits else None
