"""A reader's copy of a notebook takes any legal change to its hands."""

import ast
import json
import random
from types import SimpleNamespace

import nbformat
import pytest
from nbclient import NotebookClient

import comet
from comet.engine.cards import PACK, parse_cards
from comet.widgets import checks, scripts, walkthrough
from tests.building import NOTEBOOKS
from tests.support import ROOT

NEVER_REMOVED = [card for card in PACK if card.rank not in (7, 8) and card != "9S"]


def code_of(path):
    cells = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def notes_in(text):
    return [note for line in text.splitlines() if (note := line.partition(":")[2].strip())]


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
    monkeypatch.setattr(checks, "get_ipython", lambda: SimpleNamespace(kernel=None))
    names = {"display": print}

    def run_cells(*cells):
        shown = []
        for cell in cells:
            tree = ast.parse(cell)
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
    trees = [ast.parse(cell) for cell in cells if not cell.startswith("# Check:")]
    texts = [n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)]
    notes = [note for text in texts if ": " in str(text) for note in notes_in(text)]
    for cell in cells:
        if seed and "simulate(" in cell and not cell.startswith("# Check:"):
            return  # once is enough for what follows, which is slow
        other = changed(cell, rng)
        (shown,) = run(other)
        if other != cell and hasattr(shown, "games"):
            assert [note for note in notes if note in repr(shown)] == []
            assert any(game.moves for game in shown.games.values())


SET_UP = "from comet.widgets import check, walkthrough"
NOTE = "Ann has to help."
TABLE = f"""
hands = {{"You": "4H 6H", "Ann": "5H KS"}}
table = walkthrough("T", hands, both="4H 5H: {NOTE}\\n6H", notes_only_for="deal b6198e")
table
"""
CHECK = "with check():\n    assert table.games['chips'].scores == [1, -1]"
CHANGED = TABLE.replace("5H KS", "5H QS KS")


def test_the_deal_that_the_notes_are_for_shows_them_and_passes_its_check(run, capsys):
    _, table, _ = run(SET_UP, TABLE, CHECK)
    assert NOTE in repr(table) and capsys.readouterr().out == ""


@pytest.mark.parametrize(
    "change",
    ["dealer=0", "house_rules=['new-suit']", "house_rules=['own-pack'], removed='8D 2C'"],
)
def test_another_dealer_pack_or_rule_hides_the_notes(run, capsys, change):
    _, table = run(SET_UP, TABLE.replace("both=", f"{change}, both="))
    (line,) = capsys.readouterr().out.splitlines()
    assert NOTE not in repr(table) and line.endswith(scripts.NOTES_HIDDEN)


def test_a_teacher_shows_notes_on_other_cards_by_deleting_the_argument(run, capsys):
    _, table = run(SET_UP, CHANGED.replace(', notes_only_for="deal b6198e"', ""))
    assert NOTE in repr(table) and capsys.readouterr().out == ""


def test_a_teachers_own_script_goes_as_far_as_it_fits(run, capsys):
    table = walkthrough("Mine", {"A": "4H 2C", "B": "5H KS"}, both="2C: Lead your 4♥.\n6H")
    assert "Lead your 4♥." in repr(table) and table.games["chips"].winner is not None
    (line,) = capsys.readouterr().out.splitlines()
    assert line.startswith("The script fails at '6H'. You do not have the 6♥")


@pytest.mark.parametrize("variable", [checks.STRICT, checks.SITE_BUILD])
def test_a_strict_kernel_raises_where_a_readers_prints(run, monkeypatch, variable):
    run(SET_UP, CHANGED)
    monkeypatch.setenv(variable, "1")
    with pytest.raises(AssertionError):
        run(CHECK)
    with pytest.raises(comet.CometError, match=r'write notes_only_for="deal \w{6}"'):
        run(CHANGED)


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
def test_a_real_kernel_hides_the_notes_and_goes_past_a_failed_check():
    cells = [nbformat.v4.new_code_cell(source) for source in (SET_UP, CHANGED, CHECK)]
    done = NotebookClient(nbformat.v4.new_notebook(cells=cells)).execute(cwd=ROOT)
    said, table = done.cells[1].outputs
    assert said.text == f"{scripts.NOTES_HIDDEN}\n" and NOTE not in table.data["text/plain"]
    assert [output.text for output in done.cells[2].outputs] == [f"{checks.CHECK_FAILED}\n"]
