import multiprocessing
import random
import statistics
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import nullcontext
from itertools import count

import pytest

import comet
from comet.engine.variants import POINTS
from comet.strategy import batches, simulation
from comet.strategy.bits import as_cards
from comet.strategy.estimates import Sums
from comet.strategy.simulation import deal_layout, simulate

BOTS = ["steady", "beginner", "beginner"]


def test_the_result_is_the_same_for_any_workers_or_executor():
    alone = simulate("chips", BOTS, 600, seed=1, workers=1)
    assert simulate("chips", BOTS, 600, seed=1, workers=3) == alone
    spawn = multiprocessing.get_context("spawn")
    for pool in (ThreadPoolExecutor(2), ProcessPoolExecutor(2, spawn)):
        with pool:
            assert simulate("chips", BOTS, 600, seed=1, executor=pool) == alone
    assert simulate("chips", BOTS, 600, seed=2, workers=1).margins != alone.margins


@pytest.mark.parametrize(("cores", "workers", "started"), [(2, None, 2), (48, None, 4), (48, 6, 6)])
def test_it_starts_at_most_four_processes_unless_asked(monkeypatch, cores, workers, started):
    asked = []
    monkeypatch.setattr(batches, "cores", lambda: cores)
    monkeypatch.setattr(batches, "processes", lambda count: asked.append(count) or nullcontext())
    monkeypatch.setattr(simulation, "_by_habit", lambda bots: False)  # so each deal is a batch
    simulate("chips", BOTS, 8, seed=1, workers=workers)
    assert asked == [started]


def test_the_expert_too_is_the_same_for_any_workers():
    one, two = (simulate("points", ["expert", *BOTS], 2, seed=1, workers=n) for n in (1, 2))
    assert one == two


def test_equal_bots_tie_exactly_because_each_plays_every_seat():
    result = simulate("points", ["steady"] * 4, 30, house_rules="free-lead")
    assert result.margins == ((0, 0),) * 4
    assert result.wins == ((0.25, 0),) * 4


def test_steady_beats_beginners_from_any_place_in_the_line_up():
    result = simulate("chips", ["beginner", "Steady", "beginner"], 200, seed=1)
    assert result.margins[1].mean > result.margins[1].error > 0
    assert repr(result).splitlines()[3].startswith(f"steady        {result.margins[1]}")


def test_deals_are_those_of_the_engine():
    layout = deal_layout(POINTS, 5, random.Random(7))
    assert [*map(as_cards, layout.hands)] == comet.deal("points", 5, 7).hands


def test_progress_counts_up_to_all_the_deals():
    seen = []
    simulate("chips", BOTS, 600, workers=1, progress=lambda *step: seen.append(step))
    assert seen == [(250, 600), (500, 600), (600, 600)]


def test_a_long_run_shows_progress_unless_told_not_to(monkeypatch, capsys):
    monkeypatch.setattr(simulation.time, "monotonic", count(step=2).__next__)
    simulate("chips", BOTS, 260, workers=1, progress=False)
    assert capsys.readouterr().err == ""
    simulate("chips", BOTS, 260, workers=1)
    assert capsys.readouterr().err == "\r250 of 260 deals\r260 of 260 deals\n"


def peak(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.slow
def test_memory_is_flat_as_deals_grow_tenfold():
    _, small, large = (
        peak(lambda deals=deals: simulate("chips", BOTS[:2], deals, 1, workers=1, progress=False))
        for deals in (60, 60, 600)  # the first call fills Python's own caches
    )
    assert large < 1.5 * small


def test_memory_is_flat_with_an_executor():
    with ThreadPoolExecutor(2) as pool:
        small, large = (
            peak(lambda deals=deals: batches.run(lambda rng: {"x": (1, 1)}, 1, deals, 1, pool))
            for deals in (300, 3000)
        )
    assert large < 1.5 * small


def test_the_interval_is_students():
    values, sums = [3, -1, 4, 1, -5, 9, 2, 6, -5, 3], Sums()
    for value in values:
        sums.add(value, out_of=2)
    error = 2.262 * statistics.stdev(values) / len(values) ** 0.5
    assert sums.estimate() == pytest.approx((statistics.mean(values) / 2, error / 2), rel=0.005)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"bots": "steady"}, "one bot a seat"),
        ({"bots": ["steady"]}, "number of players"),
        ({"bots": ["steady", "wizard"]}, "not a bot"),
        ({"deals": 0}, "number of deals"),
        ({"workers": 0}, "number of workers"),
        ({"executor": 4}, "not a concurrent.futures executor"),
        ({"executor": 4, "workers": 2}, "not both"),
        ({"house_rules": "free-lead"}, "house rule of Points"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(comet.CometError, match=cause):
        simulate("chips", **{"bots": BOTS} | options)


def test_a_result_gives_a_flat_row_for_each_bot_and_draws_itself():
    result = simulate("points", BOTS, 20, seed=3, house_rules=["free-lead", "king-pays=2"])
    first, *others = result.to_dicts()
    assert first == {
        "bot": "steady",
        **dict(zip(("margin", "margin_error"), result.margins[0], strict=True)),
        **dict(zip(("wins", "wins_error"), result.wins[0], strict=True)),
        **{"variant": "points", "house_rules": "free-lead king-pays=2", "players": 3},
        **{"deals": 20, "seed": 3},
    }
    assert [row["bot"] for row in others] == BOTS[1:]
    assert result.title in result._repr_html_() and "<img" in result._repr_html_()
