"""What the page decides without the DOM. All of it runs, and is tested, on plain CPython."""
