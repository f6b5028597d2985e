"""Timings of graphimb next to the libraries that users would otherwise run."""
