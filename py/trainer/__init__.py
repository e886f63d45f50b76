"""Trains the coach's network. Needs numba, and is never shipped to the browser."""
