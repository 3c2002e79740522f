"""The short questions: fair, new each time, and silent about hidden cards."""

import random
from dataclasses import replace

import pytest

from comet.activities.questions import table_without_help
from comet.activities.questions.moments import Moment, played_through, slips_among
from comet.activities.questions.question import Attempt, stage
from comet.activities.questions.question_generator import find
from comet.activities.questions.score_question import Settle
from comet.activities.questions.slips import REASONS
from comet.activities.questions.table_config import Setting
from comet.activities.questions.topics import skill_of, topics_at
from comet.activities.questions.turn_question import Pause
from comet.engine.cards import PASS
from comet.engine.events import Played
from comet.engine.game import Game
from comet.engine.variants import CHIPS, POINTS, find_variant
from comet.errors import CometError
from comet.strategy.solver import margins
from comet.views.protocol import offered
from tests.activities.assessment.trials import random_table

HANDS = ["2C 9H AS KD", "5H 7S QS 3C", "6H 4C KS 9D", "7H 6S JC 2D"]


def shown(question, draft=()):
    return [part for part in stage(question, Attempt(draft), "") if part]


def pause_after(variant, moves, hands=HANDS, dealer=0):
    return Pause(Moment(Game(variant, hands, dealer=dealer).after(moves), since=0))


def right_answers(pause):
    drafts = [(), ("stop",), ("object",)]
    actions = [action for draft in drafts for action in offered(shown(pause, draft))]
    return {a["value"] for a in actions if a["do"] != "tap" and pause.mark(a["value"]).right}


def pauses(variant, players, seed):
    game = Setting(variant).deal(random.Random(seed), players)
    return list(played_through(game, str(seed)))


@pytest.mark.parametrize("seed", range(7))
def test_every_topic_has_a_question_at_any_table(seed):
    variant = ("chips", "points")[seed % 2]
    setting = Setting.of({"variant": variant, **random_table(variant, seed)})
    for topic in topics_at(setting):
        parts = shown(find(topic, setting, str(seed)))
        assert list(offered(parts)), topic
        if skill_of(topic) != "good-play":
            assert not any(part.get("needed") or part.get("aids") for part in parts), topic


def test_a_pack_with_no_kings_or_aces_drops_only_their_topics():
    table = {"house_rules": ["own-pack"], "removed": "8D AC AD AH AS KC KD KH KS"}
    dropped = set(topics_at(Setting(POINTS))) - set(
        topics_at(Setting.of({"variant": "points", **table}))
    )
    assert dropped == {"pack", "ace", "wrap", "king", "kings-played", "kings-left", "gap"}


def test_a_stop_is_called_with_its_leader():
    stop = pause_after("chips", "5H pass 6H pass 7H pass pass pass pass")
    assert right_answers(stop) == {"stop 3"}
    assert stop.mark("9H").topic == "gone"
    assert "The 8♥ is out of the pack" in stop.mark("stop 0").words


def test_a_stop_may_be_called_once_it_is_certain():
    """The 8♥ is out, so the only thing left to happen is the Comet."""
    early = pause_after("chips", "5H pass 6H pass 7H pass")
    assert right_answers(early) == {PASS, "stop 3"}
    assert "let everyone pass first" in early.mark("stop 3").words
    assert right_answers(pause_after("chips", "3C pass 4C pass pass")) == {PASS, "stop 2"}
    hands = [*HANDS[:1], "5C 7S", *HANDS[2:]]  # Ann has yet to speak, and holds the 5♣
    assert right_answers(pause_after("chips", "4C pass pass", hands, dealer=1)) == {PASS}


def test_at_your_own_stop_you_may_call_it_or_simply_lead():
    assert right_answers(pause_after("chips", "KD", dealer=3)) == {"stop 0", "2C", "9H", "AS"}
    hands = ["KD KH", "5H 7S", "6H 4C"]
    assert right_answers(pause_after("points", "KD", hands, dealer=2)) == {"stop 0", "KH"}


@pytest.mark.parametrize("variant", [CHIPS, POINTS, find_variant("points", ["spare-hand"])])
def test_a_slip_looks_like_a_fair_move_and_only_an_objection_is_right(variant):
    kinds = set()
    for seed, players in enumerate([2, 3, 5, 8]):
        for moments in pauses(variant, players, seed):
            fair = table_without_help.table(moments[-1], playing=True)
            for slipped in slips_among(moments, random.Random(seed)):
                slip, game = slipped.slip, slipped.game
                table = table_without_help.table(slipped, playing=True)
                for same in ("spare", "removed", "aside", "needed", "ending", "pack", "result"):
                    assert table[same] == fair[same]
                assert [s["dealt"] for s in table["seats"]] == [s["dealt"] for s in fair["seats"]]
                assert shown(Pause(slipped))[-1] == shown(Pause(moments[-1]))[-1]
                cards = [call for call in slip.shown if isinstance(call, Played)]
                assert all(call.card in game.hands[call.seat] for call in cards)
                first = slip.shown[0]
                assert first.seat != game.turn or game.refusal(getattr(first, "card", PASS))
                if slip.topic not in kinds:
                    assert right_answers(Pause(slipped)) == {f"object {r}" for r in slip.reasons}
                    assert set(slip.reasons) <= set(REASONS)
                kinds.add(slip.topic)
    assert kinds >= {"slip-suit", "slip-rank", "slip-turn", "slip-leader", "slip-pass"}
    assert variant is not CHIPS or "slip-comet" not in kinds
    assert variant is not POINTS or "slip-comet" in kinds


def test_no_pause_shows_who_holds_a_hidden_card():
    compared = 0
    for moments in pauses(find_variant("chips", ["spare-hand"]), 4, seed=3):
        moment, game = moments[-1], moments[-1].game
        hidden = list(game.view(0).unseen)
        swap = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
        hands = [[swap.get(card, card) for card in hand] for hand in game.dealt]
        spare = [swap[card] for card in game.spare]
        try:
            other = Game(game.variant, hands, None, game.dealer, spare=spare).after(game.moves)
        except CometError:  # someone would have had to play where they passed
            continue
        assert shown(Pause(replace(moment, game=other))) == shown(Pause(moment))
        compared += 1
    assert compared > 3


def test_scores_are_typed_key_by_key():
    question = Settle(Game("chips", ["KD", "5H 7S", "6H"]).after("KD"), (0, 1, 2))
    draft = ()
    for key in ["9", "erase", "3", "onward", "2", "-", "seat 2", "-", "1", "0", "0", "7"]:
        draft = question.tapped(draft, key)
    assert question.answer_in(draft) == "3 -2 -100"
    assert not question.mark("3 -2 -100").right
    assert question.mark("3 -2 -1").right
    for junk in ("3 -2", "3 -2 x", "3 - 1", "3 -2 -1000"):
        with pytest.raises(CometError, match="not an answer"):
            question.mark(junk)


def test_good_play_accepts_every_best_move_and_no_other():
    for topic in ("best-lead", "comet-timing"):
        question = find(topic, Setting(CHIPS), "1")
        worth = margins(question.game)
        best = {move for move in worth if worth[move] == max(worth.values())}
        assert {move for move in worth if question.mark(move).right} == best != set(worth)
