"""Graphs, data sets, splits and DataModules."""
