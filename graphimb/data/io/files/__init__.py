"""Opens files of each format as tables or matrices."""
