"""Simulated learners. They see only the view, and know the rules without help from the engine."""

import random
import re
from dataclasses import dataclass, replace

from tests.activities.assessment.screens import (
    block,
    buttons,
    house_rules,
    is_answered,
    press,
    spelt,
)

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
COMET, PASS = "9D", "Pass"
STOP, OBJECT = "End of sequence", "That's wrong!"
MOST_ANSWERS = 400  # no test is so long


@dataclass(frozen=True)
class Rules:
    """What a learner believes. The defaults hold in both variants."""

    pack: str  # the cards that always come out
    evens_up: bool
    lowest_lead: bool
    leads_comet: bool
    comet_over_held: bool
    comet_ends: bool
    chips: bool
    king: int
    out: int
    king_left: int
    comet_kept: int
    comet: int = 2
    comet_leader: int = 1  # how many seats on from its player
    ten_after_comet: bool = False
    new_suit: bool = False
    spare: bool = False

    any_suit: bool = False
    ace_high: bool = False
    wraps: bool = False
    overlooks: bool = False
    may_hold_back: bool = False
    waits: bool = False
    jumps_gaps: bool = False
    stop_leader: int = 0  # how many seats on from whoever played last
    first_seat: int = 1  # how many seats on from the dealer
    objects: str = "rightly"


CHIPS = Rules("8C 8D 8H 8S 9S", False, False, True, True, True, True, 0, 0, 0, 0)
POINTS = Rules("8D", True, True, False, False, False, False, 1, 1, 2, 1)
TRUTH, OTHER = {"Chips": CHIPS, "Points": POINTS}, {"Chips": POINTS, "Points": CHIPS}
SWITCHES = {
    "strict comet": {"comet_over_held": False},
    "comet keeps lead": {"comet_leader": 0},
    "lowest lead": {"lowest_lead": True},
    "free lead": {"lowest_lead": False},
    "ten after comet": {"ten_after_comet": True},
    "new suit": {"new_suit": True},
    "spare cards": {"spare": True, "evens_up": False},
    "own pack": {},
}
AMOUNTS = {"comet pays": "comet", "king pays": "king", "comet costs": "comet_kept"}


def beliefs(variant):
    """Each wrong belief: the skill that it belongs to, and what it changes."""

    def carried(*fields):
        return {field: getattr(OTHER[variant], field) for field in fields}

    wrong = {
        "follows rank, not suit": ("Leading and playing", {"any_suit": True}),
        "Ace high": ("Leading and playing", {"ace_high": True}),
        "wraps after a King": ("Leading and playing", {"wraps": True}),
        "misses the needed card": ("Leading and playing", {"overlooks": True}),
        "may hold a card back": ("Leading and playing", {"may_hold_back": True}),
        "waits for a card that is gone": ("Stops", {"waits": True}),
        "jumps a gap": ("Stops", {"jumps_gaps": True}),
        "next player leads after a stop": ("Stops", {"stop_leader": 1}),
        "dealer starts": ("The deal", {"first_seat": 0}),
        "forgets every bonus": (
            "Scoring",
            {"comet": 0, "king": 0, "king_left": 0, "comet_kept": 0},
        ),
        "other variant's lead": ("Leading and playing", carried("lowest_lead")),
        "other variant's Comet lead": ("The Comet", carried("leads_comet")),
        "other variant's Comet over a held card": ("The Comet", carried("comet_over_held")),
        "other variant's play after the Comet": ("The Comet", carried("comet_ends")),
        "other variant's bonuses": ("Scoring", carried("king", "out", "king_left", "comet_kept")),
        "other variant's pack": ("The pack", carried("pack", "evens_up")),
        "takes out the four 8s": ("The pack", {"pack": "8C 8D 8H 8S", "evens_up": False}),
        "never objects": ("Seeing mistakes", {"objects": "never"}),
        "always objects": ("Seeing mistakes", {"objects": "always"}),
    }
    if variant == "Points":
        wrong["forgets the unplayed Comet"] = ("Scoring", {"comet_kept": 0})
        wrong["forgets unplayed Kings"] = ("Scoring", {"king_left": 0})
    return wrong


class Learner:
    """`slips` is the share of answers, and of scores, that it gives at random and wrongly."""

    def __init__(self, variant, seed=0, belief=None, slips=0.0):
        self.variant, self.belief, self.slips = variant, belief or {}, slips
        self.rng, self.answers = random.Random(seed), 0

    def finish(self, session):
        """Answer questions until the test or the round is over. Yields each verdict's view."""
        for _ in range(MOST_ANSWERS):
            if not block(session.view, "controls"):
                return
            if is_answered(session.view):
                yield session.view
                session.act("next")
            else:
                self.answers += 1
                self.answer(session)
        raise AssertionError("It never ends.")

    def answer(self, session):
        view, rules = session.view, TRUTH[self.variant]
        for name, amount in house_rules(view).items():
            rules = replace(
                rules, **(SWITCHES[name] if amount is None else {AMOUNTS[name]: amount})
            )
        for label in self.presses(view, replace(rules, **self.belief)):
            press(session, label)

    def slipping(self):
        return self.rng.random() < self.slips

    def presses(self, view, rules):
        goal = block(view, "heading")["text"]
        if sheet := block(view, "scores"):
            return self.settle(sheet["rows"], rules)
        if goal.startswith("Remove the cards"):
            return self.pack(int(re.search(r"\d", goal)[0]), rules)
        if ring := block(view, "ring"):
            return self.deal(view, ring, rules)
        table = Table(view, rules)
        if goal.endswith("What is allowed?"):
            offered = [button["label"] for button in block(view, "buttons")["buttons"]]
            ticks = {label for label in offered if spelt(label) in table.allowed()}
            if self.slipping():
                ticks ^= {self.rng.choice(offered)}
            return [*sorted(ticks or offered[:1]), "Check"]
        if goal == "Find the best move":  # which is no matter of rules
            return [self.rng.choice(table.allowed())]
        meant = table.at_a_pause(self.rng)
        if not self.slipping():
            return meant
        taps = [[card] for card in table.hand] + [[PASS], [OBJECT, "Wrong suit"]]
        taps += [[STOP, name] for name in table.names]
        return self.rng.choice([tap for tap in taps if tap != meant])

    def pack(self, players, rules):
        out = rules.pack.split()
        if rules.evens_up:
            out += self.rng.sample(["7C", "7D", "7H", "7S", "8C", "8H", "8S"], 51 % players)
        return [*out, *(["2C"] if self.slipping() else []), "Check"]

    def deal(self, view, ring, rules):
        seats = [seat["label"] for seat in ring["seats"]]
        if block(view, "heading")["text"].startswith("Who"):
            dealer = next(place for place, seat in enumerate(ring["seats"]) if seat["dealer"])
            offered, meant = seats, seats[(dealer + rules.first_seat) % len(seats)]
        else:
            each, over = divmod(52 - len(ring["removed"]), len(seats) + rules.spare)
            meant = f"{each} or {each + 1}" if over and not rules.spare else str(each)
            offered = [button["label"] for button in block(view, "buttons")["buttons"]]
        others = [label for label in offered if label != meant]
        return [self.rng.choice(others) if self.slipping() else meant]

    def settle(self, rows, rules):
        right = zip(rows, scores(rows, rules), strict=True)
        return self.typing(
            rows, [score + bool(row["box"] and self.slipping()) for row, score in right]
        )

    @staticmethod
    def typing(rows, totals):
        keys = []
        for row, score in zip(rows, totals, strict=True):
            if row["box"]:
                keys += [*str(score).replace("-", "−"), "Next player"]
        return [*keys[:-1], "Check"]


class Tapper(Learner):
    """Presses anything on the stage."""

    def answer(self, session):
        for _ in range(10_000):
            stage = [part for part in session.view["blocks"] if part.get("staged")]
            _, action = self.rng.choice(list(buttons(stage)))
            session.act(action["do"], action["value"])
            if action["do"] != "tap":
                return


def scores(rows, rules):
    seats, totals = range(len(rows)), [0] * len(rows)

    def pay(seat, amount, payers):
        for payer in payers if rules.chips else [None]:
            totals[seat] += amount
            if payer is not None:
                totals[payer] -= amount

    winner = next(seat for seat in seats if not rows[seat]["left"])
    totals[winner] += rules.out
    for seat, row in enumerate(rows):
        others = [other for other in seats if other != seat]
        for card in row["played"]:
            pay(seat, rules.comet if card == COMET else rules.king, others)
        for card in row["left"]:
            pay(winner, 1 + rules.king_left * card.startswith("K"), [seat])
        for other in others if COMET in row["left"] else ():
            pay(other, rules.comet_kept, [seat])
    return totals


class Table:
    """The position as a learner works it out from the cards and the calls."""

    def __init__(self, view, rules):
        felt, self.rules = block(view, "felt"), rules
        self.names = [seat["name"] for seat in felt["seats"]]
        self.counts = [seat["count"] for seat in felt["seats"]]
        self.hand = [str(held["card"]) for held in felt["seats"][0]["cards"]]
        self.sequence, self.removed = felt["sequence"], felt["removed"]
        self.said = (block(view, "status") or {"text": ""})["text"]
        self.leading = "you lead" in (block(view, "heading")["text"] + self.said).lower()
        self.calls = [
            (turn["seat"], str(call), turn["new"])
            for turn in felt.get("turns", ())
            for call in [*turn["cards"], *[PASS] * turn["passed"]]
        ]
        self.order = RANKS[1:] + RANKS[:1] if rules.ace_high else RANKS

    def above(self, card):
        ranks = self.order + self.order[:1] * self.rules.wraps
        place = ranks.index(card[:-1]) + 1
        above = ranks[place] + card[-1] if place < len(ranks) else None
        return self.above(above) if self.rules.jumps_gaps and above in self.removed else above

    def needed_after(self, cards):
        """None once the sequence has ended."""
        needed = None
        for card in cards:
            if card == COMET and self.rules.comet_ends:
                needed = None
            elif card == COMET and needed == "8D" and self.rules.ten_after_comet:
                needed = "10D"
            else:
                needed = self.above(needed if card == COMET and needed else card)
        return needed

    def follows(self, card, needed):
        return card == needed or (self.rules.any_suit and card[:-1] == needed[:-1])

    def leads(self):
        cards = [card for card in self.hand if card != COMET]
        comet = [COMET] if COMET in self.hand and (self.rules.leads_comet or not cards) else []
        if self.rules.new_suit and self.sequence and self.sequence[0] != COMET:
            cards = [card for card in cards if card[-1] != self.sequence[0][-1]] or cards
        if self.rules.lowest_lead and cards:
            lowest = min(self.order.index(card[:-1]) for card in cards)
            cards = [card for card in cards if self.order.index(card[:-1]) == lowest]
        return cards + comet

    def allowed(self):
        needed = None if self.leading else self.needed_after(self.sequence)
        if needed is None:
            return self.leads()
        cards = [card for card in self.hand if card != COMET and self.follows(card, needed)]
        cards = [] if self.rules.overlooks else sorted(cards, key=lambda card: card != needed)
        comet = COMET in self.hand and (self.rules.comet_over_held or not cards)
        return cards + [PASS] * (self.rules.may_hold_back or not cards) + [COMET] * comet

    def leader_after(self, seat, card):
        step = 0 if card.startswith("K") else self.rules.stop_leader
        if card == COMET and self.rules.comet_ends:
            step = self.rules.comet_leader
        return (seat + step) % len(self.names)

    def due_to_lead(self):
        """Where the calls begin with a lead, the words say what came before."""
        if dealt := re.match(r"(\w+) dealt", self.said):
            return (self.names.index(dealt[1]) + self.rules.first_seat) % len(self.names)
        if ended := re.match(r"(\w+) ended the last sequence with the (\S+)\.", self.said):
            return self.leader_after(self.names.index(ended[1]), spelt(ended[2]))
        return None

    def fault(self):
        """The first thing wrong with the calls since the reader's own."""
        fresh = [(seat, call) for seat, call, is_fresh in self.calls if is_fresh]
        turn, cards = self.due_to_lead(), []
        if turn is None and fresh:
            cards = self.sequence[: len(self.sequence) - sum(call != PASS for _, call in fresh)]
            turn = 1
        for seat, call in fresh:
            needed = self.needed_after(cards)
            if seat != turn:
                return "Wrong player"
            if call == PASS and not needed:
                return None if cards else "Pass not allowed"
            if call == COMET and not (needed or self.rules.leads_comet) and self.counts[seat]:
                return "Comet not allowed"
            if needed and call not in (PASS, COMET) and not self.follows(call, needed):
                return "Too high or too low" if call[-1] == needed[-1] else "Wrong suit"
            turn, cards = (
                ((seat + 1) % len(self.names), cards) if call == PASS else (seat, [*cards, call])
            )
        return None

    def at_a_pause(self, rng):
        """It knows that a pause comes only at its own turn or at a stop, and makes use of that."""
        fault = self.fault()
        if self.rules.objects == "always" or (fault and self.rules.objects == "rightly"):
            return [OBJECT, fault or "Wrong suit"]
        played = [place for place, (_, call, _) in enumerate(self.calls) if call != PASS]
        if not played:
            return [PASS] if self.calls else [rng.choice(self.leads())]
        (seat, card, _), passes = self.calls[played[-1]], len(self.calls) - played[-1] - 1
        my_turn = (seat + passes) % len(self.names) == 0
        all_passed = passes >= len(self.names) and not self.rules.waits
        needed = self.needed_after(self.sequence)
        if needed in self.hand and self.order.index(needed[:-1]) in (0, 12) and card[0] == "K":
            my_turn = True  # an Ace that it thinks is needed is too tempting
        if not needed or all_passed or not my_turn:
            return [STOP, self.names[self.leader_after(seat, card)]]
        allowed = self.allowed()
        return [COMET if COMET in allowed and rng.random() < 0.3 else allowed[0]]
