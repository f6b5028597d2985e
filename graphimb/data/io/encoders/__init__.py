"""Turns the columns of nodes and edges into features."""
