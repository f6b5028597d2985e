"""Boards: their statistics, tables and figures."""
