"""Label-free inputs that all estimators share: encodings, propagation, aggregation and structure."""
