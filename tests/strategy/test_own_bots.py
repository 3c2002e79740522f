import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import pytest

import comet
from comet.engine.seat import SeatView
from comet.engine.variants import CHIPS
from comet.strategy.own_bots import BotError, as_bot, ask

SPAWN = multiprocessing.get_context("spawn")


def lowest(view):
    return min(view.legal_moves, key=comet.by_rank)


class Lowest:
    def choose(self, view):
        return lowest(view)


def always_passes(view):
    return "pass"


def against_steady(bot, deals=6, **options):
    return comet.simulate("chips", [bot, "steady", "steady"], deals, 1, **options)


def test_a_function_a_lambda_and_an_object_play_alike_under_their_own_names():
    named = Lowest()
    named.name = "Low & slow"
    given = [lowest, lambda view: lowest(view).lower(), Lowest(), named, partial(lowest)]
    results = [against_steady(bot) for bot in given]
    assert [r.bots[0] for r in results] == ["lowest", "lambda", "Lowest", "Low & slow", "lowest"]
    assert len({result.margins for result in results}) == 1
    assert len({len(line) for line in repr(results[3]).splitlines()[1:]}) == 1


@pytest.mark.parametrize("rules", [(), ["spare-hand", "new-suit"]])
def test_a_bot_of_ours_does_the_same_as_an_object_as_by_name(rules):
    by_name = against_steady("beginner", house_rules=rules)
    assert against_steady(comet.bot("beginner"), house_rules=rules) == by_name


def test_a_name_of_ours_does_not_replace_the_readers_bot():
    def steady(view):
        return lowest(view)

    assert against_steady(steady).margins == against_steady(lowest).margins


def test_it_runs_in_this_process_and_sees_only_its_view_when_it_has_a_choice():
    calls = []
    against_steady(lambda *seen: calls.append((os.getpid(), *seen)) or lowest(*seen))
    assert {(pid, type(view)) for pid, view in calls} == {(os.getpid(), SeatView)}
    assert all(len(view.legal_moves) > 1 and view.turn == view.seat for _, view in calls)


def test_workers_give_the_same_result_and_threads_take_any_bot():
    alone = against_steady(lowest)
    assert against_steady(lowest, workers=2) == alone
    with ThreadPoolExecutor(2) as pool:
        assert against_steady(lambda view: lowest(view), executor=pool).margins == alone.margins


def test_a_bot_that_cannot_be_sent_is_refused_with_the_reason(monkeypatch):
    with pytest.raises(comet.CometError, match=r"bot lambda cannot be sent .* local object"):
        against_steady(lambda view: lowest(view), workers=2)

    # On Windows and macOS a worker starts afresh, and knows nothing that a notebook defined.
    cell = {"__name__": "__main__"}
    exec("def from_a_cell(view): return view.legal_moves[0]", cell)
    monkeypatch.setattr(sys.modules["__main__"], "from_a_cell", cell["from_a_cell"], raising=False)
    with ProcessPoolExecutor(1, SPAWN) as pool:
        with pytest.raises(comet.CometError, match=r"from_a_cell cannot be sent .* attribute"):
            against_steady(cell["from_a_cell"], executor=pool)
        assert against_steady("beginner", executor=pool) == against_steady("beginner")


def fails_late(view):
    return {}["oops"] if len(view.hand) == 2 and "KS" in view.hand else lowest(view)


@pytest.mark.parametrize("workers", [1, 2])
def test_an_error_names_the_bot_the_deal_and_the_move_and_brings_the_position_back(workers):
    with pytest.raises(BotError) as caught:
        against_steady(fails_late, deals=60, workers=workers)
    words, _, code = str(caught.value).partition("\nThis brings the position back: ")
    game = eval(code)
    assert game.events == caught.value.game.events and len(game.hands[game.turn]) == 2
    deal = int(words.split()[1])
    assert words == (
        f"Deal {deal} of seed 1: The bot fails_late, in seat {game.turn}, raised KeyError at move "
        f"{len(game.moves) + 1}: 'oops'."
    )
    assert deal > 1 and against_steady(fails_late, deals=deal - 1).deals == deal - 1


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (always_passes, "always_passes, in seat 0, chose pass at move 1 of hand 2: "),
        (lambda view: "KS", "chose KS at move 1 of hand 2: "),
        (lambda view: None, "returned None at .* one of view.legal_moves: 4H 7H"),
        (lambda view: view.legal_moves, r"returned \('4H', '7H'\)"),
        (lambda: "4H", "raised TypeError at .* takes 0 positional"),
    ],
)
def test_a_bad_move_is_refused_and_changes_nothing(bot, words):
    game = comet.Game("chips", ["4H 7H", "KS"])
    with pytest.raises(BotError, match=words):
        ask(as_bot(bot), game, "hand 2")
    assert game.moves == []


def test_a_position_that_has_no_record_is_still_on_the_error():
    with pytest.raises(BotError, match="chose pass") as caught:
        comet.simulate(replace(CHIPS, comet_bonus=5), [always_passes] * 2, 1)
    assert caught.value.game.variant.comet_bonus == 5


@pytest.mark.parametrize(("junk", "words"), [(Lowest, r"Lowest\(\)"), (3, "3 is not a bot")])
def test_what_is_no_bot_is_refused(junk, words):
    with pytest.raises(comet.CometError, match=words):
        against_steady(junk)
