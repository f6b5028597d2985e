"""Methods that learn from a multiplex graph without labels, and then classify. See docs/multiplex.md."""
