"""What a reason says holds in every deal that fits the view, but for the exceptions that it names.

Each phrase of a reason is read back here as a claim, and tried on every such deal and on every way
that the others could play it. A phrase that is not listed fails the test.
"""

import random
import re
from dataclasses import dataclass
from itertools import permutations

import pytest

import comet
from comet.engine.cards import COMET, PACK, PASS, Card
from comet.engine.dealing import shuffled
from comet.engine.events import Played
from comet.engine.variants import find_variant
from comet.strategy.coach.reasons import explain, why_better
from tests.strategy.positions import choices, deals_that_fit
from tests.support import RULE_SETS


@dataclass
class Future:
    """One way for the sequence to go after a move, if the mover does not add the Comet."""

    before: comet.Game
    after: comet.Game

    def __post_init__(self):
        self.seat, new = self.before.turn, self.after.events[len(self.before.events) :]
        plays = [event for event in new if isinstance(event, Played)]
        self.own = [play.card for play in plays if play.seat == self.seat]
        self.theirs = [play.card for play in plays if play.seat != self.seat]
        self.last = plays[-1].card if plays else None
        self.out, self.leads = self.after.winner == self.seat, self.after.turn == self.seat
        self.others = [c for i, hand in enumerate(self.after.hands) if i != self.seat for c in hand]
        self.upsets = {
            "somebody plays the Comet": COMET in self.theirs,
            "another player wins first": self.after.winner not in (None, self.seat),
            "spare": any(getattr(e, "needed", None) in self.before.spare for e in new),
        }


def futures(game, move):
    def onwards(position, move):
        position = position.copy()
        position.play(move)
        if position.needed is None:
            yield Future(game, position)
        for move in position.legal_moves() if position.needed else ():
            if move is not COMET or position.turn != game.turn:
                yield from onwards(position, move)

    return onwards(game, move)


def can_follow(game, card):
    """Whether any play at all could put this card down other than as a lead."""
    if game.needed is card:
        return True
    stays = [move for move in game.legal_moves() if move is not card]
    return any(can_follow(game.after([*game.moves, move]), card) for move in stays)


def can_win_with_comet(future):
    """Straight after the needed card, which is the first card of this future."""
    before = future.before
    return before.after([*before.moves, future.own[0], COMET]).winner == future.seat


# A phrase; the move that it speaks of (the advised one, the other, or the Comet); what it claims.
# "@" is a card and "#" a number. Case is ignored.
CLAIMS = [
    ("you win the hand", "advised", lambda f: f.out),
    ("you lead again", "advised", lambda f: f.leads),
    ("you lead next", "advised", lambda f: f.leads),
    ("the sequence ends at once", "advised", lambda f: len(f.own + f.theirs) == 1),
    ("the Comet ends the sequence", "advised", lambda f: f.own + f.theirs == [COMET]),
    ("the sequence ends with your @", "advised", lambda f, card: f.last == card),
    ("can then play your (?:.{2,3}, )*(?:.{2,3} and )?@", "advised", lambda f, c: c in f.own),
    ("will reach your @", "advised", lambda f, c: c in f.own),
    ("can add only # cards? to", "advised", lambda f, n: len(f.theirs) <= n),
    ("cannot play the @ in this sequence", "advised", lambda f, card: card not in f.theirs),
    ("another player is left with the @", "advised", lambda f, card: card in f.others),
    ("you keep the @ for later", "advised", lambda f, card: card not in f.own),
    ("play # of your cards", "advised", lambda f, n: len(f.own) == n),
    ("but (?:only #|none) in the sequence", "advised", lambda f, n: len(f.theirs) == n),
    ("you will get the next lead", "advised", lambda f: f.leads),
    ("is then your last card, and you can play it to win", "advised", can_win_with_comet),
    ("you skip your (?:.{2,3}, )*(?:.{2,3} and )?@", "other", lambda f, c: c not in f.own),
    ("but only # of yours", "other", lambda f, n: len(f.own) == n),
    ("will play # cards? in", "other", lambda f, n: len(f.theirs) == n),
    (
        "will play # cards? before you play your @",
        "other",
        lambda f, n, card: card in f.own and sum(c.rank < card.rank for c in f.theirs) == n,
    ),
    ("the @, which you do not have", "other", lambda f, card: card not in f.before.hands[f.seat]),
    ("would give that lead away|you do not get the next lead", "comet", lambda f: not f.leads),
    (
        "the player on your left leads next",
        "comet",
        lambda f: f.after.turn == (f.seat + 1) % f.after.players,
    ),
    ("the Comet would win the hand now", "comet", lambda f: f.out),
    ("you miss this chance to play your @", "comet", lambda f, card: card not in f.own),
]
# A sentence that starts like this speaks of the card that it names, whatever its phrases are.
NAMED_MOVE = re.compile(r"(?:If you lead|If you play|With) the (Comet|\S+?)(?: now)?, ")
# Instructions, and phrases that promise nothing about the other hands.
HARMLESS = (
    r"^(Pass|(Lead|Play) the \S+)(, and keep the Comet| before the Comet)?\.?$"
    "|now, and save the|^You get |^You have one card less"
    "|may get a chance|might not get another chance|may help you more|earns the same|No simple rule"
    "|see the difference|looks like your best|skip none|only when you lead"
)
LABEL = "((?:10|[2-9AJQK])[♣♦♥♠])"
PATTERNS = [
    re.compile(phrase.replace("@", LABEL).replace("#", r"(\d+)"), re.IGNORECASE)
    for phrase, *_ in CLAIMS
]


def value(word):
    return 0 if word in (None, "none") else int(word) if word.isdigit() else Card(word)


def check(text, deals, moves, met):
    for sentence in text.split(". "):
        said, _, unless = sentence.partition(", unless ")
        found = [(n, m) for n, pattern in enumerate(PATTERNS) if (m := pattern.search(said))]
        assert found or re.search(HARMLESS, said), text
        for number, match in found:
            met.add(number)
            _, whose, holds = CLAIMS[number]
            move = Card(named[1]) if (named := NAMED_MOVE.match(said)) else moves[whose]
            for game in deals:
                for future in futures(game, move):
                    if not any(upset in unless for upset, came in future.upsets.items() if came):
                        assert holds(future, *map(value, match.groups())), (text, game.hands)


def small_game(variant, seed):
    """A few stretches of the pack at the same ranks, so that sequences meet gaps and Kings."""
    rng, players = random.Random(seed), 2 + seed % 2
    low = (0, 3, 4, 8)[seed // 2 % 4]
    suits = shuffled(range(4), rng)[:2]
    near = [PACK[13 * suit + low + step] for suit in suits for step in range(6 - low // 8)]
    cards = [card for card in near if card not in (*variant.removed(players), COMET)]
    cards = shuffled(shuffled(cards, rng)[:7] + [COMET] * (rng.random() < 0.8), rng)
    spare = [cards.pop()] if variant.spare_hand else []
    mine = 3 + (rng.random() < 0.5)
    return comet.Game(
        variant,
        [cards[:mine], *(cards[mine + i :: players - 1] for i in range(players - 1))],
        spare=spare,
    )


def test_what_a_reason_says_holds_in_every_deal_that_fits():
    met = set()
    for number, (name, rules) in enumerate(RULE_SETS):
        for seed in range(100 * number, 100 * number + 500 // len(RULE_SETS)):
            for game in choices(small_game(find_variant(name, rules), seed), seed):
                view = game.view(game.turn)
                deals = list(deals_that_fit(view))
                for move in view.legal_moves:
                    check(explain(view, move), deals, {"advised": move, "comet": COMET}, met)
                for move, other in permutations(set(view.legal_moves) - {PASS, view.needed}, 2):
                    moves = {"advised": move, "other": other, "comet": COMET}
                    check(why_better(view, move, other), deals, moves, met)
    assert [claim[0] for number, claim in enumerate(CLAIMS) if number not in met] == []


@pytest.mark.parametrize(("name", "rules"), RULE_SETS, ids=str)
def test_a_card_that_can_only_be_led_is_never_needed(name, rules):
    said = 0
    for seed in range(12):
        game = small_game(find_variant(name, rules), seed)
        view = game.view(0)
        for card in view.legal_moves:
            if "only when you lead" in explain(view, card):
                said += 1
                assert not any(can_follow(deal, card) for deal in deals_that_fit(view))
    assert said
