"""The result store: MLflow, and the journal of finished fits."""
