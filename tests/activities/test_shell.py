"""What every live activity gets from the shell."""

from types import SimpleNamespace

import pytest

from comet.activities import LIVE
from comet.activities.shell import TAKE_BACK, Screen, Shell, State
from tests.activities.play.test_play import LINK
from tests.activities.tabs import Tab, every, refusal, shown, tap

NEWER = '{"format": 99}'
DELETED = "The damaged data is deleted. This page can save again."


def labels(tab):
    return [button["label"] for button in next(every(tab.view, "buttons"))["buttons"]]


@pytest.mark.parametrize("text", ["[", '{"format": 1}'])
@pytest.mark.parametrize(
    ("activity", "what"),
    [
        ("final_test", "final test"),
        ("practice", "practice"),
        ("tonight", "choice of tonight's game"),
    ],
)
def test_damage_is_blamed_on_what_was_saved(activity, what, text):
    assert f"The saved {what} is damaged" in shown(Tab(activity, {activity: text}))


@pytest.mark.parametrize(
    ("text", "cause"), [('{"form', "not valid JSON"), (NEWER, "newer release")]
)
@pytest.mark.parametrize("activity", [name for name in LIVE if name != "backup"])
def test_unreadable_data_stays_until_a_delete_that_can_be_undone(activity, text, cause):
    tab = Tab(activity, {activity: text})
    assert cause in shown(tab)
    assert labels(tab) == ["Download what was saved", "Delete it and start again"]
    file = tap(tab, ("rescue", activity)).view["download"]
    assert (file["name"], file["text"]) == (f"comet-unreadable-{activity}.json", text)
    assert tab.storage[activity] == text
    assert tap(tab, ("discard", activity)).storage.get(activity) != text
    assert shown(tab).startswith(f"Deleted\n  {DELETED}") and labels(tab) == ["Undo"]
    assert cause not in shown(tab) + shown(tab.another())
    assert tap(tab, ("undiscard", activity)).storage[activity] == text
    assert cause in shown(tab)


def test_what_is_made_over_unreadable_data_is_saved_once_that_is_deleted():
    tab = tap(Tab("scorepad", {"scorepad": NEWER}), "start")
    assert tab.storage["scorepad"] == NEWER
    tap(tab, ("discard", "scorepad"))
    assert tab.another().view["screen"] == "totals"
    assert "Undo" not in str(tap(tab, "add", "cancel").view)


def test_one_unreadable_key_stops_no_other_from_being_saved():
    tab = tap(Tab("scorepad", {"tonight": NEWER}), ("players", 3), "start")
    assert (tab.storage["tonight"], len(tab.another().state.pad.names)) == (NEWER, 3)


def test_what_was_cleared_is_stored_again():
    tab = tap(Tab("scorepad"), "start")
    tab.storage.clear()
    assert tap(tab, "add").another().state.pad == tab.state.pad


@pytest.mark.parametrize("activity", [name for name in LIVE if name != "play"])
def test_a_link_to_a_hand_is_offered_to_play(activity):
    notice = Tab(activity).act("open-link", LINK)["blocks"][0]
    [offer] = next(every(notice, "buttons"))["buttons"]
    assert (notice["title"], offer["primary"]) == ("That link is to a hand of Comet", True)
    page, link = offer["page"]
    table = Tab(page)
    table.act("open-link", link)
    assert (offer["label"], table.state.sitting.game.scores) == ("Open it in Play", [7, 3, 2])


@pytest.mark.parametrize("activity", LIVE)
def test_a_refusal_lasts_one_action_and_changes_nothing(activity):
    tab = Tab(activity)
    tab.act("shuffle")
    assert "'shuffle' is not an action" in refusal(tab) and tab.storage == {}
    assert "shuffle" not in str(tab.act("open-link", "#tonight")["blocks"][0])


def test_a_file_is_handed_over_once():
    tab = tap(Tab("scorepad", {"scorepad": NEWER}), ("rescue", "scorepad"))
    tab.storage["tonight"] = NEWER  # from another tab
    assert tab.catch_up().view["download"] is None


def test_what_another_tab_has_mended_is_no_longer_called_unreadable():
    tab = Tab("scorepad", {"scorepad": NEWER})
    tab.storage.update(tap(Tab("scorepad"), "start").storage)
    assert "cannot be opened" not in shown(tab.catch_up())


def test_each_page_is_named_for_a_screen_reader():
    names = [Tab(activity).view["title"] for activity in ("scorepad", "practice", "final_test")]
    assert names == ["Scorepad", "Practice", "A whole hand"]


def test_an_action_can_be_taken_back_and_done_again_after_another_tab_has_written():
    tab = tap(Tab("tonight"), ("players", 3))
    more = ("amount", ["comet-pays", 1])
    tab.session.act(*more)  # and the tab is frozen before it can save
    tap(tab.another(), ("players", 5))
    tab.session.act(TAKE_BACK)
    terms = tap(tab, more).another().state.tonight.terms
    assert (terms.players, terms.variant.comet_bonus) == (5, 3)


def test_a_screen_that_records_a_result_warns_if_progress_cannot_take_it():
    def kinds(mark):
        live = SimpleNamespace(TITLE="", STORES=(), screen=lambda _: Screen("end", [], mark=mark))
        return [block["kind"] for block in Shell("test", live).view(State(None))["blocks"]]

    assert (kinds(None), kinds({"id": "table-chips", "right": True})) == ([], ["progress-warning"])
