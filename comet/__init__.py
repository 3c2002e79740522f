"""Comet, the card game, in its two variants: Chips and Points."""

from comet.engine.cards import PASS, Card, by_rank
from comet.engine.dealing import deal
from comet.engine.game import Game
from comet.engine.match import Match
from comet.errors import CometError, IllegalMove
from comet.records.games import dumps, loads
from comet.strategy.bots import bot
from comet.strategy.simulation import simulate
from comet.strategy.solver import OutOfBudget, solve

__all__ = [
    "PASS",
    "Card",
    "CometError",
    "Game",
    "IllegalMove",
    "Match",
    "OutOfBudget",
    "bot",
    "by_rank",
    "deal",
    "dumps",
    "loads",
    "simulate",
    "solve",
]
