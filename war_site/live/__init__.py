"""Live updates: streams that tell devices only which revision a game has reached."""
