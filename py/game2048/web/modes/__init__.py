"""The bar by the board that a Power-ups game, a Timed game or someone else's game has."""
