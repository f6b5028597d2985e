"""Faster operations inside the layers of an ordinary PyG model, with the same values."""
