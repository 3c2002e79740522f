"""Judging a choice and saying why, from what one seat can know."""
