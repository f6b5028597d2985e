"""The built-in graph neural networks, one file for each."""
