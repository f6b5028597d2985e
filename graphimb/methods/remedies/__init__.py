"""The built-in remedies, grouped by the kind of change that they make."""
