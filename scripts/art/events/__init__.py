"""What a level's events are made of: gates, switches, keys and the marks that pair them."""
