"""How anything is shown: as blocks for the table to draw, as sentences or as plain text."""
