"""What stands, turns and flies round the arena."""
