"""Remedies that use or change the edges around the labelled nodes."""
