"""Step through a recorded hand with every card face up, in one variant or in both."""

from dataclasses import dataclass, replace

from comet.engine.cards import PACK, PASS, Card, parse_move
from comet.engine.events import Passed
from comet.engine.game import Game
from comet.engine.rulebook import RULES
from comet.engine.variants import find_variant
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records.games import read_game
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import NAMES, felt, score_sheet, tracker
from comet.views.narration import Narrator
from comet.views.protocol import unknown


@dataclass(frozen=True, eq=False)
class Frame:
    """One step: a position, and what to say about it."""

    game: Game
    status: Json
    since: int  # the first event of this step
    tried: str = ""  # a refused move


@dataclass(frozen=True, eq=False)
class Story:
    title: str
    names: list[str]
    frames: dict[str, list[Frame]]  # by variant
    room: list[Json]


@dataclass(frozen=True)
class State:
    story: Story
    variant: str
    step: int = 0

    @property
    def frames(self) -> list[Frame]:
        return self.story.frames[self.variant]


def start(config: Json) -> State:
    """Config: `hands` (each a `Script.as_json()`), and optionally `title`, `names` and `fold`."""
    games = [read_game(hand["record"]) for hand in config["hands"]]
    players = games[0].players
    names = list(config.get("names") or NAMES[:players])
    if any(game.players != len(names) for game in games):
        raise CometError(f"There are {len(names)} names, so each game needs {len(names)} players.")
    you, fold = names.index("You") if "You" in names else None, config.get("fold", True)
    frames = {
        game.variant.name: _frames(game, hand, Narrator(game.variant, names, you), fold)
        for game, hand in zip(games, config["hands"], strict=True)
    }
    if len(frames) < len(games):
        raise CometError("A table shows at most one game of each variant.")
    said = [frame.status for line in frames.values() for frame in line]
    room = sorted(said, key=_length)[-4:]
    return State(Story(config.get("title", ""), names, frames, room), games[0].variant.name)


def step(state: State, action: Json) -> State:
    last = len(state.frames) - 1
    match action.get("do"):
        case "next":
            return replace(state, step=min(state.step + 1, last))
        case "back":
            return replace(state, step=max(state.step - 1, 0))
        case "step":
            return replace(state, step=whole_number(action.get("value"), "The step", 0, last))
        case "variant":
            variant = find_variant(action.get("value", ""))
            if variant.name not in state.story.frames:
                raise CometError(f"This table has no game of {variant.title}.")
            return state if variant.name == state.variant else State(state.story, variant.name)
    raise unknown(action)


def view(state: State) -> Json:
    story, frame, last = state.story, state.frames[state.step], len(state.frames) - 1
    game, seen = frame.game, frame.game.view(0)
    begun, ended = state.step > 0, state.step == last
    both = len(story.frames) > 1
    variant = blocks.variant_choice(game.variant) if both else blocks.text(_rules_of(game), "quiet")
    marked = [frame.tried] if frame.tried else []
    return blocks.page(
        story.title or "A hand of Comet",
        blocks.heading(story.title, variant),
        felt(seen, story.names, hands=game.hands, since=frame.since, marked=marked),
        frame.status | {"room": story.room},
        blocks.buttons(
            button("Restart", action("step", 0) if begun else None, icon="restart"),
            button("Back", action("back") if begun else None),
            button("Next", None if ended else action("next"), primary=True),
            button("Autoplay", None if ended else action("next"), icon="play", repeat=True),
        ),
        blocks.slider("Step", "step", state.step, last),
        None
        if game.winner is None
        else score_sheet(Narrator(game.variant, story.names), game.events),
        tracker(seen),
        over=ended,
    )


def transcript(state: State) -> list[Json]:
    """The deal and every step of each variant, for readers and tests that cannot press Next."""
    story = state.story
    parts = [blocks.heading(story.title)]
    for frames in story.frames.values():
        first, final = frames[0].game, frames[-1].game
        table = felt(first.view(0), story.names, hands=first.hands)
        sheet = score_sheet(Narrator(final.variant, story.names), final.events)
        steps = (frame.status for frame in frames)
        parts.append(
            blocks.group(_rules_of(first), table, *steps, sheet if any(final.scores) else None)
        )
    return parts


def _rules_of(game: Game) -> str:
    return ", ".join(
        [game.variant.title, *(RULES[name].title for name in game.variant.house_rules)]
    )


def _length(status: Json) -> int:
    return (
        len(status["text"])
        + (len(status["note"]) + 20) * bool(status["note"])
        + 25 * bool(status["rule"])
    )


def _frames(played: Game, hand: Json, narrator: Narrator, fold: bool) -> list[Frame]:
    """A frame for each card, each refused try and each pass, or with `fold` each run of them."""
    notes: dict[int, str] = {}
    for made, note in hand.get("notes", ()):
        notes[made] = f"{notes.get(made, '')} {note}".strip()
    tries = hand.get("tries", ())
    pauses = {*notes, *(made for made, _, _ in tries)}
    moves, game = played.moves, played.after([])
    frames, since = [], 0
    for made in range(len(moves) + 1):
        events = game.events
        upcoming = moves[made] if made < len(moves) else None
        mid_run = made and isinstance(events[-1], Passed) and upcoming is PASS
        if not (fold and mid_run) or made in pauses:
            words = narrator.tell(events, since) if made else _opening(game, narrator)
            frames.append(Frame(game.copy(), blocks.status(words, note=notes.get(made, "")), since))
            since = len(events)
            frames += [
                _refused(game, narrator, move, note) for at, move, note in tries if at == made
            ]
        if upcoming:
            game.play(upcoming)
    return frames


def _opening(game: Game, narrator: Narrator) -> str:
    whole = len(game.removed) + sum(map(len, game.hands)) == len(PACK)
    return narrator.opening(game.dealer) + ("" if whole else " Cards not shown count as played.")


def _refused(game: Game, narrator: Narrator, tried: str, note: str) -> Frame:
    move = parse_move(tried)
    refusal = game.refusal(move)
    if refusal is None or game.turn is None:
        raise CometError(f"{move} cannot be shown as a refused move there.")
    what = f"play the {move.label}" if isinstance(move, Card) else "pass"
    tries = "try" if game.turn == narrator.you else "tries"
    words = f"{narrator.names[game.turn]} {tries} to {what}. “{refusal}”"
    status = blocks.status(words, "bad", note=note, rule=RULES[refusal.rule])
    return Frame(game.copy(), status, len(game.events), move)
