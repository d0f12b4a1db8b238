"""The hats that players earn, and where each character wears one."""
