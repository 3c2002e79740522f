"""The topics, the mistakes, and the questions that drills, the test and practice ask."""
