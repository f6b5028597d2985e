"""Labels for every node of a user's graph, with an honest estimate of how good they are."""
