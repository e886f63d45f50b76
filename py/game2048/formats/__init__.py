"""Every text form that the game reads or writes. docs/formats.md is the reference."""
