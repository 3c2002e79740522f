"""A reader's copy of a notebook takes any legal change to its hands."""

import ast
import json
import random

import nbformat
import pytest
from nbclient import NotebookClient

import comet
from comet.activities.lessons.script import notes_in
from comet.engine.cards import PACK, parse_cards
from comet.widgets import printed, walkthrough
from tests.building import NOTEBOOKS
from tests.support import ROOT

NEVER_REMOVED = [card for card in PACK if card.rank not in (7, 8) and card != "9S"]


def code_of(path):
    cells = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def cards_in(node):
    try:
        return parse_cards(node.value) if isinstance(node.value, str) else []
    except (AttributeError, comet.CometError):
        return []


def deals_in(tree):
    """Each list, pair or dictionary of hands, as the nodes of its strings."""
    no_hands = {n.value for n in ast.walk(tree) if getattr(n, "arg", "") == "options"}
    no_hands |= {part for n in ast.walk(tree) if isinstance(n, ast.Assert) for part in ast.walk(n)}
    for node in ast.walk(tree):
        items = node.values if isinstance(node, ast.Dict) else getattr(node, "elts", ())
        if len(items) > 1 and all(map(cards_in, items)) and node not in no_hands:
            yield items


def changed(source, rng):
    """With two cards swapped, one added or one taken from each deal, and new seeds."""
    if source.startswith("# Check:"):
        return source
    tree = ast.parse(source)
    before = ast.unparse(tree)
    named = {card for node in ast.walk(tree) for card in cards_in(node)}
    for nodes in deals_in(tree):
        one, other = rng.sample(nodes, 2)
        mine, theirs = (rng.sample(cards_in(n), len(cards_in(n))) for n in (one, other))
        change = rng.choice(["swap", "add", "take"] if len(mine) > 1 else ["swap", "add"])
        if change == "swap":
            mine[0], theirs[0] = theirs[0], mine[0]
        elif change == "add":
            mine.append(rng.choice([card for card in NEVER_REMOVED if card not in named]))
        else:
            mine.pop()
        one.value, other.value = " ".join(mine), " ".join(theirs)
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("deal"):
            for seed in (word for word in call.keywords if word.arg == "seed"):
                seed.value = ast.Constant(rng.randrange(10_000, 20_000))
    return source if ast.unparse(tree) == before else ast.unparse(tree)


@pytest.fixture
def run(monkeypatch):
    """Runs cells as a reader's kernel does, and gives what each shows."""
    reading = printed.Reading()
    monkeypatch.setattr(printed, "reading", reading)
    names = {"display": print}

    def run_cells(*cells):
        shown = []
        for cell in cells:
            tree = ast.parse("".join(reading.before_cell([cell])))
            last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
            exec(compile(tree, "cell", "exec"), names)
            shown.append(last and eval(compile(ast.Expression(last.value), "cell", "eval"), names))
        return shown

    return run_cells


def has_hands(path):
    cells = code_of(path)
    slow = any("simulate(" in cell for cell in cells)
    written = any(any(deals_in(ast.parse(c))) for c in cells if not c.startswith("# Check:"))
    return written or (not slow and any(changed(c, random.Random(0)) != c for c in cells))


WITH_HANDS = [path for path in NOTEBOOKS if has_hands(path)]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("path", WITH_HANDS, ids=lambda path: path.stem)
def test_run_all_reaches_the_end_with_other_hands_and_none_of_the_books_notes(path, seed, run):
    rng, cells = random.Random(seed), code_of(path)
    texts = [n.value for c in cells for n in ast.walk(ast.parse(c)) if isinstance(n, ast.Constant)]
    notes = [note for text in texts if "\n" in str(text) for note in notes_in(text)]
    for cell in cells:
        if seed and "simulate(" in cell and not cell.startswith("# Check:"):
            return  # once is enough for what follows, which is slow
        other = changed(cell, rng)
        (shown,) = run(other)
        if other != cell and hasattr(shown, "games"):
            assert [note for note in notes if note in repr(shown)] == []
            assert any(game.moves for game in shown.games.values())


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_the_fingerprints_are_those_of_the_notebook(path):
    if cells := code_of(path):
        kept = json.loads((printed.FOLDER / f"{path.stem}.json").read_bytes())
        assert kept["cells"] == [*map(printed.fingerprint, cells)], "run `make refresh`"


STOPS = code_of(ROOT / "book" / "stops.ipynb")
SET_UP, _, _, TABLE, CHECK = STOPS[:5]
NOTE = next(note for note in notes_in(TABLE) if len(note) > 30 and '"' not in note)


def test_the_books_own_hands_keep_their_notes_and_checks(run, capsys):
    shown = run(*STOPS)
    assert NOTE in repr(shown[3]) and capsys.readouterr().out == ""
    with pytest.raises(AssertionError):
        run(SET_UP, "", TABLE, "# Check: a wrong one.\nassert not table.games")


def test_a_teachers_note_shows_where_the_books_do_not_and_one_line_says_so(run, capsys):
    other = TABLE.replace('"Ann": "', '"Ann": "KC ').replace(NOTE, "Watch Ann's King.")
    _, table, _ = run(SET_UP, other, CHECK)
    assert [note for note in notes_in(other) if note in repr(table)] == ["Watch Ann's King."]
    assert capsys.readouterr().out == f"{printed.NOT_THE_BOOKS}\n"
    assert NOTE in repr(run(SET_UP, TABLE, CHECK)[1]) and capsys.readouterr().out == ""


def test_a_teachers_own_script_goes_as_far_as_it_fits(run, capsys):
    table = walkthrough("Mine", {"A": "4H 2C", "B": "5H KS"}, both="2C: Lead your 4♥.\n6H")
    assert "Lead your 4♥." in repr(table) and table.games["chips"].winner is not None
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith("The script fails at '6H'. You do not hold the 6♥")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [('"Ann": "', '"Ann": "8D ', "8♦ is removed"), ('"Ann": "', '"Ann": "1X ', "not a card")],
)
def test_an_illegal_hand_still_gets_its_error(run, old, new, cause):
    with pytest.raises(comet.CometError, match=cause):
        run(SET_UP, TABLE.replace(old, new))


def test_outside_a_notebook_follow_raises():
    with pytest.raises(comet.CometError, match="The script fails at '5H'"):
        comet.widgets.follow(comet.Game("chips", ["4H", "2C"]), "5H")


@pytest.mark.slow
def test_a_real_kernel_skips_the_checks_on_changed_hands():
    other = TABLE.replace('"You": "', '"You": "KC ').replace("6C 7C 9C", "6C 9C")
    cells = [nbformat.v4.new_code_cell(source) for source in (SET_UP, other, CHECK)]
    done = NotebookClient(nbformat.v4.new_notebook(cells=cells)).execute(cwd=ROOT)
    said, table = done.cells[1].outputs
    assert said.text == f"{printed.NOT_THE_BOOKS}\n" and NOTE not in table.data["text/plain"]
    assert done.cells[2].outputs == []
