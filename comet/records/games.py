"""Hands and matches as JSON text. Loading replays every move through the rules."""

import json
from dataclasses import asdict
from typing import Final

from comet.engine.cards import parse_moves
from comet.engine.game import Game
from comet.engine.match import Match
from comet.engine.variants import find_variant
from comet.errors import CometError, IllegalMove, quoted
from comet.json_type import Json
from comet.records import reading

FORMAT: Final = 1


def dumps(played: Game | Match) -> str:
    if isinstance(played, Game):
        return json.dumps(write_game(played))
    if isinstance(played, Match):
        return json.dumps(write_match(played))
    raise CometError(f"Only a Game or a Match has a record, not {quoted(played)}.")


def loads(text: str | bytes) -> Game | Match:
    data = reading.read(text, "record")
    return read_match(data) if "games" in data else read_game(data)


def write_game(game: Game) -> Json:
    named = asdict(find_variant(game.variant.name, game.variant.house_rules))
    if changed := [field for field, value in asdict(game.variant).items() if value != named[field]]:
        raise CometError(
            f"This game changes {', '.join(changed)} of {game.variant.title}, so it cannot be "
            "recorded or put on a table: those know only the two variants and their house rules."
        )
    return {
        "format": FORMAT,
        "variant": game.variant.name,
        "house_rules": list(game.variant.house_rules),
        "removed": " ".join(game.removed),
        "dealer": game.dealer,
        "hands": [" ".join(hand) for hand in game.dealt],
        **({"spare": " ".join(game.spare)} if game.spare else {}),
        "moves": " ".join(game.moves),
    }


def read_game(data: object) -> Game:
    fields = ("variant", "hands", "removed", "dealer", "house_rules", "moves")
    record = reading.expect(data, "record", fields, FORMAT)
    *setup, moves = (record[field] for field in fields)
    setup.append(record.get("spare"))
    game = Game(*setup)
    for number, move in enumerate(parse_moves(moves), start=1):
        try:
            game.play(move)
        except IllegalMove as error:
            message = f"Move {number} of the record ({move}) breaks the rules. {error}"
            raise IllegalMove(message, error.rule) from None
    return game


def write_match(match: Match) -> Json:
    return {
        "format": FORMAT,
        "seed": match.seed,
        "hands": match.length.hands,
        "target": match.length.target,
        "games": [write_game(game) for game in match.games],
    }


def read_match(data: object) -> Match:
    record = reading.expect(data, "match", ("seed", "hands", "target", "games"), FORMAT)
    if not isinstance(record["games"], list) or not record["games"]:
        raise reading.damaged("match", "it has no hands")
    if record["seed"] is None:
        raise reading.damaged("match", "it has no seed")
    first, *later = (_read_hand(n, entry) for n, entry in enumerate(record["games"], start=1))
    match = match_from(first, record["seed"], hands=record["hands"], target=record["target"])
    for number, game in enumerate(later, start=2):
        if fault := _cannot_follow(match, game):
            raise reading.damaged("match", f"hand {number} {fault}")
        match.games.append(game)
    return match


def _read_hand(number: int, entry: object) -> Game:
    try:
        return read_game(entry)
    except CometError as error:
        error.args = (f"Hand {number} of the match: {error}",)
        raise


def _cannot_follow(match: Match, game: Game) -> str:
    last = match.game
    if last.winner is None or match.over:
        return f"cannot follow hand {len(match.games)}"
    if (game.variant, game.players, game.removed) != (last.variant, last.players, last.removed):
        return "has other rules or other players"
    if game.dealer != (last.dealer + 1) % last.players:
        return "has the wrong dealer: the deal moves one seat to the left"
    same_dealer = match.games[-last.players :: -last.players]
    return "repeats an earlier deal" if game.dealt in (g.dealt for g in same_dealer) else ""


def match_from(
    first: Game, seed: int, *, hands: int | None = None, target: int | None = None
) -> Match:
    """A match that opens with this hand."""
    match = Match(first.variant, first.players, seed, hands=hands, target=target)
    match.games = [first]
    return match
