"""Our scores under published protocols, next to the published scores."""
