"""Benchmarks, each beside a baseline measured in the same run. Never shipped to the browser."""
