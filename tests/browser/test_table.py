"""The table's controls, its cards, and the puzzles."""

import re

import pytest

import comet
from comet.strategy.solver.puzzles import PUZZLES
from tests.browser.driving import press, settled
from tests.browser.playing import new_game, skip_pauses


def first_table(reader, name="whole-hand-chips"):
    page = reader.open(name)
    return page, page.locator("comet-table", has=page.get_by_role("slider")).first


def step_of(table):
    settled(table.page)
    return int(table.get_by_role("slider").input_value())


def test_buttons_scrubber_and_keys(reader):
    page, table = first_table(reader)
    said = table.get_by_role("status").element_handle()
    opening = said.inner_text()
    table.get_by_role("button", name="Next").click(click_count=3)
    assert step_of(table) == 3
    assert said.inner_text() != opening  # the same live region, so it is announced
    press(table, "Back")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    assert step_of(table) == 4 and page.url.endswith("whole-hand-chips.html")
    table.get_by_role("slider").press("End")
    assert step_of(table) > 30 and table.get_attribute("data-state") == "over"
    assert table.get_by_role("table").is_visible()
    press(table, "Restart")
    assert (step_of(table), said.inner_text()) == (0, opening)


def test_focus_is_visible_and_kept_to_the_end(reader):
    page, table = first_table(reader, "index")
    table.get_by_role("button", name="Back").focus()
    page.keyboard.press("Tab")
    while table.get_attribute("data-state") != "over":
        page.keyboard.press("Enter")
        settled(page)
    focused = page.locator(":focus")
    assert focused.inner_text() == "Next"
    assert "solid 3px" in focused.evaluate("button => getComputedStyle(button).outline")


def test_autoplay_runs_stops_and_ends(reader):
    page, table = first_table(reader)
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    autoplay = table.get_by_role("button", name="Autoplay")

    def wait(beats):
        for _ in range(beats):
            page.clock.run_for(2000)
        return int(table.get_by_role("slider").input_value())

    autoplay.click()
    assert wait(3) == 4
    autoplay.click()
    assert wait(3) == 4
    last = int(table.get_by_role("slider").get_attribute("max"))
    table.get_by_role("slider").fill(str(last - 2))
    autoplay.click()
    assert (wait(4), autoplay.get_attribute("aria-pressed")) == (last, "false")


def test_the_variant_carries_over(reader):
    press(reader.open("stops").locator("comet-table", has_text="ChipsPoints").first, "Points")
    for page in (reader.context.pages[0], reader.open("scoring")):
        choices = settled(page).get_by_role("button", name="Points", exact=True).all()
        assert {choice.get_attribute("aria-pressed") for choice in choices} == {"true"}


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "cm-lay")])
def test_reduced_motion(new_reader, motion, animation):
    _, table = first_table(new_reader(reduced_motion=motion))
    press(table, "Next")
    card = table.locator(".cm-sequence .cm-card")
    assert card.evaluate("card => getComputedStyle(card).animationName") == animation


def luminance(colour):
    parts = [int(part) / 255 for part in re.findall(r"\d+", colour)]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_suits_differ_in_shape_and_stand_out_from_the_paper(new_reader, theme):
    _, table = first_table(new_reader(color_scheme=theme))
    cards = table.locator(".cm-card").evaluate_all(
        """cards => cards.map((card) => {
            const [pip, paper] = ["text + path", ".cm-paper"].map((s) => card.querySelector(s));
            const fills = [pip, paper].map((part) => getComputedStyle(part).fill);
            return [card.ariaLabel.split(/[ ,]/)[2], pip.getAttribute("d"), ...fills];
        })"""
    )
    assert len(cards) >= 52
    assert (
        len({(suit, shape) for suit, shape, *_ in cards}) == len({card[1] for card in cards}) == 4
    )
    for _, _, *colours in cards:
        dark, light = sorted(map(luminance, colours))
        assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_each_of_25_cards_can_be_read_and_tapped_at_360_px(reader, pyodide):
    page = reader.open("play")
    new_game(page, "Points", "2")
    page.locator(".cm-mine").evaluate("hand => hand.scrollIntoView({ block: 'center' })")
    cards = page.locator(".cm-mine button").evaluate_all(
        """buttons => buttons.map((button) => {
            const hits = (x, y) => button.contains(document.elementFromPoint(x, y));
            const whole = (node) => {
                const { left, right, top, bottom } = node.getBoundingClientRect();
                return hits(left + 1, top + 3) && hits(right - 1, bottom - 1);
            };
            const index = button.querySelector("text");
            return [whole(button) && whole(index) && whole(index.nextSibling),
                    button.offsetWidth, index.getBoundingClientRect().height];
        })"""
    )
    assert len(cards) == 25
    assert all(clear and width >= 30 and height >= 16 for clear, width, height in cards), cards


def test_a_puzzle_is_failed_with_a_reason_and_then_solved(reader):
    page = reader.open("puzzles")
    skip_pauses(page)
    table = page.locator("comet-table").first
    press(table, "Puzzle 4")
    game = comet.Game(PUZZLES[3].variant, PUZZLES[3].hands)
    wrong = next(move for move in game.legal_moves() if move != comet.solve(game).move)
    table.locator(f'[data-move="{wrong}"]').click()
    assert f"Not the {wrong.label}" in table.get_by_role("status").inner_text()
    press(table, "Try again")
    while game.turn is not None:
        move = comet.solve(game).move
        if game.turn == 0 and len(game.legal_moves()) > 1:
            table.locator(f'[data-move="{move}"]').click()
        game.play(move)
    table.get_by_text(PUZZLES[3].idea).wait_for()
    assert table.get_by_role("button", name="Puzzle 4, solved").is_visible()
