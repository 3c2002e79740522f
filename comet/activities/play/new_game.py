"""The screen that sets up a new match."""

import re
import unicodedata
from dataclasses import replace
from typing import Any

from comet.activities.play.state import Form, Sitting, State
from comet.engine.match import Match
from comet.engine.rulebook import RULES
from comet.engine.variants import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    check_players,
    find_variant,
    house_rules_of,
)
from comet.errors import CometError, quoted
from comet.json_type import Json
from comet.records.names import MAX_NAME, check_name
from comet.strategy.bots import LEVELS, bot
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.protocol import unknown

MAX_DIGITS = 15
_LEVELS = {
    "beginner": "A beginner leads its lowest card, and plays the Comet rather than pass.",
    "steady": "A steady bot follows a few rules of thumb.",
    "expert": "An expert guesses at the hidden cards, and plays each choice out.",
}


def form_for(state: State) -> Form:
    sitting = state.own
    form = Form(sitting.game.variant, sitting.game.players, sitting.level, sitting.name)
    length = sitting.match.length
    agreed = {"hands": length.hands} if length.hands else {"target": length.target}
    same = (key for key, (_, terms) in _lengths(form).items() if terms == agreed)
    return replace(form, length=next(same, "usual"))


def step(state: State, form: Form, action: Json) -> State:
    value: Any = action.get("value")
    match action.get("do"):
        case "variant":
            if (variant := find_variant(value)).name != form.variant.name:
                form = replace(form, variant=variant)
        case "house-rule":
            rules = {*form.variant.house_rules} ^ {str(value)}
            form = replace(form, variant=find_variant(form.variant.name, rules))
        case "players":
            form = replace(form, players=check_players(value))
        case "level":
            form = replace(form, level=bot(value).name)
        case "length" if str(value) in _lengths(form):
            form = replace(form, length=value)
        case "name":
            form = replace(form, name=check_name(value))
        case "seed":
            form = replace(form, seed=str(value))
        case "start":
            terms = _lengths(form)[form.length][1]
            match = Match(form.variant, form.players, _seed(form.seed), **terms)
            sitting = Sitting(match, form.level, form.name)
            return replace(state.showing(sitting), unreadable=None)
        case _:
            raise unknown(action)
    return replace(state, screen=form)


def screen(state: State, form: Form) -> list[Json | None]:
    sizes = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    lengths = [(label, key) for key, (label, _) in _lengths(form).items()]
    house_rules = [
        blocks.switch(
            rule.title,
            rule.id in form.variant.house_rules,
            action("house-rule", rule.id),
            rule.text,
        )
        for rule in (RULES[name] for name in house_rules_of(form.variant))
    ]
    seed_hint = "The same number gives the same cards"
    here = state.sitting
    under_way = here.begun and not (here.match.over or state.on_the_side)
    at_stake = under_way or state.unreadable is not None
    return [
        blocks.heading("New game"),
        blocks.variant_choice(form.variant),
        blocks.choice("Players", "players", [(str(size), size) for size in sizes], form.players),
        blocks.choice("Bots", "level", [(name.capitalize(), name) for name in LEVELS], form.level),
        blocks.text(_LEVELS[form.level], "quiet"),
        blocks.choice("Match", "length", lengths, form.length),
        *house_rules,
        blocks.field("Your name", "name", form.name, limit=MAX_NAME, hint="You"),
        blocks.field("Deal number (optional)", "seed", form.seed, limit=30, hint=seed_hint),
        blocks.alert(state.notice),
        blocks.text("Dealing replaces your saved match.", "quiet") if at_stake else None,
        blocks.buttons(
            button("Cancel", action("table", once=True)),
            button("Deal", action("start", once=True), primary=True),
        ),
    ]


def _lengths(form: Form) -> dict[str, tuple[str, dict[str, Any]]]:
    """Each length on offer: its label, and the terms for `Match`."""
    if target := form.variant.target:
        short = (f"To {target // 2}", {"target": target // 2})
        usual = (f"To {target}", {"target": target})
        return {"single": ("One hand", {"hands": 1}), "other": short, "usual": usual}
    usual = (f"{form.players} hands", {"hands": form.players})
    long = (f"{2 * form.players} hands", {"hands": 2 * form.players})
    return {"single": ("One hand", {"hands": 1}), "usual": usual, "other": long}


def _seed(text: str) -> int | None:
    digits = re.sub(r"[\s,#]", "", unicodedata.normalize("NFKC", text))
    if digits and not re.fullmatch(rf"\d{{1,{MAX_DIGITS}}}", digits):
        raise CometError(f"A deal number has up to {MAX_DIGITS} digits, unlike {quoted(text)}.")
    return int(digits) if digits else None
