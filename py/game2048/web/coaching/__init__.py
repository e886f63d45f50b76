"""The coach on the page. None of it is imported until it is asked for."""
