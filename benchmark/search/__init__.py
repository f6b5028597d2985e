"""The search for each method's hyperparameters."""
