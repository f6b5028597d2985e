"""What `predict` tells its user: a summary for the terminal, and a report as one HTML file."""
