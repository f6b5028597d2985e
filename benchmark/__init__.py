"""The harness: it tunes, runs, stores and ranks methods."""
