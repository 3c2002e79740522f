"""The scorepad's screens between hands, each as the blocks of a view.

No verb here agrees with a name, since a player may be called "You" or "Me".
"""

from comet.activities.host import terms as agreeing
from comet.activities.host.scorepad.forms import Joining, Setup
from comet.activities.host.scorepad.model import PRESENCES, Entry, Pad
from comet.activities.host.scorepad.saving import MAX_EARLIER, Kept
from comet.engine.cards import labels
from comet.engine.text.words import counted, listed
from comet.json_type import Json
from comet.records.names import MAX_NAME
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import score_sheet
from comet.views.forms import command, figure, figures, item, items, styled
from comet.views.narration import Narrator, score_text

Screen = list[Json | None]
_PRESENCE = dict(zip(PRESENCES, ("Playing", "Sitting out", "Left"), strict=True))


def setup(form: Setup, kept: Kept | None, over_unreadable: bool) -> Screen:
    terms, amending = form.terms, form.amending
    warning = ""
    if over_unreadable:
        warning = "Starting replaces the saved scorepad that could not be read."
    elif kept and kept.pad.hands and not amending:
        warning = "The match on the pad now will wait under Earlier matches."
        if len(kept.earlier) == MAX_EARLIER:
            warning += f" That list holds {MAX_EARLIER}, so starting deletes the oldest."
    order = kept.pad.listed if kept and amending else range(terms.players)
    typed = form.typed(max(order) + 1)
    fields = [
        blocks.field(f"Player {number}", f"name-{player}", typed[player], limit=MAX_NAME)
        for number, player in enumerate(order, start=1)
    ]
    return [
        blocks.heading("Names and length" if amending else "New match"),
        *(() if amending else agreeing.table(terms)),
        styled(blocks.group("Names, clockwise from the first dealer", *fields), "pairs"),
        *agreeing.length(terms),
        None if amending else agreeing.house_rules(terms),
        None if amending else blocks.status(agreeing.summary(terms), note=warning),
        blocks.buttons(
            command("Cancel", "cancel") if kept or over_unreadable else None,
            command("Save changes" if amending else "Start the match", "start", primary=True),
        ),
    ]


def joining(pad: Pad, form: Joining) -> Screen:
    here = [player for player in pad.seating if pad.presence[player] != "left"]
    gaps = [
        (f"{pad.names[right]} and {pad.names[left]}", right)
        for right, left in zip(here, here[1:] + here[:1], strict=True)
    ]
    return [
        blocks.heading("Add a player"),
        blocks.field("Name", "newcomer", form.name, limit=MAX_NAME),
        blocks.choice("Sitting between, clockwise", "neighbour", gaps, form.neighbour),
        blocks.text("A new player starts on 0. Someone who comes back has their total.", "quiet"),
        blocks.buttons(command("Cancel", "cancel"), command("Join", "seat", primary=True)),
    ]


def seats(pad: Pad) -> Screen:
    def presence(player: int) -> Json:
        keys = [
            button(label, action(word, player), pressed=word == pad.presence[player])
            for word, label in _PRESENCE.items()
        ]
        return {"kind": "choice", "label": pad.names[player], "buttons": keys}

    foot = blocks.group(
        "The next hand",
        blocks.status(_next_deal(pad)),
        blocks.buttons(command("Done", "cancel", primary=True)),
    )
    return [
        blocks.heading("Who plays the next hand?"),
        *map(presence, pad.seating),
        blocks.text("Everyone keeps their total, and can still win with it.", "quiet"),
        styled(foot, "foot"),
    ]


def earlier(kept: Kept, can_undo: bool) -> Screen:
    def row(place: int, pad: Pad) -> Json:
        title = f"{pad.terms.variant.title}, {counted(len(pad.hands), 'hand')} played"
        scores = (f"{pad.names[p]}\u00a0{_total(pad, p)}" for p in _ranked(pad))
        keys = command("Open", "reopen", place), command("Delete", "forget", place)
        return item(title, ", ".join(scores), *keys)

    rows = [row(place, pad) for place, pad in enumerate(kept.earlier)]
    return [
        blocks.heading("Earlier matches"),
        items("Earlier matches", rows) if rows else blocks.text("There are none.", "quiet"),
        blocks.buttons(
            command("Undo", "undo") if can_undo else None, command("Done", "cancel", primary=True)
        ),
    ]


def totals(kept: Kept, said: str, can_undo: bool) -> Screen:
    pad = kept.pad
    played, over, terms = len(pad.hands), bool(pad.winners), pad.terms
    goal = f"To {terms.goal} points" if terms.length.target else counted(terms.goal, "hand")
    new = command("New match", "new", primary=over or None)
    seldom = blocks.buttons(
        command("Names and length", "amend"),
        command("Export CSV", "export") if played else None,
        command("Earlier matches", "earlier") if kept.earlier else None,
        None if over else new,
    )
    words = " ".join(filter(None, [said or _progress(pad), _ahead(pad)]))
    changes = blocks.buttons(command("Add a player", "join"), command("Sit out or leave", "seats"))
    return [
        blocks.heading(terms.variant.title, blocks.text(goal, "quiet")),
        _standings(pad),
        blocks.status(words, "good" if over else "", note=_result(pad) or _next_deal(pad)),
        blocks.buttons(
            command("Undo", "undo") if can_undo else None,
            new if over else command(f"Score hand {played + 1}", "add", primary=True),
        ),
        None if over else changes | {"label": "players"},
        *(_past_hand(pad, number) for number in range(played, 0, -1)),
        agreeing.reminder(terms.variant),
        styled(seldom, "aside"),
    ]


def _ranked(pad: Pad) -> list[int]:
    return sorted(pad.listed, key=lambda player: -pad.totals[player])


def _total(pad: Pad, player: int) -> str:
    return score_text(pad.terms.variant, pad.totals[player])


def _standings(pad: Pad) -> Json:
    dealer, rows = pad.playing[pad.dealer_of(Entry.blank(pad.playing))], []
    for player in _ranked(pad):
        tag = "" if player in pad.playing else _PRESENCE[pad.presence[player]].lower()
        if player in (pad.winners or [dealer]):
            tag = "winner" if pad.winners else "dealer"
        ahead = bool(pad.hands) and pad.totals[player] == max(pad.totals)
        rows.append(figure(pad.names[player], _total(pad, player), tag, ahead))
    return figures(f"Total {pad.terms.variant.unit}s", *rows)


def _progress(pad: Pad) -> str:
    return f"{counted(len(pad.hands), 'hand')} played." if pad.hands else "Ready to play."


def _ahead(pad: Pad) -> str:
    ahead = [player for player in pad.listed if pad.totals[player] == max(pad.totals)]
    level = len(ahead) == len(pad.listed)
    return "" if level or pad.winners else f"Ahead: {listed(pad.names_of(ahead))}."


def _result(pad: Pad) -> str:
    if not pad.winners:
        return ""
    result = (
        f"{listed(pad.names_of(pad.winners))} {'shared' if pad.winners[1:] else 'won'} the match."
    )
    if pad.counted_hands < len(pad.hands):
        result += (
            f" It ended with hand {pad.counted_hands}, so later hands count only if you make "
            "the match longer."
        )
    return result


def _next_deal(pad: Pad) -> str:
    entry = Entry.blank(pad.playing)
    terms, first = pad.terms_for(entry), pad.dealer_of(entry) + 1
    names, sizes = pad.names_of(pad.playing[first:] + pad.playing[:first]), terms.hand_sizes
    fewest = min(sizes)
    cards = f"{fewest} cards each"
    if extra := [name for name, size in zip(names, sizes, strict=True) if size > fewest]:
        cards += f", plus one for {listed(extra)}"
    if terms.spare:
        cards += f", leaving {terms.spare} spare"
    return (
        f"For {len(names)} players, take out {labels(terms.removed)}. "
        f"{names[-1]} to deal {cards}. {names[0]} to lead."
    )


def _past_hand(pad: Pad, number: int) -> Json:
    entry, counts = pad.hands[number - 1], number <= pad.counted_hands
    narrator = Narrator(pad.terms.variant, pad.names_of(entry.players))
    title = f"Hand {number}: {narrator.names[entry.tally.winner]} went out"
    running = [pad.running[number][player] for player in entry.players] if counts else None
    return blocks.group(
        title if counts else f"{title} (not counted)",
        score_sheet(narrator, pad.payments(entry), running),
        blocks.buttons(command(f"Correct hand {number}", "correct", number)),
        folded=number < len(pad.hands),
    ) | {"key": f"hand {number}"}
