"""Each payment that a tally calls for, with its reason. The sums are in test_cases.py."""

from comet.engine.events import Payment
from comet.engine.scoring import Tally, settle
from comet.engine.variants import CHIPS, POINTS, find_variant

COUNTED = {"winner": 0, "cards_left": [0, 3, 1], "kings_left": [0, 1, 0], "kings_played": [1, 0, 2]}


def test_points_with_the_comet_played():
    assert settle(POINTS, Tally(**COUNTED, comet_played_by=1)) == [
        Payment(1, 2, "comet"),
        Payment(0, 1, "king"),
        Payment(2, 2, "king"),
        Payment(0, 1, "out"),
        Payment(0, 4, "cards-left"),
        Payment(0, 2, "kings-left"),
    ]


def test_points_with_the_comet_kept():
    payments = settle(POINTS, Tally(**COUNTED, comet_kept_by=1))
    assert payments[-2:] == [Payment(0, 1, "comet-unplayed"), Payment(2, 1, "comet-unplayed")]


def test_chips_with_the_comet_played():
    assert settle(CHIPS, Tally(**COUNTED, comet_played_by=1)) == [
        Payment(1, 2, "comet", payer=0),
        Payment(1, 2, "comet", payer=2),
        Payment(0, 3, "cards-left", payer=1),
        Payment(0, 1, "cards-left", payer=2),
    ]


def test_chips_with_a_comet_that_costs_its_holder():
    payments = settle(find_variant("chips", "comet-costs=4"), Tally(**COUNTED, comet_kept_by=1))
    assert payments[-2:] == [Payment(seat, 4, "comet-unplayed", payer=1) for seat in (0, 2)]
