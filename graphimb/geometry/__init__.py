"""Pure functions of a graph's structure."""
