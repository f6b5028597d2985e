"""Published data sets. Each module reads one file format, and `files` finds and verifies the files."""
