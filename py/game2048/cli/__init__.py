"""The `game2048` command. Never shipped to the browser."""
