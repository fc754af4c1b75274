"""Programs: expressions over op names, as a tree that is never handed to `eval`."""
