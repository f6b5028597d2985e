"""Rules that choose which nodes are labelled. No rule changes an edge."""
