"""The final test and practice, and the questions that they share. See docs/practice.md."""
