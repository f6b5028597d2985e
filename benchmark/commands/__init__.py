"""One module per command. Each module has a `main(options)` that returns the exit status."""
