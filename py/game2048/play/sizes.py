"""The sizes of board that the menu and the editor offer first."""

SIZES = ("3x3", "4x4", "5x5", "6x6", "7x7", "8x8", "3x4", "2x4")
