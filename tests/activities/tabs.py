"""A browser's storage and tabs, keeping an activity's texts as static/site/keeper.js does."""

import base64

from comet.activities import begin
from comet.views import plain
from comet.views.protocol import offered


class Tab:
    """`storage` is a dictionary, which the tabs of one browser share.

    `address` is what follows the "#" in the tab's address. A reload opens it again.
    """

    def __init__(self, activity, storage=None, draft=None, address="", **config):
        self.name, self.draft, self.address = activity, draft, address
        self.storage = {} if storage is None else storage
        self.config = {"activity": activity, "page": f"{activity}.html", **config}
        self.reload()

    @property
    def view(self):
        return self.session.view

    @property
    def state(self):
        return self.session.state.inner

    def reload(self):
        self.session, self.known = begin(self.config), {}
        address = self.address
        self.catch_up()
        self._keep()
        if address:
            self.act("open-link", f"#{address}")
        return self

    def another(self, activity=None, **config):
        return Tab(activity or self.name, self.storage, **config)

    def act(self, do, value=None):
        self.catch_up()
        self.session.act(do, value)
        self._keep()
        return self.view

    def catch_up(self):
        for key in self.view["stores"]:
            text = self.draft if key == "draft" else self.storage.get(key)
            first_draft = key == "draft" and key not in self.known
            if first_draft or text != self.known.get(key):
                self.session.act("restore" if key == self.name else f"restore-{key}", text or "")
            self.known[key] = text
        self.address = self.view["address"]
        return self

    def _keep(self):
        self.address = self.view["address"]
        texts = self.view["shared"] | {"draft": self.view["draft"], self.name: self.view["save"]}
        for key in self.view["stores"]:
            if (text := texts[key]) is None:
                continue
            self.known[key] = text or None
            if key == "draft":
                self.draft = text or None
            elif text:
                self.storage[key] = text
            else:
                self.storage.pop(key, None)


def tap(tab, *answers):
    """Press buttons, each of which must be on the screen at the time."""
    for answer in answers:
        do, value = (answer, None) if isinstance(answer, str) else answer
        assert (do, value) in [(a["do"], a["value"]) for a in offered(tab.view)], answer
        tab.act(do, value)
    return tab


def backed_up(storage):
    return tap(Tab("backup", storage), "back-up").view["download"]["text"]


def restored(content, storage=None):
    tab = Tab("backup", storage)
    content = content.encode() if isinstance(content, str) else content
    tab.act("open-file", base64.b64encode(content).decode())
    return tab


def every(part, kind):
    """The blocks of this kind in a view, those inside groups too."""
    for block in part.get("blocks", ()):
        if block["kind"] == kind:
            yield block
        yield from every(block, kind)


def rows(tab):
    """Of every list on the screen."""
    return [row for block in every(tab.view, "items") for row in block["rows"]]


def press_in_row(tab, label, row=0):
    [action] = [key["action"] for key in rows(tab)[row]["buttons"] if key["label"] == label]
    tab.act(action["do"], action["value"])
    return tab


def shown(tab):
    return "\n".join(plain.lines(tab.view["blocks"]))


def status(tab):
    return next(every(tab.view, "status"))


def refusal(tab):
    return next(every(tab.view, "refusal"))["text"]
