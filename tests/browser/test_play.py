"""The Play page, with the real engine under Pyodide."""

import json
import re

import pytest

import comet
from comet.views.narration import score_text
from tests.browser.driving import press, settled
from tests.browser.playing import (
    SAVED,
    click_move,
    finish_hand,
    hurry,
    my_move,
    new_game,
    saved_match,
    saved_text,
    skip_pauses,
    status,
    unfold,
)
from tests.support import DATA, play_randomly, redeal

pytestmark = pytest.mark.usefixtures("pyodide")
MARKUP = "<img src=x>"


def hand_on_show(page):
    cards = page.locator(".cm-mine button svg")
    return [card.get_attribute("aria-label") for card in cards.all()]


def sheet_column(page, column):
    return page.locator(f".cm-sheet tbody tr > :nth-child({column})").all_inner_texts()


def upload(page, content):
    unfold(page, "Share, download or open")
    file = {"name": "record.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Open a record").set_input_files(file)
    page.wait_for_function("!document.querySelector('[type=file]')?.value")
    settled(page)


@pytest.mark.parametrize("variant", ["Chips", "Points"])
def test_hands_of_2_4_and_8_seats_are_finished_by_clicking(reader, variant):
    page = reader.open("play")
    hurry(page)
    for seats in (2, 4, 8):
        new_game(page, variant, str(seats), "One hand", seed=seats)
        game = finish_hand(page).game
        assert (game.variant.title, game.dealt) == (
            variant,
            comet.deal(variant, seats, seats).dealt,
        )
        assert sheet_column(page, 3) == [score_text(game.variant, score) for score in game.scores]
        assert re.search("(go|goes) out", status(page))


def test_a_hand_is_finished_by_keyboard_alone(reader):
    page = reader.open("play")

    def by_keyboard(page, move):
        target = page.locator(f'[data-move="{move}"]')
        while not target.evaluate("node => node === document.activeElement"):
            ahead = target.evaluate("n => document.activeElement.compareDocumentPosition(n) & 4")
            page.keyboard.press("Tab" if ahead else "Shift+Tab")
        page.keyboard.press("Enter")
        assert settled(page).evaluate("document.activeElement.closest('comet-table') !== null")

    skip_pauses(page)
    assert finish_hand(page, make=by_keyboard).game.winner is not None


def test_a_short_match_ends_with_its_winner(reader):
    page = reader.open("play")
    hurry(page)
    new_game(page, "2", "2 hands", "Beginner")
    finish_hand(page)
    press(page, "Next hand")
    match = finish_hand(page)
    assert match.over and len(match.games) == 2
    assert sheet_column(page, 4) == [score_text(match.game.variant, n) for n in match.totals]
    assert status(page).endswith(["You win the match.", "Ann wins the match."][match.winners[0]])


def test_refusal_hint_undo_double_click_and_reload(reader):
    page = reader.open("play")
    dealt = hand_on_show(page)
    assert page.locator(".cm-backs").count() == 3

    click_move(page, "pass")
    assert "It is your lead, so you cannot pass" in status(page)
    link = page.get_by_role("link", name="Rule: Leading in Chips")
    assert link.get_attribute("href") == f"{reader.url}book/rules.html#leading-in-chips"

    press(page, "Hint")
    match = saved_match(page)
    advice = comet.bot("expert", match.seed).advise(match.game.view(0))
    assert status(page) == f"Hint. {advice.reason}"

    page.locator(f'[data-move="{advice.move}"]').dblclick(delay=60)
    assert saved_match(settled(page)).game.moves == [advice.move]
    assert "needed, not" not in status(page)

    for _ in range(3):
        click_move(page, my_move(page))
    my_move(page)
    before = saved_text(page), hand_on_show(page), page.locator(".cm-pile").inner_html()
    page.reload()
    settled(page)
    assert (saved_text(page), hand_on_show(page), page.locator(".cm-pile").inner_html()) == before

    for _ in range(4):
        press(page, "Undo")
    assert hand_on_show(page) == dealt and saved_match(page).game.moves == []


def test_coach_retry_and_replay(reader):
    page = reader.open("play")
    hurry(page)
    new_game(page, "2", "One hand", seed=5)
    game = finish_hand(page, "beginner").game

    press(page, "Replay")
    assert page.locator(".cm-seat .cm-card").count() == sum(map(len, game.dealt))
    page.get_by_role("slider").press("End")
    assert re.search("(go|goes) out", status(settled(page)))
    press(page, "Back to the table")

    press(page, "Coach")
    page.get_by_role("button", name="Try again from here").first.wait_for()
    assert re.search(r"which gains (exactly|an estimated) \d", page.inner_text("comet-table"))
    page.get_by_role("button", name="Try again from here").first.click()
    again = saved_match(settled(page)).game
    assert again.turn == 0 and again.moves == game.moves[: len(again.moves)]
    press(page, "Back to your match")
    assert saved_match(page).game.moves == game.moves


def test_links_share_a_deal_or_a_hand_and_keep_the_match_of_whoever_opens_them(new_reader):
    page = new_reader().open("play")
    hurry(page)
    new_game(page, "Points", "8", "One hand", name=MARKUP)
    game = finish_hand(page).game
    unfold(page, "Share, download or open")
    links = {}
    for what in ("deal", "hand"):
        press(page, f"Link to this {what}")
        links[what] = page.get_by_label("Send this link").input_value()

    friend = new_reader().open("play", "#" + links["deal"].partition("#")[2])
    assert (saved_match(friend).game.dealt, saved_match(friend).game.moves) == (game.dealt, [])
    press(friend, "Back to your match")
    click_move(friend, my_move(friend))
    my_move(friend)
    own = saved_text(friend)

    friend.goto(links["hand"][:-20])
    assert "The link is damaged" in friend.get_by_role("alert").inner_text()
    assert saved_text(friend) == own

    friend.goto(links["hand"])
    friend.get_by_role("slider").wait_for()
    assert saved_match(friend).game.moves == game.moves
    for tab in (page, friend):
        assert tab.locator(".cm-name").last.inner_text() == MARKUP
        assert tab.locator("comet-table img").count() == 0
    press(friend, "Back to the table")
    press(friend, "Back to your match")
    assert saved_text(friend) == own


def test_a_download_opens_again_and_bad_files_change_nothing(reader):
    page = reader.open("play")
    new_game(page, "Points", name="Zoë")
    click_move(page, my_move(page))
    my_move(page)
    own, game = saved_text(page), saved_match(page).game
    unfold(page, "Share, download or open")
    with page.expect_download() as download:
        press(page, "Download hand")
    text = download.value.path().read_text(encoding="utf-8")
    assert comet.loads(text).moves == game.moves

    for content, cause in [
        (text[:50].encode(), "not valid JSON"),
        (text.replace('"format": 1', '"format": 2').encode(), "newer release"),
        (b" " * 3_000_000, "limit is 1 MB"),
    ]:
        upload(page, content)
        page.get_by_role("alert").filter(has_text=cause).wait_for()
        assert saved_text(page) == own

    upload(page, text.replace("\n", "\r\n").encode("utf-8-sig"))
    page.get_by_role("button", name="Back to your match").wait_for()
    assert saved_match(page).game.moves == game.moves
    assert page.locator(".cm-name").last.inner_text() == "Zoë"


def test_two_tabs_follow_each_other_and_a_slow_one_overwrites_nothing(reader):
    slow, other = reader.open("play"), reader.open("play")
    click_move(slow, my_move(slow))
    my_move(slow)
    other.wait_for_function("document.querySelector('.cm-sequence .cm-card')")
    slow.locator("comet-table").evaluate(
        """({ driver }) => {
            const send = driver.send;
            driver.send = async (action) => {
                if (action.do === "undo") await new Promise((go) => (window.release = go));
                return send(action);
            };
        }"""
    )
    slow.get_by_role("button", name="Undo").click()
    new_game(other, seed=77)
    slow.evaluate("release()")
    assert saved_match(settled(slow)).seed == 77
    assert hand_on_show(slow) == hand_on_show(other)


def test_the_first_deal_follows_the_readers_variant(reader):
    reader.open("play").close()
    page = reader.with_stored("variant", "points").open("play")
    assert "Hand 1, to 100" in page.inner_text("comet-table")


def test_a_newer_saved_match_is_explained_and_kept(reader):
    newer = json.dumps({"format": 2, "match": MARKUP})
    page = reader.with_stored("play", newer).open("play")
    assert "format 2, from a newer release" in page.get_by_role("alert").inner_text()
    dealt = hand_on_show(page)
    page.locator(".cm-mine button").first.click()
    assert hand_on_show(settled(page)) == dealt[1:]
    assert saved_text(page) == newer


BLOCKED = """for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(
    window, name, { configurable: true, get() { throw new DOMException("", "SecurityError"); } })"""
FULL = 'Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }'


@pytest.mark.parametrize("fault", [BLOCKED, FULL], ids=["blocked", "full"])
def test_play_goes_on_without_storage(reader, fault):
    reader.context.add_init_script(fault)
    page = reader.open("play")
    dealt = hand_on_show(page)
    page.locator(".cm-mine button").first.click()
    assert hand_on_show(settled(page)) == dealt[1:]
    assert "cannot save" in page.get_by_role("alert").inner_text()


def test_a_failed_download_offers_retry(reader, server):
    page = reader.open("rules")
    for name in ("worker.js", "pyodide.asm.wasm", "pyodide.asm.mjs", "engine.zip"):
        server.broken = {name}
        if name == "worker.js":
            page.goto(f"{reader.url}book/play.html")
        else:
            page.get_by_role("button", name="Retry").click()
        page.wait_for_selector("comet-table[data-state=error]")
        assert "could not be loaded" in page.get_by_role("alert").inner_text()
    server.broken = set()
    page.get_by_role("button", name="Retry").click()
    page.locator("comet-table progress").wait_for()
    page.wait_for_selector("comet-table[data-state=ready]")
    page.locator(".cm-mine button").first.click()
    assert len(saved_match(settled(page)).game.moves) == 1
    reader.problems.clear()  # the failed requests were the test


def test_hidden_cards_leave_no_trace_in_the_markup(reader):
    page = reader.open("play")
    for variant, players in [("chips", 3), ("points", 4), ("chips", 8)]:
        game = play_randomly(comet.deal(variant, players, seed=1), seed=1, moves=30)
        while game.turn != 0:
            play_randomly(game, seed=1, moves=1)
        twin = redeal(game, seat=0, seed=1)
        assert twin.hands != game.hands
        markup = []
        for each in (game, twin):
            upload(page, comet.dumps(each).encode())
            page.wait_for_function(
                "([key, hand]) => localStorage.getItem(key)?.includes(hand)",
                arg=[SAVED, json.dumps([" ".join(hand) for hand in each.dealt])],
            )
            press(page, "Hint")
            markup.append(page.locator("comet-table").evaluate(CANONICAL))
        assert markup[0] == markup[1]


# Reused elements may list their attributes in another order, which tells a reader nothing.
CANONICAL = """root => [...root.querySelectorAll("*")].map((node) =>
    [node.tagName, ...[...node.attributes].map((a) => `${a.name}=${a.value}`).sort(),
     node.childElementCount ? "" : node.textContent].join(" "))"""


def test_the_stored_sample_resumes(reader):
    sample = (DATA / "stored" / "play-1.json").read_text(encoding="utf-8")
    page = reader.with_stored("play", sample).open("play")
    assert page.locator(".cm-name").last.inner_text() == "Zoë"
    assert page.get_by_role("alert").count() == 0
