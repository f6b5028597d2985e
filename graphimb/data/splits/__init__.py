"""Rules that choose which nodes are labelled. None alters an edge."""
