"""The screen that sets up a new match."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from comet.activities.host import terms as agreeing
from comet.activities.play.state import Form, Sitting, State
from comet.engine.match import Length, Match
from comet.engine.text.words import counted
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records.names import MAX_NAME, check_name
from comet.records.terms import Terms
from comet.strategy.bots import LEVELS, bot
from comet.strategy.own_bots import OwnBot
from comet.views import blocks
from comet.views.forms import command
from comet.views.protocol import unknown

MAX_DIGITS = 15
_OWN = "own"
_LEVELS = {
    "beginner": "A beginner leads its lowest card, and plays the Comet rather than pass.",
    "steady": "A steady bot follows a few rules of thumb.",
    "expert": "An expert guesses at the hidden cards, and plays each choice out.",
}


def form_for(state: State) -> Form:
    """As the game on the table, but a shared or retried hand does not choose the next match."""
    sitting = state.sitting
    if sitting.single and not sitting.moved:
        sitting = next(iter(state.waiting), sitting)
    game = sitting.game
    usual = game.removed == game.variant.removed(game.players)
    terms = Terms(game.variant, game.players, sitting.match.length, None if usual else game.removed)
    return form_on(terms, sitting.level, state.name)


def form_on(terms: Terms, level: str | OwnBot, name: str) -> Form:
    same = (key for key, length in _lengths(terms).items() if length == terms.length)
    return Form(terms, level, name, next(same))


def dealt(form: Form) -> Sitting:
    terms, length = form.terms, _lengths(form.terms)[form.length]
    match = Match(terms.variant, terms.players, _seed(form.seed), removed=terms.removed)
    match.length = length
    return Sitting(match, form.level, form.name)


def step(state: State, form: Form, action: Json) -> State:
    value: Any = action.get("value")
    match do := action.get("do"):
        case "length" if str(value) in _lengths(form.terms):
            form = replace(form, length=value)
        case str() if do in agreeing.ACTIONS:
            terms = agreeing.after(form.terms, do, value)
            # The other length is the short one in Points, and the long one in Chips.
            switched = terms.variant.name != form.terms.variant.name and form.length != "single"
            gone = form.length not in _lengths(terms)
            form = replace(form, terms=terms, length="usual" if switched or gone else form.length)
        case "level":
            own = state.own_bot if value == _OWN else None
            form = replace(form, level=own or bot(value).name)
        case "name":
            form = replace(form, name=check_name(value))
        case "seed":
            form = replace(form, seed=str(value))
        case "start":
            return replace(state.opening(dealt(form)), unreadable=None)
        case _:
            raise unknown(action)
    return replace(state, screen=form)


def screen(state: State, form: Form) -> list[Json | None]:
    lengths = [(_label(length), key) for key, length in _lengths(form.terms).items()]
    levels = [(name.capitalize(), name) for name in LEVELS]
    levels += [(state.own_bot.name, _OWN)] if state.own_bot else []
    level = form.level if isinstance(form.level, str) else _OWN
    seed_hint = "The same number gives the same cards"
    fate = "The game on the table will wait in Your games." * state.sitting.waits
    if state.unreadable:
        fate = "Dealing replaces what could not be read."
    return [
        blocks.heading("New game"),
        *agreeing.table(form.terms),
        blocks.choice("Bots", "level", levels, level),
        blocks.text(_LEVELS.get(level, "The bot that you wrote."), "quiet"),
        blocks.choice("Match", "length", lengths, form.length),
        agreeing.house_rules(form.terms),
        blocks.field("Your name", "name", form.name, limit=MAX_NAME, hint="You"),
        blocks.field("Deal number (optional)", "seed", form.seed, limit=30, hint=seed_hint),
        blocks.text(fate, "quiet") if fate else None,
        blocks.buttons(command("Cancel", "table"), command("Deal", "start", primary=True)),
    ]


def _lengths(terms: Terms) -> dict[str, Length]:
    """Those on offer, shortest first. A link or a record may have agreed on one more."""
    usual, single = Terms.usual(terms.variant, terms.players).length, Length(1, None)
    lengths = {"single": single, "usual": usual, "other": Length(2 * terms.players, None)}
    if usual.target:
        lengths = {"single": single, "other": Length(None, usual.target // 2), "usual": usual}
    return lengths if terms.length in lengths.values() else lengths | {"agreed": terms.length}


def _label(length: Length) -> str:
    if length.hands:
        return "One hand" if length.hands == 1 else counted(length.hands, "hand")
    return f"To {length.target}"


def _seed(text: str) -> int | None:
    digits = re.sub(r"[\s,#]", "", unicodedata.normalize("NFKC", text))
    if digits and not re.fullmatch(rf"\d{{1,{MAX_DIGITS}}}", digits):
        raise CometError(f"A deal number has up to {MAX_DIGITS} digits, unlike {quoted(text)}.")
    return int(digits) if digits else None
