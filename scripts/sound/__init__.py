"""Synthesises every effect and tune in assets/sounds. Needs numpy and oggenc."""
