"""Builds the fonts in assets/fonts from Lilita One, M PLUS Rounded 1c and Noto Sans CJK."""
