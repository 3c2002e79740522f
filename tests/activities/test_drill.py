"""Every answer to every drill, checked by playing it out through `Game`."""

import json
import re
from collections import Counter

import pytest

import comet
from comet.activities import begin, explore
from comet.activities.questions import SETS, ask, drills_of, position
from comet.engine.rulebook import RULES
from comet.views.protocol import offered
from tests.support import DATA

DRILLS = [drill for name in SETS for drill in drills_of(name)]
LESSONS = [name for name in SETS if name != "final-test"]
KINDS = {"move", "leader", "removed", "score"}
MISTAKES = {
    "wrong-pack",
    "wrong-suit",
    "skipping-a-rank",
    "ace-high",
    "wrapping",
    "missing-needed-card",
    "waiting-for-gone-card",
    "wrong-leader",
    "keeping-lead-only-cards",
    "middle-of-run",
    "wasting-comet",
    "hoarding-comet",
    "forgetting-bonuses",
    "mixing-variants",
}
FIELDS = {"id", "kind", "variant", "goal", "hint", "mistake"}
FIELDS |= {"hands", "moves", "dealer", "removed", "aim", "rule", "players", "options"}
FIELDS |= {"seat", "wrong"}


def each(kind=None):
    chosen = [drill for drill in DRILLS if kind in (None, drill["kind"])]
    return pytest.mark.parametrize("drill", chosen, ids=lambda drill: drill["id"])


def accepted(drill):
    return {key for key, answer in ask(drill).answers.items() if answer.right}


def played(game, move):
    twin = game.copy()
    twin.play(move)
    return twin


def margin(game):
    """Seat 0's final lead with best play, by trying every move. It does not use the solver."""
    if game.winner is not None:
        return game.scores[0] - game.scores[1]
    choose = max if game.turn == 0 else min
    return choose(margin(played(game, move)) for move in game.legal_moves())


@each("move")
def test_a_move_is_right_if_the_engine_allows_it_and_none_does_better(drill):
    game, answers = position(drill), ask(drill).answers
    assert game.turn == 0
    assert set(answers) == {*game.hands[0], "pass"}
    measure = {"legal": lambda _: 0, "score": lambda after: after.scores[0], "best": margin}
    worth = {}
    for move, answer in answers.items():
        try:
            worth[move] = measure[drill.get("aim", "legal")](played(game, move))
        except comet.IllegalMove as refusal:
            assert (answer.reason, answer.rule.id) == (str(refusal), refusal.rule)
    best = max(worth.values())
    assert accepted(drill) == {move for move in worth if worth[move] == best}
    assert ("aim" in drill) == (min(worth.values()) < best)
    for move in set(worth) - accepted(drill):
        chips_change_hands = drill["aim"] == "best" and game.variant.paid_by_players
        loss = (best - worth[move]) / (2 if chips_change_hands else 1)
        assert f" {loss:g} {game.variant.unit}" in answers[move].reason
        assert "No simple rule" not in answers[move].reason


@each("leader")
def test_the_leader_is_whoever_the_engine_gives_the_lead(drill):
    game = position(drill)
    while game.needed:
        (forced,) = game.legal_moves()  # a choice on the way would leave the answer in doubt
        game.play(forced)
    names = list(ask(drill).answers)
    assert len(names) == game.players
    assert accepted(drill) == {names[game.turn]}


@each("removed")
def test_removed_cards_are_right_if_the_engine_will_deal_without_them(drill):
    dealt = set()
    for option, answer in ask(drill).answers.items():
        try:
            game = comet.deal(drill["variant"], drill["players"], seed=1, removed=option)
        except comet.CometError as refusal:
            assert answer.reason == str(refusal)
        else:
            sizes = [len(hand) for hand in game.hands]
            assert f"{sum(sizes)} cards: {min(sizes)} each" in answer.reason
            dealt.add(option)
    assert accepted(drill) == dealt
    assert len(dealt) == 1


@each("score")
def test_the_score_is_the_engines(drill):
    game = comet.loads(comet.dumps(position(drill)))
    assert game.winner is not None
    assert accepted(drill) == {str(game.scores[drill.get("seat", 0)])}
    assert any("9D" in hand for hand in game.dealt), "the reader must see what the Comet did"


@each()
def test_a_drill_is_well_formed(drill):
    assert set(drill) <= FIELDS
    assert re.fullmatch("[a-z]+(-[a-z]+)+", drill["id"])
    assert len(drill["goal"]) <= 36
    answers = ask(drill).answers.values()
    assert {answer.right for answer in answers} == {True, False}
    assert all(answer.reason and answer.rule.id in RULES for answer in answers)


@each()
def test_the_table_does_not_give_the_answer_away(drill):
    table = ask(drill).table
    if drill["kind"] in ("leader", "score"):
        assert not any(seat["active"] or seat["score"] for seat in table["seats"])
        assert {seat["says"] for seat in table["seats"]} <= {"", "out"}
    elif drill["kind"] == "move":
        hidden = [seat["cards"] is None for seat in table["seats"][1:]]
        assert set(hidden) == {drill.get("aim") != "best"}


def test_the_lessons_cover_every_kind_and_mistake_in_both_variants():
    taught = [drill for name in LESSONS for drill in drills_of(name)]
    assert len(taught) >= 45
    assert {drill["mistake"] for drill in taught} == MISTAKES
    assert len({(drill["kind"], drill["variant"]) for drill in taught}) == 2 * len(KINDS)
    assert all(drill["hint"] for drill in taught)
    for name in LESSONS:
        assert 8 <= len(drills_of(name)) <= 10
        assert {drill["variant"] for drill in drills_of(name)} == {"chips", "points"}


def test_the_final_test_is_mixed_and_has_no_hints():
    final = drills_of("final-test")
    assert len(final) == 12
    assert {drill["kind"] for drill in final} == KINDS
    assert {drill["variant"] for drill in final} == {"chips", "points"}
    assert {drill["mistake"] for drill in final} <= MISTAKES
    views = explore({"activity": "drill", "set": "final-test"})["views"]
    assert "hint" not in {action["do"] for action in offered(views)}


def test_ids_are_unique_and_those_in_stored_progress_still_exist():
    ids = Counter(drill["id"] for drill in DRILLS)
    assert set(ids.values()) == {1}
    stored = json.loads((DATA / "stored" / "progress-1.json").read_text(encoding="utf-8"))
    assert set(stored["drills"]) <= set(ids)


@pytest.mark.parametrize("name", SETS)
def test_every_answer_can_be_reached_on_the_page(name):
    views = explore({"activity": "drill", "set": name})["views"]
    reached = Counter(view["mark"]["id"] for view in views if view["mark"])
    assert reached == {drill["id"]: len(ask(drill).answers) for drill in drills_of(name)}


def said(view):
    return next(block for block in view["blocks"] if block["kind"] == "status")


def test_a_hint_a_wrong_answer_and_the_right_one():
    session = begin({"activity": "drill", "set": "forced-play"})
    assert said(session.view)["text"] == "Ann led the 4♥. Tap a card, or Pass."
    hinted = session.act("hint")
    assert said(hinted)["text"] == "Hint: One rank higher, in the same suit."
    assert hinted["mark"] is None

    wrong = session.act("move", "pass")
    assert said(wrong)["text"] == "Not quite. You hold the 5♥, so you cannot pass."
    assert said(wrong)["rule"]["id"] == "forced-play"
    assert wrong["mark"] == {"id": "follow-the-suit", "right": False}

    right = session.act("move", "5H")
    assert right["mark"] == {"id": "follow-the-suit", "right": True}
    assert {action["do"] for action in offered(right)} == {"open"}
    assert session.act("open", 1)["mark"] is None


@pytest.mark.parametrize(
    ("do", "value", "cause"),
    [
        ("answer", "KS", "not an answer here"),
        ("answer", ["8C"], "not an answer here"),
        ("open", 12, "The drill"),
        ("hint", None, "not an action here"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(do, value, cause):
    session = begin({"activity": "drill", "set": "final-test"})
    before = session.view
    with pytest.raises(comet.CometError, match=cause):
        session.act(do, value)
    assert session.view == before


def test_an_unknown_set_is_refused():
    with pytest.raises(comet.CometError, match="is not a set of drills"):
        drills_of("bidding")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"kind": "leader", "moves": "4H"}, "does not end in a new lead"),
        ({"kind": "score", "moves": "4H", "wrong": [9]}, "needs a finished hand"),
        ({"kind": "score", "moves": "4H 5H", "wrong": [1]}, "wrong scores"),
    ],
)
def test_a_drill_with_no_fair_answer_is_refused(fields, cause):
    drill = {"id": "made-up", "variant": "chips", "goal": "?", "hands": ["4H 5H", "KS"]}
    with pytest.raises(comet.CometError, match=cause):
        ask(drill | fields)
