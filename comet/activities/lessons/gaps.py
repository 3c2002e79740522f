"""A picture of the pack. For each of a few leads, the reader finds where the sequence ends."""

from dataclasses import dataclass, replace

from comet.engine.cards import ACE, COMET, PACK, Card, parse_cards
from comet.engine.text.rulebook import rule_for
from comet.engine.variants import Variant, find_variant
from comet.errors import CometError
from comet.json_type import Json
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.pack import pack
from comet.views.protocol import unknown


@dataclass(frozen=True)
class State:
    title: str
    leads: tuple[Card, ...]
    players: int
    variant: Variant
    step: int = 0  # a question for each lead, and then the end

    @property
    def last(self) -> int:
        return len(self.leads)

    @property
    def removed(self) -> tuple[Card, ...]:
        return self.variant.removed(self.players)

    @property
    def sequences(self) -> list[list[Card]]:
        """From each lead, with nobody playing the Comet. A lead that has gone is left out."""
        live, found = set(PACK) - {*self.removed, COMET}, []
        for lead in self.leads:
            sequence: list[Card] = []
            card: Card | None = lead
            while card and card in live:
                live.remove(card)
                sequence.append(card)
                card = card.above
            found.append(sequence)
        return found

    @property
    def played(self) -> list[Card]:
        return [card for sequence in self.sequences[: self.step] for card in sequence]


def start(config: Json) -> State:
    """Config: `title`, `leads` and `players`."""
    leads = tuple(parse_cards(config["leads"]))
    state = State(config["title"], leads, config["players"], find_variant("chips"))
    for each in (state, replace(state, variant=find_variant("points"))):
        for lead, sequence in zip(leads, each.sequences, strict=True):
            if not sequence:
                raise CometError(
                    f"The {lead.label} starts no sequence here: it is removed, played or the Comet."
                )
    return state


def step(state: State, action: Json) -> State:
    match action.get("do"):
        case "next":
            return replace(state, step=min(state.step + 1, state.last))
        case "back":
            return replace(state, step=max(state.step - 1, 0))
        case "variant":
            return replace(state, variant=find_variant(action.get("value", "")))
    raise unknown(action)


def view(state: State) -> Json:
    ended = state.step == state.last
    third = button("Continue", None, primary=True, onward=True) if ended else "Choose a card"
    return blocks.page(
        state.title,
        *blocks.stage(
            blocks.heading(state.title, blocks.variant_choice(state.variant)),
            _pack(state),
            _status(state),
            blocks.controls(
                button("Back", action("back") if state.step else None),
                None if ended else blocks.step_arrow(action("next")),
                third,
            ),
        ),
        over=ended,
        screen=f"question-{state.step}",
    )


def transcript(state: State) -> list[Json]:
    steps = [_status(replace(state, step=n)) for n in range(state.last + 1)]
    return [blocks.heading(state.title), _pack(replace(state, step=0)), *steps]


def _status(state: State) -> Json:
    """The answer to the last question, and then the next one."""
    if state.step:
        return blocks.status(_why_it_ends(state, state.step - 1), note=_question(state))
    return blocks.status(
        "This picture shows the whole pack. Each removed card leaves a gap.", note=_question(state)
    )


def _question(state: State) -> str:
    if state.step == state.last:
        return ""
    lead = state.leads[state.step].label
    who = "Later in this hand, a player" if state.step else "A player"
    return f"{who} leads the {lead}. How far can this sequence go? Choose its last card."


def _why_it_ends(state: State, number: int) -> str:
    last = state.sequences[number][-1]
    if last.above is None:
        return f"The sequence ends at the {last.label}, because nothing comes after a King."
    if last.above in state.removed:
        return f"The sequence ends at the {last.label}, because the {last.above.label} was removed."
    return (
        f"The sequence ends at the {last.label}, because the {last.above.label} was played before."
    )


def _pack(state: State) -> Json:
    if state.step == state.last:
        return _drawn(state, [], {}, _status(state))
    sequence = state.sequences[state.step]
    suit = [card for card in PACK if card.suit == sequence[0].suit]
    taps: dict[str, Json] = {card: _not_so(state, _not_the_last(state, card)) for card in suit}
    taps[sequence[-1]] = {"action": action("next", once=True)}
    other_suit = _not_so(state, "All the cards of a sequence have the same suit.")
    return _drawn(state, sequence[:1], taps, other_suit["reply"])


def _drawn(state: State, marked: list[Card], taps: dict[str, Json], otherwise: Json) -> Json:
    removed, played = state.removed, state.played
    return pack(
        "The pack", removed=removed, played=played, marked=marked, taps=taps, otherwise=otherwise
    )


def _not_the_last(state: State, card: Card) -> str:
    sequence = state.sequences[state.step]
    if card in state.removed:
        return f"The {card.label} was removed, so nobody can play it."
    if card in state.played:
        return f"The {card.label} was played before, so nobody can play it again."
    if card in sequence and card.above:
        return f"A player has the {card.above.label}, so the sequence goes on."
    if card.rank == ACE and sequence[-1].above is None:
        return "An Ace does not come after a King."
    return (
        "A sequence only goes up."
        if card.rank < sequence[0].rank
        else "A sequence cannot jump over a gap."
    )


def _not_so(state: State, why: str) -> Json:
    rule = rule_for(state.variant, "stops")
    return {"reply": blocks.status(f"No. {why}", "bad", note=_question(state), rule=rule)}
