"""Boards on the page: the table, the first screen around it, and a game to look through."""
