"""What a player has stored, and how it is written. docs/formats.md is the reference."""
