"""Methods that are fitted directly, without a Lightning training loop."""
