"""Node classification on graphs whose labels are imbalanced in quantity, topology or hierarchy."""
