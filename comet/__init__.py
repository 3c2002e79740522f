"""Comet, the card game, in its two variants: Chips and Points."""

from comet.cards import PASS, Card
from comet.dealing import deal
from comet.errors import CometError, IllegalMove
from comet.game import Game
from comet.match import Match
from comet.record import dumps, loads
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
    "deal",
    "dumps",
    "loads",
    "simulate",
    "solve",
]
