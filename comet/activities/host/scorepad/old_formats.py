"""Turns the scorepad's formats 1 to 3 into the JSON of today's format.

Format 3 has no versions. Format 2 also has no ids or days, and only one form. Format 1 also has
no house rules, and the same players in every hand. Ids and versions are made from the contents, so
that every tab gives a match the same ones.
"""

from collections.abc import Sequence

from comet.activities.host.scorepad.match import MAX_ENTRIES, Pad
from comet.json_type import Json
from comet.records.entries import fingerprint
from comet.records.fields import Fields
from comet.records.terms import write_terms


def matches(data: Json) -> Json:
    stored = Fields(data if data["format"] == 3 else _with_ids(data))
    pads = [stored.value("pad"), *stored.items("earlier")]
    pads = [_with(pad, versions=[fingerprint(pad)]) for pad in pads]
    return {"pad": pads[0], "earlier": pads[1:]}


def _with_ids(data: Json) -> Json:
    if data["format"] == 1:
        data = _first_pad(Fields(data))
    first = {
        key: value for key, value in data.items() if key not in ("format", "earlier", "picked")
    }
    pads = [_pad(pad, place) for place, pad in enumerate([first, *Fields(data).items("earlier")])]
    return {"pad": pads[0], "earlier": pads[1:]}


def _pad(pad: object, place: int) -> object:
    if not isinstance(pad, dict):
        return pad
    if isinstance(hands := pad.get("hands"), list):
        pad = pad | {"hands": [_with(hand, id=str(number)) for number, hand in enumerate(hands)]}
    return pad | {"id": fingerprint([place, pad]), "day": ""}


def _first_pad(pad: Fields) -> Json:
    names = pad.items("names")
    everyone = list(range(len(names)))
    return {
        "terms": _first_terms(pad.value("variant"), len(names), pad.value("length")),
        "names": names,
        "seating": everyone,
        "presence": ["playing"] * len(names),
        "hands": [_with(hand, players=everyone) for hand in pad.items("hands")],
        "earlier": [],
    }


def _first_terms(variant: object, players: object, length: object) -> Json:
    usual = {"format": 1, "house_rules": [], "removed": None}
    return usual | {"variant": variant, "players": players, "length": length}


def forms(draft: Fields, pads: Sequence[Pad]) -> tuple[list[object], Json | None]:
    """From formats 1 and 2: the form, if there is one, and the terms of a new match.

    In those formats a form names its match by the match's terms.
    """
    same = (pad for pad in pads if draft.data.get("terms") in (None, write_terms(pad.terms)))
    pad = next(same, None)
    common = {"open": True, "match": pad.id if pad else ""}
    if draft.has("setup"):
        setup = draft.part("setup")
        terms = setup.part("terms").data if setup.has("terms") else _first_setup_terms(setup)
        common["names"] = setup.items("names")
        if setup.flag("amending"):
            names = setup.items("names")[: len(pad.names) if pad else None]
            return [
                common | {"kind": "amending", "names": names, "length": terms.get("length")}
            ], None
        return [common | {"kind": "setup", "touched": True}], terms
    if draft.has("joining"):
        return [draft.part("joining").data | common | {"kind": "joining"}], None
    if draft.has("hand"):
        return [common | _hand(draft.part("hand"), pad)], None
    return [], None


def _first_setup_terms(setup: Fields) -> Json:
    kind = "target" if setup.value("variant") == "points" else "hands"
    length = {"hands": None, "target": None, kind: setup.value("goal")}
    return _first_terms(setup.value("variant"), setup.value("players"), length)


def _hand(form: Fields, pad: Pad | None) -> Json:
    hands = pad.hands if pad else ()
    place = form.number("place", MAX_ENTRIES) if form.has("place") else len(hands)
    corrects = form.has("original") and place < len(hands)
    added: Json = {"id": hands[place].id if corrects else fingerprint(form.data)}
    if not form.part("entry").has("players"):
        added |= {"players": list(range(len(form.part("entry").items("cards_left"))))}
    entry, original = (_with(form.value(key), **added) for key in ("entry", "original"))
    return {"kind": "hand", "entry": entry, "original": original, "seen": place}


def _with(entry: object, **added: object) -> object:
    return entry | added if isinstance(entry, dict) else entry
