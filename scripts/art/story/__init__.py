"""The picture-book pages that open and close the adventure."""
