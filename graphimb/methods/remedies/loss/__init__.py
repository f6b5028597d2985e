"""Remedies that change the loss by the number of labels in each class."""
