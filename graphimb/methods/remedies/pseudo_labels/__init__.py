"""Remedies that train on a model's own predictions."""
