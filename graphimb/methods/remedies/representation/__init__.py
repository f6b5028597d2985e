"""Remedies that shape the embeddings of the classes."""
