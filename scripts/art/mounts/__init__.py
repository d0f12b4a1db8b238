"""The animals that players ride."""
