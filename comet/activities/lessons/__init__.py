"""Learning the game: hands, drills, puzzles and guesses."""
