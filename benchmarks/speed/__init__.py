"""How fast difftest is, beside the frameworks' own checkers. See docs/performance.md."""
