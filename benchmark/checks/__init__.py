"""The contract that every method must keep, and the graphs that test it."""
