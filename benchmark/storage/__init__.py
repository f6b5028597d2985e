"""The result store: MLflow, the journal of finished fits, and the published files."""
