"""The eight playable characters: one rig, posed 24 ways."""
