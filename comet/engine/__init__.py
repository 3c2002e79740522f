"""The rules of Comet, and nothing else. Start with `game`, and keep `rulebook` beside it."""
