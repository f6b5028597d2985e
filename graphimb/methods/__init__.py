"""Remedies, and the LightningModule that combines them with a backbone."""
