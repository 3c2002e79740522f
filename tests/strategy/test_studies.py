import json
import shutil
import subprocess
import sys

import pytest

import comet
from comet.strategy.studies import STUDIES, advice, results, stored
from comet.strategy.studies import __main__ as command
from comet.strategy.studies.plan import SIZES, Run, plan
from comet.strategy.studies.tables import seats
from tests.support import ROOT

EXPERIMENTS = sorted({experiment for experiment, _ in STUDIES.values()})


def check_fresh(experiment, sizes):
    runs = [run for run in plan() if run.experiment == experiment]
    for run, kept in zip(runs, stored(experiment), strict=True):
        if run.players in sizes:
            assert run.heading().items() <= kept.items(), (
                f"Stale figures: run python -m comet.strategy.studies --only {experiment}"
            )


@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_the_figures_for_four_are_fresh(experiment):
    check_fresh(experiment, [4])


@pytest.mark.slow
@pytest.mark.parametrize("experiment", EXPERIMENTS)
def test_the_figures_for_other_tables_are_fresh(experiment):
    check_fresh(experiment, [2, 3, 5, 6, 7, 8])


def test_a_change_to_the_play_makes_the_figures_stale(monkeypatch):
    monkeypatch.setattr("comet.strategy.bots.habits.LONG_HAND", 9)
    with pytest.raises(AssertionError, match="Stale"):
        check_fresh("seats", [4])


@pytest.mark.parametrize("study", STUDIES)
def test_every_study_covers_several_tables(study):
    rows = results(study)
    assert {row.players for row in rows} >= set(SIZES)
    assert all(row.error >= 0 and row.count >= 30 for row in rows)
    assert results(study, rows[0].variant.upper(), *rows[0][1:3]) == rows[:1]


def test_each_bot_clearly_beats_the_weaker_ones():
    for variant, target in (("chips", 5), ("points", 0.7)):
        ladder = {row.series: row for row in results("ladder", variant, 4)}
        assert ladder["expert v beginner"].mean >= target
        assert all(row.mean > row.error for row in ladder.values())


def test_a_comet_in_place_of_a_king_is_what_ended_the_sequence():
    shares = {row.series: row.mean for row in results("stops", "points", 4)}
    assert shares["comet"] == pytest.approx(0.06, abs=0.01)
    assert sum(shares.values()) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize("players", range(2, 9))
def test_advice_suggests_about_half_an_hour(players):
    chips, points = advice("chips", players), advice("Points", players)
    assert chips.chips > 0 and chips.target is None and chips.hands % players == 0
    assert points.chips is None and points.hands is None and points.target > 0
    assert 20 <= chips.minutes <= 45 and 25 <= points.minutes <= 35


def test_the_command_stores_what_it_measures(monkeypatch, tmp_path):
    run = Run("seats", comet.deal("chips").variant, 3, seats, deals=50)
    monkeypatch.setattr(command, "plan", lambda: [run])
    monkeypatch.setattr(command, "DATA", tmp_path)
    command.main(["--workers", "2"])
    assert json.loads((tmp_path / "seats.json").read_text(encoding="utf-8")) == [run.measure()]


def test_the_figures_can_be_read_from_a_zip(tmp_path):
    archive = shutil.make_archive(tmp_path / "engine", "zip", ROOT, "comet")
    script = (
        f"import sys; sys.path.insert(0, {archive!r}); from comet.strategy import studies;"
        "assert '.zip' in studies.__file__; print(studies.advice('chips', 4))"
    )
    printed = subprocess.check_output([sys.executable, "-S", "-c", script], cwd=tmp_path, text=True)
    assert printed.strip() == repr(advice("chips", 4))


def test_bad_input_names_its_cause():
    with pytest.raises(comet.CometError, match="not a study"):
        results("../secrets")
    with pytest.raises(comet.CometError, match="number of players"):
        advice("chips", 9)
