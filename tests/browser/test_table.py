"""The table's controls, its cards, and the puzzles."""

import comet
from comet.engine.cards import PACK
from comet.strategy.solver.puzzles import PUZZLES
from comet.views import blocks
from comet.views.felt import any_of
from comet.views.pack import pack
from comet.widgets import Table
from tests.browser.driving import press, settled
from tests.browser.staging import show

# Half a second apart, by the page's own clock. It ends when taps can land again.
TWO_TAPS = """async (table, [then, { x, y }]) => {
    const sent = [], wait = (ms) => new Promise((done) => setTimeout(done, ms));
    const at = { clientX: x + 20, clientY: y + 20, detail: 1, bubbles: true };
    const there = () => document.elementFromPoint(at.clientX, at.clientY);
    const tap = () => there().dispatchEvent(new MouseEvent("click", at));
    table.act = (action) => (sent.push(action.do), table.show(then));
    const [half, whole] = [wait(500), wait(750)];
    tap();
    await half.then(tap);
    await whole;
    return sent;
}"""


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
    assert focused.inner_text() == "Continue"
    assert "solid 3px" in focused.evaluate("button => getComputedStyle(button).outline")


def test_a_hand_is_played_by_keyboard(reader):
    page, table = first_table(reader, "forced-play")
    table.locator('[data-move="3H"]').focus()
    page.keyboard.press("ArrowRight")
    assert page.locator(":focus").get_attribute("data-move") == "6H"
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    assert step_of(table) == 1
    assert page.locator(":focus").get_attribute("data-move") == "6H"


def test_next_waits_and_the_readers_move_sets_the_others_going(reader):
    page, table = first_table(reader, "scoring")
    page.clock.install()
    for _ in range(2):  # the reader's lead, and their pass
        press(table, "Next")
    page.clock.run_for(10_000)
    assert step_of(table) == 2
    press(table, "Back")
    press(table, "Pass")
    table.get_by_role("status").get_by_text("Play your last card").wait_for()
    assert step_of(table) == 4


def test_a_term_on_a_table_or_in_the_prose_gives_its_meaning(reader, audit):
    page, table = first_table(reader, "forced-play")
    for place, word, meaning in [
        (table, "Lead", "first card"),
        (page.locator("#the-needed-card"), "sequence", "one suit"),
    ]:
        place.get_by_role("link", name=word, exact=True).first.click()
        assert meaning in page.get_by_role("dialog").inner_text()
        audit(page, "dialog")
        press(page, "Close")
        assert page.locator(":focus").inner_text() == word
    assert page.workers == [] and page.url.endswith("forced-play.html")


def test_back_from_a_rule_returns_to_the_same_step(reader):
    page, table = first_table(reader, "stops")
    table.get_by_role("slider").fill("2")
    table.locator('[data-move="9C"]').click()
    table.get_by_role("link", name="Rule: ").click()
    page.wait_for_url("**/rules.html#*")
    page.go_back()
    assert step_of(table) == 2
    assert step_of(first_table(reader, "stops")[1]) == 0


def test_the_variant_carries_over_when_both_are_compared(reader):
    reader.with_stored("course", "both")
    press(reader.open("the-comet").locator("comet-table", has_text="ChipsPoints").first, "Points")
    for page in (reader.context.pages[0], reader.open("scoring")):
        switches = settled(page).locator("[data-stage] [data-do=variant]")
        choices = switches.get_by_role("button", name="Points", exact=True).all()
        assert {choice.get_attribute("aria-pressed") for choice in choices} == {"true"}


def test_a_long_hand_breaks_between_suits_and_every_card_can_be_tapped(reader):
    page, table = first_table(reader)
    for seed in range(12):
        table.evaluate(
            "(table, view) => table.show(view)", Table(comet.deal("points", 2, seed)).view
        )
        table.evaluate("table => table.showStage()")
        cards = page.locator(".cm-mine button").evaluate_all(
            """buttons => buttons.map((button) => {
                const { left, top } = button.getBoundingClientRect(), card = button.firstChild;
                const hits = (x, y) => button.contains(document.elementFromPoint(x, y));
                const [across, down] = [0.24 * card.width, 0.54 * card.width]; // of the index
                const clear = hits(left + 2, top + 2) && hits(left + across, top + down);
                return [card.dataset.card.slice(-1), top, clear, button.offsetWidth];
            })"""
        )
        assert len(cards) == 25
        assert len({(suit, row) for suit, row, *_ in cards}) == 4
        assert all(clear and width >= 24 for *_, clear, width in cards), cards


def test_any_of_the_52_can_be_chosen_on_a_phone_or_by_keyboard(reader):
    page = reader.open("forced-play")
    choosing = pack("Take out", removed=["8C"], taps=any_of(PACK))
    stage = blocks.stage(blocks.heading("The pack"), choosing, blocks.controls(None, None, None))
    table = show(page, blocks.page("The pack", *stage))
    table.evaluate("table => void (table.act = ({ value }) => (window.chosen = value))")
    sizes = table.locator("[data-pick]").evaluate_all(
        "cards => cards.map((card) => Math.min(card.offsetWidth, card.offsetHeight))"
    )
    assert len(sizes) == 52 and min(sizes) >= 24
    table.get_by_role("button", name="8 of clubs", pressed=True).click()
    assert page.evaluate("chosen") == "8C"
    for key in ["ArrowDown", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    assert page.evaluate("chosen") == "9D"


def test_the_second_of_two_taps_misses_whatever_takes_the_buttons_place(reader):
    page = reader.open("forced-play")

    def screen(goal, label):
        only = blocks.button(label, blocks.action(label))
        return blocks.page(
            "", *blocks.stage(blocks.heading(goal), blocks.controls(None, None, only))
        )

    def two_taps(first, then):
        """What is sent, when the first tap turns one screen into the other."""
        box = show(page, first).get_by_role("button").bounding_box()
        return page.locator("comet-table").first.evaluate(TWO_TAPS, [then, box])

    assert two_taps(screen("1", "Next"), screen("2", "Pass")) == ["Next"]
    assert two_taps(screen("2", "Try again"), screen("2", "Pass")) == ["Try again"]
    assert two_taps(screen("2", "Next"), screen("3", "Next")) == ["Next"]
    assert two_taps(screen("3", "Next"), screen("3", "Next")) == ["Next", "Next"]


def test_a_puzzle_is_failed_with_a_reason_and_then_solved(reader):
    page = reader.open("puzzles")
    page.evaluate("() => { const wait = setTimeout; setTimeout = (done) => wait(done) }")
    table = page.locator("comet-table").first
    press(table, "Puzzle 4")
    game = comet.Game(PUZZLES[3].variant, PUZZLES[3].hands)
    wrong = next(move for move in game.legal_moves() if move != comet.solve(game).move)
    table.locator(f'[data-move="{wrong}"]').click()
    table.get_by_role("status").filter(has_text="the best that you can do").wait_for()
    assert table.locator(".cm-result").is_visible()
    press(table, "Try again")
    while game.turn is not None:
        move = comet.solve(game).move
        if game.turn == 0 and len(game.legal_moves()) > 1:
            table.locator(f'[data-move="{move}"]').click()
        game.play(move)
    table.get_by_text("You solved it.").wait_for()
    assert PUZZLES[3].idea in table.get_by_role("status").inner_text().replace("\ufe0e", "")
    assert table.get_by_role("button", name="Puzzle 4, right at a later try").is_visible()
