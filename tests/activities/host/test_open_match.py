"""While a match is unfinished, it is tonight's game. A change asks which match it is for."""

import random

import pytest

from comet.records import tonight
from comet.views.protocol import offered
from tests.activities.host.real_cards import SAMPLE, finished, join, opened, score, started
from tests.activities.host.test_game_night import FAMILY, LINK, TONIGHT, line
from tests.activities.tabs import Tab, every, press_in_row, refusal, rows, shown, tap
from tests.support import DATA

MORE = ("amount", ["comet-pays", 1])


def answers(tab):
    return [action["do"] for action in offered(tab.view) if action["do"].startswith("for-")]


def keep_score(night):
    pad = night.another("scorepad")
    pad.act("open-link", "#tonight")
    return pad


def comet_bonus(pad):
    return pad.catch_up().state.pad.terms.variant.comet_bonus


@pytest.mark.parametrize("where", ["tonight", "scorepad"])
def test_a_change_is_asked_about_on_both_pages_and_can_be_for_this_match(where):
    pad = opened(SAMPLE)
    night = tap(pad.another("tonight"), MORE, MORE, MORE)
    tab = night if where == "tonight" else keep_score(night)
    assert answers(tab) == ["for-this-match", "for-next-match", "for-neither"]
    assert comet_bonus(pad) == 2 and answers(tap(pad, "add"))
    tap(tab, "for-this-match")
    assert (comet_bonus(pad), answers(pad), answers(night.catch_up())) == (5, [], [])
    assert pad.state.pad.running[1] == [5, 14, 0, 1]  # Ann played the Comet in hand 1


def test_a_change_for_the_next_match_leaves_this_one_alone_and_is_asked_once():
    pad = opened(SAMPLE)
    night = tap(pad.another("tonight"), MORE, "for-next-match", MORE)
    assert "The rules below are for the next match." in shown(night)
    score(pad, finished("points", 4, 1))
    assert (comet_bonus(pad), answers(pad)) == (2, [])
    assert comet_bonus(tap(keep_score(night), "start")) == 4
    assert "This match is tonight's game." in shown(night.catch_up())


def test_a_change_can_be_undone_and_rules_for_the_next_match_are_kept():
    night = started().another("tonight")
    before = dict(night.storage)
    assert tap(night, MORE, ("players", 3), "for-neither").storage == before
    tap(night, MORE, "for-next-match", "for-neither")
    assert (line(night), len(rows(night))) == ("Points for 4 players, to 100 points.", 1)


@pytest.mark.parametrize(
    ("change", "why"), [(("variant", "chips"), "its variant"), (("players", 5), "Add a player")]
)
def test_another_variant_or_table_can_only_be_for_the_next_match(change, why):
    night = tap(started().another("tonight"), change)
    assert answers(night) == ["for-next-match", "for-neither"] and why in shown(night)
    night.act("for-this-match")
    assert why in refusal(night)


def test_rules_that_a_scored_hand_cannot_have_been_played_under_are_refused():
    pad = tap(started("chips", "AB"), "add", ("out", 0), ("cards", [1, 20]))
    before = tap(pad, ("comet-played", None), "save").storage["scorepad"]
    for change, cause in [
        (("rule-on", "spare-hand"), "Hand 1 is not possible with these rules."),
        (("amount", ["comet-costs", 1]), "the Comet in hand 1"),
    ]:
        night = tap(pad.another("tonight"), change, "for-this-match")
        assert cause in refusal(night) and night.storage["scorepad"] == before
        tap(night, "for-neither")


def test_the_scorepad_corrects_house_rules_and_game_night_follows():
    pad = tap(opened(SAMPLE), "amend", MORE)
    assert "also count for the hands that you have scored" in shown(pad)
    assert comet_bonus(tap(pad.reload(), "start")) == 3
    assert line(pad.another("tonight")).endswith("Comet pays 3.")


def test_game_night_follows_a_new_player_and_a_new_length():
    pad = score(started("chips", "ABCDE"), finished("chips", 5, 1))
    night = tap(join(pad, "F", 0), "amend", ("length", 1), ("length", 1), "start").another(
        "tonight"
    )
    assert (line(night), answers(night)) == ("Chips for 6 players, 7 hands.", [])
    assert keep_score(night).view["screen"] == "totals"


def test_a_new_match_changes_tonights_game_only_when_it_starts():
    pad = tap(Tab("scorepad", {"tonight": TONIGHT}), "start")
    tap(pad, "new", ("variant", "points"), ("players", 3), "cancel")
    assert line(pad.another("tonight")) == FAMILY
    night = tap(pad.reload(), "new", "start").another("tonight")
    assert line(night) == "Points for 3 players, to 100 points."
    assert line(tap(night, ("variant", "chips"), ("players", 5))) == FAMILY


def test_keep_score_offers_game_nights_choice_and_not_that_of_a_cancelled_form():
    pad = score(started("chips", "AB"), finished("chips", 2, 1))
    tap(score(pad, finished("chips", 2, 2)), "new", ("variant", "points"), "cancel")
    night = tap(pad.another("tonight"), ("players", 6))
    assert answers(night) == [] and line(keep_score(night)) == "Chips for 6 players, 6 hands."


def test_opening_another_unfinished_match_makes_it_tonights_game():
    pad = tap(Tab("scorepad", {"tonight": TONIGHT}), "start")
    pad.act("open-link", started("chips", "AB").address)
    night = pad.another("tonight")
    assert line(night) == "Chips for 2 players, 2 hands." and "Comet pays 5" in str(rows(night))
    press_in_row(tap(pad, "earlier"), "Open")
    assert line(night.catch_up()) == FAMILY


def test_a_link_to_rules_on_another_page_is_asked_about_too():
    pad = opened(SAMPLE)
    pad.another("play").act("open-link", LINK)
    assert answers(pad.catch_up()) == ["for-next-match", "for-neither"]


def test_the_stored_note_of_the_match_opens():
    text = (DATA / "stored" / "tonight-1-match.json").read_text(encoding="utf-8")
    assert tonight.loads(text).match.terms.variant.house_rules == ("king-pays=1", "spare-hand")
    assert tonight.dumps(tonight.loads(text)) == text


@pytest.mark.parametrize("seed", range(4))
def test_the_two_never_differ_in_silence(seed):
    rng, pad = random.Random(seed), started(["chips", "points"][seed % 2])
    night = pad.another("tonight")
    for _ in range(80):
        tab = rng.choice([pad, pad, night]).catch_up()
        actions = [*offered(tab.view)]
        kind = rng.choice(sorted({action["do"] for action in actions}))
        action = rng.choice([action for action in actions if action["do"] == kind])
        tab.act(action["do"], action["value"])
        match, page = pad.catch_up().state.pad, night.catch_up()
        if not match.winners and match.terms_now.id != page.state.tonight.terms.id:
            assert "for-neither" in answers(page)
            assert any("next match" in str(part) for part in every(page.view, "group"))
