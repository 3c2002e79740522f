"""Events in plain English. It uses only what every seat can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from comet.engine.cards import COMET
from comet.engine.events import Event, Passed, Payment, Played, Reason, Stopped, WentOut
from comet.engine.rulebook import Rule, rule_for
from comet.engine.variants import Variant
from comet.engine.words import counted, listed, signed

REASONS: dict[Reason, str] = {
    "comet": "the Comet",
    "king": "Kings played",
    "out": "going out",
    "cards-left": "cards left",
    "kings-left": "Kings left",
    "comet-unplayed": "the unplayed Comet",
}


def score_text(variant: Variant, score: int) -> str:
    """Chips can be lost, so they carry a sign."""
    return signed(score, plus="+" if variant.paid_by_players else "")


def rule_behind(variant: Variant, stop: Stopped) -> Rule:
    topics = {"king": "kings", "comet": "after-the-comet"}
    return rule_for(variant, topics.get(stop.cause, "stops"))


@dataclass(frozen=True, slots=True)
class Narrator:
    variant: Variant
    names: Sequence[str]
    you: int | None = None  # the reader's seat, if they have one

    def name(self, seat: int) -> str:
        """For the middle of a sentence."""
        return "you" if seat == self.you else self.names[seat]

    def verb(self, seat: int, verb: str) -> str:
        return verb if seat == self.you else verb + ("es" if verb[-1] in "os" else "s")

    def does(self, seat: int, verb: str) -> str:
        """For the start of a sentence: "Ann leads", "You lead"."""
        return f"{'You' if seat == self.you else self.names[seat]} {self.verb(seat, verb)}"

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
                        sentences.append(self._stop(event))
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
        first = "You" if seat == self.you else self.names[seat]
        return f"{listed([first, *others])} pass, not holding the {card}."

    def _play(self, play: Played, events: Sequence[Event], place: int) -> str:
        seat, card, plays = play.seat, play.card, self.verb(play.seat, "play")
        after = events[place + 1] if place + 1 < len(events) else None
        if card is COMET:
            text = f"{self.does(seat, 'lead')} the Comet"
            if play.needed:
                text = f"{self.does(seat, 'play')} the Comet in place of the {play.needed.label}"
        elif play.needed is None:
            lowest = "lowest card in hand, the " if self.variant.lead_lowest else ""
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

    def _stop(self, stop: Stopped) -> str:
        name, leads = self.name(stop.seat), self.verb(stop.seat, "lead")
        if stop.needed:
            why = "is out of the pack" if stop.cause == "removed" else "has been played"
            return f"The {stop.needed.label} {why}: a stop. Having played last, {name} {leads}."
        if stop.cause == "king":
            return f"Nothing follows a King, so {name} {leads}."
        if self.variant.comet_keeps_lead:
            return f"That ends the sequence, and {name} {leads}."
        return f"That ends the sequence, and {name}, on the left, {leads}."

    def _out(self, seat: int, events: Sequence[Event], place: int) -> str:
        won = sum(e.amount for e in events[place:] if isinstance(e, Payment) and e.seat == seat)
        further = "a further " if isinstance(events[place - 1], Payment) else ""
        how = "collect" if self.variant.paid_by_players else "score"
        amount = counted(won, self.variant.unit)
        return f"{self.does(seat, 'go')} out and {self.verb(seat, how)} {further}{amount}."
