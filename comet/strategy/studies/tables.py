"""What happens at a table: seats, skill, stops, house rules and whole matches."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Final, get_args

from comet.engine.cards import COMET, Move
from comet.engine.events import Passed, Played, StopCause, Stopped
from comet.engine.seat import SeatView
from comet.engine.variants import Variant, find_variant, house_rules_of
from comet.strategy.bits import THE_COMET, as_bits
from comet.strategy.bots import bot
from comet.strategy.bots.habits import BEGINNER, STEADY, Habits, by_habit
from comet.strategy.bots.playout import Layout, lead_over_others
from comet.strategy.simulation import as_game, deal_layout, from_every_seat, play
from comet.strategy.studies.tips import Seen

_MATCH_HANDS: Final = (1, 5, 10, 25)
_SHARES: Final = 840  # a win that any number of players can share evenly
_TARGETS: Final = range(20, 151, 5)
_STACKS: Final = range(30, 131, 10)


def seats(variant: Variant, players: int, rng: random.Random) -> Seen:
    """Every seat takes the first lead in turn, which parts the lead from the extra card."""
    layout = deal_layout(variant, players, rng)
    everyone, others = range(players), players - 1
    hands = [layout.play_out([STEADY] * players, leader)[0] for leader in everyone]
    margins = [[lead_over_others(scores, seat) for seat in everyone] for scores in hands]
    seen = {
        "seats/the first lead": (sum(margins[seat][seat] for seat in everyone), players * others),
        "seats/the first seat, as dealt": (margins[0][0], others),
        "swing/one hand": (sum(map(abs, margins[0])), players * others),
    }
    if long := sum(layout.hands).bit_count() % players:
        short = players - long
        gap = sum(short * sum(row[:long]) - long * sum(row[long:]) for row in margins)
        seen["seats/an extra card"] = (gap, long * short * players * others)
    return seen


def ladder(strong: str, weak: str, variant: Variant, players: int, rng: random.Random) -> Seen:
    seen = from_every_seat(variant, [strong] + [weak] * (players - 1), rng)
    series = f"{strong} v {weak}"
    return {f"ladder/{series}": seen["margin 0"], f"ladder-wins/{series}": seen["wins 0"]}


def _next_hand(
    variant: Variant, habits: Sequence[Habits], totals: list[int], hand: int, rng: random.Random
) -> None:
    """Add a hand to the totals, with the deal moved `hand` seats to the left."""
    order = [(hand + place) % len(habits) for place in range(len(habits))]
    scores, _ = deal_layout(variant, len(habits), rng).play_out([habits[seat] for seat in order])
    for seat, score in zip(order, scores, strict=True):
        totals[seat] += score


def luck(variant: Variant, players: int, rng: random.Random) -> Seen:
    habits, totals = [STEADY] + [BEGINNER] * (players - 1), [0] * players
    first = int(rng.random() * players)
    seen: Seen = {}
    for hand in range(1, max(_MATCH_HANDS) + 1):
        _next_hand(variant, habits, totals, first + hand, rng)
        if hand in _MATCH_HANDS:
            share = _SHARES // totals.count(totals[0]) if totals[0] == max(totals) else 0
            seen[f"luck/{hand} hand{'s' * (hand > 1)}"] = (share, _SHARES)
    return seen


def matches(variant: Variant, players: int, rng: random.Random) -> Seen:
    """Steady bots and beginners sit alternately: at a table of equals, nobody loses as much."""
    habits, totals = [(STEADY, BEGINNER)[seat % 2] for seat in range(players)], [0] * players
    seen: Seen = {}
    if variant.target:
        for hand in count(1):
            _next_hand(variant, habits, totals, hand, rng)
            for target in _TARGETS:
                if max(totals) >= target:
                    seen.setdefault(f"match-length/to {target}", (hand, 1))
            if len(seen) == len(_TARGETS):
                return seen
    lows = [0] * players
    for hand in range(1, 10):
        before = totals.copy()
        _next_hand(variant, habits, totals, hand, rng)
        # Even a hand's winner may first have to pay for the Comet.
        lows = [
            min(low, start - variant.comet_bonus, end)
            for low, start, end in zip(lows, before, totals, strict=True)
        ]
        if hand >= 4 and hand % players == 0:  # everyone has dealt equally often
            for chips in _STACKS:
                broke = sum(chips + low < 0 for low in lows)
                seen[f"running-out/{hand} hands, {chips} chips"] = (broke, players)
    return seen


def hands(variant: Variant, players: int, rng: random.Random) -> Seen:
    game = as_game(deal_layout(variant, players, rng))
    events = play(game, [partial(by_habit, habits=STEADY)] * players).events
    causes = Counter(event.cause for event in events if isinstance(event, Stopped))
    seen = {f"stops/{cause}": (causes[cause], causes.total()) for cause in get_args(StopCause)}
    return seen | {
        "hand-length/cards": (sum(isinstance(event, Played) for event in events), 1),
        "hand-length/passes": (sum(isinstance(event, Passed) for event in events), 1),
        "hand-length/sequences": (causes.total() + 1, 1),
    }


def house_rules(variant: Variant, players: int, rng: random.Random) -> Seen:
    usual = deal_layout(variant, players, rng)
    holder, others = usual.holder[THE_COMET], players - 1
    before, first_out = usual.play_out([STEADY] * players)
    seen: Seen = {}
    for rule in house_rules_of(variant):
        layout = Layout(find_variant(variant, rule), usual.hands, as_bits(variant.removed(players)))
        after, winner = layout.play_out([STEADY] * players)
        change = [new - old for new, old in zip(after, before, strict=True)]
        seen |= {
            f"house-rules/{rule}: the Comet's worth": (lead_over_others(change, holder), others),
            f"house-rules/{rule}: the first seat's margin": (lead_over_others(change, 0), others),
            f"house-rules/{rule}: the winner's score": (after[winner] - before[first_out], 1),
            f"house-rule-hands/{rule}: the scores differ": (after != before, 1),
            f"house-rule-hands/{rule}: another player goes out": (winner != first_out, 1),
        }
    return seen


def comet_over_held(variant: Variant, players: int, rng: random.Random) -> Seen:
    """The steady bot never does what strict-comet forbids, so give the Comet to the expert."""
    game = as_game(deal_layout(variant, players, rng))
    expert = bot("expert", int(rng.random() * 2**32))
    used = False

    def choose(view: SeatView) -> Move:
        nonlocal used
        move = expert.choose(view) if COMET in view.hand else by_habit(view, STEADY)
        used |= move is COMET and view.needed in view.hand
        return move

    play(game, [choose] * players)
    return {"house-rule-hands/strict-comet: the expert would do what it forbids": (used, 1)}
