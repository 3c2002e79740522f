import random

import pytest

import comet
from comet.activities import begin
from comet.activities.host.terms import AMOUNT_LABELS, QUESTIONS
from comet.engine.variants import AMOUNTS, HOUSE_RULES
from comet.views.protocol import offered
from tests.activities.host.real_cards import every, opened, score, shown, tap
from tests.support import DATA, block, play_randomly

LINK = (DATA / "stored" / "rules-link-1.txt").read_text(encoding="utf-8").strip()
SAVED = (DATA / "stored" / "our-rules-1.json").read_text(encoding="utf-8").strip()


def asking(*answers):
    return tap(begin({"activity": "our_rules", "page": "our-rules.html"}), *answers)


def link_of(session):
    return block(session.view, "link")["url"]


def test_every_house_rule_has_its_question():
    assert (QUESTIONS.keys(), AMOUNT_LABELS.keys()) == (HOUSE_RULES.keys(), AMOUNTS.keys())


def test_the_card_is_in_exactly_the_rules_of_the_link():
    session = asking()
    session.act("open-link", LINK)
    card = shown(session)
    for words in [
        "Take out the 7♣, 8♦ and K♠.",
        "5 | 8 | 9",
        "earns 5 chips from each other player",
        "We play a match of 10 hands.",
    ]:
        assert words in card
    assert "whole pack" not in card and "2 chips" not in card


def test_a_card_for_points_gives_the_pack_for_each_table():
    assert "7 | 8♣ 8♦ 8♥ | 7" in shown(asking(("variant", "points"), "done"))


@pytest.mark.parametrize(
    ("answer", "under", "cause"),
    [
        (("remove", "9D"), "Take out diamonds", "is the Comet"),
        (("remove", "8D"), "Take out diamonds", "must be removed"),
        (("remove", "KS"), "Take out spades", "At most 12 cards"),
        (("suits", False), "Does a sequence stay in one suit?", "another game"),
    ],
)
def test_a_choice_that_cannot_work_is_refused_where_it_is_made(answer, under, cause):
    session = asking(("rule-on", "own-pack"), *(("remove", f"{rank}C") for rank in "A234567"))
    before, parts = session.view["save"], tap(session, answer).view["blocks"]
    [place] = [place for place, part in enumerate(parts) if part["kind"] == "refusal"]
    assert (parts[place - 1]["label"], session.view["save"]) == (under, before)
    assert cause in parts[place]["text"]


def test_another_variant_keeps_the_rules_that_it_has_too():
    session = asking(("rule-on", "lowest-lead"), ("rule-on", "own-pack"), ("remove", "AC"))
    terms = tap(session, ("amount", ["king-pays", 1]), ("variant", "points")).state.terms
    assert (terms.variant.house_rules, terms.removed[0]) == (("own-pack",), "AC")
    assert tap(session, ("rule-off", "own-pack")).state.terms.removed[0] == "8C"


@pytest.mark.parametrize("seed", range(8))
def test_any_answers_give_a_link_that_is_scored_as_the_engine_plays_it(seed):
    rng, session = random.Random(seed), asking()
    for _ in range(25):
        actions = [action for action in offered(session.view) if action["do"] != "done"]
        kind = rng.choice([*sorted({action["do"] for action in actions}), "rule-on", "rule-on"])
        session.act(**rng.choice([action for action in actions if action["do"] == kind]))
    terms, friend, pad = tap(session, "done").state.terms, asking(), opened()
    friend.act("open-link", link_of(session))
    assert shown(friend) == shown(session)
    table = begin({"activity": "play"})
    ways = {b["page"][0]: b["page"][1] for b in block(session.view, "buttons")["buttons"]}
    pad.act("open-link", ways["scorepad"])
    table.act("open-link", ways["play"])
    match = table.state.sitting.match
    assert (match.game.variant, match.length) == (terms.variant, terms.length)
    assert (match.game.players, match.game.removed) == (terms.players, terms.removed)
    game = comet.deal(terms.variant, terms.players, seed, removed=terms.removed)
    play_randomly(game, seed)
    assert score(tap(pad, "start"), game).state.pad.totals == game.scores


def test_links_from_friends_do_not_lose_the_readers_own_rules():
    session = asking(("rule-on", "new-suit"), "done")
    own, later = link_of(session), asking()
    later.act("restore", session.act("open-link", LINK)["save"])
    assert later.view["save"] == SAVED
    later.act("open-link", link_of(asking(("players", 2), "done")))
    assert link_of(tap(later, ("reopen", 1))) == own


def test_what_cannot_be_read_is_explained_and_kept():
    session = asking()
    assert "damaged" in next(every(session.act("open-link", LINK[:-9]), "refusal"))["text"]
    session.act("restore", SAVED.replace("own-pack", "jokers"))
    assert "'jokers' is not a house rule" in shown(session)
    assert tap(session, ("players", 3)).view["save"] is None
    assert tap(session, "done").view["save"]
