"""Plays the Play page as a reader would."""

import json

import comet
from tests.browser.driving import press, settled

SAVED = "comet-cards:play"
CORNER = {"x": 10, "y": 14}  # which shows even when another row lies over the card
MY_TURN = "comet-table:not([aria-busy]):is([data-state=over], :has([data-move]))"


def saved_text(page):
    return page.evaluate("key => localStorage.getItem(key)", SAVED)


def saved_match(page):
    """Nothing is saved until the reader acts, and until then the page shows its first deal."""
    text = saved_text(page)
    games = json.loads(text)["games"] if text else []
    return comet.loads(json.dumps(games[0])) if games else comet.Match("chips", 4, 11)


def unfold(page, title):
    group = page.locator(".comet details", has=page.locator("summary", has_text=title))
    if group.get_attribute("open") is None:
        group.locator("summary").click()


def skip_pauses(page):
    """The bots' pauses between cards would only make the tests slow."""
    page.evaluate(
        "() => { const s = setTimeout; setTimeout = (f, ms) => s(f, ms < 2000 ? 0 : ms) }"
    )


def hurry(page):
    skip_pauses(page)
    unfold(page, "Settings")
    press(page, "Fast")
    page.get_by_role("switch", name="Play for me when").click()
    settled(page)


def new_game(page, *choices, seed=3, name=None):
    press(page, "New game")
    unfold(page, "Length and house rules")
    for choice in choices:
        press(page, choice)
    if name:
        page.get_by_label("Your name").fill(name)
    page.get_by_label("Deal number").fill(str(seed))
    press(page, "Deal")


def my_move(page, level="steady"):
    """Wait for the reader's turn and say what a bot would do; None once the hand is over."""
    page.wait_for_selector(MY_TURN)
    game = saved_match(page).game
    return None if game.turn is None else comet.bot(level).choose(game.view(0))


def click_move(page, move):
    page.locator(f'[data-move="{move}"]').click(position=CORNER)
    settled(page)


def finish_hand(page, level="steady", make=click_move):
    while move := my_move(page, level):
        make(page, move)
    return saved_match(page)


def status(page):
    return page.locator("comet-table [role=status]").inner_text().replace("\ufe0e", "")


def in_view(part):
    """Whether all of it is on the screen, once the page has drawn its next frame."""
    return part.evaluate(
        """async (node) => {
            await new Promise(requestAnimationFrame);
            const { top, bottom } = node.getBoundingClientRect();
            return top >= 0 && bottom <= innerHeight;
        }"""
    )
