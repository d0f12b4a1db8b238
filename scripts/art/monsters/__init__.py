"""Monsters, bosses and the marks of the quest."""
