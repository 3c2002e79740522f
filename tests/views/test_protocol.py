import json
import random

import pytest

from comet import CometError
from comet.activities import begin, explore
from comet.activities.worker import Worker
from comet.views import protocol
from comet.views.protocol import offered
from tests.support import STORED_CONFIGS


@pytest.mark.parametrize("config", STORED_CONFIGS, ids=lambda config: config["activity"])
def test_the_stored_graph_agrees_with_the_live_activity(config):
    graph, session = json.loads(json.dumps(explore(config))), begin(config)
    rng, place = random.Random(1), 0
    for revision in range(150):
        assert graph["views"][place] | {"revision": revision} == session.view
        action = rng.choice(list(offered(session.view)))
        place = graph["edges"][place][protocol._key(action)]
        session.act(action["do"], action["value"])


def test_a_stale_action_is_dropped():
    session = begin(STORED_CONFIGS[0])
    first = session.send({"do": "next", "revision": 0})
    assert session.send({"do": "next", "revision": 0}) == first
    assert (first["revision"], session.state.step) == (1, 1)


def test_an_unknown_action_or_activity_is_an_error_and_changes_nothing():
    with pytest.raises(CometError, match="'os' is not an activity"):
        begin({"activity": "os"})
    worker = Worker()
    first = json.loads(worker.reply(json.dumps({"id": 1, "config": STORED_CONFIGS[0]})))
    reply = worker.reply(json.dumps({"id": 2, "action": {"do": "fly", "revision": 0}}))
    assert json.loads(reply) == {"id": 2, "error": "'fly' is not an action here."}
    assert worker.session.view == first["view"]


def test_too_large_a_graph_is_refused(monkeypatch):
    monkeypatch.setattr(protocol, "MAX_VIEWS", 5)
    with pytest.raises(CometError, match="over 5 views"):
        explore(STORED_CONFIGS[0])
