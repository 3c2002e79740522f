"""An activity as an ipywidget, and the forms in which a notebook shows it."""

import html
import json
import os
import threading
from typing import Any

import anywidget
import ipywidgets
import traitlets

from comet.activities import LIVE, begin, explore, previews
from comet.errors import CometError
from comet.json_type import Json
from comet.views import pack_picture, picture, plain
from comet.widgets import assets, graphs

SITE_BUILD = "COMET_SITE_BUILD"  # the Sphinx extension sets this for the kernels that it starts
NEEDS_PYTHON = "comet_needs_python"  # in an output's metadata, for the Sphinx extension to read

_MODULES = assets.modules("table")

# In a page's data, "<" could end the script, and the build would add U+FE0E after each suit.
_ESCAPES = {ord(sign): f"\\u{ord(sign):04x}" for sign in "<♠♥♦♣"}

# The kernel takes a reader's clicks on another thread, even while a cell is running.
ONE_AT_A_TIME = threading.RLock()


class _Line(ipywidgets.Widget):  # type: ignore[misc]
    """Carries all views and actions between a table and the kernel.

    If a widget's script takes over two seconds to load, as it can in a busy browser, anywidget
    drops all its later messages. A plain ipywidget has no such limit.
    """

    view = traitlets.Dict().tag(sync=True)


class ActivityWidget(anywidget.AnyWidget):
    """Runs an activity in the kernel. The reader sees `view`, and `act` presses a button."""

    _esm = f"const SOURCES = {json.dumps(_MODULES)};\n{_MODULES['loader.js']}"
    _css = "\n".join([assets.PALETTE, *assets.sheets("table").values()])
    _tag = traitlets.Unicode().tag(sync=True)
    _line: Any = anywidget.WidgetTrait().tag(sync=True)
    view: Any = traitlets.Dict()

    def __init__(self, config: Json, tag: str = "comet-table") -> None:
        session = begin(config)
        self._config, self._session = config, session
        super().__init__(_line=_Line(view=session.view), view=session.view, _tag=tag)
        self._line.on_msg(self._receive)

    def act(self, do: str, value: object = None) -> None:
        """Do what a button on the table does: `act("next")`, `act("move", "4H")`."""
        with ONE_AT_A_TIME:
            self.view = self._session.act(do, value)

    def close(self) -> None:
        super().close()
        if self._line:
            self._line.close()

    @traitlets.observe("view")
    def _send_view(self, _change: object) -> None:
        self._line.view = self.view

    def _restart(self, config: Json) -> None:
        session = begin(config)
        with ONE_AT_A_TIME:
            session.view["revision"] = self.view["revision"] + 1
            self._config, self._session = config, session
            self.view = session.view

    def _receive(self, _line: object, message: Json, _buffers: object) -> None:
        try:
            with ONE_AT_A_TIME:
                self.view = self._session.send(message["action"])
        except Exception as error:  # the table is waiting for a reply, whatever went wrong
            self._line.send({"id": message["id"], "error": str(error)})
            if not isinstance(error, CometError):
                raise
        else:
            self._line.send({"id": message["id"], "view": self.view})

    def __repr__(self) -> str:
        """A stable transcript, which nbval compares."""
        transcript = getattr(self._session.activity, "transcript", None)
        parts = transcript(self._session.state) if transcript else self.view["blocks"]
        return "\n".join(plain.lines(parts))

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json]:
        bundle, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        text = repr(self)
        page = self._still()
        if os.environ.get(SITE_BUILD) and _is_json(self._config):  # a bot function is not JSON
            page = self._for_the_site(text)
            metadata = metadata | {NEEDS_PYTHON: self._config["activity"] in LIVE}
        return bundle | {"text/plain": text, "text/html": page}, metadata

    def _still(self) -> str:
        """What a notebook shows until it is run."""
        for part in self.view["blocks"]:
            if part["kind"] == "felt":
                return invitation("play these cards") + picture.table(part)
            if part["kind"] == "pack" and part.get("staged"):
                return invitation("tap these cards") + pack_picture.html_of(part)
        return invitation("use this") + f"<pre>{html.escape(repr(self))}</pre>"

    def _for_the_site(self, text: str) -> str:
        """The table's HTML element, holding its plain text and the data to work with no kernel."""
        if self._config["activity"] in LIVE:
            data: Json = {"config": self._config, "previews": previews(self._config)}
        else:
            data = {"packed": graphs.packed(explore(self._config))}
        script = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        inside = f'<script type="application/json">{script.translate(_ESCAPES)}</script>'
        inside += f'<div class="cm-plain">{html.escape(text)}</div>'
        return f'<{self._tag} data-state="loading">{inside}</{self._tag}>'


def _is_json(config: Json) -> bool:
    try:
        return bool(json.dumps(config))
    except TypeError:
        return False


def invitation(to: str) -> str:
    return f"<p>Choose <strong>Run ▸ Run All Cells</strong> to {to}.</p>"
