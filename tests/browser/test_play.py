"""The Play page, with the real engine under Pyodide."""

import json
import re

import pytest

import comet
from comet.activities.play.turns import own_turns
from comet.views.narration import score_text
from tests.browser.driving import settled
from tests.browser.playing import (
    SAVED,
    click_move,
    finish_hand,
    hurry,
    in_view,
    my_move,
    new_game,
    press,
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
    cards = page.locator(".cm-mine [data-card]")
    return [card.get_attribute("data-card") for card in cards.all()]


def sheet_column(page, column):
    return page.locator(f".cm-sheet tbody tr > :nth-child({column})").all_inner_texts()


def upload(page, content):
    unfold(page, "Share, download or open")
    file = {"name": "record.json", "mimeType": "application/json", "buffer": content}
    page.get_by_label("Open a saved file").set_input_files(file)
    page.wait_for_function("!document.querySelector('[type=file]')?.value")
    settled(page)


def test_hands_are_finished_by_clicking_with_hints_that_fit_the_stage(reader, audit):
    page = reader.open("play")
    hurry(page)

    def with_a_hint(page, move):
        if len(saved_match(page).game.moves) < 25:
            press(page, "Hint")
        assert page.locator("[data-stage]").bounding_box()["height"] <= 740
        click_move(page, move)

    for choices in [
        ("Points", "8", "No: keep spare cards"),
        ("Chips", "4", "No: keep spare cards", "We choose"),
    ]:
        new_game(page, *choices, "One hand")
        game = finish_hand(page, make=with_a_hint).game
        assert (
            game.dealt == comet.deal(game.variant, int(choices[1]), 3, removed=game.removed).dealt
        )
        assert sheet_column(page, 3) == [score_text(game.variant, score) for score in game.scores]
        assert page.locator(".cm-cards .cm-card").count() == len(game.spare) > 0
    audit(page, "comet-table")
    press(page, "New game")
    unfold(page, "Length and house rules")
    audit(page, "comet-table")


def test_a_short_match_with_its_replay_its_coach_and_its_winner(reader, audit):
    page = reader.open("play")
    hurry(page)
    new_game(page, "2", seed=5)
    game = finish_hand(page, "beginner").game

    press(page, "Replay")
    assert page.locator(".cm-seat .cm-card").count() == sum(map(len, game.dealt))
    page.get_by_role("slider").press("End")
    assert re.search("wins? the hand", status(settled(page)))
    press(page, "Back to the table")

    press(page, "Coach")
    page.get_by_role("button", name="Try again from here").first.wait_for()
    assert re.search(r"which gains (exactly|about) \d", page.inner_text("comet-table"))
    audit(page, "comet-table")
    page.get_by_role("button", name="Try again from here").first.click()
    again = saved_match(settled(page)).game
    assert again.turn == 0 and again.moves == game.moves[: len(again.moves)]
    press(page, "Your games")
    audit(page, "comet-table")
    page.go_back()
    press(page, "Back to the result")
    assert saved_match(page).game.moves == game.moves

    press(page, "Next hand")
    match = finish_hand(page)
    assert match.over and len(match.games) == 2
    assert sheet_column(page, 4) == [score_text(match.game.variant, n) for n in match.totals]
    assert status(page).endswith(["You win the match.", "Ann wins the match."][match.winners[0]])


def test_hint_double_click_refusal_reload_undo_and_a_hand_by_keyboard(reader):
    page = reader.open("play")
    dealt, match = hand_on_show(page), saved_match(page)
    press(page, "Hint")
    advice = comet.bot("expert", match.seed).advise(match.game.view(0))
    assert status(page) == f"Hint. {advice.reason}"

    page.locator(f'[data-move="{advice.move}"]').dblclick(delay=60)
    assert saved_match(settled(page)).game.moves[0] == advice.move
    assert "needed, not" not in status(page)

    skip_pauses(page)
    while (move := my_move(page)) != saved_match(page).game.needed:
        click_move(page, move)
    click_move(page, "pass")
    link = page.get_by_role("link", name="Rule: Forced play")
    assert link.get_attribute("href") == f"{reader.url}book/rules.html#forced-play"
    before = saved_text(page), hand_on_show(page)
    page.reload()
    assert (saved_text(settled(page)), hand_on_show(page)) == before

    while saved_match(page).game.moves:
        press(page, "Undo")
    assert hand_on_show(page) == dealt

    def by_keyboard(page, move):
        target = page.locator(f'[data-move="{move}"]')
        while not target.evaluate("node => node === document.activeElement"):
            ahead = target.evaluate("n => document.activeElement.compareDocumentPosition(n) & 4")
            page.keyboard.press("Tab" if ahead else "Shift+Tab")
        page.keyboard.press("Enter")
        assert settled(page).evaluate("document.activeElement.closest('comet-table') !== null")

    skip_pauses(page)
    assert finish_hand(page, make=by_keyboard).game.winner is not None


def test_links_and_files_share_a_game_and_keep_those_of_whoever_opens_them(new_reader):
    page = new_reader().open("play")
    hurry(page)
    new_game(page, "Points", "8", "One hand", name=MARKUP)
    game = finish_hand(page).game
    unfold(page, "Share, download or open")
    links = {}
    for what in ("deal", "hand"):
        press(page, f"Link to this {what}")
        links[what] = page.get_by_label("Send this link").input_value()
    with page.expect_download() as download:
        press(page, "Download hand")
    text = download.value.path().read_text(encoding="utf-8")

    friend = new_reader().open("play", f"#{links['deal'].partition('#')[2]}?fbclid=abc")
    skip_pauses(friend)
    assert saved_match(friend).game.dealt == game.dealt
    new_game(friend, "One hand")
    click_move(friend, my_move(friend))
    my_move(friend)
    own, moves = saved_text(friend), saved_match(friend).game.moves

    friend.goto(links["hand"][:-20])
    assert "The link is damaged" in friend.get_by_role("alert").inner_text()
    for content, cause in [(text[:50].encode(), "not valid JSON"), (b" " * 3_000_000, "1 MB")]:
        upload(friend, content)
        assert in_view(friend.get_by_role("alert").filter(has_text=cause))
    assert saved_text(friend) == own

    for open_it in (
        lambda: friend.goto(links["hand"]),
        lambda: upload(friend, text.replace("\n", "\r\n").encode("utf-8-sig")),
    ):
        open_it()
        friend.get_by_role("slider").wait_for()
        assert saved_match(friend).game.moves == game.moves
        assert friend.locator(".cm-own .cm-name").inner_text() == MARKUP
        assert friend.locator("comet-table img[src=x]").count() == 0
        for button in ("Back to the table", "Your games"):
            press(friend, button)
        friend.get_by_role("button", name="Continue").first.click()
        settled(friend)
        assert saved_match(friend).game.moves == moves


def test_a_newer_save_is_kept_while_a_deal_of_the_readers_variant_is_played(reader):
    newer = json.dumps({"format": 4, "match": MARKUP})
    page = reader.with_stored("variant", "points").with_stored("play", newer).open("play")
    assert "format 4, from a newer release" in page.get_by_role("alert").inner_text()
    assert "Hand 1, to 100" in page.inner_text("comet-table")
    dealt = hand_on_show(page)
    click_move(page, comet.Match("points", 4, 11).game.legal_moves()[0])
    assert len(hand_on_show(page)) < len(dealt)
    assert saved_text(page) == newer


def test_two_tabs_follow_each_other_and_a_slow_one_overwrites_nothing(reader):
    slow, other = reader.open("play"), reader.open("play")
    click_move(slow, my_move(slow))
    my_move(slow)
    other.get_by_role("button", name="Your games").wait_for()
    press(other, "New game")
    other.get_by_label("Deal number").fill("77")
    settled(other)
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
    slow.wait_for_function("'release' in window")
    other.get_by_role("button", name="Deal", exact=True).click()
    slow.evaluate("release()")
    games = json.loads(saved_text(settled(other)))["games"]
    assert [(game["seed"], game["games"][0]["moves"]) for game in games] == [(77, ""), (11, "")]


def test_back_leaves_a_screen_and_then_the_page_and_a_second_tap_deletes_no_more(reader):
    sample = (DATA / "stored" / "play-2.json").read_text(encoding="utf-8")
    page = reader.with_stored("play", sample).open("glossary")
    page.goto(f"{reader.url}book/play.html")
    press(settled(page), "New game")
    page.go_back()
    page.wait_for_selector("[data-screen=table]")
    press(page, "Your games")
    box = page.get_by_role("button", name="Delete").first.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        page.wait_for_timeout(800)
    assert len(json.loads(saved_text(settled(page)))["games"]) == 2
    press(page, "Undo")
    assert len(json.loads(saved_text(page))["games"]) == 3
    press(page, "Back to the table")
    page.evaluate("history.back()")
    page.wait_for_url("**/glossary.html")


def test_the_pages_own_deal_follows_the_course_and_the_readers_game_does_not(reader):
    page = reader.open("play")
    for course, title in [("points", "Hand 1, to 100"), ("chips", "Hand 1, to 100")]:
        page.click(".study summary")
        page.click(f".study button[value={course}]")
        page.get_by_text(title).wait_for()
        if course == "points":
            click_move(page, comet.Match("points", 4, 11).game.legal_moves()[0])
    page.wait_for_function("document.querySelector('comet-table').view.revision < 3")
    assert "Hand 1, to 100" in settled(page).inner_text("comet-table")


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


def test_the_stored_sample_resumes_and_hidden_cards_leave_no_trace_in_the_markup(reader):
    sample = (DATA / "stored" / "play-1.json").read_text(encoding="utf-8")
    page = reader.with_stored("play", sample).open("play")
    assert page.locator(".cm-own .cm-name").inner_text() == "Zoë"
    assert page.get_by_role("alert").count() == 0
    for variant, players in [("chips", 3), ("points", 4), ("chips", 8)]:
        whole = play_randomly(comet.deal(variant, players, seed=1), seed=1)
        *_, made = (made for made, legal in own_turns(whole) if legal != ["pass"] and made < 60)
        game = whole.after(whole.moves[:made])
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
            markup.append(page.locator("[data-stage]").evaluate(CANONICAL))
        assert markup[0] == markup[1]


# Reused elements may list their attributes in another order, which tells a reader nothing.
CANONICAL = """root => [...root.querySelectorAll("*")].map((node) =>
    [node.tagName, ...[...node.attributes].map((a) => `${a.name}=${a.value}`).sort(),
     node.childElementCount ? "" : node.textContent].join(" "))"""
