"""The scorepad for real cards. `actions` says what each action does, and `screens` draws it."""

from typing import Final

from comet.activities.host.scorepad import storage
from comet.activities.host.scorepad.actions import step
from comet.activities.host.scorepad.screens import screen
from comet.activities.host.scorepad.state import State
from comet.activities.shell import DRAFT, Store
from comet.activities.tonight import TONIGHT_STORES
from comet.json_type import Json
from comet.records.tonight import Tonight

__all__ = ["OPENS_ON_TONIGHT", "STORES", "TITLE", "screen", "start", "step"]

TITLE: Final = "Scorepad"
OPENS_ON_TONIGHT: Final = True
STORES: Final = (
    *TONIGHT_STORES,
    Store("scorepad", storage.with_matches, storage.write_state, storage.merge_matches),
    Store("scorepad-draft", storage.with_shared, storage.write_shared, storage.merge_drafts),
    Store(DRAFT, storage.with_own_form, storage.write_own),
)


def start(config: Json) -> State:
    """Config: the site gives the `preferred` variant, and the address of its `page`."""
    return State(Tonight.first(config), url=config.get("page", ""))
