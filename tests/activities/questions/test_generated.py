"""The short questions: fair, new each time, and silent about hidden cards."""

import random
from dataclasses import replace

import pytest

from comet.activities.questions.moments import Moment, every_pause, slips_among
from comet.activities.questions.question import Attempt, stage
from comet.activities.questions.question_generator import find_question
from comet.activities.questions.score_question import ScoreQuestion
from comet.activities.questions.slips import REASONS, Slip
from comet.activities.questions.table_config import TableConfig
from comet.activities.questions.table_without_help import table_without_help, what_just_happened
from comet.activities.questions.tick_question import TickQuestion
from comet.activities.questions.topics import rule_in_words, skill_of, topics_at
from comet.activities.questions.turn_question import TurnQuestion
from comet.engine.cards import MOVES, PASS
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
    return TurnQuestion(Moment(Game(variant, hands, dealer=dealer).after(moves), since=0))


def is_right(question, answer):
    result = question.mark(answer)
    return result.right and not result.excused


def right_answers(pause):
    drafts = [(), ("stop",), ("object",)]
    actions = [action for draft in drafts for action in offered(shown(pause, draft))]
    return {a["value"] for a in actions if a["do"] != "tap" and is_right(pause, a["value"])}


def pauses(variant, players, seed):
    game = TableConfig(variant).deal(random.Random(seed), players)
    return list(every_pause(game, str(seed)))


@pytest.mark.parametrize("seed", range(7))
def test_every_topic_has_a_question_at_any_table(seed):
    variant = ("chips", "points")[seed % 2]
    setting = TableConfig.of({"variant": variant, **random_table(variant, seed)})
    for topic in topics_at(setting):
        parts = shown(find_question(topic, setting, str(seed)))
        assert list(offered(parts)), topic
        assert rule_in_words(topic, setting.variant).endswith("."), topic
        if skill_of(topic) != "good-play":
            assert not any(part.get("needed") or part.get("aids") for part in parts), topic


def test_a_pack_with_no_kings_or_aces_drops_only_their_topics():
    table = {"house_rules": ["own-pack"], "removed": "8D AC AD AH AS KC KD KH KS"}
    dropped = set(topics_at(TableConfig(POINTS))) - set(
        topics_at(TableConfig.of({"variant": "points", **table}))
    )
    assert dropped == {"pack", "ace", "wrap", "king", "kings-played", "kings-left", "gap"}


def test_a_stop_is_called_with_its_leader():
    stop = pause_after("chips", "5H pass 6H pass 7H pass pass pass pass")
    assert right_answers(stop) == {"stop 3"}
    assert stop.mark("9H").topic == "gone"
    assert "Nobody has the 8♥, because it was removed." in stop.mark("stop 0").words


def test_a_prompt_names_every_card_of_the_last_turn_and_keeps_two_sequences_apart():
    game = Game("chips", ["5S 9H", "KC 3D 4D 2S", "6H JC"], dealer=0).after("KC")
    moment = Moment(game.after("KC 3D 4D pass pass"), since=len(game.events), called=True)
    assert what_just_happened(moment) == (
        "Ann ended the last sequence with the K♣. "
        "In the new sequence, Ann played the 3♦ and the 4♦. Then Ann and Bo passed."
    )


def test_a_needed_nine_of_diamonds_is_never_called_the_comet():
    hands = ["7D 9D 10D", "2C 3C", "9S KC"]
    game = Game("points", hands).after("7D 9D")
    early_stop = TurnQuestion(Moment(game, since=0)).mark("stop 0")
    slip = Slip("slip-suit", 2, MOVES["9S"]).explanation(game.after("7D 9D pass pass"))
    assert early_stop.words.startswith("Nobody has the 9♦.")
    assert slip == "Bo played the 9♠, but the 9♦ was needed."


def test_a_stop_may_be_called_once_it_is_certain():
    """The 8♥ was removed, so the only thing left to happen is the Comet."""
    early = pause_after("chips", "5H pass 6H pass 7H pass")
    assert right_answers(early) == {PASS, "stop 3"}
    assert "After everyone has passed" in early.mark("stop 3").words
    assert right_answers(pause_after("chips", "3C pass 4C pass pass")) == {PASS, "stop 2"}
    hands = [*HANDS[:1], "5C 7S", *HANDS[2:]]  # Ann has yet to speak, and holds the 5♣
    assert right_answers(pause_after("chips", "4C pass pass", hands, dealer=1)) == {PASS}


def test_a_stop_that_was_called_early_is_forgotten_if_the_comet_is_played():
    question = TurnQuestion(Moment(Game("chips", ["7H 2C", "3S 4S", "9D 5C"]).after("7H"), 0))
    waiting = question.moment_after("stop 0").playing(PASS)
    assert waiting.playing(PASS).stop is None
    assert waiting.playing(MOVES["9D"]).stop is not None


def test_at_your_own_stop_you_may_call_it_or_simply_lead():
    assert right_answers(pause_after("chips", "KD", dealer=3)) == {"stop 0", "2C", "9H", "AS"}
    hands = ["KD KH", "5H 7S", "6H 4C"]
    assert right_answers(pause_after("points", "KD", hands, dealer=2)) == {"stop 0", "KH"}


@pytest.mark.parametrize("variant", [CHIPS, POINTS, find_variant("points", ["spare-hand"])])
def test_a_slip_looks_like_a_fair_move_and_only_an_objection_is_right(variant):
    kinds = set()
    for seed, players in enumerate([2, 3, 5, 8]):
        for moments in pauses(variant, players, seed):
            fair = table_without_help(moments[-1], playing=True)
            for slipped in slips_among(moments, random.Random(seed)):
                slip, game = slipped.slip, slipped.game
                table = table_without_help(slipped, playing=True)
                for same in ("spare", "removed", "aside", "needed", "ending", "pack", "result"):
                    assert table[same] == fair[same]
                assert [s["dealt"] for s in table["seats"]] == [s["dealt"] for s in fair["seats"]]
                assert shown(TurnQuestion(slipped))[-1] == shown(TurnQuestion(moments[-1]))[-1]
                cards = [call for call in slip.shown(game) if isinstance(call, Played)]
                assert all(call.card in game.hands[call.seat] for call in cards)
                first = slip.shown(game)[0]
                assert first.seat != game.turn or game.refusal(getattr(first, "card", PASS))
                if slip.topic not in kinds:
                    assert right_answers(TurnQuestion(slipped)) == {
                        f"object {r}" for r in slip.reasons(game)
                    }
                    assert set(slip.reasons(game)) <= set(REASONS)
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
        assert shown(TurnQuestion(replace(moment, game=other))) == shown(TurnQuestion(moment))
        compared += 1
    assert compared > 3


def test_scores_are_typed_key_by_key():
    question = ScoreQuestion(Game("chips", ["KD", "5H 7S", "6H"]).after("KD"), (0, 1, 2))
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
    for topic in ("best-lead", "comet-timing", "comet-as-lead"):
        question = find_question(topic, TableConfig(CHIPS), "1")
        worth = margins(question.game)
        best = {move for move in worth if worth[move] == max(worth.values())}
        assert {move for move in worth if question.mark(move).right} == best != set(worth)


def test_a_high_lead_is_a_mistake_on_leading_unless_only_an_ace_is_lower():
    lead = pause_after("points", "", ["2C QC AD 3D 9S AH 2H QH", "KS"], dealer=1)
    result = lead.mark("QH")
    assert (result.topic, result.rule.id) == ("lead", "leading-in-points")
    assert "Lead the A♦ or the A♥." in result.words and "Ace is" not in result.words
    assert lead.mark("2C").topic == "ace"


def test_a_high_lead_after_your_own_stop_is_refused_once_with_the_card_to_lead():
    stop = pause_after("points", "7D pass pass", ["7D 9S 10D QH", "KS"], dealer=1)
    for card in ("10D", "QH"):
        assert stop.mark(card).topic == "lead" and "Lead the 9♠." in stop.mark(card).words
        assert stop.moment_after(card).game.last_play.card == "9S"


def test_a_wrong_tick_is_explained_before_a_missing_one():
    game = Game("chips", ["4C 4D KS", "3C 5S"], dealer=0).after("3C pass")
    question = TickQuestion(Moment(game, 2), (MOVES["4C"], MOVES["4D"], PASS))
    assert "You cannot play the 4♦" in question.mark("4D").words
    assert [question.mark(ticks).topic for ticks in ("4D", "pass")] == ["suit", "holding-back"]


@pytest.mark.parametrize(
    ("moves", "words", "topic"),
    [
        ("QH pass 9D", "The Comet counts as the K♥.", "comet-as-king"),
        ("7D pass 9D pass pass", "The Comet counts as the 8♦.", "after-comet"),
    ],
)
def test_an_ending_after_the_comet_says_what_it_replaced(moves, words, topic):
    hands = ["QH 7D KS", "9D 3S"]
    game = Game("points", hands, house_rules="free-lead").after(moves)
    result = TurnQuestion(Moment(game, 0)).mark("pass")
    assert words in result.words and result.topic == topic


@pytest.mark.parametrize(
    ("variant", "rules", "hands", "moves", "reason"),
    [
        ("chips", "new-suit", ["2H 3H", "KS AS 5S"], "KS AS pass", "suit"),
        ("points", None, ["2H 3H", "QS KH"], "QS pass", "rank"),
        ("points", None, ["2H 3H", "5S 9D KH"], "5S 9D pass", "comet"),
    ],
)
def test_an_objection_that_only_hidden_cards_could_settle_is_no_mistake(
    variant, rules, hands, moves, reason
):
    game = Game(variant, hands, dealer=0, house_rules=rules).after(moves)
    question = TurnQuestion(Moment(game, 0))
    result = question.mark(f"object {reason}")
    assert result.right and result.excused and not result.proves
    again = TurnQuestion(question.moment_after(f"object {reason}"))
    assert again.moment.game.moves == game.moves  # the move is still the reader's to make
    assert again.mark(f"object {reason}").topic == "fair-play"


@pytest.mark.parametrize("seed", range(4))
def test_a_similar_question_has_other_cards_and_the_same_mistakes(seed):
    variant = ("chips", "points")[seed % 2]
    table = TableConfig.of({"variant": variant, "players": 4 + seed})
    changed = 0
    for topic in ("suit", "leader", "after-comet", "slip-rank", "slip-leader"):
        question = find_question(topic, table, str(seed))
        similar = question.similar("pass")
        changed += similar.position != question.position
        mistakes = [
            sorted(each.mark(card).topic for card in (*each.moment.game.hands[0], PASS))
            for each in (question, similar)
        ]
        assert mistakes[0] == mistakes[1]
    assert changed >= 4


def test_kings_that_were_played_are_shown_only_where_they_score():
    def played(variant, rules=None):
        game = Game(variant, ["KD", "5H 7S"], house_rules=rules).after("KD")
        return shown(ScoreQuestion(game, (0,)))[1]["rows"][0]["played"]

    assert (played("chips"), played("points"), played("chips", "king-pays=1")) == (
        [],
        ["KD"],
        ["KD"],
    )
