"""Finds what the rows and columns of a table mean: headers, ids, node types and labels."""
