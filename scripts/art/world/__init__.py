"""Terrain, objects, the logo and the window icon."""
