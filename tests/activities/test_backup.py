"""One file holds everything. Restoring it adds, replaces nothing, and can be repeated."""

import json
import re
from importlib import import_module

import pytest

from comet.activities import LIVE, backup
from comet.activities.shell import DRAFT, remove
from comet.records import backups, reading
from tests.activities.host.real_cards import finished, score, started
from tests.activities.play.test_play import open_file, play_on, sit
from tests.activities.tabs import Tab, backed_up, refusal, restored, rows, shown, tap
from tests.support import DATA, ROOT


def sample(name):
    return (DATA / "stored" / name).read_text(encoding="utf-8")


FILE = sample("backup-1.json")
EVERYTHING = {
    "tonight": sample("tonight-1.json"),
    "play": sample("play-3.json"),
    "scorepad": sample("scorepad-4.json"),
    "scorepad-draft": sample("scorepad-draft-3.json"),
    "final_test": sample("final-test-1.json"),
    "practice": sample("practice-1.json"),
    "progress": sample("progress-1.json"),
    "course": sample("course.txt"),
    "variant": sample("variant.txt"),
}


def with_part(key, value):
    data = json.loads(FILE)
    data["stores"][key] = value
    return json.dumps(data)


@pytest.mark.parametrize("activity", LIVE)
def test_every_store_that_an_activity_writes_says_how_it_is_merged(activity):
    stores = import_module(LIVE[activity]).STORES
    written = [each for each in stores if each.write not in (None, remove) and each.key != DRAFT]
    assert [store.key for store in written if not store.merge] == []
    assert {store.key for store in written} <= {store.key for store in backup.STORES}


def test_every_key_that_a_script_writes_is_in_the_backup_or_belongs_to_the_device():
    keys = set()
    for path in (ROOT / "comet" / "static").rglob("*.js"):
        source = path.read_text(encoding="utf-8")
        constants = dict(re.findall(r'const (\w+) = "([\w-]+)"', source))
        keys |= {*re.findall(r'\b(?:write|save)\("([\w-]+)"', source)}
        keys |= {constants[name] for name in re.findall(r"\b(?:write|save)\(([A-Z]+),", source)}
    assert keys - {store.key for store in backup.STORES} == {"offline", "probe", "writes"}


@pytest.mark.parametrize("file", [FILE, None], ids=["stored", "new"])
def test_a_new_phone_shows_what_the_old_one_did(file):
    tab = restored(file or backed_up(dict(EVERYTHING)))
    assert tab.storage.keys() == EVERYTHING.keys()
    for activity in LIVE:
        assert shown(Tab(activity, dict(tab.storage), seed=1)) == shown(
            Tab(activity, dict(EVERYTHING), seed=1)
        )
    added = shown(tab).partition("Added:")[2]
    for words in ("2 matches on the scorepad", "games against the bots", "results from the course"):
        assert words in added


@pytest.mark.parametrize("own", ["nothing", "other things", "the same"])
def test_restoring_twice_changes_nothing(own):
    storage = dict(EVERYTHING) if own == "the same" else {}
    if own == "other things":
        storage = play_on(sit(storage=started("chips").storage), moves=1).storage
    once = dict(restored(FILE, storage).storage)
    again = restored(FILE, storage)
    assert again.storage == once and "already has everything" in shown(again)


def test_what_is_here_stays_and_the_backup_joins_it():
    pad = started("points", ["Ida", "Jo"])
    table = play_on(sit(storage=pad.storage), moves=1)
    pad.storage["course"] = "chips"
    pad.storage["progress"] = '{"format":1,"drills":{"chips-pack-for-four":"missed","x":"first"}}'
    match, game = pad.state.pad, table.state.sitting.record
    restored(FILE, pad.storage)
    assert (pad.another().state.pad, table.another().state.sitting.record) == (match, game)
    assert len(rows(tap(pad.reload(), "earlier"))) == 2 and pad.storage["course"] == "chips"
    night = pad.another("tonight")
    assert night.state.tonight.terms.players == 2 and "Comet pays 5" in str(rows(night))
    results = json.loads(pad.storage["progress"])["drills"]
    assert (results["chips-pack-for-four"], results["x"]) == ("solved", "first")
    assert results.keys() > json.loads(EVERYTHING["progress"])["drills"].keys()


def test_a_match_or_game_is_never_rolled_back_and_a_newer_one_comes_through():
    pad = started()
    table = play_on(sit(storage=pad.storage), moves=1)
    old_phone, old_file = dict(pad.storage), backed_up(pad.storage)
    score(pad, finished("points", 4, 1))
    play_on(table, moves=2)
    newest = dict(pad.storage)
    assert restored(old_file, pad.storage).storage == newest
    said = shown(restored(backed_up(newest), old_phone))
    assert "newer scores for 1 match" in said and "more moves in 1 game" in said
    assert [old_phone[key] for key in ("scorepad", "play")] == [newest["scorepad"], newest["play"]]


def test_a_game_that_went_two_ways_is_kept_twice():
    here = tap(sit(), "new")
    here.act("seed", "3")
    there = sit(storage=dict(tap(here, "start").storage))
    for tab, card in ((here, 0), (there, 1)):
        tab.act("move", tab.state.sitting.game.legal_moves()[card])
    for _ in range(2):
        restored(backed_up(there.storage), here.storage)
    games = [each.game.moves for each in here.reload().state.sittings]
    assert games == [here.state.sitting.game.moves, there.state.sitting.game.moves]
    assert games[0] != games[1]


@pytest.mark.parametrize(
    "resaved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: json.dumps(json.loads(text), indent=4, ensure_ascii=False).encode("utf-16"),
        lambda text: text.encode("cp1252"),
    ],
)
def test_a_file_that_was_saved_again_restores_the_same(resaved):
    assert restored(resaved(FILE)).storage == restored(FILE).storage


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (FILE[:-40], "The file is damaged: it is not valid JSON"),
        ("", "it is empty"),
        (b"\x89PNG\r\n\x1a\n\xff", "it is not UTF-8 text"),
        (sample("record-1.json"), "not a backup of Comet"),
        (
            FILE.replace('"format":1', '"format":2', 1),
            "backup is in format 2, from a newer release",
        ),
        (with_part("scorepad", {"format": 99}), "scorepad is in format 99, from a newer release"),
        (with_part("bridge", {"format": 1}), "'bridge', which is from a newer release"),
        (with_part("course", "poker"), "'poker' is not a course"),
        (with_part("progress", {"format": 1, "drills": {"a": 3}}), "saved progress is damaged"),
        (FILE.replace("[3,0,1,5]", "[3,0,1,55]"), "scorepad is damaged at hand 1"),
        (with_part("play", 7), "'play' cannot be 7"),
        (" " * (backups.MAX_BYTES + 1), "too large: the limit is 10 MB"),
    ],
    ids=range(12),
)
def test_a_bad_file_names_its_cause_and_changes_nothing(content, cause):
    storage = started().storage
    tab = restored(content, dict(storage))
    assert cause in refusal(tab) and tab.storage == storage


def test_damaged_data_costs_nothing_else_in_a_backup_or_a_restore():
    file = backed_up(EVERYTHING | {"play": '{"form'})
    assert json.loads(file)["unreadable"] == {"play": '{"form'}
    tab = restored(file, {"scorepad": "["})
    assert (tab.storage["scorepad"], tab.storage["course"]) == ("[", "points")
    assert "'play' was already damaged" in shown(tab)
    assert "not added: 2 matches on the scorepad. The saved scorepad is damaged" in shown(tab)


def test_a_match_that_was_damaged_before_the_backup_comes_along_as_it_was():
    file = backed_up({"scorepad": EVERYTHING["scorepad"].replace("[3,0,1,5]", "[3,0,1,55]")})
    pad = restored(file).another("scorepad")
    assert pad.state.pad.totals[0] == 21 and "[3,0,1,55]" in pad.storage["scorepad"]


def test_a_restore_never_makes_a_key_too_large_to_open(monkeypatch):
    storage = started().storage
    before = storage["scorepad"]
    monkeypatch.setattr(reading, "MAX_BYTES", len(EVERYTHING["scorepad"]) + 10)
    assert "There is no space" in shown(restored(FILE, storage)) and storage["scorepad"] == before


def test_rules_under_the_older_keys_are_in_the_backup():
    file = backed_up({"our_rules": sample("our-rules-1.json"), "picker": sample("picker.txt")})
    assert restored(file).storage == {"tonight": sample("tonight-1.json")}


def test_play_sends_a_backup_to_the_page_that_restores_it():
    table = sit()
    open_file(table, FILE)
    assert "Back up and restore" in refusal(table)
