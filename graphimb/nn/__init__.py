"""Backbones, and the sparse operations that they share."""
