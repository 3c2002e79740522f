import pytest

import comet
from comet.activities.lessons.script import follow
from tests.support import load

HANDS = ["4H 7H 2C KS", "5H 9D JC", "6H 3S QD"]


def script(text, variant="chips"):
    return follow(comet.Game(variant, HANDS), text)


def test_the_passes_between_cards_are_filled_in():
    assert " ".join(script("4H 5H 6H 7H").game.moves) == "4H pass 5H pass 6H pass 7H"


def test_stop_passes_until_someone_leads():
    game = script("7H stop").game
    assert (game.moves, game.turn, game.needed) == (["7H", "pass", "pass", "pass"], 0, None)


def test_stop_after_a_king_adds_nothing():
    assert script("KS stop").game.moves == ["KS"]


def test_a_new_lead_implies_the_stop():
    assert script("7H 2C").game.moves == script("7H stop 2C").game.moves


def test_the_comet_goes_down_at_its_first_chance():
    assert script("4H 9D").game.moves == ["4H", "pass", "9D"]


def test_written_passes_hold_the_comet_back():
    game = script("7H pass pass stop 2C 9D").game
    assert " ".join(game.moves) == "7H pass pass pass 2C pass 9D"


def test_a_note_goes_with_the_last_move_of_its_line_and_may_hold_a_colon():
    followed = script(": Before.\n4H 5H: Note: stop, try 6H.\n\n: Again.")
    assert followed.notes == [(0, "Before."), (3, "Note: stop, try 6H."), (3, "Again.")]
    assert followed.game.moves == ["4H", "pass", "5H"]


@pytest.mark.parametrize(
    ("tried", "made", "seat"), [("pass", 2, 1), ("JC", 2, 1), ("2C", 1, 0), ("AS", 1, 0)]
)
def test_a_try_reaches_whoever_could_make_the_mistake(tried, made, seat):
    followed = script(f"4H\ntry {tried}: No.")
    assert followed.tries == [(made, tried, "No.")]
    assert (len(followed.game.moves), followed.game.turn) == (made, seat)


def test_case_commas_symbols_and_line_ends_change_nothing():
    typed = script("4♥, 5h\r\nTRY\tPass\r\n6H 7H STOP")
    assert typed.as_json() == script("4H 5H\ntry pass\n6H 7H stop").as_json()


def test_the_stored_form_replays():
    followed = script("4H: One.\ntry pass: Two.\n5H")
    stored = followed.as_json()
    assert load(stored["record"]).events == followed.game.events
    assert (stored["notes"], stored["tries"]) == ([[1, "One."]], [[2, "pass", "Two."]])


@pytest.mark.parametrize(
    ("text", "variant", "cause"),
    [
        ("2C\nstop\n4H 6H", "chips", "4H 6H.*You do not have the 6♥"),
        ("4H stop", "chips", "4H stop.*You have the 5♥, so you cannot pass"),
        ("4H", "points", "4H.*lowest card, so lead the 2♣"),
        ("try 4H", "chips", "try 4H.*that move is allowed"),
        ("4H 5X", "chips", "5X"),
        (["4H"], "chips", "A script is text"),
    ],
)
def test_a_wrong_script_names_the_line_and_the_cause(text, variant, cause):
    with pytest.raises(comet.CometError, match=cause):
        script(text, variant)
