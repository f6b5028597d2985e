"""Studies are suites plus plots. They train through the harness, and share its store."""
