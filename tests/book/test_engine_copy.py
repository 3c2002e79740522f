"""The copy of the package that a page runs."""

import json
import sys

from comet_site import engine

from comet.activities import LIVE
from tests.building import run
from tests.support import DATA

# Starts each live activity and takes random offers. Prints how many kinds of action each took.
WALK = """
import base64, json, random, sys
from comet.activities import LIVE
from comet.activities.worker import Worker
from comet.views.protocol import offered

restore = {"do": "open-file", "value": base64.b64encode(open(sys.argv[1], "rb").read()).decode()}
rng, taken = random.Random(1), {name: set() for name in LIVE}
for name in LIVE:
    config = {"activity": name, "seed": 1, "players": 3, "page": "."}
    worker, message = Worker(), {"config": config}
    first = [restore] if name == "backup" else []  # it offers nothing until something is stored
    for _ in range(300):
        reply = json.loads(worker.reply(json.dumps(message | {"id": 0})))
        assert "view" in reply, (name, message, reply)
        action = first.pop() if first else rng.choice(list(offered(reply["view"])))
        taken[name].add(action["do"])
        message = {"action": action | {"revision": reply["view"]["revision"]}}
print(json.dumps({name: len(kinds) for name, kinds in taken.items()}))
"""


def test_it_leaves_out_what_no_live_activity_runs():
    names = engine.sources()
    assert {"comet/engine/game.py", "comet/activities/lessons/drills/stops.toml"} <= names.keys()
    never = ("widgets/", "static/", "cli.py", "studies/plan", "studies/__main__")
    assert [name for name in names if any(part in name for part in never)] == []


def test_it_runs_every_live_activity_alone(tmp_path):
    (tmp_path / "engine.zip").write_bytes(engine.zipped(engine.sources()))
    code = f"import sys; sys.path.insert(0, 'engine.zip')\n{WALK}"
    done = run(
        sys.executable, "-I", "-S", "-c", code, DATA / "stored" / "backup-1.json", cwd=tmp_path
    )
    assert done.returncode == 0, done.stderr
    taken = json.loads(done.stdout)
    assert list(taken) == list(LIVE) and min(taken.values()) >= 2
