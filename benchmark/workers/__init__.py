"""The worker processes, and the jobs that they run."""
