"""Published data sets: one file a format, and how their files are found and verified."""
