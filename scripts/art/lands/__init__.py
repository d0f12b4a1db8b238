"""The adventure's map: a picture of each land, any of which joins any other side by side."""
