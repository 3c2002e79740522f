"""Stores tonight's game, for any live activity whose state has a field `tonight`."""

from contextlib import suppress
from dataclasses import replace
from typing import Any, Final

from comet.activities import terms_form
from comet.activities.shell import Merged, Store, remove
from comet.engine.text.words import counted
from comet.engine.variants import CHIPS
from comet.errors import CometError
from comet.records import links, reading
from comet.records.entries import Damaged, causes
from comet.records.fields import Fields
from comet.records.terms import Terms, from_link
from comet.records.tonight import Tonight, dumps, loads, read_earlier

TONIGHT_LINK: Final = "tonight"  # "#tonight" asks a page for tonight's game as it is stored
_OUR_RULES = "saved set of rules"
_TAPS = "list of choices that were made while the page loaded"


def after_link(tonight: Tonight, link: object) -> Tonight:
    """Tonight's game after the reader follows "#tonight", or a link to rules."""
    if links.kind_of(str(link)) == TONIGHT_LINK:
        return tonight
    return tonight.opening(from_link(str(link)))


def _read(state: Any, text: str) -> Any:
    return replace(state, tonight=loads(text))


def _write(state: Any) -> str | None:
    return dumps(state.tonight) if state.tonight.stored else None


def _merge(own: str, backup: str) -> Merged:
    """This browser's choice stays. The backup's rules join its list of earlier rules."""
    theirs = loads(backup)
    if own:
        mine = loads(own)
        known = {each.id for each in mine.every_set}
        new = [each for each in theirs.every_set if each.id not in known]
        text, added = dumps(replace(mine, earlier=(*mine.earlier, *new))), []
    else:
        new = [*theirs.earlier]
        text, added = dumps(theirs), [f"tonight's game: {terms_form.title(theirs.terms)}"]
    if new:
        added.append(f"{counted(len(new), 'set')} of earlier rules, on Game night")
    return Merged(text, added, causes(theirs.earlier))


def _read_taps(state: Any, text: str) -> Any:
    """Choices that the reader made on a page which they left before Python had started."""
    data, tonight = reading.read(text, _TAPS, newest=1), state.tonight
    with reading.blaming(_TAPS):
        for tap in map(Fields, Fields(data).items("taps")):
            do, value = tap.word("do", terms_form.ACTIONS), tap.value("value")
            with suppress(CometError):  # the page would have refused it too
                tonight = terms_form.after(tonight, do, value)
    return replace(state, tonight=tonight)


def _read_our_rules(state: Any, text: str) -> Any:
    """The older key `our_rules` is a list of terms. The first was in use."""
    data = reading.read(text, _OUR_RULES, newest=1)
    with reading.blaming(_OUR_RULES):
        rules = read_earlier(Fields(data).items("rules"))
    if not rules:
        raise reading.damaged(_OUR_RULES, "it has no rules")
    if isinstance(rules[0], Damaged) and not rules[1:]:
        raise CometError(rules[0].cause)
    return _with_older_rules(state, *rules)


def _read_picker(state: Any, text: str) -> Any:
    """The older key `picker` is a link to rules. Its default value is not a reader's choice."""
    terms = from_link(text)
    half_hour = terms.length == terms_form.named_lengths(terms)["half-hour"]
    if (terms.variant, terms.players) == (CHIPS, 4) and half_hour:
        return state
    return _with_older_rules(state, terms)


def _with_older_rules(state: Any, first: Terms | Damaged, *others: Terms | Damaged) -> Any:
    tonight: Tonight = state.tonight
    if isinstance(first, Terms) and not tonight.stored:
        tonight = tonight.opening(first)
    rest = (each for each in (first, *others) if each.id != tonight.terms.id)
    return replace(state, tonight=replace(tonight.remembering(rest), stored=True))


TONIGHT_STORES: Final[tuple[Store[Any], ...]] = (
    Store("tonight", _read, _write, _merge),
    # What these hold is moved into `tonight`.
    Store("our_rules", _read_our_rules, remove),
    Store("picker", _read_picker, remove),
    Store("tonight-taps", _read_taps, remove),
)
