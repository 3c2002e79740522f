import random
from collections import Counter

import pytest

import comet
from comet.activities import LIVE, previews
from comet.activities.host.rule_card import rule_card
from comet.activities.host.setting_up import chips_each
from comet.activities.terms_form import AMOUNT_LABELS, QUESTIONS
from comet.engine.cards import labels
from comet.engine.events import Payment
from comet.engine.match import Length
from comet.engine.variants import AMOUNTS, HOUSE_RULES, find_variant
from comet.records import tonight
from comet.records.terms import Terms
from comet.strategy.studies import advice
from comet.views import plain
from comet.views.protocol import offered
from comet.widgets import game_night, our_rules, picker
from tests.activities.host.real_cards import SAMPLE, finished, join, opened, score, started
from tests.activities.tabs import Tab, every, press_in_row, refusal, rows, shown, status, tap
from tests.support import DATA, RULE_SETS, play_randomly

LINK = (DATA / "stored" / "rules-link-1.txt").read_text(encoding="utf-8").strip()
SAVED = (DATA / "stored" / "our-rules-1.json").read_text(encoding="utf-8").strip()
PICKER = (DATA / "stored" / "picker.txt").read_text(encoding="utf-8")
TONIGHT = (DATA / "stored" / "tonight-1.json").read_text(encoding="utf-8")
FAMILY = "Chips for 5 players, 10 hands. House rules: Spare cards, Own pack and Comet pays 5."


def asking(*answers):
    return tap(Tab("tonight"), *answers)


def link_of(session):
    return next(every(session.view, "link"))["url"]


def line(session):
    return status(session)["text"]


def test_every_house_rule_has_its_question():
    assert (QUESTIONS.keys(), AMOUNT_LABELS.keys()) == (HOUSE_RULES.keys(), AMOUNTS.keys())


def test_the_card_is_in_exactly_the_rules_of_the_link():
    session = asking()
    session.act("open-link", LINK)
    card = shown(session)
    for words in [
        "7♣, 8♦ and K♠",
        "5 | 8 | 9",
        "5 chips",
        "We play a match of 10 hands.",
    ]:
        assert words in card
    assert "whole pack" not in card and "2 chips" not in card
    assert "Agree a number of hands" not in card


def test_a_card_for_points_gives_the_pack_for_each_table():
    assert "7 | 8♣ 8♦ 8♥ | 7" in shown(asking(("variant", "points")))


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("variant", ["chips", "points"])
def test_it_shows_the_deal_of_the_engine_and_the_advice_of_the_simulation(variant, players):
    game, tip = comet.deal(variant, players, 3), advice(variant, players)
    session = asking(("variant", variant), ("players", players))
    session.act("length", "half-hour")
    said = shown(session)
    sizes = sorted({len(hand) for hand in game.hands})
    assert f"Remove these cards: {labels(game.removed)}\n" in said
    assert f"Cards each: {' or '.join(map(str, sizes))}\n" in said
    assert (f"to {tip.target} points." if tip.target else f"{tip.hands} hands.") in line(session)
    assert (f"Chips each: {tip.chips}\n" in said) == (variant == "chips")


@pytest.mark.parametrize(
    ("answers", "words"),
    [
        ([("players", 2)], "The player on the dealer's left gets 24, and the dealer gets 23."),
        (
            [("players", 5)],
            "The first 2 players on the dealer's left get 10, and the others get 9.",
        ),
        ([("rule-on", "spare-hand")], "Deal 9 cards each. Leave the other 11 cards face down."),
    ],
)
def test_it_says_who_gets_which_cards(answers, words):
    assert words in shown(asking(*answers))


@pytest.mark.parametrize(
    ("variant", "rule", "said", "unsaid"),
    [
        ("chips", "comet-keeps-lead", "ends the sequence, and you lead", "on your left leads"),
        ("chips", "strict-comet", "only if you do not have", "even if you have"),
        ("chips", "lowest-lead", "lead your lowest card", "lead any card"),
        ("chips", "comet-pays=5", "we each pay you 5 chips", "2 chips"),
        ("chips", "comet-costs=3", "you pay each of us 3 chips", "everyone else scores"),
        ("chips", "new-suit", "in a different suit", "spare"),
        ("points", "free-lead", "lead any card", "lowest"),
        ("points", "ten-after-comet", "the ten comes next", "ends the sequence"),
        ("points", "spare-hand", "one of the spare cards", "different suit"),
        ("points", "king-pays=0", "winner scores 3", "You score 1 point for it"),
    ],
)
def test_the_script_teaches_the_house_rules(variant, rule, said, unsaid):
    session = asking(("variant", variant))
    session.act("rule-on", rule)
    script = " ".join(each["say"] for each in next(every(session.view, "script"))["lines"])
    assert said in script and unsaid not in script
    assert "Say its name aloud" in script and len(script.split()) <= 2 * 130  # words a minute


@pytest.mark.parametrize(
    ("card", "cause"),
    [
        ("9D", "is the Comet"),
        ("8D", "must be removed"),
        ("KS", "At most 12 cards"),
    ],
)
def test_a_choice_that_cannot_work_is_refused_where_it_is_made(card, cause):
    session = asking(("rule-on", "own-pack"), *(("remove", f"{rank}C") for rank in "A234567"))
    before = dict(session.storage)
    sections = every(tap(session, ("remove", card)).view, "section")
    parts = next(part for part in sections if part["anchor"] == "our-rules")["blocks"]
    [place] = [place for place, part in enumerate(parts) if part["kind"] == "refusal"]
    assert (parts[place - 1]["kind"], session.storage) == ("pack", before)
    assert cause in parts[place]["text"]


def test_looking_at_the_other_variant_or_table_changes_no_answer():
    session = asking(("rule-on", "lowest-lead"), ("length", 1))
    before = dict(session.storage)
    assert (
        line(tap(session, ("variant", "points"), ("players", 5)))
        == "Points for 5 players, to 100 points."
    )
    tap(session.reload(), ("variant", "chips"), ("players", 4))
    assert line(session) == "Chips for 4 players, 5 hands. House rules: Lowest lead."
    assert session.storage == before


def test_the_usual_length_follows_the_players():
    assert (
        line(asking(("length", 1), ("length", -1), ("players", 7)))
        == "Chips for 7 players, 7 hands."
    )


@pytest.mark.parametrize("activity", ["tonight", "scorepad", "play"])
def test_opening_a_page_stores_nothing(activity):
    assert Tab(activity, preferred="points").storage == {}


def test_the_course_seeds_it_only_while_none_is_stored():
    assert line(Tab("tonight", preferred="points")) == "Points for 4 players, to 100 points."
    assert (
        line(asking(("players", 3)).another(preferred="points")) == "Chips for 3 players, 3 hands."
    )


def test_a_familys_form_outlasts_a_look_at_game_night():
    pad = opened()
    pad.act("open-link", LINK)
    for player, name in enumerate(["A", "B", "C", "D", "E"]):
        pad.act(f"name-{player}", name)
    assert line(pad.another("tonight")) == line(pad.reload()) == FAMILY
    assert tap(pad, "start").state.pad.names == ("A", "B", "C", "D", "E")


@pytest.mark.parametrize("seed", range(8))
def test_any_answers_reach_a_friend_the_bots_and_the_scorepad(seed):
    rng, session = random.Random(seed), asking()
    for _ in range(25):
        actions = list(offered(session.view))
        kind = rng.choice([*sorted({action["do"] for action in actions}), "rule-on", "rule-on"])
        session.act(**rng.choice([action for action in actions if action["do"] == kind]))
    terms, friend = session.reload().state.tonight.terms, asking()
    friend.act("open-link", link_of(session))
    assert shown(friend) == shown(session)
    table = session.another("play")
    table.act("open-link", "#tonight")
    for match in (table.state.sitting.match, tap(table, "new", "start").state.sitting.match):
        assert (match.game.variant, match.length) == (terms.variant, terms.length)
        assert (match.game.players, match.game.removed) == (terms.players, terms.removed)
    game = play_randomly(
        comet.deal(terms.variant, terms.players, seed, removed=terms.removed), seed
    )
    assert score(tap(session.another("scorepad"), "start"), game).state.pad.totals == game.scores


def test_a_link_to_rules_leaves_a_half_filled_hand_waiting():
    pad = tap(opened(SAMPLE), "add", ("out", 1))
    pad.act("open-link", LINK)
    assert line(pad) == FAMILY
    assert tap(pad, "cancel", "add").state.form.entry.winner == 1


def test_tonights_players_follow_someone_who_joins():
    assert (
        line(join(started("chips"), "Eli", 0).another("tonight")) == "Chips for 5 players, 4 hands."
    )


@pytest.mark.parametrize("activity", ["tonight", "scorepad", "play"])
def test_what_a_link_replaces_stays_in_the_earlier_rules(activity):
    session = asking(("rule-on", "new-suit"), ("variant", "points"), ("rule-on", "free-lead"))
    for _ in range(2):
        session.another(activity).act("open-link", LINK)
    assert line(session.reload()) == FAMILY
    assert [(row["title"], row["detail"]) for row in rows(session)] == [
        ("Points for 4 players, to 100 points", "House rules: Free lead"),
        ("Chips for 4 players, 4 hands", "House rules: New suit"),
    ]
    assert (
        line(press_in_row(session, "Open", 1))
        == "Chips for 4 players, 4 hands. House rules: New suit."
    )
    assert rows(session)[0]["title"] == "Chips for 5 players, 10 hands"


def test_a_link_says_what_it_replaced_and_offers_it_back():
    session = asking(("players", 2))
    session.act("open-link", LINK)
    assert "Your own rules are kept under Earlier rules: Chips for 2 players, 2 hands." in shown(
        session
    )
    session.act(*list(next(offered(session.view)).values())[:2])
    assert line(session) == "Chips for 2 players, 2 hands."


def test_earlier_rules_go_only_by_a_delete_that_can_be_undone(monkeypatch):
    monkeypatch.setattr(tonight, "MAX_EARLIER", 2)
    session = asking(("players", 2))
    for players in (3, 4, 5):
        session.act("open-link", link_of(asking(("players", players))))
    assert (
        "Delete some there" in refusal(session) and line(session) == "Chips for 4 players, 4 hands."
    )
    before = dict(session.storage)
    press_in_row(press_in_row(session, "Delete", 0), "Delete", 1)
    assert rows(session.another()) == []
    assert press_in_row(press_in_row(session, "Undo", 1), "Undo", 0).storage == before


@pytest.mark.parametrize("activity", ["tonight", "scorepad", "play"])
def test_our_rules_and_the_picker_of_the_last_release_are_taken_in(activity):
    storage = Tab(activity, {"our_rules": SAVED, "picker": PICKER}).storage
    assert storage == {"tonight": TONIGHT}
    session = Tab("tonight", storage)
    assert (line(session), session.state.tonight.terms.removed) == (FAMILY, ("7C", "8D", "KS"))
    assert [(row["title"], row["detail"]) for row in rows(session)] == [
        ("Points for 5 players, to 50 points", "House rules: none"),
        ("Chips for 4 players, 4 hands", "House rules: New suit"),
    ]
    assert line(Tab("tonight", {"picker": PICKER})) == "Points for 5 players, to 50 points."


def test_a_picker_that_was_only_opened_does_not_outvote_the_last_match():
    untouched = link_of(asking(("length", "half-hour"))).partition("#")[2] + "&half-hour"
    pad = Tab("scorepad", {"scorepad": SAMPLE, "picker": untouched})
    assert line(tap(pad, "new")) == "Points for 4 players, to 100 points."


@pytest.mark.parametrize(
    ("answer", "said"), [(("players", 5), "Chips for 5"), (("variant", "points"), "Points for 4")]
)
def test_a_picker_with_any_choice_in_it_is_kept(answer, said):
    chosen = asking(answer)
    chosen.act("length", "half-hour")
    storage = Tab("scorepad", {"picker": link_of(chosen).partition("#")[2]}).storage
    assert [*storage] == ["tonight"] and line(Tab("tonight", storage)).startswith(said)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 2, "rules": []}', "The saved set of rules is in format 2"),
        ('{"format": 1}', 'The saved set of rules is damaged. It has no "rules".'),
        ('{"format": 1, "rules": []}', "The saved set of rules is damaged: it has no rules."),
        ('{"format": 1, "rules": [7]}', "expected a JSON object, not 7."),
    ],
)
def test_our_rules_that_will_not_open_are_kept_and_explained(text, cause):
    session = Tab("tonight", {"our_rules": text})
    assert cause in shown(session) and session.storage == {"our_rules": text}


def test_our_rules_open_even_if_the_first_of_them_is_damaged():
    session = Tab("tonight", {"our_rules": SAVED.replace("own-pack", "jokers")}).another()
    assert [*session.storage] == ["tonight"]
    assert [row["detail"] for row in rows(session)][1:] == ["House rules: New suit"]


def test_what_a_page_stores_without_python_opens():
    stored = {"tonight": '{"format":1,"variant":"points","players":5}'}
    assert line(Tab("scorepad", stored)) == "Points for 5 players, to 100 points."
    assert len(previews({"activity": "tonight"})) == len(previews({"activity": "scorepad"})) == 14


def test_damaged_earlier_rules_cost_no_others():
    session = Tab("tonight", {"tonight": TONIGHT.replace("new-suit", "jokers")})
    assert line(session) == FAMILY and "'jokers' is not a house rule" in rows(session)[1]["detail"]
    assert "jokers" in tap(session, ("players", 3)).storage["tonight"]


def test_a_damaged_link_is_explained():
    session = asking()
    session.act("open-link", LINK[:-9])
    assert "The link is damaged" in refusal(session)


@pytest.mark.parametrize("opened", [game_night, picker])
def test_the_widgets_open_on_any_table(opened):
    rules, table = our_rules(), opened("points", 5)
    rules.act("players", 3)
    assert "Chips for 3 players, 3 hands." in repr(rules) and "is another game" in repr(rules)
    table.act("length", "half-hour")
    assert "Points for 5 players, to 50 points." in repr(table)
    with pytest.raises(comet.CometError, match="from 2 to 8"):
        opened(players=9)


@pytest.mark.parametrize("activity", LIVE)
def test_choices_made_before_python_started_are_made_once_on_the_next_page(activity):
    taps = (DATA / "stored" / "tonight-taps-1.json").read_text(encoding="utf-8")
    storage = Tab(activity, {"tonight-taps": taps}).reload().storage
    terms = Tab("tonight", storage).state.tonight.terms
    assert (terms.players, terms.variant.house_rules) == (5, ("comet-pays=3", "spare-hand"))
    assert [*storage] == ["tonight"]


def test_the_card_names_the_variant_marks_the_familys_rules_and_gives_the_chips():
    def card(session):
        return [*plain.lines(every(session.view, "paper"))]

    family = card(Tab("tonight", {"tonight": TONIGHT}))
    assert family[0] == "Our rules for Chips" and "Comet pays 5" in family[2]
    marked = " ".join(line for line in family[3:] if "★" in line)
    assert "5 chips" in marked and "K♠" in marked and "Ace" not in marked
    assert "give each player 130 chips" in " ".join(family)  # 10 hands of 8 cards and the Comet's 5
    for variant in ("chips", "points"):
        assert "★" not in str(card(asking(("variant", variant))))


@pytest.mark.parametrize(("variant", "rules"), [each for each in RULE_SETS if each[1]])
def test_every_house_rule_is_marked_on_the_card(variant, rules):
    card = rule_card(Terms.usual(find_variant(variant, rules)))
    assert sum("★" in line for line in plain.lines([card])) > 1


@pytest.mark.parametrize("rules", [rules for name, rules in RULE_SETS if name == "chips" and rules])
def test_with_house_rules_nobody_can_pay_more_than_their_chips(rules):
    for players in (2, 5, 8):
        terms = Terms(find_variant("chips", rules), players, Length(1, None))
        for seed in range(5):
            game, paid = finished("chips", players, seed, rules), Counter()
            for event in game.events:
                if isinstance(event, Payment):
                    paid[event.payer] += event.amount
            assert max(paid.values()) <= chips_each(terms).chips


def test_a_match_longer_than_the_studies_gets_no_measured_figure():
    assert "Chips each: 60\n" in shown(asking())
    session = asking()
    session.act("goal", 20)
    assert "Chips each: 280\n" in shown(session)  # 20 hands of 12 cards and the Comet's 2
