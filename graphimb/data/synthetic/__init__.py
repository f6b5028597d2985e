"""Generated graphs, which need no download."""
