format: jb-book
root: book/index
parts:
  - caption: Learn
    chapters:
      - file: book/setup
      - file: book/forced-play
      - file: book/stops
      - file: book/the-comet
      - file: book/scoring
      - file: book/whole-hand-chips
      - file: book/whole-hand-points
      - file: book/final-test
  - caption: Play
    chapters:
      - file: book/play
  - caption: Improve
    chapters:
      - file: book/strategy
      - file: book/puzzles
      - file: book/write-a-bot
  - caption: Host
    chapters:
      - file: book/game-night
      - file: book/our-rules
      - file: book/rule-card-chips
      - file: book/rule-card-points
      - file: book/scorepad
      - file: book/arguments
  - caption: Look up
    chapters:
      - file: book/variants
      - file: book/rules
      - file: book/glossary
      - file: book/history
      - file: book/engine
