"""The coach's views. Each draws the states of `play/coaching.py`, and loads on first use."""
