"""Keeps the import paths of earlier releases working, since readers have copies of notebooks."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, Final

MOVED: Final = {
    "comet.activities.questions": "comet.activities.learn.questions",
    "comet.activities.script": "comet.activities.learn.script",
    "comet.cards": "comet.engine.cards",
    "comet.engine.in_force": "comet.engine.text.in_force",
    "comet.engine.rulebook": "comet.engine.text.rulebook",
    "comet.events": "comet.engine.events",
    "comet.game": "comet.engine.game",
    "comet.rulebook": "comet.engine.text.rulebook",
    "comet.rules": "comet.engine.variants",
    "comet.strategy.puzzles": "comet.strategy.solver.puzzles",
    "comet.strategy.reasons": "comet.strategy.coach.reasons",
    "comet.strategy.review": "comet.strategy.coach.review",
    "comet.widgets.hosting": "comet.widgets",
}


class Forwarder:
    """An import hook: an old path gives the very module that has replaced it."""

    def find_spec(self: Any, name: str, path: object, target: object = None) -> ModuleSpec | None:
        return ModuleSpec(name, self) if name in MOVED else None

    def create_module(self, spec: ModuleSpec) -> None:
        """The usual empty module will do, as `exec_module` replaces it."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MOVED[module.__name__])


sys.meta_path.insert(0, Forwarder())
