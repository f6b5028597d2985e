"""The LightningModules that train neural methods."""
