"""Groups of command-line options. They import nothing heavy, so that `--help` is instant."""
