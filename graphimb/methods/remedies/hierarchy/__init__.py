"""Remedies for labels that lie at one level of a graph's hierarchy."""
