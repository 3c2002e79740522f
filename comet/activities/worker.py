"""The Python end of `static/site/worker.js`."""

import json
import traceback

from comet.activities import begin


class Worker:
    def reply(self, text: str) -> str:
        """Answer a message that carries a config to start with, or an action."""
        message = json.loads(text)
        try:
            if "config" in message:
                self.session = begin(message["config"])
            else:
                self.session.send(message["action"])
        except Exception as error:  # the page is waiting for a reply, whatever went wrong
            traceback.print_exc()
            return json.dumps({"id": message["id"], "error": str(error)})
        return json.dumps({"id": message["id"], "view": self.session.view})
