"""Predictions, models and figures of stored cells."""
