"""Practice on the page. Lessons, drills and endgames have a board of their own."""
