"""Game night: one page with the steps of an evening, in order. It edits tonight's game."""

from dataclasses import dataclass, field, replace
from typing import Final

from comet.activities import lists, terms_form
from comet.activities.host import open_match, setting_up, teaching
from comet.activities.host.rule_card import rule_card
from comet.activities.host.scorepad import storage
from comet.activities.host.scorepad.match import Pad
from comet.activities.lists import Bin, Row
from comet.activities.shell import Download, Screen, Store
from comet.activities.tonight import TONIGHT_LINK, TONIGHT_STORES, after_link
from comet.engine.text.words import counted, listed
from comet.json_type import Json
from comet.records.entries import Damaged
from comet.records.terms import Terms, link_to
from comet.records.tonight import MAX_EARLIER, Tonight
from comet.views import blocks
from comet.views.blocks import button
from comet.views.forms import command, items, needing, script, section, share_button, styled
from comet.views.protocol import unknown

TITLE: Final = "Game night"
OPENS_ON_TONIGHT: Final = True
_SUITS = (
    "A sequence always stays in one suit. Some people play Comet without suits. That is another "
    "game, and this book does not teach it."
)


@dataclass(frozen=True)
class State:
    tonight: Tonight
    page: str = ""  # the address of this page, where there is one to link to
    storing: bool = True  # whether the browser can carry tonight's game to the other pages
    unfolded: str = ""  # the anchor of a section that starts open
    before: Terms | None = None  # what a link has just replaced
    bin: Bin[Terms] = field(default_factory=Bin)
    pad: Pad | None = None  # the match that the scorepad shows
    earlier_matches: tuple[Pad | Damaged, ...] = ()


def _read_matches(state: State, text: str) -> State:
    pad, earlier = storage.read_matches(text)
    tonight = open_match.noted(state.tonight, pad)
    return replace(state, tonight=tonight, pad=pad, earlier_matches=earlier)


def _write_matches(state: State) -> str | None:
    return storage.write_matches(state.pad, state.earlier_matches) if state.pad else None


STORES: Final = (
    *TONIGHT_STORES,
    Store("scorepad", _read_matches, _write_matches, storage.merge_matches),
)


def start(config: Json) -> State:
    """Config, all optional: `variant`, `players`, `unfolded`; the site's `page` and `storing`."""
    page, storing = config.get("page", ""), config.get("storing", True)
    return State(Tonight.first(config), page, storing, config.get("unfolded", ""))


def step(state: State, action: Json) -> State | Download:
    after = _after(state, action)
    if isinstance(after, Download):
        return after
    return replace(after, tonight=open_match.noted(after.tonight, after.pad))


def _after(state: State, action: Json) -> State | Download:
    tonight, value = state.tonight, action.get("value")
    match do := action.get("do"):
        case str() if do in terms_form.ACTIONS:
            return replace(state, tonight=terms_form.after(tonight, do, value), before=None)
        case str() if do in open_match.ANSWERS and state.pad:
            tonight, pad = open_match.answered(tonight, state.pad, do)
            return replace(state, tonight=tonight, pad=pad, before=None)
        case "open-link":
            opened = after_link(tonight, value)
            replaced = tonight.stored and opened.terms.id != tonight.terms.id
            before = tonight.terms if replaced else None
            return replace(state, tonight=opened, before=before, unfolded="rule-card")
        case "reopen":
            terms = lists.find(tonight.earlier, value)
            opened = tonight.opening(terms) if isinstance(terms, Terms) else tonight
            return replace(state, tonight=opened, before=None)
        case "forget" | "unforget":
            change = state.bin.deleting if do == "forget" else state.bin.undeleting
            earlier, emptied = change(tonight.earlier, value)
            return replace(state, tonight=replace(tonight, earlier=earlier), bin=emptied)
        case "rescue-entry":
            return lists.rescued(tonight.earlier, value)
    raise unknown(action)


def screen(state: State) -> Screen:
    terms, unfolded = state.tonight.terms, state.unfolded
    line = styled(blocks.status(terms_form.summary(terms)), "line")
    house_rules = section(
        terms_form.house_rules_title(terms.variant),
        "our-rules",
        *terms_form.questions(terms),
        blocks.text(_SUITS, "quiet"),
        unfolded=unfolded == "our-rules",
    )
    question = open_match.question(state.tonight, state.pad, "this change")
    parts = [
        _from_a_link(state),
        _unfinished_match(state),
        section(
            "Choose the game",
            "who-plays",
            blocks.seating(terms.players),
            *terms_form.table(terms),
            *needing("rules lengths", *terms_form.length(terms)),
            *needing("rules", house_rules),
            *needing("rules lengths", line),
            *needing("python", _sharing(state)),
            _earlier(state),
        )
        | {"style": "dark"},
        *needing("rules", section("Remove cards and deal", "deal", *setting_up.parts(terms))),
        *needing("rules", _teaching(state)),
        _card(state),
        section("Keep score", "keep-score", _onward(state)),
        question and styled(question, "foot"),  # it stays on the screen, wherever the change was
    ]
    names = state.pad.names if state.pad else ()
    return Screen("evening", parts, names=names, tonight_actions=terms_form.ACTIONS)


def transcript(state: State) -> list[Json]:
    """The evening as it stands, and every table, for readers who cannot press the buttons."""
    return [*filter(None, screen(state).parts), *setting_up.every_table()]


def _from_a_link(state: State) -> Json | None:
    if state.before is None:
        return None
    words = f"Your own rules are kept under Earlier rules: {terms_form.summary(state.before)}"
    back = blocks.buttons(command("Go back to my own rules", "reopen", state.before.id))
    return blocks.group("These rules came from a link", blocks.text(words), back)


def _unfinished_match(state: State) -> Json | None:
    pad, match = state.pad, state.tonight.match
    if pad is None or match is None:
        return None
    played = f"{listed(pad.names_of(pad.here))}: {counted(len(pad.hands), 'hand')} played."
    onward = button("Go on with this match", None, page=("scorepad", ""))
    words, back = f"{played} This match is tonight's game.", None
    if match.change_is_for_next:
        words = (
            f"{played} {terms_form.summary(match.terms)} The rules below are for the next match."
        )
        back = command("Show this match's rules", "for-neither")
    return blocks.group(
        "Your match is not finished", blocks.text(words), blocks.buttons(onward, back)
    )


def _sharing(state: State) -> Json | None:
    url = f"{state.page}#{link_to(state.tonight.terms)}"
    return share_button("Share", url, "these rules") if state.page else None


def _earlier(state: State) -> Json | None:
    def describe(terms: Terms) -> Row:
        detail = terms_form.house_rules_title(terms.variant)
        return Row(terms_form.title(terms), detail, command("Open", "reopen", terms.id))

    if not (rows := state.bin.rows(state.tonight.earlier, describe, "forget")):
        return None
    room = blocks.text(
        f"When a link or a match replaces your rules, we keep them here, up to {MAX_EARLIER} sets.",
        "quiet",
    )
    return blocks.group("Earlier rules", items("Earlier rules", rows), room, folded=True)


def _teaching(state: State) -> Json:
    lines = [step._asdict() for step in teaching.script(state.tonight.terms)]
    rehearse = blocks.buttons(
        button("Practise these rules", None, page=("practice", _link(state))),
        button("Take the test with these rules", None, page=("final-test", _link(state))),
    )
    return section(
        "Teach the game",
        "teach-it",
        blocks.group("The two-minute script", script(lines), folded=True),
        rehearse if state.page else None,
    )


def _card(state: State) -> Json:
    """The two standard cards are pages of their own, which need no Python."""
    terms = state.tonight.terms
    ours = section(
        "Tonight's rule card", "rule-card", rule_card(terms), unfolded=state.unfolded == "rule-card"
    )
    address = (f"rule-card-{terms.variant.name}", "")
    standard = blocks.buttons(
        button(f"The standard card for {terms.variant.title}", None, page=address)
    )
    return section("Print the card", "print", *needing("rules lengths", ours), standard)


def _onward(state: State) -> Json:
    if not state.page:
        return blocks.text(
            f"Use scorepad(), or play these rules: {_as_python(state.tonight.terms)}"
        )
    match = state.tonight.match
    score = "Start the next match" if match and match.change_is_for_next else "Keep score"
    return blocks.buttons(
        button(score, None, primary=True, page=("scorepad", _link(state))),
        button("Play the bots", None, page=("play", _link(state))),
    )


def _link(state: State) -> str:
    return TONIGHT_LINK if state.storing else link_to(state.tonight.terms)


def _as_python(terms: Terms) -> str:
    variant, arguments = terms.variant, [f'"{terms.variant.name}"', str(terms.players)]
    if variant.house_rules:
        arguments.append(f'house_rules="{", ".join(variant.house_rules)}"')
    if terms.chosen:
        arguments.append(f'removed="{" ".join(terms.removed)}"')
    return f"from comet.widgets import play; play({', '.join(arguments)})"
