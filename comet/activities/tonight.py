"""Stores tonight's game for any live activity whose state has a field `tonight`.

It also takes in the keys `our_rules` and `picker` of earlier releases, and then removes them.
"""

from dataclasses import replace
from typing import Any, Final

from comet.activities.shell import Store
from comet.activities.terms_form import named_lengths
from comet.engine.variants import CHIPS
from comet.errors import CometError
from comet.records import links, reading
from comet.records.entries import Damaged
from comet.records.fields import Fields
from comet.records.terms import Terms, from_link
from comet.records.tonight import Tonight, dumps, loads, read_earlier

TONIGHT_LINK: Final = "tonight"  # "#tonight" asks a page for tonight's game as it is stored
_OUR_RULES = "saved set of rules"


def after_link(tonight: Tonight, link: object) -> Tonight:
    """After "#tonight", or a link to rules."""
    if links.kind_of(str(link)) == TONIGHT_LINK:
        return tonight
    return tonight.opening(from_link(str(link)))


def _read(state: Any, text: str) -> Any:
    return replace(state, tonight=loads(text))


def _write(state: Any) -> str | None:
    return dumps(state.tonight) if state.tonight.stored else None


def _read_our_rules(state: Any, text: str) -> Any:
    data = reading.read(text, _OUR_RULES, newest=1)
    with reading.blaming(_OUR_RULES):
        rules = read_earlier(Fields(data).items("rules"))
    if not rules:
        raise reading.damaged(_OUR_RULES, "it has no rules")
    if isinstance(rules[0], Damaged) and not rules[1:]:
        raise CometError(rules[0].cause)
    return _taking_in(state, *rules)


def _read_picker(state: Any, text: str) -> Any:
    """The picker stored its first view as soon as it was opened, and that was nobody's choice."""
    terms = from_link(text)
    untouched = terms.players == 4 and terms.length == named_lengths(terms)["half-hour"]
    if untouched and terms.variant == CHIPS:
        return state
    return _taking_in(state, terms)


def _taking_in(state: Any, first: Terms | Damaged, *others: Terms | Damaged) -> Any:
    tonight: Tonight = state.tonight
    if isinstance(first, Terms) and not tonight.stored:
        tonight = tonight.opening(first)
    rest = (each for each in (first, *others) if each.id != tonight.terms.id)
    return replace(state, tonight=replace(tonight.remembering(rest), stored=True))


TONIGHT_STORES: Final[tuple[Store[Any], ...]] = (
    Store("tonight", _read, _write),
    Store("our_rules", _read_our_rules, lambda state: ""),
    Store("picker", _read_picker, lambda state: ""),
)
