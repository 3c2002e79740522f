"""Why an answer is wrong, and the rule behind that, without naming the right answer.

Each function takes a position under any house rules, and an answer that is wrong there.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Final

from comet.activities.questions.story import sequences
from comet.engine.cards import ACE, COMET, PACK, Card, Move
from comet.engine.events import Payment, Played, Reason, Stopped
from comet.engine.game import Game
from comet.engine.scoring import totals
from comet.engine.text.in_force import cited
from comet.engine.text.rulebook import Rule, rule_for
from comet.engine.text.words import listed
from comet.engine.variants import Variant
from comet.errors import CometError
from comet.views.narration import REASONS, Narrator

# Each kind of mistake, and the skill that it shows to be missing.
SKILL_OF: Final = {
    "wrong-pack": "pack",
    "wrong-first-leader": "deal",
    "wrong-suit": "following",
    "skipping-a-rank": "following",
    "ace-high": "following",
    "missing-needed-card": "following",
    "passing-a-lead": "following",
    "not-lowest": "following",
    "same-suit": "following",
    "wrapping": "stops",
    "waiting-for-gone-card": "stops",
    "wrong-leader": "stops",
    "leading-the-comet": "comet",
    "comet-over-held": "comet",
    "leader-after-comet": "comet",
    "forgetting-bonuses": "settling",
    "undercounting": "settling",
    "overcounting": "settling",
    "wasting-comet": "good-play",
    "hoarding-comet": "good-play",
    "poor-lead": "good-play",
}

_FORGOTTEN: Final[dict[Reason, str]] = {  # likeliest first, each with the topic of its rule
    "comet": "playing-the-comet",
    "king": "the-point-for-a-king",
    "comet-unplayed": "the-unplayed-comet",
    "kings-left": "scoring",
    "out": "scoring",
    "cards-left": "scoring",
}


@dataclass(frozen=True)
class Why:
    mistake: str  # a key of SKILL_OF
    words: str
    rule: Rule | None = None  # none for a move that is legal, but poor


def not_the_move(game: Game, move: Move) -> Why:
    """For a card in the mover's hand, or a pass, that the rules refuse."""
    refusal = game.refusal(move)
    if refusal is None or game.turn is None:
        raise CometError(f"{move} is no mistake there.")
    rule, needed = cited(game.variant, refusal.rule), game.needed
    if not isinstance(move, Card):
        if needed is None:
            return Why("passing-a-lead", str(refusal), rule)
        return Why("missing-needed-card", "You hold the needed card, so you cannot pass.", rule)
    if needed is None:
        return _not_the_lead(game, move, str(refusal), rule)
    if move is COMET:
        return Why("comet-over-held", "The Comet replaces only a card that you lack.", rule)
    words = f"The {move.label} does not follow: a sequence"
    if move.suit != needed.suit:
        return Why("wrong-suit", f"{words} stays in one suit.", rule)
    mistake = "skipping-a-rank"
    if move.rank == ACE:
        mistake = "ace-high"
    elif move.rank > needed.rank and _is_gone(game, needed):
        mistake = "waiting-for-gone-card"
    return Why(mistake, f"{words} climbs one rank at a time.", rule)


def _is_gone(game: Game, card: Card) -> bool:
    return not any(card in hand for hand in game.hands)


def _not_the_lead(game: Game, card: Card, refusal: str, rule: Rule) -> Why:
    variant, seen = game.variant, game.view(game.turn or 0)
    allowed = [move for move in seen.legal_moves if isinstance(move, Card) and move is not COMET]
    if card is COMET:
        return Why("leading-the-comet", refusal, rule)
    if card.suit == seen.barred_suit != allowed[0].suit:
        return Why("same-suit", refusal, rule)
    here = "At this table" if rule.basis == "house rule" else f"In {variant.title}"
    among = " outside the last suit led" if seen.barred_suit not in (None, allowed[0].suit) else ""
    words = f"{here} you lead your lowest card{among}, not the {card.label}."
    if allowed[0].rank == ACE:
        return Why("ace-high", f"{words} Think which rank is lowest.", rule)
    return Why("not-lowest", words, rule)


def poor(move: Move, best: Sequence[Move]) -> str:
    """The kind of mistake in a legal move that is not among the best."""
    if move is COMET:
        return "wasting-comet"
    return "hoarding-comet" if COMET in best else "poor-lead"


def not_the_leader(end: Game, seat: int, narrator: Narrator) -> Why:
    """`end` stands at the lead in question."""
    variant, events = end.variant, end.events
    not_next = f"Going clockwise, {narrator.name(seat)} {narrator.verb(seat, 'are')} not next after"
    if not events or not isinstance(stop := events[-1], Stopped):
        words = f"{not_next} the dealer."
        if seat == end.dealer:
            words = "The dealer does not lead first."
        return Why("wrong-first-leader", words, rule_for(variant, "the-deal"))
    if stop.cause != "comet":
        return _did_not_play_last(end, stop, seat, narrator)
    words = f"{not_next} the Comet's player."
    if variant.comet_keeps_lead:
        words = "At this table the Comet does not give the lead away."
    elif seat == sequences(events)[-1][-1].seat:
        words = f"In {variant.title} the Comet gives the lead away."
    return Why("leader-after-comet", words, rule_for(variant, "after-the-comet"))


def _did_not_play_last(end: Game, stop: Stopped, seat: int, narrator: Narrator) -> Why:
    variant, plays = end.variant, sequences(end.events)[-1]
    comet = next((play.seat for play in plays if play.card is COMET), None)
    rule = rule_for(variant, "stops" if stop.needed else "kings")
    comet_rule = rule_for(variant, "after-the-comet")
    if stop.cause == "king" and plays[-1].card is COMET:
        rule = comet_rule = rule_for(variant, "the-comet-as-a-king")
    if comet is not None and seat == (comet + 1) % end.players:
        words = f"In {variant.title}, sitting next to the Comet's player wins no lead."
        return Why("leader-after-comet", words, comet_rule)
    if own := [play.card for play in plays if play.seat == seat]:
        played = f"{narrator.does(seat, 'play')} the {own[-1].label}"
        words = f"{played}, but the sequence does not end there."
        if own[-1] is COMET:
            return Why("leader-after-comet", words, comet_rule)
        return Why("wrong-leader", words, rule)
    if stop.cause == "king" and (ace := _ace_of(plays, end.hands[seat])):
        words = f"The {ace.label} does not follow a King."
        return Why("wrapping", words, rule_for(variant, "card-order"))
    words = f"{narrator.does(seat, 'play')} no card in this sequence, so cannot win the lead."
    return Why("wrong-leader", words, rule)


def _ace_of(plays: Sequence[Played], hand: Sequence[Card]) -> Card | None:
    return next((c for c in hand if c.rank == ACE and c.suit == plays[0].card.suit), None)


def score_items(game: Game, seat: int) -> dict[Reason, int]:
    """What this seat won or paid for each reason. Reasons that came to nothing are left out."""
    paid = [event for event in game.events if isinstance(event, Payment)]
    items = {
        reason: totals((p for p in paid if p.reason == reason), game.players)[seat]
        for reason in _FORGOTTEN
    }
    return {reason: amount for reason, amount in items.items() if amount}


def not_the_score(game: Game, seat: int, answer: int) -> Why:
    """`game` is over."""
    variant, score, items = game.variant, game.scores[seat], score_items(game, seat)
    scoring = rule_for(variant, "scoring")
    if fits := _left_out(items, score - answer):
        if len(fits) > 1:  # there is no telling which was forgotten
            words = f"Something is left out. Count {listed([REASONS[r] for r in items])}."
            return Why("forgetting-bonuses", words, scoring)
        (forgotten,) = fits
        words = f"That has nothing for {listed([REASONS[r] for r in forgotten], 'or')}."
        mistake = "undercounting" if forgotten == ("cards-left",) else "forgetting-bonuses"
        return Why(mistake, words, _rule_that_pays(variant, forgotten[0]))
    comet = items.get("comet", 0)
    if comet > 0 and answer == score - comet + variant.comet_bonus:
        words = "The Comet collects from every other player, not just one."
        return Why("forgetting-bonuses", words, _rule_that_pays(variant, "comet"))
    if answer * score >= 0 and abs(answer) < abs(score):
        return Why("undercounting", "Something is not fully counted.", scoring)
    words, topic = _overcounted(game, seat, answer)
    return Why("overcounting", words, rule_for(variant, topic))


def _left_out(items: dict[Reason, int], shortfall: int) -> list[tuple[Reason, ...]]:
    """The single items that come to this much or, failing that, the pairs."""
    for size in (1, 2):
        groups = combinations(items, size)
        if fits := [group for group in groups if sum(items[r] for r in group) == shortfall]:
            return fits
    return []


def _rule_that_pays(variant: Variant, reason: Reason) -> Rule:
    if reason == "comet" and variant.paid_by_players and not variant.house_rules:
        return rule_for(variant, "after-the-comet")  # which has the payment in it
    return rule_for(variant, _FORGOTTEN[reason])


def _overcounted(game: Game, seat: int, answer: int) -> tuple[str, str]:
    """The words, and the topic of their rule."""
    variant = game.variant
    holder = next((n for n, hand in enumerate(game.hands) if COMET in hand), None)
    if variant.paid_by_players:
        if answer * game.scores[seat] < 0:
            return "Count again who pays, and who is paid.", "scoring"
        if variant.comet_unplayed_bonus:
            return "That counts too much. Each card left is one chip, a King too.", "scoring"
        return "Every card left is paid for alike, to whoever goes out, with no bonus.", "scoring"
    topic = "the-unplayed-comet" if holder is not None and seat != game.winner else "scoring"
    if answer < 0:
        return f"In {variant.title}, nothing is ever taken off a score.", topic
    if seat == holder:
        return "An unplayed Comet earns its holder nothing.", topic
    if seat != game.winner:
        return "Cards left, Kings included, count only for whoever goes out.", topic
    extra = answer - game.scores[seat]
    if holder is not None and extra == variant.comet_bonus - variant.comet_unplayed_bonus:
        return "An unplayed Comet is not worth as much as a played one.", "the-unplayed-comet"
    by_a_rival = any(
        isinstance(event, Played) and event.card is COMET and event.seat != seat
        for event in game.events
    )
    if by_a_rival and extra in (variant.comet_bonus, variant.comet_unplayed_bonus):
        return "The Comet was played, so it earns only for its player.", "playing-the-comet"
    return "That counts something twice, or at too much.", "scoring"


def not_the_pack(variant: Variant, players: int, cards: Sequence[Card]) -> Why:
    return Why("wrong-pack", _pack_fault(variant, players, cards), rule_for(variant, "the-pack"))


def _pack_fault(variant: Variant, players: int, cards: Sequence[Card]) -> str:
    here = "At this table" if variant.own_pack or variant.spare_hand else f"In {variant.title}"
    allowed = set(PACK) - {COMET} if variant.own_pack else variant.always_removed
    left = len(PACK) - len(cards)
    if stays := [card for card in cards if card not in (*allowed, *variant.may_remove)]:
        return f"{here} the {stays[0].label} stays in the pack."
    if variant.may_remove and left % players:
        return f"That leaves {left} cards, which {players} players cannot share evenly."
    if not set(variant.always_removed) <= set(cards):
        return f"That leaves in a card that {variant.title} always takes out."
    return "That takes out more cards than it needs to."
