"""The final test and practice, with their storage and scheduler. See docs/practice.md."""
