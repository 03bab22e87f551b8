"""What a game’s own page shows: its table, lobby, menu and ending."""
