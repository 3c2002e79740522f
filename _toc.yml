# Each part is a section of the site. A `title` is a page's short name. Under a page, `sections` are optional pages.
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
        sections:
          - file: book/whole-hand-chips
          - file: book/whole-hand-points
      - file: book/first-hand
        title: First hand
        sections:
          - file: book/warm-up
      - file: book/final-test
        title: Final test
  - caption: Practise
    chapters:
      - file: book/practice
      - file: book/puzzles
      - file: book/strategy
        title: Strategy
  - caption: Play
    chapters:
      - file: book/play
  - caption: Host
    chapters:
      - file: book/game-night
        sections:
          - file: book/rule-card-chips
          - file: book/rule-card-points
      - file: book/scorepad
      - file: book/arguments
        title: Arguments
      - file: book/backup
        title: Backup
  - caption: Rules
    chapters:
      - file: book/rules
      - file: book/variants
        title: Variants
      - file: book/glossary
        title: Glossary
      - file: book/history
        title: History
      - file: book/credits
        title: Credits
  - caption: Notebooks
    chapters:
      - file: book/engine
        title: The engine
      - file: book/write-a-bot
      - file: book/teaching
