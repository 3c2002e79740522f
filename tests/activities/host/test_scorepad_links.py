"""A scorepad's address holds its match."""

import random
from dataclasses import replace

import pytest

from comet.activities.host.scorepad import match, storage
from comet.engine.variants import POINTS
from comet.records import links
from comet.records.entries import new_id
from comet.records.terms import Terms
from tests.activities.host.real_cards import finished, join, opened, score, started
from tests.activities.tabs import Tab, every, refusal, rows, shown, status, tap
from tests.support import DATA

GAMES = [finished("points", 4, seed) for seed in (1, 2, 3)]
LINK = (DATA / "stored" / "match-link-4.txt").read_text(encoding="utf-8")


def at(address, browser=None):
    return Tab("scorepad", browser, address=address)


def hands_of(tab):
    return [len(pad.hands) for pad in tab.another().state.pads]


def test_a_stored_address_opens_in_an_empty_browser_ready_to_go_on():
    tab = opened()
    tab.act("open-link", f"https://host.invalid/scorepad.html{LINK}?fbclid=abc")
    pad = tab.another().state.pad
    assert (pad.names, pad.totals) == (("Ann", "Bo", "Zoë", "Dot", "Eli"), [21, -6, 2, -12, -5])
    assert pad.terms.variant.house_rules == ("king-pays=1", "spare-hand")
    assert tap(tab, "add").view["screen"] == "hand"


def test_the_address_follows_every_change_and_a_reload_changes_nothing():
    tab = started()
    for change in (
        lambda: score(tab, GAMES[0]),
        lambda: join(tab, "Eli", 0),
        lambda: tap(tab, "seats", ("left", 1), "cancel"),
        lambda: tap(tab, "amend", ("length", 1), "start"),
        lambda: tap(tab, "add", ("out", 1)),
    ):
        change()
        before = dict(tab.storage), tab.view["screen"]
        assert at(tab.address).state.pad == tab.state.pad
        assert (tab.reload().storage, tab.view["screen"]) == before


def test_an_older_address_never_rolls_back_a_hand_a_correction_or_a_delete():
    tab, addresses = started(), []
    for answers in ([], [("correct", 1), ("dealer", 2), "save"], [("correct", 2), "delete"]):
        addresses.append(score(tab, GAMES[len(addresses)]).address)
        tap(tab, *answers)
    before = dict(tab.storage)
    for address in addresses:
        older = at(address, tab.storage)
        assert older.storage == before and "older scores" in status(older)["text"]


def test_a_match_goes_to_a_friend_and_comes_back_further_on():
    mine = score(started(), GAMES[0])
    theirs = score(at(mine.address), GAMES[1])
    mine.act("open-link", theirs.address)
    assert (mine.state.pad, hands_of(mine)) == (theirs.state.pad, [2])


def test_two_copies_that_went_different_ways_are_both_kept_and_each_can_go_on():
    mine = started()
    theirs = score(at(mine.address), GAMES[1])
    score(mine, GAMES[0])
    for _ in range(2):
        mine.act("open-link", theirs.address)
    assert [pad.totals for pad in mine.state.pads] == [GAMES[1].scores, GAMES[0].scores]
    mine.act("open-link", score(theirs, GAMES[2]).address)
    assert hands_of(mine) == [2, 1]


def test_a_friends_match_leaves_my_own_match_and_form_waiting():
    mine = tap(started(), "add", ("out", 2))
    own = mine.address
    mine.act("open-link", LINK)
    assert "Earlier matches" in status(mine)["text"] and rows(mine)[0]["title"] == "Hand 1"
    mine.act("open-link", own)
    assert tap(mine, "add").state.form.entry.winner == 2


def test_a_tab_that_was_asleep_reloads_on_its_own_match_and_form():
    here = started()
    there = here.another()
    tap(here, "add", ("out", 2))
    tap(there.catch_up(), "new", "start")
    assert here.reload().state.form.match == here.state.pad.id != there.state.pad.id


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK[:-30], "The link is damaged: part of it is missing"),
        (links.pack("match", {"format": 5}), "The link is in format 5, from a newer release"),
        (links.pack("match", links.unpack(LINK)[1] | {"versions": []}), '"versions" must be'),
    ],
    ids=range(3),
)
def test_a_bad_address_names_its_cause_and_changes_nothing(link, cause):
    tab = started()
    before = dict(tab.storage)
    tab.act("open-link", link)
    assert cause in refusal(tab) and tab.storage == before


def test_another_page_offers_to_open_it_in_the_scorepad():
    night = Tab("tonight")
    night.act("open-link", LINK)
    page, link = next(every(night.view, "buttons"))["buttons"][0]["page"]
    assert (page, at(link).state.pad.names[0], night.storage) == ("scorepad", "Ann", {})


def test_share_has_a_qr_code_for_a_whole_match_and_says_when_it_is_too_long():
    tab, seeds = started(), iter(range(99))
    while not tab.state.pad.winners:
        score(tab, finished("points", 4, next(seeds)))
    assert next(every(tab.view, "share"))["code"] == f"scorepad.html#{tab.address}"
    pad = tab.state.pad
    long = replace(pad, versions=tuple(new_id() for _ in range(200)))
    share = next(every(at(storage.link_to(long)).view, "share"))
    assert share["code"] is None and "too long for a QR code" in share["text"]
    assert storage.from_link(share["blocks"][0]["url"]) == long


def test_the_largest_match_fits_in_a_link():
    rng = random.Random(1)
    names = ["".join(chr(rng.randrange(0x4E00, 0x9FFF)) for _ in range(40)) for _ in range(16)]

    def hand():
        counts = ("cards_left", "kings_left", "kings_played")
        noise = {name: tuple(rng.randrange(5) for _ in range(8)) for name in counts}
        return match.Entry(players=tuple(rng.sample(range(16), 8)), winner=1, **noise)

    pad = replace(
        match.Pad.begun(Terms.usual(POINTS, 8), names),
        hands=tuple(hand() for _ in range(match.MAX_ENTRIES)),
        versions=tuple(new_id()[:8] for _ in range(match.MAX_VERSIONS)),
    )
    assert len(links.unpack(storage.link_to(pad))[1]["hands"]) == match.MAX_ENTRIES


def test_a_backup_is_offered_only_while_a_match_is_open():
    def offered(tab):
        return any(every(tab.view, "backup-offer"))

    tab = started("chips", "AB")
    assert not offered(tab) and offered(score(tab, finished("chips", 2, 1)))
    assert "won the match" in shown(score(tab, finished("chips", 2, 2))) and not offered(tab)
