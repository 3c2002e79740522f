"""An activity as an ipywidget, and the forms in which a notebook shows it."""

import html
import json
import os
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from comet.activities import LIVE, begin, explore
from comet.errors import CometError
from comet.json_type import Json
from comet.views import plain

SITE_BUILD = "COMET_SITE_BUILD"  # the Sphinx extension sets this for the kernels that it starts

_STATIC = {
    file.name: file.read_text(encoding="utf-8")
    for file in sorted((files("comet") / "static" / "table").iterdir(), key=lambda file: file.name)
}
_MODULES = {name: source for name, source in _STATIC.items() if name.endswith(".js")}


class ActivityWidget(anywidget.AnyWidget):
    """Runs an activity in the kernel. `view` is what the reader sees; `act` does what they can."""

    _esm = f"const SOURCES = {json.dumps(_MODULES)};\n{_STATIC['loader.js']}"
    _css = "\n".join(source for name, source in _STATIC.items() if name.endswith(".css"))
    _tag = traitlets.Unicode().tag(sync=True)
    view: Any = traitlets.Dict().tag(sync=True)

    def __init__(self, config: Json, tag: str = "comet-table") -> None:
        session = begin(config)
        self._config, self._session = config, session
        super().__init__(view=session.view, _tag=tag)
        self.on_msg(self._receive)

    def act(self, do: str, value: object = None) -> None:
        """Do what a button on the table does: `act("next")`, `act("move", "4H")`."""
        self.view = self._session.act(do, value)

    def _restart(self, config: Json) -> None:
        session = begin(config)
        session.view["revision"] = self.view["revision"] + 1
        self._config, self._session = config, session
        self.view = session.view

    def _receive(self, _widget: object, message: Json, _buffers: object) -> None:
        try:
            self.view = self._session.send(message["action"])
        except Exception as error:  # the table is waiting for a reply, whatever went wrong
            self.send({"id": message["id"], "error": str(error)})
            if not isinstance(error, CometError):
                raise
        else:
            self.send({"id": message["id"], "view": self.view})

    def __repr__(self) -> str:
        """A stable transcript, which nbval compares."""
        transcript = getattr(self._session.activity, "transcript", None)
        parts = transcript(self._session.state) if transcript else self.view["blocks"]
        return "\n".join(plain.lines(parts))

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[Json, Json]:
        bundle, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        text = repr(self)
        forms = (
            self._for_the_site(text) if os.environ.get(SITE_BUILD) else self._without_kernel(text)
        )
        return bundle | {"text/plain": text} | forms, metadata

    def _without_kernel(self, text: str) -> Json:
        """Only plain HTML survives in a notebook that has not been run or trusted yet."""
        return {
            "text/html": "<p><strong>Choose Run ▸ Run All Cells to play.</strong></p><details>"
            f"<summary>Or read it as text</summary><pre>{html.escape(text)}</pre></details>"
        }

    def _for_the_site(self, text: str) -> Json:
        """The element with all that it needs to work without a kernel, around the plain text."""
        if self._config["activity"] in LIVE:
            data = {"config": self._config, "preview": begin(self._config).view}
        else:
            data = {"graph": explore(self._config)}
        script = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
        inside = f'<script type="application/json">{script}</script>'
        inside += f'<div class="cm-plain">{html.escape(text)}</div>'
        return {"text/html": f'<{self._tag} data-state="loading">{inside}</{self._tag}>'}
