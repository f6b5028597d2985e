"""A diagnosis in words, in figures and as a page."""
