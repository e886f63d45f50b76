"""One module for each dialog, imported when it is first opened. Each has `show(app)`."""
