"""A recorded hand, in one variant or both. The reader plays seat 0, or steps through every seat.

Each step is a frame. Each kind of frame has a module that makes its scene: `setting_up` before the
hand, `playing` during it, `slips` where the reader checks the other players, and `scores` after it.
"""

from dataclasses import replace

from comet.activities.lessons.frames import Frame, frames_of
from comet.activities.lessons.walkthrough import playing, scores, setting_up, slips
from comet.activities.lessons.walkthrough.state import Scene, State, Story, is_whole
from comet.engine.cards import parse_move
from comet.engine.game import Game
from comet.engine.text.in_force import house_rules_in
from comet.engine.variants import find_variant
from comet.errors import CometError, whole_number
from comet.json_type import Json
from comet.records.games import read_game
from comet.views import blocks
from comet.views.blocks import action, button
from comet.views.felt import NAMES, felt, spare_hand, without_scores
from comet.views.narration import Narrator
from comet.views.protocol import unknown
from comet.views.score_sheet import score_sheet

__all__ = ["State", "start", "step", "transcript", "view"]


def start(config: Json) -> State:
    """Config: `hands` (of `Script.as_json()`), and optionally the keywords of `widgets.Table`."""
    games = [read_game(hand["record"]) for hand in config["hands"]]
    names = list(config.get("names") or NAMES[: games[0].players])
    if any(game.players != len(names) for game in games):
        raise CometError(f"There are {len(names)} names, so each game needs {len(names)} players.")
    shows_scores = config.get("scores", True)
    frames = {
        game.variant.name: _frames(
            game, hand, Narrator(game.variant, names, scores=shows_scores), config
        )
        for game, hand in zip(games, config["hands"], strict=True)
    }
    if len(frames) < len(games):
        raise CometError("A table shows at most one game of each variant.")
    story = Story(
        title=config.get("title", ""),
        names=names,
        all_frames=frames,
        fold=config.get("fold", True),
        face_up=config.get("face_up", True),
        scores=shows_scores,
        aids=not any(hand.get("slips") for hand in config["hands"]),
    )
    return State(story, games[0].variant.name)


def _frames(game: Game, hand: Json, narrator: Narrator, config: Json) -> list[Frame]:
    notes: dict[int, str] = {}
    for made, note in hand.get("notes", ()):
        notes[made] = f"{notes.get(made, '')} {note}".strip()
    tries = [(made, parse_move(move), note) for made, move, note in hand.get("tries", ())]
    frames = frames_of(game, narrator, notes=notes, tries=tries, fold=config.get("fold", True))
    if slipped := hand.get("slips"):
        frames = slips.watched(frames, narrator, {(made, move) for made, move in slipped})
    if config.get("set_up"):
        frames[:1] = setting_up.up_to(frames[0], narrator)
    if config.get("settle") and game.winner is not None:
        frames[-1:] = scores.at_the_end(frames[-1], narrator)
    return frames


def step(state: State, action: Json) -> State:
    value, frame = action.get("value", ""), state.frame
    match action.get("do"):
        case "advance" | "next" | "go-on" if state.detour and not state.detour.over:
            return replace(state, detour=state.detour.advanced())
        case "advance" | "next" | "go-on" | "back" if state.detour:
            return state.at(state.step)
        case "next" | "go-on":
            return state.at(min(state.step + 1, state.last))
        case "back":
            return state.at(max(state.step - 1, 0))
        case "step":
            return state.at(whole_number(value, "The step", 0, state.last))
        case "move":
            return playing.move(state, parse_move(value))
        case "take-out" if isinstance(frame, setting_up.Packing):
            return setting_up.take_out(state, value)
        case "deal" if isinstance(frame, setting_up.Dealing):
            return setting_up.deal_on(state)
        case "object" if isinstance(frame, slips.Call) and frame.slip:
            return replace(state.at(state.step + 1), objected=True)
        case "variant":
            return _in_variant(state, value)
    raise unknown(action)


def _in_variant(state: State, name: str) -> State:
    variant = find_variant(name)
    if variant.name not in state.story.frames:
        raise CometError(f"This table has no game of {variant.title}.")
    return state if variant.name == state.variant else State(state.story, variant.name)


def view(state: State) -> Json:
    scene, ended = _scene(state), state.step == state.last
    back = action("back") if state.step or state.detour else None
    restart = button("Restart", back and action("step", 0), icon="restart")
    is_scored = ended and state.game.turn is None and state.story.scores
    has_scores_to_hide = scene.table["kind"] == "felt" and not state.story.scores
    return blocks.page(
        state.story.title or "A hand of Comet",
        *blocks.stage(
            _heading(state),
            without_scores(scene.table) if has_scores_to_hide else scene.table,
            scene.said,
            scene.answers,
            blocks.controls(
                button("Back", back), None if ended else _next_button(scene), scene.third
            ),
        ),
        blocks.slider("Step", "step", state.step, state.last) | {"restart": restart},
        score_sheet(state.narrator, state.game.events) if is_scored else None,
        spare_hand(state.game),
        over=ended,
        auto=scene.auto,
        screen=scene.screen,
    )


def _next_button(scene: Scene) -> Json | None:
    if not scene.next:
        return None
    if scene.waits:
        return blocks.step_arrow(action(scene.next))
    return button("Next", action(scene.next), primary=True)


def _scene(state: State) -> Scene:
    if state.detour:
        return playing.off_the_script(state, state.detour)
    match frame := state.frame:
        case setting_up.Packing():
            return setting_up.packing(state)
        case setting_up.Dealing():
            return setting_up.dealing(state)
        case slips.Call():
            return slips.calling(state, frame)
        case slips.Correction():
            return slips.correcting(state, frame)
        case scores.Counting():
            return scores.counting(state, frame)
    return playing.scene(state)


def _heading(state: State) -> Json:
    variant = state.game.variant
    house_rules = ", ".join(rule.title for rule in house_rules_in(variant))
    if len(state.story.frames) > 1:
        return blocks.heading(state.story.title, blocks.variant_choice(variant), house_rules)
    return blocks.heading(state.story.title, blocks.text(variant.title, "quiet"), house_rules)


def transcript(state: State) -> list[Json]:
    """The deal and every step of each variant, for readers and tests that cannot press Next."""
    story = state.story
    parts = [blocks.heading(story.title)]
    for frames in story.all_frames.values():
        first, final = frames[0].game, frames[-1].game
        rules = [first.variant.title, *(rule.title for rule in house_rules_in(first.variant))]
        sheet = score_sheet(Narrator(final.variant, story.names), final.events)
        parts.append(
            blocks.group(
                ", ".join(rules),
                felt(first.view(0), story.names, hands=first.hands),
                None if is_whole(first) else blocks.text("All the other cards have been played."),
                *(frame.status for frame in frames),
                sheet if story.scores and any(final.scores) else None,
            )
        )
    return parts
