"""What a reader can do at a table: actions in, JSON views out. See `protocol`."""
