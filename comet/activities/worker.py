"""The Python end of `static/site/worker.js`."""

import json
import traceback
from importlib import import_module

from comet.activities import LIVE, begin


def prepare() -> None:
    """Import the common activities. The browser then keeps a snapshot of Python's memory.

    Every first visit waits for this, so the larger activities are imported by their own pages.
    """
    for name in ("play", "scorepad", "tonight"):
        import_module(LIVE[name])


class Worker:
    def reply(self, text: str) -> str:
        """Answer a message that carries a config to start with, or an action."""
        message = json.loads(text)
        try:
            if "config" in message:
                self.session = begin(message["config"])
            else:
                self.session.send(message["action"])
        except ModuleNotFoundError:
            raise  # the page fetches the rest of the standard library, and asks again
        except Exception as error:  # the page is waiting for a reply, whatever went wrong
            traceback.print_exc()
            return json.dumps({"id": message["id"], "error": str(error)})
        return json.dumps({"id": message["id"], "view": self.session.view})
