"""Hands and matches as JSON text. Loading replays every move through the rules."""

import json
from typing import Final

from comet import stored
from comet.cards import parse_moves
from comet.errors import CometError, IllegalMove, quoted
from comet.game import Game
from comet.match import Match
from comet.stored import Json

FORMAT: Final = 1


def dumps(played: Game | Match) -> str:
    if isinstance(played, Game):
        return json.dumps(write_game(played))
    if isinstance(played, Match):
        return json.dumps(write_match(played))
    raise CometError(f"Only a Game or a Match has a record, not {quoted(played)}.")


def loads(text: str | bytes) -> Game | Match:
    data = stored.read(text, "record")
    return read_match(data) if "games" in data else read_game(data)


def write_game(game: Game) -> Json:
    return {
        "format": FORMAT,
        "variant": game.variant.name,
        "house_rules": list(game.variant.house_rules),
        "removed": " ".join(game.removed),
        "dealer": game.dealer,
        "hands": [" ".join(hand) for hand in game.dealt],
        "moves": " ".join(game.moves),
    }


def read_game(data: object) -> Game:
    fields = ("variant", "hands", "removed", "dealer", "house_rules", "moves")
    record = stored.expect(data, "record", fields, FORMAT)
    *setup, moves = (record[field] for field in fields)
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
    record = stored.expect(data, "match", ("seed", "hands", "target", "games"), FORMAT)
    if not isinstance(record["games"], list) or not record["games"]:
        raise stored.damaged("match", "it has no hands")
    if record["seed"] is None:
        raise stored.damaged("match", "it has no seed")
    first = read_game(record["games"][0])
    match = match_from(first, record["seed"], hands=record["hands"], target=record["target"])
    for number, entry in enumerate(record["games"][1:], start=2):
        if match.game.winner is None or match.over:
            raise stored.damaged("match", f"hand {number} cannot follow hand {number - 1}")
        game = read_game(entry)
        if (game.variant, game.players) != (first.variant, first.players):
            raise stored.damaged("match", f"hand {number} has other rules or other players")
        match.games.append(game)
    return match


def match_from(
    first: Game, seed: int, *, hands: int | None = None, target: int | None = None
) -> Match:
    """A match that opens with this hand."""
    match = Match(first.variant, first.players, seed, hands=hands, target=target)
    match.games = [first]
    return match
