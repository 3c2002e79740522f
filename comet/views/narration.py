"""Events in plain English. It uses only what every seat can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from comet.engine.cards import COMET
from comet.engine.events import Event, Passed, Payment, Played, Reason, Stopped, WentOut
from comet.engine.text.words import counted, listed, signed
from comet.engine.variants import Variant

REASONS: dict[Reason, str] = {
    "comet": "the Comet",
    "king": "Kings played",
    "out": "going out",
    "cards-left": "cards left",
    "kings-left": "Kings left",
    "comet-unplayed": "the unplayed Comet",
}
_IRREGULAR = {"are": "is", "were": "was", "have": "has"}
_WHY_NOBODY_HAS_IT = {
    "removed": "was removed",
    "played": "was played before",
    "spare": "is a spare card",
}


def score_text(variant: Variant, score: int) -> str:
    """Chips can be lost, so they carry a sign."""
    return signed(score, plus="+" if variant.paid_by_players else "")


@dataclass(frozen=True, slots=True)
class Narrator:
    variant: Variant
    names: Sequence[str]
    you: int | None = None  # the reader's seat, if they have one

    def is_you(self, seat: int) -> bool:
        """The reader, or a player whose name is "You"."""
        return seat == self.you or self.names[seat].casefold() == "you"

    def name(self, seat: int) -> str:
        """For the middle of a sentence."""
        return "you" if self.is_you(seat) else self.names[seat]

    def subject(self, seat: int) -> str:
        """For the start of a sentence."""
        return "You" if self.is_you(seat) else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if self.is_you(seat) else f"{self.names[seat]}'s"

    def verb(self, seat: int, verb: str) -> str:
        """`verb` is as it would follow "you": "lead", "are", "have"."""
        if self.is_you(seat):
            return verb
        return _IRREGULAR.get(verb) or verb + ("es" if verb[-1] in "os" else "s")

    def does(self, seat: int, verb: str) -> str:
        """For the start of a sentence: "Ann leads", "You lead"."""
        return f"{self.subject(seat)} {self.verb(seat, verb)}"

    def opening(self, dealer: int) -> str:
        first = (dealer + 1) % len(self.names)
        return f"{self.does(dealer, 'deal')}. {self.does(first, 'lead')}, from the dealer's left."

    def winners(self, seats: Sequence[int]) -> str:
        if len(seats) == 1:
            return f"{self.does(seats[0], 'win')} the match."
        return f"The match is shared by {listed([self.name(seat) for seat in seats])}."

    def tell(self, events: Sequence[Event], since: int = 0) -> str:
        """What happened from `events[since]` on, and why."""
        sentences = []
        for passes, run in groupby(range(since, len(events)), lambda i: type(events[i]) is Passed):
            if passes:
                sentences.append(
                    self._passes([e for i in run if isinstance(e := events[i], Passed)])
                )
                continue
            for place in run:
                match event := events[place]:
                    case Played():
                        sentences.append(self._play(event, events, place))
                    case Stopped():
                        sentences.append(self._stop(event, events[:place]))
                    case WentOut():
                        sentences.append(self._out(event.seat, events, place))
        return " ".join(sentences)

    def _passes(self, passes: Sequence[Passed]) -> str:
        seat, card = passes[0].seat, passes[0].needed.label
        if len(passes) == 1:
            return f"{self.does(seat, 'pass')}, not holding the {card}."
        if len(passes) == len(self.names):
            return "Everyone passes."
        if len(passes) > 3:
            return f"{len(passes)} players pass, not holding the {card}."
        others = [self.name(event.seat) for event in passes[1:]]
        return f"{listed([self.subject(seat), *others])} pass, not holding the {card}."

    def _play(self, play: Played, events: Sequence[Event], place: int) -> str:
        seat, card, plays = play.seat, play.card, self.verb(play.seat, "play")
        after = events[place + 1] if place + 1 < len(events) else None
        if card is COMET:
            text = f"{self.does(seat, 'lead')} the Comet"
            if play.needed:
                text = f"{self.does(seat, 'play')} the Comet in place of the {play.needed.label}"
        elif play.needed is None:
            among = "allowed" if self.variant.new_suit else "in hand"
            lowest = f"lowest card {among}, the " if self.variant.lead_lowest else ""
            text = f"{self.does(seat, 'lead')} the {lowest}{card.label}"
            if card.above and after is None:
                text += f", so the {card.above.label} is needed"
        elif isinstance(events[place - 1], Passed):
            text = f"{self.does(seat, 'hold')} the needed {card.label} and {plays} it"
        else:
            text = f"{self.does(seat, 'keep')} the turn and {plays} the {card.label}"
        if isinstance(after, Payment):
            payers = "" if after.payer is None else " from each other player"
            text += f", earning {counted(after.amount, self.variant.unit)}{payers}"
        return text + "."

    def _stop(self, stop: Stopped, before: Sequence[Event]) -> str:
        last = next(event for event in reversed(before) if isinstance(event, Played))
        name, leads = self.name(stop.seat), self.verb(stop.seat, "lead")
        if stop.cause == "comet":
            if self.variant.comet_keeps_lead:
                return f"The Comet ends the sequence, and {name} {leads}."
            left = f"{self.does(stop.seat, 'sit')} on {self.whose(last.seat)} left"
            return f"The Comet ends the sequence. {left}, so {name} {leads}."
        replaced = last.needed if last.card is COMET else None
        counts_as = f"The Comet counts as the {replaced.label}. " if replaced else ""
        if stop.needed is None:
            return f"{counts_as}Nothing comes after a King, so {name} {leads}."
        why = f"The {stop.needed.label} {_WHY_NOBODY_HAS_IT[stop.cause]}, so nobody has it."
        if stop.needed is COMET:
            why = "The 9♦ is needed, but the 9♦ is the Comet."
        played = f"{self.subject(stop.seat)} played the last card, so {name} {leads}."
        return f"{counts_as}{why} This is a stop. {played}"

    def _out(self, seat: int, events: Sequence[Event], place: int) -> str:
        paid = [event for event in events[place:] if isinstance(event, Payment)]
        fines = [p for p in paid if p.reason == "comet-unplayed" and p.payer is not None]
        won = sum(p.amount for p in paid if p.seat == seat and p not in fines)
        further = "a further " if isinstance(events[place - 1], Payment) else ""
        how, unit = "collect" if self.variant.paid_by_players else "score", self.variant.unit
        text = (
            f"{self.does(seat, 'go')} out and {self.verb(seat, how)} {further}{counted(won, unit)}."
        )
        if fines and (holder := fines[0].payer) is not None:
            fine = f"each other player {counted(fines[0].amount, unit)}"
            text += f" {self.does(holder, 'pay')} {fine} for the unplayed Comet."
        return text
