"""Side-by-side timings against the libraries that users would otherwise run."""
