"""Hypergraph backbones, and the hyperedge groups that they run on."""
