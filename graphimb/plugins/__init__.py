"""Loading plugins, adapting their classes, and hashing their code."""
