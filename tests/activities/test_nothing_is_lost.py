"""Seeded walks through the live activities, in two tabs and by links.

Each walker notes what it makes, from what it types and what the screen says. After every step a
new tab on a copy of the storage must show all of that, less what the walker deleted.

On the way a walker moves to an empty browser with a backup, and restores older backups. The
scorepad's walker also opens older addresses, and loses the storage with only its address left.
"""

import random
import re
from collections import Counter
from itertools import count

import pytest

from comet.views.protocol import offered
from tests.activities.tabs import (
    Tab,
    backed_up,
    every,
    press_in_row,
    restored,
    rows,
    shown,
    status,
    tap,
)

SLOW = ("hint", "coach", "level")


def buttons(tab):
    return [action for action in offered(tab.view) if action["do"] not in SLOW]


def row_of(tab, action):
    holds = (row for row in rows(tab) if action in [key["action"] for key in row["buttons"]])
    return next(holds, None)


def refused(tab):
    return any(every(tab.view, "refusal"))


class Walker:
    """`moves` are the ways to act on a page, besides pressing any button there."""

    def __init__(self, seed):
        self.rng, self.numbers, self.storage = random.Random(seed), count(100), {}
        self.tabs = [Tab(self.page, self.storage, seed=seed) for _ in range(2)]
        self.backups = []  # those that would bring back nothing which the walker has deleted

    def walk(self, steps):
        for _ in range(steps):
            place = self.rng.randrange(2)
            tab, chance = self.tabs[place].catch_up(), self.rng.random()
            if chance < 0.06:
                tab.reload()
            elif chance < 0.12:  # closed, perhaps for a look at another page, and opened anew
                tab.another(self.rng.choice(["tonight", "scorepad", "play"]))
                self.tabs[place] = self.reopened(tab)
            elif chance < 0.2:
                self.use_a_backup()
            elif chance < 0.55:
                self.rng.choice(self.moves)(self, tab)
            else:
                actions = buttons(tab)
                kind = self.rng.choice(sorted({action["do"] for action in actions}))
                self.press(tab, self.rng.choice([a for a in actions if a["do"] == kind]))
            self.check()

    def use_a_backup(self):
        if not self.storage:
            return
        self.backups.append(backed_up(self.storage))
        if self.rng.random() < 0.5:
            assert not refused(restored(self.rng.choice(self.backups), self.storage))
            return
        self.storage.clear()
        assert not refused(restored(self.backups[-1], self.storage))
        self.tabs = [*map(self.reopened, self.tabs)]

    def reopened(self, tab):
        return Tab(self.page, self.storage, seed=tab.config["seed"])

    def look(self, page=None):
        return Tab(page or self.page, dict(self.storage))

    def rules_link(self):
        """To rules that no other link has, with the line that describes them."""
        friend = tap(Tab("tonight"), ("variant", self.rng.choice(["chips", "points"])))
        friend.act("rule-on", self.rng.choice(["new-suit", "spare-hand", "king-pays=3"]))
        friend.act("goal", next(self.numbers))
        return next(every(friend.view, "link"))["url"], status(friend)["text"]


class Player(Walker):
    """`deals` counts the games of each deal number that were dealt, opened or moved in."""

    page = "play"

    def __init__(self, seed):
        super().__init__(seed)
        self.seed = seed
        self.deals, self.links, self.cards = Counter(), {}, {}

    def deal_of(self, text):
        return int(re.search(r"Deal (\d+)", text)[1])

    def note_table(self, tab):
        if tab.view["screen"] == "table":
            number = self.deal_of(next(every(tab.view, "heading"))["detail"])
            self.deals[number] = self.deals[number] or 1
            self.cards[number] = next(every(tab.view, "felt"))["seats"][0]["count"]

    def press(self, tab, action):
        do, row = action["do"], row_of(tab, action)
        if do == "start":
            tab.act("seed", str(next(self.numbers)))
        if do == "retry":
            return
        if do in ("delete", "undo"):
            self.backups.clear()
        before = tab.view["save"]
        tab.act(do, action["value"])
        if do in ("delete", "undelete"):
            self.deals[self.deal_of(row["detail"])] = int(do == "undelete")
        elif do in ("start", "undo", "next-hand", "advance") or (do == "move" and tab.view["auto"]):
            self.note_table(tab)
        elif do == "move" and tab.view["save"] != before:
            self.cards.clear()

    def open_a_deal(self, tab):
        """A friend's new link, or one that has been opened before."""
        number = self.rng.choice([next(self.numbers), *self.links])
        friend = Tab("play", seed=number, players=8)
        self.links[number] = next(every(friend.act("link", "deal"), "link"))["url"]
        tab.act("open-link", self.links[number])
        self.note_table(tab)

    def open_rules(self, tab):
        tab.act("open-link", self.rules_link()[0])
        self.note_table(tab)

    def play_on(self, tab):
        for _ in range(12):
            moves = [action for action in buttons(tab) if action["do"] == "move"]
            if tab.view["screen"] != "table" or not (moves or tab.view["auto"]):
                return
            if tab.view["auto"]:
                self.press(tab, tab.view["auto"]["action"])
            else:
                self.press(tab, self.rng.choice(moves))

    def tidy(self, tab):
        tab.act("games")
        for _ in range(3):
            choices = [action for action in buttons(tab) if "delete" in action["do"]]
            if choices:
                self.press(tab, self.rng.choice(choices))

    moves = (open_a_deal, open_rules, play_on, play_on, tidy)

    def check(self):
        tab = self.look()
        tab.act("games")
        for number in +self.deals:
            found = [row["detail"] for row in rows(tab) if self.deal_of(row["detail"]) == number]
            if number == self.seed:  # the page offers this deal again to an empty list
                assert found
                continue
            [detail] = found
            if held := re.search(r"(\d+) cards? left", detail):
                assert int(held[1]) == self.cards.get(number, int(held[1]))


class Host(Walker):
    """A match is known by its first player's name. `hands` counts what was saved to each."""

    page = "scorepad"

    def __init__(self, seed):
        super().__init__(seed)
        self.hands, self.typed, self.deleted_from = {}, set(), {}
        self.addresses = []

    def match_in(self, part):
        return re.search(r"Match\d+", str(part))[0]

    def press(self, tab, action):
        do, screen, row = action["do"], tab.view["screen"], row_of(tab, action)
        if do in ("in-hand", "left", "sitting-out", "seat"):  # the first player stays in view
            return
        if do == "start" and screen == "setup":
            name = f"Match{next(self.numbers)}"
            tab.act("name-0", name)
            self.hands[name] = 0
        on_form = screen == "hand" and self.match_in(next(every(tab.view, "choice")))
        tab.act(do, action["value"])
        said = status(tab)["text"] if tab.view["screen"] == "totals" else ""
        if do == "save" and re.match(r"Hand \d+ is saved", said) and on_form in self.hands:
            self.hands[on_form] += 1
        elif do == "delete":
            self.hands[on_form] -= 1
            self.deleted_from[tab] = on_form
        elif do == "undo" and "undone" in said:
            self.hands[self.deleted_from[tab]] += 1
        elif do == "forget":
            del self.hands[self.match_in(row)]
            self.backups.clear()
            self.addresses.clear()
            self.typed.clear()
        elif do == "unforget":
            self.hands[self.match_in(row)] = int(re.search(r"(\d+) hand", row["title"])[1])
        elif do == "drop":
            self.typed.clear()

    def score_a_hand(self, tab):
        if {"do": "add", "value": None, "once": True} in buttons(tab):
            tab.act("add")
        if tab.view["screen"] != "hand":
            return
        tab.act("out", 0)
        for choice in [*every(tab.view, "choice")]:
            if choice["label"].startswith("Cards left"):
                self.press(tab, choice["buttons"][self.rng.randrange(3)]["action"])
        if "counters" in str(tab.view):
            for _ in range(4):
                tab.act("kings-played", [0, 1])
        tab.act("comet-played", 0)
        if self.rng.random() < 0.7:
            self.press(tab, {"do": "save", "value": None})

    def type_a_name(self, tab):
        """Into the second field of whatever form is open, over what was there."""
        fields = [*every(tab.view, "field")]
        if tab.view["screen"] in ("setup", "amend", "join"):
            field, name = fields[:2][-1], f"Typed{next(self.numbers)}"
            self.typed -= {field["value"], *(self.typed if tab.view["screen"] == "amend" else ())}
            tab.act(field["do"], name)
            self.typed |= {name} if tab.view["screen"] != "amend" else set()

    def open_rules(self, tab):
        tab.act("open-link", self.rules_link()[0])

    def start(self, tab):
        if tab.view["screen"] == "totals":
            tab.act("new")
        if tab.view["screen"] in ("setup", "amend"):
            self.press(tab, {"do": "start", "value": None})

    def open_an_address(self, tab):
        if tab.address:
            self.addresses.append(tab.address)
            tab.another(address=self.rng.choice(self.addresses))

    def lose_the_storage(self, tab):
        if not tab.address or self.rng.random() < 0.7:
            return
        name = self.match_in(tab.state.pad.names)
        self.hands, self.typed = {name: self.hands[name]}, set()
        self.backups, self.addresses = [], []
        self.storage.clear()
        self.tabs = [tab.another(address=tab.address, seed=0) for _ in range(2)]

    moves = (score_a_hand,) * 3 + (
        type_a_name,
        open_rules,
        start,
        open_an_address,
        lose_the_storage,
    )

    def check(self):
        tab = self.look()
        seen = str(tab.view["blocks"]) + str(tab.act("cancel")["blocks"])
        found = {}
        if tab.view["screen"] == "totals":
            hands = len(re.findall(r"(?m)^Hand \d+: \S+( \d)? won", shown(tab)))
            found[self.match_in(next(every(tab.view, "figures")))] = hands
        seen += str(tab.act("earlier")["blocks"])
        for row in rows(tab):
            found[self.match_in(row)] = int(re.search(r"(\d+) hand", row["title"])[1])
        assert found == self.hands
        assert [name for name in self.typed if name not in seen] == []


class Family(Walker):
    """`kept` has each set of rules that a link or an earlier set has put aside."""

    page = "tonight"

    def __init__(self, seed):
        super().__init__(seed)
        self.kept, self.chosen = set(), None

    def line_of(self, row):
        return f"{row['title']}. {row['detail']}.".removesuffix(" House rules: none.")

    def replace(self, line):
        self.kept = (self.kept | {self.chosen}) - {None, line}
        self.chosen = line

    def press(self, tab, action):
        do, row = action["do"], row_of(tab, action)
        if do in ("remove", "rule-on") and action["value"] not in ("new-suit", "spare-hand"):
            return  # the line does not tell two packs apart
        tab.act(do, action["value"])
        if do == "forget":
            self.kept.discard(self.line_of(row))
        elif do == "unforget":
            self.kept.add(self.line_of(row))
        elif do == "reopen":
            self.replace(status(tab)["text"])
        elif not refused(tab):
            self.chosen = status(tab)["text"]

    def open_rules(self, tab):
        link, line = self.rules_link()
        tab.another(self.rng.choice(["tonight", "scorepad", "play"])).act("open-link", link)
        self.replace(line)

    def look_at_the_other_variant(self, tab):
        mine = status(tab)["text"].split()[0].lower()
        other = {"chips": "points", "points": "chips"}[mine]
        before = status(tab)["text"]
        assert status(tap(tab, ("variant", other), ("variant", mine)))["text"] == before
        self.chosen = before

    moves = (open_rules, look_at_the_other_variant)

    def check(self):
        tab = self.look()
        assert status(tab)["text"] == self.chosen or self.chosen is None
        assert self.kept <= {self.chosen, *map(self.line_of, rows(tab))}
        if rows(tab):
            wanted = self.line_of(rows(tab)[-1])
            assert status(press_in_row(tab, "Open", -1))["text"] == wanted


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(("walker", "steps"), [(Player, 40), (Host, 120), (Family, 60)])
def test_whatever_the_reader_made_is_still_there(walker, steps, seed):
    walker(seed).walk(steps)
