"""Programmers' own players, on the command line and in the workshop. See docs/workshop.md."""
