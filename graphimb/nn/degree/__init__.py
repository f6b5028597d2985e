"""Backbones for graphs whose nodes have very unequal degrees."""
