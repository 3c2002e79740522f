"""Our rules: a few questions, then a link, a rule card, and ways to play and score those rules."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Final

from comet.activities.host import terms as agreeing
from comet.activities.host.rule_card import rule_card
from comet.activities.unreadable import Unreadable
from comet.engine.variants import CHIPS, find_variant
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records import reading
from comet.records.terms import Terms, from_link, link_to, read_terms, write_terms
from comet.views import blocks
from comet.views.blocks import button
from comet.views.forms import Refusal, command, explained, item, items, share
from comet.views.protocol import unknown

FORMAT: Final = 1
MAX_EARLIER: Final = 10
_SAVED = "saved set of rules"
_NO_SUITS = (
    "Some tables ignore suits, as the old French game did. That is another game, and this book "
    "cannot play it or word its rules."
)


@dataclass(frozen=True)
class State:
    terms: Terms
    page: str = ""  # the address of this page, where there is one to link to
    done: bool = False
    answered: bool = False  # until then there is nothing to save
    earlier: tuple[Terms, ...] = ()  # what links have replaced, the latest first
    unreadable: Unreadable | None = None
    # These last for one view.
    refusal: Refusal | None = None
    download: Json | None = None


def start(config: Json) -> State:
    """Config, both optional: this `page`'s address, and the `preferred` variant."""
    variant = CHIPS
    with suppress(CometError):
        variant = find_variant(config.get("preferred") or CHIPS)
    return State(Terms.usual(variant), config.get("page", ""))


def step(state: State, action: Json) -> State:
    state = replace(state, refusal=None, download=None)
    try:
        return _after(state, action)
    except CometError as error:
        return replace(state, refusal=Refusal(action, str(error)))


def _after(state: State, action: Json) -> State:
    do, value = action.get("do"), action.get("value")
    match do:
        case str() if do in agreeing.ACTIONS:
            return replace(state, terms=agreeing.after(state.terms, do, value), answered=True)
        case "suits" if not value:
            raise CometError(_NO_SUITS)
        case "suits":
            return state
        case "done":
            return replace(state, done=True, answered=True, unreadable=None)
        case "change":
            return replace(state, done=False)
        case "open-link":
            return _opening(state, from_link(str(value)))
        case "reopen" if state.earlier:
            place = whole_number(value, "The set of rules", 0, len(state.earlier) - 1)
            return _opening(state, state.earlier[place])
        case "restore":
            return _restored(state, str(value))
        case "rescue" if state.unreadable:
            return replace(state, download=state.unreadable.download())
    raise unknown(action)


def _opening(state: State, terms: Terms) -> State:
    others = (state.terms, *state.earlier) if state.answered else ()
    earlier = tuple(other for other in others if write_terms(other) != write_terms(terms))
    return replace(state, terms=terms, earlier=earlier[:MAX_EARLIER], done=True, answered=True)


def _restored(state: State, text: str) -> State:
    try:
        data = reading.read(text, _SAVED, ("rules", "done"), FORMAT)
        if not isinstance(data["rules"], list) or not data["rules"]:
            raise reading.damaged(_SAVED, '"rules" is not a list of rules')
        terms, *earlier = (read_terms(entry, _SAVED) for entry in data["rules"])
    except CometError as error:
        return replace(state, unreadable=Unreadable(text, str(error)))
    return State(terms, state.page, data["done"] is True, answered=True, earlier=tuple(earlier))


def _saved(state: State) -> str:
    rules = [write_terms(terms) for terms in (state.terms, *state.earlier)]
    return json.dumps({"format": FORMAT, "rules": rules, "done": state.done})


def view(state: State) -> Json:
    return blocks.page(
        "Our rules",
        *(state.unreadable.notice("make a rule card") if state.unreadable else ()),
        *explained(_result(state) if state.done else _questions(state.terms), state.refusal),
        screen="card" if state.done else "questions",
        save=_saved(state) if state.answered and not state.unreadable else None,
        download=state.download,
    )


def _questions(terms: Terms) -> list[Json | None]:
    variant, players = agreeing.table(terms)
    suits = [("Yes", True), ("No", False)]
    return [
        variant | {"label": "Start from"},
        players,
        *agreeing.questions(terms),
        blocks.choice("Does a sequence stay in one suit?", "suits", suits, True),
        *agreeing.length(terms),
        blocks.buttons(command("Make our rule card", "done", primary=True)),
    ]


def _result(state: State) -> list[Json | None]:
    terms, link = state.terms, link_to(state.terms)
    ways = blocks.buttons(
        button("Play the bots", None, primary=True, page=("play", link)),
        button("Keep score", None, primary=True, page=("scorepad", link)),
    )
    rows = [
        item(other.variant.title, agreeing.summary(other), command("Open", "reopen", place))
        for place, other in enumerate(state.earlier)
    ]
    kept = blocks.text(f"The last {MAX_EARLIER} are kept.", "quiet")
    earlier = blocks.group("Rules that you had before", items("Rules", rows), kept, folded=True)
    return [
        blocks.status(agreeing.summary(terms), "good"),
        ways if state.page else blocks.text(f"To play them, run: {_as_python(terms)}"),
        share("Send these rules", f"{state.page}#{link}") if state.page else None,
        blocks.buttons(command("Change these rules", "change")) | {"label": "change"},
        earlier if rows else None,
        rule_card(terms),
    ]


def _as_python(terms: Terms) -> str:
    variant = terms.variant
    rules = f', house_rules="{", ".join(variant.house_rules)}"' if variant.house_rules else ""
    removed = f', removed="{" ".join(terms.removed)}"' if terms.chosen else ""
    return (
        f'from comet.widgets import play; play("{variant.name}", {terms.players}{rules}{removed})'
    )
