"""One module for each dialog. Its `show` is handed an empty Panel and what else it needs."""
