"""The workshop, where a bot is written, watched and scored. Only those who open it fetch it."""
