import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import comet
from tests.support import DATA, load

TEXT = (DATA / "stored" / "record-1.json").read_text(encoding="utf-8").strip()
MATCH = (DATA / "stored" / "match-1.json").read_text(encoding="utf-8").strip()
RECORD = json.loads(TEXT)
PRETTY = json.dumps(RECORD, indent=2)

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=4,
)


def test_the_stored_samples_open_whole():
    assert comet.loads(TEXT).scores == [3, 1, 17, 0, 2]
    assert comet.loads(MATCH).totals == [-7, -10, 17]
    assert [comet.dumps(comet.loads(text)) for text in (TEXT, MATCH)] == [TEXT, MATCH]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + PRETTY.replace("\n", "\r\n"),
        TEXT.upper(),
        TEXT.lower(),
        TEXT.replace('"format": 1', '"format": 1.0'),
        TEXT.replace("H", "♥").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        json.dumps(RECORD | {"moves": RECORD["moves"].split(), "comment": "[[[" * 30}),
    ],
    ids=["bom-crlf", "upper", "lower", "float", "symbols", "utf-16", "list-and-comment"],
)
def test_an_editor_changes_nothing(saved):
    assert comet.dumps(comet.loads(saved)) == TEXT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it is empty"),
        (TEXT[:80], "not valid JSON at line 1"),
        ("[]", "expected a JSON object"),
        (b"\xff\xfe\xfd", "not UTF-8"),
        (None, "JSON text"),
        (TEXT.replace('"format": 1', '"format": 2'), "format 2, from a newer release"),
        (TEXT.replace('"format": 1', '"format": true'), "not a format number"),
        (TEXT.replace('"dealer"', '"banker"'), 'no "dealer"'),
        (TEXT.replace('"dealer"', '"Moves"'), "'moves' twice"),
        (TEXT.replace('"moves": "', '"moves": "pass '), r"Move 1 of the record \(pass\)"),
        (TEXT + " " * 1_000_000, "limit is 1 MB"),
        ("♥" * 400_000, "limit is 1 MB"),
        ("[" * 400_000, "nested more than 16"),
        ('{"format": ' + "9" * 5000 + "}", "damaged"),
        (MATCH.replace('"hands": 3', '"hands": 1'), "hand 2 cannot follow hand 1"),
        (MATCH.replace('["strict-comet"]', "[]", 1), "hand 2 has other rules"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_damage_is_named(text, cause):
    with pytest.raises(comet.CometError, match=cause):
        comet.loads(text)


@pytest.mark.parametrize("record", [RECORD, json.loads(MATCH)], ids=["hand", "match"])
@given(data=st.data(), value=JSON)
def test_any_value_in_any_field_loads_or_is_a_comet_error(record, data, value):
    field = data.draw(st.sampled_from(sorted(record)))
    with contextlib.suppress(comet.CometError):
        loaded = load(record | {field: value})
        assert comet.dumps(comet.loads(comet.dumps(loaded))) == comet.dumps(loaded)
