"""Why a move is good, in a card player's words.

Each sentence must be true in every deal that fits the view, or end with its exceptions
(", unless ..."). tests/strategy/coach/test_truth.py checks this, and lists every phrase.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from comet.engine.cards import COMET, SUITS, Card, Move, parse_move
from comet.engine.seat import SeatView
from comet.engine.text.wording import earnings
from comet.engine.text.words import counted, listed, named
from comet.errors import CometError
from comet.strategy.bits import CARD
from comet.strategy.coach.outlook import BELOW, Outlook
from comet.strategy.moments import after_comet, moment_of

_COMET_IS_PLAYED = "somebody plays the Comet"


def check_turn(view: SeatView) -> None:
    if not isinstance(view, SeatView):
        raise CometError(f"Give one seat's view, game.view(seat), not a {type(view).__name__}.")
    if view.turn is None:
        raise CometError("The hand is over, so there is no move to choose.")
    if not view.legal_moves:
        raise CometError(f"It is the turn of seat {view.turn}, so seat {view.seat} has no move.")


def legal_move(view: SeatView, text: str) -> Move:
    check_turn(view)
    move = parse_move(text)
    if move not in view.legal_moves:
        name = f"The {move.label}" if isinstance(move, Card) else "A pass"
        raise CometError(f"{name} is not allowed here.")
    return move


def explain(view: SeatView, move: str) -> str:
    """The move as an instruction, and then one or two sentences that say why it is good."""
    move, needed = legal_move(view, move), view.needed
    instruction = f"{'Play' if needed else 'Lead'} {named(move)}"
    if len(view.legal_moves) == 1:
        return f"{instruction if isinstance(move, Card) else 'Pass'}. {_why_forced(view, move)}."
    if not isinstance(move, Card):
        assert needed is not None
        return f"Pass, and keep the Comet. {_why_keep_comet(view, Outlook(view, needed))}."
    if move is COMET:
        return f"{instruction}. {_why_play_comet(view)}."
    if needed:
        return f"{instruction} before the Comet. {_why_play_needed(view, move)}."
    reasons = ". ".join(islice(_reasons_to_lead(view, Outlook(view, move)), 2))
    return f"{instruction}. {reasons or 'This card looks like your best lead'}."


def why_better(view: SeatView, better: str, worse: str) -> str:
    """A reason to prefer one legal move to another. It does not check which is really better."""
    better, worse = legal_move(view, better), legal_move(view, worse)
    if better == worse:
        raise CometError("Give two different moves to compare.")
    if view.needed or better is COMET:
        return explain(view, better)
    assert isinstance(better, Card) and isinstance(worse, Card)
    if worse is COMET:
        cost = "" if view.variant.comet_keeps_lead else ", and the player on your left leads next"
        return (
            f"If you lead the Comet, the sequence ends at once{cost}. "
            f"Lead the {better.label}, and keep the Comet."
        )
    return _compare_leads(view, Outlook(view, better), Outlook(view, worse))


def _why_forced(view: SeatView, move: Move) -> str:
    needed = view.needed
    if not isinstance(move, Card):
        assert needed is not None
        if needed in view.unseen:
            return f"You do not have the {needed.label}"
        gone = "was removed from the pack" if needed in view.removed else "has been played already"
        return f"The {needed.label} {gone}"
    if needed:
        return "You have the needed card, so you cannot pass"
    if len(view.hand) == 1:
        return "It is your last card"
    aside = ", and the Comet does not count" if COMET in view.hand else ""
    if view.barred_suit and move.suit != view.barred_suit:
        which = "lowest" if view.variant.lead_lowest else "only"
        return f"You must lead your {which} card that is not in {SUITS[view.barred_suit]}{aside}"
    if view.variant.lead_lowest:
        return f"You must lead your lowest card{aside}"
    return "You may lead the Comet only if you have no other card"


def _reasons_to_lead(view: SeatView, lead: Outlook) -> Iterator[str]:
    """The strongest reason comes first."""
    if len(lead.run) == len(view.hand):
        yield "All your cards are in a row, so you win the hand"
        return
    if lead.lead_only:
        yield f"You can play this card only when you lead, because {_why_lead_only(lead.card)}"
    if len(lead.run) > 1:
        yield f"You can then play your {_listed(lead.run[1:])}"
    if lead.leads_again:
        yield f"The sequence {_ends_with_own_card(view, lead)}"
    elif later := lead.own[len(lead.run) :]:
        yield f"The sequence will reach your {_label_and_exceptions(view, lead, later[0])}"
    elif len(lead.theirs) <= 2:
        few = counted(len(lead.theirs), "card")
        comet = f", unless {_COMET_IS_PLAYED}" if COMET in view.unseen else ""
        yield f"The {_others(view)} can add only {few} to the sequence{comet}"
    if lead.below and lead.below in view.unseen and not lead.left_behind:
        yield f"The {_others(view)} cannot play the {lead.below.label} in this sequence"


def _compare_leads(view: SeatView, good: Outlook, bad: Outlook) -> str:
    better, worse, unless = good.card.label, bad.card.label, _unless(view, good.needs, bad.needs)
    if len(good.run) == len(view.hand):
        return explain(view, good.card)
    if good.card in bad.left_behind:
        return (
            f"If you lead the {worse}, you skip your {better}. If you lead the {better}, "
            f"the sequence will reach your {_label_and_exceptions(view, good, bad.card)}."
        )
    if bad.card in good.left_behind:
        if extra := len(bad.theirs) - len(good.theirs):
            return (
                f"If you lead the {worse}, the {_others(view)} will play {counted(extra, 'card')} "
                f"before you play your {_label_and_exceptions(view, bad, good.card)}."
            )
        return f"If you lead the {better}, you keep the {worse} for later."
    if not good.below and bad.below and bad.below in view.unseen:
        you = "You" if good.lead_only else "Without help from the Comet, you"
        return (
            f"{you} can play the {better} only when you lead, because {_why_lead_only(good.card)}. "
            f"You may get a chance to play the {worse} after the {bad.below.label}."
        )
    if good.leads_again and not bad.leads_again:
        return (
            f"The sequence from the {worse} can go up to the {bad.last.label}, which you do not "
            f"have. If you lead the {better}, the sequence {_ends_with_own_card(view, good)}."
        )
    if bad.left_behind and not good.left_behind:
        return (
            f"If you lead the {worse}, you skip your {_listed(bad.left_behind)}. "
            f"If you lead the {better}, you skip none of your cards."
        )
    if bad.leads_again and not good.leads_again:
        return (
            f"Lead the {better} now, and save the {worse} for later. "
            f"With the {worse}, the sequence {_ends_with_own_card(view, bad)}."
        )
    if len(good.own) > len(bad.own):
        return (
            f"You will play {len(good.own)} of your cards in the sequence from the {better}, "
            f"but only {len(bad.own)} of yours in the sequence from the {worse}{unless}."
        )
    if len(good.theirs) < len(bad.theirs):
        many = counted(len(bad.theirs), "card")
        few = f"only {len(good.theirs)}" if good.theirs else "none"
        return (
            f"The {_others(view)} will play {many} in the sequence from the {worse}, "
            f"but {few} in the sequence from the {better}{unless}."
        )
    return (
        f"No simple rule says why the {better} is better than the {worse}. "
        "You see the difference only later in the hand."
    )


def _why_play_comet(view: SeatView) -> str:
    variant, needed = view.variant, view.needed
    if len(view.hand) == 1:
        return "It is your last card, so you win the hand"
    reward = f"You get {earnings(variant, variant.comet_bonus)}"
    if not variant.comet_bonus:
        reward = "You have one card less"
    if needed and needed not in view.hand:
        now, after = moment_of(view), _needed_after_comet(view)
        if _another_may_hold(view, needed) and not after:
            return f"{reward}, and {_is_left_with(view, needed)}"
        if after and after[0] in view.hand and after[0] is not COMET:
            return f"{reward}. You can then play your {after[0].label}"
        if now.comet_wins_lead() and not now.lead_is_coming():
            return f"{reward}, and {_win_or_lead(view, [COMET], after)}"
    if view.fewest <= 3:
        few = counted(view.fewest, "card")
        return f"{reward}. Another player has only {few} left, so you might not get another chance"
    if needed and _another_may_hold(view, needed):
        return f"{reward}, and {_is_left_with(view, needed)}"
    if needed and needed in view.hand:
        return f"{reward}. The Comet ends the sequence, and you keep the {needed.label} for later"
    if variant.comet_keeps_lead:
        return f"{reward}, and you lead next"
    return f"{reward}. If you wait, you might not get another chance"


def _why_keep_comet(view: SeatView, ahead: Outlook) -> str:
    now, after = moment_of(view), _needed_after_comet(view)
    if len(view.hand) == 1:
        return "The Comet would win the hand now, but you may score more if you wait"
    if now.lead_is_coming():
        if now.comet_wins_lead():
            return f"You will get the next lead without the Comet{_unless(view, ahead.needs)}"
        unless = _unless(view, ahead.needs, after)
        return f"You will get the next lead, but the Comet would give that lead away{unless}"
    if ahead.own:
        card = _label_and_exceptions(view, ahead, ahead.own[0])
        return f"Without the Comet, the sequence will reach your {card}"
    if now.comet_wins_lead():
        then = _win_or_lead(view, [COMET], after)
        return f"If you play the Comet now, {then}. But the Comet may help you more later"
    cost = f"you do not get the next lead{_unless(view, after)}"
    if view.variant.comet_ends_sequence:
        cost = "the player on your left leads next"
    return f"If you play the Comet now, {cost}. The Comet earns the same if you play it later"


def _why_play_needed(view: SeatView, card: Card) -> str:
    if len(view.hand) == 2:
        return "The Comet is then your last card, and you can play it to win"
    return f"If you play the Comet first, you miss this chance to play your {card.label}"


def _unless(view: SeatView, *sequences: Sequence[Card]) -> str:
    """A clause that lists what could interrupt these sequences. Empty if nothing could."""
    theirs = max(sum(_another_may_hold(view, card) for card in needs) for needs in sequences)
    waits = any(card not in view.hand for needs in sequences for card in needs)
    exceptions = {
        _COMET_IS_PLAYED: waits and COMET in view.unseen,
        "another player wins first": theirs >= view.fewest,
        "a spare card stops the sequence": theirs and view.spare_size,
    }
    possible = listed([words for words, can_happen in exceptions.items() if can_happen], "or")
    return possible and f", unless {possible}"


def _another_may_hold(view: SeatView, card: Card) -> bool:
    return card in view.unseen and card in view.live


def _is_left_with(view: SeatView, card: Card) -> str:
    spare = ", unless it is a spare card" if view.spare_size else ""
    return f"another player is left with the {card.label}{spare}"


def _label_and_exceptions(view: SeatView, ahead: Outlook, card: Card) -> str:
    """The card, and then whatever could interrupt the sequence before it gets to that card."""
    return card.label + _unless(view, ahead.needs[: ahead.needs.index(card)])


def _win_or_lead(view: SeatView, played: list[Card], needs: list[Card]) -> str:
    """What follows a sequence that ends with this seat's card."""
    wins = set(view.hand) <= {*played, *needs}
    result = "win the hand" if wins else "lead next" if played else "lead again"
    return f"you {result}{_unless(view, needs)}"


def _ends_with_own_card(view: SeatView, lead: Outlook) -> str:
    return f"ends with your {lead.last.label}, so {_win_or_lead(view, [], lead.needs)}"


def _needed_after_comet(view: SeatView) -> list[Card]:
    """The cards that the sequence would need if the Comet were played now."""
    follows = CARD.get(after_comet(view.variant, moment_of(view).needed))
    return Outlook(view, follows).needs if follows and not view.variant.comet_ends_sequence else []


def _why_lead_only(card: Card) -> str:
    if card not in BELOW:
        return "no card comes before an Ace"
    return "the 9♦ is the Comet" if BELOW[card] is COMET else f"nobody has the {BELOW[card].label}"


def _listed(cards: Sequence[Card]) -> str:
    return listed([card.label for card in cards])


def _others(view: SeatView) -> str:
    return "other players" if len(view.hand_sizes) > 2 else "other player"
