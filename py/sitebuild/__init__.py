"""Builds the site, with the standard library and Node alone. Never shipped to the browser."""
