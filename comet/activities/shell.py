"""What every live activity shares: stored data, refused actions, stray links and downloads.

A live activity is a module shaped like `Live`, and `Shell` makes an `Activity` of it.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, Generic, Protocol, TypeVar

from comet.errors import CometError
from comet.json_type import Json
from comet.records import links
from comet.views import blocks
from comet.views.forms import Refusal, command, explained, progress_warning

S = TypeVar("S")
DRAFT: Final = "draft"  # the key of a store that belongs to one tab
ADVANCE: Final = "advance"  # the action of a screen's `auto`, which no reader sends
# The page sends this if another tab wrote to the storage during an action. It then does it again.
TAKE_BACK: Final = "take-back"

# The kinds of link that only one page opens: that page, what the link is, and the button to it.
_OWN_PAGE: Final = {
    links.HAND: ("play", "That link is to a hand of Comet", "Open it in Play"),
    links.MATCH: ("scorepad", "That link is to a match of Comet", "Open it in the scorepad"),
}
_RESULT_WAITS: Final = (
    "Your saved progress cannot be opened, so this result is not in it yet. The result is kept, "
    "and it will be added when you reset your progress on the home page."
)


@dataclass(frozen=True)
class Merged:
    """The result of adding a backup's text to the text that the browser has stored."""

    text: str
    added: Sequence[str]  # for the reader, such as "3 games". If it is empty, `text` is not used.
    damaged: Sequence[str] = ()  # for each entry of the backup's list that cannot be opened, why


@dataclass(frozen=True)
class Store(Generic[S]):
    """One key of the browser's storage.

    `read` runs at the start, and whenever another tab writes the key. It raises `CometError` for
    text that it cannot open. It gets "" for a key that has been removed, and may refuse that too.

    `write` returns None to leave the key alone, and "" to remove it. A store with no `write`
    belongs to another activity, and is only read.

    `merge(own, backup)` puts the store into backups. `own` is "" if the browser has nothing. The
    result keeps all of `own`, and merging the same backup again adds nothing. It raises
    `CometError` if either text cannot be opened.
    """

    key: str
    read: Callable[[S, str], S]
    write: Callable[[S], str | None] | None = None
    merge: Callable[[str, str], Merged] | None = None


def remove(state: object) -> str:
    """The `write` of a store whose contents `read` has moved into another store."""
    return ""


@dataclass(frozen=True)
class Screen:
    name: str
    parts: Sequence[Json | None]
    over: bool = False
    auto: Json | None = None
    back: Json | None = None  # the action for a phone's Back button, on any screen but the first
    awake: bool = False  # whether to keep the phone from sleeping
    names: Sequence[str] = ()  # of the players that its text mentions
    mark: Json | None = None  # a result for the reader's progress, as a drill gives
    address: str = ""  # for the page to show after its "#", so that a reload brings this back
    # The actions that change tonight's game directly. The page can store these without Python.
    tonight_actions: Sequence[str] = ()
    keep_preview: bool = True  # whether the next visit may show this view while Python starts


@dataclass(frozen=True)
class Download:
    """What `step` returns, in place of a state, to hand the reader a file."""

    name: str
    text: str
    type: str = "application/json"


class Live(Protocol):
    """`step` raises `CometError` for whatever cannot be done, and the reader sees the cause."""

    TITLE: str
    STORES: Sequence[Store[Any]]  # in the order in which they are read

    def start(self, config: Json) -> Any: ...
    def step(self, state: Any, action: Json) -> Any: ...
    def screen(self, state: Any) -> Screen: ...


@dataclass(frozen=True)
class Unreadable:
    """Stored text that cannot be opened. Nothing is saved over it until the reader deletes it."""

    key: str
    text: str
    cause: str
    deleted_on: str | None = None  # the screen on which that can still be undone


@dataclass(frozen=True)
class State:
    inner: Any  # the activity's own state
    unreadable: tuple[Unreadable, ...] = ()
    # These last until the reader's next action.
    refusal: Refusal | None = None
    stray_link: str = ""  # a link that belongs on another page
    download: Download | None = None
    before: "State | None" = None  # the state before the last action, for `TAKE_BACK`


class Shell:
    def __init__(self, name: str, live: Live) -> None:
        self.name, self.live = name, live
        self._restorers = {self._restore_action(store): store for store in live.STORES}

    def start(self, config: Json) -> State:
        return State(self.live.start(config))

    def step(self, state: State, action: Json) -> State:
        do = str(action.get("do"))
        if do == TAKE_BACK:
            return state.before or state
        before = state = replace(state, download=None, before=None)
        if do in self._restorers:
            return _restored(state, self._restorers[do], str(action.get("value")))
        if do != ADVANCE:
            state = State(state.inner, self._still_listed(state))
        try:
            return replace(self._after(state, action), before=before)
        except CometError as error:
            return replace(state, refusal=Refusal(action, str(error)), before=before)

    def view(self, state: State) -> Json:
        screen, refusal = self.live.screen(state.inner), state.refusal
        texts = {store.key: _text_for(store, state) for store in self.live.STORES}
        stalled = refusal is not None and refusal.action.get("do") == ADVANCE
        return blocks.page(
            self.live.TITLE,
            *(_notice(each) for each in state.unreadable if each.deleted_on in (None, screen.name)),
            _offer_to_open(state.stray_link) if state.stray_link else None,
            progress_warning(_RESULT_WAITS) if screen.mark else None,
            *explained(screen.parts, refusal),
            over=screen.over,
            screen=screen.name,
            auto=None if stalled else screen.auto,
            back=screen.back,
            awake=screen.awake,
            mark=screen.mark,
            address=screen.address,
            tonight_actions=list(screen.tonight_actions),
            keep_preview=screen.keep_preview,
            names=list(screen.names),
            download=state.download and vars(state.download),
            stores=list(texts),
            save=texts.pop(self.name, None),
            draft=texts.pop(DRAFT, None),
            shared=texts,
        )

    def transcript(self, state: State) -> list[Json]:
        """The view's blocks, unless the activity has a `transcript` of its own."""
        own = getattr(self.live, "transcript", None)
        parts: list[Json] = own(state.inner) if own else self.view(state)["blocks"]
        return parts

    def _restore_action(self, store: Store[Any]) -> str:
        return "restore" if store.key == self.name else f"restore-{store.key}"

    def _still_listed(self, state: State) -> tuple[Unreadable, ...]:
        if not state.unreadable:
            return ()
        screen = self.live.screen(state.inner).name
        return tuple(each for each in state.unreadable if each.deleted_on in (None, screen))

    def _is_stray(self, link: str) -> bool:
        kind = links.kind_of(link)
        return kind in _OWN_PAGE and _OWN_PAGE[kind][0] != self.name

    def _after(self, state: State, action: Json) -> State:
        do, value = action.get("do"), action.get("value")
        unreadable = next((each for each in state.unreadable if value in (each.key, None)), None)
        match do:
            case "rescue" if unreadable:
                file = Download(f"comet-unreadable-{unreadable.key}.json", unreadable.text)
                return replace(state, download=file)
            case "discard" if unreadable:
                screen = self.live.screen(state.inner).name
                return _noting(state, replace(unreadable, deleted_on=screen))
            case "undiscard" if unreadable:
                return _noting(state, replace(unreadable, deleted_on=None))
            case "open-link" if self._is_stray(str(value)):
                return replace(state, stray_link=links.pack(*links.unpack(str(value))))
        result = self.live.step(state.inner, action)
        if isinstance(result, Download):
            return replace(state, download=result)
        return replace(state, inner=result)


def _restored(state: State, store: Store[Any], text: str) -> State:
    try:
        inner = store.read(state.inner, text)
    except CometError as error:
        if text and store.write:
            return _noting(state, Unreadable(store.key, text, str(error)))
        inner = state.inner
    others = tuple(each for each in state.unreadable if each.key != store.key)
    return replace(state, inner=inner, unreadable=others)


def _noting(state: State, unreadable: Unreadable) -> State:
    by_key = {each.key: each for each in (*state.unreadable, unreadable)}
    return replace(state, unreadable=tuple(by_key.values()))


def _text_for(store: Store[Any], state: State) -> str | None:
    text = store.write(state.inner) if store.write else None
    for unreadable in state.unreadable:
        if unreadable.key == store.key:
            return (text or "") if unreadable.deleted_on else unreadable.text
    return text


def _notice(unreadable: Unreadable) -> Json:
    key = unreadable.key
    if unreadable.deleted_on:
        words = blocks.text("The damaged data is deleted. This page can save again.")
        choices = blocks.buttons(command("Undo", "undiscard", key))
        return blocks.group("Deleted", words, choices) | {"key": f"deleted {key}"}
    warning = f"{unreadable.cause} We keep it until you delete it, and save nothing in its place."
    choices = blocks.buttons(
        command("Download what was saved", "rescue", key),
        command("Delete it and start again", "discard", key),
    )
    return blocks.group("This cannot be opened", blocks.alert(warning), choices) | {"key": key}


def _offer_to_open(link: str) -> Json:
    page, title, label = _OWN_PAGE[links.kind_of(link)]
    return blocks.group(
        title, blocks.buttons(blocks.button(label, None, primary=True, page=(page, link)))
    )
