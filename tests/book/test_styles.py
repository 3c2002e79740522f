"""Checks on the style sheets."""

import re

from tests.support import ROOT

FOLDERS = ("comet/static", "book/_static", "book/_theme")
SHEETS = [path for folder in FOLDERS for path in (ROOT / folder).rglob("*.css")]


def nameless_after_has(css):
    """The selectors that go on from a `:has()` to a part with neither a class nor a tag.

    One such, on any page, makes Chromium restyle all that is inside every `:has()` at each change.
    """
    css = re.sub(r"(?s)/\*.*?\*/", "", css).replace(":has(", ":HAS(").replace(":is(", ".is(")
    inner = 1
    while inner:  # drop what is in brackets, keeping only whether it held a :has()
        css, inner = re.subn(r"\([^()]*\)", lambda group: ":HAS" * (":HAS" in group[0]), css)
    selectors = [
        part.strip() for rule in re.findall(r"[^{};]+(?={)", css) for part in rule.split(",")
    ]
    return [each for each in selectors if re.search(r":HAS.*\s(\*|:[^\s.]+)$", each)]


def test_no_rule_makes_a_move_restyle_the_whole_table():
    on_screen = [path for path in SHEETS if path.name not in ("print.css", "paper.css")]
    found = {path.name: nameless_after_has(path.read_text(encoding="utf-8")) for path in on_screen}
    assert "stage.css" in found and not any(found.values()), found


def test_every_colour_and_size_that_a_sheet_uses_is_in_the_palette():
    palette = (ROOT / "comet/static/palette.css").read_text(encoding="utf-8")
    defined = {*re.findall(r"(--cm-[\w-]+):", palette), "--cm-card"}
    for path in SHEETS:
        css = path.read_text(encoding="utf-8")
        assert set(re.findall(r"--cm-[\w-]+", css)) <= defined, path.name
        assert ".comet.comet" not in css, path.name
