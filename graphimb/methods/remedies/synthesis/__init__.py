"""Remedies that add synthetic labelled nodes to the small classes."""
