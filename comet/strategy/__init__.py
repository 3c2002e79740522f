"""Playing well: bots, the two-player solver, the coach and simulation."""
