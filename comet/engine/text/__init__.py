"""The rules in English: the rulebook, refusals, and the small words that they share."""
