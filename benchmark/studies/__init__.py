"""A study runs suites and draws figures from their results. It uses the harness and its result store."""
