"""Every answer to every drill, checked by playing it out through `Game`."""

import json
import re
import tomllib
from collections import Counter
from dataclasses import asdict

import pytest

import comet
from comet.activities import begin, explore
from comet.activities.lessons.course import SETS, drills_of, fields_of
from comet.activities.lessons.drill_spec import read_drill
from comet.activities.questions.topics import SKILLS, TOPICS, skill_of
from comet.views.protocol import offered
from comet.widgets import drill as own_drill
from comet.widgets import drills, walkthrough
from tests.support import DATA, ROOT, block

DRILLS = [drill for name in SETS for drill in drills_of(name)]
LESSONS = [name for name in SETS if name != "final-test"]
KINDS = {"move", "leader", "removed", "score"}


def each(kind=None):
    chosen = [drill for drill in DRILLS if kind in (None, drill.kind)]
    return pytest.mark.parametrize("drill", chosen, ids=lambda drill: drill.id)


def results(drill):
    question = drill.question()
    return {answer: question.mark(answer) for answer in question.labels}


def accepted(drill):
    return {key for key, answer in results(drill).items() if answer.right}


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
    game, answers = drill.position(), results(drill)
    assert game.turn == 0
    assert set(answers) - {"pass"} == set(game.hands[0])
    assert ("pass" in answers) == bool(game.needed or drill.offer_pass)
    measure = {"legal": lambda _: 0, "score": lambda after: after.scores[0], "best": margin}
    worth = {}
    for move, answer in answers.items():
        try:
            worth[move] = measure[drill.aim](played(game, move))
        except comet.IllegalMove as refusal:
            assert answer.rule.id == refusal.rule
    best = max(worth.values())
    assert accepted(drill) == {move for move in worth if worth[move] == best}
    assert (drill.aim != "legal") == (min(worth.values()) < best)
    for move in set(worth) - accepted(drill):
        chips_change_hands = drill.aim == "best" and game.variant.paid_by_players
        figures = [worth[move], best] if drill.aim == "best" else []
        said = [int(figure) for figure in re.findall(r"\d+", answers[move].words)]
        assert [n for n in said if n] == [abs(n) // (1 + chips_change_hands) for n in figures if n]
        if drill.aim == "best":
            session = begin({"activity": "drill", "drill": asdict(drill)})
            session.act("move", move)
            end = session.state.detour.frames[-1].game
            assert end.scores[0] - end.scores[1] == worth[move] and drill.taught


@each("leader")
def test_the_leader_is_whoever_the_engine_gives_the_lead(drill):
    game = drill.position()
    while game.needed:
        (forced,) = game.legal_moves()  # a choice on the way would leave the answer in doubt
        game.play(forced)
    names = list(results(drill))
    assert len(names) == game.players
    assert accepted(drill) == {names[game.turn]}


@each("removed")
def test_removed_cards_are_right_if_the_engine_will_deal_without_them(drill):
    dealt = set()
    for option, answer in results(drill).items():
        try:
            game = comet.deal(drill.variant, drill.players, seed=1, removed=option)
        except comet.CometError:
            assert answer.rule.id == f"the-pack-in-{drill.variant}"
        else:
            sizes = [len(hand) for hand in game.hands]
            assert f"{sum(sizes)} cards" in answer.words and f"gets {min(sizes)}" in answer.words
            dealt.add(option)
    assert accepted(drill) == dealt
    assert len(dealt) == 1


@each("score")
def test_the_score_is_the_engines(drill):
    game = comet.loads(comet.dumps(drill.position()))
    assert game.winner is not None
    assert accepted(drill) == {str(game.scores[drill.seat])}
    assert any("9D" in hand for hand in game.dealt), "the reader must see what the Comet did"


@each()
def test_a_drill_is_well_formed(drill):
    assert re.fullmatch("[a-z]+(-[a-z]+)+", drill.id)
    assert len(drill.goal) <= 36
    answers = results(drill).values()
    assert {answer.right for answer in answers} == {True, False}
    assert all(
        answer.words and (answer.right or answer.rule or drill.aim == "best") for answer in answers
    )


@each()
def test_the_table_does_not_give_the_answer_away(drill):
    table = drill.question().table()
    if drill.kind in ("leader", "score"):
        assert not any(seat["active"] or seat["score"] for seat in table["seats"])
        assert {seat["turn"] for seat in table["seats"]} == {""}
    elif drill.kind == "move":
        hidden = [seat["cards"] is None for seat in table["seats"][1:]]
        assert set(hidden) == {drill.aim != "best"}


@pytest.mark.parametrize(
    "drill",
    [d for d in DRILLS if d.kind == "move" and d.aim == "legal" and d.position().needed],
    ids=lambda drill: drill.id,
)
def test_a_drill_does_not_show_the_needed_card_that_it_asks_for(drill):
    """Except among the reader's cards and the removed ones, where it looks like its neighbours."""
    needed, table = drill.position().needed, own_drill(**asdict(drill))
    for do in ("open", "hint") if drill.hint else ("open",):
        table.act(do, 0)
        view = json.loads(json.dumps(table.view))
        felt = block(view, "felt")
        assert {tuple(held) for held in felt["seats"][0].pop("cards")} == {("card", "action")}
        del felt["removed"]
        shown = json.dumps(view, ensure_ascii=False)
        assert f'"{needed}"' not in shown
        assert do == "hint" or needed.label not in shown


@each()
def test_a_wrong_answer_does_not_name_the_right_one(drill):
    answers, labels = results(drill).values(), drill.question().labels
    for right in (labels[answer] for answer in accepted(drill)):
        named = re.compile(rf"(?<![\w♣♦♥♠]){re.escape(right.lstrip('+'))}(?![\w♣♦♥♠])")
        assert not [a.words for a in answers if not a.right and named.search(a.words)]


@pytest.mark.parametrize(
    ("name", "wrong", "words", "link"),
    [
        ("points-comet-as-king", "Bo", "counts as the K♥", "the-comet-as-a-king"),
        ("chips-lead-after-comet", "Ann", "does not lead next", "after-the-comet-in-chips"),
        ("king-takes-the-lead", "Cy", "A♠ does not come after a King", "kings"),
        (
            "chips-loser-pays-twice",
            "-2",
            "Bo must pay for having cards left",
            "scoring-in-chips",
        ),
        ("chips-loser-pays-twice", "-3", "Bo must pay for the Comet", "after-the-comet-in-chips"),
        (
            "points-king-without-winning",
            "2",
            "points for the Kings that Ann played",
            "the-point-for-a-king",
        ),
        ("points-kings-left", "5", "has 3 parts", "scoring-in-points"),
        ("points-going-out", "9", "Only the player who played", "playing-the-comet-in-points"),
        ("test-chips-out-on-comet", "9", "All the other players pay", "after-the-comet-in-chips"),
        (
            "lead-the-stranded-card",
            "4H",
            "allowed, but you finish",
            "cards-that-you-can-only-lead",
        ),
    ],
)
def test_a_link_explains_the_mistake_that_was_made(name, wrong, words, link):
    drill = next(drill for drill in DRILLS if drill.id == name)
    answer = results(drill)[wrong]
    assert words in answer.words
    assert link == (answer.rule.id if answer.rule else drill.taught.partition("#")[2])


@each()
def test_a_drills_topic_is_the_mistake_behind_one_of_its_wrong_answers(drill):
    found = {result.topic for result in results(drill).values()}
    assert drill.topic in found & set(TOPICS)


def test_the_lessons_cover_every_kind_and_skill():
    taught = [drill for name in LESSONS for drill in drills_of(name)]
    assert {skill_of(drill.topic) for drill in taught} == set(SKILLS) - {"slips"}
    assert len({(drill.kind, drill.variant) for drill in taught}) == 2 * len(KINDS)
    assert sum(drill.kind == "removed" for drill in taught) == 2
    assert all(drill.hint for drill in taught)


@pytest.mark.parametrize("variant", ["chips", "points"])
def test_each_variants_course_is_whole_by_itself(variant):
    assert all(2 <= len(drills_of(name, variant)) <= 6 for name in LESSONS)
    final = drills_of("final-test", variant)
    assert {drill.taught.partition("#")[0] for drill in final} == set(LESSONS)
    assert not any(drill.hint for drill in final)
    session = begin({"activity": "drill", "set": LESSONS[-1]})
    dots = block(session.act("course", variant), "numbers")["buttons"]
    assert [dot["id"] for dot in dots] == [d.id for d in drills_of(LESSONS[-1], variant)]
    assert {item.variant for item in session.state.items} == {variant.title()}
    onward = block(session.act("open", len(dots)), "buttons")["buttons"][0]
    assert (onward["page"][0], session.view["state"]) == ("first-hand", "over")


def test_ids_are_unique_and_those_in_stored_progress_still_exist():
    ids = Counter(drill.id for drill in DRILLS)
    assert set(ids.values()) == {1}
    stored = json.loads((DATA / "stored" / "progress-1.json").read_text(encoding="utf-8"))
    files = (ROOT / "comet/activities/lessons/drills").glob("*.toml")
    retired = [
        name for f in files for name in tomllib.loads(f.read_text("utf-8")).get("retired", [])
    ]
    assert set(stored["drills"]) <= {*ids, *retired} and not set(ids) & set(retired)


@pytest.mark.parametrize("name", SETS)
def test_every_answer_can_be_reached_on_the_page(name):
    views = explore({"activity": "drill", "set": name})["views"]
    reached = {tuple(view["mark"].values()) for view in views if view.get("mark")}
    assert reached == {(drill.id, right) for drill in drills_of(name) for right in (True, False)}


def said(view):
    return next(block for block in view["blocks"] if block["kind"] == "status")


def test_a_hint_a_wrong_answer_and_the_right_one():
    session = begin({"activity": "drill", "set": "forced-play"})
    assert said(session.view)["story"] == "Ann led the 4♥."
    hinted = session.act("hint")
    assert said(hinted)["text"] == "Hint: Look for the next higher card in the same suit."
    assert (said(hinted)["story"], hinted["mark"]) == ("Ann led the 4♥.", None)

    wrong = session.act("move", "pass")
    assert said(wrong)["text"] == "No. You have the needed card, so you cannot pass."
    assert said(wrong)["rule"]["id"] == "forced-play"
    assert wrong["mark"] == {"id": "follow-the-suit", "right": False}

    right = session.act("move", "5H")
    assert right["mark"] == {"id": "follow-the-suit", "right": True}
    assert {action["do"] for action in offered(right)} == {"open", "course"}
    assert session.act("open", 1)["mark"] is None


@pytest.mark.parametrize(
    ("do", "value", "cause"),
    [
        ("answer", "KS", "not an answer here"),
        ("answer", ["8C"], "not an answer here"),
        ("open", 999, "The question"),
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
        read_drill(drill | fields).question()


def test_a_teacher_writes_a_drill_and_the_engine_finds_the_answer():
    own = own_drill("Find the best lead", ["3H 4H 5H", "6H KS"], aim="best")
    own.act("move", "3H")
    assert said(own.view)["text"].startswith("Right.")
    assert (own.view["state"], own.view["mark"]) == ("over", None)
    for fields in fields_of("final-test"):
        assert (
            own_drill(**fields)._session.state.items[0].question.labels
            == read_drill(fields).question().labels
        )


def test_each_question_is_a_screen_of_its_own():
    session = begin({"activity": "drill", "set": "forced-play"})
    first = session.view["screen"]
    assert session.act("move", "5H")["screen"] == first != session.act("open", 1)["screen"]


def test_a_teachers_quiz_counts_first_tries_and_ends_with_its_result():
    lead = own_drill("Your lead", ["2H 5S", "KS"], variant="points")
    leader = own_drill("Who leads?", ["7H 2C", "KS"], kind="leader", moves="7H")
    quiz = drills([lead, leader], title="Week 1")
    assert quiz.result == [None, None]
    with pytest.raises(comet.CometError, match="from 0 to 0"):
        quiz.act("open", 1)
    for do, value in [("move", "5S"), ("move", "2H"), ("open", 1), ("answer", "You"), ("open", 2)]:
        quiz.act(do, value)
        assert not quiz.view.get("mark")
    assert (quiz.result, quiz.view["state"]) == ([False, True], "over")
    assert block(quiz.view, "heading")["text"] == "Week 1: your result"
    assert [row["went"] for row in block(quiz.view, "result")["rows"]] == ["missed", "first"]
    quiz.act("restart")
    assert quiz.result == [None, None]


@pytest.mark.parametrize(
    ("given", "cause"), [([], "from 1 to 100"), (["stops"], "a list like"), (3, "a list like")]
)
def test_a_quiz_is_made_of_drills(given, cause):
    with pytest.raises(comet.CometError, match=cause):
        drills(given)


def test_the_help_names_every_field_and_no_file():
    in_the_signature, for_the_course = (
        {"goal", "variant", "hint", "hands"},
        {"id", "topic", "taught"},
    )
    others = set(vars(DRILLS[0])) - in_the_signature - for_the_course
    assert [name for name in others if name not in own_drill.__doc__] == []
    assert not any(".md" in each.__doc__ for each in (own_drill, drills, walkthrough))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({}, "needs a list of hands"),
        ({"hands": ["4H", "5H"], "kind": "bid"}, "kind is move, leader"),
        ({"hands": ["4H", "5H"], "aim": "win"}, "aim is legal, score or best"),
        ({"hands": ["4H", "5H"], "move": "4H"}, "no field 'move'"),
        ({"hands": ["4H", "5H"], "dealer": 0}, "does not come round"),
        ({"hands": ["4H", "5H", "6H"], "aim": "best"}, "two players"),
        ({"kind": "removed", "players": 4, "options": ["8D"]}, "None of"),
    ],
)
def test_a_teachers_slip_is_named(fields, cause):
    with pytest.raises(comet.CometError, match=cause):
        own_drill(**fields)
