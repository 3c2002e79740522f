"""A recorded hand, in one variant or both. The reader plays seat 0, or steps through every seat."""

from dataclasses import dataclass, replace
from typing import Final

from comet.activities.learn.frames import Frame, frames_of, refusal, what_follows
from comet.engine.cards import COMET, PACK, PASS, Move, parse_move
from comet.engine.game import Game
from comet.engine.text.in_force import house_rules_in
from comet.engine.text.rulebook import RULES
from comet.engine.text.words import named
from comet.engine.variants import find_variant
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records.games import read_game
from comet.strategy.bots import bot
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import NAMES, any_of, felt, score_sheet, spare_hand, tracker
from comet.views.narration import Narrator
from comet.views.protocol import unknown

SHORT: Final = 16  # cards dealt: up to here, a move off the script is played out


@dataclass(frozen=True, eq=False)
class Story:
    title: str
    names: list[str]
    frames: dict[str, list[Frame]]  # by variant
    fold: bool
    face_up: bool


@dataclass(frozen=True)
class State:
    story: Story
    variant: str
    step: int = 0
    tapped: Move | None = None  # a move that the hand does not go on with,
    along: int = 0  # and how far the table has gone in showing what follows it

    @property
    def frames(self) -> list[Frame]:
        return self.story.frames[self.variant]

    @property
    def game(self) -> Game:
        return self.frames[self.step].game

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.game.variant, self.story.names)

    @property
    def wanted(self) -> Move | None:
        """The move that the hand goes on with."""
        return next(iter(self.frames[-1].game.moves[len(self.game.moves) :]), None)

    @property
    def tries(self) -> dict[Move, str]:
        """The refused moves that the author expects here, with their notes."""
        made = self.game.moves
        return {f.tried: f.note for f in self.frames if f.tried and f.game.moves == made}

    @property
    def readers_turn(self) -> bool:
        """A pass that is their only move is made for them, unless it is part of the lesson."""
        if self.game.turn != 0 or not self.wanted:
            return False
        taught = not self.story.fold or self.frames[self.step].note or self.tries
        return bool(taught) or self.game.legal_moves() != [PASS]

    def strays(self, move: Move) -> bool:
        """Whether this move leads off the script, to a line that is short enough to show."""
        short = sum(map(len, self.game.dealt)) <= SHORT
        return short and self.readers_turn and move != self.wanted and not self.game.refusal(move)


def start(config: Json) -> State:
    """Config: `hands` (of `Script.as_json()`); optionally `title`, `names`, `fold`, `face_up`."""
    games = [read_game(hand["record"]) for hand in config["hands"]]
    names = list(config.get("names") or NAMES[: games[0].players])
    if any(game.players != len(names) for game in games):
        raise CometError(f"There are {len(names)} names, so each game needs {len(names)} players.")
    fold, frames = config.get("fold", True), {}
    for game, hand in zip(games, config["hands"], strict=True):
        notes: dict[int, str] = {}
        for made, note in hand.get("notes", ()):
            notes[made] = f"{notes.get(made, '')} {note}".strip()
        tries = [(made, parse_move(move), note) for made, move, note in hand.get("tries", ())]
        line = frames_of(game, Narrator(game.variant, names), notes=notes, tries=tries, fold=fold)
        frames[game.variant.name] = line
    if len(frames) < len(games):
        raise CometError("A table shows at most one game of each variant.")
    story = Story(config.get("title", ""), names, frames, fold, config.get("face_up", True))
    return State(story, games[0].variant.name)


def step(state: State, action: Json) -> State:
    last, detour = len(state.frames) - 1, _detour(state)
    here = State(state.story, state.variant, state.step)
    match action.get("do"):
        case "next" | "go-on" if detour:
            return replace(state, along=state.along + 1) if detour[state.along + 1 :] else here
        case "next" | "go-on":
            return replace(here, step=min(state.step + 1, last))
        case "back":
            return here if detour else replace(here, step=max(state.step - 1, 0))
        case "step":
            return replace(here, step=whole_number(action.get("value"), "The step", 0, last))
        case "move":
            move = parse_move(action.get("value", ""))
            if state.game.turn != 0 or move != state.wanted:
                return replace(here, tapped=move)
            later = (n for n in range(state.step + 1, last + 1) if not state.frames[n].tried)
            return replace(here, step=next(later))
        case "variant":
            variant = find_variant(action.get("value", ""))
            if variant.name not in state.story.frames:
                raise CometError(f"This table has no game of {variant.title}.")
            return state if variant.name == state.variant else State(state.story, variant.name)
    raise unknown(action)


def view(state: State) -> Json:
    story, last, detour = state.story, len(state.frames) - 1, _detour(state)
    frame = detour[state.along] if detour else state.frames[state.step]
    game, seen, ended = frame.game, frame.game.view(0), state.step == last
    both = len(story.frames) > 1
    variant = (
        blocks.variant_choice(game.variant) if both else blocks.text(game.variant.title, "quiet")
    )
    house = ", ".join(rule.title for rule in house_rules_in(game.variant))
    if detour:
        waits, taps = frame is detour[-1], {}
        way_back = f"This hand goes on with {named(state.wanted or PASS)}. Press Back."
        notes = ["That is allowed."] * (not state.along) + [way_back] * waits
        said, otherwise = blocks.status(frame.words, note=" ".join(notes)), blocks.status(way_back)
        third: Json | str | None = None
    else:
        waits = bool(ended or state.readers_turn or frame.note or frame.tried)
        taps, third, otherwise = _taps(state), _third_control(state), _not_now(state)
        said = _reply(state, state.tapped) if state.tapped else frame.status
        if state.readers_turn and not (said["note"] or said["tone"]):
            said["note"] = "Your turn." if game.needed else "Tap a card to lead it."
    table = felt(
        seen,
        story.names,
        hands=game.hands if story.face_up or game.turn is None else None,
        since=frame.since,
        taps=taps,
        marked=[] if detour else _marked(state),
    )
    back = action("back") if state.step or detour else None
    return blocks.page(
        story.title or "A hand of Comet",
        *blocks.stage(
            blocks.heading(story.title, variant, house),
            table | {"otherwise": otherwise},
            said,
            blocks.controls(
                button("Back", back, primary=bool(detour and waits)),
                button("Next", None if ended else action("next")),
                third,
            ),
        ),
        blocks.slider("Step", "step", state.step, last)
        | {"restart": button("Restart", back and action("step", 0), icon="restart")},
        score_sheet(state.narrator, game.events) if ended and game.turn is None else None,
        spare_hand(game),
        tracker(seen),
        over=ended,
        auto=None
        if waits
        else {"action": action("go-on"), "delay": frame.pause, "after": ["move", "go-on"]},
    )


def transcript(state: State) -> list[Json]:
    """The deal and every step of each variant, for readers and tests that cannot press Next."""
    story = state.story
    parts = [blocks.heading(story.title)]
    for frames in story.frames.values():
        first, final = frames[0].game, frames[-1].game
        table = felt(first.view(0), story.names, hands=first.hands)
        whole = len(first.removed) + len(first.spare) + sum(map(len, first.hands)) == len(PACK)
        aside = None if whole else blocks.text("Cards not shown count as played.")
        sheet = score_sheet(Narrator(final.variant, story.names), final.events)
        steps = [*(frame.status for frame in frames), sheet if any(final.scores) else None]
        parts.append(blocks.group(_rules_of(first), table, aside, *steps))
    return parts


def _rules_of(game: Game) -> str:
    return ", ".join([game.variant.title, *(rule.title for rule in house_rules_in(game.variant))])


def _tap(state: State, move: Move) -> Json:
    """A reply stays on its view, so that a stored page needs no view for each wrong card."""
    if move == state.wanted or state.strays(move):
        return any_of([move])[move]
    return {"reply": _reply(state, move)}


def _taps(state: State) -> dict[str, Json]:
    return {card: _tap(state, card) for card in state.game.hands[0] if state.readers_turn}


def _reply(state: State, move: Move) -> Json:
    if state.game.turn != 0 or not state.wanted:
        return _not_now(state)
    if state.game.refusal(move):
        return refusal(state.game, move, state.tries.get(move, ""))
    return blocks.status("That is allowed.", note=f"This hand goes on with {named(state.wanted)}.")


def _not_now(state: State) -> Json:
    if state.game.turn is None or not state.wanted:
        return blocks.status("This example ends here.")
    if state.game.turn == 0:
        return blocks.status("You lack the needed card, so you pass.", rule=RULES["passing"])
    return blocks.status(f"Wait for your turn: {state.story.names[state.game.turn]} is to move.")


def _third_control(state: State) -> Json | str:
    if not state.wanted:
        return button("Read on", None, primary=True, onward=True)
    if not state.readers_turn:
        return button("Go on" if state.step else "Start", action("go-on"), primary=True)
    if state.game.needed is None and PASS not in state.tries:
        return "Tap a card"
    return button("Pass", None, move="pass", primary=state.wanted is PASS) | _tap(state, PASS)


def _marked(state: State) -> list[str]:
    """Point at any choice, and at the first move unless finding it is the lesson."""
    if tried := state.frames[state.step].tried:
        return [tried]
    shown = len(state.game.legal_moves()) > 1 or not (state.step or state.tries)
    return [state.wanted] if state.wanted and state.readers_turn and shown else []


def _detour(state: State) -> list[Frame]:
    """What follows a move off the script. Steady bots play the others, until the reader leads."""

    def choose(game: Game) -> Move | None:
        if game.turn:
            return bot("steady").choose(game.view(game.turn))
        return next(m for m in game.legal_moves() if m is not COMET) if game.needed else None

    if state.tapped and state.strays(state.tapped):
        return what_follows(state.game, state.tapped, state.narrator, choose)
    return []
