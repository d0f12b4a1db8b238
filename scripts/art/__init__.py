"""Draws the sprite sheets as SVG and renders them into assets/sprites."""
