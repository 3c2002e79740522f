"""An evening with real cards: what is played, the rule card and the scorepad."""
