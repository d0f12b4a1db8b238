"""Pictures for the menus, staged with the game's own characters and props. None has words in it."""
