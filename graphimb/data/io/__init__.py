"""A user's own graph, from files, DataFrames, PyG or NetworkX."""
