"""The experiments on seats, skill, stops, house rules and whole matches."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice, pairwise
from typing import Final, get_args

from comet.engine.cards import COMET, Move
from comet.engine.dealing import deal_from
from comet.engine.events import Passed, Payment, Played, StopCause, Stopped
from comet.engine.seat import SeatView
from comet.engine.text.words import counted
from comet.engine.variants import Variant, find_variant, house_rules_of
from comet.strategy.bits import THE_COMET
from comet.strategy.bots import bot
from comet.strategy.bots.habits import BEGINNER, STEADY, Habits, by_habit
from comet.strategy.bots.playout import Layout, lead_over_others, play
from comet.strategy.simulation import deal_layout, from_every_seat
from comet.strategy.studies import STACKS, TARGETS
from comet.strategy.studies.tips import Seen

_MATCH_HANDS: Final = (1, 5, 10, 25)
_READINGS: Final = ("strict-comet", "comet-keeps-lead", "free-lead", "ten-after-comet")
_SHARES: Final = 840  # the parts of one win: any number of players up to 8 can share them evenly


def seats(variant: Variant, players: int, rng: random.Random) -> Seen:
    """Each seat leads first in turn, to measure the first lead and the extra card separately."""
    layout = deal_layout(variant, players, rng)
    everyone, others = range(players), players - 1
    hands = [layout.play_out([STEADY] * players, leader)[0] for leader in everyone]
    margins = [[lead_over_others(scores, seat) for seat in everyone] for scores in hands]
    seen = {
        ("seats", "the first lead"): (
            sum(margins[seat][seat] for seat in everyone),
            players * others,
        ),
        ("seats", "the first seat, as dealt"): (margins[0][0], others),
        ("swing", "one hand"): (sum(map(abs, margins[0])), players * others),
    }
    if long := sum(layout.hands).bit_count() % players:
        short = players - long
        gap = sum(short * sum(row[:long]) - long * sum(row[long:]) for row in margins)
        seen["seats", "an extra card"] = (gap, long * short * players * others)
    return seen


def ladder(strong: str, weak: str, variant: Variant, players: int, rng: random.Random) -> Seen:
    seen = from_every_seat(variant, [strong] + [weak] * (players - 1), rng)
    series = f"{strong} v {weak}"
    return {("ladder", series): seen["margin", 0], ("ladder-wins", series): seen["wins", 0]}


def _match(
    variant: Variant, habits: Sequence[Habits], first: int, rng: random.Random
) -> Iterator[tuple[int, list[int]]]:
    """Each hand's number, and the totals after it. The lead moves left from seat `first`."""
    players, totals = len(habits), [0] * len(habits)
    for hand in count(1):
        shift = (first + hand) % players
        scores, _ = deal_layout(variant, players, rng).play_out([*habits[shift:], *habits[:shift]])
        totals = [total + scores[seat - shift] for seat, total in enumerate(totals)]
        yield hand, totals


def luck(variant: Variant, players: int, rng: random.Random) -> Seen:
    match = _match(variant, [STEADY] + [BEGINNER] * (players - 1), int(rng.random() * players), rng)
    seen: Seen = {}
    for hand, totals in islice(match, max(_MATCH_HANDS)):
        if hand in _MATCH_HANDS:
            share = _SHARES // totals.count(totals[0]) if totals[0] == max(totals) else 0
            seen["luck", counted(hand, "hand")] = (share, _SHARES)
    return seen


def matches(variant: Variant, players: int, rng: random.Random) -> Seen:
    """Steady bots and beginners sit alternately, because unequal players need more chips."""
    match = _match(variant, [(STEADY, BEGINNER)[seat % 2] for seat in range(players)], 0, rng)
    seen: Seen = {}
    if variant.target:
        hand, totals = next(match)
        for target, series in TARGETS.items():
            while max(totals) < target:
                hand, totals = next(match)
            seen["match-length", series] = (hand, 1)
        return seen
    lows = before = [0] * players
    for hand, totals in islice(match, max(STACKS)[0]):
        paid = [total - variant.comet_bonus for total in before]  # even the winner may first pay
        lows, before = list(map(min, lows, paid, totals)), totals
        for (hands, chips), series in STACKS.items():
            if hands == hand and hand % players == 0:  # everyone has dealt equally often
                seen["running-out", series] = (sum(chips + low < 0 for low in lows), players)
    return seen


def hands(variant: Variant, players: int, rng: random.Random) -> Seen:
    game = deal_from(rng, variant, players)
    events = play(game, [partial(by_habit, habits=STEADY)] * players).events
    causes = Counter(  # a Comet that stands for a King counts as the Comet
        "comet" if isinstance(last, Played) and last.card is COMET else event.cause
        for last, event in pairwise(e for e in events if not isinstance(e, Payment))
        if isinstance(event, Stopped)
    )
    possible = (cause for cause in get_args(StopCause) if cause != "spare" or variant.spare_hand)
    seen = {("stops", cause): (causes[cause], causes.total()) for cause in possible}
    return seen | {
        ("hand-length", "cards"): (len(game.plays), 1),
        ("hand-length", "passes"): (sum(isinstance(event, Passed) for event in events), 1),
        ("hand-length", "sequences"): (len(game.sequences), 1),
    }


def house_rules(variant: Variant, players: int, rng: random.Random) -> Seen:
    usual = deal_layout(variant, players, rng)
    holder, others = usual.holder[THE_COMET], players - 1
    before, first_out = usual.play_out([STEADY] * players)
    seen: Seen = {}
    for rule in (rule for rule in _READINGS if rule in house_rules_of(variant)):
        layout = Layout(find_variant(variant, rule), usual.hands)
        after, winner = layout.play_out([STEADY] * players)
        change = [new - old for new, old in zip(after, before, strict=True)]
        seen |= {
            ("house-rules", f"{rule}: the Comet's worth"): (
                lead_over_others(change, holder),
                others,
            ),
            ("house-rules", f"{rule}: the first seat's margin"): (
                lead_over_others(change, 0),
                others,
            ),
            ("house-rules", f"{rule}: the winner's score"): (after[winner] - before[first_out], 1),
            ("house-rule-hands", f"{rule}: the scores differ"): (after != before, 1),
            ("house-rule-hands", f"{rule}: another player goes out"): (winner != first_out, 1),
        }
    return seen


def spare_hand(variant: Variant, players: int, rng: random.Random) -> Seen:
    seen: Seen = {}
    line_up = ["steady"] + ["beginner"] * (players - 1)
    for series, rules in (("all dealt", ()), ("a spare hand", ["spare-hand"])):
        table = find_variant(variant, rules)
        hand = hands(table, players, rng)
        cards, sequences = (hand["hand-length", what][0] for what in ("cards", "sequences"))
        seen["spare-sequences", series] = (cards, sequences)
        seen["spare-skill", series] = from_every_seat(table, line_up, rng)["margin", 0]
    return seen | {("spare-stops", cause): hand["stops", cause] for cause in get_args(StopCause)}


def comet_over_held(variant: Variant, players: int, rng: random.Random) -> Seen:
    """The steady bot never does what strict-comet forbids, so give the Comet to the expert."""
    game = deal_from(rng, variant, players)
    expert = bot("expert", int(rng.random() * 2**32))
    used = False

    def choose(view: SeatView) -> Move:
        nonlocal used
        move = expert.choose(view) if COMET in view.hand else by_habit(view, STEADY)
        used |= move is COMET and view.needed in view.hand
        return move

    play(game, [choose] * players)
    return {("house-rule-hands", "strict-comet: the expert would do what it forbids"): (used, 1)}
