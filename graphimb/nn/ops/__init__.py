"""Sparse and dense tensor operations, with compiled kernels for the CPU."""
