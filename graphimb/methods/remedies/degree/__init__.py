"""Remedies for nodes with few neighbours."""
