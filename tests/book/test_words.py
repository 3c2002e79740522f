"""All that a player can read keeps to docs/words.md."""

import ast
import json
import re
from functools import cache

import pytest
from bs4 import BeautifulSoup

from comet.activities import explore
from comet.engine.text.glossary import TERMS
from tests.building import LESSONS, PAGES
from tests.support import ROOT

RETIRED = re.compile(
    r"""\b(
        (go|goes|going|went|gone)\ out | (take|takes|taken|come|comes)\ out | out\ of\ the\ pack
        | (a|the|your|that)\ run | run\ (a|the)\ table | sheds? | shedding | slips? | slipped
        | a\ miss | misses | (?<!JSON\ )object | settle\ (up|the\ table) | settling | thrown?\ in
        | rivals? | (il)?legal | fair\ (play|move|lead) | drills? | lacks?
        | (in|from|through)\ (your|their)\ hands? | spare\ hand
        | (a|the|this|your)\ pad | having\ played
        | may\ not\ (pass|play) | every\ other\ player
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)
FOR_PROGRAMMERS = {"engine", "write-a-bot", "teaching", "credits"}
# Whatever a live page shows is written in these folders.
SOURCES = ["activities", "views", "engine/text", "records", "strategy/coach"]
# Keys of a view that hold no words, or only repeat what earlier views have said.
NOT_SHOWN = {"glossary", "id", "kind", "do", "value", "page", "screen", "moves"}


def is_words(text):
    """Not an id or a key, such as "slip-rank"."""
    return bool(re.search(r"[A-Za-z][.,:?!]? [A-Za-z]|^[A-Z][a-z]+$", text))


def retired_in(texts):
    return sorted(
        {
            f"{found[0]}: {text[:200]}"
            for text in texts
            if is_words(text) and (found := RETIRED.search(text))
        }
    )


def strings_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | tuple):
        for item in data:
            yield from strings_in(item)
    elif isinstance(data, dict):
        for key, item in data.items():
            if key == "rule" and isinstance(item, dict):  # the site shows only a rule's title
                yield from strings_in(item.get("title"))
            elif key not in NOT_SHOWN:
                yield from strings_in(item)


def test_the_list_finds_the_old_words():
    old = ["Only a lead can shed an Ace", "Ann goes out.", "Object", "You let a slip go by"]
    assert len(retired_in([*old, "Work out the score.", "slip-rank"])) == len(old)


@pytest.mark.parametrize("name", sorted(set(PAGES) - FOR_PROGRAMMERS))
def test_no_page_or_stored_table_has_a_retired_word(site, name):
    page = BeautifulSoup((site / "book" / f"{name}.html").read_bytes(), "html.parser")
    stored = [json.loads(data.string) for data in page.select('script[type="application/json"]')]
    labels = [
        each[key] for key in ("alt", "aria-label", "content") for each in page.select(f"[{key}]")
    ]
    for code in page.select("script, style, code, .cell_input"):
        code.decompose()
    prose = [
        " ".join(each.get_text().split())
        for each in page.select("p, li, dt, td, th, h1, h2, h3, pre")
    ]
    assert retired_in([*prose, *labels, *strings_in(stored)]) == []


def shown_strings(node):
    """The strings in Python source, without docstrings and errors that only authors meet."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.Raise):
        yield from (text for text in shown_strings(node.exc or ast.Pass()) if "drill" not in text)
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from shown_strings(child)


@pytest.mark.parametrize("folder", SOURCES)
def test_no_live_page_has_a_retired_word(folder):
    paths = (ROOT / "comet" / folder).rglob("*.py")
    texts = [text for path in paths for text in shown_strings(ast.parse(path.read_bytes()))]
    assert len(texts) > 50 and retired_in(texts) == []


def test_no_script_has_a_retired_word():
    code = "\n".join(path.read_text("utf-8") for path in (ROOT / "comet/static").rglob("*.js"))
    texts = re.findall(r'["`]([A-Z][^"`\n]*)["`]', re.sub(r"// .*", "", code))
    assert len(texts) > 50 and retired_in(texts) == []


@cache
def parts_of(lesson):
    """Each cell of prose as text, and each table as the list of views that a reader can reach."""
    names, parts = {}, []
    for cell in json.loads((ROOT / "book" / f"{lesson}.ipynb").read_bytes())["cells"]:
        source, tags = "".join(cell["source"]), cell["metadata"].get("tags", [])
        if cell["cell_type"] == "markdown" and "remove-cell" not in tags:
            parts.append(re.sub(r"\]\([^)]*\)", "]", source))
        elif source.startswith("# Set-up"):
            exec(source, names)
        elif cell["cell_type"] == "code" and "remove-cell" not in tags:
            before, _, last = source.rpartition("\n")
            exec(before, names)
            views = explore(eval(last, names)._config)["views"]
            # A result is left out, because it names the next lesson.
            parts.append([view for view in views if view.get("screen") != "result"])
    return parts


def words_in(view):
    return " | ".join(filter(is_words, strings_in(view["blocks"])))


def screens_of(lesson):
    for part in parts_of(lesson):
        yield from [part] if isinstance(part, str) else map(words_in, part)


@pytest.mark.parametrize("lesson", LESSONS[:-1])
def test_a_lesson_uses_no_term_of_a_later_one_unless_it_explains_it(lesson):
    later = [term for term in TERMS if LESSONS.index(term.lesson) > LESSONS.index(lesson)]
    early = {
        f"{term.name}: {text[max(found.start() - 60, 0) : found.end()]}"
        for text in screens_of(lesson)
        for term in later
        if (found := term.find_in(text)) and f"is called a {term.name.lower()}" not in text
    }
    assert sorted(early) == []


@pytest.mark.parametrize("lesson", ["index", *LESSONS])
def test_no_table_shows_a_score_before_the_lesson_on_scoring(lesson):
    views = [view for part in parts_of(lesson) if isinstance(part, list) for view in part]
    felts = [part for view in views for part in view["blocks"] if part["kind"] == "felt"]
    seats = [seat for felt in felts for seat in felt["seats"]]
    told = any(re.search(r"\bscores?\b", words_in(view), re.IGNORECASE) for view in views)
    assert any(seat["score"] for seat in seats) == told == (lesson == "scoring")


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_explains_its_terms_in_bold_and_they_can_be_tapped(site, lesson):
    page = BeautifulSoup((site / "book" / f"{lesson}.html").read_bytes(), "html.parser")
    bold = " | ".join(f"the {each.get_text()}" for each in page.select("strong"))
    own = [term for term in TERMS if term.lesson == lesson]
    assert [term.name for term in own if not term.find_in(bold)] == []
    meanings = {link["data-meaning"].replace("\ufe0e", "") for link in page.select("a.cm-term")}
    assert {term.meaning for term in own} <= meanings


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lessons_tables_do_not_repeat_the_name_of_the_variant(lesson):
    for text in screens_of(lesson):
        plain = re.sub(r'<b class="variant-name">.*?</b>', "", text)
        assert not re.search(r"\b[Ii]n \W*(Chips|Points)", plain)
