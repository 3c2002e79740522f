from dataclasses import replace

import pytest

import comet
from comet.activities.host.scorepad.forms import HandForm
from comet.activities.host.scorepad.match import MAX_ENTRIES, Entry, Pad, checked, clean_names
from comet.engine.events import Payment
from comet.engine.match import Length
from comet.engine.variants import CHIPS, POINTS, find_variant
from comet.records.terms import Terms
from tests.activities.host.real_cards import finished, taps
from tests.support import RULE_SETS

NAMES = ("Ann", "Bo", "Cy", "Dot")
POINTS_PAD, CHIPS_PAD = (Pad.begun(Terms.usual(variant), NAMES) for variant in (POINTS, CHIPS))
HAND = Entry(
    players=(0, 1, 2, 3),
    dealer=3,
    winner=1,
    cards_left=(3, 0, 1, 5),
    kings_left=(1, 0, 0, 0),
    kings_played=(0, 2, 0, 1),
    comet_played=True,
    comet_seat=0,
)


@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize(("name", "house_rules"), RULE_SETS)
def test_every_real_hand_is_accepted_and_scored_as_the_game_scored_it(name, house_rules, players):
    pad = Pad.begun(Terms.usual(find_variant(name, house_rules), players), "ABCDEFGH"[:players])
    for seed in range(10 if house_rules else 100):
        game = finished(name, players, seed, house_rules)
        form = HandForm(pad.id, Entry.blank(pad.playing), 0)
        for answer in taps(game):
            form = form.after(pad, *answer)
        assert pad.with_hand(checked(pad, form.entry)).totals == game.scores
        paid = {event.reason for event in game.events if isinstance(event, Payment)}
        assert {payment.reason for payment in pad.payments(form.entry)} == paid


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kings_played": (1, 2, 0, 1)}, "That makes 5 Kings, and the pack has only 4"),
        ({"kings_played": (0, 1, 0, 1)}, "Count 1 more King"),
        ({"cards_left": (3, 2, 1, 5)}, "Bo won the hand, and so cannot have 2 cards left"),
        ({"kings_left": (0, 1, 0, 0)}, "Bo won the hand, and so cannot have 1 King left"),
        ({"comet_played": False, "comet_seat": 1}, "so cannot have the Comet left"),
        ({"cards_left": (3, 0, 0, 5)}, "Only Bo won the hand, so Cy must have a card left"),
        (
            {"kings_left": (0, 0, 2, 0), "kings_played": (0, 2, 0, 0)},
            "Cy cannot hold 2 Kings with only 1 card left",
        ),
        (
            {"kings_left": (0, 0, 1, 0), "comet_played": False, "comet_seat": 2},
            "cannot hold 1 King and the Comet",
        ),
        ({"cards_left": (3, 0, 13, 5)}, "Cy got 12 cards, and so cannot have 13 left"),
        ({"cards_left": (3, 0, 1, 12)}, "cannot play 1 King and have 12 left"),
        ({"cards_left": (3, 0, 12, 5), "comet_seat": 2}, "cannot play the Comet and have 12 left"),
        ({"cards_left": (12, 0, 1, 5), "comet_seat": 1}, "played first, and so cannot have all 12"),
        ({"winner": None}, "Choose who won the hand"),
        ({"cards_left": (None, None, None, 5)}, "the cards left for Ann and Cy"),
        ({"comet_played": None, "comet_seat": None}, "who played the Comet, or who kept it"),
        ({"comet_played": False, "comet_seat": None}, "who played the Comet, or who kept it"),
    ],
)
def test_an_impossible_or_unfinished_hand_is_explained(changes, message):
    assert POINTS_PAD.with_hand(checked(POINTS_PAD, HAND)).totals == [2, 14, 0, 1]
    with pytest.raises(comet.CometError, match=message):
        checked(POINTS_PAD, replace(HAND, **changes))


def test_in_chips_the_most_cards_left_depends_on_who_dealt():
    entry = replace(Entry.blank(range(4)), winner=1, cards_left=(1, 0, 1, 12), comet_played=False)
    allowed = checked(CHIPS_PAD, replace(entry, dealer=0))
    assert CHIPS_PAD.with_hand(allowed).totals == [-1, 14, -1, -12]
    with pytest.raises(comet.CometError, match="With Dot dealing, Dot got 11 cards"):
        checked(CHIPS_PAD, replace(entry, dealer=3))


def test_hands_after_the_end_of_the_match_are_kept_but_do_not_count():
    pad = replace(POINTS_PAD, terms=Terms(POINTS, 4, Length(None, 20)), hands=(HAND,) * 3)
    assert (pad.counted_hands, pad.totals, pad.winners) == (2, [4, 28, 0, 2], [1])
    longer = replace(pad, terms=Terms(POINTS, 4, Length(None, 50)))
    assert (longer.counted_hands, longer.totals, longer.winners) == (3, [6, 42, 0, 3], [])


def test_a_full_pad_takes_a_correction_but_no_new_hand():
    pad = replace(POINTS_PAD, hands=(HAND,) * MAX_ENTRIES)
    assert len(pad.with_hand(HAND, 3).hands) == MAX_ENTRIES
    with pytest.raises(comet.CometError, match="at most 500 hands"):
        pad.with_hand(HAND)


def test_names_are_tidied_and_must_differ():
    typed = ["  Ann\t\nLee ", "", "Zoe\u0308", "<b>\x00\ud800"]
    assert clean_names(typed) == ("Ann Lee", "Player 2", "Zoë", "<b>")
    for names, message in [
        (["Ann", " ann"], "Two players are called ann"),
        (["Ann", "B" * 41], "up to 40 characters"),
        (["Ann", 7], "A name is text"),
        ([""] * 17, "at most 16 names"),
    ]:
        with pytest.raises(comet.CometError, match=message):
            clean_names(names)
